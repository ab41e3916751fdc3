package main

import "math"

// armadaMark is the Armada's badge: an arrowhead within a broken ring.
func armadaMark(x, y, size float64) shape {
	arrow := sym(0, size*1.15, size*.62, -size*.62, 0, -size*.2)
	return ring(0, 0, size*.8, size*.26).without(arrow.grown(size*.16)).with(arrow).moved(x, y)
}

// chevron points towards +y.
func chevron(y, halfWidth, depth, thickness float64) shape {
	return sym(0, y, halfWidth, y-depth, halfWidth, y-depth-thickness, 0, y-thickness)
}

// propeller is a spinner and the disc of its blades, seen edge on.
func (m *model) propeller(x, y, z, radius float64, spinner material) {
	m.dome(x, y-.4, z, radius*.22, radius*.36, radius*.24, spinner)
	m.blur(ellipse(x, y, radius, .5+radius*.11), func(p vec) float64 {
		out := math.Abs(p.x-x) / radius
		return (.22 + .4*bell(out-.75, .2)) * ease(.12, .3, out)
	})
}

// nacelle is a piston engine that ends in a propeller at y.
func (m *model) nacelle(x, y, z, radius, length float64, skin, cowl material) {
	m.at(x, y, z, func() {
		m.both(func() { m.pipe(radius*.3, radius*.2, rust, radius*.9, -radius*1.6, radius*1.12, -radius*2.5) })
		m.body(0, 0, 1, skin, -length, radius*.15, -length*.6, radius*.8, -radius*1.6, radius, -radius*.5, radius*.92, -radius*.2, radius*.6).
			paint(band(-radius*1.4, 0), cowl).hoops(-radius*1.4, -length*.6)
		m.slab(box(0, -radius*2.2, radius*.7, radius*.9, .4), radius+.3, .3, iron).ribs(1.2, 0)
		m.propeller(0, 0, 0, radius*2.1, steel)
	})
}

// jet is an exhaust nozzle that opens towards -y.
func (m *model) jet(x, y, z, radius, length float64) {
	m.at(x, y, z, func() {
		m.dome(0, 0, 0, radius*.66, radius*.45, 1, ember).hot(radius * .6)
		m.body(0, 0, 1, iron, 0, radius*.8, radius, radius).ribs(radius*.45, 90)
		m.body(0, 0, 1, steel, radius, radius, length*.75, radius, length, radius*.6).
			paint(band(radius, radius*1.4), brass).hoops(radius*1.4, length*.7)
	})
}

// canopy is a framed bubble of glass.
func (m *model) canopy(y, z, rx, ry float64, glass, frame material) {
	m.dome(0, y, z-.2, rx+.55, ry+.7, rx*.5, iron)
	m.dome(0, y, z, rx, ry, rx, glass).
		each(func(s *sample, p vec) { s.colour = s.colour.times(mix(.45, 1.5, ease(y-ry, y+ry, p.y))) }).
		paint(band(y+ry*.34, y+ry*.34+.55), frame).paint(band(y-ry*.45, y-ry*.45+.5), frame)
}

// barrel is a gun that points to +y.
func (m *model) barrel(x, from, to, z, radius float64) {
	m.tube(x, from, to, z, radius, steel)
	m.tube(x, from, mix(from, to, .42), z, radius*1.35, iron).paint(band(mix(from, to, .34), to), brass)
	m.tube(x, to-radius*2.2, to, z, radius*1.3, iron).hoops(to - radius*1.1)
}

// missile points to +y.
func (m *model) missile(x, y, z, radius, length float64, tip material) {
	m.at(x, y, z, func() {
		tail := -length / 2
		m.roof(sym(0, tail+radius*4, radius*2.1, tail+radius*.9, radius*2.1, tail-radius*.2, 0, tail+radius*.6), 0, .2, tip)
		m.body(0, 0, 1, bone, tail, radius*.7, tail*.5, radius, -tail*.45, radius, -tail*.8, radius*.6, -tail, 0).
			paint(band(length*.2, length), tip).hoops(length * .2)
	})
}

// lamp sits in a bezel on whatever is there.
func (m *model) lamp(x, y, radius float64, light material) {
	z := m.top(x, y)
	m.slab(circle(x, y, radius*1.2+.5), z+.7, .5, iron)
	m.dome(x, y, z+.7, radius, radius, radius*.5, light).hot(radius)
}

// strip is a lit window or vent with bars across it.
func (m *model) strip(x, y, width, height float64, light material) {
	z, across := m.top(x, y), 0.0
	if width > height {
		across = 90
	}
	m.slab(box(x, y, width+1.6, height+1.6, 1), z+.7, .5, iron)
	m.slab(box(x, y, width, height, .5), z+.75, 0, light).hot(min(width, height)*.8).ribs(2.6, across)
}

func (m *model) vent(x, y, width, height float64) {
	z := m.top(x, y)
	m.slab(box(x, y, width, height, .8), z+1, .6, gunmetal)
	m.slab(box(x, y, width-1.6, height-1.6, .3), z+1.05, 0, iron).ribs(1.8, 0)
}

func (m *model) hatch(x, y, radius float64, of material) {
	z := m.top(x, y)
	m.slab(circle(x, y, radius), z+1.1, .8, of).inset(radius * .35)
	m.pipe(z+1.1, .4, brass, x-radius*.3, y, x+radius*.3, y)
}

// fan is a sunken turbine.
func (m *model) fan(x, y, radius float64) {
	m.at(x, y, m.top(x, y), func() {
		m.pit(circle(0, 0, radius), -2, soot)
		m.radial(9, 40*m.phase, func() {
			m.solid(poly(0, 0, radius*.1, radius, radius*.55, radius*.8), steel, func(p vec, _ float64) float64 { return -.2 - 3*p.x/radius })
		})
		m.pillow(ring(0, 0, radius, 1+radius*.16), .4, 1.2, 1.2, gunmetal)
		m.ball(0, 0, 0, radius*.26, brass)
	})
}

// track is a caterpillar track.
func (m *model) track(x, y, z, width, length float64) {
	pitch := 2.2 + width*.15
	links := math.Floor(length / pitch)
	m.slab(box(x, y, width*.8, length-pitch, 0), z-width*.3, 0, soot)
	for i := range int(links) {
		along := (float64(i) - (links-1)/2) * pitch
		// The last links roll away over the wheels.
		droop := ease(length/2-width*.5, length/2+pitch, math.Abs(along))
		m.at(x, y+along, z+width*(.1-.3*droop), func() {
			m.slab(block(0, 0, width, pitch*.82, pitch*.16), 0, pitch*.16, iron).
				each(func(s *sample, _ vec) { s.colour = s.colour.toward(rustStain, .35).times(1 - .8*droop) })
			m.slab(chevron(pitch*.42, width*.42, pitch*.4, pitch*.3), pitch*.16, pitch*.1, gunmetal)
		})
	}
}

// rotor is a set of blades and the smear they leave.
func (m *model) rotor(blades int, z, radius float64) {
	step := 360 / float64(blades)
	m.radial(blades, 20+step*m.phase, func() {
		m.blur(sector(radius, step).without(circle(0, 0, radius*.2)), func(p vec) float64 {
			behind := .5 + math.Atan2(p.x, p.y)*180/math.Pi/step
			return .03 + (.24+.25*bell(p.length()/radius-.92, .05))*(1-behind)*(1-behind)
		})
		m.turned(step/2, func() {
			m.roof(sym(radius*.025, 0, radius*.065, radius*.3, radius*.055, radius*.96, 0, radius), z, .3, gunmetal).
				paint(band(radius*.8, radius), crimson).paint(band(radius*.72, radius*.8), bone)
		})
	})
	m.ball(0, 0, z, radius*.13+.6, brass)
}

// envelope is a gasbag, with its fabric stretched over girders that run from nose to tail.
func (m *model) envelope(of material, girders float64, profile ...float64) piece {
	stations := pairs(profile)
	return m.body(0, 0, .75, of, profile...).each(func(s *sample, p vec) {
		radius := max(spline(stations, p.y), .1)
		gap := offGrid(math.Asin(max(-1, min(1, p.x/radius))), math.Pi/girders) * radius
		s.relief -= .22 * gap * (1 - gap*girders/(math.Pi*radius))
		s.groove(gap * 1.3)
	})
}
