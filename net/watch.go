package net

import (
	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/wire"
)

// Watcher is one machine that is in a room without a seat. It can chat, and has no other say.
type Watcher struct {
	ID   MemberID `json:"id"`
	Nick string   `json:"nick"`
}

// Watching reports whether this machine is in its room without a seat. Its World is then the
// confirmed one, played about a fifth of a second late, and Room().Member(Me()) is nil.
func (s *Session) Watching() bool { return s.client.Watching() }

// SetWatching asks to give up this machine's seats and watch, which it may between battles, or to take
// a free seat. A refusal comes as a Notice. The seat has the wish that Sit was last given for the first.
func (s *Session) SetWatching(watch bool) {
	if watch {
		s.client.Tell(&wire.GiveUpSeats{})
	} else {
		s.client.Tell(&wire.TakeSeat{Wish: s.links.Wish()})
	}
}

// AllowWatchers turns watching on or off, if this player leads. Off sends every watcher away.
func (s *Session) AllowWatchers(allow bool) {
	if allow {
		s.order(wire.AllowWatchers)
	} else {
		s.order(wire.RefuseWatchers)
	}
}

// WatchLink returns a link that watches the game which a link joins, or "" if that is no link.
func WatchLink(link string) string { return address.ToWatch(link) }
