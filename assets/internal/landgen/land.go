package main

import (
	"math"
	"math/rand/v2"
)

// The picture is a little wider than the field, so that a shaking screen shows no edge.
const (
	width  = 1312
	length = 2048
	middle = width / 2
)

// spot is one pixel of the model.
type spot struct {
	color  rgb
	height float64
	glow   rgb     // light that it gives off
	lamp   rgb     // light that falls on it, besides the sky's
	growth float64 // the chance that a plant takes root here
	wet    bool
	way    terrain // a road or a track, where it is not wet
}

// land is a landscape before it is lit.
type land struct {
	spots  []spot
	sky    sky
	random *rand.Rand
	// seamless says that its edges are already those of its open neighbours, so nothing is faded into them.
	seamless bool
}

// newLand models the bare ground.
func newLand(seed uint64, s sky, ground func(x, y float64) spot) *land {
	l := &land{spots: make([]spot, width*length), sky: s, random: rand.New(rand.NewPCG(seed, 0))}
	for i := range l.spots {
		l.spots[i] = ground(float64(i%width), float64(i/width))
	}
	return l
}

func index(x, y int) int { return wrap(y, length)*width + min(max(x, 0), width-1) }

func (l *land) at(x, y float64) *spot { return &l.spots[index(int(x), int(math.Floor(y)))] }

func (l *land) between(low, high float64) float64 { return lerp(low, high, l.random.Float64()) }

// around visits every spot within reach of (x, y), and gives its offset from there.
func (l *land) around(x, y, reach float64, visit func(s *spot, dx, dy float64)) {
	for row := int(math.Floor(y - reach - 1)); row <= int(y+reach+1); row++ {
		for column := max(int(x-reach-1), 0); column <= min(int(x+reach+1), width-1); column++ {
			visit(&l.spots[index(column, row)], float64(column)-x, float64(row)-y)
		}
	}
}

// scatter calls place at tries random points.
func (l *land) scatter(tries int, place func(x, y float64, s *spot)) {
	for range tries {
		x, y := l.between(0, width), l.between(0, length)
		place(x, y, l.at(x, y))
	}
}

// site is a place and a direction in which to build.
type site struct {
	*land
	x, y, turn float64
	floor      float64 // the height on which things stand
}

func (l *land) site(x, y, turn float64) site { return site{l, x, y, turn, l.at(x, y).height} }

// moved returns the site at (u, v) along this one's own axes.
func (s site) moved(u, v float64) site {
	sin, cos := math.Sincos(s.turn)
	s.x, s.y = s.x+u*cos-v*sin, s.y+u*sin+v*cos
	return s
}

func (s site) turned(by float64) site { s.turn += by; return s }
func (s site) raised(by float64) site { s.floor += by; return s }

// shape says, for a point on a site's own axes, how far inside it lies and how tall it is there.
type shape func(u, v float64) (inside, tall float64)

// build puts up a shape that lies within reach of the site.
func (s site) build(reach float64, color rgb, form shape) {
	sin, cos := math.Sincos(s.turn)
	s.around(s.x, s.y, reach, func(p *spot, dx, dy float64) {
		inside, tall := form(dx*cos+dy*sin, dy*cos-dx*sin)
		if cover := clamp(inside + 0.5); cover > 0 {
			*p = spot{color: p.color.mix(color, cover), height: lerp(p.height, s.floor+tall, cover), glow: p.glow.times(1 - cover), lamp: p.lamp.times(1 - cover)}
		}
	})
}

// box builds a flat-topped block that reaches a and b either way from the site.
func (s site) box(a, b, tall float64, color rgb) {
	s.build(math.Hypot(a, b), color, func(u, v float64) (float64, float64) {
		return min(a-math.Abs(u), b-math.Abs(v)), tall
	})
}

// house builds a block with a hipped roof.
func (s site) house(a, b, tall float64, roof rgb) {
	s.build(math.Hypot(a, b), roof, func(u, v float64) (float64, float64) {
		inside := min(a-math.Abs(u), b-math.Abs(v))
		return inside, tall + inside*0.7
	})
}

// tower builds a cylinder with a dome that rises by bulge.
func (s site) tower(radius, tall, bulge float64, color rgb) {
	s.build(radius, color, func(u, v float64) (float64, float64) {
		r := math.Hypot(u, v)
		return radius - r, tall + bulge*math.Sqrt(clamp(1-r*r/(radius*radius)))
	})
}

// ring builds a round wall.
func (s site) ring(radius, thick, tall float64, color rgb) {
	s.build(radius+thick, color, func(u, v float64) (float64, float64) {
		return thick/2 - math.Abs(math.Hypot(u, v)-radius), tall
	})
}

// hull is the outline of a boat that reaches a ahead and b abeam.
func hull(a, b, tall float64) shape {
	return func(u, v float64) (float64, float64) {
		return min(b*(1-math.Pow(math.Abs(u)/a, 2.6))-math.Abs(v), u+a*0.85), tall
	}
}

// boat builds a small vessel with a deckhouse.
func (s site) boat(size float64, side, deck rgb) {
	s.build(size, side, hull(size, size*0.3, 2))
	s.build(size, deck, hull(size-2, size*0.3-1.2, 1.6))
	s.moved(-size*0.2, 0).box(size*0.25, size*0.14, 4, side)
}

// shine casts a pool of lamplight on whatever is lower than the lamp.
func (l *land) shine(x, y, tall, reach float64, light rgb) {
	l.around(x, y, reach, func(s *spot, dx, dy float64) {
		fall := clamp(1 - math.Sqrt(dx*dx+dy*dy)/reach)
		s.lamp = s.lamp.plus(light.times(fall * fall * step(tall+3, tall-3, s.height)))
	})
}

// spark paints a point of light.
func (l *land) spark(x, y, radius float64, light rgb) {
	l.around(x, y, radius+1, func(s *spot, dx, dy float64) {
		s.glow = s.glow.plus(light.times(clamp(radius + 0.5 - math.Hypot(dx, dy))))
	})
}

// tree grows a crown of several lobes, which hides only what is lower.
func (l *land) tree(x, y, radius float64, color rgb) {
	floor := l.at(x, y).height
	lobe := func(x, y, radius, base float64) {
		l.around(x, y, radius, func(s *spot, dx, dy float64) {
			r := math.Sqrt(dx*dx + dy*dy)
			top := base + 0.7*math.Sqrt(max(radius*radius-r*r, 0))
			if cover := clamp(radius - r + 0.5); cover > 0 && top > s.height {
				s.color, s.height, s.growth = s.color.mix(color, cover), lerp(s.height, top, cover), 0
			}
		})
	}
	lobe(x, y, radius*0.75, floor+radius*0.55)
	for i := range 6 {
		sin, cos := math.Sincos(float64(i) + l.between(0, 0.8))
		lobe(x+cos*radius*0.6, y+sin*radius*0.6, radius*l.between(0.38, 0.55), floor+radius*0.5)
	}
}

// plant grows trees wherever the ground allows.
func (l *land) plant(tries int, small, large float64, leaves ramp) {
	l.scatter(tries, func(x, y float64, s *spot) {
		if l.random.Float64() < s.growth {
			shade := 0.5 + 0.5*noise(77).at(x, y, 150) + l.between(-0.3, 0.3)
			l.tree(x, y, lerp(small, large, math.Pow(l.random.Float64(), 2)), leaves.at(shade))
		}
	})
}

// clearing levels the ground about a site and keeps trees away.
func (s site) clearing(radius float64, soil rgb) {
	s.around(s.x, s.y, radius*1.5, func(p *spot, dx, dy float64) {
		t := step(radius*1.25, radius*0.75, math.Hypot(dx, dy)+radius*0.2*noise(5).rough(s.x+dx, s.y+dy, 32, 3))
		if !p.wet {
			p.color, p.height, p.growth = p.color.mix(soil, t*0.75), lerp(p.height, s.floor, t), p.growth*clamp(1-2*t)
		}
	})
}

// village scatters houses along the dry part of a grid of lanes.
func (s site) village(radius float64, roofs ramp) {
	const plot = 19
	for u := -radius; u <= radius; u += plot {
		for v := -radius; v <= radius; v += plot {
			h := s.moved(u+s.between(-2, 2), v+s.between(-2, 2))
			if under := s.at(h.x, h.y); math.Hypot(u, v) < radius*s.between(0.7, 1.1) && !under.wet && under.height > 1 {
				h.floor = under.height
				h.turned(float64(s.random.IntN(2))*math.Pi/2+s.between(-0.1, 0.1)).house(s.between(6, 8.5), s.between(4, 5.5), 4, roofs.at(s.random.Float64()))
			}
		}
	}
}
