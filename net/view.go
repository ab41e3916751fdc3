package net

import (
	"cmp"
	"slices"
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// Room returns the room as last heard of. It is never nil, and must not be changed.
func (s *Session) Room() *Room {
	if s.roomOf != s.client.Room {
		s.room, s.roomOf = publicRoom(s.client.Room, s.rules), s.client.Room
	}
	return s.room
}

// Campaign returns the team's way through the campaign, as last heard of.
func (s *Session) Campaign() world.Campaign { return s.client.Room.Campaign }

// HasSuccessor reports whether the others could play on together if the host left now.
func (s *Session) HasSuccessor() bool {
	room := s.Room()
	if len(room.Heirs) == 0 {
		return false
	}
	first := room.Heirs[0]
	return first.Reached > 0 || s.client.Room.HasGuestsByCode() || !slices.ContainsFunc(room.Members, func(m Member) bool {
		return !m.Away && m.ID != room.Host && m.ID != first.Member
	})
}

// Me returns this machine's id in the room, or 0 while connecting.
func (s *Session) Me() MemberID { return MemberID(s.client.Me) }

// Leads reports whether this player is the leader.
func (s *Session) Leads() bool { return s.links.Seated() && s.Room().Leader == s.Me() }

// Alone reports whether no remote player is present. Watchers are no company, and are never alone.
func (s *Session) Alone() bool { return !s.Watching() && s.Room().Alone(s.Me()) }

// World returns the predicted world, which is the one to draw. It is nil in the lobby,
// and for a moment after a launch from there.
func (s *Session) World() *world.World {
	_, predicted := s.client.Worlds()
	return predicted
}

// Confirmed returns the newest world that the server has vouched for. It is nil when World is.
func (s *Session) Confirmed() *world.World {
	confirmed, _ := s.client.Worlds()
	return confirmed
}

// Epoch returns the worlds' epoch, which changes at each launch and each change of host.
func (s *Session) Epoch() uint32 { return s.client.Epoch() }

// Alpha returns how far the clock is from the tick before World's (0) to World's own (1).
func (s *Session) Alpha() float64 { return s.client.Alpha() }

// Drawn returns where a slot's aircraft is drawn at World's tick, and at the tick before.
// A local one is where it is simulated, and a remote one follows by 0.1 interpolation.
func (s *Session) Drawn(slot world.Slot) (now, before Pose) {
	return s.client.Tracks[slot].Now, s.client.Tracks[slot].Before
}

// Events returns what the last Update brought to show and sound. Each event comes once,
// and one that needs confirmation only when it has it.
func (s *Session) Events() []world.Event { return s.client.Events.Fresh() }

// Notices returns the banners and chat that the last Update brought.
func (s *Session) Notices() []Notice {
	s.notices = s.notices[:0]
	for _, notice := range s.client.Notices {
		s.notices = append(s.notices, publicNotice(notice))
	}
	return s.notices
}

// Stats returns the state of the link.
func (s *Session) Stats() Stats {
	stats := s.client.Stats()
	stats.Transport = cmp.Or(stats.Transport, s.links.Transport())
	return stats
}

// Ping returns a member's round trip to the server.
func (s *Session) Ping(id MemberID) time.Duration { return s.client.Ping(wire.MemberID(id)) }

// Countdown returns what is left before a forced launch, the end of a vote or an autostart, or 0.
func (s *Session) Countdown() time.Duration { return s.client.Countdown() }
