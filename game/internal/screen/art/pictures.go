package art

import (
	"image"
	"image/draw"
	_ "image/jpeg" // landscapes
	_ "image/png"  // the logo and the icon
	"io/fs"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/assets"
)

// PostcardAspect is a postcard's width over its height.
const PostcardAspect = 604.0 / 208

// postcard is a strip of a landscape. It is read in the background, or choosing a mission would stutter.
type postcard struct {
	read  chan image.Image
	image *ebiten.Image
}

// Logo returns the game's logo.
func (a *Art) Logo() *ebiten.Image {
	if !a.logoRead && !a.NoPictures {
		a.logoRead = true
		if picture := readSprite("logo"); picture != nil {
			a.logo = ebiten.NewImageFromImage(picture)
		}
	}
	return a.logo
}

// Postcard returns a strip of a landscape, or nil until that has been read.
func (a *Art) Postcard(landscape string) *ebiten.Image {
	if a.NoPictures {
		return nil
	}
	card, asked := a.postcards[landscape]
	if !asked {
		if a.postcards == nil {
			a.postcards = map[string]*postcard{}
		}
		card = &postcard{read: make(chan image.Image, 1)}
		a.postcards[landscape] = card
		go card.cut(landscape)
	}
	select {
	case strip := <-card.read:
		card.image = ebiten.NewImageFromImage(strip)
	default:
	}
	return card.image
}

func (p *postcard) cut(landscape string) {
	whole := readPicture(assets.Landscapes(), landscape+".jpg")
	if whole == nil {
		return
	}
	size := whole.Bounds().Size()
	strip := image.NewRGBA(image.Rect(0, 0, size.X, int(float64(size.X)/PostcardAspect)))
	draw.Draw(strip, strip.Rect, whole, image.Pt(0, (size.Y-strip.Rect.Dy())/2), draw.Src)
	p.read <- strip
}

// TopOf cuts a picture, which may be nil, down to an aspect ratio.
func TopOf(picture *ebiten.Image, aspect float64) *ebiten.Image {
	if picture == nil {
		return nil
	}
	width := picture.Bounds().Dx()
	top, _ := picture.SubImage(image.Rect(0, 0, width, int(float64(width)/aspect))).(*ebiten.Image)
	return top
}

// WindowIcons returns the icons for the game's window. A browser has the page's.
func WindowIcons() []image.Image {
	if runtime.GOOS == "js" {
		return nil
	}
	if icon := readSprite("icon"); icon != nil {
		return []image.Image{icon}
	}
	return nil
}

// readSprite reads a sprite at whatever density its file's name gives.
func readSprite(name string) image.Image {
	if names, _ := fs.Glob(assets.Sprites(), name+"*.png"); len(names) > 0 {
		return readPicture(assets.Sprites(), names[0])
	}
	return nil
}

func readPicture(files fs.FS, name string) image.Image {
	file, err := files.Open(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	picture, _, _ := image.Decode(file)
	return picture
}
