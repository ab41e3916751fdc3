package world

import "wingmates/world/internal/script"

// A weapon does a pilot its full damage up to pvpKnee, and one part in pvpSlope of the rest.
// Specials are made for bosses, and would otherwise kill outright.
const (
	pvpKnee  = 13 * script.HitPoint
	pvpSlope = 7
)

// hurtByPilot applies a weapon's damage to a foe.
func (w *World) hurtByPilot(slot Slot, damage script.Health, source uint32, by Slot) {
	harm := min(damage, pvpKnee) + max(0, damage-pvpKnee)/pvpSlope
	harm = harm * w.craft(&w.Aircraft[by]).VersusDamage / 100
	chance := script.Health(scramble(uint64(source)) % uint64(script.HitPoint)) // rounds it up or down, so that fractions count
	w.hurt(slot, max(1, (harm+chance)/script.HitPoint), source, by)
}

// parries reports whether an aircraft's sweep cuts a foe's shot.
func (w *World) parries(slot Slot, s *Shot, radius Fixed) bool {
	a := &w.Aircraft[slot]
	if a.Swing == 0 || !a.InSweep(s.Pos, radius) {
		return false
	}
	a.Stats.Cut++
	w.report(s.ID, 0, Event{Kind: BulletCut, Pos: s.Pos, Heading: a.Heading, Slot: slot, By: NoSlot, Size: radius})
	return true
}

// slideRoundCover returns the place nearest to pos that is clear of cover, so that an aircraft slides round it.
func (w *World) slideRoundCover(pos Vec) Vec {
	for i := range w.targets.near(pos) {
		if e := &w.Enemies[i]; e.Cover && pos.Within(e.Pos, e.Radius+BodyRadius) {
			pos = e.Pos.Add(pos.Sub(e.Pos).Heading().Vec(e.Radius + BodyRadius))
		}
	}
	return pos
}
