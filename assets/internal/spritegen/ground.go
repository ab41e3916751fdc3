package main

func groundForces() []sprite {
	return []sprite{
		enemy("turret", 56, 56, turretBase), gun("turret", 60, scaled(.85, cannon)),
		enemy("flak", 56, 56, flakBase), gun("flak", 50, quadGun),
		enemy("tank", 46, 56, tank), gun("tank", 62, tankGun),
		enemy("silo", 56, 56, silo),
		enemy("gunboat", 44, 100, gunboat), gun("gunboat", 44, scaled(.7, twinGun)),
		enemy("destroyer", 64, 174, destroyer).scarred(4),
		enemy("bunker", 68, 68, bunker), gun("bunker", 56, scaled(.9, twinGun)),
	}
}

// gun is the part of a turret that turns to its aim.
func gun(turret string, length float64, build func(*model)) sprite {
	return sprite{name: turret + "-gun", width: length * .75, height: length, margin: 2, facing: facingDown, stops: targetStops, build: build}
}

func turretBase(m *model) {
	m.slab(regular(8, 27), 3, 2.5, concrete).spokes(8)
	m.radial(4, 45, func() {
		m.slab(block(0, 20.5, 11, 11, 2), 5, 1.4, crimson).riveted(2, 4)
		m.lamp(0, 22, 1.3, amber)
	})
	m.slab(circle(0, 0, 18), 6, 1.5, iron).riveted(2.4, 4)
}

func flakBase(m *model) {
	m.slab(circle(0, 0, 22), 0, 1, iron).plates(7, 7)
	m.radial(14, 0, func() { m.pillow(box(0, 22.5, 10, 6.5, 2.8), 1, 3, 2.6, teak) })
	m.radial(12, 15, func() { m.pillow(box(0, 20, 9.6, 5.6, 2.6), 3, 3, 2.4, bone) })
	m.slab(circle(0, 0, 12), 2, 1, gunmetal)
}

func tank(m *model) {
	m.both(func() {
		m.track(15, 0, 0, 10, 50)
		m.slab(block(14, -1, 10, 27, 2), 4, 1.2, steel).paint(band(6, 10), crimson).hoops(-6, 3)
	})
	m.slab(sym(8, 23, 12, 15, 12, -20, 9, -23), 6, 2.4, bone).paint(chevron(22, 12, 5, 3), crimson).hoops(12)
	m.vent(0, -17, 15, 7)
	m.both(func() { m.lamp(7.5, 17, 1.2, amber) })
}

func tankGun(m *model) {
	m.barrel(0, 6, 29, 3, 1.8)
	m.pillow(sym(5, 11, 10, 4, 10, -6, 6, -12).grown(.6), 2, 4, 4, crimson).paint(lane(-1.8, 1.8), bone)
	m.hatch(3.6, -3, 3.4, gunmetal)
}

func silo(m *model) {
	m.slab(block(0, 0, 51, 51, 9), 3, 2.5, concrete).plates(17, 17)
	m.slab(circle(0, 0, 21.5), 5, 1.2, hazard).paint(everywhere.striped(7, 45), soot)
	m.pit(circle(0, 0, 17), 0, soot).paint(ring(0, 0, 13, 1.2), ember)
	m.radial(4, 45, func() {
		m.roof(circle(0, 7, 4.6), 0, 1, crimson).border(1.2, bone)
		m.lamp(0, 25, 1.4, amber)
	})
	m.both(func() { m.slab(circle(0, 0, 18).within(lane(10.5, 20)), 6, 1.4, steel).hoops(-5, 5) })
}

// shipHull is a ship's side, rail and planked deck.
func (m *model) shipHull(outline shape, z float64, deck material) piece {
	m.slab(outline, z+1.4, 2.4, gunmetal).border(1.1, crimson).paint(outline.grown(-2.6), steel)
	return m.pit(outline.grown(-3.6), z, deck).plates(2.6, 19)
}

func gunboat(m *model) {
	m.shipHull(symCurve(0, 53, 6, 42, 19, 16, 19.5, -26, 17, -47, 10, -47), 3, teak)
	m.slab(sym(0, 40, 6, 29, 0, 31), 4.5, 1, crimson)
	m.slab(circle(0, 0, 12), 5, 1, iron)
	m.slab(block(0, -23, 20, 19, 4), 10, 2, steel).paint(lane(-2.5, 2.5), crimson)
	m.strip(0, -16.5, 12, 1.8, amber)
	m.funnel(0, -26, 5, 4.4)
	m.hatch(0, 21, 4, gunmetal)
	m.both(func() {
		m.pipe(4, 2, iron, 12, 8, 10.5, 20).paint(band(18, 24), crimson)
		m.vent(6, -38, 7, 6)
	})
}

func destroyer(m *model) {
	m.shipHull(symCurve(0, 91, 6, 76, 26, 36, 29, -20, 27, -62, 18, -85, 6, -85), 3, teak).paint(band(56, 90), gunmetal).paint(chevron(70, 16, 12, 4), bone)
	m.slab(block(0, -8, 34, 72, 8), 8, 2, gunmetal).plates(11, 12)
	m.slab(sym(7, 27, 13, 20, 19, 17, 19, 12, 11, 10, 11, 2), 15, 2, steel).paint(lane(-3, 3), crimson)
	m.strip(0, 22, 13, 2, amber)
	m.pipe(19, .7, bone, -11, 9, 11, 9)
	m.ball(0, 10, 17, 3.4, bone)
	m.funnel(0, -10, 9, 7)
	m.funnel(0, -30, 9, 7)
	m.placed(0, 43, 4, 0, .72, func() { twinGun(m) })
	m.placed(0, -58, 4, 180, .72, func() { twinGun(m) })
	m.both(func() {
		m.flakNest(19, -1, -60)
		m.dome(21, -27, 4, 3, 10, 2.6, bone).inset(1)
	})
}

func bunker(m *model) {
	m.radial(4, 45, func() { m.slab(sym(9, 16, 6, 39), 5, 3, concrete).paint(band(31, 35), crimson) })
	m.slab(block(0, 0, 56, 56, 13), 9, 6, concrete).plates(19, 15)
	m.radial(4, 0, func() {
		m.slab(box(0, 24.5, 18, 4, 1), 9, .8, iron).paint(box(0, 24.5, 14, 1.6, 0).striped(3.4, 90), amber)
	})
	m.slab(regular(8, 20), 11, 1.6, iron).riveted(2.6, 4)
}
