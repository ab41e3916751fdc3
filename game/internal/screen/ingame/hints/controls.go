package hints

import (
	"wingmates/game/internal/ui"
	"wingmates/input"
)

const controlsGap = 20

var controlsStyle = ui.Small.In(ui.Cream)

// Control is a key or button, and what it does.
type Control struct{ Key, Name string }

// Line is some controls, side by side.
type Line []Control

// Flying returns the controls that fly a seat's aircraft.
func Flying(seat *input.Seat) Line {
	line := make(Line, len(lessons))
	for i, l := range lessons {
		line[i] = Control{l.key(seat), l.name}
	}
	return line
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
