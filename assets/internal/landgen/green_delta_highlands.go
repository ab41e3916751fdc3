package main

import "math"

// deltaHighland is steep forest, at some distance from a rocky stream.
func deltaHighland(x, y, bank float64) spot {
	if bank < 0 {
		s := deltaWater(x, y, -bank*1.6, ramp{0x8c9c80, 0x5c9488, 0x3c8080, 0x2c6c74})
		rapids := step(0.1, 0.5, noise(13).at(x, y, 170)) * step(0, 0.5, noise(14).rough(x*3, y, 44, 3))
		s.color = s.color.mix(hex(0xc4dcd4), rapids*0.6)
		return s
	}
	boulder := noise(15).cell(x, y, 17)
	rocks := step(20, 10, bank+16*noise(9).at(x, y, 60))
	hills := step(10, 330, bank) * 150 * noise(16).ridged(x, y, 520, 2)
	color := hex(0x245038).mix(hex(0x8c9078).times(0.8+0.3*boulder.roll), rocks)
	return spot{color: color, height: hills + step(0, 4, bank)*(2+rocks*min(boulder.edge, 4)), growth: step(14, 28, bank)}
}

// deltaMist lies in the hollows of the highlands, as thickly as amount says for each row.
func deltaMist(l *land, amount func(x, y float64) float64) {
	l.overpaint(func(s *spot, x, y float64) {
		u, v := noise(17).warp(x, y, 260, 90, 2)
		s.veiled(hex(0xa8c4bc), 0.62*amount(x, y)*step(-0.1, 0.6, noise(18).rough(u*0.55, v, 250, 4))*step(130, 20, s.height))
	})
}

func deltaRainforest(p *plan) *land {
	stream := p.lane("stream")
	l := newLand(31, deltaSky, func(x, y float64) spot { return deltaHighland(x, y, deltaShore(stream, x, y)) })
	deltaForest(l)
	deltaMist(l, func(_, _ float64) float64 { return 1 })
	return l
}

func deltaLostTemple(p *plan) *land {
	const island, moat = 322.0, 84.0
	stream := p.lane("stream")
	cx, cy := 680.0+margin, length-1050.0
	out := func(x, y float64) float64 { return max(math.Abs(x-cx), math.Abs(y-cy)) }
	l := newLand(32, deltaSky, func(x, y float64) spot {
		bank := deltaShore(stream, x, y)
		if shore := math.Abs(out(x, y)-island-moat/2) - moat/2 + 5*noise(9).rough(x, y, 40, 2); shore < 0 {
			return deltaWater(x, y, -shore*1.1, ramp{0x6c8458, 0x48806c, 0x346c68})
		}
		s := deltaHighland(x, y, bank)
		avenue := step(85, 50, math.Abs(x-cx)) * step(640, 560, math.Abs(y-cy))
		s.height *= step(island+moat, 720, out(x, y))
		if glade := max(avenue, step(island+moat+22, island+moat, out(x, y))); bank > 0 {
			s.color, s.growth = s.color.mix(hex(0x608448), glade), s.growth*(1-glade)
		}
		return s
	})
	centre := l.site(cx, cy, 0)
	deltaCloister(centre)
	deltaPyramid(centre)
	deltaOvergrow(centre, 620)
	deltaForest(l)
	deltaMist(l, func(x, y float64) float64 { return lerp(0.3, 1, step(280, 520, out(x, y))) })
	return l
}

// deltaCloister builds the temple's paved island, its galleries, and the causeways across its moat.
func deltaCloister(s site) {
	const reach = 284
	s.box(reach+24, reach+24, 4, hex(0x687458))
	s.around(s.x, s.y, reach, func(p *spot, dx, dy float64) {
		p.color = p.color.times(0.88 + 0.22*noise(19).cell(s.x+dx, s.y+dy, 20).roll)
	})
	for side := range 4 {
		wing, causeway := s.turned(float64(side)*math.Pi/2), 330-80*float64(side%2)
		wing.moved(0, causeway+90).box(36, causeway-160, 5, mossyStone.at(0.45))
		for v := 320.0; v < 2*causeway-75; v += 26 {
			wing.moved(-40, v).tower(6, s.between(8, 18), 3, mossyStone.at(0.8))
			wing.moved(40, v).tower(6, s.between(8, 18), 3, mossyStone.at(0.8))
		}
		wing.moved(0, reach).build(reach, mossyStone.at(0.55), func(u, v float64) (float64, float64) {
			fallen := step(0.25, 0.4, noise(20+side).at(u+reach, v, 70))
			vault := 16 + 0.7*math.Sqrt(max(15*15-v*v, 0)) + 0.6*math.Sin(u*0.7)
			return min(15-math.Abs(v), reach-math.Abs(u)), lerp(vault, 6+min(noise(24).cell(u+reach, v+20, 11).edge, 4), fallen)
		})
	}
	for side := range 4 {
		wing := s.turned(float64(side) * math.Pi / 2)
		wing.moved(0, reach).house(56, 24, 24, mossyStone.at(0.6))
		deltaLotusTower(wing.moved(0, reach).raised(24), 30)
		deltaLotusTower(wing.moved(reach, reach).raised(12), 40)
	}
}

// deltaPyramid has a stair up each side, a tower on each shoulder and a level top.
func deltaPyramid(s site) {
	const tiers, rise, size = 6, 10.0, 182.0
	for tier := range tiers {
		reach := size - 24*float64(tier)
		s.build(reach*1.5, hex(0x50583c), func(u, v float64) (float64, float64) {
			return deltaTier(reach+4, u, v), rise * float64(tier)
		})
		s.build(reach*1.5, mossyStone.at(0.3+0.11*float64(tier)), func(u, v float64) (float64, float64) {
			inside := deltaTier(reach, u, v)
			return inside, rise*float64(tier+1) + 2*step(6, 4, inside) - 2*max(3-inside, 0)
		})
	}
	s.build(size*1.3, mossyStone.at(0.95), func(u, v float64) (float64, float64) {
		long, short := max(math.Abs(u), math.Abs(v)), min(math.Abs(u), math.Abs(v))
		return min(22-short, size*1.22-long), min(tiers*rise+1, 3*math.Floor((size*1.22-long)/7)+8) + 3*step(16, 18, short)
	})
	for side := range 4 {
		for v := 64.0; v < size*1.2; v += 7 {
			tread := s.turned(float64(side)*math.Pi/2).moved(0, v)
			tread.box(16, 0.8, s.at(tread.x, tread.y).height-s.floor, mossyStone.at(0.1))
		}
		deltaLotusTower(s.turned(float64(side)*math.Pi/2).moved(138, 138).raised(2*rise), 30)
	}
}

// deltaTier returns how far a point lies inside a square with notched corners.
func deltaTier(reach, u, v float64) float64 {
	long, short := max(math.Abs(u), math.Abs(v)), min(math.Abs(u), math.Abs(v))
	return max(min(reach-long, reach*0.62-short), reach*0.88-long)
}

// deltaLotusTower narrows in rings of petals.
func deltaLotusTower(s site, radius float64) {
	for ring := range 5 {
		reach := radius * (1 - 0.19*float64(ring))
		s.build(reach, mossyStone.at(0.45+0.13*float64(ring)), func(u, v float64) (float64, float64) {
			inside := reach*(0.86+0.14*math.Abs(math.Cos(4*math.Atan2(v, u)+float64(ring)*math.Pi/2))) - math.Hypot(u, v)
			return inside, 8 + 8*float64(ring) + 0.5*min(inside, 6)
		})
	}
}

// deltaOvergrow lets moss, roots and trees take a ruin back.
func deltaOvergrow(s site, reach float64) {
	s.around(s.x, s.y, reach, func(p *spot, dx, dy float64) {
		if x, y := s.x+dx, s.y+dy; !p.wet && p.growth == 0 {
			wild := noise(25).rough(x, y, 110, 5)
			p.color = p.color.mix(hex(0x507c40), 0.7*step(-0.05, 0.35, wild-p.height/260)).times(1 - 0.2*step(0, 0.5, noise(26).rough(x, y, 30, 3)))
		}
	})
	for _, at := range [][2]float64{{-150, 285}, {292, -120}, {-278, -90}, {130, -262}, {262, 120}} {
		tree := s.moved(at[0], at[1])
		s.around(tree.x, tree.y, 90, func(p *spot, dx, dy float64) {
			r := math.Hypot(dx, dy)
			off := r * math.Abs(math.Sin(4.5*math.Atan2(dy, dx)+2.4*noise(27).at(tree.x+dx, tree.y+dy, 36))) / 4.5
			root := step(0, 1.5, 5*(1-r/90)-off)
			p.color, p.height = p.color.mix(hex(0x94886c), root), p.height+3*root
		})
		deltaGiant(s.land, tree.x, tree.y, s.between(34, 46), deltaLeaves.at(s.between(0.5, 0.9)))
	}
}

// deltaBrink returns how far a pixel lies past the horseshoe of the falls.
func deltaBrink(x, y float64) float64 {
	aside := (x - middle) / 430
	return length - y - 1010 + 230*math.Exp(-aside*aside*1.5) + 34*noise(28).rough(x, y*0.25, 120, 4)
}

func deltaGreatFalls(p *plan) *land {
	const face = 120.0 // the rows that the cliff takes
	stream, river := p.lane("stream"), p.lane("river")
	above := func(x, y float64) float64 {
		spread := step(180, 760, length-y)
		islets := 150 * spread * (noise(29).rough(x*1.9, y, 230, 3) - 0.26)
		return max(math.Abs(x-middle)-stream.Points[0].Width/2-350*spread-20-26*noise(1).rough(x, y, 130, 4), lerp(-99, islets, step(0, 0.3, spread)))
	}
	below := func(x, y float64) float64 {
		return softMin(deltaShore(river, x, y), distance(x, y, middle, length-1080)-450+40*noise(1).rough(x, y, 130, 4), 80)
	}
	l := newLand(33, deltaSky, func(x, y float64) spot {
		past := deltaBrink(x, y)
		plateau, basin := 70*step(190, 760, length-y), -50*step(1860, 1250, length-y)
		switch {
		case past < 0:
			s := deltaHighland(x, y, above(x, y))
			s.height = s.height*lerp(1, 0.2, step(-420, -40, past)) + plateau
			if s.wet {
				s.color = s.color.mix(hex(0xc4dcd8), step(-170, 20, past)*step(-0.4, 0.5, deltaStreaks(x, y))*0.8)
			}
			return s
		case past < face:
			return deltaCliff(x, y, past/face, above(x, y+past*0.8), plateau, basin)
		}
		s := deltaLowland(x, y, below(x, y))
		s.height += basin
		if u, v := noise(30).warp(x, y, 70, 44, 3); s.wet {
			lace := step(7, 0, noise(31).cell(u, v*0.6, 38).edge) * step(560, 100, past) * step(-0.4, 0.3, noise(35).at(x, y, 120))
			s.color = s.color.mix(hex(0x348488), step(700, 200, past)*0.7).mix(hex(0xc8e0dc), 0.55*lace+0.8*step(250, 110, past+90*noise(32).rough(x, y, 60, 4)))
		}
		return s
	})
	deltaClearings(l, p, "brink")
	deltaForest(l)
	deltaMist(l, func(_, y float64) float64 { return step(620, 200, length-y) })
	deltaSpray(l, face)
	return l
}

// deltaStreaks are the lines of the current, which draw in towards the middle of the horseshoe.
func deltaStreaks(x, y float64) float64 {
	return noise(33).rough((x-middle)*900/(y-200)*9, y, 190, 3)
}

// deltaCliff is the face of the falls, some way down from 0 to 1, under a brink that is wet where bank is negative.
func deltaCliff(x, y, down, bank, top, bottom float64) spot {
	crag := noise(34).ridged(x*1.8, y, 70, 4)
	ledges := down + 0.035*math.Sin(down*25+3*noise(9).at(x, y, 90))
	rock := ramp{0x84846c, 0x60685c, 0x747860, 0x505c54}.at(down).times(0.6+0.5*crag).mix(hex(0x44703c), step(0, 0.4, noise(25).rough(x, y, 50, 3)))
	s := spot{growth: 0.2 * step(20, 60, bank), color: rock, height: lerp(top, bottom, ledges) + 14*crag*step(0, 0.1, down)}
	streaks := deltaStreaks(x, y)
	s.veiled(ramp{0x5c9098, 0xa4c4c8, 0xdce8e4}.at(0.2+0.6*down+streaks), step(6, -10, bank+14*streaks)*0.94)
	return s
}

// deltaSpray rises from the foot of the falls, with a faint rainbow in it.
func deltaSpray(l *land, face float64) {
	l.overpaint(func(s *spot, x, y float64) {
		if math.Abs(y-1000) > 500 {
			return
		}
		billow := math.Abs(deltaBrink(x, y)-face-6) + 70*noise(36).rough(x, y, 80, 4)
		s.veiled(hex(0xd0e0dc).times(0.94+0.12*noise(37).rough(x, y, 40, 3)), 0.97*step(85, 5, billow)*step(500, 340, math.Abs(x-middle)))
		bow := (distance(x, y, middle+60, 1290) - 400) / 54
		s.veiled(ramp{0x6090d0, 0x68c890, 0xe0d870, 0xd88870}.at(bow), 0.26*step(0.6, 0.25, math.Abs(bow-0.5))*step(1080, 900, y))
	})
}
