package main

var (
	harvestSandstone = material{colour: hex(0xb8a480), shine: .04, wear: .9}
	harvestCanvas    = material{colour: hex(0xe0d8c0), shine: .1, wear: .4}
	harvestChannel   = material{colour: hex(0x4c7c90), shine: .8}
)

func harvestRun() []sprite {
	return []sprite{
		hull("courier", 236, 220, 6, func(m *model) { harvestCourier(m, 0) }),
		hull("courier-fleeing", 236, 220, 6, func(m *model) { m.turned(180, func() { harvestCourier(m, 42) }) }),
		enemy("storm-key", 70, 70, harvestStormKey),
		{name: "slipstream", width: 120, height: 120, margin: 2, density: soft, shade: harvestSlipstream},
		{name: "windmill", width: 176, height: 176, margin: 3, density: coarse, facing: facingDown, stops: .3, build: harvestWindmill},
		{name: "aqueduct", width: 1400, height: 104, margin: 3, density: soft, facing: facingDown, build: harvestAqueduct},
		{name: "aqueduct-pier", width: 84, height: 120, margin: 3, density: coarse, facing: facingDown, stops: .2, build: harvestPier},
		enemy("pylon", 104, 60, harvestPylon).enlarged(1.3), enemy("barrage-blimp", 72, 110, harvestBarrageBalloon),
		enemy("swallow", 52, 50, harvestSwallow),
	}
}

// harvestCourier is a twin-boomed racer in Vane's colours, whose wings swing back by so many degrees.
func harvestCourier(m *model, sweep float64) {
	m.both(func() {
		m.placed(40, 6, -2, -sweep, 1, func() {
			m.feathers(6, vec{16, -14}, vec{62, -10}, -1, 186, 214, 24, bone, crimson)
			m.roof(poly(-14, 22, 30, 17, 66, 6, 77, -14, 60, -11, -14, -20), 0, .22, crimson).
				paint(line(5, 0, 12, 30, 9, 66, -2), bone).paint(armadaMark(40, -3, 7), gold).border(1.8, gold).plates(12, 15)
		})
		m.wing(poly(0, -70, 38, -76, 38, -92, 0, -84), 4, bone).paint(band(-94, -84), crimson).plates(9, 20)
		m.roof(poly(38, -66, 60, -92, 62, -108, 38, -94), 3, .35, crimson).border(1.3, gold)
		m.pillow(poly(0, 44, 40, 26, 42, -24, 0, -36), 2, 10, 4, midnight).border(1.6, gold).plates(11, 13)
		m.jet(38, -102, 3, 7.5, 40)
		m.body(38, 3, .9, bone, -72, 6, -30, 9, 14, 11, 44, 10, 56, 7).paint(band(38, 57), crimson).paint(band(34, 38), gold).hoops(-50, -30, 24)
		m.propeller(38, 58, 3, 21, gold)
		m.roof(poly(4, 84, 24, 68, 25, 61, 4, 66), 2, .35, crimson).border(1.2, gold)
		m.socket(38, -2, 12)
	})
	m.body(0, 6, .85, bone, -62, 2, -36, 12, 4, 15, 46, 11.5, 84, 5, 108, .3).
		paint(sym(0, 62, 10, 80, 10, 110, 0, 110), crimson).paint(box(0, -40, 5, 40, 0), crimson).plates(9, 16)
	m.canopy(44, 13, 5.6, 15, amberGlass, gold)
	m.pipe(20, 1.5, deltaWhite, 0, 34, 4, 26, 1, 19, 6, 12) // his scarf
	m.socket(0, -10, 13)
}

// harvestStormKey hangs under a parachute, which has a key sewn on it.
func harvestStormKey(m *model) {
	key := ring(0, -11, 7, 4.6).with(line(4.6, 0, -4, 0, 20)).with(line(4, 0, 19, 8, 19)).with(line(4, 0, 11, 6, 11))
	m.radial(10, 0, func() { m.dome(0, 24, 0, 9.5, 10, 4, crimson) })
	m.dome(0, 0, 2, 29, 29, 13, harvestCanvas).paint(key.grown(1.4), navy).paint(key, gold).spokes(10)
}

// harvestSlipstream is a curl of vapour.
func harvestSlipstream(p vec) pixel {
	r := p.length()
	if r < 1 {
		return pixel{}
	}
	wisps := 0.0
	for arm := range 5 {
		facing := p.dot(polar(1, 72*float64(arm)+r*4)) / r
		wisps += ease(.9, 1, facing)
	}
	return hex(0xd8f8ff).opaque(clamp(.75*bell(r-50, 3) + .5*wisps*bell(r-42, 9)))
}

// harvestWindmill is a mill's cap and sails, which are laid flat so that they are seen to turn.
func harvestWindmill(m *model) {
	m.ball(0, 0, -14, 25, gunmetal).spokes(12)
	m.radial(4, 0, func() {
		m.slab(poly(2, 20, 23, 24, 27, 84, 2, 86), 13, 1, harvestCanvas).paint(band(70, 90), crimson).border(1.6, teak).hoops(30, 40, 50, 60, 70, 78).spars(10, 18)
		m.body(0, 14, 1, teak, 0, 4, 87, 2)
	})
	m.ball(0, 0, 16, 8, crimson)
}

func harvestAqueduct(m *model) {
	for i := -2.5; i < 3; i++ {
		m.roof(block(i*256, 0, 64, 102, 18), -8, .5, harvestSandstone).plates(16, 12)
	}
	m.slab(box(0, 0, 1398, 76, 0), 6, 4, harvestSandstone).plates(26, 13)
	m.slab(box(0, 0, 1398, 48, 0), 12, 2, harvestSandstone).plates(18, 48)
	m.pit(box(0, 0, 1390, 28, 0), 8, harvestChannel)
	for i := -5.0; i <= 5; i++ {
		m.slab(box(i*128, 0, 12, 50, 1), 14, 1.5, harvestSandstone)
	}
}

func harvestPier(m *model) {
	m.slab(sym(0, 59, 41, 28, 41, -28, 0, -59), 8, 7, harvestSandstone).plates(15, 11)
	m.slab(block(0, 0, 60, 62, 8), 22, 6, harvestSandstone).plates(20, 14)
}

// harvestPylon is a steel mast with three arms.
func harvestPylon(m *model) {
	m.radial(4, 45, func() { m.pipe(0, 2, steel, 0, 8, 0, 36) })
	for i, half := range []float64{27, 19, 12} {
		m.pillow(box(0, 0, 2*half, 2*half, 0).edge(3.4), 3*float64(i), 1.6, 1.6, []material{crimson, bone, crimson}[i])
	}
	m.both(func() {
		m.truss(vec{0, 0}, vec{48, 0}, 12, 12)
		for _, x := range []float64{28, 47} {
			m.tube(x, -12, 12, 15, 2.8, bone).ribs(2.4, 0)
		}
	})
	m.slab(circle(0, 0, 7), 18, 2, crimson)
	m.lamp(0, 0, 3, amber)
}

func harvestBarrageBalloon(m *model) {
	m.both(func() { m.pillow(curve(4, -14, 34, -30, 37, -56, 4, -46), 0, 8, 6, crimson).spars(14, 24) })
	m.envelope(aluminium, 10, -50, 2, -30, 17, 4, 29, 32, 26, 48, 13, 54, 1).paint(band(38, 56), crimson).paint(armadaMark(0, 8, 12), crimson).hoops(-26, 38)
	m.dome(0, -38, 10, 5, 15, 12, crimson)
}

// harvestSwallow is a small racer with a forked tail.
func harvestSwallow(m *model) {
	m.both(func() {
		m.wing(curve(-2, 13, 12, 11, 24, -2, 27, -16, 14, -2, -2, -1), -1, midnight).paint(lane(16, 30), crimson).paint(lane(14, 16), gold).spars(8)
		m.wing(poly(0, -6, 5, -10, 10, -25, 0, -14), 0, crimson)
	})
	m.body(0, 0, 1, bone, -15, 1, -4, 3.6, 8, 4.6, 18, 3.2, 24, .3).paint(band(16, 25), crimson).hoops(-4)
	m.canopy(7, 3.4, 2.4, 5.4, amberGlass, iron)
}
