package world

import (
	"math/bits"

	"wingmates/world/internal/script"
)

// The enemy knows the pilots only as they were script.EnemyDelay ticks ago. A client predicts
// fewer ticks than that, so it has those facts confirmed, and a rollback leaves the enemy's
// paths and bullets where they were.

// A sighting is where the pilots were at the end of one tick.
type sighting struct {
	present, flying uint32 // a bit for each slot
	pos             [MaxAircraft]Vec
}

// A delayedView is the sighting that enemies act on in this tick.
type delayedView struct {
	sighting
	team        int32             // how many aircraft were present
	targetCount int32             // how many were flying
	target      [MaxAircraft]Slot // and their slots
}

func (w *World) sighting() *sighting { return &w.sightings[uint32(w.Tick)%uint32(script.EnemyDelay)] }

func (w *World) loadDelayedView() {
	r := &w.delayed
	r.sighting = *w.sighting()
	r.team, r.targetCount = int32(bits.OnesCount32(r.present)), 0
	for slots := r.flying; slots != 0; slots &= slots - 1 {
		r.target[r.targetCount] = lowest(slots)
		r.targetCount++
	}
}

func (w *World) recordSighting() {
	s := w.sighting()
	*s = sighting{}
	for i := range w.Aircraft {
		a := &w.Aircraft[i]
		if a.present() {
			s.present |= 1 << i
		}
		if a.OnField() {
			s.flying |= 1 << i
			s.pos[i] = a.Pos
		}
	}
}

// bearing returns the way from pos to a pilot in the delayed view, or fallback if nobody was flying.
// The enemy's id picks the pilot, and each further choice is the next in the team.
func (w *World) bearing(pos Vec, enemyID, choice uint32, fallback Angle) Angle {
	r := &w.delayed
	if r.targetCount == 0 {
		return fallback
	}
	return r.pos[r.target[(enemyID>>8+choice)%uint32(r.targetCount)]].Sub(pos).Heading()
}

func describeSightings(c *codec, sightings *[script.EnemyDelay]sighting) {
	for i := range sightings {
		c.row()
		number(c, &sightings[i].present)
		number(c, &sightings[i].flying)
	}
	for slot := range MaxAircraft {
		for i := range sightings {
			if s := &sightings[i]; s.flying&(1<<slot) != 0 {
				c.row()
				c.vec(&s.pos[slot])
			}
		}
	}
}
