package net

import (
	"wingmates/net/internal/serve/lobby"
	"wingmates/net/internal/serve/server"
	"wingmates/world"
)

// Moment is a match at one of its ticks, for a solo game to go on from. After tick 0 it begins paused.
type Moment struct {
	World     *world.World     // its mission must be of the Config's Rules
	Recording *world.Recording // that leads to it; nil at tick 0

	// Seats says which of the world's aircraft each of this machine's seats has. All other aircraft leave.
	Seats [MaxSeats]MomentSeat
}

// MomentSeat is an aircraft that a seat takes over. The zero value takes none.
type MomentSeat struct {
	Aircraft world.AircraftID
	Bot      bool
}

// onServer returns a copy for the server's goroutine, or nil for nil.
func (m *Moment) onServer() *server.Moment {
	if m == nil {
		return nil
	}
	copied := &server.Moment{World: new(world.World), Recording: m.recording()}
	copied.World.CopyFrom(m.World)
	for _, seat := range m.Seats {
		copied.Seats = append(copied.Seats, lobby.Claim(seat))
	}
	return copied
}

func (m *Moment) recording() *world.Recording {
	if m.Recording == nil {
		return &world.Recording{Setup: m.World.Setup}
	}
	return m.Recording.Clone()
}
