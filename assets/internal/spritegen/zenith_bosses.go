package main

// zenithFourWinds is a compass rose that flies.
func zenithFourWinds(m *model) {
	m.radial(16, 11.25, func() { m.at(0, 66, -6, func() { zenithPlume(m, 11, 62, zenithGreen, zenithDeep) }) })
	zenithHoop(m, 102, 8, 2, zenithDeep).paint(ring(0, 0, 102, 3), zenithGilt).spokes(48)
	point := func(z, half, long float64, of material) {
		m.roof(sym(0, 0, half, long*.36, 0, long), z, .55, zenithEnamel).paint(lane(0, 60), of).border(2, zenithGilt).hoops(long*.5, long*.66, long*.8)
	}
	m.radial(4, 45, func() { point(8, 24, 132, zenithCopper) })
	m.radial(4, 0, func() { point(14, 32, 154, zenithGreen) })
	m.slab(star(24, 64, 57), 32, 2, zenithGilt)
	m.slab(circle(0, 0, 54), 36, 3, zenithDeep).spokes(16).riveted(4, 7)
	m.radial(8, 22.5, func() { m.lamp(0, 44, 2.6, amber) })
	m.fan(0, 0, 34)
	m.lamp(0, 0, 13, cyan)
}

// zenithNightingale is a clockwork bird with its works showing.
func zenithNightingale(m *model) {
	zenithFan(m, 2, 0, -20, -6, 158, 202, 9, 84, 84, zenithGilt, midnight)
	zenithFan(m, 2, 0, -20, -3, 170, 190, 10, 86, 86, zenithGreen, zenithGilt)
	m.both(func() {
		zenithFan(m, 7, 52, 36, 2, 278, 190, 11, 94, 74, midnight, zenithGreen)
		zenithFan(m, 3, 22, 24, 0, 215, 190, 11, 70, 60, midnight, zenithGreen)
		zenithFan(m, 7, 46, 38, 10, 280, 175, 8, 60, 44, zenithGilt, zenithEnamel)
		m.pipe(14, 5, zenithGilt, 10, 24, 44, 42, 84, 48)
		m.slab(star(12, 17, 13.5).moved(46, 38), 21, 1.4, zenithCopper).seam(circle(46, 38, 10))
		m.lamp(46, 38, 5, violet)
	})
	m.body(0, 10, .8, zenithGilt, -44, 5, -14, 20, 20, 26, 52, 16, 72, 17, 86, 8, 108, .3).paint(band(86, 110), zenithDeep).paint(band(46, 56), zenithGreen).plates(8, 9)
	m.pit(ellipse(0, 12, 15, 26), 22, zenithDeep)
	m.slab(star(10, 11, 8).moved(-3, -1), 25, 1, zenithCopper)
	m.slab(star(12, 12, 9).moved(2, 23), 26, 1, steel)
	m.lamp(0, 12, 6, amber)
	m.both(func() { m.lamp(10, 75, 3, cyan) })
}

// zenithFace is the Regent's: enamel on one side and iron on the other. It is 100 units tall, with its chin at +y.
func zenithFace(m *model, eyes material) {
	outline := symCurve(0, -54, 30, -50, 42, -22, 38, 14, 22, 42, 0, 56)
	m.slab(outline.grown(4), 1, 2, zenithGilt)
	eye := curve(6, -9, 14, -17, 26, -18, 32, -14, 24, -7, 14, -6)
	m.solid(outline, zenithEnamel, func(p vec, depth float64) float64 {
		side := max(p.x, -p.x)
		nose := 9 * bell(p.x, 3.4+2.6*ease(-5, 16, p.y)) * ease(-24, 14, p.y) * ease(20, 15, p.y)
		cheeks := 3.4*bell(vec{side - 22, p.y - 8}.length(), 12) + 3*bell(p.y+24, 5) - 5*bell(vec{(side - 18) * .7, p.y + 12}.length(), 8)
		lips := 3*bell(p.x, 11)*bell(p.y-30, 4.4) + 2.4*bell(vec{p.x, p.y - 43}.length(), 8)
		return 2 + 17*(1-bell(depth+4, 19)) + nose + cheeks + lips
	}).paint(lane(0, 60), gunmetal).paint(lane(-.8, .8).within(band(-60, -22)), zenithGilt).
		paint(eye.grown(1.8).paired(), soot).paint(eye.paired(), eyes).paint(line(1.5, -11, 31, 0, 29.6, 11, 31), soot).
		paint(line(1.4, -19, -3, -20, 16), zenithGreen).seam(line(.1, 8, -50, 10, -32, 38, -27)).seam(line(.1, 14, 42, 20, 20, 37, 10))
}

// zenithBud is the Regent's machine with its petals shut.
func zenithBud(m *model) {
	m.radial(12, 15, func() { m.at(0, 60, 0, func() { zenithPlume(m, 20, 82, zenithGreen, zenithDeep) }) })
	m.slab(star(36, 116, 109), 9, 2, zenithGilt)
	m.slab(circle(0, 0, 106), 11, 2, zenithDeep).spokes(36)
	m.radial(8, 0, func() {
		petal := curve(0, 14, 34, 34, 50, 76, 22, 104, -6, 112, -30, 92, -20, 50)
		m.solid(petal, zenithEnamel, func(p vec, depth float64) float64 {
			return 58 - p.dot(p)/330 + .16*p.x + 4*ease(0, 9, depth)
		}).border(2.4, zenithGilt).paint(line(3, 4, 44, 10, 70, 2, 94), zenithGreen).inset(7)
	})
	m.slab(star(16, 40, 33), 66, 2, zenithGilt)
	m.slab(circle(0, 0, 30), 69, 2, zenithDeep).spokes(8)
	m.slab(ellipse(0, 0, 25, 13), 72, 1.5, zenithEnamel)
	m.lamp(0, 0, 9.5, cyan)
	m.slab(ellipse(0, 0, 2, 7), 79, .5, soot)
}

// zenithOrrery is the machine opened: rings within rings, and the face at their centre.
func zenithOrrery(m *model) {
	m.radial(8, 22.5, func() {
		m.pipe(0, 3.4, zenithCopper, 0, 60, 0, 168)
		m.roof(sym(0, 160, 9, 172, 0, 196), 14, .8, zenithGilt)
	})
	m.slab(ring(0, 0, 166, 19), 9, 2.5, zenithEnamel).paint(ring(0, 0, 166, 6), zenithGreen).border(2.2, zenithGilt).spokes(48)
	for _, tilt := range []float64{-35, 35} {
		m.turned(tilt, func() { m.pillow(ellipse(0, 0, 152, 96).edge(8), 10+tilt/12, 4, 4, zenithGilt) })
	}
	m.radial(4, 0, func() {
		m.at(0, 122, 0, func() {
			m.slab(star(14, 25, 20.5), 5, 1.6, zenithCopper).seam(circle(0, 0, 16)).spokes(6)
			m.lamp(0, 0, 4, cyan)
		})
	})
	m.radial(16, 0, func() { m.at(0, 50, 14, func() { zenithPlume(m, 13, 54, zenithEnamel, zenithGreen) }) })
	m.slab(circle(0, 0, 72), 22, 3, zenithDeep).border(3, zenithGilt).spokes(24).riveted(6, 8)
	m.placed(0, 0, 23, 0, 1, func() { zenithFace(m, cyan) })
}

// zenithSunMask is all that is left at the last: the face, in a sunburst.
func zenithSunMask(m *model) {
	m.radial(12, 15, func() {
		m.roof(curve(-13, 70, -16, 98, 2, 112, -4, 140, 12, 112, 4, 94, 14, 70), 0, .6, zenithCopper)
	})
	m.radial(12, 0, func() { m.roof(sym(0, 60, 15, 86, 0, 149), 4, .7, zenithGilt) })
	m.slab(circle(0, 0, 96), 15, 3, zenithDeep).border(3.4, zenithGilt).spokes(36)
	m.radial(24, 0, func() { m.lamp(0, 87, 1.8, amber) })
	m.placed(0, 0, 17, 0, 1.5, func() { zenithFace(m, ember) })
}

// zenithWing has its root at -y. It is the same on both sides, so that it serves for left and right.
func zenithWing(m *model) {
	for i := range 5 {
		t := float64(i) / 4
		m.both(func() {
			m.placed(4, mix(10, -140, t), 3*float64(i), -mix(14, 36, t), 1, func() {
				zenithPlume(m, mix(19, 14, t), mix(132, 96, t), zenithEnamel, []material{zenithGreen, zenithDeep}[i%2])
			})
		})
	}
	m.at(0, 10, 8, func() { zenithPlume(m, 20, 156, zenithEnamel, zenithGreen) })
	m.body(0, 18, .7, zenithGilt, -166, 6, -140, 11, -40, 7, 60, 1).hoops(-120, -80, -40, 0)
	for _, y := range []float64{-140, -90, -40} {
		m.lamp(0, y, 3.4, cyan)
	}
}
