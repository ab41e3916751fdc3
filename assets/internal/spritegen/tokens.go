package main

func pickups() []sprite {
	token := func(name string, outline shape, colour int, symbol shape) sprite {
		return sprite{name: "pickup-" + name, width: 40, height: 40, glows: true, build: func(m *model) {
			m.pillow(outline, 0, 2, 2, aluminium).paint(outline.edge(4.4), cream)
			m.pillow(outline.grown(-2.8), 2, 9, 2.5, material{colour: hex(colour), shine: 1.2, glow: .3})
			m.slab(symbol.grown(1), 5, 0, navy)
			m.slab(symbol, 5.8, .7, material{colour: white, shine: .4, glow: .35})
		}}
	}
	dart := func(x float64) shape { return sym(0, -10, 2.4, -6, 2.4, 3.5, 4.2, 8.5, 0, 7).moved(x, 0) }
	fan := sym(0, -11, 3.4, -5.5, 1.3, -5.5, 1.3, 8).with(poly(10, -7, 10.2, -.8, 8.2, -2, 2.6, 8, .4, 7, 6, -3.2, 4.2, -4.4).paired())
	return []sprite{
		token("repair", circle(0, 0, 17), 0x18b850, box(0, 0, 18, 6, .8).with(box(0, 0, 6, 18, .8))),
		token("missiles", block(0, 0, 32, 32, 5), 0x2078f0, dart(4.8).paired()),
		token("spread", regular(6, 18.5), 0x10c0c8, fan),
		token("fire-rate", sym(0, -15, 15, 0, 0, 15).grown(3.2), 0xf8c018, poly(3.5, -10.5, -6.5, 2, -1, 2, -3.5, 10.5, 6.5, -2.4, 1, -2.4)),
		{name: "salvage", width: 22, height: 22, shade: salvage},
		{name: "refit-pod", width: 68, height: 68, glows: true, stops: .2, build: refitPod},
	}
}

// salvage is a gold nut. A bullet is solid, round or pointed, and has a black rim; this is hollow, square and has none.
func salvage(p vec) pixel {
	nut := block(0, 0, 16, 16, 3).without(circle(0, 0, 4.2))
	d := nut.distance(p)
	bevel := ease(-2, -.8, d) * (nut.distance(p.plus(vec{-.3, -.4})) - d) * 2
	metal := ramp(.55+.45*bevel-(p.x+p.y)/60, hex(0xc88410), hex(0xffd23c), hex(0xfff8c8))
	return metal.opaque(inside(d)).over(hex(0x6c4408).opaque(.75 * inside(d-.8)))
}

// refitPod is a crate of parts that hangs between four fans.
func refitPod(m *model) {
	m.radial(4, 45, func() {
		m.slab(box(0, 20, 7, 16, 1), 1, 1, aluminium)
		m.slab(circle(0, 30, 9.5), 2, 1.5, cream).paint(band(34, 42), gold)
		m.fan(0, 30, 6.6)
	})
	m.slab(block(0, 0, 42, 42, 9), 6, 2.5, cream).border(3.4, gold).riveted(5.4, 6)
	m.pillow(circle(0, 0, 14.5), 6, 6, 2, material{colour: hex(0x1868c0), shine: 1.2, glow: .3})
	m.turned(40, func() {
		jaw := func(y, open float64) shape { return circle(0, y, 4.6).without(box(0, y+open, 3.6, 6, .6)) }
		spanner := box(0, 0, 3.6, 10, 0).with(jaw(-7, -2.4)).with(jaw(7, 2.4))
		m.slab(spanner.grown(.9), 9, 0, navy)
		m.slab(spanner, 9.8, .7, material{colour: white, shine: .4, glow: .35})
	})
}

func objectives() []sprite {
	return []sprite{
		{name: "flag", width: 48, height: 48, build: pennant},
		{name: "base", width: 124, height: 124, build: homeBase},
		{name: "charge", width: 36, height: 36, glows: true, build: charge},
		{name: "beacon", width: 44, height: 44, build: beacon},
		{name: "airship", width: 134, height: 264, density: coarse, facing: facingUp, build: airship},
		{name: "cover-small", width: 68, height: 68, facing: facingDown, build: func(m *model) { cover(m, 32, 4) }},
		{name: "cover-large", width: 124, height: 124, facing: facingDown, build: func(m *model) { cover(m, 60, 8) }},
	}
}

func pennant(m *model) {
	cloth := curve(-15, -19, -14, -19, -2, -23, 10, -15, 23, -19, 22, -18, 14, -6, 22, 5, 23, 6, 10, 8, -2, 0, -14, 5, -15, 5)
	m.solid(cloth, livery, func(p vec, _ float64) float64 { return 5 * noise(vec{(p.x + .3*p.y) / 6, 0}, 2) }).
		paint(star(5, 6.4, 2.6).moved(-1, -9), cream).border(1.1, cream)
	m.pipe(5, 1.5, aluminium, -15, -18, -15, 20)
	m.ball(-15, -19.5, 6, 2.8, gold)
}

func homeBase(m *model) {
	m.slab(regular(8, 62), 4, 3, aluminium).spokes(16).riveted(4, 6)
	m.pit(circle(0, 0, 49), 2, gunmetal).paint(ring(0, 0, 42, 8), livery).paint(ring(0, 0, 24, 2), cream).paint(star(4, 19, 6), livery).plates(16, 16)
	m.radial(4, 45, func() {
		m.slab(block(0, 53, 24, 12, 3), 7, 1.6, livery)
		m.lamp(0, 53, 2.4, lampOf(0xfff4d8))
	})
}

func charge(m *model) {
	for _, x := range []float64{-8, 0, 8} {
		m.body(x, 0, 1, hazard, -15, 3, -13, 4.2, 13, 4.2, 15, 3).paint(band(8, 11), soot).paint(band(-11, -8), soot)
	}
	m.slab(circle(0, 0, 7.5), 6, 1.2, aluminium)
	m.lamp(0, 0, 4, ember)
}

// beacon is a downed pilot's parachute.
func beacon(m *model) {
	m.radial(8, 0, func() {
		gore := sector(30, 45).within(circle(0, 0, 17).with(circle(0, 13, 7)))
		m.solid(gore, livery, func(p vec, depth float64) float64 { return 10 - p.dot(p)/45 + .5*min(depth, 2) }).paint(ring(0, 0, 10, 4), cream)
	})
	m.lamp(0, 0, 3, lampOf(0xfff4d8))
}

func airship(m *model) {
	m.both(func() {
		m.pillow(poly(6, -80, 48, -104, 52, -128, 6, -120), 2, 4, 2.4, livery).paint(lane(40, 45), cream).hoops(-117)
		for _, y := range []float64{44, -26} {
			m.wing(box(46, y-14, 22, 11, 2), 2, aluminium)
			m.nacelle(55, y, 4, 4.6, 30, cream, livery)
		}
	})
	m.envelope(cream, 14, -128, 2, -104, 20, -56, 42, 4, 48, 64, 43, 104, 27, 124, 11, 129, 2).
		paint(band(92, 130), livery).paint(band(-76, -52), livery).paint(band(-22, 34), livery).roundel(0, 6, 19).
		hoops(-100, -76, -52, -22, 34, 62, 92, 112)
	m.dome(0, -106, 12, 2.2, 22, 16, livery)
	m.canopy(70, 30, 6, 11, skyGlass, cream)
}

// cover is an armoured platform that hangs on fans.
func cover(m *model, radius float64, fans int) {
	m.slab(regular(8, radius*1.06), 5, 4, iron).paint(regular(8, radius*1.06).edge(7).striped(8, 45), hazard)
	m.slab(regular(8, radius*1.06-6), 8, 2, steel).plates(15, 15).riveted(3, 5)
	m.radial(fans, 45, func() { m.fan(0, radius*.7-5, 2+radius*.12) })
	m.slab(regular(8, radius*.36), 12, 2.4, gunmetal).spokes(4)
	m.hatch(0, 0, radius*.16, brass)
}
