package hud

import (
	"wingmates/game/internal/player"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

const cardWidth, cardHeight = 280.0, 44.0

// cardBox returns a seat's place on the bottom edge: the corners first, then inwards.
func cardBox(seat int) ui.Rect {
	x := margin + float64(seat/2)*(cardWidth+ui.Gap)
	if seat%2 == 1 {
		x = ui.Width - cardWidth - x
	}
	return ui.Box(x, ui.Height-cardHeight-8, cardWidth, cardHeight)
}

// drawCards shows the state of each local pilot.
func (h *HUD) drawCards() {
	for _, p := range h.view.Players {
		if p.Source == player.Local {
			h.drawCard(cardBox(p.Seat), p)
		}
	}
}

func (h *HUD) drawCard(r ui.Rect, p *player.Player) {
	a, tint := &h.view.World.Aircraft[p.Slot], h.view.Color(p.Slot)
	h.plate(r)
	defer h.done()
	h.canvas.Icon(ui.Plane, r.X+17, r.Y+14, 16, tint)
	h.canvas.Text(p.Name, r.X+30, r.Y+14, strong.Sized(14).In(tint).Within(100))
	if health := h.health[p.Slot]; a.State == world.Flying {
		h.gauge(ui.Box(r.X+10, r.Y+27, 120, 8), health, h.healthColor(health.now))
	} else {
		h.canvas.Text("SHOT DOWN", r.X+10, r.Y+31, label.In(ui.Danger))
	}
	h.drawAmmo(r.X+144, r.CenterY(), a.Ammo)
	h.drawLevel(r.Right()-40, r.Y+14, "SPREAD", a.Spread)
	h.drawLevel(r.Right()-40, r.Y+30, "RATE", a.FireRate)
}

// drawAmmo shows a little missile and how many are left.
func (h *HUD) drawAmmo(x, y float64, ammo int32) {
	tint := ui.Cream
	if ammo == 0 {
		tint = ui.Muted
	}
	h.canvas.Round(ui.Box(x-2.5, y-10, 5, 17), 2.5, tint)
	h.canvas.Icon(ui.ArrowUp, x, y+4, 15, tint)
	h.canvas.Number(int64(ammo), x+20, y, strong.Sized(17).In(tint).Aligned(ui.Center))
}

func (h *HUD) drawLevel(x, y float64, title string, level uint8) {
	small := label.Sized(10).Aligned(ui.Right)
	small.Spacing = 0.5
	h.canvas.Text(title, x-5, y, small)
	for i := range uint8(world.MaxLevel) {
		tint := ui.Fade(ui.Muted, 0.3)
		if i < level {
			tint = ui.Sky
		}
		h.canvas.Round(ui.Box(x+float64(i)*11, y-4, 9, 8), 2, tint)
	}
}

// plight returns what to tell the local pilots when none of them flies, or "".
func (h *HUD) plight() (title, advice string) {
	w := h.settled()
	if w.Outcome != world.Undecided {
		return "", ""
	}
	wingmates := false
	for slot := range world.Slot(world.MaxAircraft) {
		switch a := &w.Aircraft[slot]; {
		case !h.isLocal(slot):
			wingmates = wingmates || a.OnField()
		case a.State == world.Flying:
			return "", ""
		case a.State == world.Downed:
			title = "SHOT DOWN"
		case title == "":
			title, advice = "WATCHING", "Your wingmates fly on."
		}
	}
	switch {
	case title != "SHOT DOWN":
	case w.Setup.Mode.Versus() || !wingmates && w.Lives > 0:
		advice = "Back in the air in a moment."
	case wingmates:
		advice = "A wingmate can revive you by flying close."
	}
	return title, advice
}
