package hud

import (
	"wingmates/game/internal/modes"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

// A caption's time in seconds: on its own, and when another is waiting.
const captionTime, hurriedCaptionTime = 4.5, 2

// caption shows what the mission has to say in nobody's voice, names each phase, and announces each round.
type caption struct {
	now  *moment
	mode *modes.Info

	lines queue
}

func (cp *caption) react(e *world.Event) {
	switch e.Kind {
	case world.Caption:
		if e.Value == 0 {
			cp.show(e.Text, captionTime)
		}
	case world.BossPhase:
		cp.show(e.Text, captionTime)
	case world.RefitTaken:
		if cp.now.isLocal(e.Slot) {
			cp.show("Refit: "+e.Text, captionTime)
		}
	case world.RoundStarted:
		cp.show(cp.mode.Round(e.Value), captionTime/2)
	}
}

func (cp *caption) show(text string, seconds float64) {
	cp.lines.add(line{text: text, least: hurriedCaptionTime, most: seconds})
}

// y returns the middle of the caption: at the top, under the bar or the clock, and far from where pilots dodge.
func (cp *caption) y() float64 {
	if cp.now.setup.Mode.Versus() {
		return 78
	}
	return 49
}

func (cp *caption) draw(c *ui.Canvas) {
	defer restoreOpacity(c)
	c.Opacity = cp.lines.message.opacity(cp.now.clock)
	if c.Opacity == 0 {
		return
	}
	text, style := cp.lines.message.text, strong.Sized(17).Aligned(ui.Center)
	width := min(c.Width(text, style)+1, topWidth)
	r := ui.Box(middle-width/2, cp.y()-style.LineHeight()/2, width, c.ParagraphHeight(text, width, style))
	fadeNearLocals(c, cp.now, r, 0.6)
	drawRibbon(c, r.CenterY(), r.W, r.H+3, ui.Fade(ui.Ink, 0.7))
	c.Paragraph(text, r, style)
}
