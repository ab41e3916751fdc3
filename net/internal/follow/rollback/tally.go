package rollback

import (
	"maps"

	"wingmates/world"
)

const (
	// settleTicks are left out of the figures, while the clock finds its place.
	settleTicks = 180
	// A bullet that a rollback moves further than this has popped.
	popDistance = 2 * world.Unit
	// A bullet no older than this is still at its muzzle, so appearing there is no pop.
	muzzleAge = 1
)

// Tally counts how much of the rollback a pilot could notice. A nil Tally counts nothing.
type Tally struct {
	Ticks         int // advanced
	LateInputs    int // ticks on which the server used another input than the pilot gave
	Bullets       int // enemy bullets shown
	PoppedBullets int // of those, moved or made to appear in mid-flight by a rollback
	Hits          int // on local aircraft, as confirmed
	AddedHits     int // of those, first shown by a rollback
	UndoneHits    int // shown, and never confirmed

	hits  []shownHit
	tick  world.Tick
	shown map[uint32]shownBullet
}

type shownBullet struct {
	pos     world.Vec
	tick    world.Tick // when it was last shown
	counted bool
	popped  bool
}

func (t *Tally) counting() bool { return t != nil && t.Ticks > settleTicks }

func (t *Tally) confirmed(w *world.World, frame *world.Frame, local Local) {
	if !t.counting() {
		return
	}
	t.settleHits(w, local)
	for _, seat := range local {
		if seat.flies(w) && frame.Inputs[seat.Slot] != seat.Input {
			t.LateInputs++
			return
		}
	}
}

func (t *Tally) predicted(w *world.World) {
	if t != nil {
		t.Ticks++
		t.show(w, false)
	}
}

func (t *Tally) afterRollback(w *world.World) {
	if t != nil {
		t.show(w, w.Tick == t.tick) // else the client fell behind and skipped ticks, and everything has moved
	}
}

func (t *Tally) show(w *world.World, rolledBack bool) {
	if t.shown == nil || w.Tick < t.tick {
		t.shown = map[uint32]shownBullet{}
	}
	t.tick = w.Tick
	for _, bullet := range w.Bullets {
		was, known := t.shown[bullet.ID]
		now := shownBullet{bullet.Pos, w.Tick, was.counted, was.popped}
		if !known && t.counting() {
			now.counted = true
			t.Bullets++
		}
		if rolledBack && now.counted && !now.popped && pops(bullet, was, known && was.tick == w.Tick) {
			now.popped = true
			t.PoppedBullets++
		}
		t.shown[bullet.ID] = now
	}
	if w.Tick%world.TicksPerSecond == 0 {
		maps.DeleteFunc(t.shown, func(_ uint32, b shownBullet) bool { return w.Tick-b.tick > world.TicksPerSecond })
	}
}

func pops(bullet world.Bullet, was shownBullet, wasShown bool) bool {
	if wasShown {
		return !bullet.Pos.Within(was.pos, popDistance)
	}
	return bullet.Age > muzzleAge
}
