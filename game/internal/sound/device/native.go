//go:build !js

package device

import (
	"context"
	"time"

	"github.com/ebitengine/oto/v3"
)

// Sound is heard after both buffers. What is mixed ahead must cover the most that the driver takes
// at once, or the rest is filled with silence.
const (
	driverBuffer = 32 * time.Millisecond
	aheadFrames  = 1536
)

func awaitDriver(ctx context.Context, speakers *oto.Context, ready <-chan struct{}) error {
	select {
	case <-ready:
		return speakers.Err()
	case <-ctx.Done():
		return ctx.Err()
	}
}

// awaitGesture has nothing to wait for outside a browser.
func awaitGesture(context.Context, *oto.Context, <-chan struct{}) {}
