package typeset

import (
	"image"
	"math"
)

// Run is a word, an ideograph or an emoji, shaped with the system's fonts.
type Run struct {
	// Emoji says that the run has colours of its own. Any other is white, to be tinted.
	Emoji bool

	characters  []string
	style       Style
	rightToLeft bool

	widths []float64 // of each character
	shaped *shaped   // nil while a font is being read
}

// Ready reports whether the run can be drawn.
func (r *Run) Ready() bool { return r.shaped != nil }

// How far ink may reach from a run's baseline and ends, as shares of the size. A stack of accents
// is cut off there.
const (
	inkAbove  = 1.4
	inkBelow  = 0.7
	inkBeside = 0.5
)

// Bounds returns the pixels that Draw may touch. The left end of the baseline is at (0, 0).
func (r *Run) Bounds() image.Rectangle {
	size, width := float64(r.style.Size), 0.0
	for _, w := range r.widths {
		width += w
	}
	return wholePixels(-inkBeside*size, -inkAbove*size, width+inkBeside*size, inkBelow*size)
}

// Draw returns a part of a Ready run's Bounds.
func (r *Run) Draw(part image.Rectangle) *image.RGBA {
	picture := r.rasterize(part)
	if !r.Emoji && !r.style.Bold {
		// Most systems have no weight as heavy as the game's medium, so the ink is laid on twice.
		for i, cover := range picture.Pix {
			picture.Pix[i] += uint8(int(cover) * int(0xff-cover) / 0xff)
		}
	}
	return picture
}

func wholePixels(left, top, right, bottom float64) image.Rectangle {
	return image.Rect(int(math.Floor(left)), int(math.Floor(top)), int(math.Ceil(right)), int(math.Ceil(bottom)))
}
