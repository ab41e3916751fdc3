package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/world"
)

// groundWidth is how many field units a landscape's picture spans, whatever its size in pixels.
// It is wider than the field, so that a shaking screen shows no edge.
const groundWidth = 1312

// ground scrolls the landscape under the battle.
type ground struct {
	now        *moment
	landscapes *landscapes

	scroll       world.Fixed // the world's, which wraps round
	tickDistance float64     // units scrolled at the newest tick; never wraps
	distance     float64     // the same, interpolated for this frame
}

func newGround(now *moment, l *landscapes) ground {
	scroll := now.view.World.Scroll
	distance := float64(scroll) / float64(world.Unit)
	return ground{now: now, landscapes: l, scroll: scroll, tickDistance: distance, distance: distance}
}

// update follows the world's scroll, and returns how far the ground has moved since the last call.
func (g *ground) update() (scrolled float32) {
	w, before := g.now.view.World, g.distance
	g.tickDistance += float64(w.Scroll-g.scroll) / float64(world.Unit)
	g.scroll = w.Scroll
	g.distance = g.tickDistance - float64(units(w.ScrollSpeed)*g.now.behind)
	return float32(g.distance - before)
}

// seam returns where a picture of that size repeats, and how long it is, in field units.
func (g *ground) seam(size vec) (y, length float32) {
	length = size.y * groundWidth / size.x
	return float32(wrap(g.distance+float64(fieldHeight+maxShake), float64(length))) - maxShake, length
}

// draw covers the screen in one opaque pass. Unfiltered ground snaps to whole pixels: draw returns
// how far, because whatever stands on the ground must move with it.
func (g *ground) draw(c *canvas) (snap vec) {
	b, texture := &c.batch, g.landscapes.texture()
	size := pixel(texture.Bounds().Size())
	zoom := b.scale * groundWidth / size.x
	b.filtered = g.now.detail.filterAll || zoom != 1 && g.now.detail.filterZoomedGround

	seam, length := g.seam(size)
	corner := b.pixel(vec{(fieldWidth - groundWidth) / 2, seam - length})
	inset := float32(0.5) // keeps filtering from reading past the first and last rows
	if !b.filtered {
		snapped := vec{round(corner.x), round(corner.y)}
		snap = snapped.minus(corner).times(1 / b.scale)
		corner, inset = snapped, 0
	}
	b.useOpaque(texture)
	right, end := corner.x+size.x*zoom, b.pixel(vec{0, fieldHeight + maxShake}).y
	for top := corner.y; top < end; top += size.y * zoom {
		b.corner(vec{corner.x, top}, vec{0, inset}, white)
		b.corner(vec{right, top}, vec{size.x, inset}, white)
		b.corner(vec{corner.x, top + size.y*zoom}, vec{0, size.y - inset}, white)
		b.corner(vec{right, top + size.y*zoom}, vec{size.x, size.y - inset}, white)
	}
	return snap
}

// drawFading lays another ground over the screen from its top. It is solid down to one y, and gone at another.
func (g *ground) drawFading(c *canvas, texture *ebiten.Image, solid, gone float32) {
	size := pixel(texture.Bounds().Size())
	seam, length := g.seam(size)
	c.batch.use(texture)
	for top := seam - length; top < min(gone, fieldHeight+maxShake); top += length {
		for _, span := range [...][2]float32{{-maxShake, solid}, {solid, gone}} {
			from, to := max(span[0], top), min(span[1], top+length)
			if from >= to {
				continue
			}
			for _, y := range [...]float32{from, to} {
				row, color := lerp(0.5, size.y-0.5, (y-top)/length), white.faded(clamp((gone-y)/(gone-solid)))
				c.batch.corner(c.batch.pixel(vec{(fieldWidth - groundWidth) / 2, y}), vec{0, row}, color)
				c.batch.corner(c.batch.pixel(vec{(fieldWidth + groundWidth) / 2, y}), vec{size.x, row}, color)
			}
		}
	}
}
