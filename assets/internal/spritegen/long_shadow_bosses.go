package main

// manticore is the flagship's tail battery: a turret with a lion's mane of armour.
func manticore(m *model) {
	m.both(func() {
		m.truss(vec{90, -40}, vec{160, -40}, 2, 18)
		paw := m.armour(block(146, 10, 80, 150, 26), 12, oxblood).paint(band(-22, -14), bone)
		for _, x := range []float64{126, 146, 166} {
			m.roof(sym(7, 0, 8, 14, 0, 38).moved(x, 80), 4, .7, bone)
		}
		m.socket(146, 42, 25)
		m.socket(146, -38, 20)
		paw.clutter(40)
		m.conduit(16, 80, 4, 124, 4)
	})
	m.radial(18, 10, func() { m.roof(sym(17, 70, 20, 104, 0, 137), 13, .4, brass).border(1.6, iron).spars(0) })
	m.radial(18, 0, func() { m.roof(sym(14, 60, 17, 88, 0, 116), 21, .45, crimson).border(1.4, iron).spars(0) })
	face := m.armour(sym(22, 104, 44, 72, 76, 36, 80, -24, 56, -68, 20, -82), 34, iron).paint(ring(0, -14, 48, 6), crimson)
	m.both(func() {
		m.roof(poly(10, 98, 22, 96, 18, 128), 30, .8, bone)
		m.slab(poly(12, 44, 62, 18, 66, 32, 20, 62), 42, 3, bone).riveted(3.6, 5)
		m.slab(poly(24, 63, 56, 42, 50, 58, 32, 69), 38, 0, amber).hot(4)
	})
	m.socket(0, -14, 36)
	m.socket(0, 78, 19)
	face.clutter(80)
}

// manticoreSting is a jointed tail, with a gun's socket 90 units ahead of its middle.
func manticoreSting(m *model) {
	for i := range 7 {
		y, radius := -104+26*float64(i), 27-1.6*float64(i)
		m.both(func() { m.roof(poly(radius-6, y-8, radius+4, y+12, radius-8, y+8), 2, .7, bone) })
		m.pillow(symCurve(0, -19, radius*.9, -16, radius, 8, radius*.6, 21, 0, 22).moved(0, y), 10-float64(i), 12, 9, gunmetal).
			paint(lane(-5, 5), crimson).border(2, brass).plates(13, 60)
	}
	m.roof(sym(16, 100, 0, 124), 6, .7, bone)
	m.pillow(circle(0, 88, 29), 8, 8, 6, crimson).spokes(8)
	m.socket(0, 90, 19)
}

// roc is the flagship's bridge, which can fly by itself.
func roc(m *model) {
	for i := range 7 {
		m.placed(0, -66, -float64(max(i-3, 3-i)), 180+16*float64(i-3), 1, func() {
			m.roof(sym(7, 0, 13, 70, 0, 92), 0, .3, iron).paint(chevron(93, 16, 26, 20), crimson).border(1.3, brass).spars(0)
		})
	}
	m.both(func() {
		m.jet(58, -106, 6, 13, 60)
		for i := range 3 {
			m.placed(74, 50, 4, -24+22*float64(i), 1, func() { m.roof(curve(-6, 0, 6, 0, 8, 34, -2, 58, -6, 30), 0, .8, brass) })
		}
		m.armour(poly(30, 62, 92, 58, 122, 14, 120, -40, 84, -72, 30, -72), 16, oxblood).paint(line(6, 86, 48, 112, 10, 110, -36), bone)
		m.socket(82, 22, 22)
		m.socket(80, -34, 21)
	})
	body := m.armour(sym(30, 80, 54, 44, 58, -30, 44, -84, 18, -104), 28, iron).paint(ring(0, -14, 47, 6), brass)
	m.socket(0, -14, 37)
	m.socket(0, -78, 17)
	body.clutter(70)
	m.at(0, 84, 0, func() {
		for i := range 9 {
			m.turned(180+24*float64(i-4), func() { m.roof(sym(8, 10, 10, 40, 0, 56), 32, .4, bone).spars(0) })
		}
		m.roof(symCurve(0, 80, 8, 60, 22, 26, 0, 16), 32, .8, gold).spars(0)
		m.pillow(symCurve(0, 44, 26, 32, 42, 0, 34, -30, 0, -36), 36, 18, 12, bone).paint(sym(0, 22, 9, -36, 0, -36), crimson).plates(13, 15)
		m.both(func() {
			m.slab(poly(5, 30, 36, 2, 35, 16, 14, 37).grown(2), 48, 1.4, iron)
			m.slab(poly(5, 30, 36, 2, 35, 16, 14, 37), 48.2, 0, amber).hot(4).ribs(5, 50)
		})
	})
}

// rocWing is one of six. Its root lies 160 units behind its middle, and a gun's socket 40 ahead.
func rocWing(m *model) {
	m.both(func() {
		for i := range 7 {
			t := float64(i) / 6
			m.placed(4, mix(72, -140, t), 1.2*float64(i), mix(-13, -36, ease(0, .6, t)), 1, func() {
				m.roof(symCurve(0, 112, 17, 84, 19, 30, 8, 0), -6, .25, steel).paint(chevron(114, 22, 14, 20), oxblood).border(1.2, iron).spars(0)
			})
		}
	})
	m.roof(sym(16, 110, 0, 170), 4, .5, crimson).border(1.3, brass)
	m.pillow(symCurve(0, 140, 24, 80, 36, 0, 36, -120, 22, -166, 0, -168), 6, 10, 6, gunmetal).border(2, brass).plates(14, 22)
	m.slab(sym(0, 132, 11, 96, 14, 40, 11, -60, 14, -150, 0, -166), 17, 4, iron).border(1.6, brass).paint(lane(-4, 4), crimson).hoops(-120, -90, -60, -30, 0, 80)
	m.strip(0, -45, 4, 24, amber)
	m.strip(0, -105, 4, 24, amber)
	m.socket(0, 40, 20)
}
