package headless

import (
	"context"
	"fmt"
	"time"

	"wingmates/game/internal/playback"
	"wingmates/world"
)

// Result is how a simulated or recorded match ended. It is a published format.
type Result struct {
	Outcome     string     `json:"outcome"`
	Ticks       world.Tick `json:"ticks"`
	Score       int64      `json:"score"`
	Deaths      int        `json:"deaths"`
	PeakBullets int        `json:"peak_bullets"`
	Hash        string     `json:"hash"`
	Seed        uint64     `json:"seed"`
}

// String returns the result as a line for people.
func (r Result) String() string {
	return fmt.Sprintf("%s after %s: score %d, deaths %d, at most %d enemy bullets, seed %d, hash %s", r.Outcome,
		time.Duration(r.Ticks/world.TicksPerSecond)*time.Second, r.Score, r.Deaths, r.PeakBullets, r.Seed, r.Hash)
}

// see is shown each tick.
func (r *Result) see(w *world.World) { r.PeakBullets = max(r.PeakBullets, len(w.Bullets)) }

// finish is shown the last. A simulation that nobody can lose ends in a draw.
func (r *Result) finish(w *world.World) {
	switch {
	case w.Outcome != world.Undecided:
		r.Outcome = w.Outcome.String()
	case w.Tick == longestMatch:
		r.Outcome = world.Draw.String()
	default:
		r.Outcome = "unfinished"
	}
	r.Ticks, r.Score, r.Hash, r.Seed = w.Tick, w.Score, fmt.Sprintf("%016x", w.Hash()), w.Setup.Seed
	for slot := range w.Aircraft {
		r.Deaths += int(w.Aircraft[slot].Stats.Deaths)
	}
}

// Verify plays a recording through, and fails at the first hash that differs.
func Verify(ctx context.Context, recording *world.Recording) (result Result, err error) {
	p := playback.New(recording)
	for p.Step() && p.Err() == nil {
		if err := ctx.Err(); err != nil {
			return result, err
		}
		result.see(p.World())
	}
	result.finish(p.World())
	return result, p.Err()
}
