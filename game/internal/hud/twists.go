package hud

import (
	"wingmates/game/internal/ui"
	"wingmates/world"
)

// twists names a daily run's twists under the score, and explains them at its start.
type twists struct {
	now *moment
	all []world.RefitInfo
}

func (ts *twists) draw(c *ui.Canvas) {
	for i, twist := range ts.all {
		line := note{icon: ui.Diamond, tint: ui.Sky, text: twist.Name}
		if ts.now.clock < 1.5*briefingTime {
			line.remark = twist.Blurb
		}
		drawNote(c, ts.now, cornerBottom+4+float64(i)*noteRow, line)
		restoreOpacity(c)
	}
}
