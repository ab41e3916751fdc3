package main

func galeWarning() []sprite {
	return []sprite{
		{name: "halcyon", width: 150, height: 330, margin: 4, density: coarse, facing: facingUp, stops: .1, scars: 7, build: halcyon},
		enemy("torpedo-boat", 40, 96, torpedoBoat), enemy("torpedo", 22, 60, torpedo), enemy("dive-bomber", 80, 68, diveBomber),
		enemy("sea-mine", 52, 52, seaMine),
		enemy("tender", 84, 190, tender), ruin("tender-wreck", 96, 190, func(m *model) { m.sunk(84, tender) }),
		hull("albatross", 440, 210, 9, albatross),
		hull("kraken", 256, 294, 9, func(m *model) { kraken(m, false) }), hull("kraken-open", 330, 310, 9, func(m *model) { kraken(m, true) }),
		{name: "kraken-arm", width: 110, height: 250, margin: 4, density: coarse, facing: facingDown, stops: .15, build: krakenArm},
		enemy("part-coil", 60, 60, krakenCoil),
	}
}

var (
	halcyonDeck = material{colour: hex(0xac8c60), shine: .08, wear: .3}
	halcyonBlue = material{colour: hex(0x344c78), shine: .1, wear: .2}
)

// halcyon is the carrier of the stretch halcyon-deck, from higher up.
func halcyon(m *model) {
	m.slab(symCurve(0, 172, 20, 146, 52, 80, 54, -100, 44, -160, 10, -160), 4, 3, aluminium)
	m.both(func() {
		for _, y := range []float64{-118, -88, 30, 78} {
			m.slab(circle(59, y, 8.5), 8, 1, cream)
			m.placed(59, y, 8, -50, 1, func() {
				m.both(func() { m.tube(1.5, 0, 12, 2, .8, iron) })
				m.ball(0, 0, 1, 4.6, aluminium)
			})
		}
		m.dome(58, -8, 7, 3.6, 11, 3, cream).inset(1.2)
	})
	outline := sym(30, 150, 54, 92, 54, -126, 43, -156)
	m.slab(outline, 12, 1, cream)
	deck := m.pit(outline.grown(-2.4), 11.5, halcyonDeck).paint(lane(-30, 30), halcyonBlue).paint(lane(26.5, 28).paired(), gold).
		paint(box(0, 50, 2, 110, 0).striped(18, 0), cream).paint(box(0, -98, 2, 60, 0).striped(18, 0), cream).
		paint(box(0, -144, 48, 14, 0).striped(7, 90), cream).paint(ring(0, -36, 22, 2.4), cream).
		paint(sym(0, -18, 3.4, -34, 0, -53), gold)
	for i := range 3 {
		feather := float64(i)
		deck.paint(line(2.6, 2, -35-4.4*feather, 17-4*feather, -28-6*feather).paired(), gold).paint(chevron(144-12*feather, 23, 17, 4), gold)
	}
	deck.plates(3.4, 40).seam(box(0, 56, 32, 28, 0)).seam(box(0, -92, 32, 28, 0))
	for i := range 6 {
		m.placed(42, -86+22*float64(i), 13, 50, 1, func() {
			m.wing(ellipse(0, 1.5, 9, 2.6), 0, cream).paint(lane(6, 10).paired(), navy)
			m.wing(ellipse(0, -5.5, 3.6, 1.4), 0, navy)
			m.dome(0, 0, 1, 1.5, 7, 2, cream)
		})
	}
	m.at(-46, -26, 12, func() {
		m.slab(box(0, 0, 26, 92, 12), 6, 2, cream).inset(3)
		m.slab(box(0, 20, 21, 36, 10), 10, 2, skyGlass)
		m.slab(box(0, 18, 17, 32, 8), 13, 2, cream).paint(box(0, 17, 9, 18, 4), navy)
		m.pipe(17, .8, cream, -17, 16, 17, 16)
		for _, y := range []float64{-11, -30} {
			m.slab(box(0, y, 14, 16, 6.5), 16, 1.5, gold)
			m.pit(box(0, y, 8.5, 10.5, 4), 12, soot)
		}
	})
}

func torpedoBoat(m *model) {
	m.shipHull(symCurve(0, 48, 5, 36, 16, 8, 16, -30, 14, -42, 8, -42), 3, bone).paint(band(18, 48), crimson).paint(chevron(24, 14, 11, 3), bone)
	m.both(func() {
		m.body(12.5, 5, 1, iron, -30, 3.8, 6, 3.8, 13, 2.6, 16, .4).paint(band(5, 16), hazard).hoops(-20, -8)
		m.vent(4.6, -33, 6, 8)
	})
	m.pillow(sym(4, 12, 7, 4, 7, -16), 5, 3, 4, steel).paint(lane(-1.6, 1.6), crimson)
	m.strip(0, 5, 8, 2, amber)
}

// torpedo is fat and striped, so that it shows in a heavy sea.
func torpedo(m *model) {
	m.roof(sym(0, -12, 10, -22, 10, -28, 0, -25), 0, .3, crimson)
	m.body(0, 0, 1, bone, -27, 2, -14, 6, 10, 7, 22, 6, 28, 1).paint(band(10, 30), hazard).paint(band(10, 19).striped(6, 45), soot).paint(band(-10, -4), crimson).hoops(10, -14)
	m.lamp(0, 3, 2.2, amber)
}

// diveBomber has cranked wings, and a bomb as yellow as the torpedoes.
func diveBomber(m *model) {
	m.both(func() {
		m.body(11, -3, 1, hazard, -2, 2, 6, 4.4, 20, 4.4, 26, .6).paint(band(15, 18), soot)
		m.solid(poly(0, 9, 15, 14, 37, 4, 37.5, -3, 15, -5, 0, -10), bone, func(p vec, depth float64) float64 {
			return .3*max(p.x-15, 15-p.x) + .6*min(depth, 2)
		}).paint(lane(22, 40), hazard).paint(lane(22, 33).striped(8, 45), soot).spars(15).seam(line(0, 15, -1, 37, -1))
		m.wing(poly(0, -20, 15, -22, 15, -28, 0, -28), 1, bone).paint(lane(9, 16), crimson)
	})
	m.body(0, 3, 1, crimson, -29, .8, -14, 3.4, 2, 5.4, 18, 5.4, 27, 3).paint(band(17, 28), iron).hoops(17, -13)
	m.canopy(2, 7, 3.2, 10, amberGlass, iron)
	m.propeller(0, 28, 3, 12, hazard)
}

func seaMine(m *model) {
	m.radial(8, 22.5, func() { m.body(0, 2, 1, brass, 14, 2.8, 24.5, 1.6) })
	m.ball(0, 0, 0, 18, rust).paint(ring(0, 0, 12.5, 6), hazard).paint(ring(0, 0, 12.5, 6).striped(8, 45), soot).riveted(2, 4)
	m.lamp(0, 0, 4, amber)
}

// tender carries racks of torpedoes for the boats.
func tender(m *model) {
	m.shipHull(symCurve(0, 98, 14, 86, 39, 52, 40, -30, 38, -78, 24, -92, 6, -92), 4, teak).paint(band(60, 100), crimson).paint(armadaMark(0, 72, 9), bone)
	m.both(func() {
		for i := range 4 {
			m.placed(11+13*float64(i%2), 32-44*float64(i/2), 6, 0, .66, func() { torpedo(m) })
		}
		m.flakNest(24, -78, -130)
	})
	m.slab(block(0, -54, 52, 30, 7), 14, 2, steel).paint(lane(-4, 4), crimson).plates(12, 12)
	m.strip(0, -43, 34, 2.4, amber)
	m.funnel(0, -60, 8, 8)
	m.crane(0, -30, 0)
}
