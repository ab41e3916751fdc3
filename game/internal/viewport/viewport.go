// Package viewport places the game's picture on a small touch screen. It gives the picture a
// quarter turn to fill an upright phone, and lets two fingers enlarge it. Pointers are mapped the
// other way, so the rest of the game sees only an ordinary screen.
package viewport

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/input"
)

// tabletWidth is the width, in CSS pixels, from which an upright screen is readable as it is.
const tabletWidth = 600

// Viewport stands between the devices and the game, and between the game and the display.
type Viewport struct {
	input.Hardware

	bounds  image.Rectangle // of the picture
	turned  bool
	zoom    zoom
	picture *ebiten.Image // drawn on in the display's place, while the two differ
}

// New returns a Viewport that neither turns nor enlarges.
func New(hardware input.Hardware) *Viewport {
	return &Viewport{Hardware: hardware, zoom: zoom{scale: 1}}
}

// UprightPhone reports whether a touch screen of that size, in CSS pixels, needs the turn.
func UprightPhone(width, height float64) bool { return width < height && width < tabletWidth }

// Fit takes the display's size in pixels, and returns the bounds of the picture. A turned picture
// has its top along the display's right edge.
func (v *Viewport) Fit(width, height int, turned bool) image.Rectangle {
	if turned {
		width, height = height, width
	}
	if bounds := image.Rect(0, 0, width, height); bounds != v.bounds || turned != v.turned {
		v.bounds, v.turned = bounds, turned
		v.ZoomOut()
	}
	return v.bounds
}

// Read implements input.Hardware, with positions in the picture.
func (v *Viewport) Read(s *input.Snapshot) {
	v.Hardware.Read(s)
	for i := range s.Fingers {
		s.Fingers[i].At = v.unturn(s.Fingers[i].At)
	}
	v.zoom.follow(s.Fingers, v.bounds.Size())
	for i := range s.Fingers {
		s.Fingers[i].At = v.zoom.undo(s.Fingers[i].At)
	}
	s.Cursor = v.zoom.undo(v.unturn(s.Cursor))
}

func (v *Viewport) unturn(p input.Point) input.Point {
	if !v.turned {
		return p
	}
	return input.Point{X: p.Y, Y: float64(v.bounds.Dy()) - p.X}
}

// placement maps the picture onto the display.
func (v *Viewport) placement() (m ebiten.GeoM) {
	m.Translate(-v.zoom.corner.X, -v.zoom.corner.Y)
	m.Scale(v.zoom.scale, v.zoom.scale)
	if v.turned {
		m.Rotate(math.Pi / 2)
		m.Translate(float64(v.bounds.Dy()), 0)
	}
	return m
}

// Draw has draw paint the whole picture, and shows it on the display.
func (v *Viewport) Draw(display *ebiten.Image, draw func(picture *ebiten.Image)) {
	direct := !v.turned && v.zoom.scale == 1
	if v.picture != nil && (direct || v.picture.Bounds() != v.bounds) {
		v.picture.Deallocate()
		v.picture = nil
	}
	if direct {
		draw(display)
		return
	}
	if v.picture == nil {
		v.picture = ebiten.NewImageWithOptions(v.bounds, &ebiten.NewImageOptions{Unmanaged: true})
	}
	draw(v.picture)
	options := ebiten.DrawImageOptions{GeoM: v.placement(), Blend: ebiten.BlendCopy}
	if v.zoom.scale > 1 {
		options.Filter = ebiten.FilterLinear
	}
	display.DrawImage(v.picture, &options)
}
