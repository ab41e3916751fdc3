package render

import (
	"image"
	"image/draw"
	"image/jpeg"
	"io"
	"io/fs"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// stripRows is how much of an arriving ground one frame converts and uploads.
const stripRows = 48

// arrival reads a landscape in mid-battle, in steps so small that no frame waits for it.
type arrival struct {
	name    string
	decoded chan image.Image

	source  image.Image // nil until it is decoded
	strip   *image.RGBA
	texture *ebiten.Image
	rows    int // uploaded so far
}

func newArrival(files fs.FS, name string) *arrival {
	a := &arrival{name: name, decoded: make(chan image.Image, 1)}
	go func() { a.decoded <- decodeGently(files, name) }()
	return a
}

// step does a frame's share of the work, and reports whether the texture is whole.
func (a *arrival) step() bool {
	if a.source == nil {
		if len(a.decoded) == 0 {
			return false
		}
		a.source = <-a.decoded
		a.strip = image.NewRGBA(image.Rect(0, 0, a.source.Bounds().Dx(), stripRows))
		a.texture = ebiten.NewImageWithOptions(a.source.Bounds(), &ebiten.NewImageOptions{Unmanaged: true})
	}
	area := a.strip.Rect.Add(image.Pt(0, a.rows)).Intersect(a.source.Bounds())
	if area.Empty() {
		return true
	}
	draw.Draw(a.strip, a.strip.Rect, a.source, area.Min, draw.Src)
	a.texture.RecyclableSubImage(area).WritePixels(a.strip.Pix[:area.Dy()*a.strip.Stride])
	a.rows += area.Dy()
	return false
}

func (a *arrival) discard() {
	if a != nil && a.texture != nil {
		a.texture.Deallocate()
	}
}

func decodeGently(files fs.FS, name string) image.Image {
	file, err := files.Open(name + ".jpg")
	if err != nil {
		return readGround(files, name)
	}
	defer func() { _ = file.Close() }() // it was only read
	pixels, err := jpeg.Decode(pausingReader{file})
	if err != nil {
		return readGround(files, name)
	}
	return pixels
}

// pausingReader sleeps before each read. A browser has one thread, and draws only while we sleep.
type pausingReader struct{ source io.Reader }

func (r pausingReader) Read(p []byte) (int, error) {
	time.Sleep(time.Millisecond)
	return r.source.Read(p)
}
