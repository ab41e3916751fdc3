package render

import "wingmates/world"

const (
	smallRadius = 16 * world.Unit // a smaller enemy gets a glow behind it
	largeRadius = 36 * world.Unit // an enemy this large shows its health
)

// enemies draws the enemies, and tells other parts where each one is drawn.
type enemies struct {
	now      *moment
	sky      *sky
	art      *spriteCache
	sprites  *missionSprites
	aircraft *aircraft

	motion     motionTracker
	bossAfloat bool
	sectioned  bool // a boss is made of several pieces of hull
}

// isDamaged reports whether an enemy is below half its health. A hull's health is the whole boss's.
func isDamaged(e *world.Enemy) bool {
	return !e.Ruin && !e.Obstacle && !e.Section && e.Health < e.MaxHealth-e.Health
}

func (en *enemies) trackMotion() {
	w := en.now.view.World
	if !en.motion.advance(w.Tick) {
		return
	}
	en.sectioned, en.bossAfloat = false, false
	for i := range w.Enemies {
		e := &w.Enemies[i]
		en.sectioned = en.sectioned || e.Section
		en.bossAfloat = en.bossAfloat || e.Boss && en.sky.afloat(e)
		en.motion.record(e.ID, motion{pos: e.Pos, heading: e.Heading, aim: e.Aim})
	}
}

func (en *enemies) sprite(e *world.Enemy) *sprite { return en.sprites.byID(e.Sprite) }

func (en *enemies) pose(e *world.Enemy) pose {
	at := en.now.position(e.Pos, e.Vel)
	if e.Boss || e.Part {
		at = at.plus(en.bob(e))
	}
	level := facing(at.plus(en.recoil(e)), en.now.direction(e.Heading, en.motion.of(e.ID).headingRate))
	if e.Height != 0 {
		return en.raised(e, level)
	}
	return level
}

// recoil returns how far a hit has knocked an enemy back. The smaller it is, the further it goes.
func (en *enemies) recoil(e *world.Enemy) vec {
	const flashTicks = 4
	if e.Boss || e.Friend || e.Obstacle || e.Ruin || e.Flash <= 0 {
		return vec{}
	}
	far := max(1.5, 5-units(e.Radius)/14)
	return vec{0, -far * clamp((float32(e.Flash)+en.now.behind-1)/flashTicks)}
}

func (en *enemies) aim(e *world.Enemy) vec {
	return en.now.direction(e.Aim, en.motion.of(e.ID).aimRate)
}

// bob returns the idle sway of a boss and its parts. It is too small to mislead a pilot's aim.
func (en *enemies) bob(e *world.Enemy) vec {
	clock := en.now.clock
	switch {
	case !isOnGround(e):
		return vec{1.5 * sine(clock*0.23), 3.5 * sine(clock*0.45)}
	case en.bossAfloat:
		return vec{2 * sine(clock*0.2), 1.5 * sine(clock*0.33)}
	}
	return vec{0, 0.6 * sine(clock*2.5)} // the judder of its tracks
}

// tier orders the enemies of one stratum: what lies flat, then what carries others, then the rest.
func tier(e *world.Enemy) int {
	switch {
	case e.Ruin || e.Section:
		return 0
	case e.Boss || e.Friend:
		return 1
	}
	return 2
}

func (en *enemies) draw(c *canvas, level stratum) {
	const tiers = 3
	for t := range tiers {
		for i := range en.now.view.World.Enemies {
			if e := &en.now.view.World.Enemies[i]; tier(e) == t && stratumOf(e) == level {
				en.drawOne(c, e)
			}
		}
	}
}

func (en *enemies) drawOne(c *canvas, e *world.Enemy) {
	intact, at := en.sprite(e), en.pose(e)
	s, color, veil := intact, en.color(e), rgba{}
	if isDamaged(e) {
		// Darker, so that its fires do not hide bullets.
		s, color = en.art.variant(intact, damaged), color.lit(0.85)
	}
	if en.sprites.lacks(e.Sprite) {
		at = at.scaled(s.body.scaleFor(max(2*units(e.Radius), s.body.size.x)))
	}
	if isOnGround(e) {
		color = color.filtered(en.light(e))
	}
	if e.Height != 0 {
		color, veil = en.distant(e, s, at, color)
	}
	c.sprite(s, int(e.Age/ticksPerFrame), at, color, color)
	if barrel := en.art.variant(intact, gun); barrel != intact {
		aimed := pose{at.at, en.aim(e), at.scale}
		c.picture(barrel.shadow, aimed.moved(groundShadow.times(0.6)), black.faded(0.4*color.a))
		c.sprite(barrel, 0, aimed, color, color)
	}
	if veil != (rgba{}) {
		c.picture(s.shadow, at, veil)
	}
	if remoteness(e) > 0.5 || e.Obstacle || e.Friend || e.Ruin || e.Section {
		return
	}
	if showsHealth(e) {
		drawHealthBar(c, at.at, units(e.Radius), float32(e.Health)/float32(e.MaxHealth))
	}
	if e.Shielded && en.now.view.World.Plated(e) {
		c.fitted(en.art.picture("fx-shield"), at, 2.7*units(e.Radius), sunlight.semiAdditive(lerp(0.9, 1.2, en.now.pulse(1))))
	} else if e.Shielded {
		c.fitted(en.art.picture("fx-shield"), at, 2.7*units(e.Radius), cyan.additive(lerp(0.55, 0.75, en.now.pulse(1))))
	}
}

// light returns the sky's light on something on the ground. What matters to a pilot stays brighter than the ground does.
func (en *enemies) light(e *world.Enemy) rgba {
	if e.Ruin || e.Height > 0 {
		return en.sky.tint(0.85)
	}
	return en.sky.tint(0.4)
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
	case e.Ruin || e.Obstacle || e.Section:
		return white
	case e.Health == 0 && !e.Part && !e.Boss:
		return rgba{0.55, 0.36, 0.3, 1}
	case e.Dormant && e.Part && e.Health > 0:
		return white.lit(0.72)
	case e.Flash <= 0 || en.now.view.Options.ReducedFlashing:
		return white
	case e.Friend:
		return rgba{1.4, 0.8, 0.7, 1}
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
		if e.WindUp <= 0 || e.Hidden {
			continue
		}
		t, radius := clamp(float32(e.WindUp)/1000), min(units(e.Radius), 46)
		muzzle := en.pose(e).at.plus(en.aim(e).times(radius * 0.7))
		c.ring(thinCircle(muzzle, lerp(radius+14, 5, t), 2.4), magenta.mixed(white, 0.3).faded(min(3*t, 1)))
		c.glow(muzzle, lerp(12, 22+radius*0.7, t), magenta.semiAdditive(t*1.2))
		c.glow(muzzle, lerp(2, 14, t), white.additive(t))
	}
}
