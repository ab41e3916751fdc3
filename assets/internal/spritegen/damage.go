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

// tear opens the skin on glowing frames, and leaves soot and cracks around the hole.
func (m *model) tear(centre vec, radius float64, seed int) {
	m.pieces++
	m.scan(circle(centre.x, centre.y, 3.6*radius), func(i int, p vec) {
		s := &m.samples[i]
		if s.piece == 0 {
			return
		}
		off := p.minus(centre)
		reach := off.length()/radius + 1.1*(clouds(p.times(1.5/radius), seed)-.5)
		if reach < 1 {
			s.expose(p, reach, m.pieces)
			return
		}
		// The slipstream drags the soot towards the tail.
		trail := vec{off.x, off.y*.7 + .45*radius}.length()/radius + 1.2*(noise(vec{p.x / 3, p.y / 14}, seed)-.5)
		burn := .93 * max(ease(2.3, .9, trail), ease(1.9, 1.1, reach))
		s.colour, s.shine, s.glow = s.colour.toward(soot.colour, burn), s.shine*(1-burn), s.glow*(1-burn)
		s.relief += 1.6 * ease(1.25, 1, reach)
		if reach < 1.09 {
			s.material = gunmetal
		}
		if crack := math.Abs(noise(p.times(1.1/radius), seed+7) - .5); crack < .035*ease(2.3, 1, reach) {
			s.material = material{colour: ember.colour.times(ease(2.2, 1, reach)), glow: .9}
		}
	})
}

func (s *sample) expose(p vec, reach float64, piece int) {
	if offGrid(p.x, 6.5) < .7 || offGrid(p.y, 10) < .8 {
		*s = sample{material: charred, piece: piece, z: s.z - 1.5}
		return
	}
	heat := ease(1.05, 0, reach) * (.3 + 1.1*clouds(p.times(.3), 2))
	colour := ramp(heat, hex(0x0c0808), hex(0x5c1008), hex(0xe0480c), hex(0xffa830), hex(0xffe8a0))
	*s = sample{material: material{colour: colour, glow: 1}, piece: piece, z: s.z - 4}
}
