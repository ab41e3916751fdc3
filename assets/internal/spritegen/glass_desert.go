package main

func glassDesert() []sprite {
	return []sprite{
		enemy("sand-yacht", 78, 92, sandYacht), enemy("lurker", 68, 68, lurker), gun("lurker", 50, quadGun),
		enemy("obelisk", 84, 138, obelisk),
		enemy("mirror-tower", 96, 96, mirrorTower), enemy("tower-wreck", 110, 110, towerWreck), enemy("mooring-mast", 100, 100, mooringMast),
		enemy("part-mirror", 70, 70, mirrorDish),
		hull("borer", 250, 290, 9, borer), hull("borer-drill", 130, 150, 0, borerDrill).animated(2),
		hull("solifuge", 280, 300, 10, solifuge), hull("solifuge-leg", 84, 300, 0, solifugeLeg),
		hull("solifuge-leg-left", 84, 300, 0, flipped(solifugeLeg)),
		hull("solifuge-stump", 84, 300, 0, solifugeStump), hull("solifuge-stump-left", 84, 300, 0, flipped(solifugeStump)),
		enemy("heliostat", 106, 106, heliostat), gun("heliostat", 112, heliostatDish),
		enemy("sun-keep", 92, 92, sunKeep), gun("sun-keep", 60, twinGun),
		{name: "hunting-borer", width: 250, height: 430, margin: 4, density: soft, facing: facingDown, stops: targetStops, build: huntingBorer},
		{name: "moored-flagship", width: 900, height: 1810, margin: 6, density: soft, facing: facingDown, stops: targetStops, build: mooredFlagship},
		{name: "mooring-cable", width: 48, height: 310, margin: 3, density: soft, facing: facingDown, stops: targetStops, build: mooringCable},
	}
}

var (
	desertMirror    = material{colour: hex(0x8cc4dc), shine: 2.4}
	desertGranite   = material{colour: hex(0x8c7050), shine: .4, wear: .3}
	desertSandstone = material{colour: hex(0xd8c8a0), shine: .2, wear: .4}
)

// sandYacht runs on three wheels under a sail.
func sandYacht(m *model) {
	m.both(func() {
		m.pipe(1, 2, iron, 0, -18, 32, -24)
		m.pipe(1, 1.2, steel, 0, 14, 31, -22)
		m.pillow(box(33, -24, 8, 24, 3.5), 0, 4, 4, soot).ribs(2.6, 0)
	})
	m.pillow(box(0, 35, 7, 20, 3), 0, 3, 4, soot).ribs(2.6, 0)
	m.body(0, 2, .8, gunmetal, -40, 4, -28, 10, -4, 11, 20, 7, 34, 2).paint(band(18, 40), crimson).plates(8, 12)
	m.canopy(-24, 8, 4.5, 6, amberGlass, iron)
	m.pillow(curve(-40, -12, -24, 26, 0, 32, 24, 26, 40, -12, 20, 2, 0, 4, -20, 2), 12, 12, 8, crimson).
		paint(lane(10, 17).paired(), bone).paint(armadaMark(0, 17, 6), bone).spars(10, 17, 26)
	m.ball(0, 3, 16, 3, brass)
}

// lurker is a gun on a screw, which waits under the sand.
func lurker(m *model) {
	m.radial(6, 0, func() { m.roof(poly(-9, 16, 10, 18, 13, 30, -2, 27), 1, .6, steel).paint(band(24, 40), crimson) })
	m.pillow(circle(0, 0, 22), 3, 7, 5, verdigris).spokes(6).riveted(3, 5)
	m.slab(circle(0, 0, 14), 8, 1, iron)
}

// obelisk leans out of a heap of rubble, so that its carved shaft and gilded point show from above.
func obelisk(m *model) {
	for i := range 11 {
		at := polar(26+4*chance(i, 0, 3), 33*float64(i))
		m.placed(at.x, at.y, 0, 360*chance(i, 1, 3), 1, func() { m.slab(box(0, 0, 19, 15, 3), 1+5*chance(i, 2, 3), 2, desertGranite) })
	}
	m.slab(sym(20, 30, 14, -55), 14, 5, desertSandstone).
		paint(ring(0, -42, 5, 2.4), desertGranite).paint(line(2.4, -7, -30, -3, -26, 0, -30, 3, -26, 7, -30), desertGranite).
		paint(poly(-7, -9, 7, -9, 0, -20), desertGranite).paint(ring(0, 1, 4, 2.4), desertGranite).
		paint(line(2.4, 0, 5, 0, 21), desertGranite).paint(line(2.4, -7, 10, 7, 10), desertGranite)
	m.roof(poly(-14, -55, 14, -55, 0, -68), 14, .9, brass)
}

// heliostat is the turntable of a mirror that pilots can work. It has none of the Armada's red.
func heliostat(m *model) {
	m.radial(12, 0, func() { m.roof(sym(7, 34, 0, 52), 1, .6, brass) })
	m.slab(circle(0, 0, 38), 3, 2, bone).spokes(12).paint(ring(0, 0, 33, 4), brass)
}

// heliostatDish is a curved bank of glass, with a lens on two arms at its focus.
func heliostatDish(m *model) {
	m.slab(curve(-44, 14, -26, -16, 0, -24, 26, -16, 44, 14, 0, 4), 2, 2, brass)
	for i := -2.0; i <= 2; i++ {
		m.placed(15*i, -9+2.8*i*i, 6, -13*i, 1, func() {
			m.solid(box(0, 0, 13, 20, 1), desertMirror, func(p vec, _ float64) float64 { return 4 - p.y*.3 })
		})
	}
	m.both(func() { m.pipe(12, 1.4, brass, 36, 12, 0, 32) })
	m.ball(0, 32, 11, 7, desertMirror)
}

// sunKeep is a gun under a dome of gilded scales.
func sunKeep(m *model) {
	m.slab(regular(8, 44), 1, 3, crimson).riveted(3, 6)
	m.radial(8, 22.5, func() { m.pillow(sym(8, 14, 15, 32, 0, 42), 5, 6, 5, brass) })
	m.pillow(circle(0, 0, 22), 8, 6, 6, gunmetal)
}

func mirrorTower(m *model) {
	m.radial(4, 45, func() { m.slab(sym(8, 20, 5, 56), 2, 2, gunmetal).paint(band(46, 52), crimson) })
	m.slab(circle(0, 0, 42), 6, 2, crimson).riveted(2.6, 6)
	m.placed(0, 0, 7, 0, 1.12, func() { mirrorDish(m) })
}

// mirrorDish is petals of glass about a lamp.
func mirrorDish(m *model) {
	m.slab(circle(0, 0, 33), 1, 1, iron)
	m.radial(10, 0, func() {
		m.solid(sector(31, 33).without(circle(0, 0, 10)), desertMirror, func(p vec, _ float64) float64 { return 1.2 + p.y*p.y/110 })
	})
	m.pillow(ring(0, 0, 32, 3.6), 9, 1.8, 1.8, brass)
	m.radial(3, 0, func() { m.pipe(11, 1, gunmetal, 0, 0, 0, 31) })
	m.ball(0, 0, 9, 7.5, crimson)
	m.lamp(0, 0, 3.4, amber)
}

func towerWreck(m *model) {
	m.slab(star(9, 36, 26), 2, 3, gunmetal).spokes(9)
	m.pit(star(7, 20, 12), 0, soot)
	m.truss(vec{0, 0}, vec{38, 34}, 5, 15)
	m.singe(func(vec) float64 { return .8 })
	for i := range 11 {
		at := polar(28+16*chance(i, 0, 7), 33*float64(i))
		m.placed(at.x, at.y, 3, 360*chance(i, 1, 7), 1, func() { m.roof(poly(-6, -4, 7, -2, 0, 8), 0, .3, verdigris) })
	}
}

func mooringMast(m *model) {
	m.radial(3, 0, func() {
		m.truss(vec{0, 0}, vec{0, 44}, 2, 14)
		m.slab(block(0, 43, 22, 11, 3), 5, 1.5, concrete)
	})
	m.slab(regular(12, 30), 9, 2, steel).paint(ring(0, 0, 24, 6), crimson).spokes(12)
	m.roof(circle(0, 0, 18), 10, .7, bone).paint(ring(0, 0, 10, 4), crimson)
	m.lamp(0, 0, 3.4, amber)
}

// mooringCable is two hawsers and a hose.
func mooringCable(m *model) {
	m.both(func() { m.pipe(2, 3, iron, 6, -148, 18, 148) })
	m.pipe(3, 6, bone, 0, -146, 0, 146)
	for y := -120.0; y < 140; y += 40 {
		m.slab(box(0, y, 17, 7, 1), 9, 1, crimson)
	}
}

// mooredFlagship is the whole of the Regent's airship, two and a half screens long.
func mooredFlagship(m *model) {
	m.both(func() {
		m.pillow(poly(60, -560, 340, -730, 380, -890, 30, -840), 2, 20, 12, gunmetal).paint(lane(280, 400), crimson).paint(lane(262, 280), bone).plates(36, 48)
		for _, y := range []float64{-420, -130, 130} {
			m.truss(vec{220, y}, vec{400, y}, 4, 40)
			m.nacelle(400, y+70, 6, 26, 160, steel, crimson)
		}
	})
	m.body(0, 6, 1, brass, 840, 20, 900, .5)
	m.envelope(steel, 30, -870, 8, -740, 130, -480, 272, -100, 335, 280, 326, 600, 232, 790, 104, 858, 8).
		paint(band(660, 880), crimson).paint(band(626, 644), bone).paint(band(-620, -570), crimson).
		paint(armadaMark(216, 90, 66).paired(), crimson).hoops(-780, -700, -500, -400, -300, -200, -100, 0, 180, 280, 380, 480, 580, 720)
	deck := m.armour(sym(36, 600, 76, 530, 76, 300, 110, 250, 110, -180, 72, -240, 72, -500, 30, -560), 256, gunmetal).paint(lane(-5, 5), bone)
	m.slab(block(0, -20, 130, 200, 30), 272, 8, oxblood).plates(20, 26)
	m.strip(0, 60, 80, 7, amber)
	m.both(func() { m.funnel(30, -60, 14, 20) })
	deck.clutter(300)
}
