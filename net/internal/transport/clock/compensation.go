package clock

import (
	"math"
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

const (
	maxCompensation = 0.05
	inSync          = 0.2  // ticks: a smaller gap is noise
	gain            = 0.03 // of speed, for each tick of gap beyond that
	jumpOver        = world.TicksPerSecond / 2
)

// ScrollSpeedCompensation returns the factor, within 0.95 to 1.05, by which a client's clock and
// with it the scroll should run, when it is gap ticks behind where it should be.
//
// It goes by the difference between the two positions. Their ratio would overreact near the
// start of a match, and do next to nothing late in one.
func ScrollSpeedCompensation(gap float64) float64 {
	beyond := max(math.Abs(gap)-inSync, 0)
	return 1 + math.Copysign(min(beyond*gain, maxCompensation), gap)
}

// Clock is a client's place in the match. The zero Clock has not started, and starts on its first target.
type Clock struct {
	Position     float64 // in ticks
	Compensation float64
}

// Advance runs the clock for elapsed, a little fast or slow so as to close on target.
// Once it has started, only a gap of over half a second makes it jump.
func (c *Clock) Advance(elapsed time.Duration, target float64) {
	step := float64(elapsed) / float64(wire.TickLength)
	gap := target - (c.Position + step)
	if c.Compensation == 0 || math.Abs(gap) > jumpOver {
		*c = Clock{Position: target, Compensation: 1}
		return
	}
	c.Compensation = ScrollSpeedCompensation(gap)
	c.Position += step * c.Compensation
}
