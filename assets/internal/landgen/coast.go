package main

import "math"

// islands lie along the sides, and leave the middle to the ships.
var islands = []struct{ x, y, across, along, peak float64 }{
	{30, 1690, 235, 300, 1}, {1260, 1440, 200, 190, 0.35}, {1300, 1900, 130, 120, 0.8},
	{175, 1130, 75, 62, 0.3}, {-10, 700, 210, 250, 1}, {1290, 720, 225, 330, 1},
	{1130, 1130, 42, 36, 0.6}, {130, 190, 125, 130, 0.15}, {1150, 170, 62, 80, 0.7},
}

// shoals rise towards the surface without breaking it.
var shoals = []struct{ x, y, radius float64 }{{830, 1700, 190}, {430, 1050, 220}, {860, 420, 170}, {400, 60, 150}}

func coast() *land {
	l := newLand(1, sky{sun: rgb{0.54, 0.48, 0.36}, shade: rgb{0.46, 0.53, 0.63}, haze: hex(0x8fc4d4), thickness: 0.06, steepness: 0.95}, coastGround)
	tiles := ramp{0xa85438, 0xc9744a, 0xd9c7a8, 0xb86040}
	harbour(l.site(1150, 1440, 0.25), tiles)
	town := l.site(175, 1760, -0.4)
	town.clearing(44, hex(0xb7ad7c))
	town.village(48, tiles)
	lighthouse(l.site(178, 1128, 0))
	starFort(l.site(135, 190, 0.3))
	sunkenShip(l.site(815, 1690, 1.0), 84)
	sunkenShip(l.site(440, 1010, -0.6), 58)
	l.plant(90000, 3.5, 8, ramp{0x24603c, 0x3a7e40, 0x6a9c44})
	return l
}

// coastLevel returns the shore's level, 0 at the waterline, and how mountainous the land is.
func coastLevel(x, y float64) (level, peak float64) {
	u, v := noise(1).warp(x, y, 170, 62, 5)
	level = -1e3
	for _, i := range islands {
		r := math.Hypot((u-i.x)/i.across, apart(v, i.y)/i.along)
		rise := (1 - r) * min(i.across, i.along)
		peak = lerp(peak, i.peak, step(-30, 30, rise-level))
		level = -softMin(-level, -rise, 70)
	}
	for _, s := range shoals {
		level = -softMin(-level, 52+distance(u, v, s.x, s.y)*110/s.radius, 80)
	}
	return level, peak
}

func coastGround(x, y float64) spot {
	level, peak := coastLevel(x, y)
	if level < 0 {
		return sea(x, y, -level)
	}
	inland := step(14, 150, level)
	crags := noise(3).ridged(x, y, 150, 4)
	height := min(level, 22)*0.18 + inland*peak*(20+95*crags)
	grass := ramp{0x4f8a44, 0x74a24c, 0xa0b060}.at(0.5 + noise(4).rough(x, y, 70, 4))
	bare := step(66, 88, height+14*noise(6).rough(x, y, 24, 3))
	color := ramp{0xb9cfae, 0xe2d3a2, 0xe8dcb0}.at(level/9).mix(grass, step(11, 19, level+9*noise(5).rough(x, y, 30, 3)))
	woods := step(-0.2, 0.15, noise(8).rough(x, y, 90, 3)) * step(17, 28, level) * (1 - bare)
	return spot{color: color.mix(hex(0x98947c), bare), height: height, growth: woods}
}

func sea(x, y, offshore float64) spot {
	depth := 1 - math.Exp(-offshore/105)
	depth += 0.13 * noise(10).rough(x, y, 260, 4) * step(0, 70, offshore)
	color := ramp{0x9fdcc4, 0x4cc4bc, 0x27a6b4, 0x1a86a8, 0x15689a, 0x124f84}.at(depth)

	reef := step(0.08, 0.24, noise(11).rough(x, y, 64, 5)) * step(0.2, 0.36, depth) * step(0.72, 0.45, depth)
	color = color.mix(hex(0x17707e), reef*0.5)
	if depth < 0.6 {
		u, v := noise(12).warp(x, y, 24, 8, 1)
		caustic := step(2.4, 0, noise(13).cell(u, v, 17).edge)
		color = color.mix(hex(0xd0fff0), caustic*0.11*step(0.6, 0.15, depth))
	}

	wind := 0.65 + 0.6*noise(14).at(x, y, 340)
	swell := noise(15).rough(x*0.42+18*wave(y, 5, x/150), y+x*0.22, 17, 3)
	color = color.mix(hex(0x9cd8ec), step(0.2, 0.9, swell*wind)*0.2)

	broken := noise(16).rough(x, y, 22, 3)
	surf := step(5, 1, offshore+3*broken)*0.85 + step(2.4, 0, math.Abs(offshore-13+5*broken))*step(-0.2, 0.3, noise(17).at(x, y, 44))*0.5
	return spot{color: color.mix(hex(0xf2faf4), surf), height: swell * wind * 1.25 * step(0, 50, offshore), wet: true}
}

func harbour(s site, roofs ramp) {
	s.clearing(66, hex(0xbdb184))
	for _, v := range []float64{-42, 0, 44} {
		pier := s.moved(-76, v)
		pier.floor = 0
		pier.box(36, 3, 3, hex(0xa08660))
		pier.moved(-20, 9).boat(12, hex(0xe8e4d8), hex(0xa07850))
		pier.moved(-s.between(4, 26), -9).boat(10, hex(0xd8dce0), hex(0x587890))
	}
	s.moved(14, 0).village(72, roofs)
	s.moved(14, 0).house(15, 7, 9, hex(0x788894))
	s.moved(0, 0).tower(5.5, 20, 5, hex(0x6fa898))
}

func lighthouse(s site) {
	s.clearing(24, hex(0xb0ac90))
	s.moved(-13, 11).house(9, 5, 4, hex(0xb86040))
	s.tower(9, 38, 0, hex(0xf0ece0))
	s.tower(5.5, 44, 4, hex(0xb04838))
}

func starFort(s site) {
	s.clearing(62, hex(0x9cac68))
	star := func(radius, tall float64) shape {
		return func(u, v float64) (float64, float64) {
			const sector = 2 * math.Pi / 5
			sin, cos := math.Sincos(math.Abs(math.Mod(math.Atan2(v, u)+2*math.Pi, sector) - sector/2))
			r := math.Hypot(u, v)
			return radius*0.56 - r*(cos*0.56+sin*0.83), tall
		}
	}
	s.build(70, hex(0xbcb098), star(66, 9))
	s.build(70, hex(0x84a058), star(57, 7))
	s.tower(23, 3, 0, hex(0xc8b88c))
	s.ring(24, 4, 11, hex(0xbcb098))
	s.moved(0, -9).house(12, 4.5, 7, hex(0xb86040))
	s.moved(2, 9).house(9, 4.5, 7, hex(0xa85438))
}

// sunkenShip stains the water with the shape of a wreck on the sea bed.
func sunkenShip(s site, size float64) {
	outline := hull(size, size*0.2, 0)
	sin, cos := math.Sincos(s.turn)
	s.around(s.x, s.y, size, func(p *spot, dx, dy float64) {
		u, v := dx*cos+dy*sin, dy*cos-dx*sin
		inside, _ := outline(u, v)
		hatches := step(4, 6, inside) * step(-0.4, 0.2, math.Sin(u*0.3))
		whole := step(2, 7, math.Abs(u-size*0.15+v*0.4))
		p.color = p.color.mix(hex(0x0d4860), step(-2.5, 2, inside)*whole*(0.34+0.22*hatches))
	})
}
