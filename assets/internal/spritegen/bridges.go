package main

func bridges() []sprite {
	return []sprite{enemy("bridge", 244, 76, bridge), enemy("bridge-wreck", 244, 96, bridgeWreck)}
}

// bridge is a girder span that lies from side to side.
func bridge(m *model) {
	m.both(func() {
		m.slab(block(110, 0, 22, 74, 4), 2, 2, concrete).plates(11, 18)
		bridgeHalf(m, 116)
	})
	m.slab(box(0, 0, 9, 66, 1), 17, 1.4, hazard).paint(everywhere.striped(9, 45), soot)
	m.lamp(0, 29, 2, amber)
	m.lamp(0, -29, 2, amber)
}

// bridgeHalf is the deck and its girders from the origin to some x.
func bridgeHalf(m *model, reach float64) {
	const bay = 29
	m.slab(box(reach/2, 0, reach, 54, 0), 4, 0, teak).plates(4.5, 60)
	for _, y := range []float64{-29, 29} {
		m.solid(box(reach/2, y, reach, 8, 0), crimson, func(p vec, depth float64) float64 {
			return 13 + min(depth, 1.4) - 8*ease(reach-bay, reach, p.x)
		}).riveted(2, 5)
	}
	for x := 0.0; x+bay < reach; x += bay {
		m.pipe(11, 1.3, steel, x, -26, x+bay, 26)
		m.pipe(11, 1.3, steel, x, 26, x+bay, -26)
		m.slab(box(x+bay, 0, 4.5, 62, 0), 15, 1, gunmetal)
	}
}

// bridgeWreck has lost its middle, and its ends hang from the abutments.
func bridgeWreck(m *model) {
	m.both(func() { m.slab(block(110, 0, 22, 74, 4), 2, 2, concrete).plates(11, 18) })
	m.placed(42, 8, 0, -6, 1, func() { bridgeHalf(m, 72) })
	m.placed(-52, -10, 0, 171, 1, func() { bridgeHalf(m, 62) })
	m.erase(poly(-64, -48, -52, -20, -66, -6, -50, 10, -60, 30, 54, 48, 44, 24, 58, 10, 44, -4, 56, -30))
	m.pipe(3, 2, crimson, 54, -21, 34, -16, 22, -26)
	m.pipe(3, 2, crimson, -58, 19, -38, 24, -30, 36)
	m.pipe(2, 1.2, steel, 52, 20, 30, 30)
	m.singe(func(p vec) float64 { return ease(125, 50, p.length()) })
}
