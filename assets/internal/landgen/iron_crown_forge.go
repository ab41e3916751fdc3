package main

import "math"

var (
	crownIron     = ramp{0x4c5058, 0x646a72, 0x868a90}
	crownRust     = hex(0x86604a)
	crownBrass    = hex(0x9c8050)
	crownPaint    = hex(0x7c4440)
	crownConcrete = hex(0x847e74)
)

// crownSlips is the yard where the Armada's hulls are built.
func crownSlips(p *plan) *land {
	l := crownLand(crownAsh)
	yard := l.site(middle, length/2, 0)
	yard.floor = 22
	crownApron(yard, 580, 810)
	l.road(crownOverrun(p.lane("west-quay")), hex(0x64625e))
	l.road(crownOverrun(p.lane("east-quay")), hex(0x64625e))
	for _, slip := range [...]struct{ u, v, long, beam, plated float64 }{{0, 200, 500, 140, 0.1}, {-395, 390, 340, 100, -0.5}, {395, 390, 340, 100, 0.65}} {
		s := yard.moved(slip.u, slip.v)
		s.box(slip.beam+26, slip.long+24, 3, crownConcrete.times(1.15))
		s.box(slip.beam+18, slip.long+16, -8, crownIron.at(0.1))
		crownHull(s, slip.long, slip.beam, slip.plated)
		crownGantry(s.moved(0, slip.long*(slip.plated-0.12)), slip.beam+34, 15, hex(0xa08c48))
		crownGantry(s.moved(0, -slip.long*0.7), slip.beam+34, 10, crownRust)
	}
	for _, side := range []float64{-1, 1} {
		crownRunner(yard.moved(side*148, -420), 16, 150)
		crownRunner(yard.moved(side*395, -440), 130, 26)
		crownRunner(yard.moved(side*395, 774), 120, 14)
	}
	for _, s := range l.sites(p, "slip") {
		s.box(62, 110, -4, crownIron.at(0.2))
		for v := -90.0; v <= 90; v += 30 {
			s.moved(0, v).box(56, 4, 0, crownRust)
		}
	}
	for _, side := range []float64{-1, 1} {
		crownShed(yard.moved(side*410, -640), 130, 130)
		crownFurnace(yard.moved(side*520, -330), 40)
		for i := range 12 {
			stock := yard.moved(side*(290+float64(i%6)*46), -90+float64(i/6)*62)
			stock.box(17, l.between(16, 26), l.between(3, 14), crownIron.at(l.random.Float64()).mix(crownRust, l.random.Float64()))
		}
	}
	crownShed(yard.moved(0, -720), 140, 60)
	return l
}

// crownHull is an airship that is plated from its nose back to some part of its length, and bare ribs beyond.
func crownHull(s site, long, beam, plated float64) {
	s.around(s.x, s.y, long, func(p *spot, u, v float64) {
		girth := beam * math.Sqrt(clamp(1-v*v/(long*long))) * (1 + 0.14*v/long)
		if math.Abs(u) >= girth {
			return
		}
		round := math.Asin(u/girth) * 4.5
		rib, girder := math.Abs(math.Remainder(v, 34)), math.Abs(math.Remainder(round, 1))*girth/4.5
		roll := float64(noise(91).hash(int(math.Floor(round)), int(math.Floor(v/34)))&255) / 255
		top := s.floor + 0.45*math.Sqrt(girth*girth-u*u)
		if v/long+0.3*roll > plated+0.15 {
			color := crownIron.at(0.55 + 0.35*roll)
			if math.Abs(v/long-0.74) < 0.06 {
				color = crownPaint
			}
			*p = spot{color: color.times(1 - 0.25*step(1.6, 0, min(rib, girder))), height: top}
			return
		}
		frame := clamp(max(3.6-rib, 2.4-girder, 4-girth+math.Abs(u)))
		p.color, p.height = p.color.mix(hex(0xa07858), frame), lerp(p.height, s.floor+(top-s.floor)*0.3, frame)
	})
}

// crownForge is the lava lake, with the dock in which the Sovereign was cast.
func crownForge(*plan) *land {
	const centre = 1130.0
	l := crownLand(func(x, y float64) spot {
		u, v := noise(78).warp(x, y, 256, 50, 4)
		lake := math.Hypot(u-middle, v-centre) - 570
		outlet := crownCanyonWall(x, y) + 250*step(200, 620, y) + max(0, y-centre)
		wall := softMin(lake, outlet, 60)
		s := crownBanked(x, y, wall, 1)
		if y < 520 {
			s = crownBlend(s, crownBanked(x, y, wall, 2), step(520, 400, y))
		}
		if wall < 90 || y < 500 {
			return s
		}
		ash := crownAsh(x, y)
		ash.height += 70
		return crownBlend(s, ash, step(90, 160, wall)*step(500, 700, y))
	})
	hub := l.site(middle, centre, 0)
	hub.floor = 6
	for i := range 12 {
		spoke := hub.turned(float64(i) * math.Pi / 6)
		spoke.moved(0, 330).build(130, crownIron.at(0.5), func(u, v float64) (float64, float64) {
			inside := min((110-v)*0.42-math.Abs(u), v)
			return inside, inside * 0.7
		})
		if i%3 != 0 {
			crownGantry(spoke.turned(math.Pi/2).moved(480, 0), 110, 13, crownBrass)
			crownFurnace(spoke.moved(0, 610).raised(40), 52)
		}
	}
	hub.ring(316, 52, 14, crownIron.at(0.3))
	hub.ring(340, 7, 20, crownBrass)
	hub.ring(292, 7, 20, crownIron.at(0.8))
	hub.ring(316, 12, 15, crownPaint)
	for i := range 24 {
		hub.turned(float64(i)*math.Pi/12).moved(0, 316).house(7, 30, 20, crownIron.at(0.7))
	}
	return l
}

// crownRunner is a trough of cooling iron.
func crownRunner(s site, a, b float64) {
	s.box(a+6, b+6, 5, crownIron.at(0.4))
	s.around(s.x, s.y, max(a, b), func(p *spot, u, v float64) {
		if math.Abs(u) < a && math.Abs(v) < b {
			*p = crownLava(s.x+u, s.y+v, 2, 1.3)
			p.height += s.floor - 4
		}
	})
}

// crownPad is a gun's footing.
func crownPad(s site) {
	s.tower(38, 3, 0, crownConcrete)
	s.ring(37, 3, 5, crownConcrete.times(0.8))
}

// crownApron paves a yard with stained slabs.
func crownApron(s site, a, b float64) {
	s.around(s.x, s.y, max(a, b), func(p *spot, u, v float64) {
		inside := min(a-math.Abs(u), b-math.Abs(v), (a+b-70-math.Abs(u)-math.Abs(v))*0.7)
		if inside < 0 {
			return
		}
		joint := step(1.6, 0, min(math.Abs(math.Remainder(u, 64)), math.Abs(math.Remainder(v, 64))))
		slab := float64(noise(92).hash(int(math.Floor(u/64)), int(math.Floor(v/64)))&255) / 255
		soot := noise(93).rough(s.x+u, s.y+v, 150, 4)
		*p = spot{color: crownConcrete.times(0.9 + 0.08*slab - 0.14*joint + 0.22*soot), height: s.floor + 5*step(10, 8, inside)}
	})
}

// crownShed is a works with a sawtooth roof.
func crownShed(s site, a, b float64) {
	s.box(a+3, b+3, 22, crownIron.at(0.7))
	for v := -b; v < b-1; v += 2 * b / math.Round(b/15) {
		bay := b / math.Round(b/15)
		s.moved(0, v+bay).build(a+bay, crownIron.at(0.5).mix(crownRust, s.between(0, 0.8)), func(u, w float64) (float64, float64) {
			return min(a-math.Abs(u), bay-math.Abs(w)), 28 + w*0.35 + 0.3*math.Sin(u*1.1)
		})
		s.moved(0, v+bay*1.7).box(a-6, 3, 31, hex(0x587078))
	}
}

// crownFurnace is a blast furnace with its stoves.
func crownFurnace(s site, radius float64) {
	for i := range 4 {
		arm := s.turned(math.Pi/4 + float64(i)*math.Pi/2)
		arm.moved(radius*1.1, 0).tower(radius*0.36, 22, radius*0.3, crownRust)
	}
	s.tower(radius, 24, radius*0.5, crownIron.at(0.6))
	s.ring(radius*0.82, 4, 26+radius*0.3, crownBrass)
	s.tower(radius*0.52, 34+radius*0.5, 0, crownIron.at(0.9))
	s.tower(radius*0.4, 28+radius*0.5, 0, crownHeat.at(0.55))
	crownSteam(s.land, s.x, s.y, radius*2.4)
}

// crownGantry is a lattice girder that reaches a along the site's first axis.
// It is painted on, with a shadow to match, since a height would make a solid wall of it.
func crownGantry(s site, a, b float64, color rgb) {
	const drop = 16
	sin, cos := math.Sincos(s.turn)
	cover := func(dx, dy float64) float64 {
		u, v := dx*cos+dy*sin, dy*cos-dx*sin
		brace := 2.4 - math.Abs(math.Abs(math.Remainder(u, 4*b))-b-v)*0.7
		return clamp(min(a-math.Abs(u), b-math.Abs(v), max(brace, math.Abs(v)-b+4.5)))
	}
	s.around(s.x, s.y, a+b+drop, func(p *spot, dx, dy float64) {
		own := cover(dx, dy)
		p.color = p.color.times(1-0.4*max(cover(dx-drop, dy-drop), cover(dx-2, dy-2))).mix(color, own)
		p.glow, p.height = p.glow.times(1-own), p.height+1.5*own
	})
}
