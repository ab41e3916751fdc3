package hud

import (
	"image/color"

	"wingmates/game/internal/player"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

// share returns part as a share of whole, from 0 to 1.
func share(part, whole int32) float64 {
	return min(max(float64(part)/float64(max(whole, 1)), 0), 1)
}

// gauge is the value of a bar, from 0 to 1, and a trace that falls after it to show what was just lost.
type gauge struct{ value, trace float64 }

func (g *gauge) update(value, dt float64) {
	const fall = 0.35 // of the bar, in a second
	g.value = value
	g.trace = max(value, g.trace-fall*dt)
}

// drawGauge draws a bar, filled from the left.
func drawGauge(c *ui.Canvas, r ui.Rect, g gauge, tint color.RGBA) {
	c.Round(r.Inset(-1), 2, ui.Fade(ui.Ink, 0.8))
	c.Fill(ui.Box(r.X, r.Y, r.W*g.trace, r.H), ui.Fade(ui.Cream, 0.8))
	c.Fill(ui.Box(r.X, r.Y, r.W*g.value, r.H), tint)
	if r.H > 4 {
		c.Fill(ui.Box(r.X, r.Y, r.W*g.value, r.H/3), ui.Fade(ui.White, 0.3))
	}
}

// drawPanel draws the backing of a group of figures, and fades the whole group when a local
// aircraft flies near. Call restoreOpacity after the group.
func drawPanel(c *ui.Canvas, now *moment, r ui.Rect) {
	fadeNearLocals(c, now, r, 0.3)
	c.Shade(r, ui.Radius, ui.Fade(ui.Navy, 0.74), ui.Fade(ui.Ink, 0.74))
	c.Outline(r, ui.Radius, 1, ui.Fade(ui.Brass, 0.6))
}

// fadeNearLocals lowers the canvas's opacity towards faintest as a local aircraft comes near r.
func fadeNearLocals(c *ui.Canvas, now *moment, r ui.Rect, faintest float64) {
	const reach = 60
	for _, p := range now.view.Players {
		if p.Source == player.Local && now.view.World.Aircraft[p.Slot].OnField() {
			c.Opacity = min(c.Opacity, faintest+(1-faintest)*distance(r, now.view.Place(p))/reach)
		}
	}
}

// fadeNearBullets is like fadeNearLocals, so that nothing on the field hides a bullet.
func fadeNearBullets(c *ui.Canvas, now *moment, r ui.Rect, faintest float64) {
	const reach = 30
	for i := range now.view.World.Bullets {
		c.Opacity = min(c.Opacity, faintest+(1-faintest)*distance(r, pointOf(now.view.World.Bullets[i].Pos))/reach)
	}
}

func distance(r ui.Rect, at player.Point) float64 {
	return max(r.X-at.X, at.X-r.Right(), r.Y-at.Y, at.Y-r.Bottom(), 0)
}

func restoreOpacity(c *ui.Canvas) { c.Opacity = 1 }

// drawRibbon draws a band across the middle whose ends fade away.
func drawRibbon(c *ui.Canvas, y, width, height float64, tint color.RGBA) {
	const tail = 90
	r := ui.Box(middle-width/2, y-height/2, width, height)
	c.Blend(ui.Box(r.X-tail, r.Y, tail, r.H), color.RGBA{}, tint)
	c.Fill(r, tint)
	c.Blend(ui.Box(r.Right(), r.Y, tail, r.H), tint, color.RGBA{})
}

func pointOf(v world.Vec) player.Point {
	return player.Point{X: float64(v.X / world.Unit), Y: float64(v.Y / world.Unit)}
}

// drawSign draws a word that points down at something on the field, and keeps it on the screen.
func drawSign(c *ui.Canvas, text string, x, y float64, tint, backing color.RGBA) {
	style := label.In(ui.Cream).Aligned(ui.Center)
	width := c.Width(text, style) + 14
	r := ui.Box(min(max(x-width/2, 2), ui.Width-width-2), max(y-9, 2), width, 18)
	c.Round(r, 4, ui.Fade(backing, 0.75))
	c.Outline(r, 4, 1, tint)
	c.Icon(ui.ArrowDown, x, r.Bottom()+2, 12, tint)
	c.Text(text, r.CenterX()+1, r.CenterY(), style)
}

// drawAlarmEdges reddens the screen's sides, for a pilot who cannot look away from their aircraft.
func drawAlarmEdges(c *ui.Canvas, now *moment) {
	const width = 46
	glow := ui.Fade(crimson, 0.4+0.25*now.pulse())
	c.Blend(ui.Box(0, 0, width, ui.Height), glow, color.RGBA{})
	c.Blend(ui.Box(ui.Width-width, 0, width, ui.Height), color.RGBA{}, glow)
}
