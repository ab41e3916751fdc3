// Package camera takes pictures and GIFs of a battle view, without the menus that lie over it.
package camera

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/game/internal/battleview"
	"wingmates/game/internal/film"
	"wingmates/game/internal/reel"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

// Negative is what has been taken, and is yet to be encoded.
type Negative func(w io.Writer) error

// Develop returns the file. That takes a while, so call it outside the frame.
func (n Negative) Develop() ([]byte, error) {
	var file pacedWriter
	err := n(&file)
	return file.written.Bytes(), err
}

// pacedWriter rests now and then. A browser has one thread, and draws only while we sleep.
type pacedWriter struct {
	written bytes.Buffer
	rested  time.Time
}

func (w *pacedWriter) Write(p []byte) (int, error) {
	const spell = 8 * time.Millisecond
	if time.Since(w.rested) >= spell {
		time.Sleep(time.Millisecond)
		w.rested = time.Now()
	}
	return w.written.Write(p)
}

// Picture takes a PNG of the view, as large as the window shows it and no smaller than the field.
func Picture(view *battleview.View, shown image.Point) Negative {
	plate := newPlate(max(shown.X, ui.Width), max(shown.Y, ui.Height))
	defer plate.Deallocate()
	view.Draw(plate)
	shot := image.NewRGBA(plate.Bounds())
	plate.ReadPixels(shot.Pix)
	return func(w io.Writer) error { return png.Encode(w, shot) }
}

func newPlate(width, height int) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), &ebiten.NewImageOptions{Unmanaged: true})
}

// A GIF is half the field's size, at 20 frames a second.
const (
	gifSeconds    = 4
	ticksPerFrame = 3
	frameTime     = ticksPerFrame * time.Second / world.TicksPerSecond
	mostWaits     = 120 // frames that are given to pictures which a browser is still fetching
)

// Shoot films the seconds that lead up to a reel's present, or else its first. It takes the
// reel and the view over, a frame at a time, until it is closed.
type Shoot struct {
	view *battleview.View
	reel *reel.Reel

	back, from, to world.Tick
	waits          int
	full, half     *ebiten.Image
	shot           *image.RGBA
	film           *film.Film
}

// NewShoot winds the reel back.
func NewShoot(view *battleview.View, r *reel.Reel) *Shoot {
	const length = gifSeconds * world.TicksPerSecond
	s := &Shoot{
		view: view, reel: r, back: r.At(), from: max(r.At()-length, 1), film: new(film.Film),
		full: newPlate(ui.Width, ui.Height), half: newPlate(ui.Width/2, ui.Height/2),
	}
	s.to, s.shot = min(s.from+length, r.Playback().Ticks()), image.NewRGBA(s.half.Bounds())
	r.Seek(s.from)
	return s
}

// Update takes one frame. After the last it returns the GIF, and until then nil.
func (s *Shoot) Update() Negative {
	if s.reel.Seeking() {
		s.reel.Update(0, true)
		return nil
	}
	s.view.RunUp(s.reel, s.reel.Played())
	s.view.Draw(s.full)
	if s.view.Late() && s.waits < mostWaits {
		s.waits++
		s.reel.Advance(0)
		return nil
	}
	s.Draw(s.half)
	s.half.ReadPixels(s.shot.Pix)
	s.film.Add(s.shot, frameTime)
	if s.reel.At() >= s.to || s.reel.Ended() {
		return s.film.Encode
	}
	s.reel.Advance(ticksPerFrame)
	return nil
}

// Progress returns how much has been taken, from 0 to 1.
func (s *Shoot) Progress() float64 {
	return min(1, float64(s.reel.At()-s.from)/float64(max(s.to-s.from, 1)))
}

// Draw covers dst with the frame that was taken last.
func (s *Shoot) Draw(dst *ebiten.Image) {
	area := dst.Bounds()
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, Blend: ebiten.BlendCopy, DisableMipmaps: true}
	options.GeoM.Scale(float64(area.Dx())/ui.Width, float64(area.Dy())/ui.Height)
	options.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	dst.DrawImage(s.full, &options)
}

// Close puts the reel back where it was.
func (s *Shoot) Close() {
	s.reel.Seek(s.back)
	s.full.Deallocate()
	s.half.Deallocate()
}
