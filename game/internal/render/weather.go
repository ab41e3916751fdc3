package render

import "math"

type weatherKind uint8

const (
	clearSky weatherKind = iota
	glints
	dust
	rain
	snow
	searchlights
	embers
)

// specks describes weather that is made of many small particles.
type specks struct {
	count    int
	velocity vec     // in units a second, for the nearest
	parallax float64 // how fast they scroll, as a multiple of the ground's speed
	size     vec
	sway     float32
	twinkle  float64 // fades in and out so many times a second
	color    rgba
}

var weatherSpecks = [...]specks{
	glints: {count: 70, velocity: vec{5, 0}, parallax: 1, size: vec{2.5, 13}, twinkle: 0.5, color: white.additive(0.4)},
	dust:   {count: 36, velocity: vec{260, 120}, parallax: 1.5, size: vec{3, 70}, sway: 9, twinkle: 0.4, color: rgba{1, 0.85, 0.65, 1}.faded(0.26)},
	rain:   {count: 70, velocity: vec{-110, 720}, parallax: 1.5, size: vec{2.6, 54}, color: rgba{0.85, 1, 1, 1}.faded(0.34)},
	snow:   {count: 150, velocity: vec{70, 110}, parallax: 1.8, size: vec{5, 9}, sway: 14, color: white.faded(0.55)},
	embers: {count: 70, velocity: vec{34, -26}, parallax: 1.4, size: vec{4, 11}, sway: 20, twinkle: 0.35, color: flame.additive(0.8)},
}

// weather draws what moves in a landscape's air. It is faint, and never round and bright like a bullet.
type weather struct {
	now     *moment
	climate *climate
	ground  *ground
}

func (w *weather) draw(c *canvas) {
	if w.climate.weather == searchlights {
		w.drawSearchlights(c)
	} else {
		w.drawSpecks(c, &weatherSpecks[w.climate.weather])
	}
}

func (w *weather) drawSpecks(c *canvas, m *specks) {
	const margin = 50
	for i := range int(float32(m.count) * w.now.detail.particleRate) {
		near := lerp(0.55, 1, noise(i, 0))
		x := float64(noise(i, 1)*4000) + w.now.clock*float64(m.velocity.x*near) + float64(m.sway*sine(w.now.clock*0.3+float64(near*9)))
		y := float64(noise(i, 2)*4000) + w.now.clock*float64(m.velocity.y*near) + w.ground.distance*m.parallax
		at := vec{float32(wrap(x, float64(fieldWidth+2*margin))) - margin, float32(wrap(y, float64(fieldHeight+2*margin))) - margin}
		strength := near
		if m.twinkle > 0 {
			strength *= sine(w.now.clock*m.twinkle + float64(noise(i, 3)))
		}
		if strength > 0 {
			c.streak(at, m.velocity.direction(), m.size.times(near), m.color.faded(strength))
		}
	}
}

// drawSearchlights sweeps beams from the ground, alternately on the left and the right.
func (w *weather) drawSearchlights(c *canvas) {
	const spacing, reach, spread = 620, 560, 48
	light := rgba{0.6, 0.75, 1, 1}
	for n := int(math.Ceil((-reach - w.ground.distance) / spacing)); ; n++ {
		side := float32(n&1*2 - 1)
		foot := vec{fieldWidth/2 + side*lerp(380, 560, noise(n, 0)), float32(w.ground.distance + float64(n)*spacing)}
		if foot.y > fieldHeight+reach {
			return
		}
		along := toward(-side*0.14 + 0.1*sine(w.now.clock*0.07+float64(noise(n, 1))))
		waist, aside := foot.plus(along.times(reach*0.6)), along.right().times(spread)
		colors := [4]rgba{light.additive(0.45), light.additive(0.2)}
		c.quad([4]vec{foot, waist, waist.plus(aside), foot.plus(along.times(reach))}, colors)
		c.quad([4]vec{foot, waist, waist.minus(aside), foot.plus(along.times(reach))}, colors)
		c.glow(foot, 44, light.additive(0.55))
	}
}
