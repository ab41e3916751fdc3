package render

import "wingmates/world"

const (
	smallRadius = 16 * world.Unit // a smaller enemy gets a glow behind it
	largeRadius = 36 * world.Unit // an enemy this large shows its health
)

// enemies draws the enemies, and tells other parts where each one is drawn.
type enemies struct {
	now     *moment
	climate *climate
	art     *spriteCache
	sprites *missionSprites

	motion motionTracker
}

// Enemies are drawn in three groups, from the lowest up.
func isOnGround(e *world.Enemy) bool { return e.Layer == world.Ground }
func isHeavy(e *world.Enemy) bool    { return !isOnGround(e) && (e.Boss || e.Part || e.Cover) }
func isFighter(e *world.Enemy) bool  { return !isOnGround(e) && !isHeavy(e) }

// isDamaged reports whether an enemy is below half its health. A hull's health is the whole boss's.
func isDamaged(e *world.Enemy) bool { return e.Health < e.MaxHealth-e.Health }

func (en *enemies) trackMotion() {
	w := en.now.view.World
	if !en.motion.advance(w.Tick) {
		return
	}
	for i := range w.Enemies {
		e := &w.Enemies[i]
		en.motion.record(e.ID, motion{pos: e.Pos, heading: e.Heading, aim: e.Aim})
	}
}

func (en *enemies) sprite(e *world.Enemy) *sprite { return en.sprites.byID(e.Sprite) }

func (en *enemies) pose(e *world.Enemy) pose {
	at := en.now.position(e.Pos, e.Vel)
	if e.Boss || e.Part {
		at = at.plus(en.bob(e.Layer))
	}
	return facing(at.plus(en.recoil(e)), en.now.direction(e.Heading, en.motion.of(e.ID).headingRate))
}

// recoil returns how far a hit has knocked an enemy back. The smaller it is, the further it goes.
func (en *enemies) recoil(e *world.Enemy) vec {
	const flashTicks = 4
	if e.Boss || e.Flash <= 0 {
		return vec{}
	}
	far := max(1.5, 5-units(e.Radius)/14)
	return vec{0, -far * clamp((float32(e.Flash)+en.now.behind-1)/flashTicks)}
}

func (en *enemies) aim(e *world.Enemy) vec {
	return en.now.direction(e.Aim, en.motion.of(e.ID).aimRate)
}

// bob returns the idle sway of a boss and its parts. It is too small to mislead a pilot's aim.
func (en *enemies) bob(l world.Layer) vec {
	clock := en.now.clock
	switch {
	case l == world.Air:
		return vec{1.5 * sine(clock*0.23), 3.5 * sine(clock*0.45)}
	case en.climate.water:
		return vec{2 * sine(clock*0.2), 1.5 * sine(clock*0.33)}
	}
	return vec{0, 0.6 * sine(clock*2.5)} // the judder of its tracks
}

func (en *enemies) draw(c *canvas, inGroup func(*world.Enemy) bool) {
	for i := range en.now.view.World.Enemies {
		if e := &en.now.view.World.Enemies[i]; inGroup(e) {
			en.drawOne(c, e)
		}
	}
}

func (en *enemies) drawOne(c *canvas, e *world.Enemy) {
	intact, at := en.sprite(e), en.pose(e)
	s, color := intact, en.color(e)
	if isDamaged(e) {
		// Darker, so that its fires do not hide bullets.
		s, color = en.art.variant(intact, damaged), color.lit(0.85)
	}
	c.sprite(s, int(e.Age/ticksPerFrame), at, color, color)
	if barrel := en.art.variant(intact, gun); barrel != intact {
		aimed := facing(at.at, en.aim(e))
		c.picture(barrel.shadow, aimed.moved(groundShadow.times(0.6)), black.faded(0.4))
		c.sprite(barrel, 0, aimed, color, color)
	}
	if showsHealth(e) {
		drawHealthBar(c, at.at, units(e.Radius), float32(e.Health)/float32(e.MaxHealth))
	}
	if e.Shielded {
		c.fitted(en.art.picture("fx-shield"), at, 2.7*units(e.Radius), cyan.additive(lerp(0.55, 0.75, en.now.pulse(1))))
	}
}

// showsHealth picks large enemies and bosses' parts, once they are hurt. The HUD shows a boss's own health.
func showsHealth(e *world.Enemy) bool {
	large := e.Part || e.Radius >= largeRadius
	hurt := e.Health > 0 && e.Health < e.MaxHealth
	return large && hurt && !e.Boss && !e.Cover && !e.Dormant
}

func drawHealthBar(c *canvas, at vec, radius, health float32) {
	width := min(radius*1.4, 48)
	left := at.minus(vec{width / 2, radius + 4})
	c.bar(left.minus(vec{1, 0}), left.plus(vec{width + 1, 0}), 5, black.faded(0.75))
	c.bar(left, left.plus(vec{width * health, 0}), 3, flame.mixed(gold, health))
}

// color darkens what is not worth shooting at, and brightens what has just been hit. A boss is
// hit all the time and fills much of the screen, so it barely changes.
func (en *enemies) color(e *world.Enemy) rgba {
	switch {
	case e.Health == 0 && !e.Part && !e.Boss:
		return rgba{0.55, 0.36, 0.3, 1}
	case e.Dormant && e.Part && e.Health > 0:
		return white.lit(0.72)
	case e.Flash <= 0 || en.now.view.Options.ReducedFlashing:
		return white
	case e.Boss:
		return rgba{1.14, 1.08, 1.04, 1}
	case e.Part || e.Radius >= largeRadius:
		return rgba{1.6, 1.4, 1.2, 1}
	}
	return white.mixed(rgba{2.3, 1.9, 1.5, 1}, clamp(float32(e.Flash)/4))
}

// drawWindUps shows who is about to fire: a ring closes on a swelling light.
func (en *enemies) drawWindUps(c *canvas) {
	for i := range en.now.view.World.Enemies {
		e := &en.now.view.World.Enemies[i]
		if e.WindUp <= 0 {
			continue
		}
		t, radius := clamp(float32(e.WindUp)/1000), min(units(e.Radius), 46)
		muzzle := en.pose(e).at.plus(en.aim(e).times(radius * 0.7))
		c.ring(thinCircle(muzzle, lerp(radius+14, 5, t), 2.4), magenta.mixed(white, 0.3).faded(min(3*t, 1)))
		c.glow(muzzle, lerp(12, 22+radius*0.7, t), magenta.semiAdditive(t*1.2))
		c.glow(muzzle, lerp(2, 14, t), white.additive(t))
	}
}
