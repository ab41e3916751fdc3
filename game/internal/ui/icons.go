package ui

import (
	"image"
	"image/color"
	"math"
	"slices"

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
	Shield
	Bolt
	Blade
	Magnet
	Plus
	Shell
	Lance
	Burst
	Sights
	Chevrons
	Flame
	Anchor
	Dome
	Pennant
	Heart
	Eye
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
	Shield:  {{10, 0.5, 14, 2.5, 18, 3, 18, 10, 16.8, 13.6, 14, 17, 10, 19.5, 6, 17, 3.2, 13.6, 2, 10, 2, 3, 6, 2.5}},
	Bolt:    {{13, 0, 11, 8, 17, 8, 7, 20, 9, 11.5, 3, 11.5}},
	Blade:   {slices.Concat(arc(10, 14, 10, 180, 360), arc(10, 19, 11.1, 333, 207))},
	Magnet: {
		slices.Concat(arc(10, 11, 8, 0, 180), []float32{2, 6, 7, 6}, arc(10, 11, 3, 180, 0), []float32{13, 6, 18, 6}),
		{2, 1, 7, 1, 7, 5, 2, 5}, {13, 1, 18, 1, 18, 5, 13, 5},
	},
	Plus:  {{7, 1, 13, 1, 13, 7, 19, 7, 19, 13, 13, 13, 13, 19, 7, 19, 7, 13, 1, 13, 1, 7, 7, 7}},
	Shell: {{10, 0, 12.3, 2.5, 13.5, 6.5, 13.5, 16, 6.5, 16, 6.5, 6.5, 7.7, 2.5}, {6, 17, 14, 17, 14, 19.5, 6, 19.5}},
	Lance: {{10, 0, 13.5, 8, 11, 7, 11, 20, 9, 20, 9, 7, 6.5, 8}},
	Burst: {{10, 0, 11.9, 5.4, 17.1, 2.9, 14.6, 8.1, 20, 10, 14.6, 11.9, 17.1, 17.1, 11.9, 14.6, 10, 20, 8.1, 14.6, 2.9, 17.1, 5.4, 11.9, 0, 10, 5.4, 8.1, 2.9, 2.9, 8.1, 5.4}},
	Sights: {
		arc(10, 10, 8, 0, 360), arc(10, 10, 6.3, 360, 0),
		{9, 0, 11, 0, 11, 5.5, 9, 5.5}, {9, 14.5, 11, 14.5, 11, 20, 9, 20}, {0, 9, 5.5, 9, 5.5, 11, 0, 11}, {14.5, 9, 20, 9, 20, 11, 14.5, 11},
	},
	Chevrons: {{10, 1, 18, 7, 18, 11, 10, 5, 2, 11, 2, 7}, {10, 9, 18, 15, 18, 19, 10, 13, 2, 19, 2, 15}},
	Flame:    {slices.Concat(arc(10, 13, 6.5, 0, 180), []float32{4.2, 9, 6, 6, 7.3, 8.5, 8, 4, 11, 0, 12, 4.5, 15.3, 8.5})},
	Anchor: {
		slices.Concat(arc(10, 11, 8.5, 0, 180), arc(10, 9.5, 7.3, 170, 10)), {9, 4, 11, 4, 11, 18, 9, 18}, {6, 6.5, 14, 6.5, 14, 8.3, 6, 8.3},
		arc(10, 2.7, 2.5, 0, 360), arc(10, 2.7, 1, 360, 0),
	},
	Dome:    {slices.Concat(arc(10, 15, 10, 180, 360), arc(10, 15, 8.3, 360, 180))},
	Pennant: {{3, 0.5, 5, 0.5, 5, 1.5, 19, 6.5, 5, 11.5, 5, 19.5, 3, 19.5}},
	Heart:   {slices.Concat(arc(5.7, 7, 4.8, 140, 333), arc(14.3, 7, 4.8, 207, 400), []float32{10, 18.5})},
	Eye:     {slices.Concat(arc(10, 15, 11.2, 206.5, 333.5), arc(10, 5, 11.2, 26.5, 153.5)), arc(10, 10, 4.6, 360, 0), arc(10, 10, 2.7, 0, 360)},
}

// arc returns points on a circle, from one angle to another. Degrees run clockwise from the right.
func arc(x, y, radius, from, to float64) (points []float32) {
	const steps = 32
	for i := range steps + 1 {
		sin, cos := math.Sincos((from + (to-from)*float64(i)/steps) * math.Pi / 180)
		points = append(points, float32(x+radius*cos), float32(y+radius*sin))
	}
	return points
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
