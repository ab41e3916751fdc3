package hud

import (
	"math"
	"slices"

	"wingmates/game/internal/player"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

const (
	tagDrop   = 52 // from an aircraft to the middle of its name tag
	tagHeight = 16
	tagPitch  = tagHeight + 5 // leaves room for a health bar
	tagEase   = 12            // how quickly a tag moves and fades
)

var tagStyle = ui.Style{Size: 11, Font: ui.Bold, Align: ui.Center}

// tagDrops are where a tag may hang from its aircraft, the best first.
var tagDrops = [...]float64{tagDrop, tagDrop + tagPitch, -tagDrop + 8, tagDrop + 2*tagPitch, -tagDrop + 8 - tagPitch}

// tag is how an aircraft's name tag keeps out of the way.
type tag struct {
	choice   int     // among tagDrops
	shift    float64 // from the best of them, easing towards the one chosen
	yielding float64 // how see-through it is, from 0 to 1
}

// eachTagged visits the aircraft that have a tag: the local ones, or the others.
func (h *HUD) eachTagged(local bool, visit func(*player.Player)) {
	for _, p := range h.view.Players {
		if (p.Source == player.Local) == local && h.view.Shows(p.Slot) {
			visit(p)
		}
	}
}

func (h *HUD) tagBox(p *player.Player, drop float64) ui.Rect {
	at, width := h.view.Place(p), h.canvas.Width(p.Name, tagStyle)+10
	return ui.Box(min(max(at.X-width/2, 1), ui.Width-width-1), at.Y+drop-tagHeight/2, width, tagHeight)
}

// arrangeTags moves tags off each other, as wingmates in formation need, and off the cards and
// the screen's edge. Local pilots choose first.
func (h *HUD) arrangeTags(dt float64) {
	var room [2 * world.MaxAircraft]ui.Rect
	taken, ease := room[:0], min(1, tagEase*dt)
	h.eachTagged(true, func(p *player.Player) { taken = append(taken, cardBox(p.Seat)) })
	for _, local := range [...]bool{true, false} {
		h.eachTagged(local, func(p *player.Player) {
			t, box := &h.tags[p.Slot], h.tagBox(p, 0)
			t.choice = chooseDrop(box, taken, t.choice)
			box = box.Moved(0, tagDrops[t.choice])
			taken = append(taken, box)

			t.shift += (tagDrops[t.choice] - tagDrop - t.shift) * ease
			t.yielding -= t.yielding * ease
			if h.inTheWay(p, box) {
				t.yielding += ease
			}
		})
	}
}

// chooseDrop returns the best of tagDrops at which box is on screen and clear of those taken.
// A better one than the current needs room to spare, so that a tag does not dither.
func chooseDrop(box ui.Rect, taken []ui.Rect, current int) int {
	fallback := -1
	for i, drop := range tagDrops {
		r, spare := box.Moved(0, drop), 1.0
		if i < current {
			spare = 10
		}
		if r.Y < spare || r.Bottom()+4+spare > ui.Height {
			continue
		}
		if fallback < 0 {
			fallback = i
		}
		if !slices.ContainsFunc(taken, func(other ui.Rect) bool { return within(r, other, spare) }) {
			return i
		}
	}
	return max(fallback, 0)
}

// within reports whether two rectangles overlap, or come nearer than gap.
func within(a, b ui.Rect, gap float64) bool {
	return math.Abs(a.CenterX()-b.CenterX()) < (a.W+b.W)/2+gap && math.Abs(a.CenterY()-b.CenterY()) < (a.H+b.H)/2+gap
}

// inTheWay reports whether a pilot's tag is over a bullet, or over another aircraft that is local.
func (h *HUD) inTheWay(p *player.Player, box ui.Rect) bool {
	const reach = 20
	w := h.view.World
	under := func(pos world.Vec) bool {
		return within(box, ui.Box(float64(pos.X/world.Unit), float64(pos.Y/world.Unit), 0, 0), reach)
	}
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
	h.eachTagged(false, h.drawTag)
	h.eachTagged(true, h.drawTag)
	h.done()
}

// drawTag writes a name by its aircraft. A local pilot's is dark on a solid plate, with a pointer.
func (h *HUD) drawTag(p *player.Player) {
	t, tint := h.tags[p.Slot], h.view.Color(p.Slot)
	box, text, backing := h.tagBox(p, tagDrop+t.shift), tint, ui.Fade(ui.Ink, 0.66-0.4*t.yielding)
	h.canvas.Opacity = 1 - 0.3*t.yielding
	if p.Source == player.Local {
		text, backing = ui.Ink, tint
		h.canvas.Round(box.Inset(-1), 5, ui.Fade(ui.Ink, 0.7-0.7*t.yielding))
		if x := h.view.Place(p).X; tagDrop+t.shift > 0 {
			h.canvas.Icon(ui.ArrowUp, x, box.Y-2, 13, tint)
		} else {
			h.canvas.Icon(ui.ArrowDown, x, box.Bottom()+2, 13, tint)
		}
	}
	h.canvas.Round(box, 4, backing)
	h.canvas.Text(p.Name, box.CenterX(), box.CenterY(), tagStyle.In(text))
	if health := h.health[p.Slot]; health.now < 1 && health.trace > 0 {
		h.gauge(ui.Box(box.CenterX()-17, box.Bottom()+2, 34, 2), health, h.healthColor(health.now))
	}
}
