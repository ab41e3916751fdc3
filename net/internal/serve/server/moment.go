package server

import (
	"wingmates/net/internal/serve/lobby"
	"wingmates/world"
)

// Moment is a match for the host to go on with, in place of a new one.
type Moment struct {
	World     *world.World
	Recording *world.Recording // that leads to it
	Seats     []lobby.Claim    // the host's, by index
}

// goOn begins the room's match from a moment, which it owns from then on.
func (r *room) goOn(from *Moment) {
	r.inherited = from.Recording
	r.lobby.GoOn(from.World, from.Seats, from.Recording.Pilots)
}
