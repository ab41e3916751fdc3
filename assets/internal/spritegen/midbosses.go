package main

// hull is the body of a boss. The game mounts its guns on the sockets.
func hull(name string, width, height float64, scars int, build func(*model)) sprite {
	return sprite{name: name, width: width, height: height, margin: 6, density: coarse, facing: facingDown, stops: .15, scars: scars, build: build}
}

func midBosses() []sprite {
	return []sprite{
		hull("condor", 270, 150, 6, condor), hull("scarab", 160, 170, 6, scarab),
		hull("dragonfly", 190, 170, 5, dragonfly), hull("narwhal", 136, 280, 7, narwhal),
		hull("owl", 260, 130, 6, owl), hull("herald", 160, 160, 5, herald),
	}
}

// feathers lays a row of blades from one point to another, fanning between two directions.
func (m *model) feathers(count int, from, to vec, z, firstDegrees, lastDegrees, length float64, of, tip material) {
	for i := range count {
		t := float64(i) / float64(count-1)
		width := to.minus(from).length()/float64(count)*.62 + 1
		m.placed(mix(from.x, to.x, t), mix(from.y, to.y, t), z-t, mix(firstDegrees, lastDegrees, t), 1, func() {
			m.roof(sym(width, 0, width, length*.72, 0, length), 0, .3, of).paint(chevron(length+1, width+1, length*.3, length*.24), tip)
		})
	}
}

func condor(m *model) {
	m.both(func() {
		m.feathers(5, vec{104, -6}, vec{110, 14}, -2, 218, 280, 27, steel, crimson)
		m.feathers(7, vec{20, -12}, vec{96, -6}, -2, 180, 200, 24, steel, bone)
		m.pillow(poly(0, 30, 44, 32, 84, 32, 110, 22, 116, 8, 108, -9, 60, -16, 0, -20), -1, 14, 6, gunmetal).
			paint(lane(84, 120), crimson).paint(lane(79, 83), bone).paint(armadaMark(98, 8, 10), bone).plates(12, 14)
		m.wing(poly(0, -46, 36, -54, 36, -66, 0, -64), 1, gunmetal).paint(lane(24, 40), crimson).plates(9, 12)
		m.dome(36, -59, 2, 2.2, 10, 6, crimson)
		m.nacelle(26, 50, 2, 5.6, 52, steel, crimson)
		m.nacelle(52, 50, 2, 6.4, 56, steel, crimson)
		m.nacelle(76, 44, 2, 5, 36, steel, crimson)
		m.socket(52, 4, 14)
	})
	m.body(0, 0, .75, steel, -69, 3, -48, 10, -16, 17, 20, 19, 52, 15, 68, 9, 76, 1).
		paint(band(52, 80), bone).paint(band(-22, -16), crimson).plates(10, 13)
	m.canopy(64, 6, 6, 7.5, amberGlass, iron)
	m.fan(0, -2, 7)
	m.socket(0, 30, 14)
	m.socket(0, -36, 11)
}

func scarab(m *model) {
	m.both(func() {
		m.track(63, 36, 0, 26, 62)
		m.track(63, -44, 0, 26, 70)
		m.slab(block(62, -4, 34, 16, 4), 7, 2, iron).paint(lane(68, 80).striped(6, 45), hazard)
		m.roof(curve(8, 52, 30, 52, 36, 70, 12, 87, 13, 83, 21, 70), 4, .8, steel).paint(band(72, 90), crimson)
		m.funnel(14, -75, 9, 6)
	})
	m.slab(block(0, -6, 100, 130, 24), 8, 3, iron).ribs(4, 0)
	m.pillow(symCurve(0, 70, 20, 66, 30, 44, 0, 40), 8, 10, 8, gunmetal).paint(lane(-4, 4), crimson).plates(10, 10)
	m.both(func() {
		m.pillow(curve(1.5, 52, 1.5, 50, 36, 52, 62, 42, 60, 12, 52, 8, 1.5, 12, 1.5, 14), 9, 14, 9, brass).border(3, iron).plates(15, 14).riveted(1.6, 5)
		m.pillow(curve(1.5, 10, 1.5, 8, 56, 8, 64, -20, 58, -60, 24, -74, 1.5, -74, 1.5, -66), 9, 20, 12, verdigris).
			paint(line(6, 20, 8, 20, -76), bone).paint(line(3, 27, 8, 27, -76), crimson).border(3, iron).plates(16, 19).riveted(1.6, 5)
		m.lamp(12, 58, 3.4, amber)
		m.socket(42, 30, 14)
		m.socket(42, -42, 16)
	})
	m.socket(0, -8, 22)
	m.strip(0, -52, 4, 24, ember)
}

func dragonfly(m *model) {
	m.both(func() {
		m.missile(34, 18, -2, 2.6, 28, crimson)
		m.missile(42, 15, -2, 2.6, 28, crimson)
		m.pillow(curve(6, -14, 40, -22, 76, -40, 78, -54, 46, -46, 6, -26), -2, 4, 2, steel).paint(lane(58, 90), crimson).plates(11, 40)
		m.pillow(curve(0, 16, 50, 14, 92, 8, 96, -8, 60, -20, 0, -18), 0, 7, 4, bone).paint(lane(80, 99), crimson).paint(lane(77, 80), bone).plates(12, 12)
		m.pipe(4, 1.8, brass, 16, -4, 50, -4)
		m.socket(62, -4, 17)
		m.wing(poly(0, -66, 19, -76, 19, -84, 0, -79), 1, crimson)
		m.jet(17, -36, 3, 5.4, 36)
	})
	for i := range 6 {
		y, radius := -76+9*float64(i), 4.6+float64(i)
		m.body(0, 2, 1, iron, y-6, radius*.7, y, radius, y+6, radius*.8).paint(band(y-6, y-2.5), hazard)
	}
	m.body(0, 2, .7, iron, -32, 8, -16, 20, 8, 22, 28, 15, 44, 18, 62, 15, 74, 4).paint(band(19, 26), crimson).plates(11, 12)
	m.both(func() { m.dome(11, 63, 6, 9, 11, 8, amberGlass).plates(3.6, 3.6) })
	m.socket(0, 44, 13)
	m.socket(0, -8, 16)
}

func narwhal(m *model) {
	m.body(0, 2, 1, bone, 80, 8, 140, .6).ribs(4, 35)
	m.both(func() {
		m.roof(poly(36, 36, 66, -6, 67, -34, 40, -14), 0, .4, crimson).hoops(-8, 4)
		m.roof(poly(0, -96, 26, -102, 54, -138, 16, -126, 0, -116), 0, .4, crimson)
	})
	deck := m.shipHull(symCurve(0, 100, 22, 84, 48, 40, 52, -20, 44, -80, 26, -110, 8, -110), 5, bone)
	m.slab(symCurve(0, 102, 22, 86, 46, 46, 40, 40, 22, 66, 0, 74), 11, 4, crimson).paint(chevron(88, 40, 34, 4), bone).riveted(4.6, 5)
	m.slab(block(0, -14, 36, 66, 8), 12, 2.5, steel).plates(12, 13)
	m.slab(sym(9, 21, 19, 13, 19, 3, 10, -1), 19, 2, bone).paint(lane(-3, 3), crimson)
	m.strip(0, 15, 17, 2.4, amber)
	m.funnel(0, -14, 10, 8)
	m.funnel(0, -35, 10, 8)
	m.socket(0, 44, 19)
	m.socket(0, -72, 18)
	m.both(func() {
		m.socket(30, -12, 13)
		m.dome(34, -50, 6, 4, 12, 3, hazard).inset(1.4)
	})
	deck.clutter(200)
}

func owl(m *model) {
	m.both(func() { m.feathers(9, vec{30, -28}, vec{112, -18}, -1, 182, 216, 34, gunmetal, bone) })
	m.solid(sym(0, 52, 22, 44, 44, 28, 96, 22, 130, -10, 124, -28, 80, -26, 40, -38, 0, -42), gunmetal, func(_ vec, depth float64) float64 {
		return .6*min(depth, 4) + .16*depth
	}).paint(line(7, 44, 23, 94, 17, 125, -12).paired(), crimson).paint(armadaMark(96, -7, 9).paired(), bone).plates(13, 15)
	m.slab(sym(0, 59, 7, 48, 26, 50, 25, 26, 22, -20, 10, -52, 0, -58), 11, 5, midnight).paint(sym(0, 60, 6, 47, 0, 34), brass).plates(12, 14)
	m.both(func() {
		m.slab(circle(13, 39, 9), 12, 1.6, bone).paint(ring(13, 39, 7.4, 1.4), brass)
		m.lamp(13, 39, 4.6, amber)
		m.jet(22, -56, 3, 6, 22)
		m.strip(34, 8, 3, 14, violet)
		m.socket(54, -8, 14)
		m.socket(22, -34, 12)
	})
	m.socket(0, 10, 17)
}

func herald(m *model) {
	m.both(func() {
		m.barrel(75, 4, 36, 0, 1.4)
		m.roof(poly(8, 10, 32, -2, 74, 20, 79, 6, 60, -32, 26, -48, 8, -46), 0, .22, crimson).
			paint(line(5, 32, -7, 76, 15), bone).border(1.8, gold).plates(12, 15)
		m.roof(poly(6, 52, 28, 34, 29, 27, 6, 32), 1, .35, crimson).border(1.4, gold)
		m.roof(poly(14, -44, 42, -66, 44, -79, 14, -66), 3, .35, iron).paint(lane(34, 46), crimson).border(1.2, gold)
		m.jet(13, -74, 3, 7, 40)
		m.body(16, 3, .8, iron, -42, 7, -10, 8, 14, 7, 20, 5).paint(band(14, 21), gold).hoops(-30, -16, 0)
		m.socket(46, -18, 15)
	})
	m.body(0, 4, .8, bone, -66, 4, -36, 13, 0, 14, 36, 10, 62, 5, 79, .3).
		paint(sym(0, 46, 9, 60, 9, 80, 0, 80), crimson).paint(box(0, -26, 5, 30, 0), crimson).plates(9, 16)
	m.canopy(36, 10, 5, 13, amberGlass, gold)
	m.socket(0, 4, 13)
	m.socket(0, -50, 12)
}
