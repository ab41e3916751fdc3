package cards

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

var (
	anchorage = spot{96, 648} // of the Halcyon, where the campaign begins
	chartSea  = color.RGBA{R: 68, G: 134, B: 164, A: 255}
	legRed    = color.RGBA{R: 214, G: 40, B: 52, A: 255}
)

// spot is a place on the chart, which is as large as the screen.
type spot struct{ x, y float64 }

func spotOf(m *world.Mission) spot {
	return spot{float64(m.Map.X / world.Unit), float64(m.Map.Y / world.Unit)}
}

// Chart shows the way that the campaign has come, and its next leg.
type Chart struct {
	Art     *art.Art
	Catalog catalog.Catalog
	Next    *world.Mission
	Seconds float64 // for which it has been on show

	origin spot // where the chart's corner is drawn
	zoom   float64
}

// Whole fills the screen, and names the places.
func (c Chart) Whole(k *ui.Kit) {
	c.zoom = 1
	c.draw(k, ui.Box(0, 0, ui.Width, ui.Height))
	for _, m := range c.flown() {
		c.label(k, m, Note.Sized(14).Bolder().In(ui.Cream), 26)
	}
	drop := 44.0
	if c.legStart().y > spotOf(c.Next).y {
		drop = -drop // clear of the leg
	}
	c.label(k, c.Next, ui.Heading.Sized(22), drop)
}

// Detail fills r with the part about the next mission, and as much of the leg to it as there is room for.
func (c Chart) Detail(k *ui.Kit, r ui.Rect) {
	const clearance = 38
	c.zoom = max(0.55, r.W/ui.Width, r.H/ui.Height)
	from, to := c.legStart(), spotOf(c.Next)
	corner := func(from, to, start, room, whole float64) float64 {
		slack := room/2 - clearance
		centre := to*c.zoom + max(-slack, min((from-to)*c.zoom/2, slack))
		return start - max(0, min(centre-room/2, whole*c.zoom-room))
	}
	c.origin = spot{corner(from.x, to.x, r.X, r.W, ui.Width), corner(from.y, to.y, r.Y, r.H, ui.Height)}
	k.Clip(r)
	c.draw(k, r)
	k.Unclip()
	k.Outline(r, 0, 1, ui.Brass)
}

// flown lists the missions before the next.
func (c Chart) flown() []*world.Mission {
	all := c.Catalog.Campaign()
	return all[:max(0, slices.Index(all, c.Next))]
}

func (c Chart) legStart() spot {
	if flown := c.flown(); len(flown) > 0 {
		return spotOf(flown[len(flown)-1])
	}
	return anchorage
}

func (c Chart) onScreen(s spot) (x, y float64) {
	return c.origin.x + s.x*c.zoom, c.origin.y + s.y*c.zoom
}

func (c Chart) draw(k *ui.Kit, r ui.Rect) {
	const legTime = 1.4 // seconds
	k.Fill(r, chartSea)
	k.Image(c.Art.Chart(), ui.Box(c.origin.x, c.origin.y, ui.Width*c.zoom, ui.Height*c.zoom), ui.White)
	from, flown := anchorage, c.flown()
	for _, m := range flown {
		c.leg(k, from, spotOf(m), 1, 2.5, ui.Navy)
		from = spotOf(m)
	}
	c.leg(k, from, spotOf(c.Next), c.Seconds/legTime, 3.5, legRed)
	for i, m := range flown {
		c.pin(k, m, i, 11, ui.Navy)
	}
	x, y := c.onScreen(spotOf(c.Next))
	_, wave := math.Modf(c.Seconds / 1.5)
	k.Disc(x, y, 24, ui.Fade(ui.White, 0.35+0.25*math.Sin(2*math.Pi*wave)))
	k.Ring(x, y, 24, 2, legRed)
	c.pin(k, c.Next, len(flown), 15, legRed)
}

// leg draws a share of a dotted arc.
func (c Chart) leg(k *ui.Kit, from, to spot, share, radius float64, tint color.RGBA) {
	const pitch, bow = 13, 0.14
	dx, dy := to.x-from.x, to.y-from.y
	dots := math.Round(math.Hypot(dx, dy) * c.zoom / pitch)
	for i := 0.0; i < dots*min(share, 1); i++ {
		t := i / dots
		aside := 4 * bow * t * (1 - t)
		x, y := c.onScreen(spot{from.x + dx*t - dy*aside, from.y + dy*t + dx*aside})
		k.Disc(x, y, radius+1.5, ui.Cream)
		k.Disc(x, y, radius, tint)
	}
}

func (c Chart) pin(k *ui.Kit, m *world.Mission, place int, radius float64, tint color.RGBA) {
	x, y := c.onScreen(spotOf(m))
	k.Disc(x, y, radius+2, ui.Cream)
	k.Disc(x, y, radius, tint)
	k.Text(strconv.Itoa(place+1), x, y, ui.Body.Sized(radius+3).Bolder().Aligned(ui.Center))
}

func (c Chart) label(k *ui.Kit, m *world.Mission, style ui.Style, drop float64) {
	x, y := c.onScreen(spotOf(m))
	width, height := k.Width(m.Name, style)+style.Size, style.Size+7
	plate := ui.Box(x-width/2, y+drop-height/2, width, height)
	k.Round(plate, 4, ui.Fade(ui.Navy, 0.86))
	k.Text(m.Name, x, plate.CenterY(), style.Aligned(ui.Center))
}
