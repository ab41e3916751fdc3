package main

import "math"

// The working parts of Karsk: its railway yards and its power station.

var karskBallast = hex(0x888880)

func karskCinders(x, y float64) spot {
	return spot{color: hex(0x70787a).mix(hex(0x647c68), step(0, 0.6, noise(7).rough(x, y, 120, 3))).times(1 + 0.1*noise(8).rough(x, y, 40, 2))}
}

func karskYards(p *plan) *land {
	line, street := p.lane("main-line"), p.lane("high-street")
	l := karskMap{suburbs: 800, room: func(x, y float64) karskFront {
		f := karskSquare(x, y, 640, 1080, 620, 710, 260).or(karskBeside(line, 34, x, y)).or(karskBeside(street, 2, x, y))
		if y < 600 {
			return f.or(karskAvenue(x, y))
		}
		return f
	}, open: func(x, y float64) spot {
		verge, yard := karskGrass(x, y, 0.25*step(1700, 1800, y)), karskCinders(x, y)
		verge.color = verge.color.mix(yard.color, step(1800, 1620, y))
		return verge
	}}.land()
	l.road(street, karskPaving)
	karskPave(l, 1760, length)
	for _, x := range []float64{460, 580, 700, 760, 820} {
		siding := lane{Points: []struct{ Along, X, Width float64 }{{240, 640, 40}, {600 + math.Abs(x-640)*0.83, x, 40}, {1460, x, 40}}}
		l.rails(siding, karskBallast)
	}
	for _, way := range p.Lanes {
		if way.Terrain == "rail" {
			l.rails(way, karskBallast)
		}
	}
	for i := range l.spots { // where tracks meet, their beds have piled up
		if s := &l.spots[i]; i/width > 560 && math.Abs(float64(i%width-middle)) < 280 && s.growth == 0 && (s.way == trackway || i/width < 1660) {
			s.height = min(s.height, 1.6)
		}
	}
	for _, train := range []struct{ x, along, wagons float64 }{{460, 1080, 5}, {580, 800, 3}, {700, 980, 6}, {760, 790, 4}, {820, 1150, 4}} {
		for i := range int(train.wagons) {
			karskWagon(l.flatSite(train.x, train.along+72*float64(i)))
		}
	}
	karskTerminus(l.flatSite(640, 1610))
	karskRoundhouse(l.flatSite(1070, 640))
	karskGasholder(l.flatSite(200, 1010), 105)
	karskGasholder(l.flatSite(190, 1270), 120)
	for i := range 4 {
		karskShed(l.flatSite(200+40*float64(i), 820-85*float64(i)).turned(-0.75), 26, 52, 52, 10, karskSlates.at(float64(i)/3))
		karskTimber(l.flatSite(110+45*float64(i), 1450))
		karskTimber(l.flatSite(1010+50*float64(i), 910))
	}
	karskShed(l.flatSite(1080, 1180), 120, 210, 60, 16, karskLead)
	return karskFinish(l, p)
}

func karskTimber(s site) {
	s.build(45, hex(0x94886c), func(u, v float64) (float64, float64) {
		end := 32 + 5*noise(10).at(s.x+3.3*math.Round(u/6), s.y, 4)
		return min(15-math.Abs(u), end-math.Abs(v)), 9 - math.Abs(math.Remainder(u, 6))*0.7
	})
}

func karskWagon(s site) {
	paint := ramp{0x8c7464, 0x6c8478, 0x788898, 0x949488}.at(s.random.Float64())
	s.box(15, 33, 9, paint.times(0.8))
	if s.random.IntN(3) == 0 {
		s.build(40, hex(0x505a60), func(u, v float64) (float64, float64) {
			return min(12-math.Abs(u), 30-math.Abs(v)), 8 + 3*noise(9).at(s.x+u, s.y+v, 8)
		})
		return
	}
	s.build(40, paint, func(u, v float64) (float64, float64) { return min(14-math.Abs(u), 32-math.Abs(v)), 14 - u*u/45 })
}

// karskTerminus is three glazed vaults, into which the tracks run.
func karskTerminus(s site) {
	s.box(322, 156, 20, karskStone)
	for _, vault := range []struct{ u, radius float64 }{{-215, 96}, {215, 96}, {0, 116}} {
		arch := func(u float64) float64 { return 20 + 0.5*math.Sqrt(max(vault.radius*vault.radius-u*u, 0)) }
		hall := s.moved(vault.u, 8)
		hall.build(200, karskLead, func(u, v float64) (float64, float64) {
			return min(vault.radius-math.Abs(u), 150-math.Abs(v)), arch(u) + 1.5
		})
		hall.build(200, hex(0x90d0d8), func(u, v float64) (float64, float64) {
			return min(vault.radius*0.72-math.Abs(u), 146-math.Abs(v), 12-math.Abs(math.Remainder(v, 29)), 11-math.Abs(math.Remainder(u, 24))), arch(u)
		})
	}
}

func karskRoundhouse(s site) {
	const stalls = 18
	for i := range 11 {
		stall := s.turned(float64(i-7) * 2 * math.Pi / stalls)
		stall.moved(90, -7).box(40, 1.2, 1, karskIron)
		stall.moved(90, 7).box(40, 1.2, 1, karskIron)
		stall.build(205, karskSlates.at(0.15+0.2*float64(i%2)), func(u, v float64) (float64, float64) {
			side := u*math.Tan(math.Pi/stalls) - math.Abs(v)
			return min(side+0.5, 42-math.Abs(u-155)), 16 + 0.4*(42-math.Abs(u-155))
		})
	}
	s.tower(58, 2, 0, karskStone)
	s.tower(53, 0, 0, karskIron)
	s.turned(0.6).box(53, 14, 3, karskBallast)
}

func karskGasholder(s site, radius float64) {
	s.tower(radius-8, 30, 0, karskIron)

	s.tower(radius-14, 34, 22, hex(0x84988c))
	s.ring(radius*0.45, 2, 54, hex(0x6c8078))
	s.ring(radius, 4, 44, karskLead)
	for i := range 14 {
		s.turned(float64(i)*math.Pi/7).moved(radius, 0).box(6, 4, 48, karskLead)
	}
}

func karskPowerStation(p *plan) *land {
	l := karskMap{room: func(x, y float64) karskFront {
		return karskSquare(x, y, 640, 1040, 590, 720, 60).or(karskAvenue(x, y))
	}, open: karskCinders}.land()
	karskPave(l, 0, 1240)
	karskPave(l, 1640, length)
	for _, side := range []float64{-1, 1} {
		karskCoolingTower(l.flatSite(640+side*350, 590), 165)
		karskSwitchyard(l.flatSite(640+side*440, 1080))
		l.flatSite(640+side*450, 1520).build(190, hex(0x606c74), func(u, v float64) (float64, float64) {
			inside := 95 - math.Hypot(u, max(math.Abs(v)-70, 0)) + 14*noise(11).rough(u, v, 50, 3)
			return inside, inside * 0.5
		})
		l.flatSite(640+side*380, 1500).turned(side*0.2).box(90, 8, 56, karskLead)
		l.flatSite(640+side*140, 1080).box(9, 260, 5, karskCopper.times(0.8))
	}
	for _, s := range l.sites(p, "generator") {
		s.floor = 0
		s.box(64, 70, 7, hex(0x98a0a0))
		s.box(58, 64, 6, hex(0x78848a))
	}
	hall := l.flatSite(640, 1490)
	hall.box(300, 150, 30, hex(0xb8886c))
	karskShed(hall.moved(0, 92), 280, 46, 40, 32, hex(0x88c4cc))
	hall.moved(0, -46).house(230, 84, 44, karskLead)
	for _, u := range []float64{-255, -85, 85, 255} {
		chimney := hall.moved(u, -60)
		chimney.box(40, 40, 100, hex(0xb8886c))
		chimney.tower(29, 190, 0, karskStone)
		chimney.tower(20, 170, 0, hex(0x505a64))
	}
	return karskFinish(l, p)
}

func karskCoolingTower(s site, radius float64) {
	mouth := radius * 0.6
	s.tower(radius+12, 2, 0, hex(0x4c7480))
	s.build(radius, karskStone, func(u, v float64) (float64, float64) {
		r := math.Hypot(u, v)
		t := (radius - r) / (radius - mouth)
		return radius - r, 6 + 50*t + 60*t*t + 0.5*math.Sin(48*math.Atan2(v, u))
	})
	s.ring(mouth, 8, 118, karskStone.times(1.08))
	s.build(mouth, hex(0x74848c), func(u, v float64) (float64, float64) {
		r := math.Hypot(u, v)
		return mouth - 4 - r, 40 + 70*r*r*r/(mouth*mouth*mouth)
	})
	s.around(s.x, s.y, mouth, func(p *spot, dx, dy float64) {
		steam := step(mouth*0.85, 0, math.Hypot(dx, dy)+45*noise(12).rough(s.x+dx, s.y+dy, 60, 3))
		p.color, p.lamp = p.color.mix(hex(0xe0e8e8), steam), rgb{0.2, 0.2, 0.18}.times(steam)
	})
}

func karskSwitchyard(s site) {
	s.box(116, 136, 1, karskBallast)
	for v := -96.0; v <= 96; v += 64 {
		for u := -72.0; u <= 72; u += 72 {
			s.moved(u, v).build(30, hex(0x6c8880), func(u, v float64) (float64, float64) {
				return min(20-math.Abs(u), 14-math.Abs(v)), 12 + math.Sin(u)
			})
		}
		s.moved(0, v+26).box(104, 2, 20, karskStone)
	}
}
