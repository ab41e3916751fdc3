package server

import (
	"net/netip"
	"slices"
	"time"

	"wingmates/net/internal/link"
	"wingmates/net/internal/lobby"
	"wingmates/net/internal/wire"
	"wingmates/world"
)

// Estate is what a guest takes over from its host.
type Estate struct {
	Room     *wire.Room
	World    *world.World // confirmed; nil in the lobby
	Heir     wire.MemberID
	Epoch    uint32
	HostLeft bool // it said goodbye, so its seat is not held
}

// StandBy makes the server an heir to a game that is hosted elsewhere. Any room of its own ends,
// and whoever is in it is sent there. Any goroutine may call it.
func (s *Server) StandBy(game string, at netip.AddrPort) {
	s.order(func() { s.standBy(game, at, time.Now()) })
}

func (s *Server) standBy(game string, at netip.AddrPort, now time.Time) {
	s.standingBy, s.game, s.elsewhere = true, game, at
	s.eachRoom(now, func(r *room) {
		r.dismissAll(now, &wire.Farewell{Reason: wire.Moved, Text: "The game has moved to another host.", Address: at})
	})
}

func (s *Server) redirect() *wire.Farewell {
	return &wire.Farewell{Reason: wire.StandingBy, Text: "That machine is not hosting the game.", Address: s.elsewhere}
}

// Inherit makes the server the game's host, and owns the estate from then on. Any goroutine may call it.
func (s *Server) Inherit(estate Estate) {
	s.order(func() {
		s.standingBy, s.elsewhere, s.rooms = false, netip.AddrPort{}, nil
		s.config.Settings.Name, s.config.Settings.Description = estate.Room.Server, estate.Room.Description
		r := s.open(lobby.Inherit(s.config.Rules, estate.Room, estate.World, estate.Heir, estate.Epoch))
		r.inherited = estate.Epoch
		for _, member := range r.lobby.Members {
			// The others' aircraft stay on the field for as long as any silent pilot's would.
			g := &guest{id: member.ID}
			if member.ID == estate.Room.Host && member.ID != estate.Heir || estate.Room.Member(member.ID).Away {
				g.silence = silenceTicks + 1
			}
			g.flying = !g.silent()
			r.guests = append(r.guests, g)
		}
		if estate.HostLeft {
			r.remove(r.guest(estate.Room.Host), "left", time.Now(), nil)
		}
	})
}

// yield hears from a guest that has taken over and been joined by another, while this server
// was frozen or cut off. It believes that only if it has itself lost touch with a second guest.
func (s *Server) yield(r *room, successor *guest, v *visitor, now time.Time) *wire.Farewell {
	another := slices.ContainsFunc(r.lobby.Members, func(m wire.Member) bool {
		return m.Away && m.ID != successor.id && m.ID != r.lobby.Host
	})
	if r.lobby.Dedicated || !another || !r.lobby.Member(successor.id).Away {
		return s.redirect()
	}
	s.standBy(r.lobby.Game, netip.AddrPortFrom(v.link.Peer().Address.Addr(), v.join.Yield), now)
	return &wire.Farewell{Reason: wire.Moved, Text: "The game is yours."}
}

// rankHeirs lists the guests that could take over: those that most others have reached first,
// and among equals the one that has been here longest.
func (r *room) rankHeirs() {
	var heirs []wire.Heir
	for _, g := range r.guests {
		if g.standby.IsValid() && !g.away() {
			heirs = append(heirs, wire.Heir{Member: g.id, Address: g.standby, Reached: r.reachers(g.id)})
		}
	}
	slices.SortStableFunc(heirs, func(a, b wire.Heir) int { return b.Reached - a.Reached })
	if !slices.Equal(heirs, r.lobby.Heirs) {
		r.lobby.Heirs = heirs
		r.lobby.Touch()
	}
}

func (r *room) reachers(heir wire.MemberID) (count int) {
	for _, g := range r.guests {
		if slices.Contains(g.reached, heir) {
			count++
		}
	}
	return count
}

func (r *room) noteStandBy(g *guest, port uint16) {
	if peer := g.link.Peer(); !r.lobby.Dedicated && peer.Transport != link.Memory && port != 0 {
		g.standby = netip.AddrPortFrom(peer.Address.Addr(), port)
	}
}

func (r *room) noteReached(g *guest, heir wire.MemberID) {
	g.reached = slices.DeleteFunc(g.reached, func(id wire.MemberID) bool { return id == heir || r.guest(id) == nil })
	if heir != g.id {
		g.reached = append(g.reached, heir)
	}
}
