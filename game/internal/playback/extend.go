package playback

import (
	"slices"

	"wingmates/world"
)

// This file is for a match that is flown through its Playback, and so can be wound back at any time.

// End returns the world after the recording's last frame, for whoever decides the next. Do not change it.
func (p *Playback) End() *world.World {
	p.Scan(p.Ticks() - p.scanned.Tick)
	return p.scanned
}

// Extend records a frame at the End, and reports whether the recording took it. The position stays.
func (p *Playback) Extend(f *world.Frame) bool {
	w := p.End()
	if w.Outcome != world.Undecided || w.Tick != p.recording.Ticks() {
		return false
	}
	w.Step(f)
	p.recording.Add(f, w)
	p.keyframes.offer(w)
	p.marks = appendMarks(p.marks, w)
	return w.Tick == p.recording.Ticks()
}

// Truncate drops all that follows the present position, which becomes the End.
func (p *Playback) Truncate() {
	now := p.shown.Tick
	p.Scan(now - p.scanned.Tick)
	p.recording.Truncate(now)
	p.scanned.CopyFrom(p.shown)
	p.keyframes.states = p.keyframes.states[:now/p.keyframes.every+1]
	p.marks = slices.DeleteFunc(p.marks, func(m Mark) bool { return m.Tick > now })
}
