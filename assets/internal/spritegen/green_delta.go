package main

var (
	deltaWhite   = material{colour: hex(0xf0f0e8), shine: .4, wear: .2}
	deltaGreen   = material{colour: hex(0x1c9858), shine: .45, wear: .15}
	deltaDeck    = material{colour: hex(0xc4ac80), shine: .08, wear: .2}
	deltaGlazing = material{colour: hex(0x88b8c0), shine: 1.6, wear: .2}
	deltaOlive   = material{colour: hex(0x66703c), shine: .4, wear: .8}
)

func greenDelta() []sprite {
	return []sprite{
		{name: "mercy", width: 78, height: 226, margin: 3, facing: facingUp, stops: .2, scars: 5, build: deltaMercy},
		{name: "raft", width: 54, height: 60, margin: 2, facing: facingDown, stops: .4, build: deltaRaft},
		{name: "egret", width: 40, height: 34, margin: 2, facing: facingDown, frames: 3, build: deltaEgret},
		enemy("torpedo-launch", 40, 84, deltaTorpedoBoat), enemy("river-torpedo", 18, 50, deltaTorpedo),
		enemy("river-mine", 44, 44, deltaRiverMine), enemy("skimmer", 66, 58, deltaSkimmer),
		enemy("boom", 76, 44, deltaBoom), enemy("boom-winch", 70, 70, deltaBoomWinch),
		hull("dragonfly-wing", 52, 390, 0, deltaDragonflyWing), hull("mantis-wing", 110, 420, 0, deltaMantisWing),
	}
}

// deltaLeaf is the Mercy's badge.
func deltaLeaf(y, size float64) shape {
	return circle(-size*.62, y, size*1.15).within(circle(size*.62, y, size*1.15)).without(line(size*.09, 0, y-size, 0, y+size*.5))
}

// deltaMercy is a white river steamer, with a green leaf on each awning.
func deltaMercy(m *model) {
	outline := symCurve(0, 118, 8, 102, 32, 58, 35, -10, 34, -78, 24, -112, 8, -112)
	m.slab(outline, 5, 2.4, deltaWhite).border(2, deltaGreen)
	m.pit(outline.grown(-4.4), 3, deltaDeck).plates(2.8, 22)
	m.slab(box(0, -14, 50, 128, 12), 9, 1.6, deltaWhite).border(1.6, deltaGreen).plates(12, 16)
	m.slab(symCurve(0, 54, 20, 52, 30, 42, 30, 34, 16, 32, 14, 22, 0, 22), 15, 1.6, deltaWhite).paint(band(44, 47.5), skyGlass)
	m.roof(box(0, -50, 44, 46, 3), 12, .16, deltaWhite).paint(deltaLeaf(-50, 20), deltaGreen).border(1.4, deltaGreen)
	m.slab(circle(0, 74, 15), 5, 1, deltaWhite).paint(deltaLeaf(74, 12.5), deltaGreen)
	m.slab(box(0, -94, 30, 16, 3), 6, 1.2, deltaGreen).ribs(3, 90)
	for _, y := range []float64{10, -13} {
		m.slab(ellipse(0, y, 9, 10.5), 20, 2, deltaGreen)
		m.pillow(ellipse(0, y, 7, 8.5), 20, 1.4, 1.4, deltaWhite)
		m.pit(ellipse(0, y, 5, 6.5), 15, soot)
	}
	m.pipe(22, .7, aluminium, -13, 34, 13, 34)
	m.ball(0, 34, 19, 3, gold)
	m.both(func() {
		for _, y := range []float64{14, -12} {
			m.dome(29, y, 10, 5, 11.5, 3, deltaWhite).paint(ellipse(29, y, 3.2, 9), deltaDeck).hoops(y-3.5, y+3.5)
		}
		m.ball(16, 0, 9, 2.6, gold)
		m.ball(6, 96, 3, 2.2, aluminium)
	})
}

// deltaRaft carries three people and a white flag.
func deltaRaft(m *model) {
	for i := range 7 {
		x, slip := 6.6*float64(i-3), 5*chance(i, 0, 8)
		m.pipe(0, 3.5, deltaDeck, x, slip-25, x, slip+20).hoops(-17, 16)
	}
	for i, at := range []vec{{-10, 8}, {10, 10}, {-3, -10}} {
		m.placed(at.x, at.y, 4, 130*float64(i), 1, func() {
			shirt := []material{deltaWhite, deltaGreen, navy}[i]
			m.both(func() { m.pipe(2, 1.5, shirt, 5, 0, 8, 7) })
			m.dome(0, 0, 1, 6.5, 4, 4, shirt)
			m.ball(0, .6, 5, 3, rust)
		})
	}
	m.wing(curve(10, -12, 26, -12, 22, -19, 26, -27, 10, -26), 10, deltaWhite)
	m.pipe(12, .8, teak, 9, -4, 11, -26)
}

func deltaEgret(m *model) {
	span := 15 + 4*polar(1, 360*m.phase).y
	m.both(func() { m.wing(curve(0, 5, span*.6, 8, span+1, -1, span*.8, -5, 0, -4), 0, deltaWhite) })
	m.pipe(0, .6, iron, 0, -16, 0, -6)
	m.body(0, 1, 1, deltaWhite, -10, .8, -2, 3, 6, 1.4, 11, 1.5, 16, .2).paint(band(12, 17), hazard)
}

func deltaTorpedoBoat(m *model) {
	m.shipHull(symCurve(0, 44, 5, 34, 14, 10, 15, -20, 14, -40, 8, -40), 3, deltaOlive).paint(chevron(32, 12, 10, 4), bone)
	m.both(func() {
		m.placed(13.5, -8, 6, -5, 1, func() {
			m.body(0, 0, 1, steel, -22, 3.6, 14, 3.8, 20, 3, 24, .4).paint(band(13, 25), hazard).hoops(-12, 0, 13)
		})
	})
	m.slab(sym(4, 13, 8, 6, 8, -14, 5, -18), 10, 2, crimson).paint(lane(-1.6, 1.6), bone)
	m.strip(0, 6, 8, 1.8, amber)
	m.vent(0, -29, 12, 10)
}

func deltaTorpedo(m *model) {
	m.roof(sym(0, -12, 8, -20, 8, -24, 0, -21), 0, .2, crimson)
	m.body(0, 0, 1, steel, -22, 1.5, -10, 5, 12, 5.6, 20, 4.4, 24, .6).paint(band(9, 25), hazard).paint(band(4, 9), soot).hoops(-10, 4)
	m.lamp(0, 15, 1.6, amber)
}

func deltaRiverMine(m *model) {
	m.pillow(ring(0, 0, 17, 7), 0, 3, 3, hazard).paint(star(4, 40, 9), soot)
	m.ball(0, 0, 1, 13.5, rust).spokes(6)
	m.radial(6, 30, func() { m.body(0, 10, 1, steel, 7, 1.9, 16, 1.2).paint(band(13.5, 17), crimson) })
	m.lamp(0, 0, 3.4, amber)
}

// deltaSkimmer is a floatplane with a torpedo slung between its floats.
func deltaSkimmer(m *model) {
	m.both(func() {
		m.body(13, -6, .8, bone, -20, 1, -8, 3.6, 14, 4, 24, 2.6, 28, .4).paint(band(19, 29), hazard).hoops(-4, 12)
		m.wing(curve(-3, 11, 20, 11, 33, 9, 33, -3, 20, -4, -3, -5), 2, deltaOlive).
			paint(lane(22, 34), hazard).paint(lane(19.5, 22), soot).spars(8, 14).hoops(-1)
		m.wing(poly(0, -18, 13, -21, 13, -27, 0, -26), 1, crimson)
	})
	m.body(0, 2, 1, deltaOlive, -27, .8, -12, 3.2, 4, 5.4, 16, 5.4, 21, 3.8).paint(band(14, 22), crimson).hoops(14, -10)
	m.canopy(1, 6, 3, 7, amberGlass, iron)
	m.propeller(0, 22.5, 2, 11, steel)
}

// deltaBoom is one spiked float of a chain across the river.
func deltaBoom(m *model) {
	for i := range 7 {
		m.pillow(ellipse(11*float64(i-3), 0, 4.2, 3.4).edge(2), 1, 1, 1, steel)
	}
	m.radial(2, 0, func() {
		for _, x := range []float64{-18, 0, 18} {
			m.body(x, 2, 1, steel, 8, 3.4, 21, .3)
		}
	})
	m.turned(90, func() {
		m.body(0, 0, .8, hazard, -28, 7, -24, 12, 24, 12, 28, 7).paint(everywhere.striped(14, 40), soot).paint(band(-5, 5), crimson).hoops(-22, -5, 5, 22)
	})
	m.lamp(0, 0, 2.4, amber)
}

func deltaBoomWinch(m *model) {
	m.slab(block(0, 0, 66, 66, 10), 3, 2, iron).paint(block(0, 0, 66, 66, 10).edge(11).striped(8, 45), hazard)
	m.tube(0, -15, 15, 6, 14, steel).ribs(3, 0)
	m.radial(2, 0, func() { m.slab(box(0, 19, 42, 8, 2), 20, 2, crimson).riveted(2.4, 5) })
	m.both(func() { m.lamp(23, 0, 2.4, amber) })
	m.slab(star(10, 11, 8.5), 23, 1, brass).inset(3.5)
}

// deltaDragonflyWing is a long glazed vane. It is hinged at the centre of its picture, so that it can swing out.
func deltaDragonflyWing(m *model) {
	m.pillow(symCurve(3, 0, 8, 30, 27, 110, 26, 180, 0, 200), 0, 8, 2, deltaGlazing).
		paint(band(158, 170), crimson).border(2.2, brass).plates(9, 13)
	m.body(0, 2, 1, iron, 0, 4, 80, 2.6, 186, .6)
	m.ball(0, 0, 2, 8, brass)
}

// deltaMantisWing is a fan of plates with an eye on it, hinged like the Dragonfly's.
func deltaMantisWing(m *model) {
	for _, turn := range []float64{-9, 9, 0} {
		m.placed(0, 0, -turn*turn/40, turn, 1-turn*turn/900, func() {
			m.pillow(symCurve(4, 0, 12, 60, 30, 160, 0, 214), 0, 8, 3, deltaOlive).
				paint(band(178, 215), crimson).paint(band(172, 178), bone).border(2, iron).plates(10, 19)
		})
	}
	m.slab(circle(0, 138, 19), 5, 1.6, bone).paint(ring(0, 138, 13, 5), crimson).paint(circle(0, 138, 10.5), soot)
	m.body(0, 3, 1, brass, 0, 5, 118, 1.4)
}
