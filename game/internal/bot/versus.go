package bot

import (
	"math"

	"wingmates/world"
)

const (
	duelRange  = 170 * unit
	engagement = 520 * unit // further than this, it does not turn aside to aim
	degree     = 1 << 16 / 360
	orbitLead  = 30 * degree
	bodyRadius = 16 * unit

	// What makes one foe a better target than another, as the length of flight that it is worth.
	carrierWorth  = 700 * unit
	shieldedWorth = -400 * unit
	coveredWorth  = -120 * unit

	// Once in this many thoughts it circles the other way and leads its shots differently,
	// so that it cannot be learnt.
	whimEvery = 24
)

// tempers say how hard a bot fights other pilots. Nothing else in an arena depends on the difficulty.
var tempers = [...]struct {
	wobble   int32      // how far its aim can be off
	ferocity int32      // the percentage of the time in which it attacks with more than its guns
	burst    world.Tick // how much of each second it holds the trigger
}{
	world.Practice: {16 * degree, 30, 40},
	world.Easy:     {32 * degree, 8, 16},
	world.Normal:   {16 * degree, 30, 40},
	world.Hard:     {7 * degree, 65, 52},
	world.Ace:      {0, 100, 60},
}

// An errand is what the mode asks of the bot.
type errand struct {
	place   world.Vec
	slack   world.Fixed
	urgency int64 // 0 for a place to fight near, rather than one to be at
	given   bool
}

// compete decides what to do in a versus match: the mode's errand, else collect, else fight.
func (s *skilled) compete() intent {
	if s.random.Int32N(whimEvery) == 0 {
		s.changeTactics()
	}
	task := s.errand()
	want := intent{goal: s.me.Pos, slack: wingspan, urgency: 100}
	around := s.me.Pos
	if task.given {
		want.goal, around = task.place, task.place
	}
	if foe := s.chooseFoe(around); foe != world.NoSlot {
		s.duel(&want, foe, task)
	}
	if task.urgency > 0 {
		want.goal, want.drift, want.slack, want.urgency = task.place, world.Vec{}, task.slack, task.urgency
	} else if p := s.choosePickup(); p != nil {
		want.goal, want.drift, want.slack, want.urgency = p.Pos, p.Vel, world.PickupReach/2, 200
	}
	want.goal = s.sight.route(s.me.Pos, want.goal)
	return want
}

func (s *skilled) changeTactics() {
	temper, t := tempers[s.w.Setup.Difficulty], &s.taste
	t.hand, t.lead = -t.hand, s.random.Int32N(100)
	t.slip = world.Angle(s.random.Int32N(2*temper.wobble+1) - temper.wobble)
	t.fierce = s.random.Int32N(100) < temper.ferocity
}

// chooseFoe prefers a foe that is near both the bot and the place that it cares about.
func (s *skilled) chooseFoe(around world.Vec) world.Slot {
	known, best, least := s.sight.known(), world.NoSlot, world.Fixed(math.MaxInt32)
	for i := range known.aircraft {
		c := &known.aircraft[i]
		if !c.flying || s.handling.Foes&(1<<i) == 0 {
			continue
		}
		cost := distance(c.now(), s.me.Pos) + distance(c.now(), around)
		for _, o := range known.objectives {
			if o.Carried && o.Carrier == world.Slot(i) {
				cost -= carrierWorth
			}
		}
		if c.shielded {
			cost -= shieldedWorth
		}
		if s.sight.blocker(s.me.Pos, c.now(), 0) != nil {
			cost -= coveredWorth
		}
		if uint32(s.w.Aircraft[i].ID) == s.quarry {
			cost -= quarryWorth
		}
		if cost < least {
			best, least = world.Slot(i), cost
		}
	}
	return best
}

// duel aims at a foe, and circles it unless that would take the bot too far from its errand.
func (s *skilled) duel(want *intent, foe world.Slot, task errand) {
	const leash = 420 * unit
	c := &s.sight.known().aircraft[foe]
	pos := c.now()
	away := distance(pos, s.me.Pos)
	flight := min(longestLead, world.Tick(away/s.handling.ShotSpeed))
	s.quarry = uint32(s.w.Aircraft[foe].ID)
	line := after(pos, c.vel.Scale(s.taste.lead, 100), flight).Clamp(-edgeMargin).Sub(s.me.Pos)
	want.target, want.girth = s.me.Pos.Add((line.Heading() + s.taste.slip).Vec(span(line))), 2*bodyRadius
	want.armed = away < min(engagement, s.handling.Range) && s.sight.blocker(s.me.Pos, want.target, 0) == nil
	want.tough = want.armed && s.taste.fierce && !c.shielded && away < 2*duelRange
	if !task.given || distance(pos, task.place) < leash {
		bearing := s.me.Pos.Sub(pos).Heading() + world.Angle(s.taste.hand*orbitLead)
		want.goal = pos.Add(bearing.Vec(duelRange + s.taste.standOff)).Clamp(-edgeRoom)
	}
}

// aimError is how badly a move leaves the guns pointing, in an aircraft that turns.
func (s *skilled) aimError(m *move, want *intent) int64 {
	const worst = 90 * unit
	heading := s.me.Heading
	if m.stick != 0 && !m.focus {
		heading = m.stick.Heading()
	}
	ahead, right := want.target.Sub(m.at(s.me.Pos, shortDash)).Along(heading)
	if ahead <= 0 {
		return int64(worst)
	}
	return int64(between(0, right.Abs()-bodyRadius, worst))
}
