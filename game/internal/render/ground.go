package render

import "wingmates/world"

const (
	// groundWidth is how many field units a picture of the ground spans, whatever its size in pixels.
	// It is wider than the field, so that a shaking screen shows no edge.
	groundWidth = 1312

	groundTop, groundBottom = -maxShake - 2, fieldHeight + maxShake + 2
	lateFade                = 0.6 // seconds in which a picture that came late replaces its stand-in
	stretchesAhead          = 3   // that a browser fetches
)

// ground scrolls a landscape's loop, or the stretches of a route, under the battle.
type ground struct {
	now        *moment
	landscapes *landscapes
	light      *groundLight

	loop, nextLoop string   // the second is set while a front brings it in
	stretches      []string // of the route, if one is flown
	files          []string // theirs
	leg            int      // in stretches

	laid []layer // in this frame

	scroll       world.Fixed // the world's, which wraps round
	tickDistance float64     // units scrolled at the newest tick; never wraps
	distance     float64     // the same, interpolated for this frame
}

// layer is a picture where it lies on the screen.
type layer struct {
	picture     *arrival
	top, length float32
}

func newGround(now *moment, l *landscapes, light *groundLight) ground {
	scroll := now.view.World.Scroll
	distance := float64(scroll) / float64(world.Unit)
	g := ground{now: now, landscapes: l, light: light, scroll: scroll, tickDistance: distance, distance: distance}
	g.loop = now.view.landscape()
	if _, flown := now.view.World.Route(); flown {
		g.stretches = now.setup.Mission.Stretches()
	}
	for _, name := range g.stretches {
		g.files = append(g.files, name+".jpg")
	}
	l.begin(loopOf(g.loop).ground)
	return g
}

// update follows the world's scroll, and returns how far the ground has moved since the last call.
func (g *ground) update() (scrolled float32) {
	w, before := g.now.view.World, g.distance
	g.tickDistance += float64(w.Scroll-g.scroll) / float64(world.Unit)
	g.scroll = w.Scroll
	g.distance = g.tickDistance - float64(units(w.ScrollSpeed)*g.now.behind)
	return float32(g.distance - before)
}

// draw covers the screen in one opaque pass. Unfiltered ground snaps to whole pixels: draw shifts
// the canvas with it and returns how far, because whatever stands on the ground must move too.
func (g *ground) draw(c *canvas) (snap vec) {
	c.batch.filtered = g.now.detail.filterAll || c.batch.scale != 1 && g.now.detail.filterZoomedGround
	g.laid = g.laid[:0]
	if route, flown := g.now.view.World.Route(); flown {
		return g.drawRoute(c, route)
	}
	g.landscapes.keep(g.loop, g.nextLoop)
	if g.nextLoop != "" {
		g.landscapes.prepare(g.nextLoop)
	}
	picture := g.landscapes.need(g.loop, g.now.clock)
	seam, length := g.seam(picture)
	snap = snapToPixels(c, seam)
	for top := seam - length; top < groundBottom; top += length {
		g.drawPicture(c, picture, top, length)
	}
	return snap
}

func (g *ground) drawRoute(c *canvas, route world.RouteStatus) (snap vec) {
	length := units(world.StretchLength)
	seam := units(route.Along) - units(g.now.view.World.ScrollSpeed)*g.now.behind
	behind := route.Stretch
	if seam < groundBottom+fieldHeight/2 { // a rollback may bring it back
		behind = route.Behind
	}
	g.landscapes.keep(behind, route.Stretch, route.Next)
	snap = snapToPixels(c, seam)
	picture := g.landscapes.need(route.Stretch, g.now.clock)
	// A shaking screen looks past the far edge, at what is as good as the same.
	g.drawPicture(c, picture, seam-length, -length)
	g.drawPicture(c, picture, seam-length, length)
	if seam < groundBottom {
		g.drawPicture(c, g.landscapes.need(behind, g.now.clock), seam, length)
	}
	if route.Next != "" && (picture.whole || picture.broken) {
		g.landscapes.prepare(route.Next)
		g.fetchAhead(route)
	}
	return snap
}

// fetchAhead asks for the stretches that follow, each when the one before it has come.
func (g *ground) fetchAhead(route world.RouteStatus) {
	for i := max(g.leg-1, 0); i+1 < len(g.stretches); i++ {
		if g.stretches[i] == route.Stretch && g.stretches[i+1] == route.Next {
			g.leg = i
			break
		}
	}
	for i := g.leg + 1; i <= g.leg+stretchesAhead && i < len(g.files); i++ {
		if !atHand(g.landscapes.files, g.files[i]) {
			return
		}
	}
}

func snapToPixels(c *canvas, seam float32) (snap vec) {
	if b := &c.batch; !b.filtered {
		corner := b.pixel(vec{(fieldWidth - groundWidth) / 2, seam})
		snap = vec{round(corner.x), round(corner.y)}.minus(corner).times(1 / b.scale)
		b.shift(snap)
	}
	return snap
}

// seam returns where a loop repeats, and how long it is, in field units.
func (g *ground) seam(loop *arrival) (y, length float32) {
	length = units(world.StretchLength)
	if loop.whole {
		size := pixel(loop.texture.Bounds().Size())
		length = size.y * groundWidth / size.x
	}
	return float32(wrap(g.distance+float64(fieldHeight-groundTop), float64(length))) + groundTop, length
}

// drawPicture lays a picture from its top edge down, or with a negative length, mirrored from there up.
// While it is late the last one stands in for it.
func (g *ground) drawPicture(c *canvas, picture *arrival, top, length float32) {
	opacity := float32(1)
	if picture.missed {
		opacity = clamp(float32(g.now.clock-picture.wholeAt) / lateFade)
	}
	if !picture.whole || opacity < 1 {
		g.lay(c, g.landscapes.last, top, length, band{groundTop, groundBottom, 1, 1})
	}
	if picture.whole {
		g.lay(c, picture, top, length, band{groundTop, groundBottom, opacity, opacity})
	}
	if picture.whole && length > 0 {
		g.laid = append(g.laid, layer{picture, top, length})
	}
	if picture.whole && opacity == 1 && top <= 0 {
		g.landscapes.last = picture
	}
}

// drawNextLoop lays the next loop over the screen from its top. It is solid down to one y, and gone at another.
func (g *ground) drawNextLoop(c *canvas, solid, gone float32) {
	picture := g.landscapes.find(g.nextLoop)
	seam, length := g.seam(picture)
	for top := seam - length; top < groundBottom; top += length {
		g.lay(c, picture, top, length, band{groundTop, solid, 1, 1})
		g.lay(c, picture, top, length, band{solid, gone, 1, 0})
	}
}
