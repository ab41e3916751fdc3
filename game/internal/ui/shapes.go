package ui

import (
	"image"
	"image/color"
	"math"
)

// Fill draws a rectangle.
func (c *Canvas) Fill(r Rect, tint color.RGBA) {
	if r.W <= 0 || r.H <= 0 {
		return
	}
	to := c.pixels(r)
	to.Max = image.Pt(max(to.Max.X, to.Min.X+1), max(to.Max.Y, to.Min.Y+1))
	c.solid(to, flat(tint))
}

// Blend draws a rectangle whose colour changes from its left edge to its right.
func (c *Canvas) Blend(r Rect, left, right color.RGBA) {
	to := c.pixels(r)
	c.beginQuad(nil)
	for _, y := range [...]int{to.Min.Y, to.Max.Y} {
		c.solidVertex(float64(to.Min.X), float64(y), left)
		c.solidVertex(float64(to.Max.X), float64(y), right)
	}
}

// Round draws a rectangle with round corners.
func (c *Canvas) Round(r Rect, radius float64, tint color.RGBA) { c.Shade(r, radius, tint, tint) }

// Shade draws a rectangle with round corners, whose colour changes from top to bottom.
func (c *Canvas) Shade(r Rect, radius float64, top, bottom color.RGBA) {
	to := c.pixels(r)
	if to.Empty() {
		return
	}
	p := paint{top, bottom, to.Min.Y, to.Max.Y}
	n := min(c.length(radius), to.Dx()/2, to.Dy()/2)
	c.corners(to, n, n, p)
	c.solid(image.Rect(to.Min.X+n, to.Min.Y, to.Max.X-n, to.Min.Y+n), p)
	c.solid(image.Rect(to.Min.X, to.Min.Y+n, to.Max.X, to.Max.Y-n), p)
	c.solid(image.Rect(to.Min.X+n, to.Max.Y-n, to.Max.X-n, to.Max.Y), p)
}

// Outline draws a line along the inside of a rectangle with round corners.
func (c *Canvas) Outline(r Rect, radius, thickness float64, tint color.RGBA) {
	to := c.pixels(r)
	if to.Empty() {
		return
	}
	p, t := flat(tint), c.length(thickness)
	n := min(max(c.length(radius), t), to.Dx()/2, to.Dy()/2)
	c.corners(to, n, t, p)
	c.solid(image.Rect(to.Min.X+n, to.Min.Y, to.Max.X-n, to.Min.Y+t), p)
	c.solid(image.Rect(to.Min.X+n, to.Max.Y-t, to.Max.X-n, to.Max.Y), p)
	c.solid(image.Rect(to.Min.X, to.Min.Y+n, to.Min.X+t, to.Max.Y-n), p)
	c.solid(image.Rect(to.Max.X-t, to.Min.Y+n, to.Max.X, to.Max.Y-n), p)
}

// Disc draws a filled circle.
func (c *Canvas) Disc(x, y, radius float64, tint color.RGBA) { c.Ring(x, y, radius, radius, tint) }

// Ring draws a circle's rim.
func (c *Canvas) Ring(x, y, radius, thickness float64, tint color.RGBA) {
	c.mask(c.ring(c.length(radius), c.length(thickness)), c.point(x, y), flat(tint))
}

// Circle is a Ring for a radius that keeps changing. It is less smooth, but takes no room in the atlas.
func (c *Canvas) Circle(x, y, radius, thickness float64, tint color.RGBA) {
	const sides = 48
	for side := range sides {
		c.beginQuad(nil)
		for _, corner := range [...]int{side, side + 1} {
			sin, cos := math.Sincos(2 * math.Pi * float64(corner) / sides)
			for _, r := range [...]float64{radius, radius - thickness} {
				c.solidVertex(float64(c.area.Min.X)+(x+r*cos)*c.scale, float64(c.area.Min.Y)+(y+r*sin)*c.scale, tint)
			}
		}
	}
}

// Line draws a straight line.
func (c *Canvas) Line(x0, y0, x1, y1, thickness float64, tint color.RGBA) {
	length := math.Hypot(x1-x0, y1-y0)
	if length == 0 {
		return
	}
	nx, ny := (y0-y1)/length*thickness/2, (x1-x0)/length*thickness/2
	c.beginQuad(nil)
	for _, p := range [...][2]float64{{x0 + nx, y0 + ny}, {x1 + nx, y1 + ny}, {x0 - nx, y0 - ny}, {x1 - nx, y1 - ny}} {
		c.solidVertex(float64(c.area.Min.X)+p[0]*c.scale, float64(c.area.Min.Y)+p[1]*c.scale, tint)
	}
}

// Modules draws a square grid, such as a QR code, in the middle of r. Its cells are whole pixels.
func (c *Canvas) Modules(cells [][]bool, r Rect, tint color.RGBA) {
	if len(cells) == 0 {
		return
	}
	to := c.pixels(r)
	size := max(1, min(to.Dx(), to.Dy())/len(cells))
	corner := to.Min.Add(to.Size().Sub(image.Pt(size, size).Mul(len(cells))).Div(2))
	for y, row := range cells {
		for x, set := range row {
			if set {
				c.solid(image.Rect(x*size, y*size, (x+1)*size, (y+1)*size).Add(corner), flat(tint))
			}
		}
	}
}

func (c *Canvas) solidVertex(x, y float64, tint color.RGBA) {
	c.vertex(float32(x), float32(y), solidSize/2, solidSize/2, tint)
}

// corners draws the quarters of a ring in the corners of to.
func (c *Canvas) corners(to image.Rectangle, radius, thickness int, p paint) {
	ring := c.ring(radius, thickness).area
	if ring.Empty() {
		return
	}
	quarter := image.Rect(0, 0, radius, radius)
	for _, side := range [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		at := to.Min.Add(image.Pt(side.X*(to.Dx()-radius), side.Y*(to.Dy()-radius)))
		c.quad(nil, quarter.Add(at), quarter.Add(ring.Min).Add(side.Mul(radius)), p)
	}
}

func (c *Canvas) ring(radius, thickness int) region {
	key := maskKey{kind: ringMask, size: int16(radius), variant: int16(thickness)}
	if r, ok := c.atlas.regions[key]; ok {
		return r
	}
	mask := image.NewAlpha(image.Rect(-radius, -radius, radius, radius))
	for y := -radius; y < radius; y++ {
		for x := -radius; x < radius; x++ {
			depth := float64(radius) - math.Hypot(float64(x)+0.5, float64(y)+0.5)
			cover := depth + 0.5
			if thickness < radius {
				cover = min(cover, float64(thickness)-depth+0.5)
			}
			mask.SetAlpha(x, y, color.Alpha{A: uint8(0xff * min(max(cover, 0), 1))})
		}
	}
	return c.atlas.add(key, mask)
}
