package main

import "math"

var (
	deltaConcrete = hex(0x94968c)
	deltaPlanks   = hex(0x8c7854)
	deltaThatch   = ramp{0x8c7848, 0xb09860, 0xa08c5c, 0x7c8884, 0x94684c}
)

// deltaWithin is 0 at a stretch's ends, where it must look like the open river, and 1 in between.
func deltaWithin(y float64) float64 { return step(170, 430, min(y, length-y)) }

func deltaPrisonWharf(p *plan) *land {
	const quay = 600 + margin
	river, basin := p.lane("river"), p.lane("basin")
	l := newLand(34, deltaSky, func(x, y float64) spot {
		s := deltaLowland(x, y, min(deltaShore(river, x, y), deltaShore(basin, x, y)))
		if cleared := step(60, -20, math.Abs(length-y-1060)-470+60*noise(7).rough(x, y, 90, 3)) * step(quay-60, quay, x); !s.wet {
			soil := deltaEarth.mix(hex(0x648048), 0.5+1.4*noise(8).rough(x, y, 80, 4))
			s.color, s.height, s.growth = s.color.mix(soil, cleared), lerp(s.height, 3, cleared), s.growth*clamp(1-2*cleared)
		}
		return s
	})
	deltaQuay(site{l, quay, length - 1130, 0, 0})
	deltaPrison(l.site(950+margin, length-1180, 0))
	for _, s := range append(l.sites(p, "fuel"), l.sites(p, "depot")...) {
		s.tower(40, 1, 0, deltaConcrete.times(0.85))
		s.ring(40, 4, 4, deltaConcrete)
	}
	for _, along := range []float64{880, 1090, 1300} {
		jetty := site{l, 118, length - along, 0, 0}
		deltaJetty(jetty, 46, 9)
		jetty.moved(10, 26).boat(34, hex(0x5c646c), deltaPlanks)
	}
	deltaForest(l)
	return l
}

// deltaQuay runs along the water's edge, with bollards, cargo, and cranes that reach inland.
func deltaQuay(s site) {
	const half = 400
	s.moved(44, 0).box(46, half, 6, deltaConcrete)
	s.around(s.x+44, s.y, half, func(p *spot, dx, dy float64) {
		if math.Abs(dx) < 46 && math.Abs(dy) < half {
			p.color = p.color.times(0.86 + 0.2*float64(noise(1).hash(int(dx+46)/31, int(dy+half)/40)&255)/255 + 0.14*noise(2).rough(dx, dy, 30, 3))
		}
	})
	s.moved(0, 0).box(3, half, 8, hex(0x646864))
	for v := -half + 20.0; v < half; v += 38 {
		s.moved(8, v).tower(3, 10, 1, hex(0x505458))
		if s.random.IntN(3) > 0 {
			s.moved(s.between(50, 72), v).turned(s.between(-0.2, 0.2)).box(s.between(6, 11), s.between(6, 13), s.between(11, 18), deltaThatch.at(s.random.Float64()))
		}
	}
	for _, v := range []float64{-300, 290} {
		crane := s.moved(36, v).turned(v / 700)
		crane.box(15, 15, 24, hex(0x586068))
		crane.moved(-38, 0).build(70, hex(0x9c8c50), func(u, v float64) (float64, float64) {
			lattice := 1.3 - min(math.Abs(math.Abs(v)-5), math.Abs(math.Abs(math.Mod(u+60, 20)-10)-5-v))
			return min(lattice, 6.3-math.Abs(v), 56-math.Abs(u)), 30
		})
		crane.moved(8, 0).house(13, 9, 30, hex(0x7c5448))
	}
}

// deltaPrison has cell blocks that spread from a rotunda, within a wall with a bastion at each corner.
func deltaPrison(s site) {
	const reach = 220
	slate, stone := hex(0x68747c), hex(0xa09c88)
	s.box(reach, reach, 1, hex(0x948c70))
	s.around(s.x, s.y, reach, func(p *spot, dx, dy float64) {
		p.color = p.color.mix(hex(0x687c50), 0.6*step(0, 0.5, noise(3).rough(dx, dy, 60, 4)))
	})
	s.ring(150, 3, 6, stone)
	for i := range 8 {
		wing := s.turned(float64(i) * math.Pi / 4)
		span := 68 + 12*float64(i%2)
		wing.moved(44+span, 0).house(span, 20, 16, slate.mix(hex(0x84604c), s.between(0, 0.5)))
		wing.moved(44+span, 0).box(span-24, 3, 32, hex(0x94acac))
		wing.moved(36+2*span, 0).house(11, 27, 20, slate)
	}
	s.tower(60, 30, 0, stone)
	s.build(54, hex(0x5c8c80), func(u, v float64) (float64, float64) {
		r := math.Hypot(u, v)
		return 52 - r, 31 + 26*math.Sqrt(clamp(1-r*r/(52*52))) + 1.4*step(0.9, 1, math.Cos(16*math.Atan2(v, u)))
	})
	s.tower(10, 62, 5, stone)
	for side := range 4 {
		s.turned(float64(side)*math.Pi/2).moved(0, reach).build(reach, stone, func(u, v float64) (float64, float64) {
			return min(9-math.Abs(v), reach-math.Abs(u)), 20 + 4*step(4, 5, math.Abs(v))*step(-0.3, 0.3, math.Sin(u*0.45))
		})
	}
	for side := range 4 {
		bastion := s.turned(float64(side)*math.Pi/2).moved(reach, reach)
		bastion.tower(38, 24, 0, stone.times(0.85))
		bastion.ring(36, 6, 28, stone)
	}
	s.moved(-reach, 0).house(20, 36, 28, slate)
}

// deltaJetty is a walk of planks that reaches a and b either way.
func deltaJetty(s site, a, b float64) {
	s.build(math.Hypot(a, b), deltaPlanks.times(s.between(0.9, 1.1)), func(u, v float64) (float64, float64) {
		return min(a-math.Abs(u), b-math.Abs(v)), 6 + 0.4*math.Sin(u*1.2)
	})
}

func deltaStiltVillage(p *plan) *land {
	river := p.lane("river")
	l := newLand(35, deltaSky, func(x, y float64) spot {
		bank := deltaShore(river, x, y)
		lagoon := math.Abs(x-middle) - 560 + 110*noise(40).rough(x, y, 260, 4)
		s := deltaLowland(x, y, min(bank, lerp(bank, lagoon, deltaWithin(y))))
		if s.wet {
			shoal := step(-20, 120, bank) * step(-0.5, 0.4, noise(41).rough(x, y, 170, 4))
			s.color = s.color.mix(hex(0x90b488), shoal*0.7)
		}
		return s
	})
	vacant := func(x, y float64) bool {
		for _, raft := range p.Places {
			if rx, ry := raft.pixel(); distance(x, y, rx, ry) < 105 {
				return false
			}
		}
		return river.outside(x, y) > 34
	}
	for _, weir := range []site{{l, 230, 1560, 0.4, 0}, {l, 1090, 500, 2.7, 0}, {l, 1130, 1020, 3.3, 0}} {
		deltaFishWeir(weir)
	}
	deltaHamlet(site{l, 880, length - 780, -0.25, 0}, vacant)
	deltaHamlet(site{l, 450, length - 1390, 0.3, 0}, vacant)
	deltaFloatingMarket(site{l, 225, length - 790, 0, 0})
	deltaFloatingMarket(site{l, 1130, length - 1330, 0.4, 0})
	l.overpaint(func(s *spot, _, _ float64) {
		if built := !s.wet && s.growth == 0 && s.height > 5; built {
			s.color = s.color.times(1.2) // it is seen through rain
		}
	})
	deltaForest(l)
	return l
}

// deltaHamlet is a web of walks on stilts round a meeting house, with huts and canoes wherever it is vacant.
func deltaHamlet(s site, vacant func(x, y float64) bool) {
	const plot = 62
	var huts []site
	for arm := range 7 {
		walk := s.turned(float64(arm)*2*math.Pi/7).moved(40, 0)
		for piece := range 5 {
			next := walk.moved(plot, 0)
			if !vacant(next.x, next.y) {
				break
			}
			deltaJetty(walk.moved(plot/2, 0), plot/2+3, 6)
			for _, side := range []float64{-1, 1} {
				if hut := next.moved(-10, side*30); (piece > 0 || side > 0) && vacant(hut.x, hut.y) && s.random.IntN(7) > 0 {
					huts = append(huts, hut.turned(s.between(-0.15, 0.15)))
				}
			}
			walk = next.turned(s.between(-0.22, 0.22))
		}
	}
	for _, hut := range huts {
		if canoe := hut.moved(s.between(-10, 10), 30*float64(s.random.IntN(2)*2-1)); s.at(canoe.x, canoe.y).wet && vacant(canoe.x, canoe.y) {
			canoe.turned(s.between(-0.5, 0.5)).boat(17, hex(0x64503c), deltaThatch.at(s.random.Float64()))
		}
	}
	for _, hut := range huts {
		a, b := s.between(17, 23), s.between(12, 15)
		deltaJetty(hut, a+4, b+6)
		deltaHut(hut, a, b, deltaThatch.at(s.random.Float64()))
	}
	deltaJetty(s, 58, 52)
	for tier := range 3 {
		s.house(48-14*float64(tier), 40-13*float64(tier), 14+14*float64(tier), hex(0x8c6448).times(1+0.1*float64(tier)))
	}
}

// deltaFloatingMarket is a star of laden boats round a stage.
func deltaFloatingMarket(s site) {
	for i := range 13 {
		boat := s.turned(float64(i)*2*math.Pi/13+s.between(-0.08, 0.08)).moved(s.between(58, 72), 0)
		boat.boat(30, hex(0x6c5840), deltaPlanks)
		boat.moved(6, 0).house(10, 7, 6, ramp{0x70944c, 0xa89c58, 0x68888c}.at(s.random.Float64()))
	}
	deltaJetty(s, 30, 30)
	deltaHut(s, 24, 20, deltaThatch.at(0.25))
}

func deltaHut(s site, a, b float64, thatch rgb) {
	s.build(math.Hypot(a, b), thatch, func(u, v float64) (float64, float64) {
		inside := min(a-math.Abs(u), b-math.Abs(v))
		return inside, 12 + 0.75*min(1.8*(a-math.Abs(u)), b-math.Abs(v)) + 0.3*math.Sin(u*1.3)
	})
	s.box(a-b*0.55, 1.2, 13.5+0.75*b, thatch.times(0.7))
}

// deltaFishWeir is an arrow of stakes that ends in a round pen.
func deltaFishWeir(s site) {
	stakes := hex(0x6c6448)
	s.ring(20, 2.5, 4, stakes)
	for _, turn := range []float64{-0.6, 0, 0.6} {
		reach := 60 - 40*math.Abs(turn)
		s.turned(turn+math.Pi).moved(20+reach, 0).box(reach, 1.2, 4, stakes)
	}
}

func deltaRiceTerraces(p *plan) *land {
	const riser = 8.5
	river, dyke := p.lane("river"), p.lane("dyke")
	l := newLand(36, deltaSky, func(x, y float64) spot {
		bank := deltaShore(river, x, y)
		s := deltaLowland(x, y, bank)
		if bank < 16 {
			return s
		}
		u, v := noise(42).warp(x, y, 240, 80, 2)
		hills := 80*step(480, 0, distance(u, v, 290, length-760)) + 80*step(480, 0, distance(u, v, 1056, length-1260))
		rise := (hills + 60*step(0, 520, bank) + 34*noise(43).at(x, y, 260) + 26) * step(-20, 170, min(bank, dyke.outside(x, y)+30))
		level, part := math.Modf(max(rise, 0) / riser)
		plot := noise(44+int(level)).cell(x, y, 150)
		if deltaWithin(y+110*noise(7).at(x, y, 140)) < 0.4 {
			return s
		}
		crop := ramp{0x84aca0, 0x6c9c8c, 0x5c9c4c, 0x7cac4c, 0x9cb458, 0xb0ac60}.at(plot.roll).times(1 + 0.07*noise(8).rough(x, y, 40, 2))
		wall := max(step(0.72, 0.84, part), step(2.4, 1, plot.edge)*0.7)
		paddy := spot{color: crop.mix(hex(0x4c7040), wall), height: 3 + 0.55*riser*(level+step(0.72, 1, part))}
		paddy.color = s.color.mix(paddy.color, step(16, 22, bank))
		paddy.growth = 0.6 * step(0.42, 0.5, noise(45).at(x, y, 150))
		return paddy
	})
	l.road(dyke, hex(0xa08c64))
	for _, s := range l.sites(p, "hilltop") {
		s.clearing(46, deltaEarth)
		for i := range 5 {
			deltaHut(s.turned(float64(i)*1.15).moved(0, 66), 18, 12, deltaThatch.at(l.random.Float64()))
		}
	}
	for _, along := range []float64{dyke.Points[0].Along - 30, dyke.Points[len(dyke.Points)-1].Along + 30} {
		x, _, _ := dyke.at(length - along)
		l.site(x, length-along, 0).house(38, 24, 14, hex(0x747c78))
	}
	for _, s := range l.sites(p, "winch") {
		s.floor = 0
		s.box(46, 52, 9, deltaConcrete.times(0.8))
		s.box(40, 46, 12, deltaConcrete)
	}
	deltaForest(l)
	return l
}
