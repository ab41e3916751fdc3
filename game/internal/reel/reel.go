// Package reel plays a recording against the clock, for a battle view to show: at any speed,
// paused, a tick at a time, or from another moment. It knows nothing of keys or widgets.
package reel

import (
	"slices"
	"time"

	"wingmates/game/internal/battleview"
	"wingmates/game/internal/playback"
	"wingmates/game/internal/player"
	"wingmates/world"
)

const tickTime = time.Second / world.TicksPerSecond

// speeds lists the rates at which a reel plays, the slowest first.
var speeds = []float64{0.25, 0.5, 1, 2, 4, 8}

// Stage is where a reel is shown. A *battleview.View is one.
type Stage interface {
	Cut()
	RunUp(battle battleview.Source, played time.Duration)
}

// Reel is a battleview.Recorded. Call Update at the start of each frame.
type Reel struct {
	Stage  Stage  // may be nil
	OnTick func() // is called after each tick that is played; may be nil

	playback *playback.Playback
	cast     cast
	speed    float64
	paused   bool

	wanted  world.Tick // while seeking
	seeking bool       // the scan has yet to get there

	alpha  float64
	events []world.Event
	played time.Duration
}

// New returns a reel that plays from the start.
func New(r *world.Recording) *Reel {
	return &Reel{playback: playback.New(r), cast: newCast(r.Pilots), speed: 1, alpha: 1}
}

// Playback returns what is being played. Move it only through the reel.
func (r *Reel) Playback() *playback.Playback { return r.playback }

// World implements battleview.Source.
func (r *Reel) World() *world.World { return r.playback.World() }

// Confirmed implements battleview.Source.
func (r *Reel) Confirmed() *world.World { return r.World() }

// Players implements battleview.Source. The one who is followed is shown as a local pilot is.
func (r *Reel) Players() []*player.Player { return r.cast.players }

// Alpha implements battleview.Source.
func (r *Reel) Alpha() float64 { return r.alpha }

// Events implements battleview.Source.
func (r *Reel) Events() []world.Event { return r.events }

// Paused implements battleview.Source.
func (r *Reel) Paused() bool { return r.paused }

// Played implements battleview.Recorded.
func (r *Reel) Played() time.Duration { return r.played }

// Speed implements battleview.Recorded.
func (r *Reel) Speed() float64 { return r.speed }

// At returns the tick that is shown, or the one that is being sought.
func (r *Reel) At() world.Tick {
	if r.seeking {
		return r.wanted
	}
	return r.World().Tick
}

// Seeking reports whether the picture is waiting for the scan to reach At.
func (r *Reel) Seeking() bool { return r.seeking }

// Ended reports whether the last tick is on show.
func (r *Reel) Ended() bool { return !r.seeking && r.At() >= r.playback.Ticks() }

// Update plays for that long, unless it is paused or held, and scans on for a share of the frame.
func (r *Reel) Update(elapsed time.Duration, held bool) {
	r.events, r.played = r.events[:0], 0
	r.scan(elapsed)
	if r.paused || held || r.seeking {
		return
	}
	if r.Ended() { // the last explosions burn out
		r.alpha, r.played = min(1, r.alpha+float64(elapsed)/float64(tickTime)), elapsed
		return
	}
	r.played = time.Duration(float64(elapsed) * r.speed)
	r.alpha += float64(r.played) / float64(tickTime)
	for r.alpha > 1 && r.step() {
		r.alpha--
		if r.OnTick != nil {
			r.OnTick()
		}
	}
	r.alpha = min(r.alpha, 1)
}

// scan reads the real clock, since what a tick costs differs a hundredfold between battles and machines.
func (r *Reel) scan(frame time.Duration) {
	const slice, least, most, awaited = 20, 4 * time.Millisecond, 25 * time.Millisecond, 100 * time.Millisecond
	budget := min(max(frame/4, least), most)
	if r.seeking {
		budget = awaited
	}
	for began := time.Now(); time.Since(began) < budget; {
		done := r.playback.Scan(slice)
		if r.seeking && (done || r.playback.Scanned() >= r.wanted) {
			r.Seek(r.wanted)
			return
		}
		if done {
			return
		}
	}
}

func (r *Reel) step() bool {
	if !r.playback.Step() {
		return false
	}
	r.events = append(r.events, r.World().Events()...)
	r.cast.gather(r.World())
	return true
}

// Advance plays that many ticks at once, whatever the clock says.
func (r *Reel) Advance(ticks world.Tick) {
	r.events, r.played, r.alpha = r.events[:0], 0, 1
	for ; ticks > 0 && r.step(); ticks-- {
		r.played += tickTime
	}
}

// Seek goes to a tick. If the scan is not there yet, the next Updates hurry it, and go then.
func (r *Reel) Seek(to world.Tick) {
	// A run-up begins on a round tick, so that the smoke is the same from one step back to the next.
	const runUp, round, stride = world.TicksPerSecond, world.TicksPerSecond / 2, 2
	r.wanted = min(max(to, 0), r.playback.Ticks())
	r.seeking = r.wanted > max(r.playback.Scanned(), r.World().Tick)
	if r.seeking {
		return
	}
	r.playback.Seek(max(r.wanted-runUp, 0) / round * round)
	r.cast.forget()
	r.cast.gather(r.World())
	if r.Stage != nil {
		r.Stage.Cut()
	}
	for r.World().Tick < r.wanted && !r.Ended() {
		r.Advance(min(stride, r.wanted-r.World().Tick))
		if r.Stage != nil {
			r.Stage.RunUp(r, r.played)
		}
	}
	r.Advance(0)
}

// Step pauses, and goes one tick on or back.
func (r *Reel) Step(forwards bool) {
	r.paused = true
	switch {
	case r.seeking:
	case forwards:
		r.Advance(1)
	default:
		r.Seek(r.At() - 1)
	}
}

// Toggle pauses or plays. At the end it plays again from the start.
func (r *Reel) Toggle() {
	if r.Ended() {
		r.Seek(0)
		r.paused = true
	}
	r.paused = !r.paused
}

// Pause stops the reel.
func (r *Reel) Pause() { r.paused = true }

// ChangeSpeed goes that many places up or down the speeds, and stops at either end.
func (r *Reel) ChangeSpeed(steps int) {
	r.speed = speeds[min(max(slices.Index(speeds, r.speed)+steps, 0), len(speeds)-1)]
}

// Followed returns the aircraft whose health and weapons are shown, or 0 for none.
func (r *Reel) Followed() world.AircraftID { return r.cast.followed }

// Follow shows an aircraft as its own pilot saw it.
func (r *Reel) Follow(id world.AircraftID) {
	r.cast.followed = id
	for _, p := range r.cast.players {
		r.cast.assign(p)
	}
}

// Name returns the name of an aircraft's pilot.
func (r *Reel) Name(id world.AircraftID) string { return r.cast.pilot(id).Name }
