package main

import "math"

var (
	crownBasalt = material{colour: hex(0x6a625c), shine: .12, wear: .5}
	crownOchre  = material{colour: hex(0xb8a450), shine: .1, wear: .8}
)

func ironCrown() []sprite {
	rock := func(name string, size float64, build func(*model)) sprite {
		return sprite{name: name, width: size, height: size, margin: 3, density: coarse, facing: facingDown, stops: .5, build: build}
	}
	return []sprite{
		enemy("steam-vent", 64, 64, crownVent),
		enemy("shell-engine", 50, 104, crownEngine), enemy("shell-wagon", 46, 84, crownWagon),
		rock("shell-wreck", 84, func(m *model) { crownBurnt(m, 17, 38) }),
		rock("corvette-wreck", 184, func(m *model) { crownBurnt(m, 34, 88) }),
		enemy("corvette", 112, 184, crownCorvette),
		rock("rock-pillar", 150, crownPillar), rock("falling-rock", 84, crownBoulder).enlarged(1.25),
		rock("blast-door", 112, crownDoor), enemy("door-lock", 76, 76, crownLock),
		{name: "fire-wall", width: 300, height: 260, density: soft, shade: crownFire(billow(.8, 5))},
		hull("sovereign-crown", 290, 300, 0, crownOfTheSovereign),
	}
}

// crownVent is a valve that caps a geyser.
func crownVent(m *model) {
	m.pillow(star(9, 31, 26).grown(1), 0, 8, 4, crownOchre)
	m.radial(3, 60, func() {
		m.pipe(4, 4, rust, 0, 10, 0, 24).paint(band(19, 22), brass)
		m.ball(0, 25, 4, 5, crimson)
	})
	m.slab(circle(0, 0, 19), 9, 3, steel).spokes(8).riveted(3.6, 5)
	m.pit(circle(0, 0, 12), 5, soot).paint(circle(0, 0, 9), violet)
	m.radial(3, 0, func() { m.slab(box(0, 0, 2, 25, 0), 9, .6, iron) })
}

func crownEngine(m *model) {
	m.roof(sym(0, 51, 21, 36, 21, 28, 0, 28), 1, .4, crimson).ribs(4, 90)
	m.slab(block(0, -7, 44, 84, 4), 3, 2, iron).paint(lane(19, 23).paired(), hazard)
	m.body(0, 4, .9, gunmetal, -22, 15, 26, 15, 35, 12, 39, 4).paint(band(-6, -3), brass).paint(band(12, 15), brass).hoops(-14, 4, 28)
	m.pillow(block(0, -34, 42, 28, 4), 12, 6, 5, crimson).paint(armadaMark(0, -34, 9), bone)
	m.funnel(0, 23, 7, 6.5)
	m.ball(0, 2, 15, 5, brass)
	m.both(func() { m.lamp(14, 33, 1.8, amber) })
}

func crownWagon(m *model) {
	m.slab(box(0, 0, 6, 83, 1), 1, .5, iron)
	m.slab(block(0, 0, 43, 74, 3), 6, 2, rust).paint(band(31, 38), crimson).paint(band(-38, -31), crimson).riveted(2, 5)
	m.pit(box(0, 0, 34, 62, 1), 2, soot)
	for i := range 6 {
		m.at(11*float64(i%3-1), 30*float64(i/3)-15, 3, func() {
			m.body(0, 0, 1, brass, -14, 4.8, 2, 4.8, 9, 3.6, 14, .4).paint(band(3, 15), crimson).hoops(-11, 3)
		})
	}
}

// crownBurnt is the ribs of something that reached so far to each side and to each end.
func crownBurnt(m *model, half, long float64) {
	m.slab(box(0, 0, half*1.3, long*1.8, half*.5), 0, 1, charred).plates(9, 13)
	for y := 8 - long; y < long-4; y += 11 {
		reach := half * math.Sqrt(1.1-y*y/(long*long))
		m.pipe(2, 1.5, rust, -reach*mix(.4, 1, chance(int(y), 0, 2)), y+3*chance(int(y), 2, 2), 0, y, reach*mix(.4, 1, chance(int(y), 1, 2)), y-2)
	}
	m.pipe(4, 2, iron, 0, 4-long, 2, 0, -3, long-4)
	m.tear(vec{0, long * .3}, half*.36, 4)
}

// crownCorvette is a small armoured airship, fresh from the slip.
func crownCorvette(m *model) {
	m.both(func() {
		m.wing(poly(0, -52, 40, -76, 40, -89, 0, -80), 0, crimson).paint(lane(30, 34), bone)
		m.slab(poly(20, 14, 44, 6, 44, -10, 20, -16), 2, 1.5, iron)
		m.nacelle(42, 22, 3, 6.4, 48, steel, crimson)
	})
	m.envelope(steel, 9, -88, 3, -60, 21, -10, 33, 40, 31, 74, 17, 91, 1).
		paint(band(58, 95), crimson).paint(band(53, 58), bone).paint(armadaMark(0, -44, 12), crimson).hoops(-62, -26, 30, 53)
	m.slab(block(0, 8, 22, 52, 7), 28, 2.5, iron).border(1.2, brass)
	m.flakNest(0, 22, 0)
	m.funnel(0, -6, 4, 4.5)
	m.strip(0, 8, 10, 2.4, amber)
}

// crownPillar is a bundle of basalt columns.
func crownPillar(m *model) {
	for i := range 121 {
		x, y := 19*(float64(i%11-5)+.5*float64(i/11%2)), 16.5*float64(i/11-5)
		if out := (vec{x, y}).length() + 7*chance(i, 0, 6); out < 66 {
			m.placed(x, y, 0, 30, 1, func() {
				m.slab(regular(6, 11), 34*ease(80, 15, out)+7*chance(i, 1, 6), 1.6, crownBasalt).
					each(func(s *sample, _ vec) {
						s.colour = s.colour.times(mix(2.6, .7, out/66) * mix(.8, 1.2, chance(i, 2, 6)))
					})
			})
		}
	}
}

func crownBoulder(m *model) {
	m.solid(poly(-40, -8, -30, -16, -24, -34, 2, -39, 12, -30, 33, -25, 40, 4, 28, 14, 24, 34, -4, 40, -14, 29, -33, 22), crownBasalt, func(p vec, depth float64) float64 {
		top := min(depth*2.2, 24)
		for i := range 9 {
			top = min(top, 36-.95*p.dot(polar(1, 40*float64(i)+30*chance(i, 0, 7)))-12*chance(i, 1, 7))
		}
		return top + 2*clouds(p.times(.2), 3)
	}).each(func(s *sample, p vec) {
		s.colour = s.colour.times(mix(.9, 2.4, clouds(p.times(.12), 4)))
		s.groove(40 * (clouds(p.times(.05), 9) - .5))
		s.relief += 3 * clouds(p.times(.16), 6)
	})
}

// crownDoor is one panel of a door, which a row of them makes.
func crownDoor(m *model) {
	m.slab(box(0, 0, 108, 74, 2), 6, 3, gunmetal).plates(27, 25)
	for _, y := range []float64{-31, 31} {
		m.slab(box(0, y, 108, 15, 1), 9, 2, hazard).paint(everywhere.striped(19, 45), soot)
	}
	m.both(func() {
		m.pipe(6, 3.4, steel, 44, -17, -44, 17)
		m.slab(box(50, 0, 8, 46, 1), 11, 1.6, iron).riveted(3, 7)
	})
	m.slab(regular(8, 13), 12, 2, crimson).inset(4)
}

func crownLock(m *model) {
	m.slab(star(10, 37, 30).grown(.5), 4, 2, brass)
	m.slab(circle(0, 0, 28), 7, 2, crimson).spokes(4).riveted(3, 6)
	m.pit(circle(0, 0, 19), 3, soot)
	m.ball(0, 0, 3, 15, cyan).hot(14)
	m.radial(4, 45, func() { m.slab(block(0, 20, 8, 18, 2), 14, 1.6, steel) })
}

// crownFire is a rolling cloud of flame. It is shown turned about, so its front is at +y.
func crownFire(puffs []puff) func(vec) pixel {
	return func(p vec) pixel {
		q := vec{p.x / 2.45, p.y / 2.1}
		normal, depth, temperature := cloudSurface(puffs, turbulent(q, 9, 11))
		heat := .2 + .3*temperature + 1.1*(normal.z-.8) + .3*(clouds(q.times(.14), 17)-.5) + .2*q.y/50
		return ramp(max(heat, .12), fireColours...).opaque(ease(0, 9, depth) * ease(61, 54, q.length()))
	}
}

// crownOfTheSovereign is what flies on when the Sovereign has shed its wings.
func crownOfTheSovereign(m *model) {
	m.both(func() {
		m.jet(22, -147, 4, 14, 60)
		m.truss(vec{60, -30}, vec{138, -52}, 2, 16)
		m.conduit(4, 60, -8, 112, -14, 130, -4)
	})
	m.radial(14, 0, func() {
		m.roof(sym(0, 70, 22, 92, 0, 143), 8, .6, brass).paint(sym(0, 88, 8, 100, 0, 122), crimson)
		m.turned(360./28, func() { m.roof(sym(0, 70, 12, 92, 0, 118), 4, .6, steel) })
	})
	deck := m.armour(regular(14, 96), 24, iron).paint(ring(0, 0, 80, 7), crimson)
	m.radial(7, 0, func() { m.strip(0, 66, 14, 4, ember) })
	m.radial(12, 0, func() { m.roof(sym(0, 30, 10, 45, 0, 60), 27, .7, brass) })
	m.slab(circle(0, 0, 46), 35, 2, crimson)
	m.socket(0, 0, 38)
	deck.clutter(80)
}
