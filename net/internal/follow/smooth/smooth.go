// Package smooth owns the 0.1 interpolation, which hides rollback in other pilots' aircraft.
package smooth

import (
	"math"

	"wingmates/world"
)

const (
	// InterpolationFactor is the share of its error that a drawn aircraft loses each tick.
	InterpolationFactor = 0.1
	// staleDecay slows an aircraft whose pilot has not been heard from, rather than
	// flying it on into a guess that gets worse.
	staleDecay = 0.9
)

// Pose is where an aircraft is drawn, in field units, and its heading in radians clockwise from up.
type Pose struct{ X, Y, Heading float64 }

// Track follows one slot's aircraft from tick to tick.
type Track struct {
	Now, Before Pose

	aircraft world.AircraftID
	spawns   uint16
	parked   bool
	vx, vy   float64
}

// Follow draws the aircraft exactly where it is simulated, as local aircraft always are.
func (t *Track) Follow(a *world.Aircraft) {
	appeared := t.appeared(a)
	t.Before, t.Now = t.Now, poseOf(a)
	if appeared {
		t.Before = t.Now
	}
	t.aircraft, t.spawns, t.parked = a.ID, a.Spawns, a.Parked
	t.vx, t.vy = units(a.Vel.X), units(a.Vel.Y)
}

// Interpolate moves a remote aircraft by its predicted velocity, and then a tenth of the way
// to where it is simulated. So a steady flight is drawn with no lag, and a wrong guess fades
// without a jump. Spawns and respawns snap.
func (t *Track) Interpolate(a *world.Aircraft, stale bool) {
	if t.appeared(a) {
		t.Follow(a)
		return
	}
	if stale {
		t.vx, t.vy = t.vx*staleDecay, t.vy*staleDecay
	} else {
		t.vx, t.vy = units(a.Vel.X), units(a.Vel.Y)
	}
	simulated := poseOf(a)
	t.Before = t.Now
	t.Now.X += t.vx
	t.Now.Y += t.vy
	t.Now.X += (simulated.X - t.Now.X) * InterpolationFactor
	t.Now.Y += (simulated.Y - t.Now.Y) * InterpolationFactor

	shortWay := math.Remainder(simulated.Heading-t.Now.Heading, 2*math.Pi)
	t.Now.Heading = math.Mod(t.Now.Heading+shortWay*InterpolationFactor+2*math.Pi, 2*math.Pi)
}

// Snap draws an aircraft that has just appeared where it is, and leaves any other alone.
func (t *Track) Snap(a *world.Aircraft) {
	if t.appeared(a) {
		t.Follow(a)
	}
}

func (t *Track) appeared(a *world.Aircraft) bool {
	return a.ID != t.aircraft || a.Spawns != t.spawns || a.Parked != t.parked
}

func poseOf(a *world.Aircraft) Pose {
	return Pose{units(a.Pos.X), units(a.Pos.Y), float64(a.Heading) * (2 * math.Pi / (1 << 16))}
}

func units(f world.Fixed) float64 { return float64(f) / float64(world.Unit) }
