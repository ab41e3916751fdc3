package battleview

import (
	"slices"
	"time"

	"wingmates/world"
)

// This file has what a battle needs whose time can be wound: a replay, a rewind, the workshop.

// Recorded is a Source that keeps its own time, and that nobody is flying.
type Recorded interface {
	Source
	// Played returns how much of the battle's time has passed since the last frame.
	Played() time.Duration
	// Speed returns the rate at which it plays, where 1 is life.
	Speed() float64
}

// Cut says that the battle has jumped to another of its moments. All that the old one left goes:
// effects, wrecks, captions, the radio, and fades of the sky and the ground.
func (v *View) Cut() {
	v.picture.Cut()
	v.hud.Cut()
	v.quiet = true
}

// RunUp takes in a frame that is neither heard nor timed. A second's worth after a Cut leaves the
// smoke and fire that the moment had.
func (v *View) RunUp(battle Source, played time.Duration) { v.advance(battle, played) }

// pace returns how far effects advance. At speed they would flash faster than some players can bear.
func (v *View) pace(battle Recorded, elapsed time.Duration) time.Duration {
	if v.settings.ReducedFlashing && battle.Speed() > 1 {
		return min(battle.Played(), elapsed)
	}
	return battle.Played()
}

// Faster than this, only the milestones are heard: the guns would be one roar.
const fullSoundSpeed = 2

var milestones = []world.EventKind{
	world.AircraftDowned, world.BossWarning, world.BossPhase, world.BossDestroyed, world.ObjectiveScored, world.MatchEnded,
}

func (v *View) audible(battle Recorded) []world.Event {
	if battle.Speed() <= fullSoundSpeed {
		return battle.Events()
	}
	v.heard = v.heard[:0]
	for _, e := range battle.Events() {
		if slices.Contains(milestones, e.Kind) {
			v.heard = append(v.heard, e)
		}
	}
	return v.heard
}

// Late reports whether the last Draw lacked a picture that is on its way.
func (v *View) Late() bool { return v.picture.Late() }
