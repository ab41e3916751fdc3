package main

import "math"

// albatross is a flying boat with two hulls under one long, white wing.
func albatross(m *model) {
	m.both(func() {
		m.body(176, -6, .8, crimson, -26, 1, -8, 6, 22, 7, 40, 1).paint(band(22, 27), bone)
		for _, x := range []float64{104, 140} {
			m.placed(x, 36-x*.06, -6, 0, .9, func() { torpedo(m) })
		}
		m.body(58, -4, .7, gunmetal, -100, 3, -60, 10, -10, 20, 46, 22, 82, 15, 102, 1).
			paint(band(72, 104), hazard).paint(band(66, 72), soot).paint(band(-52, -40), crimson).plates(11, 15)
		m.at(58, 0, 0, func() { m.canopy(54, 10, 7, 9, amberGlass, iron) })
		m.feathers(4, vec{186, -16}, vec{194, -2}, 11, 222, 262, 27, iron, soot)
		m.feathers(10, vec{80, -14}, vec{182, -14}, 11, 180, 204, 23, steel, iron)
		m.pillow(poly(0, 34, 60, 30, 112, 36, 170, 20, 198, 2, 192, -16, 112, -18, 60, -26, 0, -28), 12, 14, 6, bone).
			paint(lane(164, 210), iron).paint(lane(156, 164), crimson).paint(armadaMark(179, 0, 10), bone).plates(13, 15)
		for _, x := range []float64{30, 86} {
			m.nacelle(x, 52, 16, 6, 50, steel, crimson)
		}
		m.dome(58, -88, 10, 2.6, 17, 8, crimson)
		m.socket(58, -2, 16)
		m.socket(128, 6, 17)
	})
	m.wing(sym(0, -72, 84, -78, 90, -96, 0, -98), 6, bone).paint(lane(70, 92).paired(), crimson).plates(14, 14)
	m.body(0, 14, .6, steel, -58, 2, -34, 16, 0, 24, 40, 20, 66, 10, 82, 1).paint(band(58, 84), hazard).paint(band(-36, -28), crimson).plates(11, 13)
	m.canopy(44, 23, 8, 10, amberGlass, iron)
	m.socket(0, 0, 19)
}

// kraken is a submersible in the shape of a squid. Open, its mantle has parted from the engine within.
func kraken(m *model, open bool) {
	gape, swing := 0.0, 0.0
	if open {
		gape, swing = 22, -13
	}
	m.both(func() {
		m.feathers(6, vec{22, -112}, vec{62, -40}, 0, 236, 276, 52, steel, bone)
		for i := range 3 {
			m.placed(18+26*float64(i), 84-14*float64(i), 0, -8-24*float64(i), 1, func() {
				m.body(0, 0, .8, iron, 0, 14, 30, 13, 42, 9).paint(band(28, 34), brass).ribs(5, 0)
			})
		}
	})
	m.slab(symCurve(0, -140, 30, -104, 66, -10, 64, 50, 0, 60), 8, 4, iron).ribs(5, 0)
	m.pit(box(0, -66, 20, 80, 8), 5, soot).paint(box(0, -66, 10, 72, 4).striped(8, 0), cyan)
	m.both(func() { m.conduit(9, 20, -90, 34, -50, 50, -30) })
	m.slab(circle(0, -6, 46), 11, 3, brass).spokes(16)
	m.socket(0, -6, 35)
	m.both(func() {
		m.placed(gape, -142, 0, swing, 1, func() {
			for i := range 5 {
				y, reach := 176-34*float64(i), 92*math.Pow(1-float64(i)*.21, .6)
				m.pillow(curve(0, y+8, 0, y+6, reach*.7, y+2, reach+6, y-16, reach*.8, y-48, 0, y-42, 0, y-40), 18+3*float64(i), 24, 13, oxblood).
					paint(lane(0, 7), iron).paint(lane(7, 10), bone).border(2.4, brass).plates(17, 44).riveted(4.4, 5)
				m.lamp(reach*.66, y-13, 2.6, cyan)
			}
		})
	})
	head := m.pillow(symCurve(0, 112, 34, 104, 84, 70, 88, 40, 40, 42, 0, 48), 16, 16, 12, gunmetal).paint(chevron(106, 50, 22, 7), crimson).plates(14, 14)
	m.both(func() {
		m.slab(circle(56, 64, 19), 30, 2.4, brass).riveted(2.4, 5)
		m.dome(56, 64, 30, 14, 14, 9, amberGlass).paint(ellipse(56, 64, 10, 3.2), soot)
		m.roof(curve(3, 100, 20, 102, 18, 124, 2, 144, 2, 140, 7, 120), 12, .9, bone)
	})
	m.socket(0, 74, 17)
	head.clutter(60)
}

// krakenArm is a jointed tentacle that reaches towards +y, with a socket at its tip.
func krakenArm(m *model) {
	const joints = 13
	for i := joints - 1; i >= 0; i-- {
		t := float64(i) / (joints - 1)
		radius := mix(23, 12, t)
		m.placed(-24*math.Sin(t*2*math.Pi), mix(-104, 88, t), 12-8*t, math.Atan(.78*math.Cos(t*2*math.Pi))*180/math.Pi, 1, func() {
			m.both(func() { m.roof(poly(radius-3, -5, radius+9, -4, radius-3, 6), 0, .7, bone) })
			m.body(0, 0, .6, oxblood, -13, radius*.8, -3, radius, 8, radius*.96, 12, radius*.8).paint(band(7, 13), brass).paint(lane(-2, 2), bone).hoops(7)
		})
	}
	m.slab(circle(0, 100, 21), 14, 3, iron)
	m.socket(0, 100, 16)
}

func krakenCoil(m *model) {
	m.radial(6, 0, func() { m.roof(sym(6, 14, 4, 23, 0, 29), 2, .7, bone) })
	m.slab(circle(0, 0, 21), 5, 2, crimson).spokes(6)
	for i := range 3 {
		m.pillow(ring(0, 0, 16-3.4*float64(i), 3), 7+2*float64(i), 1.5, 1.6, brass)
	}
	m.ball(0, 0, 11, 7.5, cyan).hot(8)
}
