//go:build !js && !darwin

package device

import "time"

// Sound is heard after both buffers. What is mixed ahead must cover the most that the driver takes
// at once, or the rest is filled with silence.
const (
	driverBuffer = 32 * time.Millisecond
	aheadFrames  = 1536
)
