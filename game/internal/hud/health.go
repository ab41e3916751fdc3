package hud

import (
	"image/color"

	"wingmates/game/internal/ui"
	"wingmates/world"
)

// healthBars follows each aircraft's health, for the name tags and the cards.
type healthBars struct {
	now    *moment
	gauges [world.MaxAircraft]gauge
}

func (b *healthBars) update(dt float64) {
	for slot := range b.gauges {
		a := &b.now.view.World.Aircraft[slot]
		b.gauges[slot].update(share(a.Health, a.MaxHealth), dt)
	}
}

// isHurt reports whether an aircraft has lost health, and its bar has not yet run empty.
func (b *healthBars) isHurt(slot world.Slot) bool {
	return b.gauges[slot].value < 1 && b.gauges[slot].trace > 0
}

func (b *healthBars) draw(c *ui.Canvas, r ui.Rect, slot world.Slot) {
	drawGauge(c, r, b.gauges[slot], healthColor(b.now, b.gauges[slot].value))
}

func healthColor(now *moment, health float64) color.RGBA {
	switch {
	case health <= 0.3:
		return ui.Mix(ui.Danger, ui.White, 0.45*now.pulse())
	case health <= 0.6:
		return ui.Gold
	}
	return ui.Good
}
