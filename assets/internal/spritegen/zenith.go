package main

// The Regent's own machines are enamel, brass and verdigris.
var (
	zenithEnamel = material{colour: hex(0xe6e2d4), shine: .8, wear: .12}
	zenithGreen  = material{colour: hex(0x2c8478), shine: .7, wear: .4}
	zenithDeep   = material{colour: hex(0x1c3c48), shine: .6, wear: .3}
	zenithGilt   = material{colour: hex(0xd4a444), shine: 1.2, wear: .12}
	zenithCopper = material{colour: hex(0xb86c3c), shine: 1, wear: .2}
)

func zenith() []sprite {
	pale := func(name string, width, height float64, build func(*model)) sprite {
		s := enemy(name, width, height, build)
		s.stops = .25
		return s
	}
	return []sprite{
		pale("petrel", 64, 54, zenithPetrel), pale("seraph", 104, 84, zenithSeraph), pale("storm-buoy", 68, 68, zenithBuoy),
		pale("spoke-tram", 48, 88, zenithTram), pale("sundial", 64, 64, zenithSundial),
		pale("conductor", 128, 128, zenithConductor), pale("conductor-key", 72, 72, zenithKey), pale("songbird", 44, 40, zenithSongbird),
		pale("part-wind", 76, 76, zenithWind).animated(2), pale("part-planet", 64, 64, zenithPlanet),
		pale("part-rod", 60, 76, zenithRod), pale("part-bell", 60, 60, zenithBell),
		hull("four-winds", 310, 310, 3, zenithFourWinds), hull("nightingale", 300, 220, 3, zenithNightingale),
		hull("regent-bud", 290, 300, 0, zenithBud), hull("regent-orrery", 380, 380, 0, zenithOrrery),
		hull("regent-mask", 300, 300, 0, zenithSunMask), hull("regent-wing", 150, 340, 0, zenithWing),
	}
}

// zenithPlume is a feather that grows from the origin towards +y.
func zenithPlume(m *model, half, long float64, of, tip material) {
	m.roof(symCurve(0, 0, half*.7, long*.12, half*1.2, long*.58, half*.45, long*.9, 0, long*1.03), 0, .32, of).
		paint(chevron(long*1.1, half*2, long*.3, long*.32), tip).border(min(1.6, half*.16), zenithGilt)
	if half > 7 {
		m.pipe(half*.3, half*.07, zenithGilt, 0, long*.05, 0, long*.8)
	}
}

// zenithFan spreads plumes from a point between two directions, the first lying uppermost.
func zenithFan(m *model, count int, x, y, z, from, to, half, first, last float64, of, tip material) {
	for i := range count {
		t := float64(i) / float64(count-1)
		m.placed(x, y, z-float64(i)*half*.12, mix(from, to, t), 1, func() { zenithPlume(m, half, mix(first, last, t), of, tip) })
	}
}

// zenithHoop is a ring of round section.
func zenithHoop(m *model, radius, half, z float64, of material) piece {
	return m.pillow(ring(0, 0, radius, 2*half), z, half, half, of)
}

func zenithPetrel(m *model) {
	m.both(func() {
		m.roof(poly(0, -8, 9, -25, 3, -21, 0, -16), 0, .4, zenithGreen)
		m.wing(curve(2, 14, 18, 16, 31, -6, 30, -19, 18, -1, 2, -6), 0, zenithEnamel).paint(lane(19, 32), zenithGreen).border(1, zenithDeep)
	})
	m.body(0, 2, .9, zenithDeep, -17, 1.5, -4, 6, 10, 6, 19, 3, 25, .3).paint(band(16, 26), zenithGilt)
	m.lamp(0, 7, 3, amber)
}

func zenithSeraph(m *model) {
	m.both(func() {
		zenithFan(m, 4, 6, 4, 2, 285, 215, 6.4, 45, 42, zenithEnamel, zenithGreen)
	})
	zenithHoop(m, 20, 2.4, 5, zenithGilt)
	m.body(0, 4, .8, zenithDeep, -36, 1, -14, 9, 6, 14, 26, 8, 41, .4).paint(band(22, 42), zenithGilt).hoops(-20, -12, 16)
	m.lamp(0, 3, 6, amber)
}

func zenithBuoy(m *model) {
	m.radial(3, 0, func() {
		m.pipe(2, 1.8, zenithGilt, 0, 0, 0, 25)
		m.ball(0, 24, 2, 9, zenithCopper).paint(lane(-10, -3), zenithDeep)
	})
	m.ball(0, 0, 2, 17, zenithEnamel).paint(ring(0, 0, 13, 4), zenithGreen).spokes(6)
	m.lamp(0, 0, 6, violet)
}

func zenithTram(m *model) {
	m.slab(box(0, 0, 46, 58, 5), 2, 2, zenithDeep).ribs(5, 0)
	m.body(0, 3, .7, zenithGreen, -43, 3, -34, 15, 0, 19, 34, 15, 43, 3).paint(lane(-3, 3), zenithEnamel).paint(band(30, 44), zenithGilt).hoops(-28, 30)
	zenithHoop(m, 13, 2.4, 14, zenithGilt)
	m.lamp(0, 0, 7, amber)
}

func zenithSundial(m *model) {
	m.slab(star(12, 31, 24), 3, 2, zenithGilt)
	m.slab(circle(0, 0, 23), 6, 2, zenithDeep).paint(ring(0, 0, 17, 4), zenithEnamel).spokes(12)
	m.roof(sym(0, 27, 7, -4, 0, -12), 8, 1, zenithCopper)
	m.lamp(0, -1, 4.4, amber)
}

func zenithConductor(m *model) {
	m.slab(regular(12, 52), 4, 3, zenithDeep).spokes(12)
	zenithHoop(m, 38, 8, 4, zenithCopper).spokes(48)
	m.ball(0, 0, 4, 26, cyan).hot(26)
	m.radial(6, 0, func() {
		m.roof(sym(0, 15, 9, 38, 6, 52, 0, 63), 24, .6, zenithEnamel).border(1.6, zenithGilt).paint(band(46, 64), zenithGreen)
	})
}

func zenithKey(m *model) {
	m.radial(4, 45, func() { m.at(0, 20, 0, func() { zenithHoop(m, 12, 3.4, 3, zenithGilt) }) })
	m.slab(star(4, 35, 13), 8, 3, zenithGreen).border(1.4, zenithGilt)
	m.lamp(0, 0, 9, cyan)
}

func zenithSongbird(m *model) {
	m.both(func() { zenithFan(m, 3, 2, 3, 1, 280, 235, 3.4, 19, 15, zenithGilt, zenithGreen) })
	zenithFan(m, 3, 0, -3, 0, 164, 196, 2.6, 15, 15, zenithGilt, zenithGreen)
	m.body(0, 2, 1, zenithGilt, -8, 1.5, 2, 5, 9, 3.4, 13, 3.6, 19, .2)
}

func zenithWind(m *model) {
	m.slab(star(8, 37, 30), 3, 2, zenithGilt)
	m.slab(circle(0, 0, 30), 7, 3, zenithGreen).spokes(8)
	m.fan(0, 0, 21)
	m.lamp(0, 0, 6, amber)
}

func zenithPlanet(m *model) {
	zenithHoop(m, 28, 2.6, 2, zenithGilt)
	m.radial(4, 45, func() { m.pipe(2, 1.6, zenithGilt, 0, 0, 0, 28) })
	m.ball(0, 0, 2, 22, zenithCopper).paint(band(-12, -7), zenithEnamel).paint(band(5, 13), zenithDeep).hoops(-16, 17)
	m.lamp(0, 0, 6, amber)
}

func zenithRod(m *model) {
	m.slab(star(6, 29, 22).moved(0, -8), 2, 2, zenithDeep).border(1.5, zenithGilt)
	m.body(0, 3, 1, zenithCopper, -18, 12, 8, 9, 22, 4, 37, .4).ribs(3, 0)
	for _, y := range []float64{2, 11, 19} {
		m.pillow(box(0, y, 32-y*.8, 4.4, 2), 11-y*.2, 2, 2.4, zenithEnamel)
	}
	m.ball(0, -14, 9, 10, violet).hot(10)
}

func zenithBell(m *model) {
	m.solid(circle(0, 0, 29), zenithGilt, func(_ vec, depth float64) float64 { return .3*depth + 14*ease(4, 20, depth) }).
		paint(ring(0, 0, 24, 3), zenithGreen).seam(circle(0, 0, 16))
	m.lamp(0, 0, 6, violet)
}
