package main

// mantis is an insect that hangs from two rotors and reaches forward with its arms.
func mantis(m *model) {
	m.both(func() {
		for i := range 3 {
			m.placed(24, -44, -2-2*float64(i), 242-15*float64(i), 1-.16*float64(i), func() {
				m.pillow(symCurve(0, 0, 12, 30, 22, 110, 0, 174), 0, 8, 3, brass).paint(band(138, 180), crimson).border(1.8, iron).plates(9, 17)
			})
		}
		m.truss(vec{176, -10}, vec{196, 20}, 1, 14)
		wing := m.armour(poly(30, 16, 100, 8, 150, 6, 176, 46, 212, 52, 226, 26, 214, -10, 150, -70, 96, -76, 30, -62), 8, iron).
			paint(line(8, 104, 0, 154, -2, 182, 40), crimson)
		m.erase(circle(176, -56, 54))
		m.at(176, -56, 0, func() { mantisDuct(m) })
		m.pipe(8, 9, iron, 44, 20, 96, 38).ribs(4, 70)
		m.pipe(14, 2.4, steel, 52, 10, 100, 26)
		m.slab(poly(88, 24, 112, 22, 142, 44, 138, 62, 116, 62, 88, 46), 18, 4, bone).paint(line(6, 112, 20, 104, 60), hazard).plates(14, 14)
		m.slab(circle(128, 50, 14), 20, 2.4, brass).riveted(3.6, 5)
		m.socket(82, -34, 25)
		m.socket(196, 26, 19)
		wing.clutter(200)
	})
	for i := range 5 {
		y, radius := -124+17*float64(i), 16+7*float64(i)
		m.pillow(symCurve(0, -20, radius*.7, -12, radius*1.2, 16, 0, 22).moved(0, y), 8+2*float64(i), 12, 8, bone).border(3, crimson).plates(13, 40)
		m.strip(0, y-3, 4, 7, amber)
	}
	thorax := m.armour(sym(20, 56, 34, 36, 56, 14, 56, -34, 34, -58), 28, steel).paint(ring(0, -10, 44, 7), crimson)
	m.socket(0, -10, 36)
	thorax.clutter(80)
	mantisHead(m)
}

func mantisDuct(m *model) {
	m.radial(6, 0, func() { m.slab(box(0, 34, 6, 44, 0), 4, 1.4, iron) })
	m.pillow(ring(0, 0, 57, 11), 8, 5, 5, steel).paint(band(-14, 14).with(lane(-14, 14)), crimson).spokes(16)
	m.radial(4, 45, func() { m.lamp(0, 57, 2, amber) })
	m.slab(circle(0, 0, 24), 7, 2, bone)
	m.socket(0, 0, 18)
}

func mantisHead(m *model) {
	m.both(func() {
		m.roof(curve(8, 96, 28, 96, 30, 118, 6, 141, 7, 136, 16, 116), 14, .8, bone)
		m.pipe(18, 1.1, brass, 30, 86, 52, 104, 62, 132)
	})
	m.pillow(symCurve(0, 118, 18, 104, 52, 72, 46, 48, 0, 46), 20, 14, 10, bone).paint(chevron(112, 30, 22, 6), crimson).plates(12, 14)
	m.both(func() { m.dome(40, 70, 26, 13, 17, 10, amberGlass).plates(4.4, 4.4) })
	m.socket(0, 74, 22)
}

// twinAirship is Castor or Pollux, which differ in their colours.
func twinAirship(m *model, skin, trim material) {
	m.both(func() {
		m.pillow(poly(10, -96, 70, -126, 76, -156, 10, -146), 2, 5, 3, trim).paint(lane(58, 64), iron).plates(13, 18).hoops(-144)
		m.armour(poly(40, 84, 92, 70, 102, 52, 100, 22, 40, 8), 14, gunmetal)
		m.armour(poly(40, -24, 98, -34, 106, -50, 104, -86, 40, -98), 14, gunmetal)
		m.truss(vec{86, -32}, vec{86, 22}, 8, 13)
		m.nacelle(97, 8, 12, 5, 36, steel, crimson)
	})
	m.body(0, 4, 1, steel, 140, 5, 160, .4)
	m.envelope(skin, 16, -156, 2, -128, 27, -70, 58, 0, 69, 70, 62, 120, 38, 142, 16, 148, 2).
		paint(band(118, 150), trim).paint(band(108, 113), trim).paint(band(-126, -116), trim).
		paint(armadaMark(44, -26, 13).paired(), trim).hoops(-140, -116, -92, -68, -44, -8, 16, 40, 64, 88, 108, 134)
	for _, y := range []float64{44, -62} {
		m.solid(box(0, y, 140, 9, 1), iron, func(p vec, _ float64) float64 { return m.top(p.x, p.y) + 1 }).riveted(2, 5)
	}
	m.dome(0, -134, 16, 2.6, 24, 18, trim)
	spine := m.armour(sym(14, 120, 30, 102, 30, 70, 19, 56, 19, 38, 40, 18, 40, -26, 19, -46, 19, -58, 28, -70, 28, -104, 14, -116), 55, gunmetal)
	m.strip(0, 46, 5, 18, amber)
	m.strip(0, -52, 5, 14, amber)
	m.socket(0, -4, 33)
	m.socket(0, 88, 23)
	m.socket(0, -88, 22)
	m.both(func() {
		m.socket(76, 44, 18)
		m.socket(78, -62, 20)
	})
	spine.clutter(60)
}

// citadel is a round fortress with eight bastions.
func citadel(m *model) {
	m.radial(8, 22.5, func() {
		m.roof(sym(20, 130, 15, 164, 0, 180), 2, .5, crimson).paint(chevron(172, 20, 20, 4), bone)
	})
	m.slab(circle(0, 0, 154), 8, 5, iron).spokes(64).paint(ring(0, 0, 147, 2).striped(9, 45), amber)
	m.slab(circle(0, 0, 142), 11, 2, midnight).spokes(32).seam(circle(0, 0, 122)).seam(circle(0, 0, 104))
	m.radial(8, 22.5, func() {
		m.fan(0, 128, 11)
		m.conduit(12, 0, 84, 0, 108)
	})
	m.pit(ring(0, 0, 92, 7), 6, soot).paint(ring(0, 0, 92, 2.6), violet)
	m.radial(8, 0, func() {
		m.armour(sym(14, 80, 32, 104, 33, 146, 18, 168), 18, gunmetal).paint(band(155, 160), crimson)
		m.socket(0, 124, 24)
		m.strip(0, 92, 12, 3, amber)
		m.both(func() { m.barrel(7, 160, 178, 11, 1.8) })
	})
	keep := m.armour(regular(16, 88), 26, steel).paint(ring(0, 0, 76, 6), crimson)
	m.radial(4, 45, func() {
		m.slab(sym(7, 38, 13, 70, 0, 86), 34, 3, midnight).border(1.2, brass)
		m.strip(0, 62, 4, 18, amber)
	})
	m.slab(regular(8, 48), 33, 4, midnight).border(1.4, brass)
	m.socket(0, 0, 36)
	m.both(func() { m.socket(66, 0, 19) })
	keep.clutter(200)
}
