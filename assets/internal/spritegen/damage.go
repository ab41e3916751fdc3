package main

import "math"

var charred = material{colour: hex(0x2a2422), shine: .15}

// damage tears holes in the model, spaced apart and sized to suit its girth.
func (m *model) damage(holes int, girth float64) {
	size := 5 + girth/24
	var torn []vec
	for try := 0; len(torn) < holes && try < 1000; try++ {
		i := int(chance(try, m.pieces, 9) * float64(len(m.samples)))
		centre, crowded := m.position(i), false
		for _, other := range torn {
			crowded = crowded || centre.minus(other).length() < 3.6*size
		}
		if m.samples[i].piece == 0 || crowded {
			continue
		}
		torn = append(torn, centre)
		m.tear(centre, size*(.6+.7*chance(try, 1, 9)), try)
	}
}

// tear opens the skin on smouldering frames, and leaves soot and splinter holes around the gash.
// The embers stay dull, so that they are not taken for bullets.
func (m *model) tear(centre vec, radius float64, seed int) {
	m.pieces++
	along := polar(1, 180*chance(seed, 2, 9))
	m.scan(circle(centre.x, centre.y, 3.8*radius), func(i int, p vec) {
		s := &m.samples[i]
		if s.piece == 0 {
			return
		}
		off := p.minus(centre)
		gash := vec{off.dot(along) * .72, off.dot(vec{along.y, -along.x}) * 1.3}
		reach := gash.length()/radius + 1.3*(clouds(p.times(1.7/radius), seed)-.5)
		if reach < 1 {
			s.expose(p, reach, m.pieces)
			return
		}
		// The slipstream drags the soot towards the tail.
		trail := vec{off.x, off.y*.7 + .45*radius}.length()/radius + 1.1*(noise(vec{p.x / 3, p.y / 14}, seed)-.5)
		burn := .94 * max(ease(2, .8, trail), ease(1.9, 1.1, reach))
		s.colour, s.shine, s.glow = s.colour.toward(soot.colour, burn), s.shine*(1-burn), s.glow*(1-burn)
		s.relief += 1.6 * ease(1.25, 1, reach)
		switch {
		case reach < 1.08 && noise(p.times(.2), seed) > .55:
			s.material = ember
		case reach < 1.1:
			s.material = gunmetal
		case reach < 2.6:
			s.splinter(p)
		}
	})
}

// splinter punches the odd small hole with a bright lip.
func (s *sample) splinter(p vec) {
	const pitch = 5
	luck := chance(int(math.Round(p.x/pitch)), int(math.Round(p.y/pitch)), 5)
	gap := vec{offGrid(p.x, pitch), offGrid(p.y, pitch)}.length()
	switch {
	case luck > .09:
	case gap < 1:
		s.material = material{colour: ink}
	case gap < 1.6:
		s.material, s.relief = steel, s.relief+.5*(gap-1.6)
	}
}

func (s *sample) expose(p vec, reach float64, piece int) {
	if offGrid(p.x+3*noise(p.times(.1), 4), 7) < .8 || offGrid(p.y, 15) < 1.1 {
		*s = sample{material: charred, piece: piece, z: s.z - 1.5}
		return
	}
	heat := ease(1.15, .2, reach) * .85 * ease(.2, .85, clouds(p.times(.22), 2))
	colour := ramp(heat, hex(0x0c0808), hex(0x5c1008), hex(0xe0480c), hex(0xffa830), hex(0xffe8a0))
	*s = sample{material: material{colour: colour, glow: 1}, piece: piece, z: s.z - 4}
}
