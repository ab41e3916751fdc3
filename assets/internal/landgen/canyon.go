package main

import "math"

var buttes = []struct{ x, y, radius float64 }{{330, 1560, 52}, {1010, 1010, 60}, {300, 420, 44}, {985, 150, 36}}

func canyon() *land {
	l := newLand(2, sky{sun: rgb{0.62, 0.54, 0.42}, shade: rgb{0.40, 0.39, 0.50}, haze: hex(0x9c8478), thickness: 0.19, steepness: 0.9}, canyonGround)
	railway(l, func(y float64) float64 { return 830 + 55*wave(y, 1, 2.2) + 14*wave(y, 3, 0) }, hex(0x7c5c48))
	refinery(l.site(935, 1720, 0.06))
	fallenAirship(l.site(470, 830, 0.9))
	pueblo := l.site(930, 520, 0.2)
	pueblo.clearing(52, hex(0xb8926a))
	pueblo.village(52, ramp{0xc8a47c, 0xa87858, 0x8c8880})
	l.scatter(2600, func(x, y float64, s *spot) {
		if s.growth > 0 && noise(9).at(x, y, 110) > 0.15 {
			l.site(x, y, 0).tower(l.between(1.5, 4), 0.5, 2.5, hex(0x8e5c44))
		}
	})
	l.plant(26000, 2.2, 5.5, ramp{0x4c5c38, 0x6c7440, 0x888450})
	return l
}

func canyonGround(x, y float64) spot {
	u, v := noise(1).warp(x, y, 210, 88, 5)
	wall := math.Abs(u-middle-46*wave(v, 2, 0.6)) - 385 - 42*wave(v, 3, 1)
	for _, b := range buttes {
		wall = max(wall, (b.radius-distance(lerp(x, u, 0.5), lerp(y, v, 0.5), b.x, b.y))*1.5)
	}
	gullies := noise(2).ridged(x, y, 38, 3)
	wall += 13 * (gullies - 0.5)

	// Hard beds of rock stand as cliffs, with slopes of scree between them.
	height := 15 * math.Pow(clamp((wall+55)/55), 2)
	for _, cliff := range []struct{ at, tall float64 }{{0, 20}, {24, 9}, {58, 22}, {104, 10}, {150, 20}, {215, 12}} {
		height += cliff.tall * (0.75*step(cliff.at, cliff.at+10, wall) + 0.25*step(cliff.at-22, cliff.at, wall))
	}
	strata := ramp{0xa06848, 0x8c4834, 0xb06c48, 0x98503a, 0xc08c60, 0xa45c40, 0xb87850, 0xc89c70}.at(height/108 + 0.04*noise(3).rough(x, y, 60, 3))

	sand := ramp{0x986044, 0xac7852, 0xbc8e62}.at(0.5 + 0.8*noise(4).rough(x, y, 240, 5))
	floor := step(-8, -60, wall)
	river := math.Abs(lerp(x, u, 0.3)-560-95*wave(y, 2, 2.4)-42*wave(y, 5, 0.5)) - 9 - 5*noise(5).at(x, y, 120)
	dune := math.Abs(wave(v*0.5+y*0.5+x*0.55+14*noise(6).at(x, y, 64), 40, 0))
	height += floor * (3.4*(1-dune)*step(-0.1, 0.4, noise(7).at(x, y, 300))*step(30, 90, river) + 7*noise(8).rough(x, y, 130, 5)*step(10, 70, river))
	height -= 4*step(38, 28, river+12*noise(10).rough(x, y, 50, 3)) + 2*step(5, -3, river)

	color := strata.mix(sand, floor).mix(hex(0xbc9c74), step(36, 22, river)*0.6).mix(hex(0x74784c), step(17, 2, river)*0.6)
	color = color.mix(ramp{0x6c9884, 0x3c7878}.at(-river/9), step(1, -1, river))
	growth := 0.035 + 0.6*step(26, 6, river) + 0.2*step(0.2, 0.5, noise(11).at(x, y, 90))
	if river < 2 {
		growth = 0
	}
	return spot{color: color, height: height, growth: growth, wet: river < 0}
}

// railway lays a track down the whole picture.
func railway(l *land, course func(y float64) float64, ballast rgb) {
	for row := range length {
		y := float64(row)
		centre := course(y)
		for x := math.Floor(centre) - 14; x < centre+14; x++ {
			s, off := l.at(x, y), math.Abs(x-centre)
			s.color = s.color.mix(ballast, step(11, 6, off)*0.8)
			s.color = s.color.mix(ballast.times(0.6), step(7, 6, off)*step(0, 0.6, wave(y, 384, 0))*0.7)
			s.color = s.color.mix(hex(0x50484c), clamp(1.3-math.Abs(off-3.5)))
			s.height += 1.6 * step(11, 6, off)
			s.growth = 0
		}
	}
}

func refinery(s site) {
	s.clearing(78, hex(0x947860))
	steel := hex(0x9c9488)
	for row := range 3 {
		v := float64(row-1) * 38
		s.moved(4, v).box(36, 1.2, 3, hex(0x605450))
		for column := range 2 {
			tank := s.moved(float64(column)*38, v)
			tank.ring(16, 2, 2, hex(0x806850))
			tank.tower(13, 11, 3, steel.mix(hex(0x946044), s.between(0, 0.6)))
			tank.tower(2.5, 15, 0, hex(0x605450))
		}
	}
	s.moved(-32, 0).box(1.5, 40, 3, hex(0x605450))
	s.moved(-44, -20).house(8, 22, 7, hex(0x787474))
	s.moved(-44, 24).house(8, 14, 6, hex(0x8c5840))
	s.moved(-30, 56).tower(4, 36, 0, hex(0x685850))
}

// fallenAirship is a bare ribcage, half buried.
func fallenAirship(s site) {
	const reach, girth = 110.0, 30.0
	frame := hex(0x846450)
	s.build(reach, frame, func(u, v float64) (float64, float64) {
		radius := girth * math.Sqrt(clamp(1-u*u/(reach*reach)))
		rib := 1 - math.Abs(math.Mod(u+reach, 13)-6.5)
		girder := 0.9 - min(math.Abs(v), math.Abs(math.Abs(v)-radius*0.62))
		skin := 14 * (noise(3).rough(u, v, 32, 2) - 0.4 + u/reach*0.5)
		return min(radius-math.Abs(v), reach-math.Abs(u), max(rib, girder, skin)), 0.25 * math.Sqrt(max(radius*radius-v*v, 0))
	})
	s.moved(-reach+4, 18).turned(0.5).house(13, 8, 2, frame)
	s.moved(-reach+6, -19).turned(-0.4).house(13, 8, 2, frame)
}
