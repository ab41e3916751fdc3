package render

// flashGap is the least time between flashes, in seconds, when flashing is reduced.
const flashGap = 0.4

var (
	smokeArt  = [...]string{"fx-smoke1", "fx-smoke2", "fx-smoke3"}
	debrisArt = [...]string{"fx-debris1", "fx-debris2", "fx-debris3", "fx-debris4"}
)

// mayFlash reports whether a sudden light may appear now. Every such light asks here first.
func (b *Battle) mayFlash() bool {
	if !b.view.Options.ReducedFlashing {
		return true
	}
	if b.effects.calm < flashGap {
		return false
	}
	b.effects.calm = 0
	return true
}

// flash is a sudden round light.
func (b *Battle) flash(at vec, width float32, color paint, life float32) {
	if !b.effects.crowded(inGlow) && b.mayFlash() {
		b.effects.add(inGlow, particle{still: b.art.light, at: at, life: life, from: width * 0.7, to: width, color: color.blazing(0.8)})
	}
}

// wave is a ring that spreads until it is width across.
func (b *Battle) wave(at vec, width float32, color paint, life float32) {
	b.effects.add(inGlow, particle{at: at, life: life, from: width * 0.15, to: width, hold: 0.5, color: color.blazing(0.9)})
}

func (b *Battle) sparks(at vec, count, speed float32, color paint) {
	e := &b.effects
	for range e.times(count * b.detail.plenty) {
		if !e.crowded(inFire) {
			e.add(inFire, particle{
				still: b.art.light, at: at, vel: e.outward(speed*0.35, speed), drag: 3.2, life: e.between(0.22, 0.6),
				from: 6, to: 3.5, streak: 6, hold: 0.5, color: color.mixed(plain, 0.15).blazing(1.5),
			})
		}
	}
}

func (b *Battle) debris(at vec, count, width float32) {
	e := &b.effects
	for range e.times(count * b.detail.plenty) {
		if !e.crowded(inFire) {
			size := width * e.between(0.7, 1.3)
			e.add(inFire, particle{
				still: b.art.picture(debrisArt[e.dice.Uint64()%uint64(len(debrisArt))]), at: at, vel: e.outward(90, 260), drag: 1.8,
				life: e.between(0.6, 1.1), from: size, to: size * 0.5, turn: e.between(0, 1), spin: e.between(-2, 2), hold: 0.7, color: plain,
			})
		}
	}
}

// puff is a little smoke that grows to width.
func (b *Battle) puff(at vec, width float32, color paint, life float32) {
	e := &b.effects
	e.add(inSmoke, particle{
		still: b.smoke(), at: at, vel: e.outward(0, 14).plus(vec{0, 40}), life: life * e.between(0.8, 1.2),
		from: width * 0.4, to: width, turn: e.between(-0.1, 0.1), color: color,
	})
}

func (b *Battle) smoke() *picture {
	return b.art.picture(smokeArt[b.effects.dice.Uint64()%uint64(len(smokeArt))])
}

// burn is a lick of flame and its smoke, over a damaged machine.
func (b *Battle) burn(at vec, radius float32) {
	e := &b.effects
	if e.crowded(inGlow) {
		return
	}
	drift := vec{e.between(8, 30), e.between(20, 50)}
	e.add(inGlow, particle{still: b.smoke(), at: at, vel: drift, life: 1, from: radius * 0.6, to: radius * 2, turn: e.between(-0.1, 0.1), color: soot.faded(0.6)})
	if !b.view.Options.ReducedFlashing {
		e.add(inGlow, particle{still: b.art.light, at: at, vel: drift, life: 0.4, from: radius * 1.2, to: radius * 0.5, color: flame.blazing(0.9)})
	}
}

// strike is a shot landing, on armour that it harms or on a shield.
func (b *Battle) strike(at vec, harms bool, prominence float32) {
	color := cool
	if harms {
		color = ember
	}
	b.flash(at, 26*prominence, color, 0.09)
	b.sparks(at, 1.6*prominence, 220, color)
}

// explode blows up something of that radius.
func (b *Battle) explode(at vec, radius float32) {
	e := &b.effects
	radius = max(14, min(radius, 64))
	fireball := particle{art: b.art.sprite("fx-blast"), at: at, life: 0.5 + radius/160, from: radius * 4, to: radius * 5.2, hold: 0.8, color: plain}
	if b.mayFlash() {
		e.add(inGlow, particle{still: b.art.light, at: at, life: 0.42, from: radius * 5, to: radius * 7.5, color: flame.blazing(0.8)})
	} else {
		fireball.color = plain.lit(0.5).faded(0.7)
	}
	for i := range int(radius/16*b.detail.plenty + 0.4) {
		lesser := fireball
		lesser.at, lesser.vel, lesser.drag = at.plus(e.outward(radius*0.5, radius)), e.outward(20, 70), 2
		lesser.age, lesser.from, lesser.to, lesser.turn = -0.06*float32(i+1), radius*1.6, radius*2.6, e.between(-0.2, 0.2)
		e.add(inFire, lesser)
	}
	fireball.turn = e.between(-0.12, 0.12)
	e.add(inFire, fireball)
	for range e.times(2.5 * b.detail.plenty) {
		e.add(inSmoke, particle{
			still: b.smoke(), at: at, vel: e.outward(radius, radius*2.5), drag: 2, age: -0.15, life: e.between(1, 1.7),
			from: radius * 1.8, to: radius * 3.6, turn: e.between(-0.1, 0.1), hold: 0.2, color: soot.faded(0.42),
		})
	}
	b.debris(at, radius/4, 13+radius/5)
	b.sparks(at, radius*0.6, 240+radius*5, ember)
	b.wave(at, radius*6.5, ember.faded(0.55), 0.4)
}
