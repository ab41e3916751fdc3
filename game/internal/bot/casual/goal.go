package casual

import "wingmates/world"

const (
	homeLine     = 580 * unit
	tooHigh      = 220 * unit // it lets a pickup above this come down to it
	pickupRange  = 450 * unit
	salvageRange = 160 * unit
)

// chooseTarget returns the enemy ahead that takes the least flying to get under.
func (p *Pilot) chooseTarget() (best *world.Enemy) {
	const loyalty = 100 * unit
	var least world.Fixed
	for i := range p.w.Enemies {
		e := &p.w.Enemies[i]
		if !noticed(e) || !e.Vulnerable() || e.Pos.Y > p.me.Pos.Y {
			continue
		}
		cost := (e.Pos.X - p.me.Pos.X).Abs() - e.Radius
		if e.ID == p.targetID {
			cost -= loyalty
		}
		if p.w.Raids(e) && e.Age >= answerTime {
			cost -= 2 * loyalty
		}
		if best == nil || cost < least {
			best, least = e, cost
		}
	}
	if best != nil {
		p.targetID = best.ID
	}
	return best
}

// chooseGoal returns where it wants to be: at a beacon, else a pickup, a ring or salvage, else under its target.
func (p *Pilot) chooseGoal(target *world.Enemy) world.Vec {
	beacon := p.nearestWithin(2 * world.Width)
	for i, ticks := range p.downFor {
		if ticks >= noticeTime {
			beacon.offer(p.w.Aircraft[i].Pos)
		}
	}
	pickup := p.nearestWithin(pickupRange)
	for _, gift := range p.w.Pickups {
		if gift.Age >= reaction && gift.Taken&(1<<p.slot) == 0 && gift.Pos.Y > tooHigh {
			pickup.offer(gift.Pos)
		}
	}
	salvage := p.nearestWithin(salvageRange)
	for _, piece := range p.w.Salvage {
		salvage.offer(piece.Pos)
	}
	for _, n := range [...]nearest{beacon, pickup, p.nearestRing(), salvage} {
		if n.found {
			return n.pos
		}
	}
	if target == nil {
		const spread = 400
		return world.Vec{X: world.Width/2 + (world.Fixed(p.salt%spread)-spread/2)*unit, Y: homeLine}
	}
	return world.Vec{X: target.Pos.X, Y: min(homeLine, target.Pos.Y+p.handling.Range*3/4)}
}

// nearestRing returns a ring that it has had time to notice, and that is not already taken care of.
func (p *Pilot) nearestRing() nearest {
	rings := p.nearestWithin(world.Width / 2)
	for ring := range p.w.Sensors {
		mine := ring.Pos.Within(p.me.Pos, ring.Radius)
		needed := (ring.Fill >= 0 || ring.Left < noticeTime) && (mine || !ring.Occupied)
		if p.ringsFor >= noticeTime && !ring.Light && needed && ring.Pos.Inside(0) {
			rings.offer(world.Vec{X: ring.Pos.X, Y: max(tooHigh, ring.Pos.Y)})
		}
	}
	return rings
}

// nearest keeps the nearest of the places that it is offered.
type nearest struct {
	from, pos world.Vec
	reach     world.Fixed
	found     bool
}

func (p *Pilot) nearestWithin(reach world.Fixed) nearest {
	return nearest{from: p.me.Pos, reach: reach}
}

func (n *nearest) offer(pos world.Vec) {
	if away := distance(n.from, pos); away < n.reach {
		n.pos, n.reach, n.found = pos, away, true
	}
}
