package render

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/assets"
)

// Gallery holds sprites for menus. The zero value is ready to use.
type Gallery struct {
	files    folder
	pictures map[portrait]*ebiten.Image
}

type portrait struct {
	name   string
	livery color.RGBA
}

// Picture returns a sprite as its file has it, with its livery, if it has one, in that colour.
// It returns nil for an unknown name. Asking again costs nothing.
func (g *Gallery) Picture(name string, livery color.RGBA) *ebiten.Image {
	key := portrait{name, livery}
	picture, known := g.pictures[key]
	if known {
		return picture
	}
	if g.pictures == nil {
		g.files, g.pictures = openFolder(assets.Sprites()), map[portrait]*ebiten.Image{}
	}
	if pixels, _ := g.files.read(name); pixels != nil {
		if tint, _ := g.files.read(name + ".tint"); tint != nil {
			dye(tint, livery)
			draw.Draw(pixels, pixels.Rect, tint, image.Point{}, draw.Over)
		}
		picture = ebiten.NewImageFromImage(pixels)
	}
	g.pictures[key] = picture
	return picture
}

func dye(pixels *image.RGBA, c color.RGBA) {
	channels := [4]uint8{c.R, c.G, c.B, c.A}
	for i, v := range pixels.Pix {
		pixels.Pix[i] = uint8(int(v) * int(channels[i%4]) / 255)
	}
}
