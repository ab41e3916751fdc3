package render

import "wingmates/world"

// motionTracker works out how fast entities move and turn, by comparing each tick with the last
// one seen. Interpolation needs these rates, and the world does not keep them.
type motionTracker struct {
	tick, elapsed     world.Tick
	current, previous map[uint32]motion // by ID; swapped at each tick, so that nothing is allocated
}

// motion is an entity's state at a tick, and its change per tick.
type motion struct {
	pos          world.Vec
	heading, aim world.Angle

	velocity             vec
	headingRate, aimRate float32 // in turns
}

// advance starts a tick, and reports whether it is another than the last. If so, record each entity.
func (t *motionTracker) advance(tick world.Tick) bool {
	if tick == t.tick {
		return false
	}
	t.tick, t.elapsed = tick, tick-t.tick
	t.current, t.previous = t.previous, t.current
	if t.current == nil {
		t.current = map[uint32]motion{}
	}
	clear(t.current)
	return true
}

// record stores an entity's state, and fills in its rates.
func (t *motionTracker) record(id uint32, m motion) {
	if was, seen := t.previous[id]; seen && t.elapsed > 0 {
		perTick := 1 / float32(t.elapsed)
		m.velocity = point(m.pos).minus(point(was.pos)).times(perTick)
		m.headingRate = shortestTurn(was.heading, m.heading) * perTick
		m.aimRate = shortestTurn(was.aim, m.aim) * perTick
	}
	t.current[id] = m
}

// of returns an entity's motion, which is none if it is new.
func (t *motionTracker) of(id uint32) motion { return t.current[id] }

// shortestTurn returns the turn from one angle to another, from -1/2 to 1/2.
func shortestTurn(from, to world.Angle) float32 { return float32(int16(to-from)) / (1 << 16) }
