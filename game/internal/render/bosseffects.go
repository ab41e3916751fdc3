package render

// phaseBroken tears the armour off a boss of that radius.
func (e *effects) phaseBroken(at vec, radius float32) {
	e.fireballs(at, vec{1.6 * radius, 0.8 * radius}, 7, 0.6)
	e.shockwave(at, 900, flame, 0.8)
	e.shockwave(at, 1700, white.faded(0.7), 0.7)
	e.flare(at, 520, ember, 0.3)
	e.debris(at, 22, 24)
	e.sparks(at, 50, 900, ember)
}

// bossDestroyed is the blast that ends a boss of that radius. Its hull is left to wrecks.
func (e *effects) bossDestroyed(at vec, radius float32) {
	radius = max(90, min(radius, 170))
	color := white
	if e.now.view.Options.ReducedFlashing {
		color = white.lit(0.5).faded(0.7)
	}
	e.particles.add(fireLayer, particle{animation: e.art.sprite("fx-blast"), at: at, life: 1.3, from: radius * 2.4, to: radius * 3.8, hold: 0.7, color: color})
	e.fireballs(at, vec{1.5 * radius, radius}, 9, 0.9)
	e.shockwave(at, 2400, white, 1)
	e.shockwave(at, 1500, ember, 1.5)
	e.shockwave(at, 900, flame, 1.9)
	e.flare(at, 700, ember, 0.45)
	e.debris(at, 30, 28)
	e.sparks(at, 90, 1500, ember)
}

// fireballs sets off blasts one after another, over an oval with those radii and within so many seconds.
func (e *effects) fireballs(at, radii vec, count, seconds float32) {
	if e.now.view.Options.ReducedFlashing {
		return
	}
	for range e.rng.round(count * lerp(0.3, 1, e.now.detail.particleRate)) {
		spot, width := e.rng.outward(0.4, 1), e.rng.between(90, 160)
		e.particles.add(fireLayer, particle{
			animation: e.art.sprite("fx-blast"), at: at.plus(vec{spot.x * radii.x, spot.y * radii.y}), vel: spot.times(120), drag: 2,
			age: -e.rng.between(0, seconds), life: 0.7, from: width, to: width * 1.3, turn: e.rng.between(-0.2, 0.2), hold: 0.8, color: white,
		})
	}
}
