package art

import (
	"image"
	"image/draw"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/assets"
)

// shelf holds the few pictures of one kind that were asked for last. They are read in the
// background, or choosing a mission would stutter.
type shelf struct {
	held []*shelved // the one that was last asked for comes last
}

type shelved struct {
	file  string
	read  chan image.Image
	image *ebiten.Image
}

// take returns a part of a file among the landscapes, or nil until that has been read.
func (s *shelf) take(file string, room int, part func(whole image.Rectangle) image.Rectangle) *ebiten.Image {
	var p *shelved
	if i := slices.IndexFunc(s.held, func(p *shelved) bool { return p.file == file }); i >= 0 {
		p = s.held[i]
		s.held = slices.Delete(s.held, i, i+1)
	} else {
		s.keep(room - 1)
		p = &shelved{file: file, read: make(chan image.Image, 1)}
		go p.cut(part)
	}
	s.held = append(s.held, p)
	select {
	case pixels := <-p.read:
		// Unmanaged, or the engine's shared texture would grow to hold it, and never shrink.
		p.image = ebiten.NewImageFromImageWithOptions(pixels, &ebiten.NewImageFromImageOptions{Unmanaged: true})
	default:
	}
	return p.image
}

// keep lets go of all but the newest pictures.
func (s *shelf) keep(count int) {
	for len(s.held) > count {
		if old := s.held[0].image; old != nil {
			old.Deallocate()
		}
		s.held = slices.Delete(s.held, 0, 1)
	}
}

func (p *shelved) cut(part func(image.Rectangle) image.Rectangle) {
	whole := readPicture(assets.Landscapes(), p.file)
	if whole == nil {
		return
	}
	area := part(whole.Bounds())
	pixels := image.NewRGBA(image.Rectangle{Max: area.Size()})
	draw.Draw(pixels, pixels.Rect, whole, area.Min, draw.Src)
	p.read <- pixels
}

func allOf(whole image.Rectangle) image.Rectangle { return whole }
