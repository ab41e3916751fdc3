package art

import (
	"image"
	"image/color"
	_ "image/jpeg" // landscapes
	_ "image/png"  // the icon
	"io/fs"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/assets"
)

// PostcardAspect is a postcard's width over its height.
const PostcardAspect = 604.0 / 208

// How many pictures are kept: the hangar shows an act's postcards at once, and the ending dissolves between two places.
const mostPostcards, mostScenery = 6, 2

// Logo returns the game's logo, or nil until a browser has fetched it.
func (a *Art) Logo() *ebiten.Image {
	if a.NoPictures {
		return nil
	}
	return a.sprites.Picture("logo", color.RGBA{})
}

// Postcard returns a strip of a landscape, or nil until that has been read.
func (a *Art) Postcard(landscape string) *ebiten.Image {
	return a.from(&a.postcards, landscape+".jpg", mostPostcards, func(whole image.Rectangle) image.Rectangle {
		height := int(float64(whole.Dx()) / PostcardAspect)
		return image.Rect(0, 0, whole.Dx(), height).Add(image.Pt(0, (whole.Dy()-height)/2))
	})
}

// Chart is like Postcard, for the campaign's chart.
func (a *Art) Chart() *ebiten.Image { return a.from(&a.chart, "menus/chart.jpg", 1, allOf) }

// Cloud is like Postcard, for a white cloud.
func (a *Art) Cloud() *ebiten.Image { return a.from(&a.cloud, "cloud-1.png", 1, allOf) }

// Scenery is like Postcard, for all of a landscape. Call DropScenery afterwards.
func (a *Art) Scenery(landscape string) *ebiten.Image {
	return a.from(&a.scenery, landscape+".jpg", mostScenery, allOf)
}

// DropScenery frees the memory that Scenery took.
func (a *Art) DropScenery() { a.scenery.keep(0) }

func (a *Art) from(s *shelf, file string, room int, part func(image.Rectangle) image.Rectangle) *ebiten.Image {
	if a.NoPictures {
		return nil
	}
	return s.take(file, room, part)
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
