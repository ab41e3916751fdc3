package main

import "math"

func jungle() *land {
	l := newLand(3, sky{sun: rgb{0.58, 0.55, 0.38}, shade: rgb{0.40, 0.49, 0.52}, haze: hex(0x6c9c88), thickness: 0.18, steepness: 1.1}, jungleGround)
	temple(l.site(190, 1620, 0.35), 62)
	temple(l.site(1130, 640, -0.2), 78)
	ruins(l.site(1120, 800, -0.2))
	ruins(l.site(170, 330, 0.5))
	paddies(l, 1120, 1380, 130)
	paddies(l, 200, 950, 105)
	for _, s := range []site{l.site(1085, 1540, 0.4), l.site(250, 1085, -0.3)} {
		s.clearing(40, hex(0x8c8454))
		s.village(38, ramp{0x9c8450, 0xb8a068})
	}
	l.scatter(90, func(x, y float64, s *spot) {
		if s.wet && !l.at(x+22, y).wet && l.at(x-14, y).wet {
			l.site(x, y, l.between(1, 2)).boat(9, hex(0x6c5438), hex(0xa88c58))
		}
	})
	l.plant(42000, 8, 19, ramp{0x1c4c38, 0x28643c, 0x3c7c3c, 0x6c9440})
	l.plant(16000, 3, 6, ramp{0x2c6438, 0x54883c})
	return l
}

// riverBank returns the distance from the delta's channels, negative on the water.
func riverBank(x, y float64) float64 {
	u, v := noise(1).warp(x, y, 200, 46, 4)
	main := math.Abs(u-middle-120*wave(v, 1, 0.4)-50*wave(v, 3, 2)) - 128 - 26*wave(v, 2, 1)
	branch := math.Abs(u-middle+215*wave(v, 2, 1.1)+40*wave(v, 5, 0)) - 52
	west := math.Abs(apart(v, 1300+u*0.3+42*math.Sin(u/62))) - 12 - u/40 + max(0, u-middle)
	east := math.Abs(apart(v, 500-u*0.28+46*math.Sin(u/70))) - 12 - (width-u)/40 + max(0, middle-u)
	return softMin(softMin(main, branch, 40), min(west, east), 40)
}

func jungleGround(x, y float64) spot {
	bank := riverBank(x, y)
	if bank < 0 {
		current := noise(2).rough(x*2.2+60*wave(y, 3, 2), y, 90, 4)
		depth := 1 - math.Exp(bank/42) + 0.3*current - 0.5*step(0.15, 0.6, noise(3).rough(x*1.6, y, 230, 3))
		color := ramp{0x8c9464, 0x54866c, 0x35746c, 0x245c60}.at(depth)
		lilies := step(0.25, 0.4, noise(4).at(x, y, 60)) * step(-34, -14, bank) * step(0.05, 0.3, noise(5).at(x, y, 5))
		return spot{color: color.mix(hex(0x68984c), lilies), height: 1.1 * noise(6).rough(x*0.45, y+14*current, 14, 2), wet: true}
	}
	aside := math.Abs(x-middle) + 90*noise(7).rough(x, y, 130, 3)
	forest := step(270, 370, aside)
	meadow := ramp{0x44743c, 0x648c44, 0x88984c}.at(0.5 + noise(8).rough(x, y, 90, 5))
	color := hex(0xa49c68).mix(meadow, step(3, 15, bank+10*noise(9).rough(x, y, 50, 3))).mix(hex(0x1c4430), forest*step(12, 40, bank)*0.85)
	height := 3*step(0, 14, bank) + step(10, 160, bank)*(12+forest*70*noise(10).ridged(x, y, 330, 2)) + noise(11).rough(x, y, 20, 2)
	copse := 0.2 * step(0.25, 0.5, noise(12).at(x, y, 80))
	return spot{color: color, height: height, growth: step(8, 20, bank) * max(forest, copse, 0.004)}
}

var mossyStone = ramp{0x808060, 0xb0a480, 0xd0c090}

// temple is a stepped pyramid with a stair up each side.
func temple(s site, size float64) {
	const tiers, rise = 5, 7.0
	s.clearing(size*1.4, hex(0x74884c))
	for tier := range tiers {
		reach := size * (1 - 0.16*float64(tier))
		s.box(reach, reach, rise*float64(tier+1), mossyStone.at(0.25+0.15*float64(tier)))
	}
	s.build(size*1.2, mossyStone.at(0.9), func(u, v float64) (float64, float64) {
		out, off := max(math.Abs(u), math.Abs(v)), min(math.Abs(u), math.Abs(v))
		return min(size*0.11-off, size*1.12-out), min(tiers*rise, 3*math.Floor((size*1.2-out)*tiers*rise/(size*0.8)/3))
	})
	s.raised(tiers*rise).house(size*0.2, size*0.2, 6, hex(0xa89868))
	s.around(s.x, s.y, size*1.4, func(p *spot, dx, dy float64) {
		moss := step(0.05, 0.4, noise(3).rough(s.x+dx, s.y+dy, 26, 3)) * step(size*1.4, size, math.Hypot(dx, dy))
		p.color = p.color.mix(hex(0x48743c), moss*0.55)
	})
}

func ruins(s site) {
	s.clearing(62, hex(0x74884c))
	s.box(44, 30, 1.5, mossyStone.at(0.15))
	s.build(60, mossyStone.at(0.7), func(u, v float64) (float64, float64) {
		standing := noise(4).at(u, v, 24) + 0.3
		return min(2.5-math.Abs(min(46-math.Abs(u), 32-math.Abs(v))), standing*12), 4 + 8*standing
	})
	for i := range 12 {
		s.moved(float64(i/2)*13-32, float64(i%2)*28-14).tower(3, s.between(3, 14), 0, mossyStone.at(1))
	}
}

// paddies terraces the ground into flooded fields.
func paddies(l *land, x, y, radius float64) {
	l.around(x, y, radius*1.4, func(s *spot, dx, dy float64) {
		field := noise(20).cell(x+dx, y+dy, 38)
		if s.wet || distance(field.x, field.y, x, y) > radius || riverBank(field.x, field.y) < 24 {
			return
		}
		crop := ramp{0x5c9484, 0x5c9448, 0x84a84c, 0xa4ac58}.at(field.roll)
		s.color, s.growth = hex(0x6c7444).mix(crop, step(0.8, 2.2, field.edge)), 0
		s.height = s.height*0.75 + 1.2*step(2.5, 0, field.edge)
	})
}
