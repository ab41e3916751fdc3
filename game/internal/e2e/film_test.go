//go:build (linux && !android) || (darwin && !ios) || windows

package e2e

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"

	"golang.org/x/image/draw"
)

// film saves the next few seconds as a GIF.
func (g *game) film(name string) {
	const frames, ticksPerFrame, colours = 50, 3, 127
	size := image.Rect(0, 0, 640, 360)
	var shots []*image.RGBA
	for range frames {
		shot := image.NewRGBA(size)
		draw.CatmullRom.Scale(shot, size, g.look(), g.frame.Rect, draw.Src, nil)
		shots = append(shots, shot)
		g.weave(ticksPerFrame)
	}
	palette := append(paletteFor(shots, colours), color.RGBA{})
	film := &gif.GIF{Config: image.Config{ColorModel: palette, Width: size.Dx(), Height: size.Dy()}}
	shown := image.NewRGBA(size)
	for _, shot := range shots {
		film.Image, film.Delay = append(film.Image, overlay(shown, shot, palette)), append(film.Delay, 100*ticksPerFrame/second)
	}
	g.save(name, func(w io.Writer) error { return gif.EncodeAll(w, film) })
}

// overlay returns the frame that turns shown into shot, and updates shown. It is clear wherever
// the two are nearly alike, which is what keeps the file small. The palette's last colour is clear.
func overlay(shown, shot *image.RGBA, palette color.Palette) *image.Paletted {
	const unnoticed = 20 * 20
	frame, clearIndex := image.NewPaletted(shot.Rect, palette), len(palette)-1
	for i := range frame.Pix {
		was, is := shown.Pix[4*i:4*i+4], shot.Pix[4*i:4*i+4]
		distance := 0
		for channel := range is {
			d := int(was[channel]) - int(is[channel])
			distance += d * d
		}
		frame.Pix[i] = uint8(clearIndex)
		if distance > unnoticed {
			frame.Pix[i] = uint8(palette[:clearIndex].Index(color.RGBA{R: is[0], G: is[1], B: is[2], A: 255}))
			copy(was, is)
		}
	}
	return frame
}

// box is a set of similar pixels.
type box struct {
	pixels [][3]uint8
	mean   [3]int
	axis   int // the channel in which they differ the most
	spread int // their squared error in it
}

func boxOf(pixels [][3]uint8) box {
	b := box{pixels: pixels}
	for axis := range b.mean {
		sum, squares := 0, 0
		for _, p := range pixels {
			sum, squares = sum+int(p[axis]), squares+int(p[axis])*int(p[axis])
		}
		b.mean[axis] = sum / len(pixels)
		if spread := squares - sum*sum/len(pixels); spread > b.spread {
			b.axis, b.spread = axis, spread
		}
	}
	return b
}

// paletteFor splits the box with the largest error at its mean, again and again.
func paletteFor(shots []*image.RGBA, colours int) color.Palette {
	const stride = 4 * 97 // a sample is enough
	var sample [][3]uint8
	for _, shot := range shots {
		for i := 0; i < len(shot.Pix); i += stride {
			sample = append(sample, [3]uint8(shot.Pix[i:]))
		}
	}
	boxes := []box{boxOf(sample)}
	for len(boxes) < colours {
		slices.SortFunc(boxes, func(a, b box) int { return cmp.Compare(b.spread, a.spread) })
		worst := boxes[0]
		slices.SortFunc(worst.pixels, func(a, b [3]uint8) int { return cmp.Compare(a[worst.axis], b[worst.axis]) })
		cut := slices.IndexFunc(worst.pixels, func(p [3]uint8) bool { return int(p[worst.axis]) > worst.mean[worst.axis] })
		boxes[0] = boxOf(worst.pixels[:cut])
		boxes = append(boxes, boxOf(worst.pixels[cut:]))
	}
	var palette color.Palette
	for _, b := range boxes {
		palette = append(palette, color.RGBA{R: uint8(b.mean[0]), G: uint8(b.mean[1]), B: uint8(b.mean[2]), A: 255})
	}
	return palette
}
