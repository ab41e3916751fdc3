package main

import "math"

func glassDesert() map[string]painting {
	return map[string]painting{
		"salt-flat":     {desertSaltFlat, 64},
		"dune-sea":      {desertDuneSea, 80},
		"glass-plain":   {desertGlassPlain, 60},
		"brine-pools":   {desertBrinePools, 66},
		"buried-city":   {desertBuriedCity, 66},
		"fallen-king":   {desertFallenKing, 68},
		"mirror-field":  {desertMirrorField, 52},
		"mooring-field": {desertMooringField, 56},
		"great-cradle":  {desertGreatCradle, 56},
	}
}

var desertSky = sky{sun: rgb{0.47, 0.46, 0.41}, shade: rgb{0.56, 0.53, 0.52}, haze: hex(0xb8a888), thickness: 0.07, steepness: 0.7}

func desertLand(ground func(x, y float64) spot) *land { return newLand(10, desertSky, ground) }

// desertSalt is a crust of raised polygons. Brine stands where shore is below 0.
func desertSalt(x, y, shore float64) spot {
	u, v := noise(1).warp(x, y, 34, 6, 2)
	plate := noise(2).cell(u, v, 74)
	ridge := step(4, 0, plate.edge) * step(0, 50, shore)
	color := ramp{0xb4bcc4, 0xc8d4e0, 0xd4e0f0}.at(0.55 + 0.7*noise(3).rough(x, y, 300, 4) + 0.16*(plate.roll-0.5))
	color = color.times(1 - 0.05*step(14, 3, plate.edge) + 0.07*ridge)
	color = color.mix(hex(0xc4b890), 0.55*step(46, 16, shore)).mix(hex(0xdce4ec), step(13, 6, shore))
	color = color.mix(hex(0x88acd0), 0.3).times(0.86) // or the pilots' shots would not show on it
	if shore >= 0 {
		return spot{color: color, height: 2.2*ridge + 2.5*step(0, 7, shore)}
	}
	depth := -shore/130 + 0.1*noise(4).rough(x, y, 90, 3)
	depth = lerp(depth, math.Floor(depth*7)/7, 0.55) // the salt grows in shelves
	brine := ramp{0xb4dcd0, 0x70c4bc, 0x40a8ac, 0x2c8c9c, 0x28748c}.at(depth)
	return spot{color: brine.mix(hex(0xd0e8e0), 0.22*step(4, 0, plate.edge)*step(0.7, 0, depth)).times(0.88), wet: true}
}

// desertPonds is the shore of the small pools, which keep off the pan.
func desertPonds(x, y, offPan float64) float64 {
	return 22 - 230*noise(5).rough(x, y, 280, 5) + 170*step(170, -30, offPan)
}

// desertTracks marks the pan as fit to drive on, and scores it with the wheel marks of those who have.
func desertTracks(l *land, pan lane) {
	l.trace(pan, 0, func(s *spot, off, half, y float64) {
		s.wet, s.way = false, roadway
		for i := range 4 {
			course := half * (0.4*(float64(i)-1.5) + 0.22*wave(y, 1+i%2, float64(i)*2))
			s.color = s.color.mix(hex(0x6c6860), 0.3*step(2.6, 0.8, math.Abs(math.Abs(off-course)-14)))
		}
	})
}

func desertSaltFlat(p *plan) *land {
	pan := p.lane("pan")
	l := desertLand(func(x, y float64) spot { return desertSalt(x, y, desertPonds(x, y, pan.outside(x, y))) })
	desertTracks(l, pan)
	return l
}

// desertCrest is a dune's profile: a long back, a sharp crest and a steep slip face.
func desertCrest(phase float64) float64 {
	const crest = 0.7
	t := phase - math.Floor(phase)
	if t < crest {
		return math.Pow(t/crest, 1.5)
	}
	return math.Pow((1-t)/(1-crest), 1.5)
}

// desertDunes is sand piled to a share of its full height.
func desertDunes(x, y, size float64) spot {
	phase := 5*y/length + x/640 + 0.62*noise(11).at(x, y, 460) + 0.13*noise(12).at(x, y, 170)
	great := desertCrest(phase) * (0.78 + 0.4*noise(13).at(x, y, 380))
	small := desertCrest(11*y/length+x/105+1.1*noise(14).at(x, y, 220)) * step(0.75, 0.15, great) * step(-0.3, 0.5, noise(15).at(x, y, 300))
	ripples := math.Sin(2 * math.Pi * (128*y/length + x/30 + 9*phase + 1.3*noise(16).at(x, y, 50)))
	back := step(0.7, 0.6, phase-math.Floor(phase))
	color := ramp{0xac8c60, 0xbc9c68, 0xc0a470, 0xc4b080}.at(great*1.1 + 0.2*noise(17).rough(x, y, 200, 3))
	return spot{color: color, height: size*(104*great+13*small) + 0.2*ripples*back}
}

func desertDuneSea(*plan) *land {
	return desertLand(func(x, y float64) spot { return desertDunes(x, y, 1) })
}

// desertDrift lays dunes over a floor, to a share of their height. Their troughs leave it bare.
func desertDrift(floor spot, x, y, size float64) spot {
	if size <= 0 {
		return floor
	}
	sand := desertDunes(x, y, size)
	sand.height -= 22 * (1 - size)
	cover := max(step(-9, 3, sand.height-floor.height+3*noise(18).rough(x, y*0.5, 30, 3))*step(0, 0.15, size), step(0.8, 1, size))
	floor.color, floor.height = floor.color.mix(sand.color, cover), lerp(floor.height, max(sand.height, 0), cover)
	floor.wet = floor.wet && cover < 0.5
	return floor
}

func desertBrinePools(p *plan) *land {
	pan := p.lane("pan")
	pools := [...]struct{ x, along, radius float64 }{{380, 560, 290}, {1080, 760, 260}, {800, 1020, 210}, {130, 1080, 200}}
	l := desertLand(func(x, y float64) spot {
		u, v := noise(6).warp(x, y, 190, 80, 5)
		shore := desertPonds(x, y, pan.outside(x, y)) + 120*step(200, 420, length-y)
		for _, pool := range pools {
			shore = softMin(shore, distance(u, v, pool.x, length-pool.along)-pool.radius, 50)
		}
		shore = -softMin(-shore, pan.outside(x, y)-16+0.25*(u-x), 30)
		return desertDrift(desertSalt(x, y, shore), x, y, step(1150, 1900, length-y))
	})
	desertTracks(l, pan)
	desertLiner(l.flatSite(800, 1330).turned(-0.52))
	return l
}

// desertLiner is a steamer that the sea left behind.
func desertLiner(s site) {
	const a, b = 330, 66
	s.build(a, hex(0x7c5040), hull(a, b, 36))
	s.build(a, hex(0xa48c6c), func(u, v float64) (float64, float64) {
		inside, _ := hull(a-10, b-6, 0)(u, v)
		return inside, 31 + 0.3*math.Sin(v*1.3)
	})
	s.build(a, hex(0x5c4840), func(u, v float64) (float64, float64) { // the deck has rotted to the beams
		inside, _ := hull(a-20, b-12, 0)(u, v)
		return min(inside, 40*(noise(7).rough(u, v, 70, 3)-0.1), math.Abs(math.Mod(u+a, 16)-8)-2, math.Abs(u)-175), 14
	})
	s.box(92, 40, 44, hex(0xbcb4a4))
	s.box(80, 29, 52, hex(0xa89884))
	for i := range 3 {
		funnel := s.moved(float64(i-1)*54, 0)
		funnel.tower(18, 92, 0, hex(0x94543c))
		funnel.tower(13, 80, 0, hex(0x504440))
		for _, v := range []float64{-50, 50} {
			funnel.moved(0, v).raised(36).boat(19, hex(0xc4bcac), hex(0x887058))
		}
	}
	s.moved(-130, 0).tower(33, 34, 0, hex(0x80746c))
	s.moved(130, 0).tower(33, 34, 0, hex(0x80746c))
}
