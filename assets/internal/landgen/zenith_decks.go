package main

import "math"

// zenithRim is the engine's outer ring, where it comes out of the cloud.
func zenithRim(p *plan) *land {
	clouds := zenithClouds(zenithDeck)
	l := zenithBackdrop(func(x, y float64) rgb {
		color, top := clouds(x, y)
		return zenithWorld(2, x, y).mix(color, step(-25, 35, top+(y-1500)*0.36))
	})
	const radius = 2100
	hub := site{l, middle, 1048 - radius, 0, 6}
	for i := -7; i <= 7; i++ {
		zenithVane(hub.turned(float64(i)*0.042).moved(0, radius+180).raised(float64(-4*(i&1))), 330-110*float64(i&1), 46)
	}
	for i := -4; i <= 4; i++ {
		strut := hub.turned(float64(i)*0.085).moved(0, radius-400)
		strut.box(5, 220, 0, zenithBrass)
		strut.tower(16, 2, 12, zenithVerdigris)
	}
	zenithRing(hub.raised(2), radius-600, 64)
	zenithSpokes(l, 0, 900)
	zenithRing(hub.raised(20), radius, 225)
	for _, s := range l.sites(p, "turbine") {
		zenithTurbine(s, 158, 17)
	}
	for _, turn := range []float64{-0.105, 0.105} {
		s := hub.turned(turn).moved(0, radius-60).raised(27)
		s.house(22, 92, 4, zenithVerdigris)
		s.tower(30, 12, 22, zenithBrass)
	}
	for _, name := range []string{"parapet", "inner-ring"} {
		for _, s := range l.sites(p, name) {
			zenithFooting(s)
		}
	}
	for _, s := range l.sites(p, "perch") {
		s.floor = 16
		s.tower(20, 0, 3, zenithBrass)
	}
	return zenithLit(l)
}

// zenithConductors is three great coils, each slung between the two keys of its lock.
func zenithConductors(p *plan) *land {
	l := zenithOver(3)
	zenithSpokes(l, 0, length)
	west, east := l.sites(p, "west-key"), l.sites(p, "east-key")
	for i, core := range l.sites(p, "core") {
		core.floor = 26
		for _, key := range []site{west[i], east[i]} {
			key.floor = 26
			arm := site{l, (core.x + key.x) / 2, (core.y + key.y) / 2, math.Atan2(core.y-key.y, core.x-key.x), 18}
			zenithBeam(arm, math.Hypot(core.x-key.x, core.y-key.y)/2, 36)
			for _, v := range []float64{-8, 8} {
				arm.moved(0, v).box(190, 3, 11, hex(0x9c6c48))
			}
			zenithDisc(key, 96)
			key.tower(58, 6, 0, zenithWorks.times(1.3))
			zenithHoop(key.raised(2), 58, 4, zenithBrass)
		}
		size := 150 - 30*float64(i/2) // the last must keep clear of the picture's edge
		for k := range 8 + 4*i {
			zenithVane(core.turned(2*math.Pi*(float64(k)+0.5)/float64(8+4*i)).moved(0, size-30).raised(-4), size*0.8, 22)
		}
		zenithDisc(core, size)
		zenithCoil(core.raised(7), size-56, 24)
		core.tower(size-80, 4, 0, zenithWorks)
	}
	return zenithLit(l)
}

// zenithCoil is a ring wound with copper.
func zenithCoil(s site, radius, half float64) {
	s.build(radius+half, hex(0x9c7450), func(u, v float64) (float64, float64) {
		off := math.Hypot(u, v) - radius
		return half - math.Abs(off), 0.7*math.Sqrt(max(half*half-off*off, 0)) + 2.4*math.Abs(math.Sin(math.Atan2(v, u)*22))
	})
}

// zenithGardens is where the Regent keeps the only fair weather, under glass.
func zenithGardens(p *plan) *land {
	l := zenithOver(4)
	zenithSpokes(l, 0, length)
	hub := site{l, middle, length / 2, 0, 26}
	zenithBeam(hub.raised(-4), 70, 620)
	for _, v := range []float64{-560, -280, 280, 560} {
		zenithBeam(hub.moved(0, v).raised(-2), 480-math.Abs(v)*0.2, 34)
	}
	zenithBeam(hub, 440, 74)
	for _, side := range []float64{-1, 1} {
		zenithGlasshouse(hub.moved(0, side*590), 190, 8)
		zenithGlasshouse(hub.moved(side*470, -330), 160, 6)
		zenithGlasshouse(hub.moved(side*470, 330), 160, 6)
	}
	zenithGlasshouse(hub, 320, 12)
	for _, s := range l.sites(p, "terrace") {
		zenithFooting(s)
	}
	return zenithLit(l)
}

// zenithGlasshouse is a round garden of lawns, walks, trees and a pond, under a ribbed dome.
func zenithGlasshouse(s site, outer, walks float64) {
	zenithDisc(s, outer)
	radius, sector := outer-34, 2*math.Pi/walks
	s.around(s.x, s.y, radius, func(p *spot, dx, dy float64) {
		r := math.Hypot(dx, dy)
		if r > radius {
			return
		}
		aside := math.Abs(math.Remainder(math.Atan2(dy, dx), sector)) * r
		walk := min(aside, math.Abs(r-radius*0.6), math.Abs(r-radius*0.28))
		color := hex(0x6c9c58).times(1+0.06*math.Sin(r*0.5)).mix(hex(0x386c44), step(11, 9, walk)).mix(hex(0xb8b090), step(5.5, 4.5, walk))
		*p = spot{color: color.mix(hex(0x4c94a4), step(radius*0.24, radius*0.23, r)), height: s.floor + 6 + 3*step(11, 9, walk)*step(4.5, 6, walk)}
	})
	for i := range int(walks * 3) {
		if at := s.turned((float64(i)/3+0.5)*sector).moved(radius*0.81, 0); walks > 8 || i%3 != 1 {
			s.tree(at.x, at.y, s.between(15, 21), ramp{0x2c6444, 0x4c8448, 0x88a058, 0xb09c90}.at(s.random.Float64()))
		}
	}
	s.tower(radius*0.07, 10, 6, zenithEnamel)
	s.around(s.x, s.y, radius, func(p *spot, dx, dy float64) {
		r := math.Hypot(dx, dy)
		if r > radius {
			return
		}
		rib := min(math.Abs(math.Remainder(math.Atan2(dy, dx), sector/2))*r+9*step(radius*0.2, radius*0.15, r), math.Abs(math.Remainder(math.Asin(r/radius), 0.3))*radius)
		glint := step(radius*0.55, 0, math.Hypot(dx+radius*0.42, dy+radius*0.42))
		p.color = p.color.mix(hex(0xb4d8dc), 0.1+0.3*math.Pow(r/radius, 5)+0.5*glint).times(1-0.16*(dx+dy)/radius).mix(zenithEnamel, 0.8*clamp(1.9-rib))
	})
	zenithHoop(s.raised(4), radius, 6, zenithBrass)
}

// zenithHeart is the well in which the Regent's machine stands, and beyond it the edge of the world.
func zenithHeart(*plan) *land {
	l := zenithBackdrop(zenithHorizon)
	hub := site{l, middle, 1300, 0, 20}
	for i := range 36 {
		if turn := float64(i) * math.Pi / 18; math.Cos(turn) < 0.8 {
			zenithVane(hub.turned(turn).moved(0, 480).raised(-12-4*float64(i&1)), 290-100*float64(i&1), 42)
		}
	}
	zenithSpokes(l, 1600, length)
	zenithRing(hub.raised(6), 465, 62)
	hub.around(hub.x, hub.y, 406, func(p *spot, dx, dy float64) {
		if r, arm, streaks := zenithSwirl(dx, dy, 4, 2.2); r < 406 {
			p.glow = p.glow.mix(ramp{0x28485c, 0x34606c, 0x4c7c84}.at(0.2+r/900+0.2*arm+0.4*streaks), clamp(1-p.color.g*2))
		}
	})
	for i := range 12 {
		spoke := hub.turned((float64(i) + 0.5) * math.Pi / 6)
		spoke.moved(0, 330).box(4, 76, 0, zenithBrass.times(0.8))
		zenithTurbine(spoke.moved(0, 465).raised(13), 38, 9)
	}
	for _, radius := range []float64{256, 330} {
		zenithHoop(hub, radius, 6, zenithVerdigris.times(0.85))
	}
	for i := range 72 {
		hub.turned(float64(i)*math.Pi/36).moved(0, 396).box(6, 11, 4, zenithBrass)
	}
	return zenithLit(l)
}
