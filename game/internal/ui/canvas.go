package ui

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Canvas records text and shapes between Begin and Flush. Once it has met a glyph at a size,
// drawing that glyph allocates nothing.
type Canvas struct {
	// Opacity fades whatever is drawn next. Begin sets it to 1.
	Opacity float64

	area     image.Rectangle
	clip     image.Rectangle
	scale    float64
	atlas    atlas
	faces    map[faceKey]*face
	vertices []ebiten.Vertex
	indices  []uint32
	batches  []batch
}

// batch is a run of triangles from one picture, or from the atlas where picture is nil.
type batch struct {
	picture                 *ebiten.Image
	firstVertex, firstIndex int
}

// paint is a vertical gradient between two rows of pixels.
type paint struct {
	top, bottom color.RGBA
	from, to    int
}

func flat(c color.RGBA) paint { return paint{top: c} }

func (p paint) at(y int) color.RGBA {
	if p.from == p.to {
		return p.top
	}
	return Mix(p.top, p.bottom, float64(y-p.from)/float64(p.to-p.from))
}

// NewCanvas returns an empty Canvas.
func NewCanvas() *Canvas {
	c := &Canvas{}
	c.Begin(image.Rect(0, 0, Width, Height))
	return c
}

// Begin forgets what was recorded, and maps the layout space onto area: the 16:9 part of the
// screen, in pixels.
func (c *Canvas) Begin(area image.Rectangle) {
	scale := float64(max(1, area.Dx())) / Width
	switch {
	case scale != c.scale:
		c.faces = map[faceKey]*face{}
		c.atlas.reset(atlasSizeFor(scale))
	case c.atlas.full:
		c.atlas.reset(min(2*c.atlas.size, lastAtlasSize))
	}
	c.area, c.clip, c.scale, c.Opacity = area, area, scale, 1
	c.vertices, c.indices, c.batches = c.vertices[:0], c.indices[:0], c.batches[:0]
}

func atlasSizeFor(scale float64) int {
	size := firstAtlasSize
	for size < lastAtlasSize && float64(size) < 1.5*firstAtlasSize*scale {
		size *= 2
	}
	return size
}

// Flush draws what was recorded: one call, and up to two more for each run of Images.
func (c *Canvas) Flush(dst *ebiten.Image) {
	for i, b := range c.batches {
		end := batch{firstVertex: len(c.vertices), firstIndex: len(c.indices)}
		if i+1 < len(c.batches) {
			end = c.batches[i+1]
		}
		options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
		source := b.picture
		if source == nil {
			source = c.atlas.texture()
		} else {
			options.Filter = ebiten.FilterLinear
		}
		dst.DrawTriangles32(c.vertices[b.firstVertex:end.firstVertex], c.indices[b.firstIndex:end.firstIndex], source, &options)
	}
}

// Clip confines text, rectangles and icons to r, until Unclip.
func (c *Canvas) Clip(r Rect) { c.clip = c.pixels(r).Intersect(c.area) }

// Unclip undoes Clip.
func (c *Canvas) Unclip() { c.clip = c.area }

// Image draws a picture, as large as fits in the middle of r. A nil picture draws nothing.
func (c *Canvas) Image(picture *ebiten.Image, r Rect, tint color.RGBA) {
	if picture == nil {
		return
	}
	source := picture.Bounds()
	fit := min(r.W/float64(source.Dx()), r.H/float64(source.Dy()))
	w, h := fit*float64(source.Dx()), fit*float64(source.Dy())
	c.quad(picture, c.pixels(Rect{r.CenterX() - w/2, r.CenterY() - h/2, w, h}), source, flat(tint))
}

// point returns the pixel at a place in the layout space.
func (c *Canvas) point(x, y float64) image.Point {
	return image.Pt(int(math.Round(x*c.scale)), int(math.Round(y*c.scale))).Add(c.area.Min)
}

func (c *Canvas) pixels(r Rect) image.Rectangle {
	return image.Rectangle{Min: c.point(r.X, r.Y), Max: c.point(r.Right(), r.Bottom())}
}

// length returns a length in whole pixels, and never lets a thin line vanish.
func (c *Canvas) length(l float64) int {
	if l <= 0 {
		return 0
	}
	return max(1, int(math.Round(l*c.scale)))
}

var solidSource = image.Rect(1, 1, solidSize-1, solidSize-1)

func (c *Canvas) solid(to image.Rectangle, p paint) { c.quad(nil, to, solidSource, p) }

// mask draws a region of the atlas pixel for pixel.
func (c *Canvas) mask(r region, at image.Point, p paint) {
	c.quad(nil, r.area.Sub(r.area.Min).Add(at.Add(r.offset)), r.area, p)
}

func (c *Canvas) quad(picture *ebiten.Image, to, source image.Rectangle, p paint) {
	seen := to.Intersect(c.clip)
	if seen.Empty() || source.Empty() {
		return
	}
	stretchX, stretchY := float32(source.Dx())/float32(to.Dx()), float32(source.Dy())/float32(to.Dy())
	c.beginQuad(picture)
	for _, y := range [...]int{seen.Min.Y, seen.Max.Y} {
		tint := p.at(y)
		for _, x := range [...]int{seen.Min.X, seen.Max.X} {
			c.vertex(float32(x), float32(y),
				float32(source.Min.X)+float32(x-to.Min.X)*stretchX, float32(source.Min.Y)+float32(y-to.Min.Y)*stretchY, tint)
		}
	}
}

// beginQuad adds the two triangles between the next four vertices, which come in reading order.
func (c *Canvas) beginQuad(picture *ebiten.Image) {
	if n := len(c.batches); n == 0 || c.batches[n-1].picture != picture {
		c.batches = append(c.batches, batch{picture, len(c.vertices), len(c.indices)})
	}
	v := uint32(len(c.vertices) - c.batches[len(c.batches)-1].firstVertex)
	c.indices = append(c.indices, v, v+1, v+2, v+1, v+3, v+2)
}

func (c *Canvas) vertex(x, y, sourceX, sourceY float32, tint color.RGBA) {
	unit := float32(c.Opacity) / 0xff
	c.vertices = append(c.vertices, ebiten.Vertex{
		DstX: x, DstY: y, SrcX: sourceX, SrcY: sourceY,
		ColorR: float32(tint.R) * unit, ColorG: float32(tint.G) * unit, ColorB: float32(tint.B) * unit, ColorA: float32(tint.A) * unit,
	})
}
