package main

import "math"

// The Halcyon's size, from her middle, and the height of her flight deck.
const (
	halcyonLength = 570
	halcyonBeam   = 178
	halcyonHeight = 30
)

var (
	halcyonCream = hex(0xdcd4c0)
	halcyonNavy  = hex(0x344c78)
	halcyonGold  = hex(0xd0a848)
	halcyonGrey  = hex(0x8492a4)
	halcyonTeak  = hex(0xac8c60)
)

func halcyonDeck(p *plan) *land {
	l := openSea(p)
	l.seamless = true // her stern lies in the rows that a join would fade
	carrier := l.uprightSite(640, 50+halcyonLength)
	carrier.floor = 0
	halcyonWake(carrier, halcyonLength+60, halcyonBeam)
	for _, at := range [][2]float64{{200, 560}, {1090, 930}, {300, 1420}} {
		escort := l.uprightSite(at[0], at[1])
		escort.floor = 0
		halcyonWake(escort, 160, 34)
		halcyonEscort(escort)
	}
	carrier.build(halcyonLength+70, halcyonGrey, hull(halcyonLength+66, halcyonBeam, 14))
	carrier.build(halcyonLength+70, halcyonTeak.times(0.85), hull(halcyonLength+58, halcyonBeam-6, 12))
	for _, u := range []float64{-440, -340, -120, 110, 290, 380} {
		for _, side := range []float64{-1, 1} {
			halcyonGun(carrier.moved(u, side*(halcyonHalfBeam(u)+12)).turned(side*0.9).raised(18), 22)
		}
	}
	for _, u := range []float64{-260, -200, -30, 30, 200} {
		carrier.moved(u, -halcyonBeam-10).raised(18).boat(26, halcyonCream, halcyonTeak)
	}
	carrier.brush(halcyonLength+30, halcyonFlightDeck)
	deck := carrier.raised(halcyonHeight)
	halcyonIsland(deck.moved(-110, 150))
	for i := range 7 {
		halcyonParked(deck.moved(-330+62*float64(i), -140).turned(0.9))
	}
	for i := range 3 {
		halcyonParked(deck.moved(-400+62*float64(i), 140).turned(-0.9))
		halcyonParked(deck.moved(90+62*float64(i), 140).turned(-0.9))
	}
	return l
}

func halcyonHalfBeam(u float64) float64 {
	return halcyonBeam - 0.36*max(u-340, 0) - 0.3*max(-u-450, 0)
}

func halcyonFlightDeck(p *spot, u, v float64) {
	off := math.Abs(v)
	inside := min(halcyonLength-math.Abs(u), halcyonHalfBeam(u)-off)
	if inside < -0.5 {
		return
	}
	plank := tileRoll(u+90*tileRoll(0, v, 1, 6), v, 90, 6)
	c := halcyonTeak.mix(halcyonNavy, clamp(104-off)*0.94)
	c = c.mix(halcyonCream, clamp(3.5-off)*ruled(u, 64, 36)*step(100, 104, math.Abs(u+150)))
	c = c.mix(halcyonGold, clamp(2.5-math.Abs(off-96)))
	c = c.mix(halcyonCream, ruled(v+12, 24, 13)*clamp(insideBox(u+528, v, 28, 88)))
	c = c.mix(halcyonGold, ruled(u+off*0.8, 44, 13)*clamp(insideBox(u-470, v, 76, 84)))
	c = halcyonBadge(c, u+150, v)
	for _, lift := range []float64{-350, 210} {
		c = c.mix(halcyonCream, 0.6*clamp(1.6-math.Abs(insideBox(u-lift, v, 52, 60))))
	}
	c = c.mix(hex(0x242c40), 0.6*ruled(u, 22, 1.2)*clamp(insideBox(u+452, v, 40, 112)))
	skids := step(0.1, 0.7, noise(53).rough(v, u*0.06, 7, 2)) * step(90, 30, off)
	c = c.times(0.94 + 0.13*plank - 0.1*ruled(v, 6, 0.6) - 0.14*skids)
	c = c.mix(halcyonCream, step(7, 6, inside))
	*p = spot{color: p.color.mix(c, inside+0.5), height: halcyonHeight + step(7, 6, inside)}
}

// halcyonBadge paints a gold kingfisher in a ring.
func halcyonBadge(c rgb, u, v float64) rgb {
	off, r := math.Abs(v), math.Hypot(u, v)
	c = c.mix(halcyonCream, clamp(4-math.Abs(r-80)))
	bird := min(11*(1-math.Abs(u-6)/58)-off, 64-math.Abs(u))
	for i := range 3 {
		feather := float64(i)
		bird = max(bird, min(5.5-math.Abs(u-4+feather*15-off*0.42), 66-feather*15-off))
	}
	return c.mix(halcyonGold, bird+0.5)
}

func halcyonIsland(s site) {
	tier := func(u, a, b, tall float64, color rgb) {
		s.moved(u, 0).build(a+b, color, func(u, v float64) (float64, float64) {
			inside := b - math.Hypot(max(math.Abs(u)-a+b, 0), v)
			return inside, tall + min(inside, 2)
		})
	}
	tier(0, 150, 40, 14, halcyonCream)
	tier(0, 144, 34, 13, halcyonGrey)
	tier(60, 62, 30, 28, hex(0x4890b8))
	tier(56, 60, 26, 32, halcyonCream)
	tier(50, 32, 17, 44, halcyonNavy)
	for _, u := range []float64{-40, -100} {
		tier(u, 26, 21, 36, halcyonCream)
		tier(u, 22, 17, 46, halcyonGold)
		tier(u, 17, 12, 42, hex(0x383c48))
	}
	s.moved(50, 0).box(1.6, 46, 62, halcyonCream)
	s.moved(50, 0).tower(7, 70, 4, halcyonCream)
	halcyonGun(s.moved(128, 0).raised(14), 15)
}

func halcyonGun(s site, radius float64) {
	s.tower(radius, 2, 0, halcyonGrey.times(0.8))
	s.ring(radius-1, 2.5, 5, halcyonCream)
	for _, side := range []float64{-0.17, 0.17} {
		s.moved(radius*0.8, side*radius).box(radius*0.6, 1.4, 8, hex(0x48505c))
	}
	s.tower(radius*0.56, 6, 6, halcyonCream)
}

// halcyonParked is small and grey, so that nobody takes it for their own aircraft.
func halcyonParked(s site) {
	paint := hex(0xa8b4bc)
	wing := func(span, chord float64) shape {
		return func(u, v float64) (float64, float64) {
			return chord*math.Sqrt(clamp(1-v*v/span/span)) - math.Abs(u) - 0.5, 6
		}
	}
	s.moved(4, 0).build(26, halcyonNavy, wing(25, 6.5))
	s.moved(4, 0).build(26, paint, func(u, v float64) (float64, float64) { return insideBox(u, v, 5, 16), 6.3 })
	s.moved(-15, 0).build(12, halcyonNavy, wing(10, 4))
	s.build(22, paint, func(u, v float64) (float64, float64) {
		inside := min(3.4+u*0.08-math.Abs(v), 19-math.Abs(u))
		return inside, 7 + inside
	})
	s.moved(2, 0).tower(2.6, 10, 2, hex(0x3078a8))
}

func halcyonEscort(s site) {
	s.build(162, halcyonCream, hull(160, 34, 11))
	s.build(162, halcyonTeak, hull(153, 30, 9))
	s.moved(-8, 0).box(62, 17, 16, halcyonGrey)
	s.moved(40, 0).box(15, 21, 22, hex(0x4890b8))
	s.moved(37, 0).box(14, 19, 25, halcyonCream)
	s.moved(34, 0).box(1, 26, 38, halcyonNavy)
	for _, u := range []float64{0, -36} {
		s.moved(u, 0).tower(12, 28, 0, halcyonCream)
		s.moved(u, 0).tower(10, 32, 0, halcyonGold)
		s.moved(u, 0).tower(7, 29, 0, hex(0x383c48))
	}
	halcyonGun(s.moved(88, 0).raised(9), 16)
	halcyonGun(s.moved(-98, 0).turned(math.Pi).raised(9), 16)
}

// halcyonWake is the bow wave and the churned water of a ship under way.
func halcyonWake(s site, a, b float64) {
	reach := a + 330
	s.brush(reach, func(p *spot, u, v float64) {
		aft, off := a-u, math.Abs(v)
		if aft < -60 || off > b+260 || !p.wet {
			return
		}
		lace := noise(54).rough(s.x+v, (s.y-u)*0.5, 14, 3)
		side := b * (1 - math.Pow(clamp(u/a), 2.6))
		arm := step(9+aft*0.035, 0, math.Abs(off-side-8-aft*0.13+14*lace)) * step(2*a+200, 0, aft)
		wash := step(30+b*0.2, 0, off-side+20*lace) * step(-reach, -a*0.6, u)
		edge := step(0, 60, length-s.y+u) * step(-24, 30, aft-off*0.9)
		p.color = p.color.mix(hex(0x58c0cc), 0.6*max(arm, wash)*edge).mix(seaFoam, max(arm, wash*0.8)*step(-0.35, 0.45, lace)*0.85*edge)
	})
}
