package smooth

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/world"
)

func parkedAt(x world.Fixed) (*Track, *world.Aircraft) {
	track, a := new(Track), &world.Aircraft{ID: 1, Pos: world.Vec{X: x * world.Unit}}
	track.Interpolate(a, false)
	return track, a
}

func TestInterpolationClosesATenthOfTheErrorEachTick(t *testing.T) {
	track, a := parkedAt(100)
	a.Pos.X = 200 * world.Unit
	for _, want := range []float64{110, 119, 127.1} {
		track.Interpolate(a, false)
		assert.InDelta(t, want, track.Now.X, 1e-9)
	}
	assert.InDelta(t, 119, track.Before.X, 1e-9)
}

func TestSteadyFlightIsDrawnWithNoLag(t *testing.T) {
	track, a := parkedAt(100)
	a.Vel.X = 5 * world.Unit
	for range 50 {
		a.Pos.X += a.Vel.X
		track.Interpolate(a, false)
	}
	assert.InDelta(t, 350, track.Now.X, 1e-9)
}

func TestVelocityDecaysWhileInputIsStale(t *testing.T) {
	track, a := parkedAt(100)
	a.Vel.X = 5 * world.Unit
	track.Follow(a)
	track.Interpolate(a, true)
	assert.InDelta(t, 100+5*0.9*0.9, track.Now.X, 1e-9)
	track.Interpolate(a, true)
	assert.InDelta(t, 5*0.9*0.9, track.vx, 1e-9)
}

func TestHeadingTakesTheShortWayRound(t *testing.T) {
	const degree = math.Pi / 180
	track, a := parkedAt(0)
	a.Heading = 350 * (1 << 16) / 360
	track.Follow(a)
	a.Heading = 30 * (1 << 16) / 360
	track.Interpolate(a, false)
	assert.InDelta(t, 354*degree, track.Now.Heading, 0.01*degree)
	for range 3 {
		track.Interpolate(a, false)
	}
	assert.InDelta(t, 3.76*degree, track.Now.Heading, 0.01*degree)
}

func TestSpawnsAndRespawnsSnap(t *testing.T) {
	for _, appear := range []func(*world.Aircraft){func(a *world.Aircraft) { a.Spawns++ }, func(a *world.Aircraft) { a.ID++ }} {
		track, a := parkedAt(100)
		a.Pos.X = 900 * world.Unit
		appear(a)
		track.Interpolate(a, false)
		assert.Equal(t, Pose{X: 900}, track.Now)
		assert.Equal(t, track.Now, track.Before)
	}
}

func TestLocalAircraftIsNeverDelayed(t *testing.T) {
	track, a := parkedAt(100)
	a.Pos.X = 105 * world.Unit
	track.Follow(a)
	assert.Equal(t, 105.0, track.Now.X)
}
