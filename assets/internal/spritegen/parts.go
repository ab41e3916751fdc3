package main

func bossParts() []sprite {
	mount := func(radius float64) func(*model) { return func(m *model) { m.turntable(radius) } }
	return []sprite{
		enemy("part-cannon", 56, 56, mount(25)), gun("part-cannon", 84, scaled(1.2, cannon)),
		enemy("part-twin", 50, 50, mount(22)), gun("part-twin", 68, scaled(1.1, twinGun)),
		enemy("part-flak", 42, 42, mount(18)), gun("part-flak", 50, quadGun),
		enemy("part-launcher", 50, 50, mount(22)), gun("part-launcher", 58, launcher),
		enemy("part-emitter", 50, 50, mount(22)), gun("part-emitter", 66, emitter),
		enemy("part-engine", 50, 68, engine).enlarged(.86).animated(2),
		enemy("part-rotor", 114, 114, rotorPod).animated(3),
		enemy("part-shield", 56, 56, shieldGenerator), enemy("part-core", 76, 76, core).animated(3),
		enemy("part-hangar", 66, 68, hangar), enemy("part-claw", 74, 124, claw), enemy("part-wreck", 56, 56, wreck),
	}
}

func (m *model) turntable(radius float64) {
	m.slab(circle(0, 0, radius), 3, 1.6, steel).spokes(12).riveted(2.4, 5)
	m.slab(circle(0, 0, radius-4.5), 3.5, .6, iron)
	m.radial(4, 45, func() { m.lamp(0, radius-2.6, 1.3, amber) })
}

func cannon(m *model) {
	m.barrel(0, 6, 33, 4, 3)
	m.both(func() { m.tube(5.6, 6, 17, 4, 1.3, brass) })
	m.slab(sym(8, 13, 15, 4, 15, -9, 9, -17), 10, 4, crimson).paint(lane(-3, 3), bone).hoops(-9).riveted(4.8, 4)
	m.slab(box(0, 10, 9, 7, 1.5), 10, 1.6, iron)
	m.hatch(5, -3, 3.6, steel)
	m.lamp(-6, 1, 1.6, amber)
}

func twinGun(m *model) {
	m.both(func() { m.barrel(4.6, 5, 29, 4, 2) })
	m.pillow(block(0, -1.5, 27, 27, 6.5), 4, 4.5, 4.5, steel).paint(lane(6.5, 15).paired(), crimson).hoops(-7).spars(6.5)
	m.vent(0, -10, 9, 5)
	m.strip(0, 3.5, 7, 2, amber)
}

func quadGun(m *model) {
	m.both(func() {
		m.barrel(2.4, 2, 23, 4, 1.1)
		m.barrel(6.6, 2, 19.5, 3, 1.1)
		m.pillow(box(11.5, -3, 6, 12, 1.6), 2, 2, 3, brass).ribs(2, 0)
	})
	m.dome(0, -2, 3, 10, 10, 6, crimson).paint(lane(-2, 2), bone)
	m.slab(ring(0, -2, 11, 3.4).within(band(2, 20)), 8.5, 1, steel)
	m.lamp(0, -3, 2, amber)
}

func launcher(m *model) {
	m.slab(box(0, -2, 20, 16, 2), 4, 1.4, iron)
	m.both(func() {
		for _, x := range []float64{7.6, 14.6} {
			m.missile(x, 9, 4, 2.7, 28, crimson)
		}
		m.slab(block(11, -4, 16, 29, 2), 10, 1.8, steel).paint(band(4, 9), hazard).paint(band(4, 9).striped(5, 45), soot).hoops(-12, 4).spars(11)
	})
	m.lamp(0, -2, 2, amber)
}

func emitter(m *model) {
	m.tube(0, 5, 24, 3, 2.4, violet).hot(2.6)
	m.both(func() {
		m.slab(poly(4, 6, 4, 22, 5.4, 31, 11, 19, 15, 2), 7, 2.2, steel).paint(band(21, 32), crimson)
		for _, y := range []float64{12, 17} {
			m.pillow(box(8, y, 10, 2.4, 1), 6.6, 1.2, 1.6, brass)
		}
	})
	m.pillow(circle(0, -3, 15), 5, 6, 5, midnight).paint(ring(0, -3, 10, 2), brass).spokes(6)
	m.lamp(0, -3, 6, violet)
}

func engine(m *model) {
	m.both(func() {
		m.jet(8, -29, 1, 6, 22)
		for _, y := range []float64{-6, 1, 8} {
			m.pipe(4, 2, rust, 12, y+4, 19, y+1, 20.5, y-5)
		}
	})
	m.body(0, 0, .8, steel, -20, 11, -8, 16, 12, 17, 24, 15, 29, 10).paint(band(15, 30), crimson).paint(band(12, 15), bone).hoops(-12, 12, 24)
	m.fan(0, 0, 8.5)
	m.strip(0, -15, 10, 2.4, ember)
}

func rotorPod(m *model) {
	m.slab(circle(0, 0, 20), 3, 3, crimson).spokes(8)
	m.slab(circle(0, 0, 13), 6, 1.6, iron).riveted(2.2, 4)
	m.radial(4, 45, func() { m.lamp(0, 16, 1.4, amber) })
	m.rotor(4, 9, 54)
}

func shieldGenerator(m *model) {
	m.slab(regular(6, 26), 4, 2.5, steel).spokes(6).riveted(3.4, 5)
	m.pit(circle(0, 0, 17), 2, soot).paint(ring(0, 0, 14.5, 1.6), cyan)
	m.ball(0, 0, 3, 10.5, cyan).hot(11)
	m.radial(3, 60, func() {
		m.slab(sym(2, 7, 5, 14, 5, 25), 13, 1.8, crimson)
		m.pillow(box(0, 18, 12, 3, 1), 12, 1.4, 1.8, brass)
	})
}

func core(m *model) {
	m.slab(regular(12, 35), 4, 2.5, iron).riveted(3.4, 5)
	m.radial(6, 0, func() {
		m.slab(sector(34, 44).without(circle(0, 0, 23)), 8, 2, crimson).paint(ring(0, 0, 28.5, 1.4), bone)
		m.turned(30, func() { m.strip(0, 28, 3, 7, amber) })
	})
	m.pit(circle(0, 0, 21), 2, soot).paint(circle(0, 0, 19), ember)
	m.radial(8, 45*m.phase, func() { m.slab(poly(-2, 12, 3, 12, 7, 21, -1, 21), 6, .8, iron) })
	m.pillow(ring(0, 0, 21.5, 3.6), 7, 1.8, 2, brass)
	m.ball(0, 0, 4, 13.5, amber).hot(12)
}

func hangar(m *model) {
	m.slab(block(0, 0, 60, 62, 6), 3, 2, iron).paint(band(24, 31).striped(7, 45), hazard)
	m.pit(box(0, 12, 38, 22, 1), 1, soot).paint(box(0, 6, 36, 5, 0), amber).paint(box(0, 16, 1.6, 14, 0).striped(5, 0), amber)
	m.body(0, 3, .4, steel, -28, 26, 6, 26).paint(band(-1, 6), crimson).paint(armadaMark(0, -14, 8), crimson).hoops(-22, -5, -1).spars(12, 20)
	m.both(func() {
		m.slab(block(24, 14, 9, 22, 2), 9, 1.6, crimson)
		m.lamp(24, 19, 1.8, amber)
	})
}

func claw(m *model) {
	m.both(func() {
		m.tube(9, -48, -6, 3, 2, steel)
		m.tube(9, -50, -28, 3, 3.2, brass).hoops(-32, -45)
		for i := range 4 {
			y := 14 + 9*float64(i)
			m.roof(poly(20, y-5, 20, y+4, 7+float64(i), y+4), 1, .6, bone)
		}
		m.roof(curve(6, -10, 26, -8, 37, 16, 30, 44, 7, 63, 8, 59, 19, 38, 18, 14, 4, 8), 2, .7, crimson).
			paint(band(41, 64), steel).paint(band(37, 41), bone).hoops(10, 24, 37)
	})
	m.slab(sym(7, -54, 6, -8), 8, 2.4, steel).hoops(-38, -28, -18)
	m.slab(circle(0, -48, 11), 10, 2, gunmetal).riveted(3, 4)
	m.ball(0, -48, 9, 4.4, brass)
	m.pillow(regular(6, 19), 7, 6, 5, steel).spokes(6)
	m.lamp(0, 0, 6, amber)
}

func wreck(m *model) {
	m.slab(circle(0, 0, 21), 2, 2, charred).spokes(9)
	for i := range 11 {
		m.turned(33*float64(i), func() {
			reach := 19 + 7*chance(i, 0, 4)
			m.roof(poly(-5, 12, -4, reach-4, 1, reach, 3, reach-6, 6, 13), 3+chance(i, 1, 4), .8, []material{iron, charred, oxblood}[i%3])
		})
	}
	m.tear(vec{}, 11, 3)
	m.pipe(5, 1.6, iron, -4, 2, 6, 11, 5, 19)
}
