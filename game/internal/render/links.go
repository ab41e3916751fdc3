package render

import "wingmates/world"

// linkReach is generous, because drawn places stray from simulated ones.
const linkReach = float32(2 * world.FormationReach / world.Unit)

// drawLinks joins each aircraft in formation to its nearest wingmate. The link brightens with the team's charge.
func (b *Battle) drawLinks() {
	w := b.view.World
	charge := float32(w.TeamCharge) / 1000
	for slot := range b.crews {
		other := b.nearestLinked(slot)
		if other < 0 || other < slot && b.nearestLinked(other) == slot {
			continue
		}
		from, to := b.crews[slot].pose.at, b.crews[other].pose.at
		b.line(from, to, lerp(4, 11, charge), gold.blazing(lerp(0.45, 0.85, charge)))
		bead := float32(wrap(b.clock*1.1+float64(slot)*0.37, 1))
		along := to.minus(from)
		b.batch.stamp(b.art.light, pose{from.plus(along.times(bead)), along.direction(), vec{7, 34}.times(b.art.light.across(1))}, gold.blazing(1.3))
	}
}

// nearestLinked returns the slot that an aircraft is in formation with, or -1.
func (b *Battle) nearestLinked(slot int) int {
	linked := func(s int) bool {
		a := &b.view.World.Aircraft[s]
		return b.crews[s].shown && a.Linked && a.OnField()
	}
	nearest, least := -1, linkReach
	for other := 0; other < len(b.crews) && linked(slot); other++ {
		if other == slot || !linked(other) {
			continue
		}
		if d := b.crews[other].pose.at.minus(b.crews[slot].pose.at).length(); d < least {
			nearest, least = other, d
		}
	}
	return nearest
}
