package server

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// Seats are held for members without a link, at no cost to them. So when a newcomer finds no room or
// no seat, an address that holds too many that way gives one up. Until then it keeps them all, as
// a LAN party must whose line has dropped.

// crowded refuses a newcomer when there are too many handshakes, or too many links from its address.
func (s *Server) crowded(newcomer *visitor) *wire.Farewell {
	if newcomer.own {
		return nil
	}
	home, visitors, links := newcomer.home(), 0, 0
	for _, v := range s.visitors {
		if !v.since.IsZero() && !v.finished {
			visitors++
			if v.home() == home {
				links++
			}
		}
	}
	for _, l := range s.rooms {
		links += l.linksFrom(home)
	}
	switch {
	case visitors > maxVisitors:
		return overLimit(maxVisitors, "unfinished handshakes")
	case links > maxLinksPerAddress:
		return overLimit(maxLinksPerAddress, "connections from one address")
	}
	return nil
}

// inTooManyRooms reports whether an address may enter no further room. Loopback may, since load
// tests and all of a tunnel's guests come from there.
func (s *Server) inTooManyRooms(home netip.Prefix) bool {
	rooms := 0
	for _, l := range s.rooms {
		if l.seats(home) {
			rooms++
		}
	}
	return rooms >= maxRoomsPerAddress && !home.Addr().IsLoopback()
}

// closeAbandonedRoom closes the longest abandoned room of the address that has the most, if that is too many.
func (s *Server) closeAbandonedRoom(now time.Time) {
	byHome := map[netip.Prefix][]*listing{}
	var most []*listing
	for _, l := range s.rooms {
		if l.abandoned() {
			home := l.lastHeard().home
			byHome[home] = append(byHome[home], l)
			if len(byHome[home]) > len(most) {
				most = byHome[home]
			}
		}
	}
	if len(most) <= abandonedRoomsKept {
		return
	}
	most = slices.DeleteFunc(most, (*listing).lent)
	if len(most) == 0 {
		return
	}
	oldest := slices.MaxFunc(most, func(a, b *listing) int { return bySilence(a.lastHeard(), b.lastHeard()) })
	oldest.use(now, func(r *room) { r.dismissAll(now, nil) })
	s.closeEmptyRooms()
}

// abandoned reports whether the room is only holding seats, whoever watches.
func (l *listing) abandoned() bool {
	return len(l.places) > 0 && !slices.ContainsFunc(l.places, func(p place) bool { return p.linked && !p.watches })
}

// lastHeard returns the place of the member that was heard last. Members come ahead of watchers.
func (l *listing) lastHeard() place { return slices.MinFunc(l.places[:len(l.Members)], bySilence) }

func bySilence(a, b place) int { return cmp.Compare(a.silence, b.silence) }

// freeHeldSeat frees the longest held seat of an address that holds more than half of the room's
// places or aircraft without a link. It reports whether there was one.
func (r *room) freeHeldSeat(now time.Time) bool {
	held := slices.DeleteFunc(slices.Clone(r.guests), func(g *guest) bool { return g.watches || g.link != nil || !g.home.IsValid() })
	places, aircraft := map[netip.Prefix]int{}, map[netip.Prefix]int{}
	for _, g := range held {
		places[g.home]++
		aircraft[g.home] += len(r.lobby.Member(g.id).Seats)
	}
	held = slices.DeleteFunc(held, func(g *guest) bool {
		return places[g.home] <= (r.lobby.MaxPlayers+1)/2 && aircraft[g.home] <= world.MaxAircraft/2
	})
	if len(held) == 0 {
		return false
	}
	r.expire(longestSilent(held), now)
	return true
}

func longestSilent(guests []*guest) *guest {
	return slices.MaxFunc(guests, func(a, b *guest) int { return cmp.Compare(a.silence, b.silence) })
}
