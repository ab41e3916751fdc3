package render

import (
	"image"
	"image/color"
	"image/draw"
	"io/fs"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// stripRows is how much of an arriving picture one step converts and uploads.
const stripRows = 64

// arrival is a picture of the ground. It is fetched, decoded and uploaded in steps so small that no frame waits for it.
type arrival struct {
	name, file string
	pace       pace
	decoded    chan image.Image // nil until the file is at hand; delivers nil if it cannot be read

	source  image.Image // from when it is decoded until it is uploaded
	texture *ebiten.Image
	rows    int // uploaded so far

	whole, broken bool
	shade         float32 // how light its darker parts are, from 0 to 1
	missed        bool    // it was on screen before it was whole
	wholeAt       float64 // on the match's clock
}

// decode starts to decode the file once that is at hand, and reports whether the work is done.
func (a *arrival) decode(files fs.FS, wait bool) bool {
	if a.decoded == nil && atHand(files, a.file) {
		a.decoded = make(chan image.Image, 1)
		go func() {
			pixels, _ := decodeFile(files, a.file, &a.pace) // another picture stands in for a broken one
			a.decoded <- pixels
		}()
	}
	if a.source == nil && (wait || len(a.decoded) > 0) {
		a.source = <-a.decoded
		a.broken = a.source == nil
	}
	return a.source != nil
}

// upload puts one more strip into the texture.
func (a *arrival) upload(strip *image.RGBA) {
	area := strip.Rect.Add(image.Pt(0, a.rows)).Intersect(a.source.Bounds())
	draw.Draw(strip, strip.Rect, a.source, area.Min, draw.Src)
	a.texture.RecyclableSubImage(area).WritePixels(strip.Pix[:area.Dy()*strip.Stride])
	a.rows += area.Dy()
	if a.rows == a.source.Bounds().Dy() {
		a.whole, a.shade, a.source = true, shadeOf(a.source), nil
	}
}

// shadeOf returns the lightness that a third of a picture's middle lies below.
func shadeOf(picture image.Image) float32 {
	const across = 20
	var levels [across * across]uint8
	size := picture.Bounds().Size()
	for i := range levels {
		spot := picture.At(size.X/6+i%across*size.X*2/3/across, i/across*size.Y/across)
		grey, _ := color.GrayModel.Convert(spot).(color.Gray)
		levels[i] = grey.Y
	}
	slices.Sort(levels[:])
	return float32(levels[len(levels)/3]) / 255
}
