package hud

import (
	"image/color"
	"math"

	"wingmates/game/internal/player"
	"wingmates/game/internal/ui"
)

// share returns part as a share of whole, from 0 to 1.
func share(part, whole int32) float64 {
	return min(max(float64(part)/float64(max(whole, 1)), 0), 1)
}

// trailing is a gauge's value, and a trace that falls after it to show what was just lost.
type trailing struct{ now, trace float64 }

func (t *trailing) follow(value, dt float64) {
	const fall = 0.35 // of the gauge, in a second
	t.now, t.trace = value, max(value, t.trace-fall*dt)
}

// gauge draws a bar, filled from the left.
func (h *HUD) gauge(r ui.Rect, value trailing, tint color.RGBA) {
	h.canvas.Round(r.Inset(-1), 2, ui.Fade(ui.Ink, 0.8))
	h.canvas.Fill(ui.Box(r.X, r.Y, r.W*value.trace, r.H), ui.Fade(ui.Cream, 0.8))
	h.canvas.Fill(ui.Box(r.X, r.Y, r.W*value.now, r.H), tint)
	if r.H > 4 {
		h.canvas.Fill(ui.Box(r.X, r.Y, r.W*value.now, r.H/3), ui.Fade(ui.White, 0.3))
	}
}

// plate draws the backing of a group of figures. It also sets the opacity of the group, which gives
// way when a local aircraft flies under it; call done after the group.
func (h *HUD) plate(r ui.Rect) {
	h.giveWay(r, 0.3)
	h.canvas.Shade(r, ui.Radius, ui.Fade(ui.Navy, 0.74), ui.Fade(ui.Ink, 0.74))
	h.canvas.Outline(r, ui.Radius, 1, ui.Fade(ui.Brass, 0.6))
}

// giveWay lowers the opacity, as far as faintest, as a local aircraft comes near r.
func (h *HUD) giveWay(r ui.Rect, faintest float64) {
	const reach = 60
	for _, p := range h.view.Players {
		if p.Source == player.Local && h.view.World.Aircraft[p.Slot].OnField() {
			at := h.view.Place(p)
			away := max(r.X-at.X, at.X-r.Right(), r.Y-at.Y, at.Y-r.Bottom(), 0)
			h.canvas.Opacity = min(h.canvas.Opacity, faintest+(1-faintest)*away/reach)
		}
	}
}

func (h *HUD) done() { h.canvas.Opacity = 1 }

// pulse swings between 0 and 1 one and a half times a second, which is too slow to count as flashing.
func (h *HUD) pulse() float64 { return 0.5 + 0.5*math.Sin(3*math.Pi*h.clock) }

func (h *HUD) healthColor(health float64) color.RGBA {
	switch {
	case health <= 0.3:
		return ui.Mix(ui.Danger, ui.White, 0.45*h.pulse())
	case health <= 0.6:
		return ui.Gold
	}
	return ui.Good
}
