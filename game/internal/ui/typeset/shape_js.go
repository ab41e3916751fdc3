package typeset

import (
	"image"
	"strconv"
	"strings"
	"sync"
	"syscall/js"
)

// shaped is a run as a canvas is told to draw it.
type shaped struct{ text, font, direction string }

// easel is the context of a canvas that is not on the page.
var easel = sync.OnceValue(func() js.Value {
	options := js.Global().Get("Object").New()
	options.Set("willReadFrequently", true)
	return js.Global().Get("document").Call("createElement", "canvas").Call("getContext", "2d", options)
})

func (s *shaped) context() js.Value {
	context := easel()
	context.Set("font", s.font)
	context.Set("direction", s.direction)
	context.Set("textAlign", "left")
	context.Set("fillStyle", "white")
	return context
}

func (r *Run) shape() {
	weight, families := "500 ", "system-ui, sans-serif"
	if r.style.Bold {
		weight = "700 "
	}
	if r.Emoji {
		// Some text fonts have plain faces of their own, and bold would smear a picture.
		weight, families = "", `"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", sans-serif`
	}
	s := &shaped{strings.Join(r.characters, ""), weight + strconv.Itoa(r.style.Size) + "px " + families, "ltr"}
	joiner := ""
	if r.rightToLeft {
		s.direction, joiner = "rtl", "\u200d" // a letter keeps the form that it has within its word
	}
	// A canvas measures only whole texts, so a character's width is what it adds to those before it.
	context := s.context()
	measure := func(text string) float64 { return context.Call("measureText", text).Get("width").Float() }
	whole, reached, bytes := measure(s.text), 0.0, 0
	for _, c := range r.characters {
		bytes += len(c)
		edge := whole
		if bytes < len(s.text) {
			edge = min(max(measure(s.text[:bytes]+joiner), reached), whole)
		}
		r.widths, reached = append(r.widths, edge-reached), edge
	}
	r.shaped = s
}

func (r *Run) rasterize(part image.Rectangle) *image.RGBA {
	canvas := easel().Get("canvas")
	canvas.Set("width", part.Dx()) // which also wipes it
	canvas.Set("height", part.Dy())
	context := r.shaped.context()
	context.Call("fillText", r.shaped.text, -part.Min.X, -part.Min.Y)
	picture := image.NewRGBA(part)
	js.CopyBytesToGo(picture.Pix, context.Call("getImageData", 0, 0, part.Dx(), part.Dy()).Get("data"))
	for i, value := range picture.Pix {
		if alpha := i | 3; i != alpha { // a canvas's colours are not premultiplied
			picture.Pix[i] = uint8(int(value) * int(picture.Pix[alpha]) / 0xff)
		}
	}
	return picture
}
