package flight

import (
	"io"
	"time"

	"wingmates/game/internal/player"
	"wingmates/world"
)

// ReplayTrace writes a flight's trace for a battle that has no session: every tick is confirmed,
// and no aircraft is local.
type ReplayTrace struct{ trace *trace }

// NewReplayTrace returns one that writes nothing if to is nil.
func NewReplayTrace(to io.Writer) *ReplayTrace { return &ReplayTrace{newTrace(to)} }

// FrameDrawn counts a frame, and writes the lines since the last.
func (r *ReplayTrace) FrameDrawn() {
	r.trace.countFrame()
	r.trace.flush()
}

// Add notes a tick that has been played.
func (r *ReplayTrace) Add(now time.Time, w *world.World, players []*player.Player) {
	if r.trace == nil {
		return
	}
	line := r.trace.line(now, w, hashed{epoch: 1, tick: w.Tick, hash: w.Hash()}, players)
	line.Compensation = 1
	for i := range line.Aircraft {
		line.Aircraft[i].Local = false
	}
	r.trace.write(line)
}
