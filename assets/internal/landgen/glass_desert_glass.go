package main

import "math"

// The plain that lightning has fused, and what the Armada has built on it.

var (
	desertGreens   = ramp{0x1c5050, 0x286c60, 0x44907c, 0x80b898}
	desertConcrete = hex(0xa4a8a8)
	desertGirder   = hex(0x646c74)
)

// desertGlassGround is hardpan with lakes of crazed glass, which spread further with more.
func desertGlassGround(x, y, more float64) spot {
	pan := ramp{0x988c74, 0xaca080, 0xbcb090}.at(0.5 + 0.8*noise(31).rough(x, y*0.5, 200, 5))
	sheet := 260*noise(33).rough(x, y, 420, 5) + more
	ripples := math.Sin(2*math.Pi*(128*y/length+x/30) + 7*noise(35).at(x, y, 70))
	s := spot{color: pan.mix(hex(0x5c6458), 0.7*step(-46, 0, sheet)), height: 1.5*noise(34).rough(x, y, 50, 3) + 0.16*ripples}
	if sheet <= 0 {
		return s
	}
	pane := noise(32).cell(x, y, 128)
	sin, cos := math.Sincos(pane.roll * 40)
	across := (x-pane.x)*cos + (y-pane.y)*sin
	slant := x + y - pane.x - pane.y + 90*(pane.roll-0.5)
	gleam := 0.3*step(22, 12, math.Abs(slant)) + 0.24*step(6, 3, math.Abs(slant-36))
	crazing := step(1.5, 0, noise(36).cell(x, y, 34).edge) * step(46, 8, sheet)
	glass := desertGreens.at(0.9*math.Exp(-sheet/42) + 0.12 + 0.2*pane.roll + across/420)
	glass = glass.mix(hex(0xb4e4d4), gleam*step(0.25, 0.6, pane.roll)+0.6*step(2.2, 0.4, pane.edge)+0.3*crazing+0.5*step(5, 2, sheet))
	s.color, s.height = s.color.mix(glass, step(0, 1.2, sheet)), lerp(s.height, 3+0.03*across, step(0, 4, sheet))
	return s
}

// desertFulgurite is the forked scar of a bolt, in glass.
func desertFulgurite(l *land, x, y, heading, thick float64) {
	for ; thick > 1.3; thick -= 0.09 {
		l.around(x, y, thick+1, func(s *spot, dx, dy float64) {
			r := math.Hypot(dx, dy)
			if top := 5 + 0.8*math.Sqrt(max(thick*thick-r*r, 0)); r < thick+0.5 && top > s.height {
				cover := clamp(thick + 0.5 - r)
				s.color, s.height = s.color.mix(desertGreens.at(0.7-0.5*r/thick).mix(hex(0xb4e4d4), step(0.4, 0, math.Hypot(dx+dy+thick/2, dx-dy)/thick)), cover), lerp(s.height, top, cover)
			}
		})
		sin, cos := math.Sincos(heading + l.between(-0.8, 0.8))
		x, y, heading = x+2.6*cos, y+2.6*sin, heading+l.between(-0.12, 0.12)
		if l.random.IntN(17) == 0 {
			desertFulgurite(l, x, y, heading+float64(2*l.random.IntN(2)-1)*0.8, thick*0.62)
		}
	}
}

// desertStrike is a crater with fulgurites all round it.
func desertStrike(s site, size float64) {
	for i := range 7 {
		desertFulgurite(s.land, s.x, s.y, float64(i)*0.9+s.between(0, 0.5), size*s.between(0.75, 1))
	}
	s.tower(size*3.6, 8, 3, desertGreens.at(0.6))
	s.tower(size*2.8, 6, -9, desertGreens.at(0.15))
}

func desertGlassPlain(*plan) *land {
	l := desertLand(func(x, y float64) spot {
		cleared := min(distance(x, y, 716, 1548), distance(x, y, 516, 598))
		return desertGlassGround(x, y, 10-150*step(340, 120, cleared))
	})
	desertStrike(l.flatSite(700, 500), 11)
	desertStrike(l.flatSite(500, 1450), 12)
	return l
}

// desertCleared is the plain with its glass swept away between two values of along.
func desertCleared(near, far, half float64) *land {
	return desertLand(func(x, y float64) spot {
		inside := min(length-y-near, far-length+y, half-math.Abs(x-middle))
		return desertGlassGround(x, y, 10-220*step(-70, 70, inside))
	})
}

func desertMirrorField(p *plan) *land {
	l := desertLand(func(x, y float64) spot {
		return desertGlassGround(x, y, 10+26*step(860, 700, math.Abs(y-1024))-150*step(270, 170, rustClearance(p, x, y)+36))
	})
	for _, place := range p.Places {
		s, rings := l.flatSite(place.X, place.Along), 4
		if place.Name == "great" {
			rings = 6
		}
		s.tower(62+29*float64(rings), 1, 0, hex(0x948c78))
		for ring := range rings {
			radius := 74 + 29*float64(ring)
			count := int(radius / 5.6)
			for i := range count {
				mirror := s.turned(2*math.Pi*float64(i)/float64(count)).moved(radius, 0)
				sheen := ramp{0x4c6c84, 0x6890a8, 0xa0bcc8}.at(0.5 + 0.5*math.Cos(mirror.turn-0.8))
				mirror.build(20, sheen, func(u, v float64) (float64, float64) { return min(9.5-math.Abs(u), 15-math.Abs(v)), 6 + 0.15*u })
			}
		}
	}
	for _, place := range p.Places {
		s := l.flatSite(place.X, place.Along)
		s.tower(50, 3, 0, desertConcrete)
		s.tower(24, 84, 0, desertGirder)
	}
	return l
}

func desertMooringField(p *plan) *land {
	l := desertCleared(230, 1830, 700)
	desertApron(l)
	desertHangar(l.flatSite(290, 740))
	desertCradle(l.flatSite(980, 1310), 180, 480)
	for _, s := range l.sites(p, "mast") {
		s.floor = 0
		s.ring(210, 16, 1.5, desertConcrete.times(0.8))
		s.ring(210, 3, 2.5, desertGirder)
		for i := range 6 {
			s.turned(float64(i)*math.Pi/3).moved(120, 0).box(86, 3, 1.5, desertConcrete.times(0.85))
		}
		s.tower(54, 2, 0, desertConcrete)
		s.tower(20, 100, 0, desertGirder)
	}
	for _, s := range l.sites(p, "gun") {
		s.tower(34, 1, 0, desertConcrete.times(0.9))
	}
	l.road(p.lane("road"), hex(0x60686c))
	return l
}

// desertApron paves the mooring field in slabs, where the sand has not drifted back, and leaves its stores lying about.
func desertApron(l *land) {
	for i := range l.spots {
		x, y := float64(i%width), float64(i/width)
		slab := float64(noise(37).hash(int(x/64), int(y/64))&255) / 255
		joint := step(1.6, 0.4, min(math.Mod(x, 64), math.Mod(y, 64)))
		bare := step(-0.3, -0.05, noise(38).rough(x*0.6+y*0.3, y, 210, 4)) * step(790, 740, math.Abs(y-1024)) * step(630, 580, math.Abs(x-middle))
		l.spots[i].color = l.spots[i].color.mix(hex(0x88949c).times(0.93+0.12*slab-0.2*joint), bare)
	}
	rustCrates(l.flatSite(110, 1280), 7, 3)
	rustCrates(l.flatSite(1130, 790), 5, 3)
	for i := range 4 {
		l.flatSite(330+52*float64(i), 1250).tower(22, 6, 20, hex(0xb0b0a8))
	}
}

// desertHangar is an airship's shed, with a ribbed vault and its doors rolled aside.
func desertHangar(s site) {
	const a, b = 180, 380
	s.box(a+30, b+70, 1, desertConcrete)
	vault := func(u float64) float64 { return 8 + 76*(1-u*u/(a*a)) }
	for bay := range 10 {
		s.moved(0, float64(bay)*76-b+38).build(a+10, hex(0x8c9498).times(s.between(0.9, 1.06)), func(u, v float64) (float64, float64) {
			return min(a-math.Abs(u), 38.5-math.Abs(v)), vault(u) + 3*step(33, 36, math.Abs(v)) + 0.25*math.Sin(u*0.6)
		})
	}
	s.build(b+a, hex(0x8c4440), func(u, v float64) (float64, float64) {
		return min(a-math.Abs(u), 20-math.Abs(math.Abs(v)-b+56)), vault(u) + 0.5
	})
	s.build(b, hex(0x587c8c), func(u, v float64) (float64, float64) {
		return min(9-math.Abs(math.Abs(u)-50), 280-math.Abs(v), 28-math.Abs(math.Mod(v+b, 76)-38)), vault(u) + 2
	})
	s.box(9, b-8, 92, desertGirder)
	s.moved(-a+20, b+14).box(48, 8, 60, desertGirder)
	s.moved(a-20, b+14).box(48, 8, 60, desertGirder)
}

// desertCradle is the empty berth of an airship that reaches a abeam and b ahead: a basin with ribs across it.
func desertCradle(s site, a, b float64) {
	beam := func(v float64) float64 { return a * math.Pow(clamp(1-v*v/(b*b)), 0.45) }
	bed := func(u, v float64) float64 { return -0.09 * math.Sqrt(max(beam(v)*beam(v)-u*u, 0)) }
	rim := func(u, v float64) float64 {
		return min(beam(v)-math.Abs(u), b*math.Sqrt(clamp(1-math.Pow(math.Abs(u)/a, 2.22)))-math.Abs(v))
	}
	s.build(b+40, desertConcrete, func(u, v float64) (float64, float64) { return rim(u*a/(a+34), v*b/(b+34)), 3 })
	s.build(b, hex(0x7890a0), func(u, v float64) (float64, float64) {
		return rim(u, v), bed(u, v) - 0.7*step(1.6, 0, min(math.Abs(math.Mod(u+a*2, 40)-20), math.Abs(math.Mod(v+b, 40)-20)))
	})
	s.build(b, desertGirder, func(u, v float64) (float64, float64) {
		return min(rim(u, v), a/60-math.Abs(math.Abs(u)-a/12)), bed(u, v) + 5
	})
	pitch := 44 + a/5
	for v := pitch*0.7 - b; v < b-pitch/2; v += pitch {
		reach, thick := beam(v)+26, 5+a/50
		s.moved(0, v).build(reach+4, hex(0xb0b4b4), func(u, w float64) (float64, float64) {
			lattice := max(math.Abs(w)-thick+3.5, 2-math.Abs(math.Abs(math.Mod(u+2*a, 4*thick)-2*thick)-thick-w))
			return min(reach-math.Abs(u), thick-math.Abs(w), lattice), bed(u, v) + 12 + 40*math.Pow(math.Abs(u)/reach, 4)
		})
		for _, side := range []float64{-reach, reach} {
			s.moved(side, v).house(thick+6, thick+6, 46, desertGirder)
		}
	}
}

func desertGreatCradle(*plan) *land {
	l := desertCleared(200, 1850, 470)
	desertCradle(l.flatSite(640, 1024), 430, 780)
	for i := range 5 {
		for _, x := range []float64{95, 1185} {
			s := l.flatSite(x, 700+160*float64(i))
			s.box(52, 62, 1.5, desertConcrete)
			s.tower(42, 8, 34, hex(0xb0b0a8))
			s.ring(12, 3, 43, desertGirder)
		}
	}
	return l
}
