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
	color := ramp{0x3c5c5c, 0x84806c, 0xbca47c, 0xd8c498}.at(height/175 + 0.25*noise(24).rough(x*0.25, y, 20, 3) + 0.05*math.Sin(height*0.5)).times(1 - 0.3*foot)
	color = color.times(1 - 0.25*step(2.5, 0, block.edge)*step(0, 20, wall))
	moss := noise(25).rough(x, y, 110, 4)
	color = color.mix(hex(0x548c3c), shelf*step(-0.3, 0, moss)*0.9)

	floor, top := step(-5, -60, wall), step(200, 225, wall)
	shingle := hex(0x848468).times(1+0.16*noise(26).rough(x, y, 9, 2)+0.2*step(-80, -220, wall)).mix(hex(0x40784c), step(-0.25, 0.1, moss)*0.9)
	boulder := noise(27).cell(u, v, 38)
	lump := max(boulder.edge-7, 0) * step(0.8, 0.81, boulder.roll) * floor
	color = color.mix(shingle, floor).mix(alpineRock.at(0.45), lump)
	color = color.mix(hex(0x749444), top)
	height += 3.4*math.Sqrt(lump) + top*22*noise(28).rough(x, y, 130, 4)
	return spot{color: color, height: height, growth: top*step(-0.35, -0.1, noise(47).rough(x, y, 330, 4)) + 0.5*(shelf+floor)*step(0, 0.2, moss)}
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
	rapids := 0.3*noise(31).at(x*0.3, y, 170) + 0.6*step(-16, 0, bank) - 0.3
	foam := step(0.05, 0.55, noise(32).rough(u*5, y, 70, 4)+rapids)
	color := ramp{0x50b49c, 0x209490, 0x14707c, 0x14586c}.at(-bank/210+0.2*noise(52).rough(x, y, 160, 3)).mix(alpineFoam, foam*0.6)
	return spot{color: s.color.mix(color, -bank), height: 1.5 * foam, wet: true}
}

// alpineWall is how far a point is beyond the foot of the gorge's walls, which half follow the torrent.
func alpineWall(x, y float64, torrent lane) float64 {
	centre, _, _ := torrent.at(y)
	return math.Abs(x-(middle+centre)/2) - 330
}

func alpineRavine(x, y float64, torrent lane) spot {
	return alpineTorrent(alpineCliffs(x, y, alpineWall(x, y, torrent)), x, y, torrent.outside(x, y))
}

func alpineGorge(p *plan) *land {
	torrent := p.lane("torrent")
	l := newLand(94, alpineSky, func(x, y float64) spot { return alpineRavine(x, y, torrent) })
	alpineSideFall(l, -1, 930)
	alpineSideFall(l, 1, 1130)
	alpineSideFall(l, 1, 700)
	alpineSideFall(l, -1, 1720)
	return alpineFortified(l, p, alpineGolden)
}

// alpineTwinLocks parts the river round a wooded spine.
func alpineTwinLocks(p *plan) *land {
	torrent := p.lane("torrent")
	l := newLand(95, alpineSky, func(x, y float64) spot {
		spine := 74*step(130, 260, min(y, length-y)) - 14 - math.Abs(x-middle) + 14*noise(51).rough(x, y, 90, 3)
		s := alpineTorrent(alpineCliffs(x, y, alpineWall(x, y, torrent)), x, y, max(torrent.outside(x, y), spine+14))
		s.height += 26 * step(0, 40, spine)
		return s
	})
	for _, y := range []float64{590, 1230} {
		alpineCascade(l, y, 60)
		alpineSideFall(l, -1, y+90)
		alpineSideFall(l, 1, y-70)
	}
	return alpineFortified(l, p, alpineGolden)
}

// alpineFortified gives the gorge a sill for each gate, and a platform for whatever else stands in it.
func alpineFortified(l *land, p *plan, larches func(y float64) float64) *land {
	for _, place := range p.Places {
		if x, y := place.pixel(); strings.HasPrefix(place.Name, "gate") {
			alpineSill(l, y)
		} else {
			alpinePlatform(l.site(x, y, 0))
		}
	}
	alpinePines(l, larches)
	return l
}

// alpineSill is the track that a gate runs in. It steps up the walls, and the torrent spills over its middle.
func alpineSill(l *land, y float64) {
	site{land: l, x: middle, y: y}.buildPainted(middle+10, func(u, v float64) (float64, float64, rgb) {
		out, off := math.Abs(u), math.Abs(v)
		tall := 6 + 50*step(296, 300, out) + 50*step(416, 420, out) + 50*step(536, 540, out)
		color := slabbed(u, v+20, 40, alpineConcrete.times(0.92))
		if off < 40 {
			rail := step(3, 2, math.Abs(off-22))
			color, tall = hex(0x60686c).times(1+0.15*noise(48).rough(u*0.1, v, 14, 2)).mix(hex(0x848c8c), rail), tall-4+2*rail
		}
		buttress := 26 * step(276, 280, out) * step(34, 30, offLine(out-70, 120))
		return min(60+buttress-off, out-230), tall, color
	})
	l.around(middle, y+30, 240, func(s *spot, dx, dy float64) {
		if s.wet {
			s.color = s.color.mix(alpineFoam, step(50, 0, math.Abs(dy))*(0.5+noise(33).at(dx*5, dy, 40)))
		}
	})
	for _, side := range []float64{-1, 1} {
		l.around(middle+side*480, y, 200, func(s *spot, _, dy float64) { s.growth *= step(100, 110, math.Abs(dy)) })
	}
}

func alpinePlatform(s site) {
	s.around(s.x, s.y, 66, func(p *spot, _, _ float64) { p.growth = 0 })
	s.buildPainted(60, func(u, v float64) (float64, float64, rgb) {
		inside := min(48-math.Abs(u), 48-math.Abs(v), (74-math.Abs(u)-math.Abs(v))/math.Sqrt2)
		return inside, 10 + 3*step(6, 5, inside), slabbed(u, v, 32, alpineConcrete.times(0.88))
	})
}
