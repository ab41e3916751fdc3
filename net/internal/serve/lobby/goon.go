package lobby

import (
	"slices"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// Claim is an aircraft of a world that a seat takes over. The zero Claim takes none.
type Claim struct {
	Aircraft world.AircraftID
	Bot      bool
}

// GoOn makes a world the match of a room that holds only its host, whose seats take over the aircraft
// that they claim. A world that has moved begins paused, so that its pilots can get their bearings.
func (l *Lobby) GoOn(w *world.World, claims []Claim, pilots []world.Pilot) {
	for _, pilot := range pilots {
		l.LastAircraft = max(l.LastAircraft, pilot.Aircraft)
	}
	for slot := range w.Aircraft {
		l.LastAircraft = max(l.LastAircraft, w.Aircraft[slot].ID)
	}
	host := l.Member(l.Host)
	own := host.Seats[0].Wish
	host.Seats = nil
	for index, claim := range claims {
		slot := slices.IndexFunc(w.Aircraft[:], func(a world.Aircraft) bool { return a.ID == claim.Aircraft })
		if claim.Aircraft == 0 || slot < 0 {
			continue
		}
		a, wish := &w.Aircraft[slot], own
		if index > 0 {
			wish = l.granted(wire.Wish{Craft: a.Craft, Team: a.Team, Assist: a.Assist, Bot: claim.Bot}, l.uniqueName(host.Nick, nil))
		}
		host.Seats = append(host.Seats, wire.Seat{Index: index, Slot: world.Slot(slot), Aircraft: a.ID, Wish: wish})
	}
	if host.Seat(0) == nil {
		slot, _ := l.freeSlot(func(*wire.Seat) bool { return false })
		host.Seats = slices.Insert(host.Seats, 0, l.newSeat(0, slot, own, own.Name))
	}
	l.enter(w)
	if w.Tick > 0 {
		l.Pause = wire.PausedAlone
	}
}
