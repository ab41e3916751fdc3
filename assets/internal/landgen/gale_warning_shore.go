package main

import "math"

// galeSound is sheltered water, with kelp and surf near the rocks.
func galeSound(x, y, offshore float64) spot {
	chop := noise(65).ridged(x*0.55, y+x*0.2, 34, 3)
	color := ramp{0x609490, 0x3c7480, 0x2c5c78, 0x284c6c}.at(1 - math.Exp(-offshore/90) + 0.16*noise(76).rough(x, y, 240, 3))
	kelp := step(0.1, 0.3, noise(77).rough(x*1.8, y, 60, 4)) * step(110, 50, offshore)
	color = color.mix(hex(0x3c5c40), 0.5*kelp).mix(galeFoam, 0.16*step(0.62, 0.9, chop))
	if offshore < 70 {
		surge := offshore + 22*noise(78).rough(x, y, 44, 3)
		color = color.mix(galeFoam, max(0.8*step(13, 2, surge), 0.55*galeLace(x, y)*step(56, 12, surge)*step(70, 55, offshore)))
	}
	return spot{color: color, height: 2.4 * chop, wet: true}
}

// galeColumn returns the middle of the six-sided column in which a pixel lies, and how far inside it is.
func galeColumn(x, y float64) cell {
	const rows = 88
	const down, across = 1.0 * length / rows, 1.1547 * length / rows
	nearest := cell{edge: -across}
	for row := math.Floor(y / down); row <= math.Floor(y/down)+1; row++ {
		shift := math.Abs(math.Mod(row, 2)) / 2
		column := math.Round(x/across - shift)
		cx, cy := (column+shift)*across, row*down
		dx, dy := math.Abs(x-cx), math.Abs(y-cy)
		if edge := across/2 - max(dx, dx/2+dy*0.866); edge > nearest.edge {
			nearest = cell{cx, cy, edge, float64(noise(79).hash(int(column), wrap(int(row), rows))>>16) / 65536}
		}
	}
	return nearest
}

// galeBasalt stands columns wherever the level is above 0. They rise in steps, and the highest have turf on them.
func galeBasalt(x, y float64, level func(x, y float64) float64) spot {
	here := level(x, y)
	if here < -45 {
		return galeSound(x, y, -here)
	}
	c := galeColumn(noise(80).warp(x, y, 30, 4, 1))
	rise := level(c.x, c.y) + 26*(c.roll-0.5)
	if rise < 0 {
		return galeSound(x, y, max(-here, 0))
	}
	height := 4 + min(rise*0.62, 58+rise*0.08)
	rock := ramp{0x3c4448, 0x505860, 0x6c7078, 0x848480}.at(rise/90 + 0.3*(c.roll-0.5))
	rock = rock.mix(hex(0xa09c60), 0.5*step(0.15, 0.4, noise(81).rough(x, y, 40, 3))*step(20, 40, rise))
	turf := step(84, 96, here+36*noise(82).rough(x, y, 50, 4))
	joint := step(2, 0.4, c.edge) * (1 - turf)
	grass := ramp{0x40643c, 0x5c7844, 0x7c8050}.at(0.5 + noise(83).rough(x, y, 44, 4))
	return spot{color: rock.times(1-0.35*joint).mix(grass, turf), height: lerp(height-1.5*joint, 58+here*0.08+3*noise(84).rough(x, y, 30, 2), turf)}
}

// galeSkerries returns the level of the low rocks that lie clear of a channel.
func galeSkerries(x, y, outside float64) float64 {
	return min(190*noise(85).rough(x, y, 250, 3)-46+min(outside, 300)*0.13, outside-30)
}

func skerrySound(p *plan) *land {
	sound := p.lane("sound")
	return newLand(10, galeSky, func(x, y float64) spot {
		return galeBasalt(x, y, func(x, y float64) float64 { return galeSkerries(x, y, sound.outside(x, min(max(y, 0), length))) })
	})
}

// galeSoundEdge is the level of skerry-sound near its ends, where its channel is in the middle.
func galeSoundEdge(x, y float64) float64 { return galeSkerries(x, y, math.Abs(x-middle)-150) }

func basaltStacks(p *plan) *land {
	west, east := p.lane("west-gut"), p.lane("east-gut")
	stacks := [][4]float64{
		{640, 1090, 230, 270}, {320, 520, 165, 150}, {1020, 560, 170, 175}, {640, 1580, 125, 130},
		{20, 1150, 200, 330}, {1270, 1350, 210, 340}, {170, 1700, 110, 100}, {1100, 930, 56, 60},
	}
	l := newLand(11, galeSky, func(x, y float64) spot {
		return galeBasalt(x, y, func(x, y float64) float64 {
			u, v := noise(86).warp(x, y, 130, 44, 2)
			level := -200.0
			for _, s := range stacks {
				level = max(level, insideOval(u, v, s[0], s[1], s[2], s[3]))
			}
			return min(lerp(galeSoundEdge(x, y), level, awayFromEnds(y)), 2*min(west.outside(x, y), east.outside(x, y))-10)
		})
	})
	for _, pad := range append(l.sites(p, "stack"), l.sites(p, "summit")...) {
		pad.tower(36, 3, 0, hex(0x848880))
	}
	for i := range 11 { // a ring of standing stones
		summit := l.sites(p, "summit")[0]
		summit.turned(float64(i)*2*math.Pi/11).moved(82, 0).box(4.5, 10, l.between(14, 24), hex(0xa8a89c))
	}
	return l
}

func shipGraveyard(p *plan) *land {
	creek := p.lane("creek")
	l := newLand(12, galeSky, func(x, y float64) spot {
		along := length - y
		u, v := noise(87).warp(x, y, 170, 60, 4)
		runnels := 300*math.Abs(noise(88).rough(u, v, 330, 3)) - 9
		pools := max(insideOval(u, v, 230, 790, 150, 170), insideOval(u, v, 1060, 1440, 160, 170))
		level := softMin(min(creek.outside(x, y)-16+20*noise(89).rough(x, y, 80, 3), -pools), runnels, 24)
		level = softMin(level, (min(length-v-400, 1680-length+v)+190*noise(99).rough(x, y, 380, 2))*0.6, 40)
		s := blended(galeFlats(x, y, level), step(330, 170, along), func() spot { return galeBasalt(x, y, galeSoundEdge) })
		return blended(s, step(1690, 1880, along), func() spot { return galeSwell(x, y, step(1600, 1900, along)) })
	})
	galeHulk(l.uprightSite(810, 745).turned(0.85), 370, 0x58646c, 0.06)
	galeHulk(l.uprightSite(350, 1400).turned(0.72), 270, 0x54705c, -0.3)
	galeRibs(l.uprightSite(940, 1110).turned(1.9), 150)
	galeRibs(l.uprightSite(100, 500).turned(-0.4), 120)
	galeRibs(l.uprightSite(640, 1620).turned(-1.1), 110)
	galeHulk(l.uprightSite(1130, 480).turned(-0.5), 130, 0x8c8c80, 2)
	galeHulk(l.uprightSite(120, 1120).turned(2.2), 120, 0x50607c, 2)
	for _, pad := range l.sites(p, "hulk") {
		pad.floor = 30
		pad.tower(33, 2, 0, hex(0x686c68))
	}
	return l
}

// galeFlats is rippled sand, dark where it is wet, and the shallows between the banks.
func galeFlats(x, y, level float64) spot {
	if level < 0 {
		s := galeSound(x, y, 70-level)
		s.color = hex(0x94b0a0).mix(s.color, 0.25-level/46)
		return s
	}
	ripples := math.Sin(y*0.42+x*0.16+9*noise(90).rough(x, y, 70, 2)) * step(-0.5, 0.3, noise(91).at(x, y, 140))
	sand := ramp{0x6c8078, 0x888c7c, 0xa09880, 0xb0a488}.at(level/70 + 0.2*noise(92).rough(x, y, 90, 3))
	weed := step(0.2, 0.42, noise(93).rough(x, y, 76, 5)) * 0.6
	return spot{color: sand.mix(hex(0x64784c), weed), height: 2.4 + min(level, 60)*0.07 + 0.4*ripples}
}

// galeRust eats into paint.
func galeRust(x, y float64, paint rgb) rgb {
	rust := ramp{0x5c4034, 0x80543c, 0x94704c}.at(0.5 + noise(94).rough(x, y, 14, 3))
	return paint.mix(rust, step(-0.25, 0.2, noise(95).rough(x, y, 56, 4)))
}

// galeHulk is a steamer that has broken her back, some share of the way from her middle to her bow.
func galeHulk(s site, size float64, paint uint32, broken float64) {
	beam, tall := size*0.2, 10+size*0.06
	form := hull(size, beam, 0)
	s.floor = 0
	s.brush(size+50, func(p *spot, u, v float64) {
		gap := math.Abs(u-size*broken+v*0.3+16*noise(96).rough(u, v, 22, 2)) - 20
		inside, _ := form(u, v+0.09*max(u-size*broken, 0))
		if inside < 0 || gap < 0 && max(ruled(u, 13, 4), ruled(v, 300, 6)) < 0.5 {
			p.color = p.color.mix(hex(0x587068), 0.6*step(-30, 0, inside+20*noise(97).rough(u, v, 40, 2)))
			return
		}
		color := galeRust(u+s.x, v, hex(0x988c70)).times(0.88 + 0.22*tileRoll(u, v, 40, 8) - 0.1*ruled(v, 8, 1))
		height := tall + v*0.08
		hold := insideBox(math.Mod(math.Abs(u)+size*0.02, size*0.24)-size*0.12, v, size*0.075, beam*0.44)
		switch rotten := noise(98).rough(u+s.y, v, 60, 3) > 0.3; {
		case inside < 6:
			color, height = galeRust(u, v+s.y, hex(paint)).times(1.1), height+4
		case gap < 14 || rotten || hold > 3 && math.Abs(u) > size*0.22 && inside > 14:
			frame := ruled(u, 13, 4)
			color, height = hex(0x3c5450).mix(hex(0x7c5440), frame), height-11+8*frame
		}
		*p = spot{color: color, height: height}
	})
	house := s.moved(size*broken*0.2-size*0.2, 0).raised(tall)
	for i, share := range []float64{1, 0.62} {
		house.brush(size*0.2, func(p *spot, u, v float64) {
			if inside := insideBox(u, v, size*0.12*share, beam*0.66*share); inside > 0 {
				*p = spot{color: galeRust(u*2+s.y, v+90*share, hex(0xbcb8a8)), height: house.floor + 9*float64(i+1) + step(4, 2, inside)}
			}
		})
	}
	house.tower(beam*0.3, 32, 0, hex(paint))
	house.tower(beam*0.22, 26, 0, hex(0x403c3c))
	s.moved(size*0.55, beam*0.8).turned(1.1).box(beam*1.1, 2.5, tall+5, hex(0x6c5440)) // a fallen mast
}

// galeRibs is what is left of a wooden ship.
func galeRibs(s site, size float64) {
	form := hull(size, size*0.28, 0)
	s.brush(size+20, func(p *spot, u, v float64) {
		inside, _ := form(u, v)
		p.color = p.color.mix(hex(0x587068), 0.45*step(-12, 10, inside))
		left := tileRoll(u+7, v, 14, 500) * size * 0.14
		if timber := max(ruled(u, 14, 5)*clamp(inside-left), clamp(4-math.Abs(v))*clamp(inside+2)); timber > 0 {
			*p = spot{color: p.color.mix(hex(0x685440), timber), height: p.height + timber*(4+0.008*v*v)}
		}
	})
}
