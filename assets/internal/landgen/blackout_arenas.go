package main

import "math"

// The two great enclosures of Karsk: its stadium and its citadel.

func karskPark(x, y float64) spot {
	return karskGrass(x, y, 0.5*step(-0.1, 0.2, noise(14).at(x, y, 130)))
}

func karskStadium(p *plan) *land {
	l := karskMap{room: func(x, y float64) karskFront {
		return karskSquare(x, y, 640, 1050, 560, 690, 420).or(karskAvenue(x, y))
	}, open: karskPark}.land()
	karskPave(l, 0, length)
	s := l.flatSite(640, 1050)
	oval := func(u, v float64) float64 { return math.Hypot(u, max(math.Abs(v)-130, 0)) }
	// round is the distance round the bowl, as measured at its rim.
	round := func(u, v float64) float64 {
		return min(math.Abs(v), 130) + 380*math.Atan2(max(math.Abs(v)-130, 0), math.Abs(u))
	}
	layer := func(radius float64, color rgb, form shape) {
		s.build(radius+132, color, func(u, v float64) (float64, float64) {
			inside, tall := form(oval(u, v), round(u, v))
			return min(inside, radius-oval(u, v)), tall
		})
	}
	flat := func(float64, float64) (float64, float64) { return 1, 0 }
	layer(450, karskPaving.times(1.1), flat)
	layer(416, karskStone, func(_, round float64) (float64, float64) { return 6 - math.Abs(math.Remainder(round, 48.5)), 34 })
	layer(398, karskStone, func(float64, float64) (float64, float64) { return 1, 56 })
	layer(388, karskStone, func(r, _ float64) (float64, float64) { return 1, (r - 230) * 0.3 })
	layer(384, hex(0x5c88b8), func(r, round float64) (float64, float64) {
		return min(43-math.Abs(math.Remainder(round, 97)), math.Abs(r-308)-5), 3.6 * math.Floor((r-230)/12)
	})
	layer(234, hex(0xb87858), flat)
	layer(226, hex(0xa89c94), func(r, _ float64) (float64, float64) { return 0.8 - math.Abs(math.Remainder(r, 13)), 0 })
	layer(176, karskLawn.times(1.15), flat)
	s.build(270, karskLawn.times(1.3), func(u, v float64) (float64, float64) {
		return min(130-math.Abs(u), 210-math.Abs(v), 15-math.Abs(math.Remainder(v-15, 60))), 0
	})
	s.build(270, hex(0xd8e4d8), func(u, v float64) (float64, float64) {
		pitch := max(math.Abs(u)-130, math.Abs(v)-210)
		area := max(math.Abs(u)-66, 160-math.Abs(v))
		return min(1.3-min(math.Abs(pitch), math.Abs(v), math.Abs(math.Hypot(u, v)-48), math.Abs(area)), 1.3-pitch), 0
	})
	return karskFinish(l, p)
}

func karskCitadel(p *plan) *land {
	const centre = 1220
	l := karskMap{room: func(x, y float64) karskFront {
		return karskSquare(x, y, 640, 1070, 700, 770, 480).or(karskAvenue(x, y))
	}, open: func(x, y float64) spot {
		return karskGrass(x, y, 0.3*step(620, 700, math.Hypot(x-middle, length-y-centre)))
	}}.land()
	s := l.flatSite(640, centre).turned(math.Pi / 8)
	// star is a rampart with eight points, whose outer face slopes.
	star := func(s site, tip, tall, slope float64, color rgb) {
		s.build(tip, color, func(u, v float64) (float64, float64) {
			sin, cos := math.Sincos(math.Abs(math.Remainder(math.Atan2(v, u), math.Pi/4)))
			inside := tip*0.68 - math.Hypot(u, v)*(cos*0.68+sin*0.73)
			return inside, tall - 0.9*max(slope-inside, 0)
		})
	}
	karskPave(l, 0, length)
	star(s, 640, 3, 3, karskStone)
	star(s, 628, -8, 0, hex(0x3880ac))
	star(s.turned(math.Pi/8), 520, 12, 14, karskStone.times(0.9))
	star(s.turned(math.Pi/8), 492, 9, 0, karskLawn)
	star(s, 548, 26, 20, karskStone)
	star(s, 508, 22, 0, karskLawn)
	star(s, 430, 34, 10, karskStone)
	star(s, 406, 26, 0, karskPaving)
	for i := range 8 {
		ray := s.turned(float64(i) * math.Pi / 4)
		karskDome(ray.moved(440, 0), 24, 34, 8, karskCopper)
		ray.moved(272, 0).house(22, 66, 38, karskLead)
	}
	gate := l.flatSite(640, 740)
	gate.box(46, 150, 27, karskStone)
	gate.box(38, 152, 25, karskPaving)
	s.ring(205, 22, 36, karskStone)
	s.tower(194, 6, 0, karskIron)
	for i := range 16 {
		s.turned(float64(i)*math.Pi/8).moved(140, 0).box(54, 5, 12, karskLead)
	}
	s.ring(90, 10, 14, karskLead)
	return karskFinish(l, p)
}
