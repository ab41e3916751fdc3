package bot

import "wingmates/world"

const (
	worthASweep = 4 // bullets
	// lastMoment is the longest before a hit that a sweep is the answer to it.
	lastMoment     = world.SweepCutTicks + thinkEvery
	furthestTarget = 750 * unit // of a special that is not aimed
	spareAmmo      = 2          // beyond the standard load
)

// triggers returns the buttons that go with a move.
func (s *skilled) triggers(want *intent, way *move) (held world.Buttons) {
	if way.focus {
		held |= world.Focus
	}
	if s.worthFiring(want) {
		held |= world.Fire
	}
	if s.me.Ammo > 0 && s.specialPays(want) {
		held |= world.Special
	}
	if s.sweepRest == 0 && s.me.Stagger == 0 && s.sweepPays(want, way) {
		held |= world.Sweep
		s.sweepRest = s.handling.SweepRest
	}
	if s.input.Buttons&world.Rally == 0 && s.rallyPays(want, way) {
		held |= world.Rally
	}
	return held | want.practise&(world.Focus|world.Special)
}

// worthFiring keeps the guns going while there is any enemy about. An aircraft that turns fires
// in bursts, and only when it points somewhere near its foe.
func (s *skilled) worthFiring(want *intent) bool {
	if s.handling.Turns {
		bursting := (s.w.Tick+world.Tick(s.slot)*reaction)%world.TicksPerSecond < skills[s.w.Setup.Difficulty].burst
		return bursting && s.onTarget(want, want.targetRadius+distance(want.target, s.me.Pos)/3)
	}
	return want.armed || len(s.perception.threats) > 0
}

// onTarget reports whether the guns point within margin of the target.
func (s *skilled) onTarget(want *intent, margin world.Fixed) bool {
	ahead, right := want.target.Sub(s.me.Pos).Along(s.me.Heading)
	return want.armed && ahead > 0 && right.Abs() <= margin
}

func (s *skilled) specialPays(want *intent) bool {
	if !want.tough && (!want.armed || !s.hasSpareAmmo()) || s.me.Winching {
		return false
	}
	away := distance(want.target, s.me.Pos)
	if s.handling.SpecialAimed {
		return away < s.handling.SpecialRange && s.onTarget(want, want.targetRadius)
	}
	return away < min(furthestTarget, s.handling.SpecialRange*3/4) && s.worthFiring(want)
}

// hasSpareAmmo reports whether the special can be spent on small enemies too.
func (s *skilled) hasSpareAmmo() bool { return s.w.Loadout(s.slot).Missiles >= spareAmmo }

func (s *skilled) hitsSoon(way *move, t *threat) bool {
	square, when := s.closestApproach(way, t)
	hit := int64(t.radius + safety)
	return square < hit*hit && when <= lastMoment && when >= s.shelter
}

// sweepPays reports whether a swing would save the aircraft, clear a crowd or land on the target.
func (s *skilled) sweepPays(want *intent, way *move) bool {
	if (want.tough || want.armed && s.handling.Foes == 0) && s.me.InSweep(want.target, want.targetRadius/2) {
		return true
	}
	crowd := 0
	for i := range s.perception.threats {
		t := &s.perception.threats[i]
		if t.dangerZone || !s.me.InSweep(t.pos, 0) {
			continue
		}
		crowd++
		if !t.cuttable || want.practise == world.Sweep || s.hitsSoon(way, t) {
			return true
		}
	}
	// A swing stops the guns, so with a tough target ahead it takes a bigger crowd.
	return crowd >= 2*worthASweep || crowd >= worthASweep && !want.tough
}
