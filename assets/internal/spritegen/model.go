package main

import "math"

// supersampling is the number of samples across one pixel.
const supersampling = 2

// sample is the topmost surface at one point of a model.
type sample struct {
	material
	piece  int     // 0 where there is nothing
	z      float64 // height
	relief float64 // fine detail that bends the light but hides nothing
	normal vec3
}

// model is a height map of materials, built by laying solids on it. Craft are modelled with the nose
// towards +y, as an enemy appears on screen.
type model struct {
	width, height int
	density       float64 // samples in a unit
	samples       []sample
	haze          []float64 // opacity of spinning blades
	frame         frame
	pieces        int
	phase         float64 // 0 to 1 through the sprite's animation
}

// frame places the coordinates that solids are given in.
type frame struct {
	origin, right, forward vec
	floor, scale           float64
}

func (f frame) direction(p vec) vec { return f.right.times(p.x).plus(f.forward.times(p.y)) }
func (f frame) outward(p vec) vec   { return f.origin.plus(f.direction(p)) }

func (f frame) inward(p vec) vec {
	p = p.minus(f.origin)
	area := f.right.x*f.forward.y - f.right.y*f.forward.x
	return vec{p.x*f.forward.y - p.y*f.forward.x, p.y*f.right.x - p.x*f.right.y}.times(1 / area)
}

func newModel(width, height int, pixelsPerUnit float64) *model {
	width, height = width*supersampling, height*supersampling
	return &model{
		width: width, height: height, density: pixelsPerUnit * supersampling,
		samples: make([]sample, width*height), haze: make([]float64, width*height),
		frame: frame{right: vec{1, 0}, forward: vec{0, 1}, scale: 1},
	}
}

// nested builds in a frame that is given in terms of the current one.
func (m *model) nested(f frame, build func()) {
	outer := m.frame
	m.frame = frame{
		outer.outward(f.origin), outer.direction(f.right), outer.direction(f.forward),
		outer.floor + f.floor*outer.scale, outer.scale * f.scale,
	}
	build()
	m.frame = outer
}

func (m *model) at(x, y, z float64, build func()) {
	m.nested(frame{vec{x, y}, vec{1, 0}, vec{0, 1}, z, 1}, build)
}

func (m *model) turned(degrees float64, build func()) {
	m.nested(frame{right: polar(1, degrees-90), forward: polar(1, degrees), scale: 1}, build)
}

// placed builds something moved, turned and resized.
func (m *model) placed(x, y, z, degrees, scale float64, build func()) {
	m.nested(frame{vec{x, y}, polar(scale, degrees-90), polar(scale, degrees), z, scale}, build)
}

// both builds something and its mirror image.
func (m *model) both(build func()) {
	build()
	m.nested(frame{right: vec{-1, 0}, forward: vec{0, 1}, scale: 1}, build)
}

// radial builds something several times around the origin, starting some degrees from +y.
func (m *model) radial(count int, start float64, build func()) {
	for i := range count {
		m.turned(start+360*float64(i)/float64(count), build)
	}
}

// position is where a sample lies, in units from the model's centre.
func (m *model) position(i int) vec {
	return vec{float64(i%m.width-m.width/2) + .5, float64(i/m.width-m.height/2) + .5}.times(1 / m.density)
}

// cell is the column and row nearest to a point of the current frame.
func (m *model) cell(p vec) (x, y int) {
	p = m.frame.outward(p).times(m.density)
	return min(max(int(math.Floor(p.x))+m.width/2, 0), m.width-1), min(max(int(math.Floor(p.y))+m.height/2, 0), m.height-1)
}

// under is the surface at a point of the current frame.
func (m *model) under(p vec) *sample {
	x, y := m.cell(p)
	return &m.samples[y*m.width+x]
}

// top is the height of the surface at a point, in the current frame.
func (m *model) top(x, y float64) float64 {
	return (m.under(vec{x, y}).z - m.frame.floor) / m.frame.scale
}

// scan visits the samples in the box around a shape.
func (m *model) scan(s shape, visit func(i int, p vec)) {
	left, top, right, bottom := m.width, m.height, 0, 0
	for _, corner := range []vec{s.low, s.high, {s.low.x, s.high.y}, {s.high.x, s.low.y}} {
		x, y := m.cell(corner)
		left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
	}
	for y := top; y <= bottom; y++ {
		for i := y*m.width + left; i <= y*m.width+right; i++ {
			visit(i, m.frame.inward(m.position(i)))
		}
	}
}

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
