package main

func rustCanyon() []sprite {
	car := func(name string, width float64, build func(*model)) sprite { return hull(name, width, 236, 0, build) }
	return append(bridges(),
		hull("train-engine", 196, 400, 9, trainEngine), car("train-van", 190, trainVan), car("train-flak-car", 230, trainFlakCar),
		car("train-rocket-car", 190, trainRocketCar), car("train-gun-car", 250, trainGunCar), car("train-tender", 124, trainTender),
		enemy("tank-wagon", 44, 104, tankWagon), enemy("flak-wagon", 50, 104, flakWagon), gun("flak-wagon", 50, quadGun),
		enemy("wagon-wreck", 60, 110, wagonWreck),
		enemy("railcar", 62, 92, railcar), gun("railcar", 56, scaled(.9, twinGun)),
		hull("gantry", 620, 70, 0, railGantry),
	)
}

// wagonFrame is the underframe of a yard wagon.
func wagonFrame(m *model) {
	for _, end := range []float64{-1, 1} {
		m.both(func() { m.slab(box(12, end*49, 8, 5, 1.5), 1, 1, steel) })
	}
	m.slab(box(0, 0, 40, 94, 2), 2, 1.2, iron).plates(10, 16)
}

func tankWagon(m *model) {
	wagonFrame(m)
	m.body(0, 3, 1, bone, -45, 6, -41, 15, -33, 18, 0, 18, 33, 18, 41, 15, 45, 6).
		paint(band(-11, 11), crimson).paint(band(26, 32).with(band(-32, -26)), hazard).hoops(-33, -22, 22, 33)
	m.hatch(0, 0, 7, steel)
}

func flakWagon(m *model) {
	wagonFrame(m)
	m.slab(block(0, 0, 48, 86, 10), 8, 4, steel).paint(band(28, 36).with(band(-36, -28)), crimson).plates(12, 14)
	m.slab(circle(0, 0, 18), 9, 1.2, iron).riveted(2.4, 4)
}

func wagonWreck(m *model) {
	m.turned(7, func() {
		wagonFrame(m)
		m.pillow(poly(-18, -42, 18, -42, 20, -14, 8, -22, 0, -10, -9, -24, -20, -16), 3, 8, 7, rust)
		m.pillow(poly(-18, 42, 18, 42, 17, 24, 6, 30, -4, 18, -19, 28), 3, 8, 6, rust)
		m.pit(star(7, 17, 9), 0, soot)
	})
	m.singe(func(vec) float64 { return .85 })
}

// railcar is an armoured trolley for the broad gauge.
func railcar(m *model) {
	m.both(func() {
		m.slab(box(25, 24, 10, 22, 3), 2, 2, iron).ribs(3, 0)
		m.slab(box(25, -24, 10, 22, 3), 2, 2, iron).ribs(3, 0)
	})
	m.slab(sym(10, 45, 25, 30, 25, -30, 10, -45), 10, 7, steel).
		paint(chevron(44, 26, 14, 9), crimson).paint(band(-36, -29), crimson).plates(13, 15)
	m.slab(circle(0, 0, 17), 11, 1.2, iron).riveted(2.4, 4)
	m.both(func() { m.lamp(9, 33, 1.6, amber) })
}

// railGantry is a travelling crane that straddles the tracks.
func railGantry(m *model) {
	m.both(func() {
		m.truss(vec{0, 16}, vec{290, 16}, 4, 15)
		m.truss(vec{0, -16}, vec{290, -16}, 4, 15)
		m.slab(block(294, 0, 28, 68, 5), 10, 3, concrete).paint(band(-9, 9).striped(9, 45), soot).riveted(4, 6)
	})
	m.slab(block(-90, 0, 54, 58, 6), 13, 3, rust).plates(14, 14)
	m.tube(-90, -18, 18, 13, 9, iron).ribs(2, 0)
}
