package scene

import (
	"context"
	"sync"
	"time"

	"wingmates/game/internal/page"
	"wingmates/world"
)

// This file keeps a game going while its host's page gets no frames.

const (
	watchInterval = 200 * time.Millisecond
	// A frame that is scrolled out of view gets no frames either, and is not told.
	framesStoppedAfter = time.Second
)

// standInForFrames watches for the frames to stop, until the function that it returns is called.
func (w *window) standInForFrames() (stop func()) {
	ctx, cancel := context.WithCancel(w.ctx)
	var watching sync.WaitGroup
	watching.Go(func() {
		for ctx.Err() == nil {
			time.Sleep(w.standIn())
		}
	})
	return func() {
		cancel()
		watching.Wait()
	}
}

func (w *window) standIn() (rest time.Duration) {
	w.turn.Lock()
	defer w.turn.Unlock()
	now := time.Now()
	if (page.Hidden() || now.Sub(w.lastFrame) > framesStoppedAfter) && w.app.updateUnseen(now) {
		return time.Second / world.TicksPerSecond
	}
	return watchInterval
}

// updateUnseen stands in for a frame, if others depend on this machine. A host who has gone to paste
// the invite stays in the room and leads it, with the hands off the controls, as under the pause menu.
// A guest is better off falling silent, which takes their aircraft out of harm's way.
func (a *app) updateUnseen(now time.Time) (needed bool) {
	if a.game == nil || a.game.match.Solo() || !a.game.match.Session.Hosting() {
		return false
	}
	a.controls.NewScreen()
	a.game.match.Update(now)
	a.game.match.Freeze(true)
	a.followCode()
	return true
}
