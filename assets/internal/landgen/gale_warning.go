package main

import "math"

func galeWarning() map[string]painting {
	return map[string]painting{
		"skerry-sound":   {skerrySound, 44},
		"basalt-stacks":  {basaltStacks, 47},
		"ship-graveyard": {shipGraveyard, 56},
		"storm-swell":    {stormSwell, 56},
		"sea-forts":      {seaForts, 56},
		"storm-eye":      {stormEye, 66},
		"maelstrom":      {maelstrom, 62},
	}
}

var (
	// galeSky is brighter than daylight, because all but the eye is flown in the gloom.
	galeSky   = sky{sun: rgb{0.66, 0.66, 0.56}, shade: rgb{0.57, 0.66, 0.70}, haze: hex(0x9cb4b0), thickness: 0.04, steepness: 0.9}
	galeFoam  = hex(0xc4d0c8)
	galeWater = ramp{0x24484c, 0x346460, 0x4c8478, 0x78ac94}
)

// galeLace is the net of foam that a broken wave leaves, from 0 to 1.
func galeLace(x, y float64) float64 {
	u, v := noise(60).warp(x, y, 40, 22, 3)
	return step(5, 0, noise(61).cell(u*1.5, v, 44).edge)
}

// galeSwell is the open sea in a gale. Its strength runs from 0, a flat calm, to 1.
func galeSwell(x, y, strength float64) spot {
	phase := y*7/length + x*0.0011 + 0.55*noise(62).rough(x, y, 430, 3) + 0.035*noise(63).rough(x, y, 36, 3)
	behind := phase - math.Floor(phase) // the share of a wave's length since its crest
	crest := max(math.Pow(1-behind, 2.4), math.Pow(behind, 7))
	size := strength * clamp(0.8+0.6*noise(64).at(x, y, 330))
	chop := noise(65).ridged(x*0.55, y+x*0.2, 46, 3)
	color := galeWater.at(0.3 + size*(0.72*crest-0.16) + 0.2*(chop-0.5))
	streaks := step(0.15, 0.75, noise(66).rough(x*6+40*noise(67).at(x, y, 90), y, 150, 3)) * 0.2
	lace := galeLace(x, y) * step(0.6, 0.05, behind) * step(0.45, 0.95, size) * 0.55
	breaking := step(0.72, 0.92, crest*size+0.24*noise(68).rough(x, y, 16, 3)) * 0.8
	return spot{color: color.mix(galeFoam, max(streaks*strength, lace, breaking)), height: 17*size*crest + 4.5*chop*(0.25+0.75*strength), wet: true}
}

func stormSwell(*plan) *land {
	return newLand(7, galeSky, func(x, y float64) spot { return galeSwell(x, y, 1) })
}

func seaForts(p *plan) *land {
	l := stormSwell(p)
	keeps, towers := l.sites(p, "keep"), l.sites(p, "tower")
	for _, s := range append(towers, keeps...) {
		s.brush(170, func(w *spot, u, v float64) {
			broken := step(135, 50, math.Hypot(u, v*0.8-16)+40*noise(69).rough(s.x+u, s.y+v, 30, 3))
			w.color = w.color.mix(galeFoam, broken*(0.3+0.45*galeLace(s.x+u, s.y+v)))
		})
	}
	for i, tower := range towers {
		galeCatwalk(tower, keeps[i*len(keeps)/len(towers)])
		galeTower(tower, 52)
	}
	for _, keep := range keeps {
		galeTower(keep, 78)
	}
	return l
}

func galeCatwalk(from, to site) {
	from.turn, from.floor = math.Atan2(to.y-from.y, to.x-from.x), 0
	half := math.Hypot(to.x-from.x, to.y-from.y) / 2
	from.moved(half, 0).build(half, hex(0x8c8470), func(u, v float64) (float64, float64) {
		return insideBox(u, v, half, 9), 30 + 2.5*step(5, 7, math.Abs(v)) + 0.4*math.Sin(u)
	})
}

// galeTower is a rusty, eight-sided house on four splayed legs.
func galeTower(s site, radius float64) {
	s.floor = 0
	for i := range 4 {
		leg := s.turned(math.Pi/4+float64(i)*math.Pi/2).moved(radius*1.1, 0)
		leg.build(40, hex(0xa4a090), func(u, v float64) (float64, float64) {
			inside := 10 - math.Hypot(max(math.Abs(u)-20, 0), v)
			return inside, 26 - u*0.5 + 2*math.Sqrt(max(inside, 0))
		})
	}
	s.brush(radius*1.1, func(p *spot, u, v float64) {
		inside := min(insideBox(u, v, radius, radius), radius-(math.Abs(u)+math.Abs(v))*0.72)
		if inside > 0 {
			plates := galeRust(s.x+u, s.y+v, hex(0x9ca49c)).times(0.9 + 0.2*tileRoll(u, v, 20, 20) - 0.2*max(ruled(u, 20, 1), ruled(v, 20, 1)))
			*p = spot{color: plates.mix(hex(0xb0a890), step(5, 4, inside)), height: 52 + 4*step(6, 4, inside)}
		}
	})
	s.tower(radius*0.58, 55, 0, hex(0x646864))
	for i := range 4 {
		s.turned(float64(i)*math.Pi/2).moved(radius*0.76, 0).box(4, 9, 58, hex(0x8c6c54))
	}
}

func stormEye(*plan) *land {
	l := newLand(8, galeSky, func(x, y float64) spot {
		u, v := noise(70).warp(x, y, 260, 70, 3)
		inside := insideOval(u, v, 640, 1024, 900, 880)
		calm := step(0, 230, inside) * awayFromEnds(y)
		return blended(galeSwell(x, y, 1-calm), calm, func() spot {
			u, v := noise(12).warp(x, y, 50, 20, 2)
			net := step(5, 0, noise(13).cell(u, v, 46).edge) * step(-0.4, 0.5, noise(71).at(x, y, 260))
			shaft := step(-0.3, 0.7, noise(72).rough((x-y)*1.6, (x+y)*0.12, 240, 2))
			color := ramp{0x185c68, 0x1c7c80, 0x389890, 0x70ac98}.at(inside/1500 + 0.36*shaft)
			return spot{color: color.mix(hex(0xe8f8d0), 0.17*net), height: 4 + 0.8*noise(15).rough(x*0.4, y, 22, 2), wet: true}
		})
	})
	for _, w := range [][4]float64{{330, 760, 190, 0.25}, {460, 640, 84, 0.35}, {960, 1130, 220, -0.2}, {850, 990, 96, -0.1}, {380, 1400, 150, 0.1}} {
		galeWhale(l.uprightSite(w[0], w[1]).turned(w[3]), w[2])
	}
	return l
}

// galeWhale is a humpback, just under the surface.
func galeWhale(s site, size float64) {
	s.brush(size*1.25, func(p *spot, u, v float64) {
		t := u / size
		v = v/size - 0.07*math.Sin(t*2.2-1)
		off := math.Abs(v)
		girth := 0.025 + 0.175*step(-1, 0.3, t)
		body := min(girth*math.Sqrt(clamp(1-math.Pow(max(t-0.35, 0)/0.65, 2.4)))-off, t+0.98, 1-t)
		outFin, outFluke := off/0.62, off/0.33
		fin := min(0.062*math.Sqrt(clamp(1-outFin*outFin*outFin))-math.Abs(t-0.46+off*off*0.95), 0.62-off)
		fluke := min(0.085*(1-outFluke*outFluke)-math.Abs(t+0.96+off*0.42), 0.33-off)
		skin := hex(0x1c5464).mix(hex(0x447c88), step(0.06, 0.2, body)+0.2*noise(73).rough(u, v*size, 14, 2))
		p.color = p.color.mix(hex(0xa8dcd0), 0.75*step(-2, 2, fin*size)).mix(skin, 0.85*step(-2, 2, max(body, fluke)*size))
		p.height += 24 * max(body, 0)
		rings := math.Hypot(t-0.5, v)
		p.color = p.color.mix(galeFoam, 0.22*step(0.5, 1, math.Sin(rings*46))*step(0.7, 0.2, rings)*step(0, -0.04, body))
	})
}

func maelstrom(*plan) *land {
	return newLand(9, galeSky, func(x, y float64) spot {
		dx, dy := x-middle, y-(length-1250)
		r := math.Hypot(dx, dy)
		pull := step(760, 520, r) * awayFromEnds(y)
		return blended(galeSwell(x, y, 1-0.7*pull), pull, func() spot {
			// Noise repeats down the picture, so it also repeats round a circle that is as long.
			round := (math.Atan2(dy, dx) + 1.9*math.Log(r+30)) / (2 * math.Pi) * length
			arms := 0.5 + 0.5*wave(round, 5, 2.2*noise(74).rough(r*0.5, round, 120, 3))
			threads := noise(75).rough(r*0.14, round, 17, 3)
			color := galeWater.at(0.5*step(30, 520, r) + 0.36*arms*step(20, 260, r) + 0.14*threads - 0.05)
			foam := step(0.62, 1.15, arms+0.5*threads)*0.62 + 0.3*galeLace(x, y)*step(0.4, 0.9, arms)*step(200, 420, r)
			return spot{color: color.mix(galeFoam, 0.72*foam*step(30, 190, r)), height: -60*step(420, 0, r) + (9*arms+2*threads)*step(0, 200, r), wet: true}
		})
	})
}
