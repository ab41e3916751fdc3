package main

// alpineGatekeeper is a padlock under a gantry, which rides two cables on four great wheels.
func alpineGatekeeper(m *model) {
	m.both(func() {
		for _, y := range []float64{-46, 46} {
			m.pipe(0, 2.6, steel, 0, y, 211, y).ribs(5, 55)
		}
		m.truss(vec{60, -70}, vec{170, -70}, 2, 18)
		m.truss(vec{60, 70}, vec{170, 70}, 2, 18)
		bogie := m.armour(poly(60, -40, 140, -40, 156, -78, 190, -78, 200, -30, 200, 30, 190, 78, 156, 78, 140, 40, 60, 40), 8, gunmetal).
			paint(lane(182, 194).striped(10, 45), hazard)
		for _, y := range []float64{-78, 78} {
			m.at(174, y, 0, func() { alpineSheave(m, 16, 37) })
		}
		m.conduit(10, 70, -28, 150, -28)
		m.socket(168, 0, 22)
		m.socket(114, 4, 25)
		bogie.clutter(160)
	})
	// The shackle, and the portcullis that hangs below the lock.
	m.pillow(ring(0, -66, 52, 24).within(band(-132, -50)), 12, 12, 11, steel).paint(lane(-9, 9), crimson).spars(9, 34)
	for x := -72.0; x <= 72; x += 24 {
		m.roof(sym(5, 40, 5, 104, 9, 104, 0, 130).moved(x, -x*x/260), 4, .8, steel).paint(band(104-x*x/260, 131), bone)
	}
	m.slab(box(0, 78, 170, 8, 2), 10, 2, iron).riveted(4, 8)
	lock := m.armour(sym(0, 100, 44, 86, 78, 50, 84, -52, 70, -68), 24, oxblood).
		paint(line(6, 0, 86, 39, 73, 67, 44, 72, -48).paired(), brass)
	m.slab(circle(0, -10, 47).with(sym(16, 10, 28, 68)), 27, 2, brass).riveted(3, 6)
	m.pit(sym(9, 24, 19, 61), 22, soot)
	m.strip(0, 47, 12, 22, ember)
	m.socket(0, -10, 35)
	m.both(func() {
		m.socket(54, 40, 16)
		m.lamp(58, -46, 4, amber)
	})
	lock.clutter(120)
}

// alpineDynamo is a horseshoe magnet round a rotor, inside the rail on which its coils run.
func alpineDynamo(m *model) {
	const rail = 185
	m.radial(8, 22.5, func() { m.truss(vec{0, 100}, vec{0, rail}, 0, 17) })
	m.slab(ring(0, 0, rail, 20), 4, 2.5, iron).spokes(48).paint(ring(0, 0, rail, 4), alpineCopper)
	m.radial(8, 22.5, func() {
		m.slab(block(0, rail+6, 26, 34, 6), 6, 2, gunmetal)
		alpineInsulator(m, 0, rail+10, 11)
	})

	m.slab(circle(0, 0, 96), 6, 2, soot).paint(ring(0, 0, 84, 3), cyan)
	m.radial(20, 0, func() {
		m.pillow(sym(6, 48, 10, 78), 8, 6, 7, alpineCopper).ribs(2.6, 0)
	})
	m.slab(circle(0, 0, 52), 18, 4, steel).spokes(16).paint(ring(0, 0, 45, 4), crimson).riveted(3, 6)
	m.socket(0, 0, 35)

	legs := box(120, 88, 62, 180, 0).paired()
	yoke := m.armour(ring(0, 0, 120, 62).within(band(-160, 0)).with(legs), 24, crimson)
	m.both(func() {
		m.tube(120, 16, 92, 10, 38, alpineCopper).ribs(4, 0)
		for _, y := range []float64{8, 90} {
			m.tube(120, y, y+9, 10, 42, iron).paint(lane(112, 128), brass)
		}
		m.slab(poly(84, 112, 156, 112, 156, 180, 138, 204, 102, 204, 84, 180), 32, 5, steel).
			paint(band(186, 205).striped(10, 45), hazard).plates(18, 18).riveted(6, 6)
		m.socket(120, 150, 25)
		m.socket(88, -82, 21)
		m.strip(120, -18, 22, 5, cyan)
	})
	m.slab(block(0, -122, 70, 72, 14), 32, 4, gunmetal).paint(armadaMark(0, -116, 19), bone).plates(18, 18)
	m.both(func() { alpineInsulator(m, 22, -146, 9) })
	yoke.clutter(260)
}
