package main

import "math"

// deltaShallows is clear water over ribbed sand and coral.
func deltaShallows(x, y float64) spot {
	u, v := noise(50).warp(x, y, 340, 150, 3)
	depth := 0.52 + 0.62*noise(51).rough(u*1.7, v, 520, 3) + 0.22*step(520, 80, math.Abs(x-middle))
	depth += 0.035 * wave(v+u*0.5, 60, 0) * step(0.6, 0.2, depth)
	color := ramp{0xb4d0ac, 0x70c0b0, 0x40a8b0, 0x2c8ca8, 0x246c98}.at(depth)
	coral := step(0.16, 0.26, noise(52).rough(x, y, 120, 5)) * step(0.22, 0.38, depth) * step(0.75, 0.55, depth)
	color = color.mix(ramp{0x287c78, 0x4c8c70}.at(0.5+noise(53).at(x, y, 14)), coral*0.6)
	cu, cv := noise(12).warp(x, y, 30, 11, 1)
	color = color.mix(hex(0xd8fff0), 0.1*step(3, 0, noise(13).cell(cu, cv, 24).edge)*step(0.9, 0.3, depth))
	return spot{color: color, height: 0.8 * noise(15).rough(x*0.42, y+x*0.22, 20, 2), wet: true}
}

func deltaReefShallows(*plan) *land {
	cays := []struct{ x, y, radius float64 }{{50, 430, 105}, {1270, 760, 120}, {110, 1180, 60}, {1220, 1370, 55}, {20, 1580, 125}}
	l := newLand(37, deltaSky, func(x, y float64) spot {
		u, v := noise(57).warp(x, y, 150, 50, 3)
		shore := math.Inf(1)
		for _, cay := range cays {
			shore = min(shore, math.Hypot(u-cay.x, (v-cay.y)*0.62)-cay.radius)
		}
		if shore < 0 {
			sand := hex(0xd4cca0).mix(hex(0x74984c), step(-26, -44, shore))
			return spot{color: sand, height: 4 * step(0, -30, shore), growth: 0.7 * step(-22, -34, shore)}
		}
		s := deltaShallows(x, y)
		s.color = s.color.mix(hex(0xb4d8b4), 0.85*step(80, 0, shore)).mix(hex(0xe4f0e0), 0.7*step(5, 1, shore))
		return s
	})
	l.sow(9, 24, func(x, y float64) { deltaPalm(l.site(x, y, l.between(0, 6)), l.between(17, 25)) })
	return l
}

func deltaMangroves(p *plan) *land {
	river, creek, backwater := p.lane("river"), p.lane("creek"), p.lane("backwater")
	l := newLand(38, deltaSky, func(x, y float64) spot {
		along := length - y
		u, v := noise(54).warp(x, y, 130, 56, 3)
		channels := noise(55).cell(u, v*0.7, 150).edge - lerp(-70, 9, step(150, 480, along)) - 46*step(800, 1750, along) - 90*step(1500, 1850, along)
		bank := softMin(min(deltaShore(river, x, y), deltaShore(creek, x, y), deltaShore(backwater, x, y)), channels, 10)
		salt := step(500, 1650, along+160*noise(56).rough(x*2, y, 300, 4))
		if bank < 0 {
			s, sea := deltaWater(x, y, -bank, deltaJade), deltaShallows(x, y)
			s.color = s.color.mix(sea.color.mix(hex(0xc4d8ac), step(-34, 0, bank)*0.8), salt)
			s.height = lerp(s.height, sea.height, salt)
			return s
		}
		s, swamp := deltaLowland(x, y, bank), step(220, 420, along+130*noise(7).at(x, y, 150))
		mud := hex(0x68684c).mix(hex(0xd4cca0), step(0.5, 1, salt)).mix(hex(0x2c5840), step(6, 16, bank)*step(1, 0.9, salt))
		s.color, s.height = s.color.mix(mud, swamp), lerp(s.height, 2*step(0, 10, bank), swamp)
		s.growth *= step(0.9, 0.6, swamp)
		return s
	})
	deltaForest(l)
	l.overpaint(func(s *spot, _, y float64) {
		s.growth = 0
		if !s.wet && s.height > 0.8 && s.height < 9 {
			s.growth = step(150, 200, length-y)
		}
	})
	l.sow(4, 9, func(x, y float64) {
		l.leafyTree(x, y, l.between(7, 13), ramp{0x286048, 0x38784c, 0x60944c}.at(0.5+0.7*noise(77).at(x, y, 90)+l.between(-0.2, 0.2)))
	})
	deltaStrandedSteamer(site{l, 480, length - 1130, 1.15, 6})
	return l
}

// deltaStrandedSteamer is a paddle steamer that has rusted where it ran aground.
func deltaStrandedSteamer(s site) {
	rust := hex(0x80583c)
	s.build(130, rust, hull(130, 32, 12))
	s.build(130, deltaPlanks, hull(124, 27, 9))
	for _, side := range []float64{-1, 1} {
		s.moved(-10, side*36).build(40, rust, func(u, v float64) (float64, float64) {
			return min(30-math.Abs(u), 9-math.Abs(v)), 6 + 0.5*math.Sqrt(max(900-u*u, 0)) + math.Sin(u)
		})
	}
	s.moved(-22, 0).box(58, 17, 18, hex(0xa4a08c))
	s.moved(26, 0).house(11, 14, 24, hex(0x6c8078))
	s.moved(76, 0).box(14, 11, 4, hex(0x404840))
	for _, u := range []float64{-8, -46} {
		s.moved(u, 0).tower(9, 20, 0, hex(0x404440))
		s.moved(u, 0).ring(9, 4, 36, rust)
	}
	s.around(s.x, s.y, 130, func(p *spot, dx, dy float64) {
		if p.height > 14 {
			p.color = p.color.mix(hex(0x507844), 0.7*step(0.05, 0.35, noise(25).rough(dx, dy, 36, 3)))
		}
	})
}
