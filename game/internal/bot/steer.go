package bot

import (
	"math"

	"wingmates/world"
)

// A move is one thing that the bot could do: hold the stick for a while, then let go.
// It weighs some sixty of them, flies the first ticks of the cheapest, and thinks again.
type move struct {
	stick     world.Stick
	focus     bool
	fullSpeed bool
	vel       world.Vec
	ticks     world.Tick
	cost      int64
}

const (
	shortDash world.Tick = 8
	longDash  world.Tick = 24
	horizon   world.Tick = 40

	safety   = 3 * unit  // a miss by less counts as a hit
	comfort  = 20 * unit // a miss by less is unpleasant
	edgeRoom = 70 * unit // it keeps this far from the edge, to have room to dodge
)

// Costs are lengths: a cost of 100 units is as bad as ending 100 units from the goal.
const (
	hitCost        = int64(1500 * unit) // at the horizon; it is four times that at once
	nearMissCost   = int64(90 * unit)
	dangerZoneCost = int64(160 * unit)
	stackingCost   = 2 // for each unit of overlap with a wingmate

	// These stop the stick from jittering.
	changeCost    = int64(11 * unit)
	veerCost      = int64(3 * unit) // for each sixteenth of a turn
	fullSpeedCost = int64(2 * unit)
)

func (m *move) at(from world.Vec, tick world.Tick) world.Vec {
	return after(from, m.vel, min(tick, m.ticks))
}

// steer picks the move that best trades the goal against danger.
func (s *skilled) steer(want *intent) *move {
	s.listMoves(want)
	first := 0
	for i := range s.moves {
		m := &s.moves[i]
		m.cost = s.goalCost(m, want) + s.stickCost(m)
		if s.handling.Turns && want.armed {
			m.cost += s.aimError(m, want)
		}
		if m.cost < s.moves[first].cost {
			first = i
		}
	}
	// The most direct move goes first. It is usually safe, and then no other needs a look.
	s.moves[0], s.moves[first] = s.moves[first], s.moves[0]
	best, least := 0, int64(math.MaxInt64)
	for i := range s.moves {
		if m := &s.moves[i]; m.cost < least {
			if cost := s.totalCost(m, least); cost < least {
				best, least = i, cost
			}
		}
	}
	return &s.moves[best]
}

func (s *skilled) listMoves(want *intent) {
	// Focus narrows the guns' fan, and in an aircraft that turns it holds the heading.
	focus := (want.tough || s.handling.Turns) && s.onTarget(want, want.targetRadius*2)
	s.moves = append(s.moves[:0], move{focus: focus, vel: world.Vec{X: s.w.Wind()}, ticks: s.driftTicks()})
	for direction := range world.Directions {
		full, half := world.StickToward(direction, false), world.StickToward(direction, true)
		s.offer(move{stick: full, fullSpeed: true}, shortDash, longDash)
		if !focus {
			s.offer(move{stick: half}, shortDash, longDash)
			continue
		}
		s.offer(move{stick: full, focus: true}, shortDash, longDash)
		if alongAxis := direction%(world.Directions/4) == 0; alongAxis {
			s.offer(move{stick: half, focus: true}, longDash)
		}
	}
}

// driftTicks is how long the wind carries an aircraft whose stick is left alone, as far as the bot plans.
func (s *skilled) driftTicks() world.Tick {
	if s.w.Wind() == 0 {
		return 0
	}
	return longDash
}

// offer lists a move at each of some lengths, except where it would run into the edge of the field.
func (s *skilled) offer(m move, lengths ...world.Tick) {
	speed := s.handling.Speed
	if m.focus {
		speed = s.handling.FocusSpeed
	}
	m.vel = m.stick.Velocity(speed).Add(world.Vec{X: s.w.Wind()})
	for _, ticks := range lengths {
		m.ticks = ticks
		if m.at(s.me.Pos, ticks).Inside(-world.FieldMargin) {
			s.moves = append(s.moves, m)
		}
	}
}

// goalCost is how far a move leaves the bot from its goal, soon and later.
func (s *skilled) goalCost(m *move, want *intent) int64 {
	var off world.Fixed
	for _, tick := range [...]world.Tick{shortDash, longDash} {
		off += max(0, distance(m.at(s.me.Pos, tick), after(want.goal, want.drift, tick))-want.slack)
	}
	return int64(off) * want.urgency / 200
}

// stickCost is the cost of moving the stick.
func (s *skilled) stickCost(m *move) (cost int64) {
	held := s.input.Stick
	if m.fullSpeed {
		cost = fullSpeedCost
	}
	if m.stick == held && m.focus == (s.input.Buttons&world.Focus != 0) {
		return cost
	}
	if m.stick != 0 && held != 0 {
		const sixteenth = fullTurn / world.Directions
		veer := int64(held.Heading().To(m.stick.Heading())) / sixteenth
		cost += veerCost * max(veer, -veer)
	}
	return cost + changeCost
}

// totalCost returns a move's cost with its dangers and its crowding of wingmates added. It stops counting at limit.
func (s *skilled) totalCost(m *move, limit int64) int64 {
	end := m.at(s.me.Pos, horizon)
	cost := m.cost + int64(distance(end, end.Clamp(-edgeRoom)))
	for i := range s.perception.mates {
		mate := &s.perception.mates[i]
		for _, tick := range [...]world.Tick{shortDash, longDash} {
			cost += stackingCost * int64(max(0, spacing-distance(m.at(s.me.Pos, tick), after(mate.now(), mate.vel, tick))))
		}
	}
	if s.shelter > horizon+longDash {
		return cost
	}
	for i := 0; i < len(s.perception.threats) && cost < limit; i++ {
		cost += s.threatCost(m, &s.perception.threats[i]) / s.dangerDivisor()
	}
	for i := 0; i < len(s.perception.rays) && cost < limit; i++ {
		cost += s.beamCost(m, &s.perception.rays[i])
	}
	return cost
}

// dangerDivisor scales down the cost of a hit in a dogfight, where shots come in streams and each does little harm.
func (s *skilled) dangerDivisor() int64 {
	const dogfightDivisor = 16
	if s.handling.Foes != 0 {
		return dogfightDivisor
	}
	return 1
}

// closestApproach returns the square of the least distance between a move and a threat, and when that is.
func (s *skilled) closestApproach(m *move, t *threat) (square int64, when world.Tick) {
	// Every move starts from the same place, so the first tick is left out: it would make them all look alike.
	closing := t.vel.Sub(m.vel)
	start := t.pos.Sub(s.me.Pos).Add(closing)
	dash := max(0, m.ticks-1)
	square, when = closest(start, closing, dash)
	if later, wait := closest(after(start, closing, dash), t.vel, horizon-dash); later < square {
		return later, dash + wait
	}
	return square, when
}

func (s *skilled) threatCost(m *move, t *threat) int64 {
	if t.dangerZone {
		inside := t.radius - distance(m.at(s.me.Pos, longDash), after(t.pos, t.vel, longDash))
		return dangerZoneCost * int64(max(0, inside)) / int64(muzzleRoom)
	}
	square, when := s.closestApproach(m, t)
	hit, near := int64(t.radius+safety), int64(t.radius+comfort)
	if square >= near*near || when+shortDash < s.shelter {
		return 0
	}
	cost := nearMissCost * (near*near - square) / (near*near - hit*hit)
	if square < hit*hit {
		cost = hitCost + hitCost*(hit*hit-square)/(hit*hit)
	}
	return soonerIsWorse(cost, when)
}

func soonerIsWorse(cost int64, when world.Tick) int64 {
	return cost + cost*3*int64(horizon-when)/int64(horizon)
}

// beamCost is the cost of being in a beam, or of crossing it, once it hurts.
func (s *skilled) beamCost(m *move, r *ray) (cost int64) {
	const step = 5
	var was world.Fixed
	for tick := min(horizon, max(1, r.Warning-step, s.shelter-2*step)); tick <= horizon; tick += step {
		heading := r.Heading + world.Angle(r.turn*int32(tick))
		ahead, right := m.at(s.me.Pos, tick).Sub(after(r.Pos, r.vel, tick)).Along(heading)
		if ahead < -comfort || ahead > r.Length+comfort {
			continue
		}
		switch gap := right.Abs() - r.Width/2; {
		case gap < 2*safety || was != 0 && (was < 0) != (right < 0):
			cost += hitCost + int64(max(0, -gap))*4
		case gap < 2*comfort:
			cost += nearMissCost * int64(2*comfort-gap) / int64(4*comfort)
		}
		was = right
	}
	return cost
}
