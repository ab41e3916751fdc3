package main

import "math"

// asterBank returns how far a pixel lies inland of the estuary, whose middle is at centre.
func asterBank(x, y, centre float64) float64 {
	return math.Abs(x-centre) - 262 + 46*noise(47).rough(x, y, 210, 4)
}

// asterCountry is the river, its reed beds, and hedged fields behind them.
func asterCountry(x, y, level float64) spot {
	if level < 0 {
		u, v := noise(48).warp(x, y, 200, 60, 2)
		bars := step(0.1, 0.6, noise(49).rough(u*2.6, v, 330, 3))
		depth := (1 - math.Exp(level/70)) * (1 - 0.62*bars)
		ripple := noise(15).rough(x*0.5, y+x*0.2, 14, 2)
		color := ramp{0xa8c4a0, 0x60b4a4, 0x389ca4, 0x247c98}.at(depth).mix(hex(0xb0dce0), 0.14*step(0.1, 0.8, ripple))
		return spot{color: color, height: 0.7 * ripple, wet: true}
	}
	reeds := noise(50).rough(x, y, 22, 3)
	marsh := spot{color: hex(0xc0b890).mix(ramp{0x588448, 0x8ca058}.at(0.5+reeds), step(6, 18, level+12*reeds)), height: min(level, 20)*0.2 + reeds}
	marsh.growth = step(0.1, 0.4, noise(8).rough(x, y, 90, 2)) * step(18, 30, level)
	return blended(marsh, step(48, 54, level), func() spot {
		field := noise(51).cell(x, y, 170)
		sin, cos := math.Sincos(field.roll * 40)
		furrows := math.Sin(((x-field.x)*cos + (y-field.y)*sin) * 0.6)
		crop := hex([]uint32{0x7ca44c, 0xb8b060, 0x5c9048, 0x98b058, 0xa08c60, 0x6c9c50, 0x487c44}[int(field.roll*7)])
		hedge := max(step(7, 3, field.edge), step(62, 56, level))
		s := spot{color: crop.times(1+0.045*furrows+0.08*reeds).mix(hex(0x3c7040), hedge), height: 4 + hedge*(3+2*reeds), growth: hedge * 0.5}
		if field.roll > 6.0/7 {
			s.growth = 1
		}
		return s
	})
}

func asterEstuary(p *plan) *land {
	river := p.lane("river")
	l := newLand(4, asterSky, func(x, y float64) spot {
		centre, _, _ := river.at(y)
		return asterCountry(x, y, asterBank(x, y, centre))
	})
	for _, farm := range [][2]float64{{300, 600}, {1000, 1350}, {1190, 900}, {90, 1100}} {
		asterFarm(l.uprightSite(farm[0], farm[1]).turned(l.between(-0.5, 0.5)))
	}
	l.plant(50000, 5, 11, asterLeaves)
	return l
}

func asterFarm(s site) {
	s.clearing(52, hex(0xb4a880))
	asterHouse(s.moved(24, 0).turned(math.Pi/2), 24, 12, asterTiles.at(0.25))
	asterHouse(s.moved(-14, -26), 20, 11, asterTiles.at(1))
	s.moved(-20, 22).tower(9, 16, 6, hex(0xb8b4a4))
}

func asterYard(*plan) *land {
	l := newLand(5, asterSky, func(x, y float64) spot {
		u, v := noise(1).warp(x, y, 150, 30, 4)
		lake := min(insideBox(u-middle, length-v-1400, 520, 400), insideOval(u, v, 640, 1380, 640, 560))
		return asterCountry(x, y, softMin(asterBank(x, y, middle), -lake, 70))
	})
	asterViaduct(l.uprightSite(640, 520).turned(math.Pi / 2))
	for _, side := range []float64{-1, 1} {
		quay := l.uprightSite(640+side*590, 1390)
		asterQuay(quay, 400, 110)
		for i := range 3 {
			slip := quay.moved(float64(i-1)*250, 0).turned(-side * math.Pi / 2)
			slip.floor = asterQuayHeight
			asterSlipway(slip, i)
			asterCrane(slip.moved(80, 92).turned(l.between(-0.6, 0.2)))
			asterCrates(slip.moved(0, 122), 44, 24)
		}
	}
	asterFarm(l.uprightSite(200, 780))
	asterFarm(l.uprightSite(1090, 300).turned(0.5))
	l.plant(50000, 5, 11, asterLeaves)
	return l
}

// asterViaduct carries the railway across the picture, with a train of crates on it.
func asterViaduct(s site) {
	s.floor = 0
	for u := -440.0; u <= 440; u += 110 {
		s.moved(u, 0).turned(math.Pi/2).build(64, asterStone.times(0.85), hull(62, 17, 26))
	}
	s.box(middle+2, 37, 47, asterStone)
	s.box(middle+2, 31, 44, hex(0x847c6c))
	s.brush(middle, func(p *spot, u, v float64) {
		if off := math.Abs(v); off < 18 {
			p.color = p.color.mix(hex(0x544838), ruled(u, 10, 4)*0.8).mix(hex(0xa8a8ac), clamp(1.7-math.Abs(off-11)))
		}
	})
	for u := -120.0; u <= 120; u += 80 {
		wagon := s.moved(u, 0).raised(44)
		wagon.box(36, 17, 5, hex(0x5c4c44))
		asterCrates(wagon.raised(5), 26, 8)
	}
	s.moved(-220, 0).tower(40, 48, 0, asterStone.times(0.92))
	s.moved(220, 0).tower(40, 48, 0, asterStone.times(0.92))
}

// asterSlipway runs into the water, with the ribs of a hull on it that is further on at each stage.
func asterSlipway(s site, stage int) {
	s.moved(20, 0).box(130, 52, -1, hex(0x74706c))
	form := hull(122, 38, 0)
	s.moved(20, 0).brush(142, func(p *spot, u, v float64) {
		inside, _ := form(u, v)
		plated := step(1, -1, u+70-70*float64(stage))
		iron := max(ruled(u, 11, 3), ruled(v, 200, 4), step(4, 3, inside), plated) * clamp(inside)
		if insideBox(u, v, 130, 52) > 0 {
			p.color = p.color.times(1-0.2*ruled(u, 16, 2)).mix(ramp{0x7c4838, 0x68707c}.at(plated).times(0.85+0.25*tileRoll(u, v, 22, 13)), iron)
			p.height += iron * lerp(5+0.006*v*v, 14, plated)
		}
	})
}
