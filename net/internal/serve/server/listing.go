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

	// The copy. Its Room is replaced whole and never changed.
	*wire.Room
	mission string // its id, also for one that is not built in
	tick    world.Tick
	places  []place
}

// place is a member's or a watcher's hold on a room.
type place struct {
	id      wire.MemberID
	ping    time.Duration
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
	l.Room, l.mission, l.tick = r.lobby.Copy(), r.lobby.Mission(r.lobby.Choice.Mission).ID, 0
	if r.battle != nil {
		l.tick = r.battle.World.Tick
	}
	l.places = l.places[:0]
	for _, g := range r.guests {
		l.places = append(l.places, place{
			id: g.id, ping: g.meter.RoundTrip(), home: g.home, linked: g.link != nil, watches: g.watches, silence: g.silence,
		})
	}
}

func (l *listing) status() RoomStatus {
	status := RoomStatus{Room: l.Room, Mission: l.mission, Tick: l.tick, Pings: map[wire.MemberID]time.Duration{}}
	for _, p := range l.places {
		status.Pings[p.id] = p.ping
	}
	return status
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
