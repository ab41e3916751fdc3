//go:build !js

package typeset

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/draw"
	"golang.org/x/image/vector"
)

func (r *Run) rasterize(part image.Rectangle) *image.RGBA {
	fonts := installed()
	fonts.Lock() // a face has caches
	defer fonts.Unlock()
	picture := image.NewRGBA(part)
	for _, g := range r.shaped.glyphs {
		drawn := false
		if g.id != missing {
			survives(func() { drawn = g.draw(picture, r.style.Size) })
		}
		if !drawn {
			drawBox(picture, g.x, r.style.Size)
		}
	}
	return picture
}

// draw reports false for a kind of glyph that it cannot draw.
func (g glyph) draw(dst *image.RGBA, size int) bool {
	scale := float64(size) / float64(g.face.Upem())
	place := matrix{xx: scale, yy: -scale, dx: g.x, dy: g.y}
	if layered, ok := g.face.GlyphDataColor(g.id); ok {
		painter{g.face, place, 0}.paint(dst, layered.Paint)
		return true
	}
	if g.drawPicture(dst, place, size) {
		return true
	}
	outline, ok := g.face.GlyphDataOutline(g.id)
	fill(dst, outline, place, image.White)
	return ok
}

func (g glyph) drawPicture(dst *image.RGBA, place matrix, size int) bool {
	g.face.SetPpem(uint16(size), uint16(size)) // picks among the sizes that the font has
	defer g.face.SetPpem(0, 0)
	bitmap, ok := g.face.GlyphDataBitmap(g.id)
	if !ok || bitmap.Format != font.PNG {
		return false
	}
	picture, err := png.Decode(bytes.NewReader(bitmap.Data))
	extents, ok := g.face.GlyphExtents(g.id)
	if err != nil || !ok {
		return false
	}
	left, top := place.apply(float64(extents.XBearing), float64(extents.YBearing))
	right, bottom := place.apply(float64(extents.XBearing+extents.Width), float64(extents.YBearing+extents.Height))
	area := wholePixels(left, top, left, top)
	area.Max = area.Min.Add(image.Pt(int(right-left+0.5), int(bottom-top+0.5)))
	draw.BiLinear.Scale(dst, area, picture, picture.Bounds(), draw.Over, nil)
	return true
}

// fill shows paint through an outline.
func fill(dst *image.RGBA, outline font.GlyphOutline, place matrix, paint image.Image) {
	path := vector.NewRasterizer(dst.Rect.Dx(), dst.Rect.Dy())
	for _, segment := range outline.Segments {
		var x, y [3]float32
		for i, point := range segment.ArgsSlice() {
			px, py := place.apply(float64(point.X), float64(point.Y))
			x[i], y[i] = float32(px)-float32(dst.Rect.Min.X), float32(py)-float32(dst.Rect.Min.Y)
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			path.ClosePath()
			path.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			path.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			path.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			path.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	path.ClosePath()
	path.Draw(dst, dst.Rect, paint, dst.Rect.Min)
}

// drawBox stands in for a character that no font has.
func drawBox(dst *image.RGBA, x float64, size int) {
	const margin, height = 0.12, 0.72 // of the size
	em := float64(size)
	box := wholePixels(x+margin*em, -height*em, x+(boxAdvance-margin)*em, 0)
	draw.Draw(dst, box, image.NewUniform(color.Alpha{A: 0xc0}), image.Point{}, draw.Src)
	draw.Draw(dst, box.Inset(max(1, size/16)), image.Transparent, image.Point{}, draw.Src)
}
