package main

import "math"

// harvestGable builds a house with a tiled roof and a chimney.
func harvestGable(s site, a, b, tall float64, roof rgb) {
	s.build(math.Hypot(a, b), roof, func(u, v float64) (float64, float64) {
		return min(a-math.Abs(u), b-math.Abs(v)), tall + 0.75*(b-math.Abs(v)) + 0.15*math.Sin(u*1.4)
	})
	s.moved(a*0.55, b*0.25).box(2.5, 2, tall+b*0.75+3, harvestStone.times(0.85))
}

// harvestSpire builds a round tower with a pointed roof.
func harvestSpire(s site, radius, tall float64, roof rgb) {
	s.build(radius, roof, func(u, v float64) (float64, float64) {
		inside := radius - math.Hypot(u, v)
		return inside, tall + 1.1*inside
	})
}

// harvestChurch builds a nave and transept under slate, with a spire at the crossing.
func harvestChurch(s site, size float64) {
	slate := hex(0x68747c)
	s.moved(size*0.3, 0).turned(math.Pi/2).house(size*0.6, size*0.2, 22, slate)
	s.house(size, size*0.34, 12, slate.times(0.9))
	s.house(size, size*0.2, 26, slate)
	harvestSpire(s.moved(size*0.3, 0), size*0.17, 46, hex(0x64907c))
	s.moved(-size*0.9, 0).house(size*0.22, size*0.22, 56, slate)
}

func harvestOrchards(p *plan) *land {
	const top, bottom = 300.0, 1750.0
	road := p.lane("road")
	farmX, farmY := 560.0, length-1100.0
	walled := func(x, y float64) float64 { return min(y+0.2*(x-middle)-top-40, bottom-40-y-0.2*(x-middle)) }
	l := newLand(41, harvestSky, func(x, y float64) spot {
		grass := harvestMeadow(x, y)
		grass.growth = step(8, 5, walled(x, y))
		return harvestRoadside(harvestOver(harvestFarmland(x, y), grass, step(-4, 4, walled(x, y))), road, x, y)
	})
	l.road(road, harvestGravel)
	farm := l.site(farmX, farmY, -0.2)
	for column := -20; column <= 20; column++ {
		for row := -22; row <= 22; row++ {
			at := farm.moved(float64(column)*46, float64(row)*46)
			yard := max(math.Abs(float64(column)), math.Abs(float64(row))*1.2) < 5.5
			if ride := column%7 == 0 || row%8 == 0; yard || ride || walled(at.x, at.y) < 30 || road.outside(at.x, at.y) < 40 || at.x < -20 || at.x > width+20 {
				continue
			}
			variety := float64(noise(69).hash((column+28)/7, (row+32)/8)&255) / 255
			leaves := harvestLeaves.at(0.1 + 0.9*variety + l.between(-0.08, 0.08))
			l.around(at.x, at.y, 27, func(s *spot, dx, dy float64) { s.color = s.color.mix(leaves, 0.5*step(27, 12, math.Hypot(dx, dy))) })
			l.leafyTree(at.x, at.y, l.between(13, 17), leaves)
		}
	}
	harvestManorFarm(farm)
	for _, s := range l.sites(p, "pylon") {
		s.box(30, 30, 2, harvestGravel.times(0.85))
	}
	harvestHedges(l)
	return l
}

// harvestManorFarm has barns round a yard, with a pond, a dovecote and ricks.
func harvestManorFarm(s site) {
	s.moved(250, 0).box(90, 16, 0.3, harvestGravel)
	s.box(200, 165, 0.4, harvestGravel.times(0.92))
	s.around(s.x, s.y, 150, func(p *spot, dx, dy float64) {
		pond := 46 - math.Hypot(dx+70, (dy-40)*1.3) + 14*noise(70).at(dx, dy, 60)
		p.color = p.color.mix(harvestGrass.at(0.4), step(-22, -10, pond)).mix(hex(0x54787c), step(-1, 2, pond))
	})
	harvestGable(s.moved(-20, -135), 150, 32, 18, harvestTiles.at(0.1))
	harvestGable(s.moved(-170, 20).turned(math.Pi/2), 115, 27, 14, harvestTiles.at(0.4))
	harvestGable(s.moved(20, 138), 105, 26, 24, harvestTiles.at(1))
	harvestGable(s.moved(172, -78).turned(math.Pi/2), 56, 22, 12, harvestTiles.at(0.6))
	harvestGable(s.moved(172, 82).turned(math.Pi/2), 58, 22, 12, harvestTiles.at(0.3))
	harvestSpire(s.moved(-90, 138), 27, 32, harvestTiles.at(1))
	harvestSpire(s.moved(50, 10), 22, 24, harvestTiles.at(0.2))
	for i := range 5 {
		s.moved(float64(i)*42-80, -68).tower(16, 5, 14, hex(0xb09858))
	}
}

func harvestVineyardHill(p *plan) *land {
	const foot, summit, pitch = 690.0, 170.0, 21.0
	road := p.lane("road")
	cx, cy := 720.0+margin, length-1040.0
	l := newLand(42, harvestSky, func(x, y float64) spot {
		u, v := noise(71).warp(x, y, 420, 60, 1)
		r, bearing := math.Hypot(u-cx, v-cy), math.Atan2(v-cy, u-cx)/(2*math.Pi)+1
		tier, inTier := math.Modf(max(r-summit, 0) / 130)
		plots := 5 + 3*tier
		plot, inPlot := math.Modf(bearing*plots + tier*0.37)
		track := min(min(inTier, 1-inTier)*130, min(inPlot, 1-inPlot)*2*math.Pi*r/plots)
		vine := step(-0.5, 0.4, math.Sin(r*2*math.Pi/pitch)+0.5*noise(72).at(x, y, 8)) * step(8, 11, min(track, road.outside(x, y)))
		leaves := ramp{0x6c7c3c, 0xa89440, 0xa07838, 0x84443c, 0x70403c}.at(float64(noise(73).hash(int(math.Mod(plot, plots)), int(tier))&255)/255 + 0.2*noise(74).at(x, y, 70))
		hill := spot{color: hex(0x948060).mix(harvestGravel, step(7, 4, track)).mix(leaves, vine), height: 3 + 95*step(foot+40, summit-60, r) + 2.6*vine}
		hill.growth = 0.5 * step(30, 10, math.Abs(r-summit+22))
		return harvestRoadside(harvestOver(harvestFarmland(x, y), hill, step(foot+6, foot, r)), road, x, y)
	})
	l.road(road, harvestGravel)
	abbey := l.site(cx, cy, 0.3)
	abbey.tower(128, 1, 0, harvestGravel)
	abbey.ring(128, 7, 9, harvestStone)
	abbey.moved(0, 42).box(50, 36, 1.5, harvestGrass.at(0.3))
	abbey.moved(0, 42).tower(8, 4, 2, harvestStone)
	harvestGable(abbey.moved(0, 88), 74, 15, 14, harvestTiles.at(0.2))
	harvestGable(abbey.moved(-62, 36).turned(math.Pi/2), 44, 14, 12, harvestTiles.at(0.4))
	harvestGable(abbey.moved(62, 36).turned(math.Pi/2), 44, 14, 12, harvestTiles.at(0.1))
	harvestChurch(abbey.moved(0, -38), 92)
	for _, s := range l.sites(p, "slope") {
		s.clearing(36, harvestGravel)
	}
	harvestHedges(l)
	return l
}

func harvestMarketTown(p *plan) *land {
	const wall = 500.0
	road, canal := p.lane("road"), p.lane("canal")
	cx, cy := 640.0+margin, length-950.0
	l := newLand(43, harvestSky, func(x, y float64) spot {
		r := math.Hypot(x-cx, y-cy)
		s := harvestOver(harvestRoadside(harvestFarmland(x, y), road, x, y), harvestPolder(x, y, canal.outside(x, y)), step(cy+4, cy-4, y))
		s = harvestOver(s, harvestMeadow(x, y), step(wall+110, wall+100, r))
		s = harvestOver(s, spot{color: hex(0x948c7c).times(1 + 0.12*noise(75).rough(x, y, 40, 3)), height: 3}, step(wall+4, wall, r))
		if bank := min(math.Abs(r-wall-52)-26, canal.outside(x, y)-6); bank < 0 {
			return harvestWater(x, y, -bank)
		}
		return s
	})
	l.road(road, harvestGravel)
	town := site{l, cx, cy, 0, 3}
	harvestStreets(town, wall)
	harvestMarket(town)
	town.build(wall+10, harvestStone, func(u, v float64) (float64, float64) {
		return min(7-math.Abs(math.Hypot(u, v)-wall), math.Abs(u)-30), 16
	})
	for i := range 18 {
		harvestSpire(town.turned((float64(i)+0.5)*math.Pi/9).moved(0, wall), 21, 24, harvestTiles.at(1))
	}
	harvestPoplars(l, canal, func(y float64) bool { return y < cy-wall-120 })
	harvestHedges(l)
	return l
}

// harvestStreets builds houses back to back in rings, and leaves the high street and six others open.
func harvestStreets(s site, wall float64) {
	for ring, r := 0, 232.0; r < wall-25; ring, r = ring+1, r+33+26*float64(ring%2) {
		houses := int(2 * math.Pi * r / 37)
		for i := range houses {
			turn := 2 * math.Pi * float64(i) / float64(houses)
			house := s.turned(turn).moved(0, r+s.between(-3, 3))
			switch {
			case math.Abs(house.x-s.x) < 52 || math.Abs(math.Sin(4*turn))*r/4 < 22:
			case s.random.IntN(12) == 0:
				s.tree(house.x, house.y, 19, harvestFoliage(s.land, house.x, house.y))
			default:
				harvestGable(house.turned(float64(s.random.IntN(3)/2)*math.Pi/2), s.between(17, 20), s.between(13, 16), s.between(8, 16), harvestTiles.at(s.random.Float64()))
			}
		}
	}
}

// harvestMarket is the square, with its church, its hall and rows of striped stalls.
func harvestMarket(s site) {
	harvestChurch(s.moved(-105, -70).turned(math.Pi/2+0.35), 86)
	s.moved(105, -80).turned(-0.5).house(34, 62, 14, harvestTiles.at(0.2))
	for i := range 16 {
		stall := s.turned(float64(i)*0.17-1.27).moved(0, 162)
		if math.Abs(stall.x-s.x) > 44 {
			stall.house(11, 13, 6, hex(0xb8b098))
			for _, u := range []float64{-7, 0, 7} {
				stall.moved(u, 0).box(1.8, 13, 11, ramp{0x48687c, 0x587848, 0x84504c}.at(float64(i%3)/2))
			}
		}
	}
}
