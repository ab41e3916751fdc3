package main

import (
	"math"
	"slices"
)

// crownRailway is an open pit, the line that takes its ore up the mountain, and the heaps of what is left.
func crownRailway(p *plan) *land {
	line, road := crownOverrun(p.lane("ore-line")), crownOverrun(p.lane("haul-road"))
	l := crownLand(func(x, y float64) spot {
		s := crownPit(x, y, crownFlank(x, y, 2000))
		yard := math.Hypot((x-720)/1.3, y-400) - 130
		level := step(60, 10, min(line.outside(x, y), road.outside(x, y), yard))
		return crownBlend(s, spot{color: s.color.mix(hex(0x746e66), 0.85), height: 10}, level)
	})
	for _, heap := range [...]struct{ x, y, radius float64 }{{230, 830, 200}, {250, 480, 160}, {1090, 850, 210}, {1140, 470, 140}, {1150, 1230, 120}} {
		crownHeap(l.site(heap.x, heap.y, 0), heap.radius)
	}
	l.road(road, hex(0x948a7c))
	l.rails(line, hex(0x6c6058))
	for _, belt := range [...][4]float64{{580, 690, 230, 830}, {580, 690, 250, 480}, {720, 730, 1090, 850}, {900, 1380, 1150, 1230}, {860, 1400, 480, 1470}} {
		s := l.site((belt[0]+belt[2])/2, (belt[1]+belt[3])/2, math.Atan2(belt[3]-belt[1], belt[2]-belt[0]))
		crownGantry(s, math.Hypot(belt[2]-belt[0], belt[3]-belt[1])/2, 10, hex(0xa08c48))
	}
	crownShed(l.site(575, 690, 0), 28, 70)
	crownShed(l.site(720, 700, 0), 36, 60)
	crownShed(l.site(850, 1400, 0), 36, 70)
	crownShed(l.site(916, 1810, 0), 62, 60)
	crownShed(l.site(576, 225, 0), 120, 44)
	for _, name := range []string{"pit-head", "yard-gun"} {
		for _, s := range l.sites(p, name) {
			crownPad(s)
		}
	}
	return l
}

// crownOverrun lengthens a lane, so that what stops at its end still stands on it.
func crownOverrun(way lane) lane {
	way.Points = slices.Clone(way.Points)
	way.Points[0].Along -= 40
	way.Points[len(way.Points)-1].Along += 40
	return way
}

// crownPit cuts benches down to a pool.
func crownPit(x, y float64, s spot) spot {
	u, v := noise(88).warp(x, y, 200, 34, 3)
	r := math.Hypot(u-420, (v-1470)*1.05)
	if r > 370 {
		return s
	}
	// The benches are one ramp, which winds down.
	down := max(0, (350-r)/44-math.Atan2(v-1470, u-420)/(2*math.Pi)-0.5)
	bench, across := math.Modf(down)
	grain := noise(77).rough(x, y, 30, 3)
	depth := max(0, (350-r)/44-across+step(0, 0.45, across)) * step(0, 0.3, down)
	pit := spot{color: ramp{0x80705c, 0x98704c, 0x7c5844, 0xa08058, 0x845840, 0x8c7458}.at(depth/6 + 0.1*grain), height: 10 - 13*depth + grain}
	pit.color = pit.color.times(1 + 0.14*step(0.45, 0.6, across) - 0.01*bench)
	pit = crownBlend(pit, spot{color: ramp{0x80a080, 0x488880}.at((88 - r) / 40), height: -68, wet: true}, step(92, 86, r))
	return crownBlend(s, pit, step(370, 345, r))
}

// crownHeap is a cone of slag, streaked by what was tipped down it.
func crownHeap(s site, radius float64) {
	s.around(s.x, s.y, radius*1.25, func(p *spot, dx, dy float64) {
		r := math.Hypot(dx, dy) + 1e-6
		streak := noise(89).rough(s.x+dx/r*70+dx*0.3, s.y+dy/r*70+dy*0.3, 60, 4)
		rubble := noise(63).rough(s.x+dx, s.y+dy, 14, 2)
		rise := radius*(1+0.2*streak*r/radius) - max(r, radius*0.16) + 4*rubble*r/radius
		t := step(0, 14, rise)
		p.color = p.color.mix(ramp{0x545458, 0x625e5c, 0x7c6050, 0x8c6c54}.at(0.9-0.7*r/radius+0.7*streak), t)
		p.height, p.glow = lerp(p.height, 10+rise*0.55, t), p.glow.times(1-t)
	})
}

// crownRim is the crater's edge, with the wall that gives the mountain its name, and the first foundries below.
func crownRim(p *plan) *land {
	const centre, radius, crest = 468.0, 940.0, 120.0
	l := crownLand(func(x, y float64) spot {
		s, out := crownFlank(x, y, 4000), math.Hypot(x-middle, y-centre)-radius
		if y < 200 {
			return s
		}
		if out > -50 {
			rise := step(430, 30, out)
			s.height = s.height*(1-0.8*step(90, 40, out)) + crest*rise
			s.color = s.color.mix(hex(0x8c6854), 0.55*rise)
			return s
		}
		wall := out + 300 + 40*noise(90).rough(x, y, 170, 3)*step(-50, -120, out)
		floor := crownBlend(s, crownBanked(x, y, max(wall, -130-wall), 1), step(-170, -135, wall))
		return crownBlend(s, floor, step(200, 480, y+90*noise(90).rough(x, y, 120, 3)))
	})
	hub := l.site(middle, centre, 0)
	hub.floor = crest
	for i := -5; i <= 5; i++ {
		point := hub.turned(float64(i)*0.1345).moved(0, radius)
		reach := 250.0 - 100*float64(i&1)
		for layer, color := range []rgb{crownBrass, crownIron.at(0.55)} {
			point.build(reach+40, color, func(u, v float64) (float64, float64) {
				inside := min((reach-v)*74/reach-math.Abs(u), v)
				return inside - 5*float64(layer), 2 + inside*0.7 - v*0.1
			})
		}
	}
	crownArc(hub, radius, 84, 22, crownIron.at(0.3))
	crownArc(hub, radius+38, 9, 30, crownBrass)
	crownArc(hub, radius-38, 9, 30, crownIron.at(0.8))
	crownArc(hub, radius, 22, 24, crownPaint)
	for _, s := range l.sites(p, "bastion") {
		s.tower(58, 8, 0, crownIron.at(0.6))
		s.ring(56, 7, 14, crownBrass)
		crownPad(s.raised(8))
	}
	works := l.site(middle, 440, 0)
	works.floor = 16
	crownApron(works, 400, 215)
	for _, side := range []float64{-1, 1} {
		crownShed(works.moved(side*270, -60), 100, 130)
		crownFurnace(works.moved(side*80, -110), 50)
		crownFurnace(works.moved(side*80, 30), 50)
		crownFurnace(works.moved(side*320, 140), 36)
	}
	crownGantry(works.turned(math.Pi/2), 200, 12, crownRust)
	for _, s := range l.sites(p, "foundry") {
		crownPad(s)
	}
	return l
}

// crownArc builds the near part of a great ring.
func crownArc(hub site, radius, thick, tall float64, color rgb) {
	hub.moved(0, radius-200).build(width/2, color, func(u, v float64) (float64, float64) {
		joint := math.Abs(math.Remainder(math.Atan2(u, v+radius-200)*radius, 42))
		return min(thick/2-math.Abs(math.Hypot(u, v+radius-200)-radius), v+400), tall - 1.2*step(2, 0, joint)
	})
}
