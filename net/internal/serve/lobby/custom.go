package lobby

import (
	"slices"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// Offer replaces the host's own missions. The one that is flown and the one that is chosen stay on
// offer, unless the chosen one has been edited: between battles, its new version takes its place.
func (l *Lobby) Offer(missions []*world.Mission) {
	chosen := l.Mission(l.Choice.Mission)
	missions = missions[:min(len(missions), wire.MaxCustom)]
	l.custom, l.Custom, l.changed = nil, nil, true
	for _, m := range missions {
		l.addCustom(m)
	}
	if l.World != nil {
		l.addCustom(l.World.Setup.Mission)
	}
	edited := slices.IndexFunc(missions, func(m *world.Mission) bool { return m.ID == chosen.ID && slices.Contains(m.Modes, l.Choice.Mode) })
	if l.Phase == wire.Lobby && edited >= 0 && l.Mission(l.Choice.Mission) == nil {
		c := l.Choice
		c.Mission = wire.MissionID(missions[edited])
		l.setChoice(c)
		return
	}
	l.addCustom(chosen)
}

// addCustom offers a mission, unless it is built in or on offer already.
func (l *Lobby) addCustom(m *world.Mission) {
	if offer := wire.OfferOf(m); m.Source != nil && l.Mission(offer.ID) == nil {
		l.custom, l.Custom = append(l.custom, m), append(l.Custom, offer)
	}
}
