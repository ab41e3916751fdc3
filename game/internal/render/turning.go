package render

import "wingmates/world"

// turning knows how fast enemies and beams turn, and how fast beams move. The world keeps no such
// rates, and frames between ticks need them, so they are worked out from the last tick that was seen.
type turning struct {
	tick           world.Tick
	enemies, beams bearings
}

// bearing is how something stood at a tick, and how that had changed since the tick before.
type bearing struct {
	pos          world.Vec
	heading, aim world.Angle

	moved         vec
	turned, swung float32 // its heading and its aim, in turns
}

// bearings holds them by ID. The two maps take turns, so that a tick allocates nothing.
type bearings struct{ now, before map[uint32]bearing }

func (t *turning) follow(w *world.World) {
	ticks := w.Tick - t.tick
	if ticks == 0 {
		return
	}
	t.tick = w.Tick
	t.enemies.advance()
	for i := range w.Enemies {
		e := &w.Enemies[i]
		t.enemies.note(e.ID, bearing{pos: e.Pos, heading: e.Heading, aim: e.Aim}, ticks)
	}
	t.beams.advance()
	for i := range w.Beams {
		beam := &w.Beams[i]
		t.beams.note(beam.ID, bearing{pos: beam.Pos, heading: beam.Heading}, ticks)
	}
}

func (b *bearings) advance() {
	if b.now, b.before = b.before, b.now; b.now == nil {
		b.now = map[uint32]bearing{}
	}
	clear(b.now)
}

// note records a bearing that comes some ticks after the last.
func (b *bearings) note(id uint32, is bearing, ticks world.Tick) {
	if was, seen := b.before[id]; seen && ticks > 0 {
		each := 1 / float32(ticks)
		is.moved = point(is.pos).minus(point(was.pos)).times(each)
		is.turned, is.swung = shortWay(was.heading, is.heading)*each, shortWay(was.aim, is.aim)*each
	}
	b.now[id] = is
}

// shortWay returns the turn from one angle to another, from -1/2 to 1/2.
func shortWay(from, to world.Angle) float32 { return float32(int16(to-from)) / (1 << 16) }

// pointing returns where something that turns at a rate points now, between the last two ticks.
func (b *Battle) pointing(a world.Angle, rate float32) vec { return toward(turnsOf(a) - rate*b.behind) }
