package render

import "wingmates/world"

// How far shadows fall from what casts them. The sun is at the upper left.
var (
	airShadow    = vec{34, 44}
	groundShadow = vec{4, 5}
)

const (
	airShadowScale = 0.82
	ticksPerFrame  = 3 // of a sprite's animation
	smallRadius    = 16 * world.Unit
	sturdyRadius   = 36 * world.Unit // an enemy this large shows its health
)

func (b *Battle) enemyPose(e *world.Enemy) pose {
	at := b.place(e.Pos, e.Vel)
	if e.Boss || e.Part {
		at = at.plus(b.heave(e.Layer))
	}
	return facing(at, b.pointing(e.Heading, b.turning.enemies.now[e.ID].turned))
}

func (b *Battle) enemyAim(e *world.Enemy) vec {
	return b.pointing(e.Aim, b.turning.enemies.now[e.ID].swung)
}

// heave is how far a boss and its parts have bobbed from where they are: too little to mislead a pilot's aim.
func (b *Battle) heave(l world.Layer) vec {
	switch {
	case l == world.Air:
		return vec{1.5 * sine(b.clock*0.23), 3.5 * sine(b.clock*0.45)}
	case b.scenery.water:
		return vec{2 * sine(b.clock*0.2), 1.5 * sine(b.clock*0.33)}
	}
	return vec{0, 0.6 * sine(b.clock*2.5)} // the judder of its tracks
}

// drawFootings seats what is on the ground: a shadow on land, and foam and a wake on water.
func (b *Battle) drawFootings() {
	for i := range b.view.World.Enemies {
		e := &b.view.World.Enemies[i]
		if e.Layer != world.Ground || e.Part {
			continue
		}
		s, at := b.sprite(e.Sprite), b.enemyPose(e)
		if !b.scenery.water {
			b.batch.stamp(s.shadow, at.moved(groundShadow.times(1+s.body.reach/150)), black.faded(b.scenery.shadow*1.2))
			b.outline(s, at, 3, b.scenery.halo)
			continue
		}
		if beam := s.bounds.to.x - s.bounds.from.x; s.bounds.to.y > beam*0.8 {
			wake := at.ahead(-s.bounds.to.y * 0.45)
			wake.scale.y = 1.4 + 0.1*sine(b.clock*0.9+float64(e.ID%8)/8)
			b.effect("fx-wake", wake, beam*1.8, plain.faded(0.85))
		}
		b.outline(s, at, 4+1.5*sine(b.clock*0.6+float64(e.ID%8)/8), paint{0.85, 1, 1, 1}.faded(0.6))
	}
}

// outline draws a blurred rim that shows round a sprite drawn over it.
func (b *Battle) outline(s *sprite, at pose, width float32, c paint) {
	if c != (paint{}) {
		at.scale = vec{at.scale.x * (1 + width/max(s.bounds.to.x, 1)), at.scale.y * (1 + width/max(s.bounds.to.y, 1))}
		b.batch.stamp(s.shadow, at, c)
	}
}

// drawShadows draws the shadow of all that flies.
func (b *Battle) drawShadows() {
	w, shade := b.view.World, black.faded(b.scenery.shadow)
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Layer == world.Air && !e.Part {
			s, at := b.sprite(e.Sprite), b.enemyPose(e)
			b.batch.stamp(s.shadow, at.moved(airShadow.times(1+s.body.reach/250)).scaled(airShadowScale), shade)
			if e.Radius < smallRadius {
				// What is small and dark, and rams, needs more than an outline.
				b.glow(at.at, s.body.reach*3, b.scenery.halo.light(0.55))
			}
			if !e.Boss || b.detail.filterAll {
				b.outline(s, at, 2.5, b.scenery.halo)
			}
		}
	}
	for slot := range b.crews {
		if c := &b.crews[slot]; c.shown && w.Aircraft[slot].OnField() {
			b.batch.stamp(b.craft(world.Slot(slot)).shadow, c.pose.moved(airShadow).scaled(airShadowScale), shade)
		}
	}
}

// The enemies come in three groups, from the lowest up.
func isGrounded(e *world.Enemy) bool { return e.Layer == world.Ground }
func isHeavy(e *world.Enemy) bool    { return !isGrounded(e) && (e.Boss || e.Part || e.Cover) }
func isFighter(e *world.Enemy) bool  { return !isGrounded(e) && !isHeavy(e) }

func (b *Battle) drawEnemies(inGroup func(*world.Enemy) bool) {
	for i := range b.view.World.Enemies {
		if e := &b.view.World.Enemies[i]; inGroup(e) {
			b.drawEnemy(e)
		}
	}
}

func (b *Battle) drawEnemy(e *world.Enemy) {
	whole, at := b.sprite(e.Sprite), b.enemyPose(e)
	s, body := whole, b.enemyPaint(e)
	if isFailing(e) {
		// Darker, so that its fires do not hide bullets.
		s, body = b.art.variant(whole, damaged), body.lit(0.85)
	}
	b.machine(s, int(e.Age/ticksPerFrame), at, body, body)
	if barrel := b.art.variant(whole, gun); barrel != whole {
		aimed := facing(at.at, b.enemyAim(e))
		b.batch.stamp(barrel.shadow, aimed.moved(groundShadow.times(0.6)), black.faded(0.4))
		b.machine(barrel, 0, aimed, body, body)
	}
	if (e.Part || e.Radius >= sturdyRadius) && !e.Boss && !e.Cover && !e.Dormant && e.Health > 0 && e.Health < e.MaxHealth {
		b.drawWear(at.at, units(e.Radius), float32(e.Health)/float32(e.MaxHealth))
	}
	if e.Shielded {
		b.effect("fx-shield", at, 2.7*units(e.Radius), cool.light(lerp(0.55, 0.75, b.pulse(1))))
	}
}

// drawWear draws a small bar of the health that an enemy has left.
func (b *Battle) drawWear(at vec, radius, health float32) {
	width := min(radius*1.4, 48)
	left := at.minus(vec{width / 2, radius + 4})
	b.bar(left.minus(vec{1, 0}), left.plus(vec{width + 1, 0}), 5, black.faded(0.75))
	b.bar(left, left.plus(vec{width * health, 0}), 3, flame.mixed(gold, health))
}

// isFailing reports whether an enemy is below half its health. A hull's health is the whole boss's.
func isFailing(e *world.Enemy) bool { return e.Health < e.MaxHealth-e.Health }

// enemyPaint darkens what is not worth shooting at, and brightens what has just been hit. A boss is
// hit all the time and fills much of the screen, so it barely changes.
func (b *Battle) enemyPaint(e *world.Enemy) paint {
	switch {
	case e.Health == 0 && !e.Part && !e.Boss:
		return paint{0.55, 0.36, 0.3, 1}
	case e.Dormant && e.Part && e.Health > 0:
		return plain.lit(0.72)
	case e.Flash <= 0 || b.view.Options.ReducedFlashing:
		return plain
	case e.Boss:
		return paint{1.14, 1.08, 1.04, 1}
	case e.Part || e.Radius >= sturdyRadius:
		return paint{1.6, 1.4, 1.2, 1}
	}
	return plain.mixed(paint{2.3, 1.9, 1.5, 1}, clamp(float32(e.Flash)/4))
}

// drawWindUps shows who is about to fire: a ring closes on a swelling light.
func (b *Battle) drawWindUps() {
	for i := range b.view.World.Enemies {
		e := &b.view.World.Enemies[i]
		if e.WindUp <= 0 {
			continue
		}
		t, radius := clamp(float32(e.WindUp)/1000), min(units(e.Radius), 46)
		muzzle := b.enemyPose(e).at.plus(b.enemyAim(e).times(radius * 0.7))
		b.ring(thinCircle(muzzle, lerp(radius+14, 5, t), 2.4), menace.mixed(plain, 0.3).faded(min(3*t, 1)))
		b.glow(muzzle, lerp(12, 22+radius*0.7, t), menace.blazing(t*1.2))
		b.glow(muzzle, lerp(2, 14, t), plain.light(t))
	}
}
