package bot

import (
	"math"

	"wingmates/world"
)

const (
	duelRange  = 170 * unit
	engagement = 520 * unit         // further than this, it does not turn aside to aim
	fullTurn   = math.MaxUint16 + 1 // an Angle wraps round
	degree     = fullTurn / 360
	orbitLead  = 30 * degree

	// What makes one foe a better target than another. Each is the extra distance that the bot would fly for it.
	carrierWorth  = 700 * unit
	shieldedWorth = -400 * unit
	coveredWorth  = -120 * unit

	// About once in this many decisions it circles the other way and leads its shots differently,
	// so that a person cannot learn its habits.
	newTacticsEvery = 24
)

// skills say how hard a bot fights other pilots. Nothing else in an arena depends on the difficulty.
var skills = [...]struct {
	aimSpread  int32      // how far its aim can be off
	aggression int32      // the percentage of the time in which it attacks with more than its guns
	burst      world.Tick // how much of each second it holds the trigger
}{
	world.Practice: {16 * degree, 30, 40},
	world.Easy:     {32 * degree, 8, 16},
	world.Normal:   {16 * degree, 30, 40},
	world.Hard:     {7 * degree, 65, 52},
	world.Ace:      {0, 100, 60},
}

// dogfight is the goal of a mode with no objectives.
func (s *skilled) dogfight() intent { return s.compete(task{}) }

// compete decides what to do in a versus match: the task, else collect, else fight.
func (s *skilled) compete(job task) intent {
	if s.random.Int32N(newTacticsEvery) == 0 {
		s.changeTactics()
	}
	want := intent{goal: s.me.Pos, slack: spacing, urgency: 100}
	around := s.me.Pos
	if job.given {
		want.goal, around = job.place, job.place
	}
	if foe := s.chooseFoe(around); foe != world.NoSlot {
		s.duel(&want, foe, job)
	}
	if job.urgency > 0 {
		want.goal, want.drift, want.slack, want.urgency = job.place, world.Vec{}, job.slack, job.urgency
	} else if p := s.choosePickup(); p != nil {
		want.goal, want.drift, want.slack, want.urgency = p.Pos, p.Vel, world.PickupReach/2, 200
	}
	want.goal = s.perception.route(s.me.Pos, want.goal)
	return want
}

func (s *skilled) changeTactics() {
	skill, t := skills[s.w.Setup.Difficulty], &s.personality
	t.orbitSide, t.lead = -t.orbitSide, s.random.Int32N(100)
	t.aimOffset = world.Angle(s.random.Int32N(2*skill.aimSpread+1) - skill.aimSpread)
	t.aggressive = s.random.Int32N(100) < skill.aggression
}

// chooseFoe prefers a foe that is near both the bot and the place that it cares about.
func (s *skilled) chooseFoe(around world.Vec) world.Slot {
	known, best, least := s.perception.known(), world.NoSlot, world.Fixed(math.MaxInt32)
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
		if s.perception.blocker(s.me.Pos, c.now(), 0) != nil {
			cost -= coveredWorth
		}
		if uint32(s.w.Aircraft[i].ID) == s.targetID {
			cost -= currentTargetWorth
		}
		if cost < least {
			best, least = world.Slot(i), cost
		}
	}
	return best
}

// duel aims at a foe, and circles it unless that would take the bot too far from its task.
func (s *skilled) duel(want *intent, foe world.Slot, job task) {
	const leash = 420 * unit
	c := &s.perception.known().aircraft[foe]
	pos := c.now()
	away := distance(pos, s.me.Pos)
	flight := min(longestLead, world.Tick(away/s.handling.ShotSpeed))
	s.targetID = uint32(s.w.Aircraft[foe].ID)
	line := after(pos, c.vel.Scale(s.personality.lead, 100), flight).Clamp(-world.FieldMargin).Sub(s.me.Pos)
	want.target, want.targetRadius = s.me.Pos.Add((line.Heading() + s.personality.aimOffset).Vec(length(line))), 2*world.BodyRadius
	want.armed = away < min(engagement, s.handling.Range) && s.perception.blocker(s.me.Pos, want.target, 0) == nil
	want.tough = want.armed && s.personality.aggressive && !c.shielded && away < 2*duelRange
	if !job.given || distance(pos, job.place) < leash {
		bearing := s.me.Pos.Sub(pos).Heading() + world.Angle(s.personality.orbitSide*orbitLead)
		want.goal = pos.Add(bearing.Vec(duelRange + s.personality.standOff)).Clamp(-edgeRoom)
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
	return int64(clamp(0, right.Abs()-world.BodyRadius, worst))
}
