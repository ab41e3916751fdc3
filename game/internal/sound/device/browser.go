//go:build js

package device

import (
	"context"
	"syscall/js"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	driverBuffer = 0    // Oto's default, 2,048 frames: a page on plain HTTP needs a power of two
	aheadFrames  = 2048 // so that one request is always covered
	gesturePoll  = 50 * time.Millisecond
	// headStart lets the first screen appear before loading takes its share of the only thread.
	headStart = 500 * time.Millisecond
)

// awaitDriver does not wait for ready, which takes a gesture: by then the sound should be loaded.
func awaitDriver(ctx context.Context, _ *oto.Context, _ <-chan struct{}) error {
	select {
	case <-time.After(headStart):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// awaitGesture returns on the first gesture, before which a browser allows no sound. Oto notices
// a key, button or finger being lifted. Asking the browser as well catches a key that is held, a
// gamepad, and a click made while the game was loading.
func awaitGesture(ctx context.Context, speakers *oto.Context, ready <-chan struct{}) {
	poll := time.NewTicker(gesturePoll)
	defer poll.Stop()
	for waiting := true; waiting; {
		select {
		case <-ready:
			waiting = false
		case <-poll.C:
			activation := js.Global().Get("navigator").Get("userActivation")
			waiting = !activation.Truthy() || !activation.Get("hasBeenActive").Truthy()
		case <-ctx.Done():
			return
		}
	}
	followVisibility(speakers)
}

// followVisibility stops the sound while the tab is hidden, as the browser stops the game.
func followVisibility(speakers *oto.Context) {
	document := js.Global().Get("document")
	follow := func() {
		// Neither call can fail in a browser.
		if document.Get("hidden").Truthy() {
			_ = speakers.Suspend()
		} else {
			_ = speakers.Resume()
		}
	}
	follow()
	document.Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		follow()
		return nil
	}))
}
