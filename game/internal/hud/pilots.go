package hud

import (
	"slices"

	"wingmates/game/internal/player"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

const (
	tagDrop   = 44 // how far below its aircraft a name tag hangs
	tagHeight = 16
)

// yield makes the tags that are in the way see-through, and the others solid again.
func (h *HUD) yield(dt float64) {
	const rate = 10
	for _, p := range h.view.Players {
		goal := 0.0
		if h.inTheWay(p) {
			goal = 1
		}
		h.yielding[p.Slot] += (goal - h.yielding[p.Slot]) * min(1, rate*dt)
	}
}

// inTheWay reports whether a name tag is over a bullet or a local pilot's aircraft.
func (h *HUD) inTheWay(p *player.Player) bool {
	const across, along = 50 * world.Unit, 28 * world.Unit
	w, tag := h.view.World, world.Vec{X: world.Fixed(p.At.X) * world.Unit, Y: world.Fixed(p.At.Y+tagDrop+tagHeight/2) * world.Unit}
	under := func(pos world.Vec) bool { return (pos.Y-tag.Y).Abs() < along && (pos.X-tag.X).Abs() < across }
	for i := range w.Bullets {
		if under(w.Bullets[i].Pos) {
			return true
		}
	}
	return slices.ContainsFunc(h.view.Players, func(other *player.Player) bool {
		return other != p && other.Source == player.Local && under(w.Aircraft[other.Slot].Pos)
	})
}

// drawTags names every aircraft, the local ones last so that a crowd never hides them.
func (h *HUD) drawTags() {
	for _, local := range [...]bool{false, true} {
		for _, p := range h.view.Players {
			if a := &h.view.World.Aircraft[p.Slot]; (p.Source == player.Local) == local && a.ID != 0 && !a.Parked && a.State != world.Out {
				h.drawTag(p, local)
			}
		}
	}
}

// drawTag writes a name under its aircraft. A local pilot's is dark on a solid plate, with a pointer.
func (h *HUD) drawTag(p *player.Player, local bool) {
	tint, at := h.view.Color(p.Slot), h.view.Place(p)
	style, backing := ui.Style{Size: 11, Color: tint, Font: ui.Bold, Align: ui.Center}, ui.Fade(ui.Ink, 0.6-0.4*h.yielding[p.Slot])
	if local {
		style.Color, backing = ui.Ink, tint
	}
	width := h.canvas.Width(p.Name, style) + 10
	tag, pointer := ui.Box(min(max(at.X-width/2, 1), ui.Width-width-1), at.Y+tagDrop, width, tagHeight), ui.ArrowUp
	tip := tag.Y - 2
	if tag.Bottom()+5 > ui.Height {
		tag.Y, pointer = at.Y-tagDrop-tagHeight, ui.ArrowDown
		tip = tag.Bottom() + 2
	}
	h.canvas.Opacity = 1 - 0.3*h.yielding[p.Slot]
	defer h.done()
	if local {
		h.canvas.Round(tag.Inset(-1), 5, ui.Fade(ui.Ink, 0.7-0.7*h.yielding[p.Slot]))
		h.canvas.Icon(pointer, at.X, tip, 13, tint)
	}
	h.canvas.Round(tag, 4, backing)
	h.canvas.Text(p.Name, tag.CenterX(), tag.CenterY(), style)
	if health := h.health[p.Slot]; health.now < 1 && health.trace > 0 {
		h.gauge(ui.Box(tag.CenterX()-17, tag.Bottom()+2, 34, 2), health, h.healthColor(health.now))
	}
}

const cardWidth, cardHeight = 280.0, 44.0

// drawCards gives each local pilot a card on the bottom edge: the corners first, then inwards.
func (h *HUD) drawCards() {
	for _, p := range h.view.Players {
		if p.Source != player.Local {
			continue
		}
		x := margin + float64(p.Seat/2)*(cardWidth+ui.Gap)
		if p.Seat%2 == 1 {
			x = ui.Width - cardWidth - x
		}
		h.drawCard(ui.Box(x, ui.Height-cardHeight-8, cardWidth, cardHeight), p)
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
