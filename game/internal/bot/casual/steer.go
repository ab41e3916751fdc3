package casual

import "wingmates/world"

const (
	keyDirections = 8

	// It imagines holding a key for a tap or a run, and looks no further ahead than horizon.
	tap     world.Tick = thinkEvery
	run     world.Tick = 3 * thinkEvery
	horizon world.Tick = 30
	glance  world.Tick = 2 // between the moments that it checks

	nearEnough = 16 * unit
	margin     = 10 * unit // a miss by less looks like a hit
	berth      = 30 * unit // and one by less than this is frightening

	// Costs are lengths: a cost of 100 units is as bad as ending 100 units from the goal.
	hitCost    = 1000 * unit
	frightCost = 60 * unit
)

// steer returns the keys that bring it nearest to the goal and keep clear of what it sees, and
// whether it expects to be hit even so.
func (p *Pilot) steer(goal world.Vec) (best world.Stick, cornered bool) {
	risk := p.risk(world.Vec{}, 0)
	least := risk + max(0, distance(p.me.Pos, goal)-nearEnough)
	for direction := range keyDirections {
		stick := world.StickToward(direction*world.Directions/keyDirections, false)
		vel := stick.Velocity(p.handling.Speed)
		for _, ticks := range [...]world.Tick{tap, run} {
			cost := max(0, distance(p.at(vel, ticks), goal)-nearEnough)
			if cost >= least {
				continue
			}
			if r := p.risk(vel, ticks); cost+r < least {
				best, least, risk = stick, cost+r, r
			}
		}
	}
	return best, risk >= hitCost
}

func (p *Pilot) at(vel world.Vec, ticks world.Tick) world.Vec {
	return after(p.me.Pos, vel, ticks).Clamp(-world.FieldMargin)
}

// risk is the cost of the worst moment of a move. A hit is worse the sooner it comes.
func (p *Pilot) risk(vel world.Vec, ticks world.Tick) (worst world.Fixed) {
	for tick := glance; tick <= horizon; tick += glance {
		gap := p.room(p.at(vel, min(tick, ticks)), tick)
		if gap < margin {
			worst = max(worst, hitCost+hitCost.Scale(int32(horizon-tick), int32(horizon))+20*(margin-gap))
		} else {
			worst = max(worst, frightCost.Scale(int32(berth-gap), int32(berth-margin)))
		}
	}
	return worst
}

// room returns how far a place will be from the nearest danger in so many ticks, up to berth.
func (p *Pilot) room(pos world.Vec, tick world.Tick) world.Fixed {
	gap := berth
	for _, d := range p.dangers {
		gap = min(gap, distance(pos, after(d.pos, d.vel, tick))-d.radius)
	}
	for i := range p.beams {
		if b := &p.beams[i]; b.seenFor >= reaction && b.Warning <= tick {
			gap = min(gap, b.distance(pos))
		}
	}
	return gap
}

func (b *seenBeam) distance(pos world.Vec) world.Fixed {
	gap := berth
	for s := range b.Segments {
		straight := s.Length == b.Length
		if !straight && !pos.Within(s.From, s.Length+b.Width+berth) {
			continue
		}
		if ahead, right := pos.Sub(s.From).Along(s.Heading); ahead > 0 && (straight || ahead < s.Length+margin) {
			gap = min(gap, right.Abs()-b.Width/2)
		}
	}
	return gap
}
