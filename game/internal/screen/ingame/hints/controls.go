package hints

import (
	"slices"

	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/world"
)

const controlsGap = 20

var controlsStyle = ui.Small.In(ui.Cream)

// Control is a key or button, and what it does.
type Control struct{ Key, Name string }

// Line is some controls, side by side.
type Line []Control

// flightControl is the stick, or one of the world's buttons.
type flightControl struct {
	action input.Action
	button world.Buttons // none for the stick
	name   string
}

var flightControls = [...]flightControl{
	{input.MoveUp, 0, "Fly"},
	{input.Fire, world.Fire, "Fire"},
	{input.Special, world.Special, "Special"},
	{input.Sweep, world.Sweep, "Sweep"},
	{input.Focus, world.Focus, "Focus"},
	{input.TeamAttack, world.Rally, "Team attack"},
}

func (c flightControl) of(seat *input.Seat) Control {
	switch {
	case c.button == 0:
		return Control{seat.MoveLabel(), c.name}
	case c.button == world.Fire && seat.AutoFires():
		return Control{"Automatic", c.name}
	}
	return Control{seat.Label(c.action), c.name}
}

// needless reports a button that the mode does not have, or one on a touch screen, which says what it does itself.
func (c flightControl) needless(seat *input.Seat, mode world.Mode) bool {
	return c.button == world.Rally && mode.Versus() || seat.Using() == input.Touch && c.button != 0 && c.button != world.Fire
}

// Flying returns the controls that fly a seat's aircraft in a mode, but for the buttons of a touch screen.
func Flying(seat *input.Seat, mode world.Mode) (line Line) {
	for _, c := range flightControls {
		if !c.needless(seat, mode) {
			line = append(line, c.of(seat))
		}
	}
	return line
}

// For returns a seat's control for one of the world's buttons, or with none, for the stick.
func For(seat *input.Seat, button world.Buttons) Control {
	i := slices.IndexFunc(flightControls[:], func(c flightControl) bool { return c.button == button })
	return flightControls[max(i, 0)].of(seat)
}

// Width returns how much room Draw takes.
func (l Line) Width(k *ui.Kit) float64 {
	width := -float64(controlsGap)
	for _, c := range l {
		width += k.KeyCapWidth(c.Key) + ui.Gap + k.Width(c.Name, controlsStyle) + controlsGap
	}
	return width
}

// Draw draws the line from x on.
func (l Line) Draw(k *ui.Kit, x, y float64) {
	for _, c := range l {
		x += k.KeyCap(c.Key, x, y) + ui.Gap
		x += k.Text(c.Name, x, y, controlsStyle) + controlsGap
	}
}
