package hud

import (
	"wingmates/game/internal/modes"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

const captionTime = 4.5 // seconds

// caption shows what the mission has to say, and announces each round.
type caption struct {
	now  *moment
	mode *modes.Info

	message message
}

func (cp *caption) react(e *world.Event) {
	switch e.Kind {
	case world.Caption, world.BossPhase:
		if e.Text != "" {
			cp.show(e.Text, captionTime)
		}
	case world.RefitTaken:
		if cp.now.isLocal(e.Slot) {
			cp.show("Refit: "+e.Text, captionTime)
		}
	case world.RoundStarted:
		cp.show(cp.mode.Round(e.Value), captionTime/2)
	}
}

func (cp *caption) show(text string, seconds float64) {
	cp.message = newMessage(text, cp.now.clock, seconds)
}

// y returns the middle of the caption: at the top, under the bar or the clock, and far from where pilots dodge.
func (cp *caption) y() float64 {
	if cp.now.setup.Mode.Versus() {
		return 78
	}
	return 49
}

func (cp *caption) draw(c *ui.Canvas) {
	const height = 26
	defer restoreOpacity(c)
	c.Opacity = cp.message.opacity(cp.now.clock)
	if c.Opacity == 0 {
		return
	}
	y := cp.y()
	style := strong.Sized(17).Aligned(ui.Center).Within(topWidth)
	width := min(c.Width(cp.message.text, style), style.MaxWidth)
	fadeNearLocals(c, cp.now, ui.Box(middle-width/2, y-height/2, width, height), 0.6)
	drawRibbon(c, y, width, height, ui.Fade(ui.Ink, 0.7))
	c.Text(cp.message.text, middle, y, style)
}
