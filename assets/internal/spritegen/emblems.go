package main

import "math"

func emblems() []sprite {
	return []sprite{
		{name: "logo", width: 760, height: 250, density: coarse, stops: .3, build: logo},
		{name: "icon", width: 128, height: 128, stops: .25, build: icon},
	}
}

// letter is a capital 80 units tall, with its top left corner at the origin.
type letter struct {
	width   float64
	outline shape
}

func wordmark() []letter {
	return []letter{
		{98, poly(0, 0, 21, 0, 29, 46, 40, 8, 58, 8, 69, 46, 77, 0, 98, 0, 82, 80, 60, 80, 49, 43, 38, 80, 16, 80)},
		{22, box(11, 40, 22, 80, 0)},
		{68, poly(0, 0, 21, 0, 47, 42, 47, 0, 68, 0, 68, 80, 47, 80, 21, 38, 21, 80, 0, 80)},
		{66, poly(14, 0, 66, 0, 66, 19, 26, 19, 21, 24, 21, 56, 26, 61, 46, 61, 46, 50, 33, 50, 33, 33, 66, 33, 66, 68, 54, 80, 14, 80, 0, 66, 0, 14)},
		{84, poly(0, 0, 23, 0, 42, 36, 61, 0, 84, 0, 84, 80, 63, 80, 63, 37, 48, 65, 36, 65, 21, 37, 21, 80, 0, 80)},
		{76, poly(25, 0, 51, 0, 76, 80, 54, 80, 50, 66, 26, 66, 22, 80, 0, 80).without(poly(38, 23, 45.5, 49, 30.5, 49)).moved(-2, 0)},
		{50, poly(0, 0, 64, 0, 64, 19, 43, 19, 43, 80, 21, 80, 21, 19, 0, 19).moved(-14, 0)},
		{57, poly(0, 0, 57, 0, 57, 19, 21, 19, 21, 31, 50, 31, 50, 49, 21, 49, 21, 61, 57, 61, 57, 80, 0, 80)},
		{62, poly(13, 0, 61, 0, 61, 19, 24, 19, 21, 22, 21, 28, 24, 31, 50, 31, 62, 43, 62, 67, 49, 80, 0, 80, 0, 61, 38, 61, 41, 58, 41, 52, 38, 49, 12, 49, 0, 37, 0, 13)},
	}
}

func logo(m *model) {
	const spacing, slant, left = 8, .2, -321
	m.at(0, -52, 0, func() { wingedBadge(m) })
	m.nested(frame{vec{4, 12}, vec{1.04, 0}, vec{-slant, 1.04}, 20, 1}, func() {
		m.pillow(box(5, 47, 672, 112, 8), 0, 2, 2, navy).paint(box(5, 92, 648, 3.5, 1), gold)
		x := float64(left)
		for _, l := range wordmark() {
			m.slab(l.outline.moved(x, 0), 7, 3.2, gold).each(gild)
			x += l.width + spacing
		}
	})
}

// gild gives a letter the sky above and the sunset below, as polished metal would mirror them.
func gild(s *sample, p vec) {
	const horizon = 42
	s.colour, s.glow = ramp(p.y/horizon, white, hex(0xfff4d0), hex(0xffd868)), .3
	if p.y > horizon {
		s.colour = ramp((p.y-horizon)/(80-horizon), hex(0xe87818), hex(0xf8a828), hex(0xffd860))
	}
}

func wingedBadge(m *model) {
	m.both(func() {
		for row := range 4 {
			i := float64(3 - row)
			y, reach := -44+21*i, 330-58*i
			feather := poly(20, y+16, 90, y+2, reach, y-16+3*i, reach-30, y+10+2*i, 90, y+24, 20, y+36)
			m.slab(feather.grown(3.5), 2*float64(row), 1, navy)
			m.roof(feather, 2*float64(row)+.2, .3, cream).paint(lane(reach-62, 400).within(poly(reach-40, y-20, 400, y-20, 400, y+30, reach-92, y+30)), skyGlass)
		}
	})
	m.slab(circle(0, 0, 67), 11, 2, navy)
	m.pillow(ring(0, 0, 58, 10), 11, 5, 4, gold)
	m.sunrise(circle(0, 0, 53), 12, 53)
	m.formation(14, 1)
}

// sunrise is an enamel sky with rays.
func (m *model) sunrise(outline shape, z, radius float64) {
	m.slab(outline, z, 0, skyGlass).each(func(s *sample, p vec) {
		s.material = material{colour: ramp(.5+p.y/radius/2, hex(0x0c2058), hex(0x1450a8), hex(0x2c9ce0)), glow: .6}
		if offGrid(math.Atan2(p.x, radius-p.y), .36) < .09 {
			s.colour = s.colour.toward(hex(0x60c0ff), .1)
		}
	})
}

// formation is a pair of kestrels in fixed colours, climbing side by side.
func (m *model) formation(z, scale float64) {
	fly := func(x, y, z, size float64, colour rgb) {
		m.placed(x*scale, y*scale, z, 205, size*scale, func() { kestrel(m) })
		for i := range m.samples {
			if s := &m.samples[i]; s.livery {
				s.livery, s.colour = false, s.colour.filtered(colour)
			}
		}
	}
	fly(23, 24, z+2, .8, hex(0xff5830))
	fly(-8, -11, z+6, 1.36, hex(0xffc020))
}

func icon(m *model) {
	tile := box(0, 0, 120, 120, 26)
	m.pillow(tile, 0, 4, 3, gold)
	m.sunrise(tile.grown(-5), 3.1, 58)
	m.formation(6, 1.12)
}
