package server

import (
	"net/netip"
	"slices"
	"time"

	"wingmates/net/internal/protocol/text"
	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// listing is the server's record of a room. While the room is lent for its turn, it belongs to the
// goroutine that runs the turn, and the server reads only the copy here. So a costly room keeps
// nobody waiting but its own members, and those who are joining it.
type listing struct {
	room     *room
	turnOver chan struct{} // nil unless the room is lent
	due      turn
	last     lastMatch // only while the server drains

	// The copy, which is replaced whole and never changed.
	RoomStatus
	places []place
}

// place is a member's or a watcher's hold on a room.
type place struct {
	home    netip.Prefix
	linked  bool
	watches bool
	silence world.Tick
}

func (l *listing) lent() bool { return l.turnOver != nil }

// startTurn runs the ticks that the room is due: at once, or in parallel by lending it to a new goroutine.
func (l *listing) startTurn(now time.Time, parallel bool) {
	r, due := l.room, l.due
	l.due = turn{}
	if !parallel {
		r.takeTurn(now, due)
		return
	}
	over := make(chan struct{})
	l.turnOver = over
	go func() {
		defer close(over)
		r.takeTurn(now, due)
	}()
}

// use runs work on the room, and copies the result. A room that is lent is first waited for
// and taken back.
func (l *listing) use(now time.Time, work func(*room)) {
	if l.lent() {
		<-l.turnOver
		l.turnOver = nil
	}
	l.room.contain(now, func() {
		work(l.room)
		l.copyRoom()
	})
}

func (l *listing) copyRoom() {
	r := l.room
	l.RoomStatus = RoomStatus{Room: r.lobby.Clone(), Pings: map[wire.MemberID]time.Duration{}}
	l.Mission = r.lobby.Mission(r.lobby.Choice.Mission).ID
	if r.battle != nil {
		l.Tick = r.battle.World.Tick
	}
	l.places = make([]place, len(r.guests))
	for i, g := range r.guests {
		l.Pings[g.id] = g.meter.RoundTrip()
		l.places[i] = place{home: g.home, linked: g.link != nil, watches: g.watches, silence: g.silence}
	}
}

func (l *listing) isNamed(name string) bool { return text.Fold(l.Name) == text.Fold(name) }

func (l *listing) seats(home netip.Prefix) bool {
	return slices.ContainsFunc(l.places, func(p place) bool { return p.home == home })
}

func (l *listing) linksFrom(home netip.Prefix) (count int) {
	for _, p := range l.places {
		if p.linked && p.home == home {
			count++
		}
	}
	return count
}
