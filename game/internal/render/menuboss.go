package render

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/world"
)

// DrawBoss draws the boss that is on a world's field. The picture spans the field's width.
// It reports whether every sprite was at hand.
func (m *MenuSprites) DrawBoss(dst *ebiten.Image, w *world.World) (whole bool) {
	const tiers = 3
	whole = true
	for t := range tiers {
		for i := range w.Enemies {
			e := &w.Enemies[i]
			if tier(e) != t || e.Hidden || !e.Boss && !e.Part {
				continue
			}
			name, at := w.Setup.Mission.Sprite(e.Sprite), point(e.Pos)
			whole = m.drawAt(dst, name, at, e.Heading) && whole
			whole = m.drawAt(dst, name+suffixes[gun], at, e.Aim) && whole
		}
	}
	return whole
}

// drawAt draws a sprite, if there is one of that name, and reports false while it is being fetched.
func (m *MenuSprites) drawAt(dst *ebiten.Image, name string, at vec, heading world.Angle) bool {
	picture := m.Picture(name, color.RGBA{})
	if picture == nil {
		return !m.files.has(name)
	}
	size, density, scale := picture.Bounds().Size(), float64(m.files.index[name].density), float64(dst.Bounds().Dx())/float64(fieldWidth)
	options := &ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.GeoM.Translate(-float64(size.X)/2, -float64(size.Y)/2)
	options.GeoM.Scale(1/density, 1/density)
	options.GeoM.Rotate(float64(heading) * 2 * math.Pi / (1 << 16))
	options.GeoM.Translate(float64(at.x), float64(at.y))
	options.GeoM.Scale(scale, scale)
	dst.DrawImage(picture, options)
	return true
}
