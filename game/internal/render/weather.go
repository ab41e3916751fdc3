package render

import "math"

type weatherKind uint8

const (
	glints weatherKind = iota
	dust
	sand
	rain
	downpour
	snow
	drift
	ash
	embers
	sweeps
	curtains
	lightning
	weatherKinds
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

var weatherSpecks = [weatherKinds]specks{
	glints:   {count: 70, velocity: vec{5, 0}, parallax: 1, size: vec{2.5, 13}, twinkle: 0.5, color: white.additive(0.4)},
	dust:     {count: 36, velocity: vec{260, 120}, parallax: 1.5, size: vec{3, 70}, sway: 9, twinkle: 0.4, color: rgb(1, 0.85, 0.65).faded(0.26)},
	sand:     {count: 60, velocity: vec{820, 260}, parallax: 1.6, size: vec{6, 190}, sway: 16, color: rgb(0.95, 0.82, 0.58).faded(0.3)},
	rain:     {count: 150, velocity: vec{-110, 720}, parallax: 1.5, size: vec{3, 60}, color: rgb(0.85, 1, 1).faded(0.45)},
	downpour: {count: 170, velocity: vec{-380, 980}, parallax: 1.7, size: vec{3.4, 110}, color: rgb(0.78, 0.9, 1).faded(0.45)},
	snow:     {count: 220, velocity: vec{70, 110}, parallax: 1.8, size: vec{6, 10}, sway: 14, color: white.faded(0.7)},
	drift:    {count: 260, velocity: vec{640, 330}, parallax: 1.9, size: vec{5, 52}, sway: 26, color: white.faded(0.7)},
	ash:      {count: 110, velocity: vec{-24, 46}, parallax: 1.6, size: vec{4, 9}, sway: 22, color: rgb(0.7, 0.68, 0.66).faded(0.5)},
	embers:   {count: 80, velocity: vec{44, -60}, parallax: 1.4, size: vec{3, 15}, sway: 20, twinkle: 0.35, color: rgb(1, 0.7, 0.3).additive(0.7)},
}

// gusts show which way the wind pushes.
var gusts = specks{count: 44, parallax: 1.3, size: vec{3.2, 170}, twinkle: 0.6, color: white.faded(0.5)}

// weather draws what moves in the air. It is faint, and never round and bright like a bullet.
type weather struct {
	now *moment
	sky *sky
}

func (w *weather) draw(c *canvas) {
	for kind, strength := range w.sky.weather {
		if m := &weatherSpecks[kind]; strength > 0 {
			w.drawSpecks(c, m, 8*kind, strength*w.now.detail.weatherShare)
		}
	}
	// A pilot must see the wind at any quality.
	w.drawSpecks(c, &gusts, 8*int(weatherKinds), clamp(max(w.sky.wind, -w.sky.wind)/90))
	if strength := w.sky.weather[sweeps]; strength > 0 {
		w.drawSweeps(c, strength)
	}
	if strength := w.sky.weather[curtains]; strength > 0 {
		w.drawCurtains(c, strength)
	}
}

// drawSpecks draws a share of some specks.
func (w *weather) drawSpecks(c *canvas, m *specks, seed int, share float32) {
	const (
		margin   = 100
		windGain = 7 // specks are lighter than aircraft
	)
	clock, count := w.now.clock, float32(m.count)*share
	along := m.velocity.plus(vec{windGain * w.sky.wind, 0}).direction()
	for i := range int(count + 0.95) {
		near := lerp(0.55, 1, noise(i, seed))
		x := float64(noise(i, seed+1)*4000) + (clock*float64(m.velocity.x)+windGain*w.sky.blown)*float64(near) + float64(m.sway*sine(clock*0.3+float64(near*9)))
		y := float64(noise(i, seed+2)*4000) + clock*float64(m.velocity.y*near) + w.sky.ground.distance*m.parallax
		at := vec{float32(wrap(x, float64(fieldWidth+2*margin))) - margin, float32(wrap(y, float64(fieldHeight+2*margin))) - margin}
		strength := near * clamp(count-float32(i))
		if m.twinkle > 0 {
			strength *= sine(clock*m.twinkle + float64(noise(i, seed+3)))
		}
		if strength > 0 {
			c.streak(at, along, m.size.times(near), m.color.faded(strength))
		}
	}
}

// drawSweeps swings beams of light from the ground, alternately on the left and the right. They see nobody.
func (w *weather) drawSweeps(c *canvas, strength float32) {
	const spacing, reach, spread = 620, 560, 48
	light, distance := rgb(0.6, 0.75, 1).faded(strength), w.sky.ground.distance
	for n := int(math.Ceil((-reach - distance) / spacing)); ; n++ {
		side := float32(n&1*2 - 1)
		foot := vec{fieldWidth/2 + side*lerp(380, 560, noise(n, 0)), float32(distance + float64(n)*spacing)}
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

// drawCurtains hangs the aurora across the screen: a bright green hem, and rays that fade above it.
func (w *weather) drawCurtains(c *canvas, strength float32) {
	const pleats, apart, hem, margin = 96, 560, 30, 330
	clock, passed := w.now.clock, w.sky.passed(0.3).y
	for n := int(math.Ceil((-margin - passed) / apart)); passed+float64(n*apart) < float64(fieldHeight+margin); n++ {
		var lastFoot, lastTip vec
		var lastColor rgba
		for i := range pleats + 1 {
			u, phase := float64(i)/pleats, float64(noise(n, 0))
			foot := vec{
				lerp(-60, fieldWidth+60, float32(u)) + 24*sine(u*3+phase+clock*0.04),
				float32(passed+float64(n*apart)) + 130*sine(u*0.7+phase+clock*0.012) + 36*sine(u*3+0.25+phase+clock*0.04),
			}
			ray := lerp(0.5, 1, 0.5+0.5*sine(float64(noise(i, n+7)*3)+clock*0.22))
			tip := foot.plus(vec{0, -lerp(50, 190, w.now.detail.particleRate) * ray})
			color := rgb(0.16, 1, 0.6).additive(strength * 0.46 * ray * ray * clamp(0.6+0.6*sine(u*1.1+3*phase-clock*0.03)))
			if i > 0 && color.g+lastColor.g > 0 {
				c.wash([4]vec{lastTip, tip, lastFoot, foot}, [4]rgba{{}, {}, lastColor, color})
				c.wash([4]vec{lastFoot, foot, lastFoot.plus(vec{0, hem}), foot.plus(vec{0, hem})}, [4]rgba{lastColor, color})
			}
			lastFoot, lastTip, lastColor = foot, tip, color
		}
	}
}
