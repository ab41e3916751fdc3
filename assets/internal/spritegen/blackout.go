package main

var karskLens = lampOf(0xc8ecff)

func blackout() []sprite {
	return []sprite{
		enemy("searchlight", 60, 60, func(m *model) { karskSearchlight(m, true) }),
		enemy("searchlight-dark", 60, 60, func(m *model) { karskSearchlight(m, false) }),
		enemy("battery", 72, 72, karskBattery), gun("battery", 66, karskBatteryGun),
		enemy("generator", 104, 112, karskGenerator).animated(1), enemy("generator-wreck", 104, 112, karskGeneratorWreck),
		enemy("moth", 66, 52, karskMoth), enemy("barrage-balloon", 70, 112, karskBalloon),
		enemy("rail-flak", 44, 88, karskRailFlak), gun("rail-flak", 50, quadGun),
		enemy("oil-wagon", 36, 72, karskOilWagon),
	}
}

func karskSearchlight(m *model, lit bool) {
	m.radial(4, 45, func() { m.slab(sym(5, 14, 4, 33), 2, 1.4, crimson).riveted(2, 4) })
	m.slab(circle(0, 0, 23), 4, 2, iron).spokes(12)
	m.both(func() { m.slab(block(23, 0, 9, 15, 2), 10, 1.6, steel).paint(band(-2, 2), brass) })
	m.pillow(ring(0, 0, 18, 5), 9, 2.5, 2.5, bone)
	if lit {
		m.dome(0, 0, 7, 16, 16, 4, karskLens).hot(14).seam(circle(0, 0, 11)).seam(circle(0, 0, 6))
	} else {
		m.dome(0, 0, 7, 16, 16, 4, midnight).seam(circle(0, 0, 11)).seam(circle(0, 0, 6))
	}
}

func karskBattery(m *model) {
	m.slab(block(0, 0, 68, 68, 18), 4, 3, concrete).plates(23, 23)
	m.slab(circle(0, 0, 28), 6, 1.2, hazard).paint(everywhere.striped(8, 45), soot)
	m.pit(circle(0, 0, 24), 1, iron).spokes(12)
	m.both(func() {
		m.slab(block(28, 0, 11, 46, 4), 10, 2, crimson).ribs(5, 0)
		m.lamp(17, 28, 1.6, amber)
	})
}

func karskBatteryGun(m *model) {
	for _, x := range []float64{-7, 0, 7} {
		m.barrel(x, 4, 31, 4, 2)
	}
	m.slab(sym(11, 12, 15, 4, 15, -10, 9, -16), 10, 3.5, bone).paint(chevron(4, 16, 7, 5), crimson).hoops(-10)
	m.lamp(0, -9, 2.2, karskLens)
}

func karskGenerator(m *model) {
	m.slab(block(0, 0, 98, 106, 14), 3, 2.5, iron).paint(band(45, 60).with(band(-60, -45)).striped(9, 45), hazard).riveted(4, 6)
	m.tube(0, -50, 50, 8, 7, steel)
	m.body(0, 4, .7, verdigris, -38, 18, -30, 33, 0, 36, 30, 33, 38, 18).hoops(-30, -22, 22, 30).paint(band(-30, -22).with(band(22, 30)), crimson)
	m.body(0, 6, .7, brass, -15, 37, 15, 37).ribs(3, 90)
	m.body(0, 7, .7, cyan, -4, 38, 4, 38).paint(everywhere.striped(9, 90).moved(4.5*2*m.phase, 0), karskLens)
	m.both(func() {
		for _, y := range []float64{-28, 0, 28} {
			m.pillow(circle(42, y, 6), 8, 3, 3, bone).inset(2)
			m.lamp(42, y, 1.8, cyan)
		}
	})
}

func karskGeneratorWreck(m *model) {
	m.slab(block(0, 0, 98, 106, 14), 3, 2.5, gunmetal).plates(20, 22)
	m.placed(3, 0, 0, 14, 1, func() { m.body(0, 4, .6, iron, -38, 18, -30, 31, 0, 33, 30, 31, 38, 18).ribs(6, 0) })
	m.tear(vec{-6, 4}, 22, 3)
	m.tear(vec{20, -26}, 10, 5)
}

// karskMoth is a night fighter that is drawn to whatever the lights have found.
func karskMoth(m *model) {
	m.both(func() {
		m.wing(curve(0, -2, 20, -4, 24, -18, 12, -25, 0, -14), -1, steel).paint(band(-26, -18), crimson).border(1.2, iron)
		m.wing(curve(0, 14, 18, 16, 33, 10, 30, -6, 12, -8, 0, -6), 1, bone).
			paint(lane(24, 34), crimson).paint(ellipse(16, 4, 5, 3.4), iron).spars(10)
		m.pipe(3, .6, brass, 2, 17, 6, 21, 11, 23)
	})
	m.body(0, 2, 1, iron, -22, 1, -12, 4.4, 4, 5.6, 14, 4.6, 19, 1.5).paint(band(-17, -2).striped(5, 0), bone)
	m.canopy(9, 6, 2.8, 4.4, amberGlass, iron)
}

func karskBalloon(m *model) {
	m.both(func() {
		m.pillow(curve(0, -18, 26, -30, 36, -56, 6, -52), 0, 7, 5, steel).paint(lane(24, 40), crimson).hoops(-42)
	})
	m.envelope(aluminium, 9, -50, 2, -34, 14, -6, 27, 22, 28, 42, 19, 51, 8, 53, 1).paint(band(42, 60), crimson).hoops(-30, -10, 10, 28, 42)
	m.dome(0, -38, 8, 4, 16, 12, steel)
}

func karskRailFlak(m *model) {
	m.tube(0, -43, 43, 0, 2.4, iron)
	m.slab(block(0, 0, 34, 78, 5), 4, 2, steel).plates(11, 13).paint(band(29, 36).with(band(-36, -29)), crimson)
	m.slab(circle(0, 0, 21), 7, 2, bone).riveted(2.4, 5)
	m.pit(circle(0, 0, 16), 5, iron)
	m.both(func() { m.lamp(11, 33, 1.5, amber) })
}

func karskOilWagon(m *model) {
	m.slab(block(0, 0, 28, 69, 3), 2, 1.4, iron)
	m.body(0, 2, .9, bone, -32, 5, -28, 14, 0, 15, 28, 14, 32, 5).paint(band(-9, 9), crimson).hoops(-20, -9, 9, 20)
	m.hatch(0, 0, 5, brass)
}
