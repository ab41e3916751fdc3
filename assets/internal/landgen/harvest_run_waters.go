package main

import "math"

// harvestPolder is long strips between ditches, at some distance from a canal with a towpath on each side.
func harvestPolder(x, y, off float64) spot {
	if off < 6 {
		return harvestWater(x, y, 6-off)
	}
	f := harvestFieldAt(x, y, 4, 130)
	s := f.worked(x, y)
	s.color = s.color.mix(harvestGrass.at(0.5), 0.3).mix(harvestGrass.at(0.1), step(10, 6, f.edge)).mix(hex(0x587c84), step(4.5, 2.5, f.edge))
	s.height -= 2 * step(8, 2, f.edge)
	dyke := harvestMeadow(x, y)
	dyke.color = dyke.color.mix(harvestGravel, step(9, 6, math.Abs(off-26))).mix(harvestStone.times(0.8), step(11, 9, off))
	dyke.height += 3 * step(90, 50, off)
	return harvestOver(s, dyke, step(92, 84, off))
}

// harvestPoplars lines a canal with tall trees, in the rows where they may stand.
func harvestPoplars(l *land, canal lane, stands func(y float64) bool) {
	for y := 0.0; y < length; y += length / 40.0 {
		centre, half, _ := canal.at(y)
		for side, x := range []float64{centre - half - 58, centre + half + 58} {
			if roll := float64(noise(76).hash(side, int(y))&255) / 255; stands(y) && !l.at(x, y).wet {
				l.site(x, y, roll*6).build(18, ramp{0x848c40, 0xb09c44, 0xa88438}.at(roll), func(u, v float64) (float64, float64) {
					leafy := noise(77).at(u+x, v+y, 7)
					inside := 15 + 3*leafy - math.Hypot(u, v)
					return inside, 26 + 5*math.Sqrt(max(inside, 0)) + 2*leafy
				})
			}
		}
	}
}

func harvestCanalLand(seed uint64, canal lane) *land {
	return newLand(seed, harvestSky, func(x, y float64) spot { return harvestPolder(x, y, canal.outside(x, y)) })
}

func harvestPoplarCanal(p *plan) *land {
	l := harvestCanalLand(44, p.lane("canal"))
	harvestPoplars(l, p.lane("canal"), func(float64) bool { return true })
	return l
}

func harvestWindmillReach(p *plan) *land {
	l := harvestCanalLand(45, p.lane("canal"))
	harvestPoplars(l, p.lane("canal"), func(y float64) bool { return min(y, length-y) < 240 })
	for _, mill := range l.sites(p, "mill") {
		mill.tower(104, -1, 0, hex(0x587c84))
		mill.tower(94, 1, 9, harvestGrass.at(0.55))
		mill.ring(58, 9, 8.5, harvestGravel)
		harvestGable(mill.turned(l.between(2, 4)).moved(0, 74).raised(4), 22, 13, 8, harvestTiles.at(l.between(0, 0.6)))
		mill.tower(40, 22, 0, hex(0x74604c))
		mill.tower(29, 72, 6, harvestStone)
	}
	return l
}

// harvestWoodland is the forest floor, at some distance from its river.
func harvestWoodland(x, y, off float64) spot {
	bank := off - 14 - 20*noise(78).rough(x, y, 120, 3)
	if bank < 0 {
		return harvestWater(x, y, -bank)
	}
	wood := step(0.42, 0.28, noise(79).rough(x, y, 300, 3)) * step(12, 30, bank)
	s := harvestMeadow(x, y)
	s.color = harvestGravel.times(0.85).mix(s.color, step(3, 12, bank)).mix(hex(0x5c4c38), wood)
	s.height, s.growth = 3*step(0, 10, bank)+40*step(20, 300, bank)*noise(80).ridged(x, y, 480, 2), wood
	return s
}

func harvestWoods(l *land) {
	l.sow(7, 64, func(x, y float64) {
		if noise(81).at(x, y, 260) > 0.15 {
			l.site(x, y, l.between(0, 6)).build(22, hex(0x385444), func(u, v float64) (float64, float64) {
				inside := 18 + 3*math.Sin(9*math.Atan2(v, u)) - math.Hypot(u, v)
				return inside, 20 + 0.9*inside
			})
		}
	})
	l.sow(8, 19, func(x, y float64) { l.leafyTree(x, y, l.between(17, 31), harvestFoliage(l, x, y)) })
}

func harvestAutumnWoods(p *plan) *land {
	river := p.lane("canal")
	l := newLand(46, harvestSky, func(x, y float64) spot { return harvestWoodland(x, y, river.outside(x, y)) })
	harvestWoods(l)
	return l
}

func harvestGreatAqueduct(p *plan) *land {
	const line = length - 1150.0
	canal := p.lane("canal")
	l := newLand(47, harvestSky, func(x, y float64) spot {
		off, along := canal.outside(x, y), length-y+70*noise(82).rough(x, y, 200, 3)
		valley := harvestWoodland(x, y, off)
		if !valley.wet {
			open := harvestMeadow(x, y)
			open.color, open.growth = open.color.mix(hex(0xb0a470), 0.5+noise(85).rough(x*3, y, 90, 4)).mix(harvestGravel, step(46, 20, off)), 0.012
			valley = harvestOver(valley, open, step(1560, 1440, along))
		}
		return harvestOver(valley, harvestPolder(x, y, off), step(500, 490, length-y+0.2*(middle-x)))
	})
	harvestPoplars(l, canal, func(y float64) bool { return y > length-480 })
	for _, pier := range l.sites(p, "pier") {
		pier.floor = 0
		pier.box(46, 62, 5, harvestStone.times(0.8))
	}
	harvestWoods(l)
	l.overpaint(func(s *spot, x, y float64) {
		if tall := y - line; tall > 0 {
			s.color = s.color.mix(s.color.under(rgb{0.5, 0.56, 0.66}), step(-2, 2, harvestArcade(x-margin-0.55*tall, tall)))
		}
	})
	return l
}

// harvestArcade returns how far a point of the aqueduct's elevation lies within its stone. The deck is a
// sprite that the pilots pass beneath, and it is by this shadow that they see its three tiers of arches.
func harvestArcade(x, tall float64) float64 {
	stone := 470 - tall
	for _, tier := range []struct{ foot, spring, span, radius float64 }{{-10, 120, 256, 96}, {246, 310, 128, 46}, {384, 420, 128.0 / 3, 13}} {
		aside := math.Abs(x - tier.span*(math.Floor(x/tier.span)+0.5))
		stone = min(stone, max(math.Hypot(aside, max(tall-tier.spring, 0))-tier.radius, tier.foot-tall))
	}
	return stone
}

func harvestChateauLake(p *plan) *land {
	river := p.lane("canal")
	l := newLand(48, harvestSky, func(x, y float64) spot {
		u, v := noise(83).warp(x, y, 300, 70, 3)
		lake := (math.Pow(math.Pow(math.Abs(u-middle)/640, 3)+math.Pow(math.Abs(v-880)/720, 3), 1.0/3) - 1) * 640
		outflow := math.Abs(x-middle) - 55 + max(y-400, 0)
		s := harvestWoodland(x, y, softMin(min(river.outside(x, y), outflow), lake, 70))
		if s.wet {
			// It is flown at dusk, which would turn a blue lake violet.
			sheen := ramp{0x488c84, 0x60a498, 0x98c0a8}.at(0.4 + noise(84).rough(x*0.3, y, 120, 4))
			s.color = s.color.mix(sheen, 0.85*step(20, -90, lake))
		}
		return s
	})
	harvestWoods(l)
	harvestGardens(site{l, middle, length - 1330, 0, 0})
	harvestChateau(site{l, middle, length - 1640, 0, 5})
	return l
}

// harvestGardens is an island of clipped beds round a fountain.
func harvestGardens(s site) {
	s.box(262, 152, 5, harvestStone)
	s.box(256, 146, 4, hex(0xd4cca8))
	for _, bed := range [][2]float64{{-190, -68}, {-70, -68}, {70, -68}, {190, -68}, {-190, 68}, {-70, 68}, {70, 68}, {190, 68}} {
		s.moved(bed[0], bed[1]).box(52, 56, 4.4, hex(0x80ac60))
		s.moved(bed[0], bed[1]).build(80, hex(0x406040), func(u, v float64) (float64, float64) {
			u, v = math.Abs(u), math.Abs(v)
			inside := min(52-u, 56-v)
			return min(inside, 2.4-min(math.Abs(inside-2), math.Abs(math.Hypot(u, v)-16), math.Abs(math.Hypot(u-50, v-54)-42))), 7.5
		})
	}
	s.tower(50, 4, 0, harvestGravel)
	s.tower(36, 6, 0, harvestStone)
	s.tower(31, 4, 0, hex(0x5c8494))
	s.tower(6, 12, 3, harvestStone)
	s.moved(0, -170).box(20, 24, 6, harvestStone)
}

// harvestChateau has a keep between two wings, with a turret at every corner.
func harvestChateau(s site) {
	slate, limestone := hex(0x5c8494), hex(0xf0e8d0)
	s.box(330, 124, 1, limestone)
	s.box(324, 118, 0, hex(0xd4cca8))
	block := func(at site, a, b, tall float64) {
		at.box(a+4, b+4, tall, limestone)
		at.build(math.Hypot(a, b), slate, func(u, v float64) (float64, float64) {
			inside := min(a-math.Abs(u), b-math.Abs(v))
			return inside, tall + min(inside, 17)
		})
		for u := 16 - a; u < a-10; u += 24 {
			at.moved(u, b-5).house(4, 6, tall+8, limestone)
			at.moved(u, 5-b).house(4, 6, tall+8, limestone)
		}
	}
	block(s.moved(0, -62), 270, 26, 24)
	for _, side := range []float64{-1, 1} {
		block(s.moved(side*270, 10).turned(math.Pi/2), 80, 24, 22)
	}
	block(s.moved(0, -30), 92, 66, 36)
	for _, side := range []float64{-1, 1} {
		for _, turret := range [][3]float64{{282, -76, 38}, {274, 88, 32}, {94, -92, 31}, {94, 34, 31}} {
			at := s.moved(side*turret[0], turret[1])
			at.tower(turret[2]+4, 38, 0, limestone)
			harvestSpire(at, turret[2], 39, slate)
		}
		s.moved(side*180, 44).box(44, 34, 0.5, harvestGrass.at(0.4))
	}
	s.moved(0, -30).tower(26, 58, 16, hex(0x6c9488))
	harvestSpire(s.moved(0, -30), 8, 76, harvestStone)
}
