package main

import "math"

var (
	gaslight = rgb{0.3, 0.46, 0.46} // hooded, and nothing like a bullet
	slates   = ramp{0x587088, 0x74848c, 0x848478, 0x608c88, 0x8898a0}

	avenues = []float64{-30, 92, 204, 330, 446, 560, 680, 790, 900, 1020, 1128, 1240, 1350}
	squares = []struct {
		x, y, radius float64
		build        func(site)
	}{{1020, 1664, 108, cathedral}, {265, 1152, 112, stadium}, {1075, 640, 118, park}, {204, 256, 92, monument}, {330, 1790, 84, park}}
)

// Streets cross the city every blockLength, and every third one bridges the river.
const blockLength = 128

func city() *land {
	l := newLand(5, sky{sun: rgb{0.34, 0.42, 0.42}, shade: rgb{0.26, 0.38, 0.42}, haze: hex(0x30505c), thickness: 0.16, steepness: 1.1}, cityGround)
	for y := 0.0; y < length; y += blockLength {
		for i, west := range avenues[:len(avenues)-1] {
			cityBlock(l, west+10, y+10, avenues[i+1]-10, y+blockLength-10)
		}
	}
	for _, s := range squares {
		s.build(l.site(s.x, s.y, 0))
	}
	for _, y := range []float64{128, 640, 1024, 1536} {
		bridge(l.site(riverCourse(y), y, 0))
	}
	l.scatter(110, func(x, y float64, _ *spot) {
		if bank := quay(x, y); bank < -14 && bank > -60 && math.Abs(math.Remainder(y, blockLength)) > 40 {
			l.site(x, y, math.Pi/2-math.Atan((riverCourse(y+8)-riverCourse(y-8))/16)).boat(l.between(13, 22), hex(0x8088a0), hex(0x70605c))
		}
	})
	l.plant(40000, 4, 8, ramp{0x305c50, 0x487858})
	streetLamps(l)
	return l
}

func riverCourse(y float64) float64 { return middle + 92*wave(y, 1, 0.8) + 38*wave(y, 2, 2.5) }

// quay returns the distance from the river and the canals, negative on the water.
func quay(x, y float64) float64 {
	across := x - riverCourse(y)
	west := math.Abs(apart(y, 768)) - 17 + max(0, across)
	east := math.Abs(apart(y, 1280)) - 17 + max(0, -across)
	return min(math.Abs(across)-104, west, east)
}

// openGround returns the distance from the water and the squares, where no house stands.
func openGround(x, y float64) float64 {
	d := quay(x, y) - 8
	for _, s := range squares {
		d = min(d, distance(x, y, s.x, s.y)-s.radius)
	}
	return d
}

func cityGround(x, y float64) spot {
	bank := quay(x, y)
	if bank >= 0 {
		paving := hex(0x686c7c).times(1 + 0.15*noise(1).rough(x, y, 40, 3))
		return spot{color: paving.mix(hex(0x9c9ca8), step(4, 2, bank)), height: 5}
	}
	ripple := noise(2).rough(x*0.3, y, 7, 2)
	moon := step(-0.2, 0.7, noise(3).rough(x, y, 300, 2))
	mirrored := step(-48, 0, bank) * step(0, 1, wave(y+5*ripple, 64, 0)) * step(-0.3, 0.5, ripple)
	return spot{color: hex(0x386480).mix(hex(0x6890c0), moon*(0.25+0.6*step(0.05, 0.6, ripple))), glow: gaslight.times(0.11 * mirrored), wet: true}
}

// cityBlock fills the ground between four streets: mostly houses about a courtyard.
func cityBlock(l *land, west, north, east, south float64) {
	centre := l.site((west+east)/2, (north+south)/2, 0)
	a, b := (east-west)/2, (south-north)/2
	if openGround(centre.x, centre.y) > 75 {
		switch roll := l.random.Float64(); {
		case roll < 0.17:
			skyscraper(centre, a, b)
			return
		case roll < 0.3:
			factory(centre, a, b)
			return
		}
	}
	const columns, rows = 4, 5
	for i := range columns * rows {
		column, row := i%columns, i/columns
		plot := centre.moved(a*(float64(2*column+1)/columns-1), b*(float64(2*row+1)/rows-1))
		plot.floor = 5
		switch room := openGround(plot.x, plot.y); {
		case room < 16:
			if room > 2 && quay(plot.x, plot.y) > 12 {
				l.tree(plot.x, plot.y, 6, hex(0x407058))
			}
		case column%(columns-1) != 0 && row%(rows-1) != 0:
			l.tree(plot.x+l.between(-4, 4), plot.y+l.between(-4, 4), l.between(4, 8), hex(0x386450))
		default:
			plot.house(a/columns+0.3, b/rows+0.3, l.between(9, 17), slates.at(l.random.Float64()))
		}
	}
}

// skyscraper rises in setbacks, each washed by its own floodlights.
func skyscraper(s site, a, b float64) {
	flood := ramp{0x50b8d8, 0x90c0a8}.at(float64(s.random.IntN(2)))
	for tier := range 4 {
		shrink, tall := 1-0.21*float64(tier), 14+13*float64(tier)
		s.box(a*shrink, b*shrink, tall+1.5, hex(0x9098ac))
		s.box(a*shrink-2, b*shrink-2, tall, hex(0x68748c))
	}
	s.house(a*0.2, a*0.2, 58, hex(0x70a098))
	s.shine(s.x, s.y, 46, b*1.15, flood.times(1.1))
}

func factory(s site, a, b float64) {
	s.build(math.Hypot(a, b), hex(0x747888), func(u, v float64) (float64, float64) {
		return min(a-math.Abs(u), b-math.Abs(v)), 9 + 0.4*math.Mod(v+b, 18)
	})
	for v := 15 - b; v < b; v += 18 {
		for u := 8 - a; u < a-6; u += 2 {
			s.spark(s.x+u, s.y+v, 1, rgb{0.04, 0.1, 0.12})
		}
	}
	s.moved(a-10, 10-b).tower(5, 42, 0, hex(0x8c6860))
}

func bridge(s site) {
	s.floor = 5
	s.box(124, 14, 4, hex(0x9c9ca8))
	s.box(126, 11, 2, hex(0x686c7c))
	for _, u := range []float64{-52, 52} {
		s.moved(u, -17).house(6, 6, 14, hex(0x8890a0))
		s.moved(u, 17).house(6, 6, 14, hex(0x8890a0))
	}
}

func streetLamps(l *land) {
	lamp := func(x, y, strength float64) {
		if s := l.at(x, y); x >= 0 && x < width && !s.wet && s.height < 10 {
			// Whole districts keep the blackout.
			strength *= lerp(0.12, 1, step(-0.35, 0.15, noise(9).at(x, y, 420)))
			l.shine(x, y, 13, 27, gaslight.times(strength))
		}
	}
	for y := 0.0; y < length; y += 32 {
		for _, x := range avenues {
			if openGround(x, y) > 8 {
				lamp(x, y, 0.62)
			}
		}
		lamp(riverCourse(y+8)-111, y+8, 0.9)
		lamp(riverCourse(y+8)+111, y+8, 0.9)
	}
	for y := 0.0; y < length; y += blockLength {
		for x := 10.0; x < width; x += 30 {
			if room := openGround(x, y); room > 8 || quay(x, y) < 0 {
				lamp(x, y, 0.55)
			}
		}
	}
	for _, s := range squares {
		for i := range 22 {
			sin, cos := math.Sincos(float64(i) * 2 * math.Pi / 22)
			lamp(s.x+cos*(s.radius-6), s.y+sin*(s.radius-6), 0.8)
		}
	}
}
