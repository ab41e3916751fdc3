package main

import "math"

// polarFrozenWreck is where the pack closes in, round a three-master that it caught long ago.
func polarFrozenWreck(p *plan) *land {
	sea := p.lane("sea")
	l := newLand(46, polarSky, func(x, y float64) spot {
		return polarPack(x, y, sea, func(x, y float64) float64 {
			return lerp(polarDrift(x, y), polarBanks(sea)(x, y), step(1900, 1400, y))
		})
	})
	polarBarque(l.site(810, 900, -1.08))
	for _, camp := range l.sites(p, "camp") {
		camp.moved(62, 18).turned(0.4).gabled(19, 13, 2, hex(0x8c8874), polarSnow)
		camp.moved(40, 58).turned(1.2).gabled(16, 11, 2, hex(0x7c806c), polarSnow)
	}
	return l
}

func polarBarque(s site) {
	const reach, beam = 340.0, 74.0
	timber, canvas := hex(0x54463e), hex(0xb4b4a4)
	outline := hull(reach, beam, 0)
	s.floor = 6
	s.buildPainted(reach+60, func(u, v float64) (float64, float64, rgb) {
		inside, _ := outline(u*0.93, v*0.8)
		block := noise(50).cell(u+500, v+500, 19)
		heap := inside + 20*block.roll
		return heap, min(heap, 16)*0.4 + block.edge*1.1*block.roll, polarSnow.mix(polarBlue.at(0.6), 0.7*step(2.5, 0, block.edge)+0.3*block.roll)
	})
	s.buildPainted(reach, func(u, v float64) (float64, float64, rgb) {
		inside, _ := outline(u, v)
		tall := 24 + v*0.09 + 7*step(205, 208, math.Abs(u+8))
		if inside < 7 {
			return inside, tall + 4, timber.mix(hex(0x7c4c40), step(3, 4, inside))
		}
		rot := noise(51).rough(u, v, 40, 3)
		if math.Hypot((u+52)/62, (v-14)/44)+0.5*rot < 1 { // the deck has fallen in, and the beams show
			rib := step(3.2, 2.2, offLine(u, 15))
			return inside, tall - 12 + 10*rib, hex(0x2c4454).mix(timber.times(1.5), rib)
		}
		planks := hex(0x8c7c68).times(1 + 0.2*noise(52).at(u*0.1, v, 6) - 0.25*step(1, 0.2, offLine(v, 7)))
		drift := step(0.1, 0.3, rot-v/190+0.4*step(22, 7, inside))
		return inside, tall + 2*drift, planks.mix(polarSnow, drift)
	})
	deck := s.raised(26)
	deck.moved(-235, 0).gabled(30, 22, 9, timber.times(1.4), polarSnow)
	deck.moved(140, 0).gabled(26, 19, 5, timber.times(1.4), polarSnow)
	deck.moved(42, 0).box(17, 20, 3, timber)
	deck.moved(60, -46).raised(2).boat(30, hex(0x98a0a0), timber)
	s.spar(reach-50, 0, reach+95, 0, 4, timber)
	for i, u := range []float64{215, 85, -150} {
		mast := deck.moved(u, 0).turned(0.3 - 0.22*float64(i))
		mast.buildPainted(130, func(u, v float64) (float64, float64, rgb) {
			rags := 34*(1-v*v/13000) + 46*noise(53).rough(v, float64(i)*90, 34, 3)
			return min(-u, u+rags, 112-math.Abs(v)), 13 + 2*math.Sin(v*0.3) + u*0.1, canvas
		})
		for v := -66.0; v <= 66; v += 132 {
			for shroud := range 4 {
				deck.spar(u, 0, u-14-9*float64(shroud), v*(1-math.Abs(u)/900), 0.7, timber)
			}
		}
		mast.spar(0, -125, 0, 125, 3.6, timber)
		mast.spar(15, -84, 15, 84, 2.8, timber)
		mast.tower(12, 22, 0, timber.times(1.3))
		mast.tower(5, 96, 2, timber)
	}
	s.spar(215, 0, reach+92, 0, 0.8, timber)
	fallen := s.moved(-40, 30).turned(1.85)
	fallen.spar(0, 0, 250, 0, 5, timber)
	fallen.spar(130, -92, 150, 88, 3.2, timber)
	fallen.spar(205, -55, 195, 60, 2.6, timber)
}

// polarWhalingStation stands on a spit of shingle that pushes the lead aside.
func polarWhalingStation(p *plan) *land {
	sea := p.lane("sea")
	l := newLand(47, polarSky, func(x, y float64) spot {
		ashore := (1-math.Hypot((x-150)/640, (y-1030)/590))*520 + 36*noise(54).rough(x, y, 150, 4)
		s := polarPack(x, y, sea, func(x, y float64) float64 {
			return min(polarBanks(sea)(x, y), (math.Hypot((x-800)/380, (y-1030)/520)-1)*260)
		})
		if ashore < 0 {
			s.color = s.color.mix(hex(0x3c8490), 0.5*step(-36, 0, ashore))
			return s
		}
		shingle := ramp{0x546068, 0x6c787e, 0x848884}.at(step(0, 40, ashore)*0.6 + 0.6*noise(55).rough(x, y, 60, 5))
		drift := step(0.1, 0.3, noise(56).rough(x*0.6, y+x*0.3, 110, 5)+0.55*step(300, 460, ashore)+0.8*step(380, 560, math.Abs(y-1030))-0.1)
		ground := spot{color: s.color.mix(shingle.mix(polarSnow, drift), ashore), height: 6*step(0, 30, ashore) + 1.5*drift}
		stone := noise(63).cell(x, y, 21)
		ground.height += step(0, 50, ashore) * (9*noise(64).rough(x, y, 80, 4)*step(330, 200, ashore) + step(0.72, 0.73, stone.roll)*1.6*math.Sqrt(max(stone.edge-3, 0))*(1-drift))
		return polarCrags(ground, x, y, ashore-430)
	})
	rust, tin, boards := hex(0x845444), hex(0x74848c), hex(0x7c705c)
	works := l.site(560, 1040, 0.1)
	works.floor = 6
	works.moved(130, 0).buildPainted(170, func(u, v float64) (float64, float64, rgb) {
		return min(135-math.Abs(u), 62-math.Abs(v)), 3 - 7*step(20, 135, u), boards.times(1 + 0.25*noise(57).at(u*0.15, v, 7) - 0.25*step(1, 0.2, offLine(v, 8)))
	})
	works.moved(-55, 0).turned(math.Pi/2).gabled(105, 46, 20, rust, hex(0x9c8474))
	works.moved(60, -104).gabled(74, 30, 14, tin, rust)
	works.moved(50, 104).gabled(62, 28, 14, rust, polarSnow)
	for i := range 3 {
		v := float64(i-1) * 62
		works.spar(-100, v, -190, v, 3, hex(0x585454))
		works.moved(-128, v+28).tower(10, 95-14*float64(i), 0, rust)
		works.moved(-128, v+28).tower(6.5, 92-14*float64(i), 0, hex(0x383c44))
		polarOilTank(works.moved(-225, float64(i-1)*108), 47, rust.mix(tin, 0.35*float64(i)))
		works.moved(20+52*float64(i), -205).turned(math.Pi/2).gabled(30, 17, 8, ramp{0x845444, 0x5c7880, 0x8c8468}.at(float64(i)/2), polarSnow)
	}
	for _, v := range []float64{-160, 150} {
		pier := works.moved(225, v)
		pier.floor = 0
		pier.box(58, 10, 7, boards)
		catcher := pier.moved(20, 32).turned(0.12)
		catcher.boat(62, hex(0x504c50), hex(0x8c7464))
		catcher.moved(-14, 0).tower(7, 24, 0, rust)
	}
	polarWhaleBones(works.moved(125, 0).raised(3), 0.72)
	polarWhaleBones(l.site(540, 1330, -0.5), 1.15)
	for _, pad := range append(l.sites(p, "battery"), l.sites(p, "oil")...) {
		pad.tower(34, 1, 0, hex(0x70747a))
	}
	return l
}

func polarOilTank(s site, radius float64, color rgb) {
	s.buildPainted(radius, func(u, v float64) (float64, float64, rgb) {
		r, angle := math.Hypot(u, v), math.Atan2(v, u)
		seams := step(1, 0.2, offLine(angle, math.Pi/6)*r) + step(4, 2, radius-r)
		drift := step(0.15, 0.35, noise(58).rough(s.x+u, s.y+v, 40, 3)-(u+v)/radius*0.2)
		return radius - r, 30 + (radius-r)*0.25, color.times(1-0.25*seams).mix(polarSnow, drift*0.85)
	})
	s.tower(6, 46, 1, color.times(0.7))
}

// polarWhaleBones is a skeleton about 300 long at size 1, with its skull towards u.
func polarWhaleBones(s site, size float64) {
	bone := hex(0xccc8b4)
	lay := func(u0, v0, u1, v1, half float64) { s.spar(u0*size, v0*size, u1*size, v1*size, half*size, bone) }
	sway := func(u float64) float64 { return 0.0012 * min(u, 0) * u }
	for u := -150.0; u < 60; u += 10 {
		wide := 3 + 7*step(-160, -30, u)
		lay(u, sway(u)-wide, u, sway(u)+wide, 3)
	}
	for _, side := range []float64{-1, 1} {
		for u := -36.0; u < 55; u += 11 {
			girth := 44 * math.Sqrt(1-(u-20)*(u-20)/4400)
			lay(u, side*10, u-3, side*girth*0.7, 2.2)
			lay(u-3, side*girth*0.7, u-13, side*girth, 1.9)
		}
		lay(68, side*27, 108, side*29, 3.6)
		lay(108, side*29, 140, side*17, 3.2)
		lay(140, side*17, 156, side*3, 2.6)
		lay(54, side*40, 34, side*72, 3.4)
	}
	s.moved(100*size, 0).build(50*size, bone, func(u, v float64) (float64, float64) {
		inside := min(24*size*step(75*size, -30*size, u)-math.Abs(v), 46*size-u, u+36*size)
		return inside, 2 + 2*math.Sqrt(max(inside, 0))
	})
}
