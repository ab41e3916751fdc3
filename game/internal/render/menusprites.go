package render

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/assets"
)

// MenuSprites holds sprites for menus. The zero value is ready to use.
type MenuSprites struct {
	files    spriteFiles
	pictures map[tintedSprite]*ebiten.Image
}

type tintedSprite struct {
	name   string
	livery color.RGBA
	paint  Paint
}

// Picture returns a sprite at the size of its file, with its livery in that colour.
// It returns nil for an unknown name, and while a browser fetches the sprite. Results are cached.
func (m *MenuSprites) Picture(name string, livery color.RGBA) *ebiten.Image {
	return m.Painted(name, livery, Standard)
}

// Painted is like Picture, for an aircraft in a paint.
func (m *MenuSprites) Painted(name string, livery color.RGBA, paint Paint) *ebiten.Image {
	key := tintedSprite{name, livery, paint.known()}
	picture, known := m.pictures[key]
	if known {
		return picture
	}
	if m.pictures == nil {
		m.files, m.pictures = indexSpriteFiles(assets.Sprites()), map[tintedSprite]*ebiten.Image{}
	}
	if !m.files.atHand(name) {
		return nil
	}
	if pixels, density := m.files.read(name, nil); pixels != nil {
		if tint, _ := m.files.read(name+".tint", nil); tint != nil {
			paint.apply(pixels, tint, density)
			multiply(tint, livery)
			draw.Draw(pixels, pixels.Rect, tint, image.Point{}, draw.Over)
		}
		picture = ebiten.NewImageFromImage(pixels)
	}
	m.pictures[key] = picture
	return picture
}

func multiply(pixels *image.RGBA, c color.RGBA) {
	channels := [4]uint8{c.R, c.G, c.B, c.A}
	for i, v := range pixels.Pix {
		pixels.Pix[i] = uint8(int(v) * int(channels[i%4]) / 255)
	}
}
