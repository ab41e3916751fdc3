package main

import "math"

const asterQuayHeight = 9

func portAster(p *plan) *land {
	l := newLand(6, asterSky, func(x, y float64) spot {
		level := lerp(asterBank(x, y, middle), math.Abs(x-middle)-330, awayFromEnds(y))
		return asterCountry(x, y, level)
	})
	asterQuay(l.uprightSite(170, 1060), 760, 200)
	asterQuay(l.uprightSite(1110, 1060), 760, 200)
	asterPier(l.uprightSite(375, 520), 74, 233)
	asterPier(l.uprightSite(905, 940), 74, 233)
	asterQuay(l.uprightSite(640, 1752), 20, 280)
	asterPier(l.uprightSite(640, 1524), 254, 86)
	l.road(p.lane("west-road"), hex(0x74726c))
	l.road(p.lane("east-road"), hex(0x74726c))
	l.rails(p.lane("siding"), hex(0x847c6c))
	for _, tank := range l.sites(p, "tank") {
		tank.box(38, 2.5, 2, hex(0x70584c))
		tank.tower(34, 1, 0, hex(0x6c6860))
	}
	for _, shed := range [][3]float64{{90, 700, 70}, {1200, 1300, 120}, {1200, 1620, 120}, {1200, 1085, 50}, {330, 1330, 100}, {330, 1640, 100}, {250, 380, 50}} {
		asterShed(l.uprightSite(shed[0], shed[1]), shed[2], 32+18*step(330, 400, math.Abs(shed[0]-640)))
	}
	for _, crane := range [][3]float64{{345, 700, 1.2}, {345, 860, 1.9}, {345, 1160, 1.4}, {935, 440, -1.3}, {935, 740, -1.9}, {935, 1250, -1.5}, {935, 1480, -1.1}} {
		asterCrane(l.uprightSite(crane[0], crane[1]).turned(crane[2]))
	}
	for _, stack := range [][2]float64{{200, 660}, {940, 1075}, {965, 1370}, {965, 1610}, {1000, 790}, {1000, 400}, {325, 785}, {90, 400}} {
		asterCrates(l.uprightSite(stack[0], stack[1]), 44, 22)
	}
	asterTown(l.uprightSite(90, 1560), p, 230, 100)
	asterTown(l.uprightSite(90, 900), p, 110, 100)
	asterCustomHouse(l.uprightSite(100, 1170))
	for _, gate := range [][2]float64{{250, 1800}, {250, 750}, {1060, 1810}, {1060, 1120}} {
		asterShed(l.uprightSite(gate[0], gate[1]).turned(math.Pi/2), lerp(46, 76, step(600, 700, gate[0])), 32)
	}
	asterSteamer(l.uprightSite(880, 1390))
	asterSteamer(l.uprightSite(402, 1080).turned(math.Pi))
	asterTown(l.uprightSite(1190, 590), p, 260, 105)
	asterPads(l, p, "quay-gun")
	for _, boat := range [][3]float64{{392, 740, 0}, {392, 850, 0}, {415, 865, 0.1}, {888, 360, 0}, {888, 1150, 3.1}, {470, 425, 1.57}, {800, 1035, 1.57}} {
		moored := l.uprightSite(boat[0], boat[1]).turned(boat[2])
		moored.boat(l.between(28, 36), hex(0xd0ccc0), ramp{0xa07850, 0x587890}.at(l.random.Float64()))
	}
	l.plant(50000, 5, 11, asterLeaves)
	return l
}

// asterCustomHouse has a copper dome, and a garden on each side.
func asterCustomHouse(s site) {
	for _, side := range []float64{-1, 1} {
		garden := s.moved(side*112, 0)
		garden.box(36, 92, 1, hex(0x6c9c50))
		for v := -70.0; v <= 70; v += 35 {
			s.tree(garden.x+v, garden.y, 15, asterLeaves.at(s.random.Float64()))
		}
		s.moved(side*52, 14).house(16, 76, 18, asterTiles.at(1))
	}
	s.moved(0, -8).house(64, 42, 20, asterTiles.at(1))
	s.tower(42, 44, 0, asterStone)
	s.build(38, hex(0x5c9c88), func(u, v float64) (float64, float64) {
		r := math.Hypot(u, v)
		return 37 - r, 45 + 26*math.Sqrt(clamp(1-r*r/1369)) + 0.02*r*math.Cos(16*math.Atan2(v, u))
	})
	s.tower(6, 76, 5, hex(0xc0b080))
}

// asterSteamer is one of the town's own ships, laid up at the quay.
func asterSteamer(s site) {
	s.build(112, hex(0x406860), hull(110, 26, 9))
	s.build(112, hex(0xb09c74), hull(104, 22, 7))
	for _, u := range []float64{58, 26, -66} {
		s.moved(u, 0).house(12, 12, 8, hex(0x788c84))
	}
	s.moved(-20, 0).box(26, 17, 16, hex(0xd8d4c8))
	s.moved(-26, 0).tower(9, 27, 0, hex(0x406860))
	s.moved(-26, 0).tower(6, 24, 0, hex(0x383c48))
}

// asterQuay is flagged stone with a pale kerb.
func asterQuay(s site, a, b float64) {
	s.brush(math.Hypot(a, b)+30, func(p *spot, u, v float64) {
		inside := insideBox(u, v, a, b)
		if inside <= 0 {
			if p.wet {
				p.color = p.color.mix(hex(0x1c6478), 0.6*step(-30, 0, inside))
			}
			return
		}
		stain := noise(52).rough(s.x+v, s.y-u, 60, 3)
		flags := hex(0xb0a488).times(0.93 + 0.1*tileRoll(u, v, 32, 32) + 0.16*stain - 0.07*max(ruled(u, 32, 1), ruled(v, 32, 1)))
		*p = spot{color: flags.mix(hex(0xc4bca4), step(7, 6, inside)), height: asterQuayHeight + step(7, 6, inside)}
	})
}

// asterPier is a quay with pipes and bollards along its sides.
func asterPier(s site, a, b float64) {
	asterQuay(s, a, b)
	s.floor = asterQuayHeight
	if b > a {
		s, a, b = s.turned(math.Pi/2), b, a
	}
	for _, side := range []float64{-1, 1} {
		for i, paint := range []uint32{0x70584c, 0x68747c} {
			s.moved(0, side*(b-13-6*float64(i))).box(a-14, 2, 3, hex(paint))
		}
		for u := 20 - a; u < a; u += 40 {
			s.moved(u, side*(b-3)).tower(2.6, 4, 1, hex(0x505058))
		}
	}
}

// asterPads paves the sites on which guns and masts stand.
func asterPads(l *land, p *plan, names ...string) {
	for _, name := range names {
		for _, pad := range l.sites(p, name) {
			pad.clearing(46, hex(0xa8a480))
			pad.tower(36, 1.5, 0, asterStone.times(0.85))
		}
	}
}

// asterHouse has a tiled, gabled roof and a chimney.
func asterHouse(s site, a, b float64, roof rgb) {
	s.build(math.Hypot(a, b), roof, func(u, v float64) (float64, float64) {
		return insideBox(u, v, a, b), 9 + min(b-math.Abs(v), 1.6*(a-math.Abs(u)))*0.62 + 0.25*math.Sin(u*1.5)
	})
	s.moved(a*0.4, b*0.35).box(2.2, 2.2, 13+b*0.5, asterStone)
}

// asterShed is a warehouse with skylights.
func asterShed(s site, a, b float64) {
	roof := ramp{0x68807c, 0x788494, 0x8c6c58}.at(s.random.Float64())
	s.build(math.Hypot(a, b), roof, func(u, v float64) (float64, float64) {
		return insideBox(u, v, a, b), 16 + (b-math.Abs(v))*0.36 + 0.3*math.Sin(u)
	})
	s.brush(a, func(p *spot, u, v float64) {
		p.color = p.color.mix(hex(0x9cbcc4), 0.7*clamp(insideBox(u, math.Abs(v)-b*0.45, a-10, b*0.14))*ruled(u, 30, 16))
	})
}

// asterTown fills a block with streets of houses, wherever it is dry and no site is near.
func asterTown(s site, p *plan, a, b float64) {
	const plotU, plotV = 52, 38
	s.brush(math.Hypot(a, b), func(ground *spot, u, v float64) {
		if paved := step(-20, 10, insideBox(u, v, a, b)); !ground.wet && ground.height > 3 {
			ground.color, ground.growth = ground.color.mix(hex(0xaca48c), paved*0.85), ground.growth*(1-paved)
		}
	})
	for u := 26 - a; u < a; u += plotU {
		for v := 19 - b; v < b; v += plotV {
			h := s.moved(u+s.between(-3, 3), v+s.between(-2, 2))
			h.floor = h.at(h.x, h.y).height
			switch lot := s.random.Float64(); {
			case !asterVacant(h, p):
			case lot < 0.14:
				s.tree(h.x, h.y, 15, asterLeaves.at(lot*7))
			default:
				asterHouse(h.turned(s.between(-0.06, 0.06)), s.between(17, 24), s.between(12, 15.5), asterTiles.at(s.random.Float64()))
			}
		}
	}
}

func asterVacant(s site, p *plan) bool {
	for _, place := range p.Places {
		if x, y := place.pixel(); math.Hypot(x-s.x, y-s.y) < 66 {
			return false
		}
	}
	for i := range 4 {
		corner := s.moved(float64(i%2*56-28), float64(i/2*44-22))
		if under := s.at(corner.x, corner.y); under.wet || under.way != dryLand || under.height < 2 {
			return false
		}
	}
	return true
}

// asterCrane has a lattice jib that reaches ahead.
func asterCrane(s site) {
	paint := hex(0xa89458)
	s.tower(17, 6, 0, hex(0x585c64))
	s.moved(50, 0).build(70, paint, func(u, v float64) (float64, float64) {
		half := 6.5 - u*0.05
		brace := 1.1 - math.Abs(math.Abs(math.Mod(u+200, 16)-8)/4*half-half-v)*0.6
		return min(insideBox(u, v, 62, half+1), max(brace, math.Abs(v)-half+1.4)), 24 + u*0.03
	})
	s.moved(-8, 0).box(17, 11, 27, paint)
	s.moved(-22, 0).box(6, 13, 29, hex(0x585c64))
}

func asterCrates(s site, a, b float64) {
	for u := -a; u <= a; u += 17.5 {
		for v := -b; v <= b; v += 16 {
			if s.random.Float64() < 0.8 {
				s.moved(u, v).box(7.6, 6.8, s.between(5, 14), ramp{0x886844, 0xa88c5c, 0x607068, 0x804c40}.at(s.random.Float64()))
			}
		}
	}
}

// asterJetty is planks on piles, with fishing boats alongside.
func asterJetty(s site, a float64) {
	s.floor = 0
	s.build(a+8, hex(0x98805c), func(u, v float64) (float64, float64) { return insideBox(u, v, a, 7), 6 + 0.3*math.Sin(u*1.4) })
	s.moved(-a*0.4, 17).boat(22, hex(0xd8d4c8), hex(0xa07850))
	s.moved(-a*0.2, -17).boat(19, hex(0xc8ccd0), hex(0x587890))
}
