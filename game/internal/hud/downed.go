package hud

import (
	"wingmates/game/internal/ui"
	"wingmates/world"
)

// downedNotice tells the local pilots what happens next, when none of them is flying.
type downedNotice struct{ now *moment }

func (d *downedNotice) draw(c *ui.Canvas) {
	title, advice := d.text()
	if title == "" {
		return
	}
	drawRibbon(c, 466, 340, 72, ui.Fade(ui.Ink, 0.6))
	c.Text(title, middle, 454, figure.In(ui.Danger).Aligned(ui.Center))
	c.Text(advice, middle, 485, strong.Aligned(ui.Center))
}

// text returns the notice, which is empty if there is none.
func (d *downedNotice) text() (title, advice string) {
	w := d.now.confirmed()
	if w.Outcome != world.Undecided {
		return "", ""
	}
	var downed, out, wingmateFlying bool
	for slot := range world.Slot(world.MaxAircraft) {
		switch a := &w.Aircraft[slot]; {
		case !d.now.isLocal(slot):
			wingmateFlying = wingmateFlying || a.OnField()
		case a.State == world.Flying:
			return "", ""
		case a.State == world.Downed:
			downed = true
		default:
			out = true
		}
	}
	respawns := w.Setup.Mode.Versus() || !wingmateFlying && w.Lives > 0
	switch {
	case downed && respawns:
		return "SHOT DOWN", "Back in the air in a moment."
	case downed && wingmateFlying:
		return "SHOT DOWN", "A wingmate can revive you by flying close."
	case downed:
		return "SHOT DOWN", ""
	case out:
		return "WATCHING", "Your wingmates fly on."
	}
	return "", ""
}
