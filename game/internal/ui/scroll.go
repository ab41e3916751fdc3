package ui

import (
	"math"

	"wingmates/input"
)

// Scroll is the state of a scrolling region. The zero value starts at the top.
type Scroll struct {
	// Follow starts at the end, and stays there as the content grows, until the player scrolls back.
	Follow bool

	offset, limit float64
	view          Rect
	drag          struct {
		fromY, fromOffset, gain float64
		held, moving            bool
	}
}

const (
	wheelStep     = 48
	dragThreshold = 10
	scrollBarLane = 14
)

// By scrolls down, or up where the distance is negative.
func (s *Scroll) By(distance float64) { s.offset = min(max(s.offset+distance, 0), s.limit) }

func (s *Scroll) reveal(r Rect) {
	s.By(min(0, r.Y-Gap-s.view.Y) + max(0, r.Bottom()+Gap-s.view.Bottom()))
}

// List scrolls count rows, a small gap apart, and calls row for each.
func (k *Kit) List(r Rect, s *Scroll, count int, rowHeight float64, row func(i int, r Rect)) {
	const gap = 4
	pitch := rowHeight + gap
	k.Scroll(r, s, float64(count)*pitch-gap, func(content Rect) {
		for i := range count {
			row(i, Rect{content.X, content.Y + float64(i)*pitch, content.W, rowHeight})
		}
	})
}

// Scroll shows, through r, content of that height, which draw places in the Rect that it is given.
// The wheel, a drag, Page Up and Page Down, and the focus all scroll it.
func (k *Kit) Scroll(r Rect, s *Scroll, height float64, draw func(content Rect)) {
	atEnd := s.offset >= s.limit
	s.view, s.limit = r, max(0, height-r.H)
	if s.Follow && atEnd {
		s.offset = s.limit
	}
	k.workScroll(s)
	content, first := Rect{r.X, r.Y - s.offset, r.W, height}, len(k.widgets)
	if s.limit > 0 {
		content.W -= scrollBarLane
	}
	k.scroll = s
	k.Clip(r)
	draw(content)
	k.Unclip()
	k.scroll = nil
	if s.limit == 0 {
		return
	}
	lane, tint := Rect{r.Right() - 6, r.Y, 6, r.H}, Fade(Brass, 0.6)
	if len(k.widgets) == first && k.scrollByKeys(r, s) {
		tint = Gold
	}
	k.Round(lane, 3, Fade(Ink, 0.6))
	thumb := max(24, r.H*r.H/height)
	k.Round(Rect{lane.X, r.Y + (r.H-thumb)*s.offset/s.limit, lane.W, thumb}, 3, tint)
}

// scrollByKeys lets a region without widgets take the focus itself, and reports whether it has it.
func (k *Kit) scrollByKeys(r Rect, s *Scroll) bool {
	if !k.Area(r, "scroll").Focused {
		return false
	}
	if s.offset > 0 && k.take(input.Up, Moved) {
		s.By(-wheelStep)
	}
	if s.offset < s.limit && k.take(input.Down, Moved) {
		s.By(wheelStep)
	}
	return true
}

func (k *Kit) workScroll(s *Scroll) {
	p, r := k.in.Pointer, s.view
	over, distance := r.Contains(p.At.X, p.At.Y), 0.0
	switch {
	case over && p.Wheel != 0:
		distance = -wheelStep * min(max(p.Wheel, -3), 3) // a browser counts pixels, not notches
	case k.in.Pressed.Has(input.PageUp):
		distance = -r.H / 2
	case k.in.Pressed.Has(input.PageDown):
		distance = r.H / 2
	}
	s.By(distance)
	d := &s.drag
	if p.Pressed {
		d.fromY, d.fromOffset, d.gain, d.held, d.moving = p.At.Y, s.offset, -1, over && s.limit > 0, false
		if p.At.X > r.Right()-scrollBarLane {
			d.gain = (r.H + s.limit) / r.H
		}
	}
	d.held = d.held && p.Down
	d.moving = d.held && (d.moving || math.Abs(p.At.Y-d.fromY) > dragThreshold)
	if d.moving {
		k.pressed = widgetKey{} // a drag is not a click
		s.By(d.fromOffset + d.gain*(p.At.Y-d.fromY) - s.offset)
	}
}
