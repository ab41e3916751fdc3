// Package playback runs a recorded match to any tick. Replays, the trainer's rewind, taking over
// and the workshop all rest on it.
//
// A world only steps forwards. So a second world scans ahead, a slice at a time, and leaves
// keyframes behind it. A seek starts from the last keyframe before its tick.
package playback

import (
	"errors"
	"fmt"
	"io"

	"wingmates/world"
)

// Playback is one position in a recording. The recording must miss no seconds. It may still be growing.
type Playback struct {
	recording *world.Recording

	shown, scanned *world.World
	keyframes      keyframes
	marks          []Mark
	err            error
	end            world.Tick // where stepping has failed, if broken
	broken         bool
}

// New returns a playback at tick 0, where no aircraft has joined yet.
func New(r *world.Recording) *Playback {
	p := &Playback{recording: r, shown: world.New(r.Setup), scanned: world.New(r.Setup), keyframes: keyframes{every: firstSpacing}}
	p.keyframes.offer(p.scanned)
	return p
}

// Recording returns what is being played.
func (p *Playback) Recording() *world.Recording { return p.recording }

// World returns the world at the present position. It is the same World after a Step or a Seek.
func (p *Playback) World() *world.World { return p.shown }

// Ticks returns the last tick that can be reached.
func (p *Playback) Ticks() world.Tick {
	if p.broken {
		return p.end
	}
	return p.recording.Ticks()
}

// Err returns the first sign that the playback is not the match that was recorded, or nil.
func (p *Playback) Err() error { return p.err }

// Step advances one tick, and reports whether there was one. The World's events are that tick's.
func (p *Playback) Step() bool { return p.step(p.shown) }

func (p *Playback) step(w *world.World) (stepped bool) {
	from := w.Tick
	if from >= p.Ticks() {
		return false
	}
	// A replay brings its own rules, from anywhere. Whatever they do, the game must go on.
	defer func() {
		if cause := recover(); cause != nil {
			p.err, p.end, p.broken = fmt.Errorf("its rules cannot be played: %v", cause), from, true
		}
	}()
	err := p.recording.Play(w)
	if p.err == nil && errors.Is(err, world.ErrDiffers) {
		p.err = err
	}
	return !errors.Is(err, io.EOF)
}

// Seek goes to a tick, or as near as the recording allows. Beyond what has been Scanned, it
// first scans up to there.
func (p *Playback) Seek(tick world.Tick) {
	tick = min(max(tick, 0), p.Ticks())
	if tick >= p.scanned.Tick {
		p.Scan(tick - p.scanned.Tick)
		p.shown.CopyFrom(p.scanned)
		return
	}
	if p.shown.Tick > tick || p.shown.Tick < p.keyframes.before(tick) {
		p.shown.CopyFrom(p.keyframes.restore(tick, p.recording.Setup))
	}
	for p.shown.Tick < tick {
		if !p.Step() {
			return
		}
	}
}

// Scan looks ahead by up to that many ticks, and reports whether it has reached the end.
func (p *Playback) Scan(ticks world.Tick) (done bool) {
	for range ticks {
		if !p.step(p.scanned) {
			return true
		}
		p.keyframes.offer(p.scanned)
		p.marks = appendMarks(p.marks, p.scanned)
	}
	return p.scanned.Tick >= p.Ticks()
}

// Scanned returns the tick up to which the Marks are known and a Seek is quick.
func (p *Playback) Scanned() world.Tick { return p.scanned.Tick }

// Marks returns the notable moments that have been Scanned, in order. Do not change the slice.
func (p *Playback) Marks() []Mark { return p.marks }

// Cut returns a copy of the recording that ends at the present position, to go on from.
func (p *Playback) Cut() *world.Recording {
	cut := p.recording.Clone()
	cut.Truncate(p.shown.Tick)
	return cut
}
