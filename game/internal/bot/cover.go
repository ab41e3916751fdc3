package bot

import "wingmates/world"

// An obstacle is a piece of cover: it stops shots, and aircraft slide round it.
type obstacle struct {
	pos    world.Vec
	radius world.Fixed
}

// blocker returns the nearest cover that comes within margin of the line between two points.
func (s *perception) blocker(from, to world.Vec, margin world.Fixed) (nearest *obstacle) {
	const steps = 64
	step := to.Sub(from).Scale(1, steps)
	for i := range s.cover {
		o := &s.cover[i]
		square, when := closest(from.Sub(o.pos), step, steps)
		if reach := int64(o.radius + margin); when > 0 && when < steps && square < reach*reach &&
			(nearest == nil || distance(o.pos, from) < distance(nearest.pos, from)) {
			nearest = o
		}
	}
	return nearest
}

// route returns the goal, or if cover is in the way, a point as far off that leads past its nearer side.
func (s *perception) route(from, goal world.Vec) world.Vec {
	o := s.blocker(from, goal, world.BodyRadius)
	if o == nil {
		return goal
	}
	bearing, clearance := o.pos.Sub(from).Heading(), o.radius+2*world.BodyRadius
	if bearing.To(goal.Sub(from).Heading()) < 0 {
		clearance = -clearance
	}
	side := o.pos.Add((bearing + 90*degree).Vec(clearance))
	return from.Add(side.Sub(from).Heading().Vec(distance(from, goal)))
}
