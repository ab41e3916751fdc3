package main

import "math"

// The landmarks that stand in the city's round squares.

func cathedral(s site) {
	stone, copper := hex(0x9c9cac), hex(0x60a898)
	s.tower(88, 0.5, 0, hex(0x80808c))
	s.moved(0, 10).house(19, 66, 18, stone)
	s.moved(0, -12).house(54, 17, 18, stone)
	s.moved(0, -12).tower(27, 32, 0, stone)
	s.moved(0, -12).tower(23, 33, 20, copper)
	s.moved(0, -12).tower(4, 56, 4, hex(0xd0c090))
	s.moved(-20, 68).house(9, 9, 40, copper)
	s.moved(20, 68).house(9, 9, 40, copper)
	s.shine(s.x-14, s.y-24, 70, 105, rgb{0.45, 0.55, 0.5})
}

func stadium(s site) {
	oval := func(u, v float64) float64 { return math.Hypot(u, max(math.Abs(v)-26, 0)) }
	s.build(100, hex(0x8c90a4), func(u, v float64) (float64, float64) {
		return 68 - oval(u, v), 2 * math.Floor(max(oval(u, v)-40, 0)/4)
	})
	s.build(70, hex(0x8c6460), func(u, v float64) (float64, float64) { return 40 - oval(u, v), 0 })
	s.build(70, hex(0x48845c), func(u, v float64) (float64, float64) { return 31 - oval(u, v), 0 })
	s.ring(9, 1, 0, hex(0xa0c0b0))
	s.box(30, 0.5, 0, hex(0xa0c0b0))
	s.shine(s.x, s.y, 30, 115, rgb{0.55, 0.65, 0.65})
}

func park(s site) {
	const radius = 74
	s.around(s.x, s.y, radius, func(p *spot, dx, dy float64) {
		r := math.Hypot(dx, dy)
		path := min(math.Abs(dx), math.Abs(dy), math.Abs(r-36))
		p.color = p.color.mix(hex(0x447858), step(radius, radius-2, r)*step(2, 3.5, path))
		if r < radius && r > 36 && path > 7 {
			p.growth = 0.8
		}
	})
	s.tower(17, 1.5, 0, hex(0x9c9ca8))
	s.tower(14, 0, 0, hex(0x406888))
	s.house(3, 3, 12, hex(0xc0bcb0))
	s.shine(s.x, s.y, 12, 56, gaslight.times(0.5))
}

func monument(s site) {
	s.ring(58, 9, 0.5, hex(0x447858))
	for i := range 12 {
		s.turned(float64(i)*math.Pi/6).moved(40, 0).box(12, 1.5, 0.3, hex(0xa0a0ac))
	}
	s.tower(24, 3, 0, hex(0x9c9ca8))
	s.house(7, 7, 52, hex(0xc0bcb0))
	s.shine(s.x, s.y, 70, 70, gaslight.times(0.7))
}
