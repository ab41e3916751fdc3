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
	const y = 606 // clear of the beacon, which has been thrown up the field
	drawRibbon(c, y, 420, 60, ui.Fade(ui.Ink, 0.6))
	c.Text(title, middle, y-11, figure.Sized(24).In(ui.Danger).Aligned(ui.Center))
	c.Text(advice, middle, y+15, strong.Aligned(ui.Center))
}

// text returns the notice, which is empty if there is none.
func (d *downedNotice) text() (title, advice string) {
	w := d.now.confirmed()
	if w.Outcome != world.Undecided {
		return "", ""
	}
	var downed, assisted, out, wingmateFlying bool
	for slot := range world.Slot(world.MaxAircraft) {
		switch a := &w.Aircraft[slot]; {
		case !d.now.isLocal(slot):
			wingmateFlying = wingmateFlying || a.OnField()
		case a.State == world.Flying:
			return "", ""
		case a.State == world.Downed:
			downed, assisted = true, assisted || a.Assist
		default:
			out = true
		}
	}
	switch {
	case downed && (w.Setup.Mode.Versus() || assisted):
		return "SHOT DOWN", "Back in the air in a moment."
	case downed && wingmateFlying && w.Lives == 0:
		return "LAST CHANCE", "No lives are left. A wingmate must reach your beacon."
	case downed && wingmateFlying:
		return "SHOT DOWN", "A wingmate can rescue you at your beacon, and save a life."
	case downed && w.Lives > 0:
		return "SHOT DOWN", "A spare life brings you back in a moment."
	case downed:
		return "SHOT DOWN", ""
	case out:
		return "WATCHING", "Your wingmates fly on."
	}
	return "", ""
}
