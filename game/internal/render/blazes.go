package render

// blazes draws the rays of light that burst from a boss when a phase breaks or it blows up.
type blazes struct {
	now *moment

	ring [2]blaze // a new one replaces the older
	next int
}

type blaze struct {
	at          vec
	reach       float32
	start, life float64 // on the match's clock
}

func (bs *blazes) add(at vec, reach float32, life float64) {
	bs.ring[bs.next] = blaze{at, reach, bs.now.clock, life}
	bs.next = (bs.next + 1) % len(bs.ring)
}

func (bs *blazes) draw(c *canvas) {
	const rays = 14
	for i, b := range bs.ring {
		if bs.now.clock >= b.start+b.life {
			continue
		}
		t := float32((bs.now.clock - b.start) / b.life)
		strength := (1 - t) * (1 - t)
		if bs.now.view.Options.ReducedFlashing {
			strength = 0.35 * sine(float64(t)/2) // swells and fades
		}
		c.glow(b.at, b.reach*lerp(0.6, 1, t), ember.mixed(white, 0.5).additive(0.8*strength))
		for ray := range rays {
			turns := (float32(ray)+noise(ray, i))/rays + 0.03*t
			drawRay(c, b.at, toward(turns), b.reach*lerp(0.5, 1, noise(ray, 2))*lerp(0.4, 1, easeOut(t)), 0.9*strength)
		}
	}
}

// drawRay draws a shaft of light that widens and fades along its length.
func drawRay(c *canvas, from, along vec, length, strength float32) {
	waist, aside := from.plus(along.times(length*0.55)), along.right().times(length*0.05)
	colors := [4]rgba{white.additive(strength), ember.additive(strength * 0.7)}
	c.quad([4]vec{from, waist, waist.plus(aside), from.plus(along.times(length))}, colors)
	c.quad([4]vec{from, waist, waist.minus(aside), from.plus(along.times(length))}, colors)
}
