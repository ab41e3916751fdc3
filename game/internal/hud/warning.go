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

func (w *warning) draw(c *ui.Canvas) {
	const y, height = 290, 84
	defer restoreOpacity(c)
	c.Opacity = w.message.opacity(w.now.clock)
	if c.Opacity == 0 {
		return
	}
	title := figure.Sized(36).Aligned(ui.Center).Within(ui.Width - 300)
	title.Spacing = 4
	width := max(380, min(c.Width(w.message.text, title), title.MaxWidth)+60)
	alarm := ui.Mix(crimson, ui.Gold, 0.5*w.now.pulse())
	drawRibbon(c, y, width, height, ui.Fade(ui.Mix(ui.Ink, crimson, 0.22), 0.7))
	drawRibbon(c, y-height/2, width+120, 3, alarm)
	drawRibbon(c, y+height/2, width+120, 3, alarm)
	word := strong.In(ui.Gold).Aligned(ui.Center)
	word.Spacing = 7
	half := c.Text("WARNING", middle+3, y-23, word) / 2
	c.Icon(ui.Warning, middle-half-16, y-24, 17, ui.Gold)
	c.Icon(ui.Warning, middle+half+16, y-24, 17, ui.Gold)
	c.Text(w.message.text, middle, y+12, title)
}
