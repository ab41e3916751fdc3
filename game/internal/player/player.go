// Package player owns the Player: one aircraft and the single source that controls it.
package player

import (
	"math"

	"wingmates/world"
)

// Source says who controls a Player.
type Source uint8

// The sources of control.
const (
	Server Source = iota // flown on another machine; the server relays the input
	Local                // a key binding, gamepad or touch screen on this machine
	Bot                  // a bot on this machine
)

// Control gives an aircraft's input for the tick that follows w.
type Control interface {
	Fly(w *world.World, slot world.Slot) world.Input
}

// Binding is a Control that reads a person's device, and so needs no world.
type Binding func() world.Input

// Fly returns what the device says now.
func (b Binding) Fly(*world.World, world.Slot) world.Input { return b() }

// Point is a place on the field, in units.
type Point struct{ X, Y float64 }

// Player is one aircraft in the match. Scenes treat all Players alike, whatever their Source.
type Player struct {
	Aircraft world.AircraftID
	Slot     world.Slot
	Name     string
	Paint    uint8 // an index into the rules' paints, unless another machine has sent nonsense
	Source   Source
	Seat     int     // its place among its machine's aircraft, from 0
	Control  Control // nil when the Source is Server

	// At and Heading (radians, clockwise from up) are how the aircraft is drawn at the newest
	// tick. Was and WasHeading are the same a tick before, for frames that fall between ticks.
	At, Was             Point
	Heading, WasHeading float64

	spawns uint16 // the aircraft's, at the last Follow
}

// Input returns the aircraft's input for the tick that follows w. A Player that the server
// controls has no binding, and carries the input last relayed.
func (p *Player) Input(w *world.World) world.Input {
	if p.Control == nil {
		return w.Aircraft[p.Slot].Input
	}
	return p.Control.Fly(w, p.Slot)
}

// Follow draws the aircraft just where it is simulated, for a battle in which nothing is predicted.
// Call it after each tick.
func (p *Player) Follow(a *world.Aircraft) {
	p.Was, p.WasHeading = p.At, p.Heading
	p.At = Point{X: float64(a.Pos.X) / float64(world.Unit), Y: float64(a.Pos.Y) / float64(world.Unit)}
	p.Heading = float64(a.Heading) * (2 * math.Pi / (1 << 16))
	if p.spawns != a.Spawns {
		p.spawns = a.Spawns
		p.Snap()
	}
}

// Snap keeps the aircraft from being drawn in flight from where it was, after a jump in time or place.
func (p *Player) Snap() { p.Was, p.WasHeading = p.At, p.Heading }
