package main

func bosses() []sprite {
	return []sprite{
		hull("leviathan", 520, 260, 15, leviathan), hull("juggernaut", 440, 300, 15, juggernaut),
		hull("mantis", 480, 280, 11, mantis),
		hull("castor", 220, 320, 8, func(m *model) { twinAirship(m, bone, crimson) }),
		hull("pollux", 220, 320, 8, func(m *model) { twinAirship(m, oxblood, brass) }),
		hull("citadel", 360, 360, 13, citadel), hull("sovereign", 760, 300, 18, sovereign),
	}
}

// leviathan is three ships joined by a fortress.
func leviathan(m *model) {
	m.both(func() {
		m.truss(vec{120, 62}, vec{180, 62}, 2, 15)
		m.truss(vec{120, -88}, vec{180, -88}, 2, 15)
		m.at(204, 0, 0, func() { leviathanOutrigger(m) })
	})
	m.shipHull(symCurve(0, 136, 26, 118, 62, 70, 66, -40, 58, -110, 36, -129, 10, -129), 6, teak).
		paint(band(104, 140), crimson).paint(chevron(120, 40, 22, 5), bone)
	deck := m.armour(sym(48, 54, 74, 84, 124, 84, 146, 56, 146, 22, 172, 12, 172, -24, 148, -34, 148, -84, 132, -100, 52, -100), 12, gunmetal).
		paint(line(7, 78, 76, 121, 76, 138, 54).paired(), crimson).paint(box(104, -92, 56, 5, 0).paired().striped(8, 45), hazard)
	m.both(func() {
		m.pit(box(116, -4, 110, 14, 2), 7, soot)
		m.conduit(10, 56, -4, 190, -4)
		m.crane(64, -88, -70)
		m.slab(block(104, -3, 22, 19, 3), 18, 1.6, crimson)
		m.strip(104, -3, 13, 4, amber)
		m.socket(100, 44, 26)
		m.socket(104, -52, 29)
		m.flakNest(137, 18, -40)
		m.flakNest(40, 76, -30)
	})
	keep := m.armour(sym(22, 48, 56, 24, 62, -10, 56, -52, 42, -66, 42, -108, 28, -118), 22, steel).paint(ring(0, -6, 46, 8), crimson)
	m.both(func() {
		m.funnel(19, -74, 14, 12)
		m.funnel(16, -101, 11, 9)
		m.lamp(47, -44, 2.6, amber)
	})
	m.strip(0, 39, 30, 3.4, amber)
	m.both(func() { m.searchlight(40, 26) })
	m.socket(0, -6, 36)
	m.socket(0, 78, 26)
	keep.clutter(120)
	deck.clutter(900)
}

func leviathanOutrigger(m *model) {
	m.shipHull(symCurve(0, 128, 16, 110, 50, 62, 56, -10, 52, -86, 32, -116, 10, -116), 5, teak).
		paint(band(86, 130), crimson).paint(armadaMark(0, 98, 9), bone)
	deck := m.armour(block(0, -26, 74, 118, 18), 11, gunmetal)
	m.slab(block(0, -2, 50, 24, 7), 19, 2.4, steel).paint(lane(-6, 6), crimson).plates(12, 12)
	m.strip(0, 5, 32, 2.6, amber)
	m.funnel(0, -96, 12, 9)
	m.socket(0, 44, 27)
	m.socket(0, -52, 21)
	m.both(func() {
		m.ball(16, -6, 19, 4.4, bone)
		m.dome(43, -26, 6, 4, 14, 3, bone).inset(1.4)
		m.flakNest(38, 16, -70)
		m.flakNest(26, -94, -140)
	})
	deck.clutter(120)
}

// juggernaut is a battleship on four sets of tracks, behind a toothed plough.
func juggernaut(m *model) {
	m.both(func() {
		m.slab(box(130, 8, 120, 150, 4), 1, 2, iron).ribs(5, 90)
		for _, y := range []float64{-72, 72} {
			m.track(143, y, 2, 42, 134)
			m.track(195, y, 2, 42, 126)
		}
		juggernautSponson(m, 66, 21)
		juggernautSponson(m, -40, 26)
		m.slab(block(168, 13, 96, 20, 5), 9, 2, iron).paint(lane(204, 216).striped(7, 45), hazard)
		m.conduit(11, 110, 13, 196, 13)
		for i := range 5 {
			x := 11 + 22*float64(i)
			m.roof(sym(9, -8, 8, 4, 0, 19).moved(x, 130-x*.26), 3, .7, steel)
		}
	})
	m.slab(chevron(134, 114, 30, 24), 12, 5, hazard).paint(everywhere.striped(24, 45).paired(), soot).plates(22, 60).riveted(6, 6)
	deck := m.armour(sym(40, 112, 104, 92, 122, 64, 122, -104, 100, -134, 50, -134, 40, -146), 18, oxblood).
		paint(line(8, 112, 60, 112, -100).paired(), bone)
	m.both(func() {
		m.socket(84, 50, 26)
		m.socket(84, -70, 26)
		m.slab(block(88, -9, 44, 42, 6), 23, 2, gunmetal).riveted(3, 5)
		m.fan(88, -9, 15)
		m.pipe(21, 6, steel, 64, -116, 96, -116).paint(lane(72, 76), crimson).paint(lane(84, 88), crimson)
	})
	keep := m.armour(sym(24, 104, 42, 86, 42, 36, 58, 14, 58, -56, 44, -74, 44, -128, 32, -140), 28, gunmetal).paint(ring(0, -24, 46, 7), crimson)
	m.slab(sym(18, 42, 32, 32, 32, 22, 0, 24), 36, 2.4, crimson)
	m.strip(0, 35, 30, 3.4, amber)
	m.both(func() {
		m.funnel(20, -90, 14, 12)
		m.funnel(20, -120, 14, 12)
	})
	m.socket(0, -24, 36)
	m.socket(0, 72, 28)
	keep.clutter(150)
	deck.clutter(900)
}

func juggernautSponson(m *model, y, socket float64) {
	top := m.armour(block(164, y, 84, 76, 20), 14, oxblood).paint(lane(194, 204), bone)
	m.socket(168, y, socket)
	m.searchlight(140, y+26)
	top.clutter(60)
}
