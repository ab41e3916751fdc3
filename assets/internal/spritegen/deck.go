package main

import "math"

// armour is a plated deck behind a riveted parapet.
func (m *model) armour(outline shape, z float64, of material) piece {
	m.slab(outline, z+1.5, 4.5, gunmetal).plates(14, 14).riveted(2.4, 5)
	return m.pit(outline.grown(-6), z, of).plates(17, 23)
}

// truss is a lattice girder between two points.
func (m *model) truss(from, to vec, z, width float64) {
	along := to.minus(from)
	length := along.length()
	along = along.times(1 / length)
	m.nested(frame{from, vec{along.y, -along.x}, along, z, 1}, func() {
		m.both(func() {
			for y := 0.0; y+width <= length+1; y += width {
				m.pipe(0, width*.07, rust, -width/2, y, width/2, y+width)
			}
			m.slab(box(width/2, length/2, width*.2, length, 0), 2, .8, gunmetal)
		})
	})
}

// conduit is a bundle of three pipes that follow x, y pairs.
func (m *model) conduit(z float64, xy ...float64) {
	for i, of := range []material{brass, steel, rust} {
		shift := 3.6 * float64(i-1)
		m.at(shift, -shift, 0, func() { m.pipe(z, 1.6, of, xy...) })
	}
}

// funnel is a smokestack with fire far down inside.
func (m *model) funnel(x, y, rise, radius float64) {
	m.at(x, y, m.top(x, y), func() {
		m.slab(circle(0, 0, radius*1.3), rise*.4, 1.5, iron)
		m.slab(circle(0, 0, radius*1.1), rise-1, radius*.3, crimson)
		m.pillow(circle(0, 0, radius*.86), rise-1, 1.4, 1.4, steel)
		m.pit(circle(0, 0, radius*.66), rise-5, soot)
		m.radial(2, 0, func() { m.slab(box(0, radius*.22, radius*1.3, .8, 0), rise-1, 0, iron) })
	})
}

// socket is where the game mounts a part that can be shot off.
func (m *model) socket(x, y, radius float64) {
	m.at(x, y, m.top(x, y), func() {
		m.slab(regular(8, radius*1.14), 2.6, 2, gunmetal).
			spokes(8).riveted(3, 5)
		m.radial(4, 0, func() { m.slab(box(0, radius*.95, radius*.36, radius*.24, .6), 3.6, .8, brass) })
		m.pit(circle(0, 0, radius*.8), .5, iron).spokes(12).seam(circle(0, 0, radius*.6))
		m.slab(star(12, radius*.48, radius*.38), 1.8, .6, gunmetal)
		m.pit(circle(0, 0, radius*.24), 0, soot)
	})
}

// flakNest is a small fixed gun, for decoration.
func (m *model) flakNest(x, y, degrees float64) {
	m.placed(x, y, m.top(x, y), degrees, 1, func() {
		m.slab(circle(0, 0, 6), 1.2, .8, iron)
		m.both(func() { m.tube(1.4, 0, 10, 3, .7, steel) })
		m.dome(0, 0, 1.5, 4.2, 4.2, 3.4, steel).paint(band(-9, -1.5), crimson)
	})
}

func (m *model) crane(x, y, degrees float64) {
	m.placed(x, y, m.top(x, y), degrees+180, 1, func() {
		m.slab(circle(0, 0, 7), 4, 1.4, iron)
		m.truss(vec{0, -50}, vec{0, 0}, 12, 7)
		m.slab(block(0, 3, 10, 13, 2), 15, 1.6, hazard).paint(band(6, 10).striped(4, 45), soot)
	})
}

func (m *model) searchlight(x, y float64) {
	m.at(x, y, m.top(x, y), func() {
		m.slab(circle(0, 0, 5.5), 1.5, 1, iron)
		m.dome(0, 3.6, 3, 3.4, 2, 2, amber).hot(2)
		m.body(0, 3, 1, steel, -4.5, 1.5, -2, 3.4, 3.6, 4).paint(band(2, 4), brass)
	})
}

// clutter scatters machinery, the same on both sides, wherever the piece is still bare.
func (c piece) clutter(tries int) {
	m, s := c.model, c.outline
	for try := range tries {
		roll := func(n int) float64 { return chance(try, n, 21) }
		x, y := 3*math.Round(mix(max(s.low.x, 0), s.high.x, roll(0))/3), 3*math.Round(mix(s.low.y, s.high.y, roll(1))/3)
		width, height := 5+2*math.Floor(4*roll(2)), 5+2*math.Floor(5*roll(3))
		if !c.bare(x, y, width/2+2, height/2+2) {
			continue
		}
		if s.low.x < 0 {
			m.both(func() { m.machinery(int(7*roll(4)), x, y, width, height) })
		} else {
			m.machinery(int(7*roll(4)), x, y, width, height)
		}
	}
}

func (c piece) bare(x, y, rx, ry float64) bool {
	level := c.model.under(vec{x, y}).z
	for i := range 25 {
		s := c.model.under(vec{x + rx*float64(i%5-2)/2, y + ry*float64(i/5-2)/2})
		if s.piece != c.id || math.Abs(s.z-level) > .8 {
			return false
		}
	}
	return true
}

func (m *model) machinery(kind int, x, y, width, height float64) {
	z := m.top(x, y)
	switch kind {
	case 0, 1:
		m.vent(x, y, width, height)
	case 2:
		m.hatch(x, y, min(width, height)/2, steel)
	case 3:
		for _, side := range []float64{-width / 4, width / 4} {
			m.pipe(z+.5, width/4, rust, x+side, y-height/2+width/4, x+side, y+height/2-width/4).paint(band(y-.6, y+.6), brass)
		}
	case 4:
		m.slab(block(x, y, width, height, 1.2), z+3, 1, steel).inset(1.8)
	case 5:
		m.slab(box(x, y, width, height, .6), z+2, .8, iron)
		m.lamp(x, y, 1.1, amber)
	default:
		m.slab(box(x, y, width, height, .6), z+1.6, .7, gunmetal).hoops(y).riveted(1.4, 3)
	}
}
