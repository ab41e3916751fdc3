package main

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"
)

const (
	side     = 224 // pixels
	perUnit  = side / 100.0
	inkWidth = 1.5
)

// tone is a colour, written 0xRRGGBB.
type tone uint32

const (
	ink    tone = 0x141a2e
	shadow tone = 0x3a2458
	white  tone = 0xfdf8ea
	gold   tone = 0xf5b52e
	brass  tone = 0xc8963c
	navy   tone = 0x22355c
)

// mask says how much of each pixel is covered.
type mask []uint8

// poster is a portrait that is being painted.
type poster struct {
	talking bool

	pixels     [side * side][3]float64
	clip       mask // nil for none
	turn, zoom float64
	shift      point
}

func newPoster(talking bool) *poster { return &poster{talking: talking, zoom: 1} }

// pose turns what is painted next by some degrees about the neck, enlarges it and moves it.
func (p *poster) pose(degrees, zoom, x, y float64) {
	p.turn, p.zoom, p.shift = degrees*math.Pi/180, zoom, point{x, y}
}

func (p *poster) toPixels(s shape) shape {
	neck := point{50, 72}
	sin, cos := math.Sincos(p.turn)
	return s.mapped(func(at point) point {
		x, y := (at.x-neck.x)*p.zoom, (at.y-neck.y)*p.zoom
		return point{(neck.x + p.shift.x + x*cos - y*sin) * perUnit, (neck.y + p.shift.y + x*sin + y*cos) * perUnit}
	})
}

func (p *poster) area(s shape) mask {
	r, points := vector.NewRasterizer(side, side), p.toPixels(s)
	r.MoveTo(float32(points[0].x), float32(points[0].y))
	for _, at := range points[1:] {
		r.LineTo(float32(at.x), float32(at.y))
	}
	r.ClosePath()
	cover := image.NewAlpha(r.Bounds())
	r.Draw(cover, cover.Rect, image.Opaque, image.Point{})
	return cover.Pix
}

// trace covers a line, whose width is a function of how far along it is, from 0 to 1.
func (p *poster) trace(s shape, width func(along float64) float64) mask {
	cover, points := make(mask, side*side), p.toPixels(s)
	for i, b := range points[1:] {
		a, radius := points[i], width((float64(i)+0.5)/float64(len(points)-1))*perUnit/2
		dx, dy := b.x-a.x, b.y-a.y
		for y := max(0, int(min(a.y, b.y)-radius-1)); y < min(side, int(max(a.y, b.y)+radius+2)); y++ {
			for x := max(0, int(min(a.x, b.x)-radius-1)); x < min(side, int(max(a.x, b.x)+radius+2)); x++ {
				px, py := float64(x)+0.5-a.x, float64(y)+0.5-a.y
				t := clamp((px*dx + py*dy) / max(dx*dx+dy*dy, 1e-9))
				cover[y*side+x] = max(cover[y*side+x], uint8(255*clamp(radius+0.5-math.Hypot(px-t*dx, py-t*dy))))
			}
		}
	}
	return cover
}

func clamp(v float64) float64 { return min(max(v, 0), 1) }

func (p *poster) lay(cover mask, c tone, opacity float64) {
	for i, level := range cover {
		share := opacity * float64(level) / 255
		if p.clip != nil {
			share *= float64(p.clip[i]) / 255
		}
		for channel := range 3 {
			p.pixels[i][channel] += (float64(uint8(c>>(16-8*channel))) - p.pixels[i][channel]) * share
		}
	}
}

// inside confines some painting to a shape.
func (p *poster) inside(s shape, paint func()) {
	before := p.clip
	p.clip = p.area(s)
	for i := range before {
		p.clip[i] = min(p.clip[i], before[i])
	}
	paint()
	p.clip = before
}

func (p *poster) fill(c tone, shapes ...shape) { p.wash(c, 1, shapes...) }

func (p *poster) wash(c tone, opacity float64, shapes ...shape) {
	for _, s := range shapes {
		p.lay(p.area(s), c, opacity)
	}
}

func (p *poster) line(c tone, width float64, shapes ...shape) {
	for _, s := range shapes {
		p.lay(p.trace(s, func(float64) float64 { return width }), c, 1)
	}
}

// brush draws lines that swell in the middle.
func (p *poster) brush(c tone, width float64, shapes ...shape) {
	for _, s := range shapes {
		p.lay(p.trace(s, func(along float64) float64 { return width * (0.35 + 0.65*math.Sin(math.Pi*along)) }), c, 1)
	}
}

// solid paints things with an outline, and a shadow of some depth on the side away from the sun.
func (p *poster) solid(c tone, depth float64, shapes ...shape) {
	for _, s := range shapes {
		cover := p.area(s)
		p.lay(cover, c, 1)
		for i, lit := range p.area(s.moved(-depth, -depth/2)) {
			cover[i] -= min(cover[i], lit)
		}
		p.lay(cover, shadow, 0.26)
		p.line(ink, inkWidth, s)
	}
}

// rays fills the background with a sunburst.
func (p *poster) rays(ground, ray tone) {
	const count = 14
	p.fill(ground, path("M 0 0 L 100 0 100 100 0 100"))
	edge := func(turns float64) point {
		sin, cos := math.Sincos(2 * math.Pi * turns / count)
		return point{50 + 90*cos, 52 + 90*sin}
	}
	for i := range count {
		p.fill(ray, shape{{50, 52}, edge(float64(i)), edge(float64(i) + 0.5)})
	}
}

// framed cuts the portrait to a tile with a brass rim.
func (p *poster) framed() image.Image {
	p.pose(0, 1, 0, 0)
	tile := symmetric("M 50 2 L 11 2 Q 2 2 2 11 L 2 89 Q 2 98 11 98 L 50 98")
	p.line(brass, 3, tile)
	cover, rim := p.area(tile), p.trace(tile, func(float64) float64 { return 2.6 })
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i, c := range p.pixels {
		// Fewer levels make a smaller file, and flat colours do not miss them.
		level := func(v float64) uint8 { return uint8(v)&^7 | 4 }
		if alpha := max(cover[i], rim[i]); alpha > 0 {
			picture.SetNRGBA(i%side, i/side, color.NRGBA{R: level(c[0]), G: level(c[1]), B: level(c[2]), A: alpha})
		}
	}
	return picture
}
