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
	exposure      float64 // how brightly it is lit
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
		frame: frame{right: vec{1, 0}, forward: vec{0, 1}, scale: 1}, exposure: 1,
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
