package workbench

import (
	"wingmates/game/internal/ui"
	"wingmates/game/internal/workshop"
	"wingmates/input"
)

var pauses = map[input.Kind]string{input.Keyboard: "Escape", input.Gamepad: "Start", input.Touch: "Pause"}

// Cockpit is the workshop while the keys fly the author's aircraft.
type Cockpit struct {
	Bench     *Screen
	FocusLost func() bool
}

// Close implements screen.Closer. The moment waits for the author, who may have gone to their editor.
func (c *Cockpit) Close() { c.Bench.Workshop.SetState(workshop.Paused) }

// Update implements ui.Screen.
func (c *Cockpit) Update(k *ui.Kit) (done bool) {
	s := c.Bench
	k.Ignore()
	s.overlays.draw(k, s.Workshop.World(), s.Workshop.Alpha())
	s.file.show(k, true)
	s.caption(k, pauses[s.Controls.Seat(0).Using()]+" brings back the timeline.")
	return s.Controls.Pressed(input.Pause) || c.FocusLost() || s.Controls.Seat(0).Unplugged() || s.Workshop.State() != workshop.AuthorFlies
}
