package server

import (
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/serve/lobby"
	"wingmates/world"
)

// Inheritance is what a guest takes over from its host.
type Inheritance struct {
	Room      *wire.Room
	World     *world.World     // confirmed; nil in the lobby
	Recording *world.Recording // that leads to it
	Custom    *world.Mission   // the host's own, if the heir has it

	Heir     wire.MemberID
	HostAt   address.Endpoint // where the heir reached the host
	HostLeft bool             // it said goodbye, so its seat is not held
}

// TakeOver makes the server the game's host, and owns the inheritance from then on. Any goroutine may call it.
func (s *Server) TakeOver(from Inheritance) {
	s.order(func(now time.Time) {
		l := lobby.Restore(s.config.Rules, from.Room, from.World, from.Custom)
		l.TakeOver(from.Heir, from.HostAt)
		if from.HostLeft && from.Room.Host != from.Heir {
			l.Remove(from.Room.Host, "left")
		}
		s.standby, s.rooms = nil, nil
		s.config.Lobby.Name, s.config.Lobby.Description = l.Server, l.Description
		s.open(l).use(now, func(r *room) {
			r.inherited = from.Recording
			r.matchGuests(now)
			// The aircraft of those who are expected stay on the field for as long as any silent pilot's would.
			for _, g := range r.guests {
				g.knewOf, g.flying = from.Room.LastMember, !g.silent()
			}
		})
	})
}

// checkRank takes the host's rank away when it has been outnumbered for as long as the others hold its seat.
func (r *room) checkRank(now time.Time) {
	if r.lobby.Host == 0 || !r.lobby.Outnumbered() || r.backedAt.IsZero() {
		r.backedAt = wallClock(now)
	}
	r.lobby.SetUnranked(wallClock(now).Sub(r.backedAt) > wire.SeatHold)
}

// wallClock drops a time's monotonic reading, which stands still while the machine sleeps.
func wallClock(t time.Time) time.Time { return t.Round(0) }
