package main

var (
	alpineCopper    = material{colour: hex(0xb8643c), shine: 1.1, wear: .25}
	alpinePorcelain = material{colour: hex(0xd8d4c4), shine: 1.4, wear: .1}
)

func highGates() []sprite {
	// A gate's pieces are never turned, so that its left and right jaws are lit alike.
	jaw := func(side float64) func(*model) {
		return func(m *model) {
			m.nested(frame{right: vec{side, 0}, forward: vec{0, 1}, scale: 1}, func() { alpineGateJaw(m) })
		}
	}
	cable := func(name string, length float64, ys ...float64) sprite {
		return sprite{name: name, width: length, height: 2*ys[0] + 8, margin: 3, density: soft, facing: facingDown, build: func(m *model) {
			for _, y := range ys {
				m.pipe(0, 2.6, steel, 3-length/2, y, length/2-3, y).ribs(5, 55)
			}
		}}
	}
	return []sprite{
		enemy("gate-leaf", 82, 100, alpineGateLeaf), enemy("gate-jaw-left", 96, 100, jaw(1)), enemy("gate-jaw-right", 96, 100, jaw(-1)),
		enemy("gate-switch", 52, 52, alpineSwitch),
		enemy("winch-house", 84, 84, alpineWinch), enemy("transformer", 72, 72, alpineTransformer),
		enemy("cable-car", 76, 50, alpineCableCar), cable("cableway", 1400, 8, -8),
		enemy("gondola", 72, 60, alpineGondola), gun("gondola", 52, func(m *model) { m.placed(0, 0, 0, 0, .8, func() { twinGun(m) }) }),
		enemy("dynamo-coil", 58, 58, alpineCoil),
		hull("gatekeeper", 430, 260, 11, alpineGatekeeper), cable("gatekeeper-cables", 860, 46, -46),
		hull("dynamo", 420, 420, 13, alpineDynamo),
	}
}

// alpineGateLeaf is one panel of a gate. Its pattern carries on into the panels beside it.
func alpineGateLeaf(m *model) {
	for x := -30.0; x <= 30; x += 20 {
		m.roof(sym(8, 34, 0, 50).moved(x, 0), 0, .8, steel)
	}
	m.slab(box(0, -3, 82, 80, 0), 6, 0, oxblood).plates(20, 26)
	m.pipe(6, 3.4, gunmetal, -38, -26, 38, 16)
	m.pipe(6, 3.4, gunmetal, 38, -26, -38, 16)
	m.slab(box(0, 28, 82, 19, 0), 11, 0, hazard).paint(everywhere.striped(18.86, 45), soot)
	m.slab(box(0, -37, 82, 13, 0), 11, 0, gunmetal).riveted(3, 8)
	m.slab(regular(8, 10), 11, 2, steel)
	m.lamp(0, 0, 3.6, ember)
}

// alpineGateJaw is the toothed end of the left half of a gate.
func alpineGateJaw(m *model) {
	alpineGateLeaf(m)
	for y := -32.0; y <= 32; y += 21 {
		m.roof(poly(28, y-10, 48, y, 28, y+10), 12, .7, bone)
	}
	m.slab(block(14, -1, 34, 96, 5), 17, 3, crimson).paint(box(24, 0, 12, 100, 0).striped(16, 45), bone).riveted(4, 7)
	for _, y := range []float64{-28, 26} {
		m.lamp(8, y, 4.4, amber)
	}
}

// alpineSwitch is a lever in the Wingmates' colours, since it is theirs to hold.
func alpineSwitch(m *model) {
	m.slab(regular(8, 25), 2, 2, navy).border(3, cream).spokes(8)
	m.radial(6, 0, func() { m.pipe(4, 1.5, gold, 0, 4, 0, 20) })
	m.pillow(ring(0, 0, 15, 4.4), 4, 2, 2.2, gold)
	m.ball(0, 0, 4, 7, cyan).hot(7)
}

func alpineWinch(m *model) {
	m.slab(block(0, 0, 80, 76, 10), 3, 2.5, concrete).paint(band(29, 40).striped(9, 45), hazard)
	m.both(func() { m.pipe(4, 1.8, steel, 10, -40, 10, -14) })
	m.turned(90, func() {
		m.tube(-14, -26, 26, 3, 15, rust).ribs(3, 6)
		for _, y := range []float64{-32, 26} {
			m.tube(-14, y, y+6, 3, 19, brass).ribs(4, 90)
		}
	})
	m.roof(box(0, 17, 62, 26, 0), 10, .55, crimson).paint(lane(-5, 5), bone).spars(12, 22)
	m.both(func() { m.lamp(20, 17, 3, amber) })
}

// alpineInsulator is a stack of porcelain discs.
func alpineInsulator(m *model, x, y, radius float64) {
	z := m.top(x, y)
	for i := range 3 {
		m.dome(x, y, z+3*float64(i), radius*(1-.24*float64(i)), radius*(1-.24*float64(i)), 2.4, alpinePorcelain)
	}
	m.ball(x, y, z+8, radius*.3, cyan)
}

func alpineTransformer(m *model) {
	m.slab(block(0, 0, 68, 66, 8), 2, 2, iron).paint(band(26, 34).striped(8, 45), hazard)
	m.both(func() { m.slab(box(25, -2, 14, 46, 1), 8, 1, alpineCopper).ribs(4, 0) })
	m.slab(block(0, -2, 38, 52, 5), 13, 3, verdigris).paint(band(14, 20), crimson).riveted(3, 5)
	for _, y := range []float64{-18, -3} {
		m.both(func() { alpineInsulator(m, 8.5, y, 7) })
	}
	m.strip(0, 11, 18, 3, cyan)
}

func alpineCableCar(m *model) {
	m.slab(box(0, 0, 72, 46, 12), 2, 3, skyGlass).paint(everywhere.striped(14, 90).within(lane(-30, 30)), cream)
	m.pillow(box(0, 0, 64, 36, 9), 3, 9, 6, verdigris).paint(band(-3, 3), cream).spars(20)
	m.slab(block(0, 0, 26, 26, 4), 12, 2, iron).riveted(3, 5)
}

func alpineGondola(m *model) {
	m.slab(block(0, 4, 66, 48, 14), 5, 4, crimson).paint(lane(20, 25).paired(), bone).plates(14, 16)
	m.slab(box(0, -22, 58, 9, 3), 9, 2, iron)
	m.both(func() {
		m.at(24, -20, 0, func() { alpineSheave(m, 11, 10) })
		m.lamp(24, 14, 2.4, amber)
	})
	m.slab(circle(0, 0, 15), 7, 1, iron)
}

// alpineSheave is a spoked wheel for a cable.
func alpineSheave(m *model, z, radius float64) {
	m.slab(circle(0, 0, radius*.9), z-3, 0, soot)
	m.radial(6, 15, func() { m.slab(box(0, radius/2, radius*.2, radius*.9, 0), z, radius*.06, crimson) })
	m.pillow(ring(0, 0, radius*.88, radius*.26), z, radius*.12, radius*.12, steel).spokes(12)
	m.ball(0, 0, z, radius*.26, brass)
}

func alpineCoil(m *model) {
	m.radial(3, 60, func() { m.slab(sym(7, 12, 4, 28), 3, 1.6, crimson) })
	m.radial(18, 0, func() { m.pipe(4, 2.7, alpineCopper, 0, 12, 0, 20) })
	m.slab(circle(0, 0, 12), 8, 2, alpinePorcelain)
	m.ball(0, 0, 7, 8.5, cyan).hot(8)
}
