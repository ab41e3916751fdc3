package hints

import (
	"wingmates/game/internal/ui"
	"wingmates/input"
)

const controlsGap = 20

var controlsStyle = ui.Small.In(ui.Cream)

func controlsWidth(k *ui.Kit, seat *input.Seat) float64 {
	width := -float64(controlsGap)
	for _, l := range lessons {
		width += k.KeyCapWidth(l.key(seat)) + ui.Gap + k.Width(l.name, controlsStyle) + controlsGap
	}
	return width
}

// ListControls draws all of a seat's controls on one line, centred on x.
func ListControls(k *ui.Kit, seat *input.Seat, x, y float64) {
	x -= controlsWidth(k, seat) / 2
	for _, l := range lessons {
		x += k.KeyCap(l.key(seat), x, y) + ui.Gap
		x += k.Text(l.name, x, y, controlsStyle) + controlsGap
	}
}
