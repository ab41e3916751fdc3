package main

import "math"

// alpinePasture is rolling grass between rocky foothills. wooded, from 0 to 1, covers it with pines.
func alpinePasture(x, y, wooded float64) spot {
	u, v := noise(1).warp(x, y, 240, 46, 2)
	field := noise(2).cell(u, v, 250)
	sin, cos := math.Sincos(field.roll * 9)
	mown := step(0.55, 0.56, field.roll) * step(6, 12, field.edge) * (1 - wooded)
	grass := ramp{0x48783e, 0x628e48, 0x88a458}.at(0.45 + 0.6*noise(3).rough(x, y, 200, 5) + 0.3*mown)
	grass = grass.times(1 + 0.05*mown*math.Sin(((u-field.x)*cos+(v-field.y)*sin)*0.42))
	flowers := step(0.15, 0.5, noise(4).at(x, y, 130)) * step(0, 0.5, noise(5).at(x, y, 7)) * (1 - mown)
	grass = grass.mix(hex(0xb8bc6c), flowers*0.35).mix(hex(0x486c40), wooded*0.6)

	wall := step(3, 1.5, field.edge) * step(0.3, 0.31, field.roll) * (1 - wooded)
	s := spot{color: grass.mix(hex(0x8c9080), wall*0.8), height: 34*noise(6).rough(x, y, 380, 3) + 2.5*wall}
	s.growth = step(0.3, 0.42, noise(7).rough(x, y, 260, 3)+0.62*wooded+0.4*step(380, 600, math.Abs(x-middle)))*(1-mown) + 0.004

	if rise := step(470, 720, math.Abs(x-middle)+150*noise(8).at(x, y, 420)); rise > 0 {
		crags := rise * noise(9).ridged(x, y, 210, 5)
		bare := step(0.3, 0.38, crags+0.12*noise(10).rough(x, y, 24, 3))
		s.color = s.color.mix(alpineRock.at(0.7+noise(11).rough(x, y, 50, 3)), bare)
		s.height, s.growth = s.height+100*crags, s.growth*(1-bare)
	}
	return s
}

// alpinePines grows conifers on a jittered grid, so that two pictures have the same trees where they have the same ground.
// larches gives the share of them that are golden on a row.
func alpinePines(l *land, larches func(y float64) float64) {
	const pitch = 25.6
	type pine struct{ x, y, floor, radius, roll float64 }
	var pines []pine
	for row := range int(length / pitch) {
		for column := range 52 {
			h := noise(12).hash(column, row)
			part := func(shift int) float64 { return float64(h>>shift&255) / 255 }
			x, y := (float64(column)+part(0))*pitch, (float64(row)+part(8))*pitch
			if under := l.at(x, y); part(16) < under.growth*0.9 {
				pines = append(pines, pine{x, y, under.height, 11 + 9*part(24)*part(24), part(4)})
			}
		}
	}
	for _, p := range pines {
		color := ramp{0x285444, 0x34684c, 0x50804c}.at(0.2 + 0.5*p.roll + 0.5*noise(13).at(p.x, p.y, 170))
		if larches(p.y)*(0.65+0.9*noise(50).at(p.x, p.y, 150)) > p.roll {
			color = ramp{0xb89c38, 0xa88030, 0x94a040}.at(p.roll * 1.3)
		}
		l.around(p.x, p.y, p.radius, func(s *spot, dx, dy float64) {
			boughs := 0.74 + 0.26*math.Abs(offLine(math.Atan2(dy, dx)*9/(2*math.Pi)+p.roll, 1)*2)
			inside := p.radius*boughs - math.Hypot(dx, dy)
			if top, cover := p.floor+5+inside*1.35, clamp(inside+0.5); cover > 0 && top > s.height {
				s.color, s.height = s.color.mix(color.times(0.92+0.25*inside/p.radius), cover), lerp(s.height, top, cover)
			}
		})
	}
}

func alpineEvergreen(float64) float64 { return 0 }
func alpineGolden(float64) float64    { return 1 }

// alpineRoad paves the plan's road and keeps the pines off it.
func alpineRoad(l *land, road lane) {
	l.trace(road, 22, func(s *spot, _, _, _ float64) { s.growth = 0 })
	l.road(road, alpinePaving)
}

func alpineChalet(s site, size float64) {
	s.floor = s.at(s.x, s.y).height
	s.around(s.x, s.y, size*1.7, func(p *spot, _, _ float64) { p.growth = 0 })
	roof := ramp{0x84543c, 0x9c6848, 0x6c6c70, 0x8c5c48, 0x785c48}.at(s.random.Float64())
	s.moved(size*0.16, 0).box(size, size*0.6, 7, hex(0xc4bca4))
	s.gabled(size, size*0.72, 13, roof, roof.times(1.15))
	s.moved(-size*0.4, size*0.25).box(2.6, 2.6, 27, hex(0xb0a898))
}

func alpineBrook(s spot, x, y float64) spot {
	u, v := noise(14).warp(x, y, 110, 34, 2)
	brook := math.Abs(u-1010-60*wave(v, 2, 2.6)-26*wave(v, 7, 0)) - 11
	s.color = s.color.mix(hex(0xa4a890), step(9, 3, brook)).mix(ramp{0x84bcb0, 0x409ca4}.at(-brook/9), step(1, -1, brook))
	s.height, s.wet, s.growth = s.height-5*step(22, 0, brook), brook < 0, s.growth*step(12, 24, brook)
	return s
}

func alpineMeadow(p *plan) *land {
	l := newLand(91, alpineSky, func(x, y float64) spot { return alpineBrook(alpinePasture(x, y, 0), x, y) })
	for _, barn := range []struct{ x, y, turn float64 }{{560, 1180, 0.4}, {610, 1240, 2}, {330, 720, 1.1}, {800, 420, -0.3}, {790, 1650, 0.8}} {
		alpineChalet(l.site(barn.x, barn.y, barn.turn), 25)
	}
	alpineHerd(l.site(800, 1480, 0))
	alpineHerd(l.site(450, 980, 0))
	alpineRoad(l, p.lane("road"))
	alpinePines(l, alpineEvergreen)
	return l
}

// alpineHerd is brown all over, since a white cow would pass for a bullet.
func alpineHerd(s site) {
	for i := range 11 {
		cow := s.turned(float64(i)*2.4).moved(30*math.Sqrt(float64(i)), 0).turned(s.between(0, 6))
		cow.floor = s.at(cow.x, cow.y).height
		hide := ramp{0x6c4c38, 0x987850}.at(s.random.Float64())
		cow.build(12, hide, func(u, v float64) (float64, float64) {
			inside := 5 - math.Hypot(max(math.Abs(u)-6, 0), v)
			return inside, 4 + math.Sqrt(max(inside, 0))
		})
		cow.moved(13, 0).tower(3.2, 4, 1, hide.times(0.8))
	}
}

// alpineLakeWater is glacier milk: turquoise, and pale over the shallows.
func alpineLakeWater(x, y, offshore float64, depths ramp) spot {
	depth := 1 - math.Exp(-offshore/95) + 0.14*noise(15).rough(x, y, 220, 3)*step(0, 60, offshore)
	breeze := step(-0.2, 0.5, noise(16).at(x, y+x*0.5, 300))
	return spot{color: depths.at(depth), height: 0.9 * breeze * noise(17).rough(x*0.45, y+x*0.2, 13, 2), wet: true}
}
