package world

import (
	"math/bits"

	"wingmates/world/internal/script"
)

// The enemy knows the pilots only as they were script.Memory ticks ago. A client predicts
// fewer ticks than that, so it has those facts confirmed, and a rollback leaves the enemy's
// paths and bullets where they were.

// A sighting is where the pilots were at the end of one tick.
type sighting struct {
	present, flying uint32 // a bit for each slot
	pos             [MaxAircraft]Vec
}

// A recollection is the sighting that this tick acts on.
type recollection struct {
	sighting
	team     int32
	quarries int32
	quarry   [MaxAircraft]Slot
}

func (w *World) sighting() *sighting { return &w.sightings[uint32(w.Tick)%uint32(script.Memory)] }

func (w *World) remember() {
	r := &w.recall
	r.sighting = *w.sighting()
	r.team, r.quarries = int32(bits.OnesCount32(r.present)), 0
	for slots := r.flying; slots != 0; slots &= slots - 1 {
		r.quarry[r.quarries] = lowest(slots)
		r.quarries++
	}
}

func (w *World) observe() {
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

// bearing returns the way from pos to a remembered pilot, or fallback if nobody was flying.
// Successive choices of one hunter go round the team.
func (w *World) bearing(pos Vec, hunter, choice uint32, fallback Angle) Angle {
	r := &w.recall
	if r.quarries == 0 {
		return fallback
	}
	return r.pos[r.quarry[(hunter>>8+choice)%uint32(r.quarries)]].Sub(pos).Heading()
}

func describeSightings(c *codec, sightings *[script.Memory]sighting) {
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
