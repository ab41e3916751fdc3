// Package touch draws the buttons that a touch screen shows in flight.
package touch

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/game/internal/ui"
	"wingmates/input"
)

// Overlay draws the buttons of a touch screen. The zero value is ready, and costs nothing
// until someone flies by touch.
type Overlay struct {
	OnlyPause bool // for a watcher, who has no aircraft

	canvas *ui.Canvas
}

// Draw draws the buttons, if there are any, over the whole screen and not only the field.
func (o *Overlay) Draw(screen *ebiten.Image, controls *input.Controls) {
	buttons := controls.TouchButtons()
	if len(buttons) == 0 {
		return
	}
	if o.canvas == nil {
		o.canvas = ui.NewCanvas()
	}
	c, unit := o.canvas, ui.Width/float64(screen.Bounds().Dx())
	c.Begin(screen.Bounds())
	for _, b := range buttons {
		if o.OnlyPause && b.Label != "Pause" {
			continue
		}
		x, y, radius := b.Centre.X*unit, b.Centre.Y*unit, b.Radius*unit
		fill, ink := ui.Fade(ui.Navy, 0.45), ui.Fade(ui.Cream, 0.9)
		switch {
		case b.Down:
			fill, ink = ui.Fade(ui.Gold, 0.85), ui.Navy
		case b.Lit:
			fill, ink = ui.Fade(ui.Sky, 0.8), ui.Navy
			c.Ring(x, y, radius*1.13, radius/8, ui.Fade(ui.Sky, 0.55))
		}
		c.Disc(x, y, radius, fill)
		c.Ring(x, y, radius, radius/18, ui.Fade(ui.Brass, 0.85))
		c.Text(b.Label, x, y, ui.Style{Size: math.Round(radius * 0.46), Color: ink, Font: ui.Bold, Align: ui.Center})
	}
	c.Flush(screen)
}
