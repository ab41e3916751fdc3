package main

func longShadow() []sprite {
	large := func(s sprite, density float64) sprite {
		s.density, s.margin = density, 4
		return s
	}
	return []sprite{
		hull("manticore", 380, 280, 11, manticore), hull("manticore-sting", 64, 250, 0, manticoreSting),
		hull("roc", 250, 320, 11, roc), hull("roc-wing", 150, 350, 0, rocWing),
		large(enemy("tail-rotor", 286, 286, flagshipRotor), soft), large(enemy("tail-rotor-wreck", 200, 200, flagshipRotorWreck), soft),
		large(enemy("flagship-engine", 112, 160, flagshipEngine), coarse), large(enemy("flagship-engine-wreck", 112, 160, flagshipEngineWreck), coarse),
		large(enemy("main-battery", 130, 130, func(m *model) { m.placed(0, 0, 0, 0, 2.2, func() { m.turntable(28) }) }), coarse),
		large(gun("main-battery", 230, flagshipMainGun), coarse),
		large(enemy("main-battery-wreck", 150, 150, flagshipMainWreck), coarse),
		enemy("deck-hatch", 76, 76, flagshipHatch), enemy("magazine", 56, 56, flagshipMagazine),
		enemy("gun-trolley", 48, 66, flagshipTrolley), gun("gun-trolley", 56, scaled(.9, twinGun)),
		enemy("shrike", 60, 58, flagshipShrike),
	}
}

func flagshipRotor(m *model) {
	m.blur(circle(0, 0, 141), func(p vec) float64 { return .1 + .2*bell(p.length()-128, 9) })
	m.radial(5, 0, func() {
		m.roof(curve(-7, 20, 9, 20, 24, 80, 19, 140, -8, 142, -14, 80), 2, .25, gunmetal).
			paint(band(116, 150), crimson).paint(band(108, 116), bone).plates(60, 22)
	})
	m.slab(circle(0, 0, 46), 10, 4, steel).spokes(10).riveted(6, 7)
	m.pillow(ring(0, 0, 30, 9), 10, 4, 4, crimson)
	m.lamp(0, 0, 15, amber)
}

func flagshipRotorWreck(m *model) {
	for i := range 5 {
		m.turned(72*float64(i)+20*chance(i, 0, 9), func() {
			stump := 55 + 40*chance(i, 1, 9)
			m.roof(poly(-7, 20, 9, 20, 17, stump-14, 6, stump-20, -2, stump, -11, stump-24), 2, .25, iron)
		})
	}
	m.slab(circle(0, 0, 44), 10, 4, charred).spokes(10)
	m.tear(vec{}, 24, 2)
}

func flagshipEngine(m *model) {
	m.both(func() {
		m.jet(18, -76, 2, 11, 40)
		for _, y := range []float64{-36, -14, 8, 30} {
			m.pipe(3, 3.6, rust, 34, y+6, 48, y+2, 50, y-9)
			m.slab(block(29, y+4, 24, 18, 4), 16, 2, steel).ribs(2.6, 90)
		}
	})
	m.body(0, 4, .8, gunmetal, -54, 16, -40, 23, 40, 25, 52, 34, 68, 30, 76, 14).paint(band(50, 80), crimson).paint(band(44, 50), bone).plates(15, 18)
	m.fan(0, 16, 15)
	m.strip(0, -26, 12, 34, ember)
}

func flagshipEngineWreck(m *model) {
	m.both(func() {
		for _, y := range []float64{-36, 8, 30} {
			m.placed(29, y+4, 0, y, 1, func() { m.slab(block(0, 0, 24, 18, 4), 12, 2, iron).ribs(2.6, 90) })
		}
	})
	m.body(0, 4, .8, charred, -60, 16, -40, 25, 40, 27, 52, 34, 68, 30, 76, 14).paint(band(56, 80), oxblood).plates(15, 18)
	m.tear(vec{0, 16}, 22, 4)
	m.tear(vec{-4, -34}, 15, 6)
}

func flagshipMainGun(m *model) {
	for _, x := range []float64{-24, 0, 24} {
		m.barrel(x, 30, 112, 10, 6)
	}
	house := m.armour(sym(36, 48, 54, 22, 54, -30, 34, -62), 22, steel).paint(chevron(30, 50, 22, 13), crimson).paint(armadaMark(0, -28, 15), crimson)
	m.both(func() {
		m.slab(block(58, -22, 18, 12, 2), 20, 2, brass)
		m.lamp(34, -12, 3, amber)
	})
	house.clutter(14)
}

func flagshipMainWreck(m *model) {
	m.slab(circle(0, 0, 62), 2, 3, charred).spokes(12)
	m.turned(35, func() {
		m.tube(-22, 20, 68, 8, 6, iron)
		m.tube(20, 20, 56, 8, 6, iron)
		m.slab(sym(32, 42, 48, 20, 48, -28, 30, -54), 16, 4, iron).paint(chevron(26, 50, 22, 13), oxblood).plates(17, 23)
	})
	m.tear(vec{4, -6}, 27, 7)
}

func flagshipHatch(m *model) {
	m.slab(regular(8, 39), 3, 2.5, steel).spokes(8).riveted(3.4, 5)
	m.slab(circle(0, 0, 29), 4, 1, hazard).paint(everywhere.striped(8, 45), soot)
	m.pit(circle(0, 0, 25), 0, soot).paint(circle(0, 0, 10), amber)
	m.radial(6, 0, func() { m.roof(poly(-2, 7, 9, 5, 16, 20, -9, 24), 2, .35, crimson).border(.9, bone) })
}

func flagshipMagazine(m *model) {
	m.slab(block(0, 0, 52, 52, 8), 3, 2, hazard).paint(everywhere.striped(9, 45), soot)
	m.pit(block(0, 0, 42, 42, 5), 1, iron)
	for _, x := range []float64{-13, 0, 13} {
		m.body(x, 2, 1, brass, -18, 5.5, 4, 5.5, 12, 4, 19, .4).paint(band(4, 20), crimson).hoops(-14, 4)
	}
}

func flagshipTrolley(m *model) {
	m.both(func() {
		for _, y := range []float64{-21, 21} {
			m.slab(block(15, y, 12, 20, 3), 2, 1.5, iron).ribs(3, 0)
		}
	})
	m.slab(sym(9, 30, 22, 12, 22, -12, 9, -30), 6, 2.4, bone).paint(band(19, 25).with(band(-25, -19)), crimson).riveted(3.4, 5)
	m.slab(circle(0, 0, 15), 7, 1, iron)
}

// flagshipShrike is the flagship's own fighter, with the hook by which it hangs under the hull.
func flagshipShrike(m *model) {
	m.both(func() {
		m.roof(poly(0, 4, 12, 2, 28, 16, 29, 6, 16, -12, 0, -12), 0, .3, iron).paint(lane(19, 30), crimson).paint(lane(16.5, 19), bone).plates(8, 20)
		m.roof(poly(0, -16, 11, -22, 12, -28, 0, -22), 1, .3, crimson)
		m.barrel(9, 0, 15, 1, .9)
	})
	m.body(0, 1, 1, gunmetal, -24, 1, -8, 5, 8, 5.6, 20, 4.6, 24, 2.4).paint(band(16, 25), crimson).hoops(-12, 16)
	m.canopy(3, 5.4, 3, 5.4, amberGlass, iron)
	m.pipe(7, .9, brass, 0, -6, 0, -12)
	m.propeller(0, 25, 1, 11, brass)
}
