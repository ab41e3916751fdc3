package main

func glassDesert() []sprite {
	return []sprite{
		enemy("sand-yacht", 78, 92, sandYacht), enemy("lurker", 68, 68, lurker), gun("lurker", 50, quadGun),
		enemy("obelisk", 84, 84, obelisk),
		enemy("mirror-tower", 96, 96, mirrorTower), enemy("tower-wreck", 110, 110, towerWreck), enemy("mooring-mast", 100, 100, mooringMast),
		enemy("part-mirror", 70, 70, mirrorDish),
		hull("borer", 250, 290, 9, borer), hull("borer-drill", 130, 150, 0, borerDrill).animated(2),
		hull("solifuge", 280, 300, 10, solifuge), hull("solifuge-leg", 84, 300, 0, solifugeLeg),
		hull("solifuge-leg-left", 84, 300, 0, func(m *model) {
			m.nested(frame{right: vec{-1, 0}, forward: vec{0, 1}, scale: 1}, func() { solifugeLeg(m) })
		}),
		{name: "distant-flagship", width: 460, height: 1240, margin: 6, density: soft, facing: facingDown, stops: targetStops, build: distantFlagship},
	}
}

var (
	desertMirror = material{colour: hex(0x8cc4dc), shine: 2.4}
	desertBasalt = material{colour: hex(0x3c4450), shine: .7, wear: .2}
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

// obelisk is seen from over its gilded point, on a collar that the Armada has striped as a warning.
func obelisk(m *model) {
	m.slab(block(0, 0, 82, 82, 16), 2, 2, hazard).paint(everywhere.striped(15, 45), soot)
	m.roof(box(0, 0, 62, 62, 1), 3, 2.4, desertBasalt).paint(box(0, 0, 52, 52, 0).edge(3).striped(6, 45), verdigris)
	m.roof(box(0, 0, 40, 40, 0), 31, .9, desertBasalt).paint(box(0, 0, 24, 24, 0), brass).inset(3)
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
	bridgeScorch(m, func(vec) float64 { return .8 })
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

// distantFlagship is the whole of the Regent's airship, as it is seen once, passing over.
func distantFlagship(m *model) {
	m.both(func() {
		m.pillow(poly(30, -400, 170, -500, 190, -600, 20, -560), 2, 14, 8, gunmetal).paint(lane(130, 200), crimson).paint(lane(118, 130), bone).plates(30, 40)
		for _, y := range []float64{-250, -40, 170} {
			m.truss(vec{100, y}, vec{196, y}, 4, 24)
			m.nacelle(196, y+50, 6, 15, 110, steel, crimson)
		}
	})
	m.body(0, 6, 1, brass, 570, 12, 616, .5)
	m.envelope(steel, 18, -590, 4, -500, 62, -320, 132, -60, 164, 200, 160, 420, 112, 540, 52, 582, 4).
		paint(band(450, 600), crimson).paint(band(426, 440), bone).paint(band(-400, -360), crimson).
		paint(armadaMark(104, 64, 34).paired(), crimson).hoops(-500, -440, -320, -240, -160, -80, 0, 130, 210, 290, 370, 490)
	deck := m.armour(sym(22, 400, 48, 350, 48, 200, 62, 170, 62, -120, 44, -160, 44, -330, 20, -380), 128, gunmetal).paint(lane(-5, 5), bone)
	for _, y := range []float64{300, 130, -250} {
		m.placed(0, y, 130, 0, 2, func() { twinGun(m) })
	}
	m.slab(block(0, -10, 80, 130, 20), 142, 6, oxblood).plates(20, 26)
	m.strip(0, 40, 44, 6, amber)
	m.both(func() { m.funnel(18, -40, 10, 13) })
	deck.clutter(300)
}
