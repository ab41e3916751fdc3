package main

import "math"

func dawnPatrol() map[string]painting {
	return map[string]painting{
		"open-sea":      {openSea, 72},
		"halcyon-deck":  {halcyonDeck, 61},
		"aster-light":   {asterLight, 62},
		"aster-heads":   {asterHeads, 62},
		"port-aster":    {portAster, 58},
		"aster-estuary": {asterEstuary, 56},
		"aster-yard":    {asterYard, 58},
	}
}

var (
	asterSky    = sky{sun: rgb{0.57, 0.50, 0.37}, shade: rgb{0.47, 0.54, 0.63}, haze: hex(0x8fc4d4), thickness: 0.06, steepness: 0.8}
	asterLeaves = ramp{0x24603c, 0x3a7e40, 0x6a9c44}
	asterTiles  = ramp{0x8c5844, 0xa47058, 0x94604c, 0xbcac90, 0x707c88}
	asterStone  = hex(0xb4ac98)
	seaFoam     = hex(0xe4f2f0)
)

// asterOffshore is how far from land the sea has become the open sea.
const asterOffshore = 300

func openSea(*plan) *land {
	return newLand(1, asterSky, func(x, y float64) spot { return asterSea(x, y, asterOffshore) })
}

// asterSea is the coast's water, with a long swell and a few whitecaps where it is deep.
func asterSea(x, y, offshore float64) spot {
	s := sea(x, y, min(offshore, asterOffshore)*lerp(1, 0.66, step(40, asterOffshore, offshore)))
	deep := step(90, 260, offshore)
	swell := wave(y, 13, x*0.011+5*noise(41).rough(x, y, 420, 2)) * (0.6 + 0.6*noise(42).at(x, y, 300))
	caps := step(0.5, 0.72, noise(43).rough(x*0.35, y+x*0.25, 13, 3)*0.8+0.22*swell)
	s.height += 2.6 * swell * deep
	s.color = s.color.mix(hex(0x38a4c0), 0.16*deep*step(0, 1, swell)).mix(seaFoam, 0.3*caps*deep)
	return s
}

// asterShore is beach, grass, woods and crags, at some distance inland.
func asterShore(x, y, level, peak float64) spot {
	if level < 0 {
		return asterSea(x, y, -level)
	}
	height := min(level, 22)*0.18 + step(14, 150, level)*peak*(20+95*noise(3).ridged(x, y, 150, 4))
	grass := ramp{0x4f8a44, 0x74a24c, 0xa0b060}.at(0.5 + noise(4).rough(x, y, 70, 4))
	bare := step(66, 88, height+14*noise(6).rough(x, y, 24, 3))
	color := ramp{0xb9cfae, 0xe2d3a2, 0xe0d4a8}.at(level/9).mix(grass, step(13, 22, level+9*noise(5).rough(x, y, 30, 3)))
	woods := step(-0.1, 0.25, noise(8).rough(x, y, 90, 3)) * step(19, 30, level) * (1 - bare)
	return spot{color: color.mix(hex(0x98947c), bare), height: height, growth: woods}
}

func asterLight(p *plan) *land {
	west, east := p.lane("west-pass"), p.lane("east-pass")
	l := newLand(2, asterSky, func(x, y float64) spot {
		u, v := noise(1).warp(x, y, 150, 46, 5)
		atoll := insideOval(u, v, 700, 680, 310, 290)
		ring := 24 + 44*noise(2).at(x, y, 170) - math.Abs(atoll)*lerp(1, 0.6, step(0, 40, atoll))
		rock, high := insideOval(u, v, 650, 1490, 205, 215), max(insideOval(u, v, -10, 1130, 210, 330), insideOval(u, v, 1290, 1560, 170, 230))
		level := max(ring, rock, high, insideOval(u, v, 1190, 520, 40, 56), -60-0.5*math.Abs(insideOval(u, v, 670, 1100, 60, 200)-60))
		level = softMin(level, min(west.outside(x, y), east.outside(x, y))-40, 40)
		s := asterShore(x, y, lerp(-asterOffshore, level, awayFromEnds(y)), 0.1+0.9*step(-10, 10, high))
		if rock > 0 {
			s.growth *= step(110, 60, rock)
			return asterCliff(s, x, y, rock, 26)
		}
		return s
	})
	light := l.uprightSite(640, 1420)
	light.clearing(66, hex(0xb0ac88))
	light.ring(70, 4, 5, asterStone)
	asterHouse(light.moved(-14, -98).turned(0.3), 24, 14, asterTiles.at(0.2))
	asterHouse(light.moved(-30, 104).turned(1.2), 18, 12, asterTiles.at(0.5))
	asterJetty(l.uprightSite(640, 1250), 50)
	asterPads(l, p, "gun")
	sunkenShip(l.uprightSite(900, 1130).turned(0.9), 120)
	l.plant(70000, 5, 11, asterLeaves)
	asterLighthouse(light)
	return l
}

// asterCliff lifts a shore on a band of bare rock.
func asterCliff(s spot, x, y, level, tall float64) spot {
	if s.wet || tall <= 0 {
		return s
	}
	ledge := level + 13*noise(44).rough(x, y, 26, 3)
	rock := step(3, 8, ledge) * step(36, 28, ledge) * step(0, 12, tall)
	s.color = s.color.mix(ramp{0x847c6c, 0xc0b8a0}.at(0.5+noise(45).rough(x, y, 12, 2)), rock)
	s.height += tall * step(4, 34, ledge)
	s.growth *= 1 - rock
	return s
}

// asterLighthouse leans a little up the picture, or its stripes would not show.
func asterLighthouse(s site) {
	const tall, lean = 130.0, 0.85
	white, red := hex(0xe8e4d8), hex(0xa04438)
	s.tower(46, 5, 0, asterStone)
	for z := 0.0; z < tall; z++ {
		radius, paint := lerp(36, 22, z/tall), white
		if int(z/26)%2 == 1 {
			paint = red
		}
		s.moved(z*lean, 0).brush(radius, func(p *spot, u, v float64) {
			if cover := clamp(radius - math.Hypot(u, v) + 0.5); cover > 0 {
				*p = spot{color: p.color.mix(paint.times(1.08-0.3*v/radius-0.2*v*v/radius/radius), cover), height: lerp(p.height, s.floor+tall, cover)}
			}
		})
	}
	top := s.moved(tall*lean, 0).raised(tall)
	top.tower(30, 1, 0, hex(0x586068))
	top.ring(29, 2, 3, white)
	top.moved(4, 0).tower(19, 3, 0, hex(0xb8d8d0))
	top.moved(14, 0).tower(19, 4, 14, hex(0x4c8878))
	top.moved(17, 0).tower(4, 18, 3, hex(0xc0a860))
}

func asterHeads(p *plan) *land {
	west, east := p.lane("west-channel"), p.lane("east-channel")
	l := newLand(3, asterSky, func(x, y float64) spot {
		along := length - y
		u, v := noise(1).warp(x, y, 150, 50, 5)
		heads := max(insideOval(u, v, 40, 720, 290, 330), insideOval(u, v, 1270, 800, 290, 330), min(math.Abs(u-middle)-390, length-v-760))
		heads = min(heads, min(west.outside(x, y), east.outside(x, y))-20)
		upriver := step(1250, 1800, along)
		level := lerp(max(heads, insideOval(u, v, 640, 1090, 225, 235)), asterBank(x, y, middle), upriver)
		level = lerp(-asterOffshore, level, step(110, 340, along))
		s := asterShore(x, y, level, 0.55*step(1000, 800, along))
		s = asterCliff(s, x, y, level, 34*step(1150, 950, along)*step(250, 300, math.Abs(x-middle)))
		return blended(s, step(1480, 1800, along+60*noise(46).at(x, y, 90)), func() spot { return asterCountry(x, y, level) })
	})
	asterFort(l.uprightSite(640, 1080))
	asterBreakwater(l.uprightSite(645, 900))
	asterTown(l.uprightSite(90, 1380).turned(0.2), p, 270, 220)
	asterTown(l.uprightSite(1190, 1330).turned(-0.3), p, 240, 190)
	for _, along := range []float64{1190, 1270} {
		asterJetty(l.uprightSite(262, along).turned(math.Pi/2), 34)
	}
	asterPads(l, p, "cliff", "west-mast", "east-mast")
	l.plant(70000, 5, 11, asterLeaves)
	return l
}

// asterBreakwater is an arc of stone on rubble, with a beacon at each end.
func asterBreakwater(s site) {
	const radius, span = 330, 0.56
	s.floor = 0
	s.brush(radius+40, func(p *spot, u, v float64) {
		off := math.Hypot(math.Hypot(u, v)-radius, radius*max(math.Abs(math.Atan2(v, -u))-span, 0))
		if off > 44 {
			return
		}
		rubble := noise(55).cell(s.x+v, s.y-u, 11)
		p.color = p.color.mix(seaFoam, 0.7*step(40, 24, off+14*noise(16).rough(v, u, 22, 3)))
		switch {
		case off < 13:
			*p = spot{color: asterStone.times(0.92 + 0.14*tileRoll(u, v, 40, 16)), height: 12 + 2*step(9, 10, off)}
		case off < 20+9*rubble.roll:
			*p = spot{color: hex(0x787468).times(0.8 + 0.4*rubble.roll), height: 2 + rubble.edge}
		}
	})
	for i, paint := range []uint32{0x4c8878, 0x904840} {
		head := s.turned(span*float64(2*i-1)).moved(-radius, 0)
		head.tower(25, 15, 0, asterStone)
		head.tower(14, 44, 0, hex(0xe0dcd0))
		head.tower(10, 46, 8, hex(paint))
	}
}

// asterFort is a five-pointed fort that covers its island.
func asterFort(s site) {
	star := func(radius, tall, batter float64) shape {
		return func(u, v float64) (float64, float64) {
			const sector = 2 * math.Pi / 5
			sin, cos := math.Sincos(math.Abs(math.Mod(math.Atan2(v, u)+2*math.Pi+sector/2, sector) - sector/2))
			inside := radius*0.56 - math.Hypot(u, v)*(cos*0.56+sin*0.83)
			return inside, tall - max(batter-inside, 0)
		}
	}
	s.clearing(150, hex(0x90a860))
	s.floor = 8
	s.turned(math.Pi/5).build(205, asterStone.times(0.9), star(200, 8, 5))
	s.turned(math.Pi/5).build(205, hex(0x789850), star(182, 6, 0))
	s.build(245, asterStone, star(240, 26, 9))
	s.build(245, hex(0x80a058), star(214, 21, 0))
	s.build(245, hex(0xb8ac88), star(150, 16, 0))
	for i := range 5 {
		side := s.turned(float64(i) * 2 * math.Pi / 5).raised(16)
		side.moved(129, 0).tower(31, 7, 0, asterStone.times(0.85))
		side.moved(222, 0).tower(8, 14, 6, asterTiles.at(0.2))
		asterHouse(side.turned(math.Pi/5).moved(72, 0).turned(math.Pi/2), 30, 11, asterTiles.at(0.15*float64(i%3)))
	}
	s.tower(46, 24, 0, asterStone.times(0.85))
	s.ring(46, 5, 28, asterStone)
	asterJetty(s.moved(-200, 0), 56)
}
