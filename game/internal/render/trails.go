package render

import "wingmates/world"

// trailMissiles lays a streak of smoke behind each missile, long enough to meet the last.
func (b *Battle) trailMissiles() {
	for i := range b.view.World.Shots {
		if s := &b.view.World.Shots[i]; s.Homing {
			back := point(s.Vel).direction().times(-22)
			b.effects.add(inSmoke, particle{
				still: b.art.light, at: b.shotPlace(s).plus(back), vel: back.plus(b.effects.outward(0, 3)), life: lerp(0.2, 0.6, b.detail.plenty),
				from: 8, to: 20, streak: 4.5, color: plain.faded(0.65 * b.crews[s.Owner%world.MaxAircraft].prominence),
			})
		}
	}
}

// trail lets out the smoke and foam of dt seconds.
func (b *Battle) trail(dt float32) {
	w, plenty := b.view.World, b.detail.plenty*dt
	if b.effects.crowded(inSmoke) {
		return
	}
	const streaksPerSecond = 45
	if int(b.clock*streaksPerSecond) != int((b.clock-float64(dt))*streaksPerSecond) {
		b.trailMissiles()
	}
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if at := point(e.Pos); !e.Cover && isFailing(e) && at.onField(0) && b.effects.times(9*plenty) > 0 {
			b.burn(at.plus(b.effects.outward(0, units(e.Radius)*0.5)), min(units(e.Radius), 30))
		}
		if e.Boss && b.effects.times(15*plenty) > 0 {
			b.vent(e)
		}
	}
	for slot := range b.crews {
		c, a := &b.crews[slot], &w.Aircraft[slot]
		if c.shown && a.OnField() && a.Health*3 <= a.MaxHealth && b.effects.times(26*plenty) > 0 {
			b.puff(c.pose.ahead(-12).at, 28, soot.faded(0.6), 0.7)
		}
	}
}

// vent lets a puff of exhaust out of one side of a boss's afterdeck, to stream away astern.
func (b *Battle) vent(hull *world.Enemy) {
	e, at, size := &b.effects, b.enemyPose(hull), b.sprite(hull.Sprite).bounds.to
	if e.crowded(inGlow) {
		return
	}
	side := float32(e.dice.Uint64()&1)*2 - 1
	stack := at.ahead(-0.45 * size.y).at.plus(at.up.right().times(side * 0.2 * size.x))
	e.add(inGlow, particle{
		still: b.smoke(), at: stack, vel: at.up.times(-95).plus(e.outward(0, 12)), life: 1,
		from: 16, to: 50, turn: e.between(-0.1, 0.1), hold: 0.4, color: plain.faded(0.85),
	})
}
