package main

var polarRime = material{colour: hex(0xb8dcec), shine: 1.2, wear: .1}

func whiteSilence() []sprite {
	return []sprite{
		enemy("submarine", 62, 200, polarSubmarine),
		enemy("submarine-wreck", 104, 186, polarSubmarineWreck),
		enemy("sonar-buoy", 44, 44, polarBuoy),
		enemy("frost", 70, 70, polarFrost),
	}
}

func polarSubmarine(m *model) {
	m.both(func() {
		m.wing(poly(0, -72, 27, -84, 27, -95, 0, -91), 0, crimson).hoops(-88)
		m.wing(poly(8, 70, 28, 60, 28, 51, 8, 52), 0, crimson)
		m.body(19, 0, .7, iron, -46, 1, -28, 7, 10, 8, 30, 1).hoops(-28, -10, 10)
	})
	m.body(0, 0, .55, gunmetal, -96, 2, -74, 11, -36, 21, 10, 22, 52, 18, 84, 9, 98, 1).
		paint(band(72, 99), crimson).paint(chevron(76, 20, 14, 4), bone).paint(band(-66, -60), bone).plates(11, 17)
	m.slab(symCurve(0, 76, 7, 56, 8, -50, 0, -78), 13, 1, teak).plates(2.6, 19)
	m.both(func() {
		for _, y := range []float64{-28, -39, -50} {
			m.hatch(6, y, 4.4, crimson)
		}
	})
	m.pillow(symCurve(0, 28, 11, 18, 12, -8, 0, -24), 14, 4, 8, steel).paint(band(-2, 4), crimson)
	m.wing(sym(0, 13, 24, 9, 24, 3, 0, 2), 17, steel).paint(lane(18, 25).paired(), crimson)
	m.strip(0, 17, 10, 2.4, amber)
	m.lamp(0, -8, 2.4, amber)
	m.placed(0, 46, 13, 0, .55, func() { twinGun(m) })
}

// polarSubmarineWreck has broken its back.
func polarSubmarineWreck(m *model) {
	m.placed(8, 6, 0, 14, .8, func() {
		m.body(0, 0, .55, iron, 4, 22, 52, 18, 84, 9, 98, 1).paint(band(72, 99), oxblood).plates(11, 17)
		m.tear(vec{2, 12}, 13, 3)
	})
	m.placed(2, -6, 0, -16, .8, func() {
		m.wing(sym(0, -72, 27, -84, 27, -95, 0, -91), 0, oxblood)
		m.body(0, 0, .55, iron, -96, 2, -74, 11, -36, 21, -6, 22).plates(11, 17)
		m.tear(vec{-3, -15}, 13, 5)
	})
}

func polarBuoy(m *model) {
	m.pillow(ring(0, 0, 16, 9), 0, 4, 4, cream).paint(lane(-5, 5).with(band(-5, 5)), navy)
	m.slab(circle(0, 0, 12), 2, 1, navy)
	m.radial(3, 0, func() { m.pipe(5, 1.3, gold, 0, 4, 0, 15) })
	m.ball(0, 0, 5, 6.5, cyan).hot(6)
}

// polarFrost is a flying snowflake.
func polarFrost(m *model) {
	m.radial(6, 0, func() {
		m.both(func() { m.roof(poly(0, 17, 11, 24, 10, 28, 0, 23), 0, .6, polarRime) })
		m.roof(sym(3.4, 8, 4.4, 24, 0, 34), 1, .7, steel).paint(band(25, 35), crimson)
	})
	m.slab(regular(6, 16), 5, 3, crimson).spokes(6).border(1.4, bone)
	m.lamp(0, 0, 6, cyan)
}
