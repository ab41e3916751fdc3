package main

func bosses() []sprite {
	return []sprite{
		hull("leviathan", 520, 260, coarse, 15, leviathan), hull("juggernaut", 440, 300, coarse, 15, juggernaut),
		hull("mantis", 480, 280, coarse, 11, mantis),
		hull("castor", 220, 320, coarse, 8, func(m *model) { twinAirship(m, bone, crimson) }),
		hull("pollux", 220, 320, coarse, 8, func(m *model) { twinAirship(m, oxblood, brass) }),
		hull("citadel", 360, 360, coarse, 13, citadel), hull("sovereign", 760, 300, coarse, 18, sovereign),
	}
}

// armour is a plated deck behind a riveted parapet.
func (m *model) armour(outline shape, z float64, of material) piece {
	m.slab(outline, z+1.5, 4.5, gunmetal).plates(14, 14).riveted(2.4, 5)
	return m.pit(outline.grown(-6), z, of).plates(17, 23)
}

// truss is a lattice girder between two points.
func (m *model) truss(from, to vec, z, width float64) {
	along := to.minus(from)
	length := along.length()
	along = along.times(1 / length)
	m.nested(frame{from, vec{along.y, -along.x}, along, z, 1}, func() {
		m.both(func() {
			for y := 0.0; y+width <= length+1; y += width {
				m.pipe(0, width*.07, rust, -width/2, y, width/2, y+width)
			}
			m.slab(box(width/2, length/2, width*.2, length, 0), 2, .8, gunmetal)
		})
	})
}

// conduit is a bundle of three pipes that follow x, y pairs.
func (m *model) conduit(z float64, xy ...float64) {
	for i, of := range []material{brass, steel, rust} {
		shift := 3.6 * float64(i-1)
		m.at(shift, -shift, 0, func() { m.pipe(z, 1.6, of, xy...) })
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
	deck := m.armour(sym(40, 112, 104, 92, 122, 64, 122, -104, 100, -134, 50, -134, 40, -146), 18, rust).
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
	top := m.armour(block(164, y, 84, 76, 20), 14, rust).paint(lane(194, 204), bone)
	m.socket(168, y, socket)
	m.searchlight(140, y+26)
	top.clutter(60)
}

// mantis is an insect that hangs from two rotors and reaches forward with its arms.
func mantis(m *model) {
	m.both(func() {
		for i := range 3 {
			m.placed(24, -44, -2-2*float64(i), 242-15*float64(i), 1-.16*float64(i), func() {
				m.pillow(symCurve(0, 0, 12, 30, 22, 110, 0, 178), 0, 8, 3, olive).paint(band(138, 180), crimson).border(1.6, brass).plates(9, 17)
			})
		}
		m.truss(vec{176, -10}, vec{196, 20}, 1, 14)
		wing := m.armour(poly(30, 16, 100, 8, 150, 6, 176, 46, 212, 52, 226, 26, 214, -10, 150, -70, 96, -76, 30, -62), 8, olive).
			paint(line(8, 104, 0, 154, -2, 182, 40), crimson)
		m.erase(circle(176, -56, 54))
		m.at(176, -56, 0, func() { mantisDuct(m) })
		m.pipe(8, 9, iron, 44, 20, 96, 38).ribs(4, 70)
		m.pipe(14, 2.4, steel, 52, 10, 100, 26)
		m.slab(poly(88, 24, 112, 22, 142, 44, 138, 62, 116, 62, 88, 46), 18, 4, olive).paint(line(6, 112, 20, 104, 60), hazard).plates(14, 14)
		m.slab(circle(128, 50, 14), 20, 2.4, brass).riveted(3.6, 5)
		m.socket(82, -34, 25)
		m.socket(196, 26, 19)
		wing.clutter(200)
	})
	for i := range 5 {
		y, radius := -124+17*float64(i), 16+7*float64(i)
		m.pillow(symCurve(0, -20, radius*.7, -12, radius*1.2, 16, 0, 22).moved(0, y), 8+2*float64(i), 12, 8, olive).border(3, hazard).plates(13, 40)
		m.strip(0, y-3, 4, 7, amber)
	}
	thorax := m.armour(sym(20, 56, 34, 36, 56, 14, 56, -34, 34, -58), 28, steel).paint(ring(0, -10, 44, 7), crimson)
	m.socket(0, -10, 36)
	thorax.clutter(80)
	mantisHead(m)
}

func mantisDuct(m *model) {
	m.radial(6, 0, func() { m.slab(box(0, 34, 6, 44, 0), 4, 1.4, iron) })
	m.pillow(ring(0, 0, 57, 11), 8, 5, 5, steel).paint(band(-14, 14).with(lane(-14, 14)), crimson).spokes(16)
	m.radial(4, 45, func() { m.lamp(0, 57, 2, amber) })
	m.slab(circle(0, 0, 24), 7, 2, olive)
	m.socket(0, 0, 18)
}

func mantisHead(m *model) {
	m.both(func() {
		m.roof(curve(8, 96, 28, 96, 30, 118, 6, 141, 7, 136, 16, 116), 14, .8, bone)
		m.pipe(18, 1.1, brass, 30, 86, 52, 104, 62, 132)
	})
	m.pillow(symCurve(0, 118, 18, 104, 52, 72, 46, 48, 0, 46), 20, 14, 10, olive).paint(chevron(112, 30, 22, 6), crimson).plates(12, 14)
	m.both(func() { m.dome(40, 70, 26, 13, 17, 10, amberGlass).plates(4.4, 4.4) })
	m.socket(0, 74, 22)
}

// twinAirship is Castor or Pollux, which differ in their colours.
func twinAirship(m *model, skin, trim material) {
	m.both(func() {
		m.pillow(poly(10, -96, 70, -126, 76, -156, 10, -146), 2, 5, 3, trim).paint(lane(58, 64), iron).plates(13, 18).hoops(-144)
		m.armour(poly(40, 84, 92, 70, 102, 52, 100, 22, 40, 8), 14, gunmetal)
		m.armour(poly(40, -24, 98, -34, 106, -50, 104, -86, 40, -98), 14, gunmetal)
		m.truss(vec{86, -32}, vec{86, 22}, 8, 13)
		m.nacelle(97, 8, 12, 5, 36, steel, crimson)
	})
	m.body(0, 4, 1, steel, 140, 5, 160, .4)
	m.envelope(skin, 16, -156, 2, -128, 27, -70, 58, 0, 69, 70, 62, 120, 38, 142, 16, 148, 2).
		paint(band(118, 150), trim).paint(band(108, 113), trim).paint(band(-126, -116), trim).
		paint(armadaMark(44, -26, 13).paired(), trim).hoops(-140, -116, -92, -68, -44, -8, 16, 40, 64, 88, 108, 134)
	for _, y := range []float64{44, -62} {
		m.solid(box(0, y, 140, 9, 1), iron, func(p vec, _ float64) float64 { return m.top(p.x, p.y) + 1 }).riveted(2, 5)
	}
	m.dome(0, -134, 16, 2.6, 24, 18, trim)
	spine := m.armour(sym(14, 120, 30, 102, 30, 70, 19, 56, 19, 38, 40, 18, 40, -26, 19, -46, 19, -58, 28, -70, 28, -104, 14, -116), 55, gunmetal)
	m.strip(0, 46, 5, 18, amber)
	m.strip(0, -52, 5, 14, amber)
	m.socket(0, -4, 33)
	m.socket(0, 88, 23)
	m.socket(0, -88, 22)
	m.both(func() {
		m.socket(76, 44, 18)
		m.socket(78, -62, 20)
	})
	spine.clutter(60)
}

// citadel is a round fortress with eight bastions.
func citadel(m *model) {
	m.radial(8, 22.5, func() {
		m.roof(sym(20, 130, 15, 164, 0, 180), 2, .5, crimson).paint(chevron(172, 20, 20, 4), bone)
	})
	m.slab(circle(0, 0, 154), 8, 5, iron).spokes(64).paint(ring(0, 0, 147, 2).striped(9, 45), amber)
	m.slab(circle(0, 0, 142), 11, 2, midnight).spokes(32).seam(circle(0, 0, 122)).seam(circle(0, 0, 104))
	m.radial(8, 22.5, func() {
		m.fan(0, 128, 11)
		m.conduit(12, 0, 84, 0, 108)
	})
	m.pit(ring(0, 0, 92, 7), 6, soot).paint(ring(0, 0, 92, 2.6), violet)
	m.radial(8, 0, func() {
		m.armour(sym(14, 80, 32, 104, 33, 146, 18, 168), 18, gunmetal).paint(band(155, 160), crimson)
		m.socket(0, 124, 24)
		m.strip(0, 92, 12, 3, amber)
		m.both(func() { m.barrel(7, 160, 178, 11, 1.8) })
	})
	keep := m.armour(regular(16, 88), 26, steel).paint(ring(0, 0, 76, 6), crimson)
	m.radial(4, 45, func() {
		m.slab(sym(7, 38, 13, 70, 0, 86), 34, 3, midnight).border(1.2, brass)
		m.strip(0, 62, 4, 18, amber)
	})
	m.slab(regular(8, 48), 33, 4, midnight).border(1.4, brass)
	m.socket(0, 0, 36)
	m.both(func() { m.socket(66, 0, 19) })
	keep.clutter(200)
}

// sovereign is the Armada's flagship: a wing as wide as half the sky, with a crown for a prow.
func sovereign(m *model) {
	m.both(func() { sovereignWing(m) })
	m.both(func() {
		m.jet(22, -147, 12, 14, 60)
		m.roof(poly(22, 100, 46, 134, 52, 70), 14, .7, brass)
		m.roof(poly(4, 110, 22, 143, 34, 96), 17, .7, brass)
	})
	m.roof(sym(15, 110, 0, 150), 20, .7, brass)
	body := m.armour(sym(20, 122, 46, 100, 52, 50, 68, 20, 68, -44, 48, -76, 42, -116, 0, -126), 26, iron).
		paint(line(5, 18, 114, 39, 96, 45, 48).paired(), crimson).border(1.6, brass)
	m.at(0, -6, 0, func() {
		m.radial(12, 0, func() { m.roof(sym(0, 30, 10, 45, 0, 64), 29, .7, brass) })
		m.slab(circle(0, 0, 46), 35, 2, crimson)
	})
	m.slab(sym(0, -52, 22, -62, 18, -108, 0, -120), 34, 4, crimson).paint(armadaMark(0, -84, 13), bone).border(1.2, brass)
	m.socket(0, -6, 38)
	m.socket(0, 84, 26)
	m.both(func() { m.strip(32, -92, 4, 26, ember) })
	body.clutter(150)
}

func sovereignWing(m *model) {
	sovereignPinions(m)
	for i, x := range []float64{148, 224, 296} {
		m.nacelle(x, 90-33*float64(i), 3, 11-float64(i), 60, gunmetal, crimson)
	}
	m.jet(70, -134, 5, 11, 50)
	m.jet(98, -128, 5, 11, 50)
	m.roof(poly(348, -112, 352, -30, 368, 30, 379, -50), 12, .7, iron).border(1.6, brass).paint(band(0, 40), crimson).hoops(-70, -40, -10)
	outline := poly(20, 100, 70, 84, 130, 70, 240, 26, 358, -26, 364, -74, 300, -78, 230, -60, 140, -58, 118, -106, 20, -106)
	m.pillow(outline, 3, 14, 9, crimson).border(1.8, brass).plates(22, 60)
	deck := m.armour(poly(20, 84, 126, 53, 236, 10, 350, -38, 354, -70, 300, -73, 230, -55, 136, -53, 114, -101, 20, -101), 17, gunmetal)
	m.pit(box(100, -36, 76, 14, 2), 12, soot)
	m.conduit(15, 60, -36, 140, -36)
	for _, rib := range []vec{{144, 56}, {226, 22}, {296, -8}} {
		m.slab(sym(0, -84, 7, -66, 8, rib.y-8, 0, rib.y+10).moved(rib.x, 0), 26, 4, iron).border(1.2, brass).hoops(-60, -44)
		m.strip(rib.x, rib.y-24, 3, 18, amber)
	}
	m.fan(104, -12, 11)
	m.socket(104, 32, 26)
	m.socket(186, -6, 29)
	m.socket(262, -24, 24)
	m.socket(328, -52, 18)
	m.socket(84, -78, 22)
	deck.clutter(900)
}

// sovereignPinions are two rows of steel feathers that lengthen towards the wing tip.
func sovereignPinions(m *model) {
	for i := range 9 {
		t := float64(i) / 8
		m.placed(mix(128, 330, t), mix(-48, -68, t), -2-t, mix(184, 204, t), 1, func() {
			length := mix(52, 88, t)
			m.roof(poly(-13, 0, -14, length, 11, length-16, 13, 0), 0, .25, iron).
				paint(poly(-20, length+4, 20, length-21, 20, length-34, -20, length-9), crimson).spars(0).riveted(2.4, 5)
			m.slab(poly(-9, 0, -10, length*.56, 8, length*.56-10, 9, 0), 8, 3, gunmetal).border(1.1, brass)
			m.pipe(8, 1.4, steel, 0, 0, 0, length*.36)
		})
	}
}

func (m *model) crane(x, y, degrees float64) {
	m.placed(x, y, m.top(x, y), degrees+180, 1, func() {
		m.slab(circle(0, 0, 7), 4, 1.4, iron)
		m.truss(vec{0, -50}, vec{0, 0}, 12, 7)
		m.slab(block(0, 3, 10, 13, 2), 15, 1.6, hazard).paint(band(6, 10).striped(4, 45), soot)
	})
}

func (m *model) searchlight(x, y float64) {
	m.at(x, y, m.top(x, y), func() {
		m.slab(circle(0, 0, 5.5), 1.5, 1, iron)
		m.dome(0, 3.6, 3, 3.4, 2, 2, amber).hot(2)
		m.body(0, 3, 1, steel, -4.5, 1.5, -2, 3.4, 3.6, 4).paint(band(2, 4), brass)
	})
}
