package net

import (
	"slices"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// MaxOffered is how many of its own missions a host can Offer at once. Every member is sent the list
// with each change to the room.
const MaxOffered = wire.MaxCustom

// MissionID returns what a Choice, an Offer or a vote calls a mission. That of a player's own is a hash of its file.
func MissionID(m *world.Mission) string { return wire.MissionID(m) }

// Offer replaces the host's own missions among the Room's. One that is chosen or being flown stays.
// It does nothing unless the session is Connected and Hosting. Guests are sent a file when it is flown.
func (s *Session) Offer(missions []*world.Mission) { s.links.Offer(slices.Clone(missions)) }
