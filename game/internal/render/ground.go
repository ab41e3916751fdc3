package render

import "wingmates/world"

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

// draw covers the screen in one opaque pass. Unfiltered ground snaps to whole pixels: draw returns
// how far, because whatever stands on the ground must move with it.
func (g *ground) draw(c *canvas) (snap vec) {
	b, texture := &c.batch, g.landscapes.texture()
	size := pixel(texture.Bounds().Size())
	zoom := b.scale * groundWidth / size.x
	b.filtered = g.now.detail.filterAll || zoom != 1 && g.now.detail.filterZoomedGround

	length := size.y * groundWidth / size.x
	seam := float32(wrap(g.distance+float64(fieldHeight+maxShake), float64(length))) - maxShake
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
