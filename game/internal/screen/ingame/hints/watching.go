package hints

import (
	"wingmates/game/internal/ui"
	"wingmates/input"
)

// showWatching stands in for every tip: it says that this player is watching, and how to fly instead.
func (h *Hints) showWatching(k *ui.Kit) {
	const word, iconWidth, gap = "WATCHING", 30, 18
	style := ui.Body.Sized(17).Bolder().In(ui.Gold)
	var line Line
	switch first := h.Controls.Seat(0); {
	case !h.Roster.SeatFree():
	case first.Using() == input.Keyboard:
		line = Line{{"Return", "takes a seat"}}
	case first.Using() == input.Touch:
		line = Line{{"Pause", "to take a seat"}}
	default:
		line = Line{{first.Label(input.OpenPause), "to take a seat"}}
	}
	width := iconWidth + k.Width(word, style)
	if len(line) > 0 {
		width += gap + line.Width(k)
	}
	x := (ui.Width - width) / 2
	drawPlate(k, x, hotSeatLine, width)
	k.Icon(ui.Eye, x+13, hotSeatLine, 20, ui.Gold)
	x += iconWidth + k.Text(word, x+iconWidth, hotSeatLine, style)
	line.Draw(k, x+gap, hotSeatLine)
}
