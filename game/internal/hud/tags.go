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
	tagDrop     = 52 // from an aircraft to the middle of its name tag
	tagHeight   = 16
	tagPitch    = tagHeight + 5 // leaves room for a health bar
	tagCooldown = 0.8           // seconds for which a tag that has moved does not look for a better place
	tagEase     = 12            // how quickly a tag moves and fades
)

var tagStyle = ui.Style{Size: 11, Font: ui.Bold, Align: ui.Center}

// tagOffset moves a tag from its default place: aside in tag widths, and down in field units.
type tagOffset struct{ aside, down float64 }

// tagOffsets lists the places for a tag, the nearest to its aircraft first. A whole team in one spot needs them all.
var tagOffsets = func() (all []tagOffset) {
	const above, rows, columns, usualWidth = 8 - 2*tagDrop, 8, 3, 60
	for row := range rows {
		for aside := -columns; aside <= columns; aside++ {
			all = append(all, tagOffset{float64(aside), float64(row * tagPitch)}, tagOffset{float64(aside), float64(above - row*tagPitch)})
		}
	}
	// A tag straight below its aircraft is the easiest to match with it, so the others count as further.
	far := func(p tagOffset) float64 { return math.Abs(p.aside)*usualWidth + math.Abs(p.down+tagDrop-tagPitch) }
	slices.SortStableFunc(all, func(a, b tagOffset) int { return cmp.Compare(far(a), far(b)) })
	return all
}()

// tags shows each aircraft's name, and keeps the names out of each other's way.
type tags struct {
	now     *moment
	health  *healthBars
	prompts *prompts

	bySlot [world.MaxAircraft]tag
}

// tag is the state of one name tag.
type tag struct {
	choice   int       // index in tagOffsets
	cooldown float64   // seconds left of tagCooldown
	at       tagOffset // eases towards the one chosen
	faded    float64   // how see-through it is, from 0 to 1
}

// each visits the aircraft that have a tag: the local ones, or the others.
func (ts *tags) each(local bool, visit func(*player.Player)) {
	for _, p := range ts.now.view.Players {
		if (p.Source == player.Local) == local && ts.now.view.Shows(p.Slot) {
			visit(p)
		}
	}
}

// defaultBox returns the default place of a pilot's tag, which may be off the screen.
func (ts *tags) defaultBox(c *ui.Canvas, p *player.Player) ui.Rect {
	at, width := ts.now.view.Place(p), c.Width(p.Name, tagStyle)+10
	return ui.Box(at.X-width/2, at.Y+tagDrop-tagHeight/2, width, tagHeight)
}

// apply moves a tag's box by the offset, but not past the sides of the screen.
func (p tagOffset) apply(box ui.Rect) ui.Rect {
	return ui.Box(min(max(box.X+p.aside*(box.W+ui.Gap), 1), ui.Width-box.W-1), box.Y+p.down, box.W, box.H)
}

// update moves tags off each other, the cards and the screen's edge. Local pilots choose first.
func (ts *tags) update(c *ui.Canvas, dt float64) {
	var buffer [2 * world.MaxAircraft]ui.Rect
	taken, ease := buffer[:0], min(1, tagEase*dt)
	ts.each(true, func(p *player.Player) { taken = append(taken, cardBox(ts.now, p.Seat)) })
	for _, local := range [...]bool{true, false} {
		ts.each(local, func(p *player.Player) {
			t, box := &ts.bySlot[p.Slot], ts.defaultBox(c, p)
			t.choose(box, taken, dt)
			goal := tagOffsets[t.choice]
			box = goal.apply(box)
			taken = append(taken, box)

			t.at.aside += (goal.aside - t.at.aside) * ease
			t.at.down += (goal.down - t.at.down) * ease
			t.faded -= t.faded * ease
			if ts.inTheWay(p, box) {
				t.faded += ease
			}
		})
	}
}

// choose takes the nearest offset at which box is on screen and clear of those taken. So that a
// tag does not jitter, it moves nearer only after its cooldown, and only if there is room to spare.
func (t *tag) choose(box ui.Rect, taken []ui.Rect, dt float64) {
	const tight, roomy = 1.0, 10.0
	t.cooldown -= dt
	if t.cooldown > 0 && fits(tagOffsets[t.choice].apply(box), taken, 0) {
		return
	}
	for i, p := range tagOffsets {
		gap := tight
		if i < t.choice {
			gap = roomy
		}
		if fits(p.apply(box), taken, gap) {
			if i != t.choice {
				t.choice, t.cooldown = i, tagCooldown
			}
			return
		}
	}
	t.choice = 0 // so that next time every place is tried for a tight fit
}

// fits reports whether a tag and its health bar are on screen, and gap clear of all that is taken.
func fits(r ui.Rect, taken []ui.Rect, gap float64) bool {
	return r.Y >= gap && r.Bottom()+4+gap <= ui.Height && !slices.ContainsFunc(taken, func(other ui.Rect) bool { return overlaps(r, other, gap) })
}

// overlaps reports whether two rectangles overlap, or come nearer than gap.
func overlaps(a, b ui.Rect, gap float64) bool {
	return math.Abs(a.CenterX()-b.CenterX()) < (a.W+b.W)/2+gap && math.Abs(a.CenterY()-b.CenterY()) < (a.H+b.H)/2+gap
}

// inTheWay reports whether a pilot's tag is over a bullet, or over another aircraft that is local.
func (ts *tags) inTheWay(p *player.Player, box ui.Rect) bool {
	const reach = 20
	w := ts.now.view.World
	under := func(pos world.Vec) bool {
		return overlaps(box, ui.Box(float64(pos.X/world.Unit), float64(pos.Y/world.Unit), 0, 0), reach)
	}
	for i := range w.Bullets {
		if under(w.Bullets[i].Pos) {
			return true
		}
	}
	return slices.ContainsFunc(ts.now.view.Players, func(other *player.Player) bool {
		return other != p && other.Source == player.Local && under(w.Aircraft[other.Slot].Pos)
	})
}

// draw names every aircraft, the local ones last so that a crowd never hides them.
func (ts *tags) draw(c *ui.Canvas) {
	for _, local := range [...]bool{false, true} {
		ts.each(local, func(p *player.Player) { ts.drawTag(c, p) })
	}
	restoreOpacity(c)
}

// drawTag writes a name by its aircraft. A local pilot's is dark on a solid backing, with a pointer.
func (ts *tags) drawTag(c *ui.Canvas, p *player.Player) {
	t, tint := ts.bySlot[p.Slot], ts.now.view.Color(p.Slot)
	box, text, backing := t.at.apply(ts.defaultBox(c, p)), tint, ui.Fade(ui.Ink, 0.66-0.4*t.faded)
	c.Opacity = 1 - 0.3*t.faded
	if p.Source == player.Local {
		text, backing = ui.Ink, tint
		c.Round(box.Inset(-1), 5, ui.Fade(ui.Ink, 0.7-0.7*t.faded))
		if x := min(max(ts.now.view.Place(p).X, box.X), box.Right()); tagDrop+t.at.down > 0 {
			c.Icon(ui.ArrowUp, x, box.Y-2, 13, tint)
		} else {
			c.Icon(ui.ArrowDown, x, box.Bottom()+2, 13, tint)
		}
	}
	c.Round(box, 4, backing)
	c.Text(p.Name, box.CenterX(), box.CenterY(), tagStyle.In(text))
	ts.prompts.drawBadge(c, box, p)
	if ts.health.isHurt(p.Slot) {
		ts.health.draw(c, ui.Box(box.CenterX()-17, box.Bottom()+2, 34, 2), p.Slot)
	}
}
