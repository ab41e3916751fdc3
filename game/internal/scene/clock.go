//go:build !ebitenginevmguest

package scene

import "time"

// steppedClock is set in the build that the end-to-end tests drive.
const steppedClock = false

// shortestFrame caps the frame rate where nothing waits for the display.
const shortestFrame = time.Second / 250

// nextFrame returns the time of the frame after the one at last. Nothing else here reads the clock.
func nextFrame(last time.Time, paced bool) time.Time {
	if !paced {
		time.Sleep(shortestFrame - time.Since(last))
	}
	return time.Now()
}
