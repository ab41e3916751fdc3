package main

import (
	"math"
	"strings"
)

// alpineCliffs returns the gorge's walls, where wall is positive, and its floor of scree and shingle.
func alpineCliffs(x, y, wall float64) spot {
	u, v := noise(20).warp(x, y, 60, 9, 2)
	block := noise(21).cell(u*1.7, v, 100)
	wall += 46*noise(22).rough(x, y, 260, 3) + 26*(noise(23).ridged(x*0.5, y, 52, 3)-0.5) + 26*(block.roll-0.5)*step(-30, 20, wall)

	height := 26 * math.Pow(clamp((wall+90)/90), 2)
	shelf, foot := 0.0, 0.0
	for _, at := range [...]float64{0, 52, 112, 168} {
		height += 36 * step(at, at+38, wall)
		shelf += step(10, 3, math.Abs(wall-at-45))
		foot += step(at-5, at, wall) * step(at+34, at, wall)
	}
	// The rock pales with height and each cliff darkens to its foot, which is what makes the gorge look deep.
	color := ramp{0x48585e, 0x6c787c, 0x949894, 0xb8b4a8}.at(height/175 + 0.25*noise(24).rough(x*0.25, y, 20, 3) + 0.05*math.Sin(height*0.5)).times(1 - 0.3*foot)
	color = color.times(1 - 0.25*step(2.5, 0, block.edge)*step(0, 20, wall))
	moss := noise(25).rough(x, y, 110, 4)
	color = color.mix(hex(0x5c7c50), shelf*step(-0.1, 0.2, moss)*0.8)

	floor, top := step(-5, -60, wall), step(200, 225, wall)
	shingle := hex(0x60747a).times(1+0.16*noise(26).rough(x, y, 9, 2)+0.2*step(-80, -220, wall)).mix(hex(0x486c58), step(0.05, 0.3, moss)*0.8)
	boulder := noise(27).cell(u, v, 38)
	lump := max(boulder.edge-7, 0) * step(0.8, 0.81, boulder.roll) * floor
	color = color.mix(shingle, floor).mix(alpineRock.at(0.45), lump)
	color = color.mix(hex(0x648450).mix(alpineSnow, step(-0.1, -0.18, noise(47).rough(x, y, 330, 4))), top)
	height += 3.4*math.Sqrt(lump) + top*22*noise(28).rough(x, y, 130, 4)
	return spot{color: color, height: height, growth: top*step(-0.05, 0.1, noise(47).rough(x, y, 330, 4)) + 0.4*step(-30, -60, wall)*step(0.22, 0.36, moss)}
}

// alpineTorrent lays white water over the ground, where bank is negative.
func alpineTorrent(s spot, x, y, bank float64) spot {
	if bank > 60 {
		return s
	}
	bank += 16*noise(29).rough(x, y, 70, 3) - 14
	s.color = s.color.mix(hex(0x50646c), step(16, 0, bank)*0.7)
	s.height, s.growth = s.height*step(-4, 30, bank), s.growth*step(20, 40, bank)
	if bank > 0 {
		return s
	}
	u, _ := noise(30).warp(x, y, 90, 22, 2)
	rapids := 0.3*noise(31).at(x*0.3, y, 170) + 0.3*step(-12, 0, bank)
	foam := step(0.05, 0.55, noise(32).rough(u*5, y, 70, 4)+rapids)
	color := ramp{0x489ca0, 0x287c8c}.at(-bank/50).mix(hex(0xc0dcdc), foam*0.75)
	return spot{color: s.color.mix(color, -bank), height: 1.5 * foam, wet: true}
}

// alpineWall is how far a point is beyond the foot of the gorge's walls, which half follow the torrent.
func alpineWall(x, y float64, torrent lane) float64 {
	centre, _, _ := torrent.at(y)
	return math.Abs(x-(middle+centre)/2) - 290
}

func alpineGorgeLand(p *plan) *land {
	torrent := p.lane("torrent")
	return newLand(94, alpineSky, func(x, y float64) spot {
		return alpineTorrent(alpineCliffs(x, y, alpineWall(x, y, torrent)), x, y, torrent.outside(x, y))
	})
}

func alpineGorge(p *plan) *land {
	l := alpineGorgeLand(p)
	alpinePines(l)
	return l
}

func alpineGates(p *plan) *land { return alpineFortified(alpineGorgeLand(p), p) }

// alpineFortified gives the gorge a sill for each gate, and a platform for whatever else stands in it.
func alpineFortified(l *land, p *plan) *land {
	for _, place := range p.Places {
		x, y := place.pixel()
		switch {
		case strings.HasPrefix(place.Name, "gate"):
			alpineSill(l, y)
		case place.Name != "wire":
			alpinePlatform(l.site(x, y, 0))
		}
	}
	alpinePines(l)
	for _, wire := range l.sites(p, "wire") {
		alpineWire(wire.moved(0, -22))
	}
	return l
}

// alpineSnowyGates is above the snow line, where whatever is level has turned white.
func alpineSnowyGates(p *plan) *land {
	l := alpineGorgeLand(p)
	for i := range l.spots {
		s, x, y := &l.spots[i], float64(i%width), float64(i/width)
		slope := math.Hypot(l.at(x+2, y).height-l.at(x-2, y).height, l.at(x, y+2).height-l.at(x, y-2).height) / 4
		fallen := step(100, 520, min(y, length-y)) - 0.7 + 0.8*noise(49).rough(x, y, 120, 5)
		if !s.wet {
			s.color = s.color.mix(hex(0xa0b8d0).mix(alpineSnow, s.height/150), 0.95*step(0.05, 0.16, fallen)*step(0.7, 0.4, slope))
		}
	}
	return alpineFortified(l, p)
}

// alpineWire is a gondola's cable from rim to rim. It is only paint, so the torrent runs on under it.
func alpineWire(s site) {
	for x := range width {
		drop := (160 - s.at(float64(x), s.y).height) * 0.3
		for dy := -4.0; dy <= 4; dy++ {
			shadow, wire := s.at(float64(x), s.y+drop+dy), s.at(float64(x), s.y+dy)
			shadow.color = shadow.color.times(1 - 0.22*step(4, 1, math.Abs(dy)))
			wire.color = wire.color.mix(hex(0x38404c).mix(hex(0xb0b8bc), step(1, -2, dy)), 3.2-math.Abs(dy))
		}
	}
	for _, u := range []float64{-560, 560} {
		anchor := s.site(s.x+u, s.y, 0)
		anchor.box(34, 24, 22, alpineConcrete)
		anchor.tower(15, 26, 2, hex(0x60686c))
	}
}

// alpineSill is the track that a gate runs in. It steps up the walls, and the torrent spills over its middle.
func alpineSill(l *land, y float64) {
	site{land: l, x: middle, y: y}.fashion(middle+10, func(u, v float64) (float64, float64, rgb) {
		out, off := math.Abs(u), math.Abs(v)
		tall := 6 + 50*step(296, 300, out) + 50*step(416, 420, out) + 50*step(536, 540, out)
		color := slabbed(u, v+20, 40, alpineConcrete.times(0.92))
		if off < 40 {
			rail := step(3, 2, math.Abs(off-22))
			color, tall = hex(0x60686c).times(1+0.15*noise(48).rough(u*0.1, v, 14, 2)).mix(hex(0x848c8c), rail), tall-4+2*rail
		}
		buttress := 26 * step(276, 280, out) * step(34, 30, offLine(out-70, 120))
		return min(60+buttress-off, out-62), tall, color
	})
	l.around(middle, y+30, 70, func(s *spot, dx, dy float64) {
		if s.wet {
			s.color = s.color.mix(hex(0xc0dcdc), step(50, 0, math.Abs(dy))*(0.5+noise(33).at(dx*5, dy, 40)))
		}
	})
	for _, side := range []float64{-1, 1} {
		l.around(middle+side*480, y, 200, func(s *spot, _, dy float64) { s.growth *= step(100, 110, math.Abs(dy)) })
	}
}

func alpinePlatform(s site) {
	s.around(s.x, s.y, 66, func(p *spot, _, _ float64) { p.growth = 0 })
	s.fashion(60, func(u, v float64) (float64, float64, rgb) {
		inside := min(48-math.Abs(u), 48-math.Abs(v), (74-math.Abs(u)-math.Abs(v))/math.Sqrt2)
		return inside, 10 + 3*step(6, 5, inside), slabbed(u, v, 32, alpineConcrete.times(0.88))
	})
}

// alpineHairpins is the course of the road up the mountainside, from the end of the lane to a tunnel.
func alpineHairpins() (course [][2]float64) {
	course = [][2]float64{
		{436, 1790}, {436, 1700}, {436, 1628}, {540, 1618}, {1010, 1572}, {1090, 1500}, {1010, 1424}, {300, 1352}, {220, 1280}, {300, 1202},
		{980, 1134}, {1060, 1060}, {980, 980}, {330, 916}, {250, 860}, {250, 740},
	}
	for range 3 {
		cut := [][2]float64{course[0]}
		for i, b := range course[1:] {
			a := course[i]
			cut = append(cut, [2]float64{lerp(a[0], b[0], 0.25), lerp(a[1], b[1], 0.25)}, [2]float64{lerp(a[0], b[0], 0.75), lerp(a[1], b[1], 0.75)})
		}
		cut = append(cut, course[len(course)-1])
		course = cut
	}
	return course
}

// alpineSwitchbacks climbs out of the forest to the mouth of the gorge, where the torrent plunges into a cave.
func alpineSwitchbacks(p *plan) *land {
	torrent := p.lane("torrent")
	l := newLand(95, alpineSky, func(x, y float64) spot {
		ragged := y + 90*noise(34).rough(x, y, 180, 4)
		s := alpinePasture(x, y, lerp(0.25, 1, step(900, 1750, ragged)))
		crags := step(1700, 1300, ragged) * noise(35).ridged(x*0.5, y, 110, 4)
		bare := step(0.5, 0.6, crags+0.25*step(1100, 700, ragged))
		s.color, s.height, s.growth = s.color.mix(alpineRock.at(0.75), bare), s.height+36*crags, s.growth*(1-bare)
		if gorge := step(760, 620, ragged); gorge > 0 {
			wall := -softMin(-alpineWall(x, y, torrent), 470-y, 120)
			rock := alpineCliffs(x, y, wall)
			s = spot{color: s.color.mix(rock.color, gorge), height: lerp(s.height, rock.height, step(900, 620, ragged)), growth: lerp(s.growth, rock.growth, gorge)}
		} else {
			s.height = lerp(s.height, 170, step(900, 620, ragged))
		}
		return alpineTorrent(s, x, y, min(torrent.outside(x, y), math.Hypot(x-middle, (y-400)*1.3)-110))
	})
	alpineRoad(l, p.lane("road"))
	alpinePave(l, alpineHairpins())
	portal := l.site(250, 730, 0)
	portal.fashion(70, func(u, v float64) (float64, float64, rgb) {
		if math.Hypot(u/30, (v-26)/36) < 1 {
			return 26 - v, 0, hex(0x303c44)
		}
		return min(50-math.Abs(u), 26-math.Abs(v)), 24 - v*0.5, slabbed(u, v, 13, alpineConcrete)
	})
	alpinePlatform(l.sites(p, "mast")[0])
	alpinePines(l)
	return l
}

// alpinePave lays a road with parapets along any course, cut level into the slope.
func alpinePave(l *land, course [][2]float64) {
	const half, verge = 29.0, 26.0
	gaps, heights := make([]float64, len(l.spots)), make([]float64, len(l.spots))
	for i := range gaps {
		gaps[i], heights[i] = half+verge, l.spots[i].height
	}
	level := blur(blur(heights, 40), 40)
	for i, b := range course[1:] {
		a := course[i]
		run := math.Hypot(b[0]-a[0], b[1]-a[1])
		for t := 0.0; t < run; t += 3 {
			x, y := lerp(a[0], b[0], t/run), lerp(a[1], b[1], t/run)
			l.around(x, y, half+verge, func(_ *spot, dx, dy float64) {
				at := index(int(math.Round(x+dx)), int(math.Round(y+dy)))
				gaps[at] = min(gaps[at], math.Hypot(dx, dy))
			})
		}
	}
	for i, gap := range gaps {
		s, x, y := &l.spots[i], float64(i%width), float64(i/width)
		if gap >= half+verge || y > 1720 {
			continue
		}
		parapet := step(3, 1.5, math.Abs(gap-half-2)) * step(1720, 1690, y)
		paving := alpinePaving.times(1 + 0.1*noise(21).rough(x, y, 18, 3) - 0.09*step(4, 1, math.Abs(gap-half*0.45)))
		s.color = s.color.mix(paving, step(half+2, half, gap)).mix(hex(0xb8b4a4), parapet)
		s.height, s.growth = lerp(s.height, level[i], step(half+verge, half+4, gap)*step(1720, 1660, y))+4*parapet, 0
		if gap < half {
			s.way = roadway
		}
	}
}
