package main

var (
	alpineCopper    = material{colour: hex(0xb8643c), shine: 1.1, wear: .25}
	alpinePorcelain = material{colour: hex(0xd8d4c4), shine: 1.4, wear: .1}
)

func highGates() []sprite {
	// A gate's pieces are never turned, so that its left and right jaws are lit alike.
	return []sprite{
		enemy("gate-leaf", 82, 100, alpineGateLeaf), enemy("gate-jaw-left", 96, 100, alpineGateJaw), enemy("gate-jaw-right", 96, 100, flipped(alpineGateJaw)),
		enemy("gate-switch", 52, 52, alpineSwitch),
		enemy("gate-pier", 60, 72, alpinePier), enemy("transformer", 72, 72, alpineTransformer),
		enemy("dynamo-coil", 58, 58, alpineCoil),
		hull("gatekeeper", 430, 260, 11, func(m *model) { m.turned(180, func() { alpineGatekeeper(m) }) }), // it comes from behind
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

// alpinePier is one block of the wall between two locks.
func alpinePier(m *model) {
	m.slab(box(0, 0, 58, 72, 0), 5, 0, concrete)
	m.both(func() { m.slab(box(23, 0, 12, 72, 0), 10, 0, hazard).paint(everywhere.striped(16.5, 45), soot) })
	m.slab(box(0, 0, 30, 72, 0), 8, 0, oxblood).plates(15, 24)
	m.slab(regular(8, 9), 11, 2, steel)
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
