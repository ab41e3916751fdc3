package main

import "math"

// borer is a ringed hull between two screws. Its drill is a sprite of its own, so that it can spin.
func borer(m *model) {
	m.both(func() {
		for _, y := range []float64{-70, 50} {
			m.slab(block(76, y, 70, 26, 6), 8, 3, iron).ribs(5, 90)
		}
		m.body(100, 2, 1, steel, -136, 2, -116, 18, -90, 22, 70, 22, 96, 17, 124, 1).
			paint(everywhere.striped(26, 35), rust).ribs(13, 35)
		for _, y := range []float64{-70, 50} {
			m.slab(block(97, y, 54, 50, 12), 26, 4, gunmetal).riveted(3, 5)
			m.socket(97, y, 19)
		}
		m.roof(poly(10, -110, 54, -126, 46, -144, 8, -136), 2, .5, crimson)
	})
	for i, radius := range []float64{34, 46, 57, 65, 70, 72, 70} {
		y, skin := -118+36*float64(i), []material{verdigris, gunmetal}[i%2]
		m.body(0, 4+float64(i), .55, skin, y-24, radius*.82, y-8, radius, y+8, radius, y+22, radius*.93).
			paint(band(y-24, y-15), brass).plates(17, 40).riveted(3, 6)
	}
	m.body(0, 12, .55, hazard, 112, 70, 132, 66).paint(everywhere.striped(20, 45).paired(), soot)
	m.slab(sym(18, 104, 32, 86, 32, 56, 44, 36, 44, -22, 26, -44, 24, -96, 12, -108), 52, 5, oxblood).border(2, brass).plates(14, 17)
	m.strip(0, 96, 22, 3.4, amber)
	m.socket(0, 6, 33)
	m.socket(0, 68, 20)
	m.both(func() { m.funnel(11, -56, 8, 7) })
	m.fan(0, -84, 13)
}

func borerDrill(m *model) {
	const pitch = 30
	radius := func(y float64) float64 { return 60 * (74 - y) / 146 }
	thread := func(p vec) float64 {
		round := math.Asin(max(-1, min(1, p.x/(radius(p.y)+3))))
		return offGrid(p.y+round*11-pitch*m.phase, pitch) / pitch
	}
	m.solid(sym(0, 74, 63, -68, 58, -74), steel, func(p vec, _ float64) float64 {
		r := radius(p.y) + 3
		return .7*math.Sqrt(max(r*r-p.x*p.x, 0)) + 6*ease(.3, 0, thread(p))
	}).each(func(s *sample, p vec) {
		if thread(p) > .3 {
			s.material = iron
		}
	})
}

// solifuge is the body of the walker: a round carapace with eight hips, a head with jaws, and a sun disc on its back.
func solifuge(m *model) {
	m.radial(8, 22.5, func() {
		m.slab(block(0, 112, 44, 50, 10), 8, 4, iron).ribs(5, 0)
		m.ball(0, 120, 6, 17, brass).spokes(1)
	})
	m.both(func() {
		m.roof(curve(6, 104, 34, 100, 42, 128, 14, 152, 11, 146, 20, 126), 12, .8, bone).paint(band(134, 160), crimson)
		m.funnel(15, -128, 10, 10)
	})
	m.pillow(circle(0, 0, 112), 10, 30, 14, bone).paint(ring(0, 0, 104, 9), crimson).spokes(32).seam(circle(0, 0, 92)).riveted(3, 6)
	m.radial(16, 11.25, func() { m.roof(sym(11, 54, 8, 74, 0, 99), 24, .5, brass) })
	m.pillow(symCurve(0, 126, 24, 118, 38, 92, 30, 66, 0, 62), 24, 12, 10, gunmetal).paint(lane(-4, 4), crimson).plates(12, 14)
	m.both(func() {
		m.lamp(13, 110, 4, amber)
		m.lamp(24, 98, 2.6, amber)
		for _, y := range []float64{-58, 34} {
			m.slab(regular(8, 28).moved(74, y), 30, 4, oxblood)
			m.socket(74, y, 20)
		}
	})
	m.slab(circle(0, 0, 60), 32, 4, iron).riveted(3, 6)
	m.radial(16, 0, func() {
		m.solid(sector(54, 20).without(circle(0, 0, 40)), desertMirror, func(p vec, _ float64) float64 { return 24 + p.y*.22 })
	})
	m.socket(0, 0, 34)
}

// solifugeLeg has its hip towards -y and its foot towards +y.
func solifugeLeg(m *model) {
	m.at(-14, 126, 0, func() {
		m.radial(3, 0, func() { m.roof(sym(7, 0, 5, 14, 0, 23), 0, .7, iron) })
	})
	m.pipe(8, 3, aluminium, -16, -120, -6, 40)
	m.pipe(9, 5.4, iron, -16, -120, -11, -50)
	m.pillow(poly(8, -14, 36, -8, 24, 56, -10, 130, -18, 126, -4, 50), 8, 9, 9, gunmetal).
		paint(band(62, 82), crimson).paint(band(56, 62), bone).plates(14, 22)
	m.pillow(poly(-16, -146, 16, -148, 34, -90, 36, -22, 8, -16, -8, -80), 14, 10, 9, bone).
		paint(line(7, 4, -140, 22, -24), crimson).plates(15, 22).riveted(3, 6)
	m.slab(circle(21, -14, 19), 25, 3, brass).riveted(4.4, 6)
	m.hatch(21, -14, 9, iron)
}

// solifugeStump is what sunlight leaves of a leg.
func solifugeStump(m *model) {
	m.pipe(9, 5.4, iron, -16, -120, -12, -70)
	m.pillow(poly(-16, -146, 16, -148, 34, -90, 30, -66, 20, -80, 12, -58, 4, -78, -6, -70), 14, 10, 9, bone).
		paint(band(-108, 0), rust).paint(band(-92, 0), soot).plates(15, 22)
}

// huntingBorer is the borer and its drill in one piece, so that it can turn.
func huntingBorer(m *model) {
	m.at(0, 135, 0, func() { borerDrill(m) })
	m.at(0, -65, 0, func() { borer(m) })
}
