package ui

import (
	"image"
	"image/color"

	"golang.org/x/image/vector"
)

// Icon is a small one-colour picture.
type Icon uint8

// The icons.
const (
	ArrowLeft Icon = iota
	ArrowRight
	ArrowUp
	ArrowDown
	Check
	Cross
	Star
	Lock
	Crown
	Plane
	Warning
	Diamond
	Bars
	Speech
)

// iconOutlines holds closed polygons on a 20 × 20 grid, as x, y pairs. One that runs
// anticlockwise cuts a hole.
var iconOutlines = [...][][]float32{
	ArrowLeft:  {{14, 3, 14, 17, 4, 10}},
	ArrowRight: {{6, 3, 16, 10, 6, 17}},
	ArrowUp:    {{10, 4, 17, 14, 3, 14}},
	ArrowDown:  {{3, 6, 17, 6, 10, 16}},
	Check:      {{1, 11, 4, 8, 8, 12, 16, 3, 19, 6, 8, 18}},
	Cross:      {{5, 2, 10, 7, 15, 2, 18, 5, 13, 10, 18, 15, 15, 18, 10, 13, 5, 18, 2, 15, 7, 10, 2, 5}},
	Star:       {{10, 0.5, 12.6, 7, 19.6, 7.4, 14.2, 11.9, 16, 18.7, 10, 14.9, 4, 18.7, 5.8, 11.9, 0.4, 7.4, 7.4, 7}},
	Lock: {
		{3, 9, 5, 9, 5, 4, 6.3, 2, 8.5, 1, 11.5, 1, 13.7, 2, 15, 4, 15, 9, 17, 9, 17, 19, 3, 19},
		{7.3, 9, 12.7, 9, 12.7, 4.8, 11.3, 3.3, 8.7, 3.3, 7.3, 4.8},
		{9, 12, 9, 16, 11, 16, 11, 12},
	},
	Crown: {{1, 4, 6, 9, 10, 2, 14, 9, 19, 4, 17, 17, 3, 17}},
	Plane: {{10, 0, 11.6, 2, 11.8, 6, 19.5, 8, 19.5, 11, 11.5, 11.5, 11, 16, 14.5, 17.5, 14.5, 19.5,
		5.5, 19.5, 5.5, 17.5, 9, 16, 8.5, 11.5, 0.5, 11, 0.5, 8, 8.2, 6, 8.4, 2}},
	Warning: {{10, 1, 20, 18, 0, 18}, {9, 7, 9, 12.5, 11, 12.5, 11, 7}, {9, 14, 9, 16, 11, 16, 11, 14}},
	Diamond: {{10, 1, 19, 10, 10, 19, 1, 10}},
	Bars:    {{4, 3, 8, 3, 8, 17, 4, 17}, {12, 3, 16, 3, 16, 17, 12, 17}},
	Speech:  {{3, 3, 17, 3, 19, 5, 19, 12, 17, 14, 10, 14, 5, 19, 5, 14, 3, 14, 1, 12, 1, 5}},
}

const iconGrid = 20

// Icon draws an icon, size wide, centred on x and y.
func (c *Canvas) Icon(icon Icon, x, y, size float64, tint color.RGBA) {
	key := maskKey{kind: iconMask, size: int16(c.length(size)), code: rune(icon)}
	r, ok := c.atlas.regions[key]
	if !ok {
		r = c.atlas.add(key, rasterizeIcon(icon, int(key.size)))
	}
	c.mask(r, c.point(x, y), flat(tint))
}

func rasterizeIcon(icon Icon, size int) *image.Alpha {
	pen, unit := vector.NewRasterizer(size, size), float32(size)/iconGrid
	for _, outline := range iconOutlines[icon] {
		pen.MoveTo(outline[0]*unit, outline[1]*unit)
		for i := 2; i < len(outline); i += 2 {
			pen.LineTo(outline[i]*unit, outline[i+1]*unit)
		}
		pen.ClosePath()
	}
	mask := image.NewAlpha(pen.Bounds())
	pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = mask.Rect.Sub(image.Pt(size/2, size/2))
	return mask
}
