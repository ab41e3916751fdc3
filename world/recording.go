package world

import (
	"errors"
	"fmt"
	"io"
	"slices"
)

// A recording stops at either limit. Four pilots reach the two at about the same time.
const (
	maxRecordedSeconds = 4 * 60 * 60
	maxRecordedBytes   = 4 << 20
)

// Recording is a match as its setup and its confirmed frames, up to its outcome. Stepping a new
// world through those frames gives the same match again. A Recording with only a Setup is empty,
// and ready for the first frame.
//
// The frames are kept by the second, with the world's hash before and after each. So the seconds
// form a chain, and pieces from different machines fit together exactly where their worlds were equal.
type Recording struct {
	Setup  Setup
	Pilots []Pilot

	seconds []recordedSecond
	missing int     // the seconds before this one do not lead up to it, though some may yet prove to
	open    []Frame // of the last second, until that is sealed
	size    int     // of the packed frames
}

// Pilot is who flew an aircraft. It has no bearing on play.
type Pilot struct {
	Aircraft AircraftID `json:"aircraft"`
	Name     string     `json:"name"`
	Paint    uint8      `json:"paint,omitempty"` // an index into Rules.Paints
}

// Ticks returns the tick that the last frame leads to.
func (r *Recording) Ticks() Tick {
	if len(r.seconds) == 0 {
		return 0
	}
	return Tick(len(r.seconds)-1)*second + r.last().ticks
}

// Missing returns how many seconds are missing from the start, as for somebody who has joined late.
// Only a recording that misses none can be played.
func (r *Recording) Missing() int { return r.missing }

func (r *Recording) last() *recordedSecond { return &r.seconds[len(r.seconds)-1] }

// Add appends the frame that has just led to w. It ignores one that does not follow the last,
// and all after the outcome.
func (r *Recording) Add(f *Frame, w *World) {
	if w.Tick != r.Ticks()+1 || !r.makeRoom() {
		return
	}
	r.open = append(r.open, Frame{Inputs: f.Inputs, Changes: slices.Clone(f.Changes)})
	last := r.last()
	last.ticks++
	switch {
	case w.Outcome != Undecided:
		r.seal(w, final)
	case last.ticks == second:
		r.seal(w, sealed)
	}
}

// makeRoom begins a second if the last is sealed, and reports whether another frame may follow.
func (r *Recording) makeRoom() bool {
	var before uint32
	if len(r.seconds) > 0 {
		last := r.last()
		if last.state == unsealed {
			return true
		}
		if last.state == final || len(r.seconds) == maxRecordedSeconds || r.size >= maxRecordedBytes {
			return false
		}
		before = last.after
	}
	r.seconds = append(r.seconds, recordedSecond{before: before})
	return true
}

func (r *Recording) seal(w *World, state secondState) {
	last := r.last()
	last.frames, last.after, last.state = packFrames(r.open), uint32(w.Hash()), state
	r.size += len(last.frames)
	r.open = r.open[:0]
}

// ErrDiffers is why a world that is played from a Recording is not the one that was recorded.
var ErrDiffers = errors.New("the battle differs from the one that was recorded")

// Play steps w with the frame that follows its tick, and returns io.EOF if there is none. At the
// end of each second it compares the hash: with ErrDiffers, w has been stepped all the same.
func (r *Recording) Play(w *World) error {
	index, offset := int(w.Tick/second), w.Tick%second
	if index < r.missing || w.Tick >= r.Ticks() {
		return io.EOF
	}
	s := &r.seconds[index]
	if s.state == unsealed {
		w.Step(&r.open[offset])
		return nil
	}
	frame, _ := s.frame(offset)
	w.Step(&frame)
	if offset+1 == s.ticks && uint32(w.Hash()) != s.after {
		return fmt.Errorf("%w, from %d:%02d on", ErrDiffers, index/60, index%60)
	}
	return nil
}

// Clone returns a copy. It shares only what never changes, so it is cheap, and may go to another goroutine.
func (r *Recording) Clone() *Recording {
	clone := *r
	clone.Pilots, clone.seconds, clone.open = slices.Clone(r.Pilots), slices.Clone(r.seconds), slices.Clone(r.open)
	return &clone
}

// Truncate drops the frames after a tick, so that the match can go on differently from there.
func (r *Recording) Truncate(tick Tick) {
	tick = max(tick, 0)
	switch {
	case tick >= r.Ticks():
	case tick <= Tick(r.missing)*second:
		*r = Recording{Setup: r.Setup, Pilots: r.Pilots}
	default:
		index := int((tick - 1) / second)
		kept, ticks := r.packed(index), tick-Tick(index)*second
		r.dropFrom(index)
		if ticks < kept.ticks {
			kept = recordedSecond{before: kept.before, ticks: ticks, frames: packFrames(kept.unpack()[:ticks])}
		}
		r.push(kept)
	}
}

// packed returns a second with its frames in it, even if it is still open.
func (r *Recording) packed(index int) recordedSecond {
	s := r.seconds[index]
	if s.state == unsealed {
		s.frames = packFrames(r.open)
	}
	return s
}

func (r *Recording) push(s recordedSecond) {
	if s.state == unsealed {
		r.open, s.frames = s.unpack(), nil
	}
	r.seconds, r.size = append(r.seconds, s), r.size+len(s.frames)
}

func (r *Recording) dropFrom(index int) {
	for _, s := range r.seconds[index:] {
		r.size -= len(s.frames)
	}
	r.seconds, r.open = r.seconds[:index], r.open[:0]
}
