package lobby

import (
	"slices"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// depart launches a mission, after a short wait for anybody who is still picking a refit. A room
// that starts by itself has given them its own wait already.
func (l *Lobby) depart(id string) {
	takesRefits := slices.Index(l.rules.CampaignMissions(), l.Mission(id)) > 0
	if l.Autostart || !takesRefits || !l.anyChoosing() {
		l.launch(id)
		return
	}
	l.Choice.Mission = id
	l.await(wire.ForRefits, refitTime)
}

// anyChoosing reports whether a person who is here has refits on offer. A bot takes what comes.
func (l *Lobby) anyChoosing() bool {
	for member, seat := range l.Seats {
		person := !member.Bot && !seat.Bot && !seat.Parked && member.Presence != wire.Away
		if person && l.Campaign.Offer(seat.Entrant()) != 0 {
			return true
		}
	}
	return false
}

func (l *Lobby) team() (team []world.Entrant) {
	for _, seat := range l.Seats {
		team = append(team, seat.Entrant())
	}
	return team
}
