package main

import "math"

// karskWaterside makes a map from the distance to the water, which is lined with quays.
func karskWaterside(bank func(x, y float64) karskFront, also func(x, y float64) karskFront) karskMap {
	const quay = 34
	return karskMap{room: func(x, y float64) karskFront {
		f := bank(x, y)
		f.depth -= quay
		if also != nil {
			return f.or(also(x, y))
		}
		return f
	}, open: func(x, y float64) spot {
		shore := bank(x, y).depth
		s := karskStreet(x, y)
		s.color = s.color.times(1.08).mix(karskStone, step(7, 5, shore))
		if shore > 0.5 {
			return s
		}
		ripple := noise(2).rough(x*0.25, y, 11, 2)
		moon := step(230, 0, math.Abs(x-middle+40)+90*noise(3).rough(x, y, 260, 2))
		river := ramp{0x285c84, 0x4890b0}.at(moon+0.3*ripple).mix(hex(0xb8e0e8), step(0, 0.6, ripple)*(0.07+0.55*moon*moon))
		return spot{color: river.mix(s.color, shore+0.5), height: -9 * clamp(0.5-shore), wet: true}
	}}
}

func karskRiver(p *plan) *land {
	river := p.lane("river")
	l := karskWaterside(func(x, y float64) karskFront { return karskBeside(river, 0, x, y) }, nil).land()
	for i, y := range []float64{330, 450, 700, 980, 1100, 1420, 1560, 1720} {
		centre, half, _ := river.at(y)
		ahead, wider, _ := river.at(y + 1)
		side := float64(i%2*2 - 1)
		karskShip(site{land: l, x: centre + side*(half-24), y: y, turn: math.Atan2(1, ahead-centre+side*(wider-half)), floor: -9}, 58)
	}
	return karskFinish(l, p)
}

// karskShip is a freighter that reaches size ahead.
func karskShip(s site, size float64) {
	beam := size*0.17 + 6
	s.build(size, hex(0xc4c8c0), hull(size, beam, 11))
	s.build(size, hex(0xb09068), hull(size-4, beam-3, 9))
	for _, u := range []float64{-0.2, 0.12, 0.44} {
		s.moved(size*u, 0).house(size*0.13, beam*0.52, 11, hex(0x58a080))
	}
	s.moved(-size*0.56, 0).box(size*0.13, beam*0.62, 22, karskStone)
	s.moved(-size*0.58, 0).tower(beam*0.3, 32, 0, karskIron)
}

func karskDocks(p *plan) *land {
	river := p.lane("river")
	bank := func(x, y float64) karskFront {
		f := karskSquare(x, y, 640, 930, 540, 470, 40).or(karskSquare(x, y, 0, 580, 300, 90, 10))
		for _, along := range []float64{760, 1120} {
			f.depth = max(f.depth, -karskSquare(middle+math.Abs(x-middle), y, 1100, along, 260, 56, 16).depth)
		}
		if y < 1000 {
			return f.or(karskBeside(river, 0, x, y))
		}
		return f
	}
	l := karskWaterside(bank, func(x, y float64) karskFront {
		f := karskSquare(x, y, 640, 840, 700, 560, 30)
		if y > 1500 {
			return f.or(karskAvenue(x, y))
		}
		return f
	}).land()
	karskPave(l, 0, 400)
	for _, x := range []float64{130, 1150} {
		karskShed(l.flatSite(x, 360), 110, 52, 44, 14, karskLead)
		karskShed(l.flatSite(x, 1480).turned(math.Pi/2), 40, 130, 40, 26, karskSlates.at(0.6))
	}
	for _, side := range []float64{-1, 1} {
		for _, along := range []float64{760, 1120} {
			karskShed(l.flatSite(640+side*500, along).turned(math.Pi/2), 34, 110, 34, 14, karskSlates.at(along/1400+side*0.2))
			karskShip(l.flatSite(640+side*370, along+98).raised(-9).turned(math.Pi/2+side*math.Pi/2), 150)
			karskCrane(l.flatSite(640+side*345, along+20).turned(-math.Pi/2 + side*0.4))
		}
	}
	karskShip(l.flatSite(1000, 520).raised(-9), 160)
	karskShip(l.flatSite(290, 1015).raised(-9), 110)
	karskSuspensionBridge(l.flatSite(640, 1580))
	return karskFinish(l, p)
}

func karskCrane(s site) {
	paint := hex(0xd0c080)
	s.box(17, 17, 20, karskIron)
	s.moved(-4, 0).box(18, 11, 34, paint)
	s.moved(55, 0).build(60, paint, func(u, v float64) (float64, float64) {
		half := 6 - u/18
		lattice := 1.3 - min(math.Abs(math.Abs(v)-half), math.Abs(math.Abs(math.Remainder(u, 14))-math.Abs(v)))
		return min(lattice, 52-math.Abs(u), half+1-math.Abs(v)), 40
	})
}

func karskSuspensionBridge(s site) {
	s.box(290, 50, 9, karskStone)
	s.box(300, 40, 7, karskPaving)
	for _, v := range []float64{-47, 47} {
		s.moved(0, v).build(300, karskCopper, func(u, v float64) (float64, float64) {
			return min(3.5-math.Abs(v), 290-math.Abs(u)), 14 + 52*math.Pow(1-math.Abs(math.Abs(u)-170)/170, 2)
		})
		for _, u := range []float64{-170, 170} {
			pier := s.moved(u, v*1.2)
			pier.box(27, 25, 50, karskStone)
			pier.house(21, 19, 56, karskCopper)
		}
	}
}

// karskCathedral stands on the point where the river forks.
func karskCathedral(p *plan) *land {
	river := p.lane("river")
	bank := func(x, y float64) karskFront {
		out, along := math.Abs(x-middle), length-y
		arm := karskFront{depth: math.Abs(along-400-0.0011*out*out)/math.Hypot(1, 0.0022*out) - 105, along: out * 1.3}
		trunk := karskFront{depth: max(river.outside(x, max(y, 1700)), along-420), along: y}
		f := arm.or(trunk)
		f.depth = softMin(arm.depth, trunk.depth, 60)
		return f
	}
	l := karskWaterside(bank, func(x, y float64) karskFront {
		f := karskSquare(x, y, 640, 1130, 350, 620, 240)
		if y < 500 {
			return f.or(karskAvenue(x, y))
		}
		return f
	}).land()
	karskPave(l, 1720, length)
	for _, side := range []float64{-1, 1} {
		span := l.flatSite(640+side*430, 603).turned(side * -0.76)
		span.box(30, 125, 6, karskStone)
		span.box(23, 132, 4, karskPaving)
		for _, along := range []float64{1040, 1530} {
			garden := l.flatSite(640+side*225, along)
			garden.box(62, 110, 0.5, karskLawn)
		}
	}
	court := l.flatSite(640, 660)
	for i := range 16 {
		court.turned(float64(i)*math.Pi/8).moved(80, 0).box(36, 4, 0.3, karskStone)
	}
	karskMinster(l.flatSite(640, 1310))
	return karskFinish(l, p)
}

// karskMinster is the cathedral itself, about its crossing.
func karskMinster(s site) {
	limb := func(s site, long float64) {
		for v := 120.0; v < long; v += 44 {
			s.moved(0, v).box(128, 5, 30, karskStone)
			s.moved(-126, v).house(8, 8, 38, karskStone)
			s.moved(126, v).house(8, 8, 38, karskStone)
		}
		s.moved(0, long/2).build(long, karskLead, func(u, v float64) (float64, float64) {
			return min(100-math.Abs(u), long/2-math.Abs(v)), 40 - 0.2*math.Abs(u)
		})
		s.moved(0, long/2).box(62, long/2+6, 50, karskStone)
		s.moved(0, long/2).build(long, karskCopper, func(u, v float64) (float64, float64) {
			return min(56-math.Abs(u), long/2-math.Abs(v)), 94 - 0.75*math.Abs(u) + step(2.5, 1, math.Abs(math.Remainder(v, 22)))
		})
	}
	for i := range 5 {
		karskDome(s.moved(0, -240).turned(math.Pi*(1+float64(i)/4)).moved(100, 0), 36, 24, 8, karskLead)
	}
	karskDome(s.moved(0, -240), 84, 40, 12, karskCopper)
	limb(s, 470)
	limb(s.turned(math.Pi), 240)
	limb(s.turned(math.Pi/2), 290)
	limb(s.turned(-math.Pi/2), 290)
	for _, u := range []float64{-82, 82} {
		s.moved(u, 470).box(50, 50, 100, karskStone)
		s.moved(u, 470).build(60, karskCopper, func(u, v float64) (float64, float64) {
			inside, _ := karskOctagon(43, 0)(u, v)
			return inside, 102 + 1.5*inside
		})
	}
	s.build(150, karskStone, karskOctagon(128, 98))
	for i := range 24 {
		s.turned(float64(i)*math.Pi/12).moved(116, 0).box(7, 5, 108, karskStone)
	}
	karskDome(s, 108, 104, 16, karskCopper.times(1.08))
	s.tower(34, 184, 0, karskStone)
}
