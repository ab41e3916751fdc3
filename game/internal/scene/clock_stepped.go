//go:build ebitenginevmguest

package scene

import (
	"os"
	"time"

	"wingmates/world"
)

// In the build that the end-to-end tests drive, a frame is one tick however long it really takes.
// A test is then the same on a loaded machine, and can skip ahead to a boss. A test in which
// other processes join needs the clock that they have.
var steppedClock = os.Getenv("WINGMATES_REAL_CLOCK") == ""

func nextFrame(last time.Time, _ bool) time.Time {
	if !steppedClock {
		return time.Now()
	}
	if last.IsZero() {
		return time.Date(2026, time.January, 1, 12, 0, 0, 0, time.UTC)
	}
	return last.Add(time.Second / world.TicksPerSecond)
}
