package world

import (
	"cmp"

	"wingmates/world/internal/geom"
	"wingmates/world/internal/script"
)

// A course is an enemy's progress along its path.
type course struct {
	path    script.Ref
	leg     uint8
	flipped bool // flown as its mirror image
	heading Angle
	speed   Fixed
	age     Tick // of the leg
	from    Vec  // where the leg began
	height  int32
	harms   bool // it chases a friend, if there is one
}

const faceRate = geom.Turn / 120

func (c *course) begin(w *World, path script.Ref, pos Vec) {
	c.path, c.leg, c.age, c.from, c.speed = path, 0, 0, pos, 0
	if legs := w.script.Paths[path].Legs; len(legs) > 0 {
		c.speed = legs[0].Speed
	}
}

// mirror returns an arc as a flipped course flies it.
func mirror[T geom.Arc | Fixed | Angle](value T, flipped bool) T {
	if flipped {
		return -value
	}
	return value
}

// advance returns this tick's displacement from pos. The enemy's id picks the pilot that it chases.
func (c *course) advance(w *World, pos Vec, enemyID uint32) Vec {
	path := &w.script.Paths[c.path]
	if int(c.leg) >= len(path.Legs) {
		return c.heading.Vec(c.speed)
	}
	leg := &path.Legs[c.leg]
	c.age++
	var vel Vec
	if leg.ToX || leg.ToY {
		c.speed = 0
		vel = glide(c.from, c.goal(leg), c.age, leg.Time).Sub(pos)
	} else {
		vel = c.steer(w, leg, pos, enemyID)
	}
	if leg.Climbs {
		c.climb(leg.Height, cmp.Or(leg.Time, second)-c.age+1)
	}
	if leg.Time != 0 && c.age >= leg.Time || w.signals.isOn(leg.Until) {
		c.leg, c.age, c.from = c.leg+1, 0, pos.Add(vel)
		if path.Loop && int(c.leg) == len(path.Legs) {
			c.leg = 0
		}
	}
	return vel
}

// climb makes one of the steps that are left to a height.
func (c *course) climb(to int32, steps Tick) { c.height += (to - c.height) / int32(max(1, steps)) }

func (c *course) goal(leg *script.Leg) Vec {
	goal := c.from
	if leg.ToX {
		goal.X = Width/2 + mirror(leg.To.X-Width/2, c.flipped)
	}
	if leg.ToY {
		goal.Y = leg.To.Y
	}
	return goal
}

// glide eases from one point to another, starting and ending at rest.
func glide(from, to Vec, age, time Tick) Vec {
	switch {
	case age <= 0 || time <= 0:
		return from
	case age >= time:
		return to
	}
	way := to.Sub(from)
	return from.Add(Vec{X: geom.Ease(way.X, int32(age), int32(time)), Y: geom.Ease(way.Y, int32(age), int32(time))})
}

func (c *course) steer(w *World, leg *script.Leg, pos Vec, enemyID uint32) Vec {
	c.speed = c.speed.Toward(leg.Speed, leg.Accel)
	c.heading = c.heading.Plus(mirror(leg.Turn, c.flipped))
	if leg.Faces {
		c.heading = c.heading.Toward(mirror(leg.Face, c.flipped), faceRate)
	}
	if leg.Chase != 0 {
		c.heading = c.heading.Toward(w.quarry(pos, enemyID, c.harms, c.heading), leg.Chase)
	}
	vel := c.heading.Vec(c.speed)
	if leg.Weave != 0 {
		sideways := oscillation(c.age, leg.Period).Sin(leg.Weave) - oscillation(c.age-1, leg.Period).Sin(leg.Weave)
		vel = vel.Add((c.heading + geom.Left).Vec(mirror(sideways, c.flipped)))
	}
	return vel
}

// oscillation returns how far round a cycle of the given period a clock has come.
func oscillation(clock, period Tick) Angle {
	return Angle(int64(clock) * int64(geom.Turn) / int64(max(1, period)))
}

func (c *course) describe(to *codec) {
	index(to, &c.path, len(to.tables.Paths))
	number(to, &c.leg)
	to.flag(&c.flipped)
	number(to, &c.heading)
	to.length(&c.speed)
	to.ticks(&c.age)
	to.vec(&c.from)
	bounded(to, &c.height, -script.FullHeight, script.FullHeight)
	to.flag(&c.harms)
}
