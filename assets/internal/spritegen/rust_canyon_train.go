package main

// The armoured train runs up the screen, so its tail is towards +y.

// trainFrame is a carriage's bogies, couplings and skirt.
func trainFrame(m *model) {
	m.slab(box(0, 0, 16, 234, 3), 2, 2, iron).ribs(4, 0)
	m.both(func() {
		for _, end := range []float64{-1, 1} {
			m.tube(30, end*108-7, end*108+7, 1, 5, steel)
			m.slab(box(54, end*72, 14, 52, 3), 3, 2, iron).hoops(end*72-9, end*72+9)
		}
	})
	m.slab(block(0, 0, 108, 212, 12), 6, 3, iron)
}

func trainVan(m *model) {
	trainFrame(m)
	m.both(func() {
		m.armour(poly(30, 0, 72, 10, 94, 32, 94, 68, 74, 90, 30, 96), 10, oxblood)
		m.socket(62, 50, 24)
	})
	m.slab(chevron(117, 50, 18, 16), 11, 3, hazard).paint(everywhere.striped(14, 45).paired(), soot)
	deck := m.armour(sym(22, 98, 36, 80, 36, 10, 52, -6, 52, -92, 40, -104), 17, gunmetal).paint(lane(-7, 7), crimson)
	m.slab(block(0, -62, 72, 56, 12), 27, 6, bone).paint(armadaMark(0, -66, 14), crimson).plates(18, 19)
	m.strip(0, -40, 40, 3.4, amber)
	m.socket(0, 8, 26)
	m.both(func() { m.lamp(16, 80, 4, ember) })
	deck.clutter(120)
}

func trainFlakCar(m *model) {
	trainFrame(m)
	m.both(func() {
		for _, y := range []float64{-54, 54} {
			m.truss(vec{40, y - 34}, vec{86, y - 12}, 4, 10)
			m.armour(block(72, y, 82, 58, 17), 10, steel).paint(lane(50, 57), crimson)
			m.socket(86, y, 21)
		}
	})
	deck := m.armour(block(0, 0, 98, 206, 18), 17, gunmetal).paint(lane(30, 38).paired(), bone)
	for _, y := range []float64{-70, 70} {
		m.slab(block(0, y, 44, 40, 6), 21, 2, crimson).riveted(3, 5)
		m.fan(0, y, 14)
	}
	m.socket(0, 0, 27)
	deck.clutter(160)
}

func trainRocketCar(m *model) {
	trainFrame(m)
	m.both(func() {
		m.armour(poly(40, -96, 76, -84, 94, -60, 94, 60, 76, 84, 40, 96), 10, gunmetal).paint(lane(80, 88).striped(10, 45), hazard)
		m.socket(64, 50, 21)
		m.socket(64, -50, 21)
		for i := range 3 {
			m.missile(52+11*float64(i), 0, 12, 3.8, 42, crimson)
		}
	})
	m.body(0, 8, .7, oxblood, -104, 20, -94, 36, -60, 38, 60, 38, 94, 36, 104, 20).
		paint(band(66, 76).with(band(-76, -66)), bone).plates(15, 22)
	m.slab(block(0, 0, 66, 72, 12), 35, 4, steel).riveted(3, 5)
	m.socket(0, 0, 26)
}

// trainGunCar carries a siege gun, and braces itself on outriggers.
func trainGunCar(m *model) {
	trainFrame(m)
	m.both(func() {
		m.truss(vec{40, -70}, vec{96, -20}, 4, 14)
		m.truss(vec{40, 50}, vec{96, 0}, 4, 14)
		m.armour(regular(8, 34).moved(92, -10), 9, oxblood)
		m.socket(92, -10, 21)
	})
	deck := m.armour(block(0, 0, 104, 208, 14), 14, gunmetal).paint(band(84, 96).striped(12, 45), hazard)
	m.slab(circle(0, 10, 60), 19, 4, steel).paint(ring(0, 10, 51, 8), crimson).riveted(3, 6)
	m.socket(0, 10, 38)
	for i := range 6 {
		m.body(float64(i)*13-32.5, 15, 1, brass, -94, 5, -72, 5, -64, 4, -56, .5).paint(band(-72, 0), iron)
	}
	deck.clutter(60)
}

func trainTender(m *model) {
	trainFrame(m)
	m.armour(block(0, 0, 108, 208, 14), 16, oxblood).paint(lane(42, 47).paired(), brass)
	m.solid(box(0, -28, 76, 128, 10), soot, func(p vec, depth float64) float64 {
		return 16 + min(depth, 22)*.4 + 7*noise(p.times(.2), 5)
	}).each(func(s *sample, p vec) { s.colour, s.shine = s.colour.times(1+4*noise(p.times(.2), 5)), .6 })
	m.both(func() { m.hatch(20, 68, 13, steel) })
}

// trainEngine has two boilers in one armoured casing, behind a plough.
func trainEngine(m *model) {
	m.roof(sym(0, -199, 66, -146, 66, -124, 0, -130), 2, .5, crimson).paint(everywhere.striped(13, 90), iron)
	m.slab(box(0, 180, 16, 38, 3), 2, 2, iron).ribs(4, 0)
	m.slab(block(0, 20, 124, 324, 14), 6, 3, iron)
	m.both(func() {
		for i := range 4 {
			m.pillow(box(66, -42+38*float64(i), 13, 34, 5), 2, 5, 5, crimson).ribs(5, 0)
		}
		m.pipe(9, 2.6, aluminium, 74, -76, 74, 76)
		m.body(68, 6, 1, steel, -128, 8, -122, 15, -76, 15, -70, 8).paint(band(-116, -110).with(band(-88, -82)), brass)
		m.armour(poly(40, 86, 78, 90, 97, 110, 97, 146, 78, 168, 40, 172), 14, gunmetal)
		m.socket(68, 128, 21)
	})
	m.body(0, 8, .8, oxblood, -166, 4, -156, 26, -130, 46, -90, 53, 0, 54, 100, 54).
		paint(band(-170, -124), iron).paint(lane(-7, 7), bone).
		paint(band(-124, -119).with(band(-62, -57)).with(band(-8, -3)).with(band(84, 89)), brass).plates(16, 27)
	m.both(func() {
		m.pipe(36, 2, brass, 36, -112, 40, -60, 40, 90)
		m.slab(regular(8, 25).moved(52, -30), 38, 4, gunmetal)
		m.socket(52, -30, 20)
	})
	m.funnel(0, -104, 14, 17)
	m.funnel(0, -66, 12, 15)
	m.ball(0, -20, 46, 13, brass)
	m.slab(regular(8, 48).moved(0, 44), 52, 6, steel)
	m.socket(0, 44, 36)
	m.pillow(block(0, 136, 92, 84, 14), 30, 14, 12, gunmetal).paint(armadaMark(0, 142, 20), bone).plates(15, 21)
	m.strip(0, 106, 52, 4, amber)
	m.lamp(0, -150, 6, amber)
}
