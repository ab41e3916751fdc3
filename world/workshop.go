package world

import "iter"

// This file has what the author of a mission needs, to try it out.

// Harmless returns a copy of the mission in which hits take no health on any difficulty, as on
// Practice. It is for this machine alone: a file or a guest would get the mission as it was.
func (m *Mission) Harmless() *Mission {
	harmless := *m
	harmless.harmless = true
	return &harmless
}

// PathOf iterates over where an enemy will be in each of the next ticks, if the pilots, the signals
// and the ground's speed stay as they are. A ground enemy's path lies on the ground as that is now.
// A boss's part has none. It changes nothing.
func (w *World) PathOf(enemy *Enemy, ticks Tick) iter.Seq[Vec] {
	return func(yield func(Vec) bool) {
		switch {
		case enemy.Health == 0, enemy.Part:
		case enemy.Boss:
			w.pathOfHull(enemy, ticks, yield)
		default:
			w.pathOfEnemy(*enemy, ticks, yield)
		}
	}
}

func (w *World) pathOfEnemy(e Enemy, ticks Tick, yield func(Vec) bool) {
	k, scrolled := &w.script.Enemies[e.kind], Vec{}
	for range ticks {
		e.Age++
		w.move(&e, k)
		if k.Ground {
			scrolled.Y += w.ScrollSpeed
		}
		if !e.Pos.Inside(strayMargin) || !yield(e.Pos.Sub(scrolled)) {
			return
		}
	}
}

func (w *World) pathOfHull(hull *Enemy, ticks Tick, yield func(Vec) bool) {
	f := w.fight
	if f.boss == 0 || f.bossState != fighting || f.stand.returning != 0 {
		return
	}
	for range ticks {
		f.pos = f.pos.Add(f.course.advance(w, f.pos, f.id)).Clamp(w.boss().Offstage)
		pos := f.pos
		if hull.twin {
			pos.X = Width - pos.X
		}
		if x, there := w.laneAt(w.boss().Lane, pos.Y, 0); there {
			pos.X = x
		}
		if !yield(pos) {
			return
		}
	}
}
