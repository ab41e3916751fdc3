package hud

import (
	"cmp"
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
	tagRest   = 0.8           // seconds for which a tag that has moved does not look for a better place
	tagEase   = 12            // how quickly a tag moves and fades
)

var tagStyle = ui.Style{Size: 11, Font: ui.Bold, Align: ui.Center}

// perch is a place for a tag: so many of its own widths to the side, and so far down from the best place.
type perch struct{ aside, down float64 }

// perches lists where a tag may hang, the nearest to its aircraft first. A whole team in one spot needs them all.
var perches = func() (all []perch) {
	const above, rows, columns, usualWidth = 8 - 2*tagDrop, 8, 3, 60
	for row := range rows {
		for aside := -columns; aside <= columns; aside++ {
			all = append(all, perch{float64(aside), float64(row * tagPitch)}, perch{float64(aside), float64(above - row*tagPitch)})
		}
	}
	// A tag straight below its aircraft is the easiest to match with it, so the others count as further.
	far := func(p perch) float64 { return math.Abs(p.aside)*usualWidth + math.Abs(p.down+tagDrop-tagPitch) }
	slices.SortStableFunc(all, func(a, b perch) int { return cmp.Compare(far(a), far(b)) })
	return all
}()

// tag is how an aircraft's name tag keeps out of the way.
type tag struct {
	choice   int     // among perches
	rest     float64 // seconds left of tagRest
	at       perch   // eases towards the one chosen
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

// tagBox returns the best place for a pilot's tag, which may be off the screen.
func (h *HUD) tagBox(p *player.Player) ui.Rect {
	at, width := h.view.Place(p), h.canvas.Width(p.Name, tagStyle)+10
	return ui.Box(at.X-width/2, at.Y+tagDrop-tagHeight/2, width, tagHeight)
}

// hang moves a tag's box to the perch, but not past the sides of the screen.
func (p perch) hang(box ui.Rect) ui.Rect {
	return ui.Box(min(max(box.X+p.aside*(box.W+ui.Gap), 1), ui.Width-box.W-1), box.Y+p.down, box.W, box.H)
}

// arrangeTags moves tags off each other, as wingmates in formation need, and off the cards and
// the screen's edge. Local pilots choose first.
func (h *HUD) arrangeTags(dt float64) {
	var room [2 * world.MaxAircraft]ui.Rect
	taken, ease := room[:0], min(1, tagEase*dt)
	h.eachTagged(true, func(p *player.Player) { taken = append(taken, cardBox(p.Seat)) })
	for _, local := range [...]bool{true, false} {
		h.eachTagged(local, func(p *player.Player) {
			t, box := &h.tags[p.Slot], h.tagBox(p)
			t.choose(box, taken, dt)
			goal := perches[t.choice]
			box = goal.hang(box)
			taken = append(taken, box)

			t.at.aside += (goal.aside - t.at.aside) * ease
			t.at.down += (goal.down - t.at.down) * ease
			t.yielding -= t.yielding * ease
			if h.inTheWay(p, box) {
				t.yielding += ease
			}
		})
	}
}

// choose takes the best of the perches at which box is on screen and clear of those taken. A better
// one than the current needs room to spare, and a rest first, so that a tag does not dither.
func (t *tag) choose(box ui.Rect, taken []ui.Rect, dt float64) {
	const tight, roomy = 1, 10
	if t.rest -= dt; t.rest > 0 && fits(perches[t.choice].hang(box), taken, 0) {
		return
	}
	for i, p := range perches {
		if r := p.hang(box); i < t.choice && fits(r, taken, roomy) || i >= t.choice && fits(r, taken, tight) {
			if i != t.choice {
				t.choice, t.rest = i, tagRest
			}
			return
		}
	}
	t.choice = 0 // so that next time every place is tried for a tight fit
}

// fits reports whether a tag and its health bar are on screen, and gap clear of all that is taken.
func fits(r ui.Rect, taken []ui.Rect, gap float64) bool {
	return r.Y >= gap && r.Bottom()+4+gap <= ui.Height && !slices.ContainsFunc(taken, func(other ui.Rect) bool { return within(r, other, gap) })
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
	box, text, backing := t.at.hang(h.tagBox(p)), tint, ui.Fade(ui.Ink, 0.66-0.4*t.yielding)
	h.canvas.Opacity = 1 - 0.3*t.yielding
	if p.Source == player.Local {
		text, backing = ui.Ink, tint
		h.canvas.Round(box.Inset(-1), 5, ui.Fade(ui.Ink, 0.7-0.7*t.yielding))
		if x := min(max(h.view.Place(p).X, box.X), box.Right()); tagDrop+t.at.down > 0 {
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
