package hud

import (
	"math"

	"wingmates/game/internal/ui"
	"wingmates/world"
)

// popup is a word or a number that rises from the field.
type popup struct {
	message
	points int32
	x, y   float64
}

// popups keeps the newest few.
type popups struct {
	all  [12]popup
	next int
}

// pop shows a text, or points. Points won close together add up, rather than cover each other.
func (h *HUD) pop(e *world.Event, text string, points int32) {
	const near = 48
	p, x, y := &h.popups, float64(e.Pos.X/world.Unit), float64(e.Pos.Y/world.Unit)
	for i := range p.all {
		if old := &p.all[i]; points > 0 && old.points > 0 && h.clock < old.until-fadeTime && math.Hypot(old.x-x, old.y-y) < near {
			old.points += points
			return
		}
	}
	p.all[p.next] = popup{h.say(text, popupTime), points, x, y}
	p.next = (p.next + 1) % len(p.all)
}

func (h *HUD) drawPopups() {
	defer h.done()
	style := strong.Sized(13).Aligned(ui.Center)
	for _, p := range h.popups.all {
		h.canvas.Opacity = p.opacity(h.clock)
		switch y := p.y - 24 - 34*(h.clock-p.from); {
		case h.canvas.Opacity == 0:
		case p.text != "":
			h.canvas.Text(p.text, p.x, y-14, style.In(ui.Gold))
		default:
			h.canvas.Number(int64(p.points), p.x, y, style)
		}
	}
}
