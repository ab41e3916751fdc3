package hud

import (
	"image/color"
	"strings"

	"wingmates/game/internal/ui"
	"wingmates/world"
)

const warningTime = 3.2 // seconds

var crimson = color.RGBA{R: 226, G: 52, B: 68, A: 255}

// warning announces a boss.
type warning struct {
	now     *moment
	message message
}

func (w *warning) react(e *world.Event) {
	if e.Kind == world.BossWarning {
		w.message = newMessage(strings.ToUpper(e.Text), w.now.clock, warningTime)
	}
}

func (w *warning) opacity() float64 { return w.message.opacity(w.now.clock) }

// draw takes the place of the progress bar.
func (w *warning) draw(c *ui.Canvas) {
	const y, height = 20, 30
	defer restoreOpacity(c)
	c.Opacity = w.opacity()
	if c.Opacity == 0 {
		return
	}
	drawAlarmEdges(c, w.now)

	title, word := figure.Sized(25).Aligned(ui.Center).Within(topWidth/2), strong.In(ui.Gold).Aligned(ui.Center)
	title.Spacing, word.Spacing = 4, 4
	alarm := ui.Mix(crimson, ui.Gold, 0.5*w.now.pulse())
	drawRibbon(c, y, topWidth-160, height, ui.Fade(ui.Mix(ui.Ink, crimson, 0.45), 0.9))
	drawRibbon(c, y-height/2, topWidth-160, 2, alarm)
	drawRibbon(c, y+height/2, topWidth-160, 2, alarm)
	half := c.Text(w.message.text, middle, y, title) / 2
	for _, sign := range [...]float64{-1, 1} {
		c.Icon(ui.Warning, middle+sign*(half+26), y-1, 19, ui.Gold)
		c.Text("WARNING", middle+sign*(half+100), y, word)
	}
}
