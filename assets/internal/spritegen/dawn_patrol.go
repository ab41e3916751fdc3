package main

func dawnPatrol() []sprite {
	return []sprite{
		enemy("radar-mast", 84, 84, radarMast), ruin("radar-mast-wreck", 84, 84, radarMastWreck),
		enemy("fuel-tank", 66, 66, fuelTank), ruin("fuel-tank-wreck", 70, 70, fuelTankWreck),
		enemy("tanker", 70, 208, tanker), ruin("tanker-wreck", 84, 200, func(m *model) { m.sunk(70, tanker) }),
	}
}

// radarFooting is round, because the whole mast turns.
func radarFooting(m *model) {
	m.slab(circle(0, 0, 31), 2, 2, concrete).paint(ring(0, 0, 29, 5).striped(8, 45), hazard).spokes(8)
	m.slab(circle(0, 0, 23), 4, 1.4, iron).riveted(2.4, 4)
	m.radial(4, 45, func() {
		m.truss(vec{0, 6}, vec{0, 27}, 5, 7)
		m.lamp(0, 27, 1.4, amber)
	})
}

// radarDish is a bowl of ribs that looks towards +y.
func radarDish(m *model) {
	bowl := ellipse(0, 3, 38, 17).without(ellipse(0, 23, 40, 15))
	m.solid(bowl, bone, func(p vec, _ float64) float64 { return 16 + .007*p.x*p.x - .35*p.y }).
		paint(lane(25, 40).paired(), crimson).border(1.4, steel).spars(6, 15, 25, 32).hoops(-7, 0)
	m.both(func() { m.pipe(24, .8, iron, 20, 4, 0, 25) })
	m.pipe(24, 1.3, steel, 0, -16, 0, 25)
	m.slab(block(0, -17, 14, 9, 2), 25, 1.4, gunmetal)
	m.ball(0, 25, 24, 3.6, brass)
}

func radarMast(m *model) {
	radarFooting(m)
	radarDish(m)
}

func radarMastWreck(m *model) {
	radarFooting(m)
	m.placed(7, 9, -6, 140, .8, func() { radarDish(m) })
	m.char()
	m.tear(vec{-8, -6}, 8, 2)
}

// fuelTank is grey: a white disc in a red ring would pass for a bullet.
func fuelTank(m *model) {
	m.slab(circle(0, 0, 31), 3, 1.5, iron).paint(ring(0, 0, 29.5, 3).striped(8, 45), hazard)
	m.dome(0, 0, 12, 27.5, 27.5, 7, gunmetal).paint(sym(0, -21, 21, 0, 0, 21), hazard).spokes(10).
		paint(symCurve(0, -16, 2.4, -6, 9, 2, 6, 11, 0, 12), soot).paint(symCurve(0, -2, 4, 4, 2.4, 8, 0, 9), hazard).riveted(1.8, 4)
	m.turned(125, func() {
		m.slab(box(0, 24, 6, 14, 0), 18, .5, steel).ribs(2, 0)
		m.lamp(0, 17, 1.3, amber)
	})
}

func fuelTankWreck(m *model) {
	m.slab(circle(0, 0, 30), 1, 1.5, charred).spokes(10)
	for i := range 13 {
		m.turned(28*float64(i), func() {
			reach := 26 + 8*chance(i, 0, 6)
			m.roof(poly(-6, 20, -6, reach-4, 0, reach, 3, reach-5, 7, 21), 3+2*chance(i, 1, 6), .7, []material{steel, rust, gunmetal}[i%3])
		})
	}
	m.char()
	m.tear(vec{2, -1}, 11, 5)
}

func tanker(m *model) {
	m.shipHull(symCurve(0, 104, 12, 92, 32, 62, 33, -20, 32, -78, 20, -97, 6, -97), 4, oxblood).
		paint(band(66, 104), gunmetal).paint(chevron(86, 20, 14, 4), bone)
	for _, y := range []float64{44, 4, -36} {
		m.dome(0, y, 5, 20, 18.5, 11, steel).paint(band(y-4, y+4), hazard).inset(2.5)
	}
	m.both(func() { m.pipe(7, 1.5, brass, 24, 56, 24, -54) })
	m.slab(box(0, 4, 4, 122, 0), 17, .5, steel).ribs(2.4, 0)
	m.slab(block(0, -72, 46, 28, 6), 14, 2, steel).paint(lane(-4, 4), crimson).plates(12, 12)
	m.strip(0, -62, 30, 2.4, amber)
	m.funnel(0, -76, 8, 7)
	m.flakNest(0, 72, 0)
}
