package render

// flashGap is the least time between flashes, in seconds, when flashing is reduced.
const flashGap = 0.4

var (
	smokeArt  = []string{"fx-smoke1", "fx-smoke2", "fx-smoke3"}
	debrisArt = []string{"fx-debris1", "fx-debris2", "fx-debris3", "fx-debris4"}
)

// effects has a particle emitter for each kind of effect. Other parts decide when and where to start one.
type effects struct {
	now       *moment
	art       *spriteCache
	particles *particles
	rng       *random

	nextFlash float64 // with reduced flashing, the earliest time on the clock for another flash
}

// allowFlash reports whether a sudden light may appear now, and if so counts it. Every such light must ask first.
func (e *effects) allowFlash() bool {
	if !e.now.view.Options.ReducedFlashing {
		return true
	}
	if e.now.clock < e.nextFlash {
		return false
	}
	e.nextFlash = e.now.clock + flashGap
	return true
}

// flash is a sudden round light.
func (e *effects) flash(at vec, width float32, color rgba, life float32) {
	if !e.particles.nearlyFull(glowLayer) && e.allowFlash() {
		e.particles.add(glowLayer, particle{picture: e.art.light, at: at, life: life, from: width * 0.7, to: width, color: color.semiAdditive(0.8)})
	}
}

// shockwave is a ring that spreads until it is width across.
func (e *effects) shockwave(at vec, width float32, color rgba, life float32) {
	e.particles.add(glowLayer, particle{at: at, life: life, from: width * 0.15, to: width, hold: 0.5, color: color.semiAdditive(0.9)})
}

// spawnRing closes on an aircraft that has just appeared.
func (e *effects) spawnRing(at vec, color rgba) {
	e.particles.add(glowLayer, particle{at: at, life: 0.55, from: 260, to: 56, hold: 0.7, color: color.semiAdditive(1.4)})
}

// sparks fly out all round.
func (e *effects) sparks(at vec, count, speed float32, color rgba) {
	e.spray(at, vec{}, count, speed, color)
}

// spray is like sparks, with a push that sends them all one way.
func (e *effects) spray(at, push vec, count, speed float32, color rgba) {
	for range e.rng.round(count * e.now.detail.particleRate) {
		if !e.particles.nearlyFull(fireLayer) {
			e.particles.add(fireLayer, particle{
				picture: e.art.light, at: at, vel: e.rng.outward(speed*0.35, speed).plus(push), drag: 3.2, life: e.rng.between(0.22, 0.6),
				from: 6, to: 3.5, stretch: 6, hold: 0.5, color: color.mixed(white, 0.15).semiAdditive(1.5),
			})
		}
	}
}

// flare is a sudden pointed light.
func (e *effects) flare(at vec, width float32, color rgba, life float32) {
	if !e.particles.nearlyFull(fireLayer) && e.allowFlash() {
		e.particles.add(fireLayer, particle{
			picture: e.art.picture("fx-flare"), at: at, life: life, from: width, to: width * 0.6,
			turn: e.rng.between(0, 1), hold: 0.4, color: color.mixed(white, 0.5).semiAdditive(1.2),
		})
	}
}

func (e *effects) debris(at vec, count, width float32) {
	for range e.rng.round(count * e.now.detail.particleRate) {
		if !e.particles.nearlyFull(fireLayer) {
			size := width * e.rng.between(0.7, 1.3)
			e.particles.add(fireLayer, particle{
				picture: e.art.picture(e.rng.pick(debrisArt)), at: at, vel: e.rng.outward(90, 260), drag: 1.8, life: e.rng.between(0.6, 1.1),
				from: size, to: size * 0.5, turn: e.rng.between(0, 1), spin: e.rng.between(-2, 2), hold: 0.7, color: white,
			})
		}
	}
}

// impact is a shot of some power landing. One that does harm throws sparks back the way that it came.
func (e *effects) impact(at, along vec, harms bool, power, emphasis float32) {
	if !harms {
		e.flash(at, 26*emphasis, cyan, 0.09)
		e.sparks(at, 1.6*emphasis, 220, cyan)
		return
	}
	e.flare(at, lerp(38, 68, power)*emphasis, ember, 0.11)
	e.spray(at, along.times(-150), lerp(2.4, 3.2, power)*emphasis, lerp(260, 380, power), ember)
	e.debris(at, 0.12*emphasis, 9)
}

// teamAttack is a golden burst that spreads as far as the attack reaches.
func (e *effects) teamAttack(at vec, reach float32, color rgba) {
	if e.particles.nearlyFull(glowLayer) {
		return
	}
	e.flare(at, 380, cyan, 0.25)
	e.shockwave(at, 2*reach, color.mixed(gold, 0.5), 0.6)
	e.sparks(at, 26, 3*reach, gold)
}

// bolt is a streak of light between two places.
func (e *effects) bolt(from, to vec, color rgba) {
	const width = 14
	way := to.minus(from)
	e.particles.add(fireLayer, particle{
		picture: e.art.light, at: from.plus(way.times(0.5)), vel: way.times(0.3), life: 0.45,
		from: width, to: width, stretch: max(1, 1.4*way.length()/width), hold: 0.5, color: color.semiAdditive(1.5),
	})
}

// explosion blows up something of that radius.
func (e *effects) explosion(at vec, radius float32) {
	radius = max(14, min(radius, 64))
	fireball := particle{animation: e.art.sprite("fx-blast"), at: at, life: 0.5 + radius/160, from: radius * 4, to: radius * 5.2, hold: 0.8, color: white}
	if e.allowFlash() {
		e.particles.add(glowLayer, particle{picture: e.art.light, at: at, life: 0.42, from: radius * 5, to: radius * 7.5, color: flame.semiAdditive(0.8)})
	} else {
		fireball.color = white.lit(0.5).faded(0.7)
	}
	for i := range int(radius/16*e.now.detail.particleRate + 0.4) {
		small := fireball
		small.at = at.plus(e.rng.outward(radius*0.5, radius))
		small.vel, small.drag = e.rng.outward(20, 70), 2
		small.from, small.to = radius*1.6, radius*2.6
		small.age = -0.06 * float32(i+1)
		small.turn = e.rng.between(-0.2, 0.2)
		e.particles.add(fireLayer, small)
	}
	fireball.turn = e.rng.between(-0.12, 0.12)
	e.particles.add(fireLayer, fireball)
	for range e.rng.round(2.5 * e.now.detail.particleRate) {
		e.particles.add(smokeLayer, particle{
			picture: e.smokePicture(), at: at, vel: e.rng.outward(radius, radius*2.5), drag: 2, age: -0.15, life: e.rng.between(1, 1.7),
			from: radius * 1.8, to: radius * 3.6, turn: e.rng.between(-0.1, 0.1), hold: 0.2, color: soot.faded(0.42),
		})
	}
	e.flare(at, radius*7, ember, 0.16)
	e.debris(at, radius/6, 13+radius/5)
	e.sparks(at, radius*0.6, 240+radius*5, ember)
	e.shockwave(at, radius*6.5, ember.faded(0.55), 0.4)
}

func (e *effects) smokePicture() *picture { return e.art.picture(e.rng.pick(smokeArt)) }

// puff is a little smoke that grows to width.
func (e *effects) puff(at vec, width float32, color rgba, life float32) {
	e.particles.add(smokeLayer, particle{
		picture: e.smokePicture(), at: at, vel: e.rng.outward(0, 14).plus(vec{0, 40}), life: life * e.rng.between(0.8, 1.2),
		from: width * 0.4, to: width, turn: e.rng.between(-0.1, 0.1), color: color,
	})
}

// fire is a lick of flame and its smoke.
func (e *effects) fire(at vec, radius float32) {
	if e.particles.nearlyFull(glowLayer) {
		return
	}
	drift := vec{e.rng.between(8, 30), e.rng.between(20, 50)}
	e.particles.add(glowLayer, particle{
		picture: e.smokePicture(), at: at, vel: drift, life: 1,
		from: radius * 0.6, to: radius * 2, turn: e.rng.between(-0.1, 0.1), color: soot.faded(0.6),
	})
	if !e.now.view.Options.ReducedFlashing {
		e.particles.add(glowLayer, particle{picture: e.art.light, at: at, vel: drift, life: 0.4, from: radius * 1.2, to: radius * 0.5, color: flame.semiAdditive(0.9)})
	}
}

// missileSmoke is one streak of a missile's trail.
func (e *effects) missileSmoke(missile pose, strength float32) {
	back := missile.up.times(-22)
	e.particles.add(smokeLayer, particle{
		picture: e.art.light, at: missile.at.plus(back), vel: back.plus(e.rng.outward(0, 3)), life: lerp(0.2, 0.6, e.now.detail.particleRate),
		from: 8, to: 20, stretch: 4.5, color: white.faded(0.65 * strength),
	})
}

// exhaust is a puff from the left or right rear of a boss, which streams away behind it.
func (e *effects) exhaust(boss pose, halfSize vec) {
	if e.particles.nearlyFull(glowLayer) {
		return
	}
	funnel := boss.ahead(-0.45 * halfSize.y).at.plus(boss.up.right().times(e.rng.sign() * 0.2 * halfSize.x))
	e.particles.add(glowLayer, particle{
		picture: e.smokePicture(), at: funnel, vel: boss.up.times(-95).plus(e.rng.outward(0, 12)), life: 1,
		from: 16, to: 50, turn: e.rng.between(-0.1, 0.1), hold: 0.4, color: white.faded(0.85),
	})
}

// ripple is a ring that spreads on water.
func (e *effects) ripple(at vec, radius float32) {
	e.particles.add(decalLayer, particle{at: at, life: 1.8, from: radius, to: radius * 5, hold: 0.3, color: white.faded(0.6)})
}

// scorch is a burn mark on land.
func (e *effects) scorch(at vec, radius float32) {
	width := radius * 3.4
	e.particles.add(decalLayer, particle{
		picture: e.art.picture("fx-scorch"), at: at, life: 9,
		from: width, to: width, turn: e.rng.between(0, 1), hold: 0.7, color: white.faded(0.8),
	})
}

// smoulder is smoke from a ruin, which leans with the wind, and now and then a dull glow.
func (e *effects) smoulder(at vec, radius, wind float32) {
	e.particles.add(smokeLayer, particle{
		picture: e.smokePicture(), at: at, vel: vec{e.rng.between(14, 30) + wind, e.rng.between(-6, 14)}, life: e.rng.between(1.8, 2.8),
		from: 8 + radius*0.4, to: 24 + radius*1.5, turn: e.rng.between(-0.1, 0.1), hold: 0.15, color: soot.faded(0.5),
	})
	if e.rng.round(0.5) > 0 && !e.now.view.Options.ReducedFlashing {
		e.particles.add(smokeLayer, particle{picture: e.art.light, at: at, life: 0.9, from: 14 + radius*0.5, to: 24 + radius, color: flame.additive(0.4)})
	}
}

// foam is what a boat of that half width leaves on the water.
func (e *effects) foam(at vec, halfWidth float32, light rgba) {
	if !e.particles.nearlyFull(decalLayer) {
		e.particles.add(decalLayer, particle{
			picture: e.smokePicture(), at: at.plus(e.rng.outward(0, halfWidth*0.3)), life: 2.2,
			from: halfWidth * 1.1, to: halfWidth * 2.6, turn: e.rng.between(0, 1), color: light.additive(0.26),
		})
	}
}
