package render

import "math"

// strikeGap is the mean time between strikes, in seconds.
const strikeGap = 4.5

var flashColor = rgba{0.75, 0.85, 1, 0}

// flash is a stroke of lightning, as of one frame.
type flash struct {
	seed     int
	at       vec
	strength float32 // 0 for none
	forked   bool    // its bolt shows
}

// flashAt returns the lightning at a time, in a storm of some strength. With reduced flashing it
// has no bolt, and only swells and fades in the clouds.
func flashAt(clock float64, storm float32, reduced bool) flash {
	const sudden, gentle = 0.5, 2.0 // seconds that it lasts
	n := int(math.Floor(clock / strikeGap))
	age := float32(clock-float64(n)*strikeGap) - noise(n, 0)*(strikeGap-gentle)
	if age < 0 || noise(n, 1) >= storm {
		return flash{}
	}
	side := float32(n&1*2 - 1)
	f := flash{seed: n, at: vec{fieldWidth/2 + side*lerp(330, 560, noise(n, 2)), lerp(160, 520, noise(n, 3))}}
	if reduced {
		f.strength = 0.22 * smooth(1-max(2*age/gentle-1, 1-2*age/gentle))
		return f
	}
	left := clamp(1 - age/sudden)
	f.strength, f.forked = left*left, age < sudden/2
	return f
}

// reaching returns how much of the flash lights a spot.
func (f flash) reaching(spot vec) float32 {
	return f.strength * lerp(1, 0.15, clamp(spot.minus(f.at).length()/900))
}

// draw draws the bolt, from the clouds at the side down to the ground. It is crooked and blue, unlike any beam.
func (f flash) draw(c *canvas) {
	if !f.forked {
		return
	}
	from := f.at.plus(vec{(f.at.x - fieldWidth/2) * 0.4, -330})
	c.glow(from, 420, flashColor.additive(0.6*f.strength))
	f.drawFork(c, from, f.at, 0, 2)
}

func (f flash) drawFork(c *canvas, from, to vec, fork, branchings int) {
	const kinks = 12
	way, last := to.minus(from), from
	for i := 1; i <= kinks; i++ {
		next := from.plus(way.times(float32(i) / kinks)).plus(way.right().times(0.13 * (noise(f.seed+i, fork) - 0.5)))
		width := 1.5 + 1.2*float32(branchings)
		c.line(last, next, 5*width, rgb(0.35, 0.55, 1).additive(0.5*f.strength))
		c.line(last, next, width, white.additive(1.4*f.strength))
		if branchings > 0 && i%4 == 3 {
			f.drawFork(c, next, next.plus(way.times(0.3)).plus(way.right().times(0.7*(noise(f.seed, fork+i)-0.5))), fork*kinks+i, branchings-1)
		}
		last = next
	}
}
