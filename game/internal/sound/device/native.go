//go:build !js

package device

import (
	"context"

	"github.com/ebitengine/oto/v3"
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
