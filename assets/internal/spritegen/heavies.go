package main

func heavies() []sprite {
	return []sprite{
		enemy("bomber", 104, 80, bomber).scarred(3), enemy("carrier", 138, 116, carrier).scarred(4),
		enemy("balloon", 62, 78, balloon),
	}
}

func bomber(m *model) {
	m.both(func() {
		m.wing(poly(0, 15, 26, 12, 47, 5, 48.5, -1, 46, -4, 22, -7, 0, -9).grown(1), -1, gunmetal).
			paint(lane(36, 52), crimson).paint(lane(33.5, 36), bone).paint(armadaMark(42, 1.4, 4), bone).plates(8, 9).seam(line(0, 8, -5, 46, -1.6))
		m.wing(poly(0, -25, 19, -28, 19, -35, 0, -35), 0, gunmetal).paint(lane(13, 20), crimson).hoops(-32.5)
		m.dome(19, -31, 1, 1.4, 6.5, 4, crimson)
		m.nacelle(15, 23, 0, 4, 30, steel, crimson)
		m.nacelle(28, 19, 0, 3.5, 23, steel, crimson)
	})
	m.body(0, 0, 1, steel, -37, 1.6, -24, 4, -6, 7, 14, 7.4, 27, 6, 34, 3.4, 36, .6).
		paint(band(-22, -16), crimson).paint(band(28.5, 37), amberGlass).paint(box(0, 33, .7, 9, 0), iron).hoops(-22, -16, -8, 10, 28.5, 32.5)
	m.canopy(19, 5.6, 3.6, 5, amberGlass, iron)
	m.placed(0, 0, 0, 0, .85, func() { m.flakNest(0, 1, 180) })
}

// carrier is a flight deck slung between two gasbags.
func carrier(m *model) {
	m.both(func() {
		m.wing(poly(30, -34, 62, -44, 62, -53, 30, -49), 0, crimson).hoops(-47).paint(lane(56, 59), bone)
		m.wing(poly(40, 14, 62, 10, 62, -2, 40, -4), 0, iron)
		m.body(38, 0, .85, steel, -54, 1, -42, 10, -18, 16, 14, 16.5, 36, 12, 46, 5.5, 48, 1).
			paint(band(30, 50), crimson).paint(band(26, 28), crimson).paint(armadaMark(39, -4, 8), crimson).hoops(-40, -29, -18, 10, 20, 30, 40)
		m.nacelle(59.5, 19, 2, 3.6, 25, gunmetal, crimson)
		for _, y := range []float64{-23, 15} {
			m.slab(box(28, y, 22, 5, 1), 15, 1, iron).riveted(1.4, 3)
		}
	})
	m.slab(sym(16, 54, 23, 38, 23, -40, 17, -48), 16, 2, gunmetal).riveted(2.6, 5)
	m.pit(sym(13, 52, 17, 37, 17, -20), 15, iron).
		paint(box(0, 14, 1.6, 64, 0).striped(10, 0), bone).paint(band(45, 52).striped(6, 45), hazard).plates(11.4, 14)
	m.slab(block(0, -31, 36, 26, 5), 23, 3, steel).paint(lane(-5, 5), crimson).plates(10, 13)
	m.strip(0, -22.5, 22, 2.6, amber)
	m.both(func() {
		m.fan(10, -34, 4.4)
		for _, y := range []float64{-8, 6, 20, 34} {
			m.lamp(20, y, 1.1, amber)
		}
	})
}

// balloon carries supplies, and is pale so that it reads as a prize.
func balloon(m *model) {
	m.both(func() {
		m.wing(poly(0, -18, 19, -27, 20, -36, 0, -33), 0, crimson).hoops(-32)
		m.slab(box(22, 3, 13, 17, 1), 1, 1, teak).inset(1.8).seam(line(0, 17, -4, 27, 10)).paint(band(2, 4), brass)
	})
	m.envelope(cream, 10, -34, 1, -25, 11, -7, 20, 12, 21, 27, 15, 34, 7, 36, 1).
		paint(band(25, 40), gold).paint(band(-22, -16), gold).paint(circle(0, 4, 11), navy).
		paint(star(5, 9, 3.8).moved(0, 4), gold).hoops(25, -16, -22)
	m.dome(0, -28, 6, 1.2, 8, 6, crimson)
}
