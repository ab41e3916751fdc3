// Package film makes a GIF of a battle that is small enough to send.
//
// Each frame has a palette of its own, and is clear wherever the picture has hardly changed. So a
// frame is dealt with as it comes, and the scrolling ground costs little.
package film

import (
	"image"
	"image/color"
	"image/gif"
	"io"
	"time"
)

// Distances between colours that the eye lets pass in a moving picture.
const (
	unchanged = 17 // from what is on show already
	alike     = 7  // from the pixel to the left, whose colour then makes a run
)

// A file grows with its runs. Over ground so detailed that they are short, both distances get some slack.
const (
	shortestRun = 2.9 // pixels, on average
	mostSlack   = 8
)

// Film is the frames so far. The zero value is empty.
type Film struct {
	frames gif.GIF
	shown  []rgb // by a player of the GIF, after the last frame
	counts histogram
	slack  int32
}

type rgb [3]int32

func rgbOf(pixel []uint8) rgb { return rgb{int32(pixel[0]), int32(pixel[1]), int32(pixel[2])} }

func (a rgb) distance(b rgb) int32 {
	r, g, bl := a[0]-b[0], a[1]-b[1], a[2]-b[2]
	return r*r + g*g + bl*bl
}

// Add appends an opaque picture, which must be the size of the first and no sub-image. It keeps no reference to it.
func (f *Film) Add(shot *image.RGBA, length time.Duration) {
	first := f.shown == nil
	if first {
		f.shown = make([]rgb, len(shot.Pix)/4)
	}
	unchanged, alike := (unchanged+f.slack)*(unchanged+f.slack), (alike+f.slack)*(alike+f.slack)
	clear(f.counts[:])
	for i := range f.shown {
		if is := rgbOf(shot.Pix[4*i:]); first || is.distance(f.shown[i]) > unchanged {
			f.counts.add(is)
		}
	}
	colours, indexOf := f.counts.reduce()
	frame := image.NewPaletted(shot.Rect, paletteOf(colours))
	last := uint8(clearIndex)
	for i := range f.shown {
		is := rgbOf(shot.Pix[4*i:])
		switch {
		case last != clearIndex && is.distance(colours[last]) <= alike:
		case !first && is.distance(f.shown[i]) <= unchanged:
			last = clearIndex
		default:
			last = indexOf[binOf(is)]
		}
		frame.Pix[i] = last
		if last != clearIndex {
			f.shown[i] = colours[last]
		}
	}
	f.adjust(frame.Pix)
	const unit = 10 * time.Millisecond
	f.frames.Image, f.frames.Delay = append(f.frames.Image, frame), append(f.frames.Delay, int(length/unit))
}

func (f *Film) adjust(pixels []uint8) {
	runs := 1
	for i := 1; i < len(pixels); i++ {
		if pixels[i] != pixels[i-1] {
			runs++
		}
	}
	if float64(len(pixels)) < shortestRun*float64(runs) {
		f.slack = min(f.slack+1, mostSlack)
	} else {
		f.slack = max(f.slack-1, 0)
	}
}

func paletteOf(colours []rgb) color.Palette {
	palette := make(color.Palette, len(colours))
	for i, c := range colours {
		palette[i] = color.RGBA{R: uint8(c[0]), G: uint8(c[1]), B: uint8(c[2]), A: 0xff}
	}
	palette[clearIndex] = color.RGBA{}
	return palette
}

// Encode writes a GIF that loops.
func (f *Film) Encode(w io.Writer) error { return gif.EncodeAll(w, &f.frames) }
