package main

// sovereign is the Armada's flagship: a wing as wide as half the sky, with a crown for a prow.
func sovereign(m *model) {
	m.both(func() { sovereignWing(m) })
	m.both(func() {
		m.jet(22, -147, 12, 14, 60)
		m.roof(poly(22, 100, 46, 134, 52, 70), 14, .7, brass)
		m.roof(poly(4, 110, 22, 143, 34, 96), 17, .7, brass)
	})
	m.roof(sym(15, 110, 0, 150), 20, .7, brass)
	body := m.armour(sym(20, 122, 46, 100, 52, 50, 68, 20, 68, -44, 48, -76, 42, -116, 0, -126), 26, iron).
		paint(line(5, 18, 114, 39, 96, 45, 48).paired(), crimson).border(1.6, brass)
	m.at(0, -6, 0, func() {
		m.radial(12, 0, func() { m.roof(sym(0, 30, 10, 45, 0, 64), 29, .7, brass) })
		m.slab(circle(0, 0, 46), 35, 2, crimson)
	})
	m.slab(sym(0, -52, 22, -62, 18, -108, 0, -120), 34, 4, crimson).paint(armadaMark(0, -84, 13), bone).border(1.2, brass)
	m.socket(0, -6, 38)
	m.socket(0, 84, 26)
	m.both(func() { m.strip(32, -92, 4, 26, ember) })
	body.clutter(150)
}

func sovereignWing(m *model) {
	sovereignPinions(m)
	for i, x := range []float64{148, 224, 296} {
		m.nacelle(x, 90-33*float64(i), 3, 11-float64(i), 60, gunmetal, crimson)
	}
	m.jet(70, -134, 5, 11, 50)
	m.jet(98, -128, 5, 11, 50)
	m.roof(poly(348, -112, 352, -30, 368, 30, 379, -50), 12, .7, iron).border(1.6, brass).paint(band(0, 40), crimson).hoops(-70, -40, -10)
	outline := poly(20, 100, 70, 84, 130, 70, 240, 26, 358, -26, 364, -74, 300, -78, 230, -60, 140, -58, 118, -106, 20, -106)
	m.pillow(outline, 3, 14, 9, crimson).border(1.8, brass).plates(22, 60)
	deck := m.armour(poly(20, 84, 126, 53, 236, 10, 350, -38, 354, -70, 300, -73, 230, -55, 136, -53, 114, -101, 20, -101), 17, gunmetal)
	m.pit(box(100, -36, 76, 14, 2), 12, soot)
	m.conduit(15, 60, -36, 140, -36)
	for _, rib := range []vec{{144, 56}, {226, 22}, {296, -8}} {
		m.slab(sym(0, -84, 7, -66, 8, rib.y-8, 0, rib.y+10).moved(rib.x, 0), 26, 4, iron).border(1.2, brass).hoops(-60, -44)
		m.strip(rib.x, rib.y-24, 3, 18, amber)
	}
	m.fan(104, -12, 11)
	m.socket(104, 32, 26)
	m.socket(186, -6, 29)
	m.socket(262, -24, 24)
	m.socket(328, -52, 18)
	m.socket(84, -78, 22)
	deck.clutter(900)
}

// sovereignPinions are two rows of steel feathers that lengthen towards the wing tip.
func sovereignPinions(m *model) {
	for i := range 9 {
		t := float64(i) / 8
		m.placed(mix(128, 330, t), mix(-48, -68, t), -2-t, mix(184, 204, t), 1, func() {
			length := mix(52, 88, t)
			m.roof(poly(-13, 0, -14, length, 11, length-16, 13, 0), 0, .25, iron).
				paint(poly(-20, length+4, 20, length-21, 20, length-34, -20, length-9), crimson).spars(0).riveted(2.4, 5)
			m.slab(poly(-9, 0, -10, length*.56, 8, length*.56-10, 9, 0), 8, 3, gunmetal).border(1.1, brass)
			m.pipe(8, 1.4, steel, 0, 0, 0, length*.36)
		})
	}
}
