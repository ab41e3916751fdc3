package bot

import "wingmates/world"

const (
	worthASweep = 4 // bullets
	lastMoment  = world.SweepTicks/2 + glanceEvery
	novaRange   = 380 * unit // an unaimed special is wasted on anything further
	plentyAmmo  = 14         // then it is spent on small fry too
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
		s.sweepRest = world.SweepRest
	}
	return held
}

// worthFiring keeps the guns going while there is any enemy about. An aircraft that turns fires
// in bursts, and only when it points somewhere near its foe.
func (s *skilled) worthFiring(want *intent) bool {
	if s.handling.Turns {
		bursting := (s.w.Tick+world.Tick(s.slot)*reaction)%world.TicksPerSecond < tempers[s.w.Setup.Difficulty].burst
		return bursting && s.onTarget(want, want.girth+distance(want.target, s.me.Pos)/3)
	}
	return want.armed || len(s.sight.threats) > 0
}

// onTarget reports whether the guns point within margin of the target.
func (s *skilled) onTarget(want *intent, margin world.Fixed) bool {
	ahead, right := want.target.Sub(s.me.Pos).Along(s.me.Heading)
	return want.armed && ahead > 0 && right.Abs() <= margin
}

func (s *skilled) specialPays(want *intent) bool {
	if !want.tough && (!want.armed || s.me.Ammo < plentyAmmo) {
		return false
	}
	away := distance(want.target, s.me.Pos)
	if s.handling.SpecialAimed {
		return away < s.handling.SpecialRange && s.onTarget(want, want.girth)
	}
	return away < max(novaRange, s.handling.SpecialRange/2) && s.worthFiring(want)
}

// sweepPays reports whether a swing would save the aircraft, clear a crowd or land on the target.
func (s *skilled) sweepPays(want *intent, way *move) bool {
	if (want.tough || want.armed && s.handling.Foes == 0) && s.inCone(want.target, want.girth/2) {
		return true
	}
	crowd := 0
	for i := range s.sight.threats {
		t := &s.sight.threats[i]
		if t.notional || !s.inCone(t.pos, 0) {
			continue
		}
		square, when := s.pass(way, t)
		hit := int64(t.radius + safety)
		if crowd++; !t.cuttable || square < hit*hit && when <= lastMoment {
			return true
		}
	}
	// A swing stops the guns, so with a tough target ahead it takes a bigger crowd.
	return crowd >= 2*worthASweep || crowd >= worthASweep && !want.tough
}

func (s *skilled) inCone(pos world.Vec, radius world.Fixed) bool {
	if !pos.Within(s.me.Pos, world.SweepReach+radius) {
		return false
	}
	ahead, right := pos.Sub(s.me.Pos).Along(s.me.Heading)
	return right.Abs() <= ahead+radius
}
