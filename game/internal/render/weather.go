package render

import "math"

// weather is what moves in a landscape's air. It is faint, and never round and bright like a bullet.
type weather uint8

const (
	clearSky weather = iota
	glints
	dust
	rain
	snow
	searchlights
	embers
)

// motes describes a weather of many small specks.
type motes struct {
	count    int
	velocity vec     // in units a second, for the nearest
	parallax float64 // as for clouds
	size     vec
	sway     float32
	twinkle  float64 // fades in and out so many times a second
	color    paint
}

var weathers = [...]motes{
	glints: {count: 70, velocity: vec{5, 0}, parallax: 1, size: vec{2.5, 13}, twinkle: 0.5, color: plain.light(0.4)},
	dust:   {count: 36, velocity: vec{260, 120}, parallax: 1.5, size: vec{3, 70}, sway: 9, twinkle: 0.4, color: paint{1, 0.85, 0.65, 1}.faded(0.26)},
	rain:   {count: 70, velocity: vec{-110, 720}, parallax: 1.5, size: vec{2.6, 54}, color: paint{0.85, 1, 1, 1}.faded(0.34)},
	snow:   {count: 150, velocity: vec{70, 110}, parallax: 1.8, size: vec{5, 9}, sway: 14, color: plain.faded(0.55)},
	embers: {count: 70, velocity: vec{34, -26}, parallax: 1.4, size: vec{4, 11}, sway: 20, twinkle: 0.35, color: flame.light(0.8)},
}

func (b *Battle) drawWeather() {
	if b.scenery.weather == searchlights {
		b.drawSearchlights()
		return
	}
	m := &weathers[b.scenery.weather]
	const margin = 50
	for i := range int(float32(m.count) * b.detail.plenty) {
		near := lerp(0.55, 1, scatter(i, 0))
		x := float64(scatter(i, 1)*4000) + b.clock*float64(m.velocity.x*near) + float64(m.sway*sine(b.clock*0.3+float64(near*9)))
		y := float64(scatter(i, 2)*4000) + b.clock*float64(m.velocity.y*near) + b.scenery.travelled*m.parallax
		at := vec{float32(wrap(x, float64(fieldWidth+2*margin))) - margin, float32(wrap(y, float64(fieldHeight+2*margin))) - margin}
		strength := near
		if m.twinkle > 0 {
			strength *= sine(b.clock*m.twinkle + float64(scatter(i, 3)))
		}
		if strength > 0 {
			b.batch.stamp(b.art.light, pose{at, m.velocity.direction(), m.size.times(b.art.light.across(near))}, m.color.faded(strength))
		}
	}
}

// drawSearchlights sweeps beams from the ground, on either side by turns.
func (b *Battle) drawSearchlights() {
	const spacing, reach, spread = 620, 560, 48
	light := paint{0.6, 0.75, 1, 1}
	for n := int(math.Ceil((-reach - b.scenery.travelled) / spacing)); ; n++ {
		side := float32(n&1*2 - 1)
		foot := vec{fieldWidth/2 + side*lerp(380, 560, scatter(n, 0)), float32(b.scenery.travelled + float64(n)*spacing)}
		if foot.y > fieldHeight+reach {
			return
		}
		along := toward(-side*0.14 + 0.1*sine(b.clock*0.07+float64(scatter(n, 1))))
		waist, aside := foot.plus(along.times(reach*0.6)), along.right().times(spread)
		colors := [4]paint{light.light(0.45), light.light(0.2)}
		b.quad([4]vec{foot, waist, waist.plus(aside), foot.plus(along.times(reach))}, colors)
		b.quad([4]vec{foot, waist, waist.minus(aside), foot.plus(along.times(reach))}, colors)
		b.glow(foot, 44, light.light(0.55))
	}
}
