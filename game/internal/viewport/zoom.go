package viewport

import (
	"image"
	"math"

	"wingmates/input"
)

const (
	mostZoom = 3

	// pinchSlop is how far two fingers must move to be a pinch, and not two thumbs typing. It is a
	// share of the screen's shorter side.
	pinchSlop = 0.03
)

// zoom is the part of the picture that two fingers have enlarged.
type zoom struct {
	allowed bool
	scale   float64
	corner  input.Point // the top left of what is shown, in the picture
	pinch   pinch
}

// pinch is two fingers on the screen. The zero value is none.
type pinch struct {
	fingers [2]int
	middle  input.Point
	span    float64
	begun   bool // they have moved by more than pinchSlop
}

// AllowZoom says whether two fingers are a pinch. In flight they are not: one steers and one fires.
func (v *Viewport) AllowZoom(allowed bool) { v.zoom.allowed = allowed }

// ZoomOut shows the whole picture again.
func (v *Viewport) ZoomOut() { v.zoom = zoom{allowed: v.zoom.allowed, scale: 1} }

// Pinching reports whether the fingers are busy zooming, and so must not work what is under them.
func (v *Viewport) Pinching() bool { return v.zoom.pinch.begun }

// follow keeps the spot between two fingers under them as they spread and move.
func (z *zoom) follow(fingers []input.Finger, size image.Point) {
	was := z.pinch
	if !z.allowed || len(fingers) < 2 {
		z.pinch = pinch{}
		return
	}
	a, b := fingers[0], fingers[1]
	z.pinch = pinch{
		fingers: [2]int{a.ID, b.ID},
		middle:  input.Point{X: (a.At.X + b.At.X) / 2, Y: (a.At.Y + b.At.Y) / 2},
		span:    max(1, math.Hypot(a.At.X-b.At.X, a.At.Y-b.At.Y)),
	}
	if z.pinch.fingers != was.fingers {
		return
	}
	moved := math.Abs(z.pinch.span-was.span) + math.Hypot(z.pinch.middle.X-was.middle.X, z.pinch.middle.Y-was.middle.Y)
	if !was.begun && moved < pinchSlop*float64(min(size.X, size.Y)) {
		z.pinch = was
		return
	}
	z.pinch.begun = true
	spot := z.undo(was.middle)
	z.scale = min(max(z.scale*z.pinch.span/was.span, 1), mostZoom)
	hidden := 1 - 1/z.scale
	z.corner = input.Point{
		X: min(max(spot.X-z.pinch.middle.X/z.scale, 0), hidden*float64(size.X)),
		Y: min(max(spot.Y-z.pinch.middle.Y/z.scale, 0), hidden*float64(size.Y)),
	}
}

// undo returns the point of the picture that is shown at p.
func (z *zoom) undo(p input.Point) input.Point {
	return input.Point{X: z.corner.X + p.X/z.scale, Y: z.corner.Y + p.Y/z.scale}
}
