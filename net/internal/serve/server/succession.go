package server

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/serve/lobby"
	"wingmates/net/internal/transport/link"
	"wingmates/world"
)

// rivalsPatience is how long a rival that has won waits for this host to come. If it has not by
// then, as when the rival is behind a firewall, the rival is seated here after all.
const rivalsPatience = 2 * wire.Silence

// Estate is what a guest takes over from its host.
type Estate struct {
	Room     *wire.Room
	World    *world.World   // confirmed; nil in the lobby
	Custom   *world.Mission // the host's own, if the heir has it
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
		r := s.open(lobby.Inherit(s.config.Rules, estate.Room, estate.World, estate.Custom, estate.Heir, estate.Epoch))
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

// contest hears from a member that has taken over elsewhere, and decides which of the two stays host.
// One with guests wins over one without. Of two without, the earlier wins, so that a guest whose own link
// failed comes back. Of two with guests the later does, since the earlier has already failed some.
// It returns nil if the rival is to take its seat here.
func (s *Server) contest(r *room, rival *guest, v *visitor, now time.Time) *wire.Farewell {
	earlier := cmp.Or(cmp.Compare(v.join.Rival, r.inherited), cmp.Compare(rival.id, r.lobby.Host)) < 0
	alone, hasGuests := r.lobby.Alone(r.lobby.Host), v.join.Yield != 0
	switch wins := hasGuests && (alone || !earlier) || alone && earlier; {
	case !wins:
		return nil
	case hasGuests && r.hasLostBoth(rival):
		s.standBy(r.lobby.Game, netip.AddrPortFrom(v.link.Peer().Address.Addr(), v.join.Yield), now)
		return &wire.Farewell{Reason: wire.Moved, Text: "The game is yours."}
	case rival.rebuffed.IsZero():
		rival.rebuffed = now
	case now.Sub(rival.rebuffed) > rivalsPatience:
		return nil
	}
	return s.redirect()
}

// hasLostBoth reports whether a rival's claim to have guests can be true: it and a second guest are away.
func (r *room) hasLostBoth(rival *guest) bool {
	return r.lobby.Member(rival.id).Away && slices.ContainsFunc(r.lobby.Members, func(m wire.Member) bool {
		return m.Away && m.ID != rival.id && m.ID != r.lobby.Host
	})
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
