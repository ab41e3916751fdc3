package main

import "math"

// solid lays a shape whose height depends on the point and on its depth inside the outline.
func (m *model) solid(s shape, of material, height func(p vec, depth float64) float64) piece {
	m.pieces++
	m.scan(s, func(i int, p vec) {
		depth := -s.distance(p)
		if depth <= 0 {
			return
		}
		z := m.frame.floor + height(p, depth)*m.frame.scale
		if old := &m.samples[i]; old.piece == 0 || z >= old.z {
			*old = sample{material: of, piece: m.pieces, z: z}
		}
	})
	return piece{m, m.pieces, s}
}

// slab is a plate with its top at z and a chamfered edge. It takes the light as if slightly domed,
// because a truly flat one has the same shade all over.
func (m *model) slab(s shape, z, bevel float64, of material) piece {
	const crown = .13
	centre, half := s.low.plus(s.high).times(.5), s.high.minus(s.low).times(.5)
	plate := m.solid(s, of, func(_ vec, depth float64) float64 { return z - max(bevel-depth, 0) })
	return plate.each(func(at *sample, p vec) {
		off := p.minus(centre)
		at.relief = -crown * m.frame.scale * (off.x*off.x/half.x + off.y*off.y/half.y)
	})
}

// pillow rises from z in a curve that levels out at some reach from its edge.
func (m *model) pillow(s shape, z, reach, rise float64, of material) piece {
	return m.solid(s, of, func(_ vec, depth float64) float64 {
		t := 1 - clamp(depth/reach)
		return z + rise*math.Sqrt(1-t*t)
	})
}

// roof slopes up from z at its edge to a ridge along its middle.
func (m *model) roof(s shape, z, slope float64, of material) piece {
	return m.solid(s, of, func(_ vec, depth float64) float64 { return z + slope*depth })
}

// wing is a thin aerofoil.
func (m *model) wing(s shape, z float64, of material) piece {
	return m.solid(s, of, func(_ vec, depth float64) float64 { return z + 2.5*(1-math.Exp(-depth/3.2)) })
}

// dome is the upper half of an ellipsoid.
func (m *model) dome(x, y, z, rx, ry, rise float64, of material) piece {
	return m.solid(ellipse(x, y, rx, ry), of, func(p vec, _ float64) float64 {
		q := vec{(p.x - x) / rx, (p.y - y) / ry}
		return z + rise*math.Sqrt(clamp(1-q.dot(q)))
	})
}

func (m *model) ball(x, y, z, radius float64, of material) piece {
	return m.dome(x, y, z, radius, radius, radius, of)
}

// pipe is a round tube through x, y pairs.
func (m *model) pipe(z, radius float64, of material, xy ...float64) piece {
	return m.pillow(line(2*radius, xy...), z, radius, radius, of)
}

// tube is a cylinder with flat ends that lies along y.
func (m *model) tube(x, from, to, z, radius float64, of material) piece {
	return m.body(x, z, 1, of, from, radius, to, radius)
}

// body is turned on a lathe along y, through y, radius pairs in rising y. Its height is squashed by a factor.
func (m *model) body(x, z, squash float64, of material, profile ...float64) piece {
	stations := pairs(profile)
	extent := around(stations)
	from, to, widest := extent.low.x, extent.high.x, extent.high.y*1.1
	outline := shape{func(p vec) float64 {
		return max(math.Abs(p.x-x)-spline(stations, p.y), from-p.y, p.y-to)
	}, vec{x - widest, from}, vec{x + widest, to}}
	return m.solid(outline, of, func(p vec, _ float64) float64 {
		radius := spline(stations, p.y)
		return z + squash*math.Sqrt(max(radius*radius-(p.x-x)*(p.x-x), 0))
	})
}

// spline is the y of a smooth curve through the points, at some x.
func spline(points []vec, x float64) float64 {
	i := 0
	for i < len(points)-2 && x > points[i+1].x {
		i++
	}
	slope := func(i int) float64 {
		run := points[min(i+1, len(points)-1)].minus(points[max(i-1, 0)])
		return run.y / run.x
	}
	a, b := points[i], points[i+1]
	t := clamp((x - a.x) / (b.x - a.x))
	return mix(a.y, b.y, t*t*(3-2*t)) + (b.x-a.x)*t*(1-t)*((1-t)*slope(i)-t*slope(i+1))
}

// pit sinks a flat floor into whatever is there.
func (m *model) pit(s shape, z float64, of material) piece {
	m.erase(s)
	return m.slab(s, z, 0, of)
}

func (m *model) erase(s shape) {
	m.scan(s, func(i int, p vec) {
		if s.distance(p) < 0 {
			m.samples[i] = sample{}
		}
	})
}

// blur adds the see-through smear of something spinning.
func (m *model) blur(s shape, opacity func(p vec) float64) {
	m.scan(s, func(i int, p vec) {
		if s.distance(p) < 0 {
			m.haze[i] = max(m.haze[i], opacity(p))
		}
	})
}
