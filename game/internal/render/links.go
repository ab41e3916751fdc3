package render

import "wingmates/world"

// linkReach is generous, because an aircraft is not drawn exactly where it is simulated.
const linkReach = float32(2 * world.FormationReach / world.Unit)

// links joins each aircraft in formation to its nearest wingmate.
type links struct {
	now      *moment
	aircraft *aircraft
}

func (l *links) draw(c *canvas) {
	for slot := range world.Slot(world.MaxAircraft) {
		other := l.nearest(slot)
		if other == world.NoSlot {
			continue
		}
		if other < slot && l.nearest(other) == slot {
			continue // already drawn from the other end
		}
		from, to := l.aircraft.look(slot).pose.at, l.aircraft.look(other).pose.at
		c.line(from, to, 5, gold.semiAdditive(0.55))
		spark := float32(wrap(l.now.clock*1.1+float64(slot)*0.37, 1))
		along := to.minus(from)
		c.streak(from.plus(along.times(spark)), along.direction(), vec{7, 34}, gold.semiAdditive(1.3))
	}
}

// nearest returns the nearest slot that an aircraft is in formation with, or NoSlot.
func (l *links) nearest(slot world.Slot) world.Slot {
	if !l.inFormation(slot) {
		return world.NoSlot
	}
	nearest, least := world.NoSlot, linkReach
	for other := range world.Slot(world.MaxAircraft) {
		if other == slot || !l.inFormation(other) {
			continue
		}
		if d := l.aircraft.look(other).pose.at.minus(l.aircraft.look(slot).pose.at).length(); d < least {
			nearest, least = other, d
		}
	}
	return nearest
}

func (l *links) inFormation(slot world.Slot) bool {
	a := &l.now.view.World.Aircraft[slot]
	return l.aircraft.look(slot).shown && a.Linked && a.OnField()
}
