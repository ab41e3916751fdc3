package render

import "wingmates/world"

// trails gives off the steady smoke of missiles, bosses and whatever is damaged.
type trails struct {
	now       *moment
	sky       *sky
	effects   *effects
	particles *particles
	rng       *random
	aircraft  *aircraft
	enemies   *enemies
	shots     *shots
}

func (t *trails) update(dt float32) {
	if t.particles.nearlyFull(smokeLayer) {
		return
	}
	t.fromMissiles(dt)
	t.fromEnemies(dt)
	t.fromAircraft(dt)
}

// due decides at random whether something that happens perSecond times at the best quality happens in this frame.
func (t *trails) due(perSecond, dt float32) bool {
	return t.rng.round(perSecond*(t.now.detail.particleRate*dt)) > 0
}

// fromMissiles keeps a regular beat, so that each streak meets the last.
func (t *trails) fromMissiles(dt float32) {
	const perSecond = 45
	if int(t.now.clock*perSecond) == int((t.now.clock-float64(dt))*perSecond) {
		return
	}
	for i := range t.now.view.World.Shots {
		if s := &t.now.view.World.Shots[i]; s.Homing && !t.shots.isBolt(s) {
			t.effects.missileSmoke(t.shots.pose(s), t.aircraft.look(s.Owner).emphasis)
		}
	}
}

func (t *trails) fromEnemies(dt float32) {
	for i := range t.now.view.World.Enemies {
		e := &t.now.view.World.Enemies[i]
		if e.Hidden || !point(e.Pos).onField(units(e.Radius)) {
			continue
		}
		at, radius := t.enemies.pose(e), units(e.Radius)
		if e.Ruin && t.due(3+radius/14, dt) {
			t.effects.smoulder(at.at.plus(t.rng.outward(0, radius*0.5)), min(radius, 50), t.sky.wind)
		}
		if stratumOf(e) == submerged && !t.now.view.World.Afloat(e) && t.due(1.2*radius*t.enemies.headway(e), dt) { // it is burrowing
			t.effects.puff(at.at.plus(t.rng.outward(0, radius)), radius*1.5, rgb(1, 0.92, 0.72).faded(0.9), 1.4)
		}
		if remoteness(e) > 0.5 {
			continue
		}
		if !e.Cover && isDamaged(e) && t.due(9, dt) {
			t.effects.fire(at.at.plus(t.rng.outward(0, radius*0.5)), min(radius, 30))
		}
		if e.Boss && t.due(15, dt) {
			t.effects.exhaust(at, t.enemies.sprite(e).bounds.to)
		}
		if !e.Ruin && t.sky.afloat(e) && t.due(9*t.enemies.headway(e), dt) {
			size := t.enemies.sprite(e).bounds.to
			t.effects.foam(at.ahead(-0.9*size.y).at, min(size.x, 60), t.sky.tint(0.8))
		}
	}
}

func (t *trails) fromAircraft(dt float32) {
	for slot := range world.Slot(world.MaxAircraft) {
		l, a := t.aircraft.look(slot), &t.now.view.World.Aircraft[slot]
		if l.shown && a.OnField() && a.Health*3 <= a.MaxHealth && t.due(26, dt) {
			t.effects.puff(l.pose.ahead(-12).at, 28, soot.faded(0.6), 0.7)
		}
	}
}
