// Package wall finds the way through a row of obstacles, which anybody sees at a glance and
// no amount of dodging finds.
package wall

import "wingmates/world"

const (
	unit = world.Unit

	farSight  world.Tick = 170
	rowDepth  world.Tick = 30 // obstacles that arrive this close together are one wall
	berth                = 22 * unit
	stride               = 16 * unit
	fewestRow            = 2
)

// Gap returns the x of the opening that an aircraft must now make for, in a wall that is coming down
// on it. It is the one nearest to wish. There is none while the aircraft has time to spare.
func Gap(w *world.World, from world.Vec, wish, speed world.Fixed) (x world.Fixed, urgent bool) {
	soonest, row := farSight, 0
	for i := range w.Enemies {
		soonest = min(soonest, arrival(&w.Enemies[i], from))
	}
	for i := 0; i < len(w.Enemies) && soonest < farSight; i++ {
		if arrival(&w.Enemies[i], from) <= soonest+rowDepth {
			row++
		}
	}
	if row < fewestRow {
		return 0, false
	}
	// The nearer the wall, the less of a detour it can afford.
	reach := speed * world.Fixed(soonest) / 2
	start := max(from.X-reach, min(from.X+reach, wish))
	for off := world.Fixed(0); off < world.Width; off += stride {
		for _, x := range [...]world.Fixed{start - off, start + off} {
			if x > world.FieldMargin && x < world.Width-world.FieldMargin && open(w, from, x, soonest+rowDepth) {
				return x, x != wish && (x-from.X).Abs()+120*unit > reach
			}
		}
	}
	return 0, false
}

// arrival returns how soon an obstacle comes level with an aircraft, or more than farSight.
func arrival(e *world.Enemy, from world.Vec) world.Tick {
	if !e.Obstacle || e.Dormant || e.Vel.Y <= 0 || e.Pos.Y < 0 || e.Pos.Y > from.Y+e.Radius {
		return 2 * farSight
	}
	return world.Tick(max(0, from.Y-e.Pos.Y-e.Radius) / e.Vel.Y)
}

func open(w *world.World, from world.Vec, x world.Fixed, within world.Tick) bool {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if when := arrival(e, from); when <= within && (e.Pos.X+e.Vel.X*world.Fixed(min(when, rowDepth))-x).Abs() < e.Radius+berth {
			return false
		}
	}
	return true
}
