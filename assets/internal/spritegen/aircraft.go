package main

func aircraft() []sprite {
	flown := func(name string, width, height float64, build func(*model)) sprite {
		return sprite{name: name, width: width, height: height, margin: 2, facing: facingUp, banks: true, stops: .3, build: build}
	}
	return []sprite{
		flown("kestrel", 60, 58, kestrel), flown("swift", 50, 62, swift),
		flown("bulwark", 68, 58, bulwark), flown("wasp", 58, 60, wasp),
		flown("heron", 72, 66, heron), flown("magpie", 52, 56, magpie),
		{name: "sidekick", width: 28, height: 24, margin: 1, facing: facingUp, stops: .3, build: sidekick},
	}
}

// roundel is the Wingmates' badge.
func (c piece) roundel(x, y, radius float64) piece {
	return c.paint(circle(x, y, radius), navy).paint(circle(x, y, radius*.72), cream).paint(circle(x, y, radius*.34), navy)
}

// kestrel has elliptical wings and carries its missiles beneath them.
func kestrel(m *model) {
	m.both(func() {
		m.missile(10.5, 9, -3, 1.3, 15, gold)
		m.barrel(15.5, 6, 14, -2, .55)
		m.wing(curve(-3, 12.5, 10, 12, 23, 9.5, 29, 4.5, 26.5, -1, 14, -5, 5, -6, -3, -9), -1.5, livery).
			paint(lane(8, 10.6), cream).roundel(18.5, 3.6, 4).
			seam(poly(14, -1.6, 25, 1.2, 28, -8, 14, -8)).seam(poly(4, -2.4, 14, -1.6, 14, -9, 4, -9))
		m.wing(curve(-1, -15.5, 6, -17.5, 12.5, -20.5, 11.5, -25, 3, -24.5, -1, -23), -.5, livery).hoops(-22)
		m.pipe(1.2, .7, iron, 4.2, 17, 4.5, 12).ribs(1.6, 0)
	})
	m.body(0, 0, 1, cream, -26, .5, -18, 1.9, -6, 3.8, 6, 4.6, 16, 4.3, 21, 3.4, 22.5, 2).
		paint(band(15.5, 24), livery).paint(band(-15, -10.5), livery).paint(box(0, 12, 3.4, 9, 1), navy).hoops(15.5, 9, -7.5)
	m.dome(0, -21.5, 1.5, .9, 5.5, 4.5, livery)
	m.canopy(2, 3.4, 2.9, 6.6, skyGlass, cream)
	m.propeller(0, 23.5, 0, 10.5, gold)
}

// swift is a racer: a needle with short swept wings and canards.
func swift(m *model) {
	m.both(func() {
		m.wing(poly(0, 19, 9, 13.5, 9, 11, 0, 12), -1, livery)
		m.wing(poly(0, 13, 7, 5, 20.5, -9, 21, -18, 7, -15, 0, -17), -1.5, livery).
			roundel(12.5, -7.5, 3.2).seam(poly(7, -11.3, 19, -15, 19, -20, 7, -20))
		m.body(21, -.5, 1, cream, -21, .2, -16, 1.5, -9, 1.5, -3, .2).paint(band(-8, 0), navy)
		m.wing(poly(0, -18, 8.5, -25.5, 8.5, -28.5, 0, -25), 0, livery).paint(lane(6.4, 10), cream)
		m.body(4.4, 0, 1, cream, -17, 1.2, -10, 2.1, -1, 2.1, 1, 1.6).paint(band(-.4, 2), navy).paint(band(-18, -14.5), iron)
	})
	m.body(0, 0, 1, livery, -27, .6, -16, 2.9, -4, 3.8, 10, 3.4, 21, 2.5, 25, 1.6).
		paint(sym(0, 21, 2, 6, 0, 4), cream).paint(box(0, -18, 1.8, 16, 0), cream).hoops(19, 8, -13)
	m.canopy(-3, 2.8, 2.4, 7.6, skyGlass, cream)
	m.propeller(0, 26, 0, 8.5, gold)
}

// bulwark is a heavy twin-boom fighter.
func bulwark(m *model) {
	m.wing(box(0, -21, 35, 7, 3.4), -.5, livery).paint(lane(-3, 3), cream).hoops(-22.4)
	m.both(func() {
		m.wing(poly(-2, 10, 14, 9.5, 29, 6, 30.5, 3.5, 29.5, -.5, 14, -4.5, -2, -5).grown(1.2), -1.5, livery).
			roundel(22.6, 3, 3.6).seam(poly(17, -2.2, 29, .6, 29, -9, 17, -9))
		m.body(12.5, 0, 1, livery, -26, .7, -18, 1.8, -6, 2.8, 5, 4.1, 15, 4.1, 19.5, 2.6).
			paint(band(14.5, 22), cream).paint(band(-14, -10), cream).hoops(12.5, 5, -5)
		m.dome(12.5, -21.5, 1.5, 1, 5.4, 4, livery)
		m.vent(12.5, 1, 3.6, 6)
		m.propeller(12.5, 20.5, 0, 9.4, gold)
		m.barrel(1.7, 14, 26, 0, .8)
	})
	m.body(0, 0, 1, cream, -12, .4, -7, 3.6, 3, 5.4, 13, 4.8, 19, 3, 21, .6).paint(band(14, 22), livery).hoops(14, -5)
	m.canopy(4.5, 4, 3.4, 6.2, skyGlass, cream)
}

// wasp has forward-swept wings and a pusher propeller behind its striped tail.
func wasp(m *model) {
	m.both(func() {
		m.barrel(24.5, 8, 20, -.5, .7)
		m.wing(poly(0, 2, 8, 0, 24, 12, 25.5, 4.5, 12, -11.5, 0, -14).grown(.5), -1.5, livery).
			paint(line(2.2, 8, -1, 24, 11), cream).roundel(13, -3.4, 3).
			seam(poly(11, -9, 23, 4.5, 30, 0, 14, -15))
		m.body(24.8, -.3, 1, cream, 0, .2, 5, 1.6, 11, 1.6, 14, .8)
		m.wing(poly(0, 19, 8.5, 15, 9, 12, 0, 12.5), -.5, livery)
		m.wing(poly(3, -11, 11.5, -20, 12, -26, 3, -19), 0, livery).paint(lane(9.6, 14), cream)
	})
	m.body(0, 0, 1, livery, -23, 1.6, -17, 4.2, -10, 5, -4, 3.5, 0, 3.2).paint(band(-21, -5).striped(7, 0), navy)
	m.body(0, 0, 1, cream, -5, 2.6, 2, 4.2, 11, 3.9, 20, 2.2, 27.5, .2).paint(band(17, 30), livery).hoops(17, -1)
	m.canopy(8, 3, 2.7, 6.4, skyGlass, cream)
	m.propeller(0, -24, 0, 9.5, gold)
}

// heron is a rescue aircraft: a glider's wings, thin booms, a long glazed nose and a winch behind the cabin.
func heron(m *model) {
	m.wing(sym(0, -25, 9, -27.5, 9, -31.5, 0, -30), 1, cream).paint(lane(-3, 3), livery)
	m.both(func() {
		m.wing(poly(-2, 7, 9, 7.5, 24, 8.5, 34, 5, 35, 2.4, 24, 1.4, 9, -2.6, -2, -3.4).grown(.8), -1.5, livery).
			paint(lane(29.5, 40), cream).paint(lane(27.6, 28.8), navy).roundel(19, 4, 3.3).seam(poly(11, -.2, 26, 3.2, 26, -9, 11, -9))
		m.body(8.6, 0, 1, livery, -31, .6, -22, 1.1, -8, 1.5, 2, 2.5, 10, 2.5, 12.5, 1.6).
			paint(band(8.6, 14), cream).paint(band(-19, -15), cream).hoops(2, -8)
		m.dome(8.6, -27.5, 1.5, .9, 4.8, 4, livery)
		m.propeller(8.6, 13.4, 0, 6, gold)
	})
	m.body(0, 0, 1, cream, -13, .8, -8, 3.4, 2, 4.2, 11, 3.2, 20, 2.1, 26, 1.4, 32.5, .1).
		paint(band(24, 34), gold).paint(band(20.5, 24), livery).hoops(20.5, 4).
		paint(box(0, -1.5, 5.6, 1.9, 0).with(box(0, -1.5, 1.9, 5.6, 0)), material{colour: hex(0x18a850), shine: .5})
	m.pipe(1.5, .45, iron, 0, -12, 0, -17)
	m.pillow(ring(0, -18.4, 1.6, 1), 1, .5, .5, gold)
	m.pipe(3, 1.5, brass, -1.6, -8.6, 1.6, -8.6).ribs(1, 90)
	m.canopy(12.5, 2.4, 2.3, 6, skyGlass, cream)
}

// magpie is a stubby salvager with feathered wings, a long tail and a gold grab on its nose.
func magpie(m *model) {
	m.wing(sym(0, -6, 2.4, -9, 6, -21, 3, -25, 0, -27.5), -.5, navy).paint(sym(0, -11, 1.6, -12, 3.4, -20.5, 0, -25), livery).spars(0)
	m.both(func() {
		for i := range 4 {
			m.at(8, 7, -2, func() {
				m.turned(-88-17*float64(i), func() {
					reach := 17.5 - .9*float64(i)
					m.wing(symCurve(0, 0, 3, 3, 2.9, reach-2, 0, reach+1.5), -.25*float64(i), cream).paint(band(reach-3.4, 30), navy)
				})
			})
		}
		m.wing(curve(-2, 13, 8, 14.5, 20, 12, 18, 5, 12, -1, 4, -5, -2, -5), -1, livery).roundel(12, 7, 3.3)
		m.pipe(0, 1.15, gold, 3.4, 15, 7, 20, 6.4, 24, 4, 26.4)
	})
	m.body(0, 0, 1, livery, -13, 1, -7, 3.4, 2, 5.4, 11, 5.4, 17, 4, 19, 2.4).paint(band(13.5, 22), navy).paint(band(-7, -3.5), cream).hoops(13.5)
	m.canopy(5, 4, 3.5, 5.4, skyGlass, cream)
	m.propeller(0, 19.6, 0, 6, gold)
}

// sidekick is a drone that flies beside an aircraft.
func sidekick(m *model) {
	m.both(func() {
		m.wing(poly(0, 5, 12.5, -2, 12.5, -7, 0, -4).grown(.4), -1, livery).paint(lane(9.6, 14), cream)
	})
	m.barrel(0, 2, 11.4, 0, .8)
	m.body(0, 0, 1, cream, -10.5, .6, -6, 2.8, 0, 4.2, 4, 3.4, 6.5, 1.2).paint(band(-11, -5.5), livery)
	m.lamp(0, .4, 1.9, cyan)
}
