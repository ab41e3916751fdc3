package net

import (
	"cmp"
	"time"

	"wingmates/world"
)

// Room returns the room as last heard of. It is never nil, and must not be changed.
func (s *Session) Room() *Room { return s.client.Room }

// Me returns this machine's id in the room, or 0 while connecting.
func (s *Session) Me() MemberID { return s.client.Me }

// Leads reports whether this player is the leader.
func (s *Session) Leads() bool { return s.seated && s.Room().Leader == s.Me() }

// Alone reports whether no remote player is present.
func (s *Session) Alone() bool { return s.Room().Alone(s.Me()) }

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
func (s *Session) Notices() []Notice { return s.client.Notices }

// Stats returns the state of the link.
func (s *Session) Stats() Stats {
	stats := s.client.Stats()
	stats.Transport = cmp.Or(stats.Transport, s.transport)
	return stats
}

// Ping returns a member's round trip to the server.
func (s *Session) Ping(id MemberID) time.Duration { return s.client.Ping(id) }

// Countdown returns what is left before a forced launch, the end of a vote or an autostart, or 0.
func (s *Session) Countdown() time.Duration { return s.client.Countdown() }
