package main

// targetStops brightens whatever can be shot, against dark ground and against the hull that carries it.
const targetStops = .6

// enemy is a model that faces the pilots, with lamps that glow.
func enemy(name string, width, height float64, build func(*model)) sprite {
	return sprite{name: name, width: width, height: height, margin: 2, facing: facingDown, glows: true, stops: targetStops, build: build}
}

func (s sprite) animated(frames int) sprite {
	s.frames = frames
	return s
}

// enlarged scales a model, so that it fills the circle in which it can be hit.
func (s sprite) enlarged(by float64) sprite {
	s.width, s.height = s.width*by, s.height*by
	s.build = scaled(by, s.build)
	return s
}

func scaled(by float64, build func(*model)) func(*model) {
	return func(m *model) { m.placed(0, 0, 0, 0, by, func() { build(m) }) }
}

// flipped swaps a model's left and right, and leaves the light where it is.
func flipped(build func(*model)) func(*model) {
	return func(m *model) { m.nested(frame{right: vec{-1, 0}, forward: vec{0, 1}, scale: 1}, func() { build(m) }) }
}

// scarred adds a damaged version with some holes in it.
func (s sprite) scarred(holes int) sprite {
	s.scars = holes
	return s
}

func fighters() []sprite {
	return []sprite{
		enemy("weaver", 54, 46, weaver).enlarged(1.12), enemy("gunner", 66, 56, gunner), enemy("dart", 38, 52, dart).enlarged(1.15),
		enemy("diver", 60, 52, diver).enlarged(1.08), enemy("sniper", 52, 68, sniper), enemy("spinner", 58, 58, spinner).animated(3),
		enemy("chaser", 50, 52, chaser).enlarged(1.1), enemy("miner", 64, 58, miner), enemy("mine", 32, 32, mine),
		enemy("escort", 58, 54, escort), enemy("drone", 32, 32, drone).enlarged(1.15).animated(2), enemy("lancer", 52, 68, lancer),
		enemy("rocket", 18, 34, rocket),
	}
}

// weaver is a light fighter with crescent wings.
func weaver(m *model) {
	m.both(func() {
		m.wing(curve(-3, 10, 10, 11, 22, 6, 26.5, -6, 25, -14, 18, -5, 9, -5, -3, -6), -1, steel).
			paint(lane(14, 30), crimson).paint(lane(12, 14), bone).spars(7, 20).seam(line(0, 4, -.5, 16, .6, 23, -4))
		m.wing(poly(0, -11, 9, -17, 9, -21, 0, -18), 0, crimson)
		m.barrel(7, 6, 15, -1, .7)
	})
	m.body(0, 0, 1, gunmetal, -20, .6, -10, 2.6, 2, 4.5, 12, 4.7, 16.5, 3.4).paint(band(10.5, 18), iron).hoops(10.5, -7, -12)
	m.canopy(2, 3.4, 2.6, 5, amberGlass, iron)
	m.propeller(0, 18, 0, 9, crimson)
}

// gunner is a twin-engined gunship with a blunt armoured nose.
func gunner(m *model) {
	m.both(func() {
		m.wing(poly(0, 9, 18, 8, 30, 4, 30, -4, 18, -7, 0, -8), -1, gunmetal).
			paint(lane(20, 32), crimson).paint(armadaMark(25, 0, 3.4), bone).hoops(-3.8).spars(20)
		m.wing(poly(0, -17, 13, -18, 13, -24, 0, -24), 0, gunmetal).hoops(-22)
		m.dome(13, -20.5, 1, 1.2, 5.2, 3.5, crimson)
		m.nacelle(14.5, 16, 0, 3.9, 26, steel, crimson)
		m.barrel(2.3, 12, 26, 1, 1.1)
	})
	m.body(0, 0, .9, steel, -25, 1.4, -14, 3.6, -2, 6.2, 10, 6.4, 17, 5, 19, 2.5).paint(band(13, 20), iron).paint(band(-15, -11), crimson).hoops(13, 1, -8)
	m.canopy(7, 4.6, 3.3, 4.6, amberGlass, iron)
	m.hatch(0, -3.5, 2.8, gunmetal)
}

// dart is a rocket plane, little more than an arrowhead.
func dart(m *model) {
	m.roof(sym(0, 22, 6, 2, 16.5, -14, 16.5, -20, 6, -13, 0, -15), 0, .35, crimson).paint(chevron(1, 18, 21, 3), bone).paint(chevron(-2, 18, 21, 20), gunmetal).spars(11)
	m.jet(0, -21, 1, 4, 14)
	m.body(0, 1, 1, steel, -12, 3.6, -2, 4, 10, 2.8, 24, .2).paint(band(15, 25), iron).hoops(15, -5)
	m.canopy(4, 3.6, 1.9, 5, amberGlass, iron)
}

// diver has cranked wings and a bomb under each.
func diver(m *model) {
	m.both(func() {
		m.body(11, -3, 1, iron, 0, 2.4, 11, 2.6, 16, .4).paint(band(11, 13), hazard)
		m.solid(poly(0, 4, 11, 10, 27, 1, 27.5, -4, 11, -2, 0, -8), steel, func(p vec, depth float64) float64 {
			return .3*max(p.x-11, 11-p.x) - 2 + .6*min(depth, 1.8)
		}).paint(lane(15, 30), crimson).paint(lane(19.5, 22), bone).spars(11).seam(line(0, 11, .6, 27, -2))
		m.wing(poly(0, -15, 10, -17, 10, -22, 0, -21), 0, steel).paint(lane(6, 11), crimson)
	})
	m.body(0, 1, 1, gunmetal, -23, .6, -12, 2.6, 0, 4.2, 13, 4.2, 20, 2.6).paint(band(12, 22), iron).hoops(12, -11)
	m.canopy(1, 4, 2.5, 8, amberGlass, iron)
	m.propeller(0, 21.5, 1, 9.5, crimson)
}

// sniper is one long rifle with wings.
func sniper(m *model) {
	m.both(func() {
		m.roof(poly(2, -6, 19, -2, 23, 8, 23.5, -12, 14, -19, 2, -20), 0, .35, steel).
			paint(lane(17, 25), crimson).paint(lane(14.5, 17), iron).seam(line(0, 4, -16, 20, -12))
		m.jet(6, -28, 1, 3, 17)
	})
	m.barrel(0, -4, 32, 2, 1.6)
	m.body(0, 1, 1, iron, -26, 1, -18, 4.6, -6, 5.4, 3, 3.6, 6, 2).hoops(-18, 0).paint(band(-18, -15), crimson)
	m.lamp(0, -7, 3.1, ember)
}

// spinner is a gyro with blades on its rim.
func spinner(m *model) {
	m.radial(4, 90*m.phase, func() {
		m.roof(poly(-7, 12, -5, 22, 4, 26.5, 16, 21.5, 6, 20, 5, 12), 0, .6, steel).paint(circle(0, 0, 40).without(circle(-2, 0, 22.5)), crimson)
		m.turned(45, func() { m.barrel(0, 10, 21, 1, 1.3) })
	})
	m.turned(90*m.phase, func() { m.pillow(circle(0, 0, 15), 2, 6, 4, gunmetal).paint(ring(0, 0, 11, 3.4), crimson).spokes(8) })
	m.slab(circle(0, 0, 7.5), 7.5, 1.2, brass)
	m.lamp(0, 0, 4, amber)
}

// chaser has jaws that reach for its prey.
func chaser(m *model) {
	m.both(func() {
		m.roof(poly(3, -2, 13, 4, 13, 14, 9.5, 24, 19, 15, 22.5, 0, 16, -14, 3, -14), 0, .6, crimson).
			paint(band(11, 26), bone).hoops(11, -1).paint(line(1.6, 10, -8, 17, -2), iron)
		m.jet(7.5, -22, 1.5, 3.5, 19)
	})
	m.body(0, 2, .9, iron, -18, 1.5, -9, 5.6, 2, 6.2, 10, 3.6, 15, .3).hoops(-10, -6, -2)
	m.both(func() { m.lamp(2.4, 5, 1.5, amber) })
}

// miner is a tubby tanker with racks of mines.
func miner(m *model) {
	m.both(func() {
		m.wing(poly(0, 14, 29, 11, 30, 4, 0, 1), -1, gunmetal).paint(lane(24, 32), crimson).hoops(5)
		m.slab(box(12, -11, 9, 28, 2), -1, 1, iron)
		for _, y := range []float64{-21, -12.5, -4} {
			m.ball(13, y, 0, 3.8, crimson).paint(circle(13, y, 1.2), amber)
		}
		m.nacelle(19, 19, 0, 3.2, 18, steel, iron)
	})
	m.body(0, 0, .8, hazard, -25, 5, -15, 8.5, 4, 9.8, 17, 7.5, 24, 2).
		paint(band(-25, -17).striped(5, 45), soot).paint(band(9, 26), gunmetal).paint(armadaMark(0, -3, 5), soot).hoops(-17, -10, 9)
	m.canopy(15.5, 5, 4, 4.4, amberGlass, iron)
}

func mine(m *model) {
	m.radial(8, 0, func() {
		m.body(0, 0, 1, steel, 7, 2.2, 14.5, .7).paint(band(12, 15), hazard)
	})
	m.ball(0, 0, 0, 9.5, iron).paint(ring(0, 0, 6.4, 2.8), crimson).spokes(4)
	m.lamp(0, 0, 2.8, ember)
}

// escort is an armoured wedge that shields what flies behind it.
func escort(m *model) {
	m.both(func() {
		m.jet(11, -22, 0, 3.6, 20)
		m.roof(poly(0, 6, 22, -4, 24, -20, 16, -11, 0, -12), 0, .3, iron).paint(lane(19, 26), crimson)
		m.barrel(13, 6, 20, 0, 1)
	})
	m.slab(chevron(23, 26.5, 19, 12), 5, 2.4, steel).paint(chevron(19, 28, 20, 4), crimson).spars(9, 18).riveted(1.5, 4)
	m.body(0, 2, 1, gunmetal, -21, 1, -13, 4.6, 0, 5.6, 10, 3.6, 13, 1).hoops(-12, -8)
	m.canopy(1, 6, 3, 5.4, amberGlass, iron)
}

func drone(m *model) {
	m.radial(3, 60, func() {
		m.pipe(0, 1.5, iron, 0, 0, 0, 9)
		m.slab(circle(0, 9, 5.6), 2, 1, crimson)
		m.fan(0, 9, 3.6)
	})
	m.barrel(0, 3, 12, 2, 1)
	m.ball(0, 0, 2, 5.6, steel)
	m.lamp(0, .8, 2.3, amber)
}

// lancer charges its beam between two prongs.
func lancer(m *model) {
	m.both(func() {
		m.roof(poly(4, 0, 23, -12, 23.5, -25, 15, -17, 4, -20), 0, .35, steel).paint(line(2.6, 8, -4.5, 23, -14), midnight).paint(lane(18, 25), crimson)
		m.slab(poly(3.4, -4, 3.4, 22, 5, 32, 10, 16, 11, -8), 4, 2, steel).paint(band(20, 33), crimson).hoops(20)
		for _, y := range []float64{4, 9, 14} {
			m.pillow(box(6.6, y, 9, 2.4, 1), 3.5, 1.2, 1.6, brass)
		}
	})
	m.tube(0, 0, 19, 1, 1.6, violet).hot(1.8)
	m.jet(0, -30, 1, 4.4, 14)
	m.body(0, 2, .9, midnight, -22, 4, -12, 7.6, -3, 7, 3, 3).hoops(-17)
	m.lamp(0, -7, 3.8, violet)
}

func rocket(m *model) {
	m.dome(0, -12.5, 0, 2.2, 3, 1, ember).hot(2)
	m.missile(0, 1.5, 1, 3.2, 27, crimson)
}
