package main

import "math"

// ruin is darker than a target, so that nobody shoots at it.
func ruin(name string, width, height float64, build func(*model)) sprite {
	return sprite{name: name, width: width, height: height, margin: 2, facing: facingDown, build: build}
}

// char blackens all that has been built, and puts its lamps out.
func (m *model) char() {
	for i := range m.samples {
		if s := &m.samples[i]; s.piece != 0 {
			burn := .62 + .36*ease(.3, .6, clouds(m.position(i).times(.07), 3))
			s.colour, s.shine, s.glow = s.colour.toward(charred.colour, burn), s.shine*.2, 0
		}
	}
}

// sunk breaks a ship in two, and burns her out.
func (m *model) sunk(beam float64, ship func(*model)) {
	m.placed(0, 0, 0, 4, .96, func() { ship(m) })
	m.char()
	m.tear(vec{-6, 46}, 10, 1)
	m.tear(vec{8, -44}, 9, 4)
	m.erase(shape{func(p vec) float64 {
		return math.Abs(p.y-p.x*.4+14*(noise(p.times(.16), 2)-.5)) - 8
	}, vec{-beam, -beam}, vec{beam, beam}})
}

// singe blackens what has been built, by a share that depends on the place.
func (m *model) singe(share func(p vec) float64) {
	m.scan(everywhere, func(i int, p vec) {
		s, burn := &m.samples[i], clamp(share(p)*(.55+.8*clouds(p.times(.09), 3)))
		s.colour, s.shine, s.glow = s.colour.toward(charred.colour, burn), s.shine*(1-burn), 0
	})
}
