//go:build !js

package typeset

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// deepestPaint stops a font whose paints refer to each other.
const deepestPaint = 32

// painter draws glyphs that are layers of coloured shapes (the COLR table), as Windows's emoji are.
// It leaves out what cannot be seen at the size of a line of chat: blend modes, repeating and
// sweeping gradients, and a radial gradient's focus.
type painter struct {
	face  *font.Face
	place matrix // from the font's units to pixels
	depth int
}

func (p painter) paint(dst *image.RGBA, paint tables.PaintTable) {
	p.depth++
	if p.depth > deepestPaint {
		return
	}
	switch paint := paint.(type) {
	case tables.PaintColrLayersResolved:
		for _, layer := range paint {
			p.fill(dst, layer.GlyphID, image.NewUniform(p.color(layer.PaletteIndex, 1)))
		}
	case tables.PaintColrLayers:
		layers, _ := p.face.COLR.LayerList.Resolve(paint) // none, if they are out of range
		for _, layer := range layers {
			p.paint(dst, layer)
		}
	case tables.PaintColrGlyph:
		if other, ok := p.face.COLR.Search(paint.GlyphID); ok {
			p.paint(dst, other)
		}
	case tables.PaintGlyph:
		p.fill(dst, paint.GlyphID, p.layer(dst.Rect, paint.Paint))
	case tables.PaintComposite:
		p.composite(dst, paint)
	case tables.PaintSolid:
		draw.Draw(dst, dst.Rect, image.NewUniform(p.color(paint.PaletteIndex, number(paint.Alpha))), image.Point{}, draw.Over)
	case tables.PaintLinearGradient:
		// The colour is the same along lines that run as from point 0 to point 2.
		x0, y0 := float64(paint.X0), float64(paint.Y0)
		across := func(x, y float64) float64 { return (x-x0)*(float64(paint.Y2)-y0) - (y-y0)*(float64(paint.X2)-x0) }
		p.gradient(dst, paint.ColorLine, func(x, y float64) float64 { return across(x, y) / across(float64(paint.X1), float64(paint.Y1)) })
	case tables.PaintRadialGradient:
		inner, outer := float64(paint.Radius0), float64(paint.Radius1)
		p.gradient(dst, paint.ColorLine, func(x, y float64) float64 {
			return (math.Hypot(x-float64(paint.X1), y-float64(paint.Y1)) - inner) / (outer - inner)
		})
	default:
		if moved, by := transformOf(paint); moved != nil {
			p.place = p.place.after(by)
			p.paint(dst, moved)
		}
	}
}

func (p painter) layer(area image.Rectangle, paint tables.PaintTable) *image.RGBA {
	layer := image.NewRGBA(area)
	p.paint(layer, paint)
	return layer
}

func (p painter) fill(dst *image.RGBA, shape tables.GlyphID, paint image.Image) {
	outline, _ := p.face.GlyphDataOutline(font.GID(shape))
	fill(dst, outline, p.place, paint)
}

func (p painter) composite(dst *image.RGBA, c tables.PaintComposite) {
	source, backdrop := p.layer(dst.Rect, c.SourcePaint), p.layer(dst.Rect, c.BackdropPaint)
	at := dst.Rect.Min
	switch c.CompositeMode {
	case tables.CompositeSrcIn:
		draw.DrawMask(dst, dst.Rect, source, at, backdrop, at, draw.Over)
	case tables.CompositeDestIn:
		draw.DrawMask(dst, dst.Rect, backdrop, at, source, at, draw.Over)
	case tables.CompositeSrcOver:
		draw.Draw(dst, dst.Rect, backdrop, at, draw.Over)
		draw.Draw(dst, dst.Rect, source, at, draw.Over)
	default: // shading, as of a flag's folds
		draw.Draw(dst, dst.Rect, backdrop, at, draw.Over)
	}
}

// gradient paints each pixel by how far along the line of colours it is.
func (p painter) gradient(dst *image.RGBA, line tables.ColorLine, along func(x, y float64) float64) {
	layer := image.NewNRGBA(dst.Rect)
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
		for x := dst.Rect.Min.X; x < dst.Rect.Max.X; x++ {
			layer.SetNRGBA(x, y, p.colorAt(line.ColorStops, along(p.place.undo(float64(x)+0.5, float64(y)+0.5))))
		}
	}
	draw.Draw(dst, dst.Rect, layer, dst.Rect.Min, draw.Over)
}

func (p painter) colorAt(stops []tables.ColorStop, offset float64) (c color.NRGBA) {
	for i, stop := range stops {
		next, reached := p.color(stop.PaletteIndex, number(stop.Alpha)), number(stop.StopOffset)
		switch {
		case offset >= reached:
			c = next
		case i == 0:
			return next
		default:
			from := number(stops[i-1].StopOffset)
			mix := func(a, b uint8) uint8 {
				return uint8(float64(a) + (float64(b)-float64(a))*(offset-from)/(reached-from))
			}
			return color.NRGBA{R: mix(c.R, next.R), G: mix(c.G, next.G), B: mix(c.B, next.B), A: mix(c.A, next.A)}
		}
	}
	return c
}

// color looks in the font's first palette. An entry beyond it stands for the colour of the text.
func (p painter) color(entry uint16, opacity float64) color.NRGBA {
	c := tables.ColorRecord{Red: 0xff, Green: 0xff, Blue: 0xff, Alpha: 0xff}
	if palette := p.face.CPAL[0]; int(entry) < len(palette) {
		c = palette[entry]
	}
	return color.NRGBA{R: c.Red, G: c.Green, B: c.Blue, A: uint8(float64(c.Alpha) * min(max(opacity, 0), 1))}
}
