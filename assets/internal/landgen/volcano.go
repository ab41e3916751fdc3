package main

import "math"

var (
	// Lava stays duller than any bullet.
	lava  = ramp{0x000000, 0x301008, 0x58200e, 0x783016, 0x8c4420}
	cones = []struct{ x, y, radius, crater float64 }{{110, 1560, 290, 56}, {1210, 820, 320, 70}, {130, 400, 190, 32}, {1180, 1880, 140, 22}}
)

func volcano() *land {
	l := newLand(6, sky{sun: rgb{0.6, 0.53, 0.45}, shade: rgb{0.45, 0.47, 0.5}, haze: hex(0x6c645c), thickness: 0.12, steepness: 0.8}, volcanoGround)
	foundry(l.site(835, 1420, 0.2))
	foundry(l.site(470, 930, 3))
	mooringRing(l.site(780, 330, 0))
	return l
}

// lavaBank returns the distance from the rivers of lava, negative within them.
func lavaBank(u, v float64) float64 {
	west := math.Abs(u-300-70*wave(v, 2, 2.6)-34*wave(v, 5, 1)) - 11 - 15*wave(v, 1, 3.2)
	east := math.Abs(u-1030-62*wave(v, 1, 5.2)-40*wave(v, 4, 0)) - 12 - 14*wave(v, 2, 0.4)
	return min(west, east)
}

func volcanoGround(x, y float64) spot {
	u, v := noise(1).warp(x, y, 110, 30, 4)
	bank := lavaBank(u, v)
	height := 16*noise(2).rough(x, y, 220, 6) + 60*step(330, 640, math.Abs(u-middle))*noise(3).ridged(x, y, 170, 5)
	slopes := 0.0
	for _, c := range cones {
		r := distance(lerp(x, u, 0.4), lerp(y, v, 0.4), c.x, c.y)
		if r > c.radius {
			continue
		}
		up := clamp((c.radius - r) / (c.radius - c.crater*1.4))
		sin, cos := math.Sincos(math.Atan2(apart(v, c.y), u-c.x))
		gullies := noise(4).ridged(cos*c.radius+r*0.2, sin*c.radius, 64, 3)
		height = lerp(height, c.radius*0.4*up*up*(1-0.28*gullies*(1-up*up)), step(0, 0.6, up)) - c.crater*0.55*step(c.crater*1.4, c.crater*0.7, r)
		bank, slopes = min(bank, r-c.crater*0.72), max(slopes, up)
	}

	plate := noise(5).cell(lerp(x, u, 0.35), lerp(y, v, 0.35), 46)
	broken := step(-0.15, 0.25, noise(6).rough(x, y, 280, 2)+0.5*step(110, 0, bank)) * step(0.35, 0.1, slopes)
	crack := step(2.6, 0.2, plate.edge) * broken
	height += broken*3*plate.roll*step(0, 4, plate.edge) - 2.5*crack - 7*step(12, -2, bank)

	ash := ramp{0x504c48, 0x645e58, 0x7c756c}.at(0.45 + 0.8*noise(7).rough(x, y, 150, 5) + 0.25*broken*(plate.roll-0.9))
	s := spot{color: ash.mix(hex(0x6c4c44), step(0.4, 1, slopes)*0.8), height: height}
	s.lamp = rgb{0.36, 0.08, 0}.times(math.Exp(-max(bank, 0) / 30))
	s.glow = lava.at(crack * 0.3 * step(130, 0, bank))
	if molten := step(2, -3, bank); molten > 0 {
		crust := noise(9).cell(u, v, 13)
		heat := 0.42 + 0.3*step(0, -22, bank) + 0.3*step(2.6, 0, crust.edge) - 0.2*crust.roll + 0.25*noise(10).rough(x, y, 60, 2)
		s.color, s.glow = s.color.mix(hex(0x382c28), molten), s.glow.mix(lava.at(heat).times(0.45), molten)
	}
	return s
}

var iron = ramp{0x505458, 0x686c74, 0x84868c}

func foundry(s site) {
	s.clearing(84, hex(0x605c58))
	s.box(66, 50, 3, iron.at(0.2))
	s.box(62, 46, 2, iron.at(0.05))
	for i := range 3 {
		v := float64(i-1) * 29
		s.moved(-22, v).house(32, 11, 10, iron.at(0.5+0.2*float64(i%2)))
		s.moved(56, v).box(44, 2, 7, hex(0x70544c))
		furnace := s.moved(34, v)
		furnace.tower(11, 26, 0, iron.at(0.9))
		furnace.tower(7, 20, 0, iron.at(0))
		s.shine(furnace.x+14, furnace.y, 12, 34, rgb{0.4, 0.14, 0})
	}
}

// mooringRing is where the Armada's airships dock.
func mooringRing(s site) {
	s.clearing(96, hex(0x605c58))
	s.tower(78, 2, 0, iron.at(0.15))
	s.ring(78, 6, 4, iron.at(0.5))
	s.ring(48, 2, 2, hex(0x6c4444))
	for i := range 8 {
		spoke := s.turned(float64(i) * math.Pi / 4)
		spoke.moved(48, 0).box(30, 1.5, 3, iron.at(0.45))
		spoke.moved(82, 0).house(9, 7, 7, iron.at(0.7))
	}
	s.tower(17, 6, 5, iron.at(0.6))
}
