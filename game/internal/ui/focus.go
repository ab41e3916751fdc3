package ui

import (
	"math"
	"slices"
	"strconv"

	"wingmates/input"
)

// ID names a widget within its screen, or a dialog. It is never shown, so labels are free to
// change or repeat.
type ID string

// Nth returns the ID of one of a numbered family, such as the cards of the seats.
func (id ID) Nth(n int) ID { return id.For(strconv.Itoa(n)) }

// For returns the ID of one of a named family, such as the rows of a list of missions.
func (id ID) For(name string) ID { return id + "/" + ID(name) }

// widgetKey tells widgets apart even where an ID repeats, as it may in a list that another
// machine sent. Such widgets are counted in order, from 1.
type widgetKey struct {
	id  ID
	nth int
}

type widget struct {
	key     widgetKey
	rect    Rect
	scroll  *Scroll
	isField bool
}

// Focus remembers which widget has the keys. The zero value means a screen's first.
type Focus struct {
	key  widgetKey
	rect Rect
}

// FocusOn returns the Focus on the widget with that ID.
func FocusOn(id ID) Focus { return Focus{key: widgetKey{id, 1}} }

// ID returns the ID of the widget that has the focus.
func (f Focus) ID() ID { return f.key.id }

// Focus returns the focus, to put back with SetFocus on returning to a screen.
func (k *Kit) Focus() Focus { return k.focus }

// SetFocus moves the focus. Call it on every change of screen.
func (k *Kit) SetFocus(f Focus) {
	k.focus, k.pressed, k.typing, k.keyboard = f, widgetKey{}, false, keyboard{}
}

func (k *Kit) add(r Rect, id ID, isField bool) widget {
	w := widget{widgetKey{id, 1}, r, k.scroll, isField}
	for _, other := range k.widgets {
		if other.key.id == id {
			w.key.nth++
		}
	}
	if k.focus.key.nth == 0 {
		k.focus.key = w.key
	}
	k.widgets = append(k.widgets, w)
	return w
}

func (k *Kit) focused() int {
	return slices.IndexFunc(k.widgets, func(w widget) bool { return w.key == k.focus.key })
}

// settleFocus hands the focus to the nearest widget when its own has gone.
func (k *Kit) settleFocus() {
	k.typing = false
	if len(k.widgets) == 0 {
		return
	}
	at := k.focused()
	if at < 0 {
		at = 0
		for i, w := range k.widgets {
			if k.focus.rect != (Rect{}) && distance(w.rect, k.focus.rect) < distance(k.widgets[at].rect, k.focus.rect) {
				at = i
			}
		}
	}
	k.focusWidget(at)
}

func (k *Kit) focusWidget(i int) {
	w := k.widgets[i]
	k.focus, k.typing = Focus{w.key, w.rect}, w.isField
}

func distance(a, b Rect) float64 { return math.Hypot(a.CenterX()-b.CenterX(), a.CenterY()-b.CenterY()) }

// navigate moves the focus by whatever directions no widget has used up.
func (k *Kit) navigate() {
	from := k.focused()
	if from < 0 {
		return
	}
	to := from
	switch {
	case k.in.Pressed.Has(input.Up):
		to = k.aboveOrBelow(from, -1)
	case k.in.Pressed.Has(input.Down):
		to = k.aboveOrBelow(from, +1)
	case k.in.Pressed.Has(input.Left):
		to = k.beside(from, -1)
	case k.in.Pressed.Has(input.Right):
		to = k.beside(from, +1)
	case k.in.Pressed.Has(input.Next):
		to = (from + 1) % len(k.widgets)
	case k.in.Pressed.Has(input.Previous):
		to = (from + len(k.widgets) - 1) % len(k.widgets)
	}
	if to != from {
		k.focusWidget(to)
		k.cue = Moved
		if w := k.widgets[to]; w.scroll != nil {
			w.scroll.reveal(w.rect)
		}
	}
}

// aboveOrBelow finds the nearest widget in the same column. At a column's end it goes on in the
// order that widgets were called in, so that Up and Down alone lead to every column.
func (k *Kit) aboveOrBelow(from, sign int) int {
	a := k.widgets[from]
	to := k.nearest(from, func(b Rect) (float64, bool) {
		ahead := float64(sign) * (b.CenterY() - a.rect.CenterY())
		return 100*ahead + math.Abs(b.X-a.rect.X)/10, ahead > 1 && b.X < a.rect.Right() && b.Right() > a.rect.X
	})
	for step, n := 1, len(k.widgets); to == from && step < n; step++ {
		i := (from + sign*step + n) % n
		if b := k.widgets[i].rect; b.Y != a.rect.Y || math.Abs(b.X-a.rect.X) > Width/2 {
			to = i
		}
	}
	return to
}

func (k *Kit) beside(from, sign int) int {
	a := k.widgets[from].rect
	return k.nearest(from, func(b Rect) (float64, bool) {
		gap := b.X - a.Right()
		if sign < 0 {
			gap = a.X - b.Right()
		}
		return gap + 10*math.Abs(b.CenterY()-a.CenterY()), gap > -1
	})
}

// nearest returns the acceptable widget of least cost, or from. From a scrolling list its own rows
// come first, and another list's hidden rows do not count.
func (k *Kit) nearest(from int, cost func(Rect) (float64, bool)) int {
	const leavingCost = 1e9
	best, least, home := from, math.Inf(1), k.widgets[from].scroll
	for i, w := range k.widgets {
		c, ok := cost(w.rect)
		if w.scroll != home && home != nil {
			c += leavingCost
		}
		if w.scroll != home && w.scroll != nil {
			ok = ok && w.scroll.view.Contains(w.rect.CenterX(), w.rect.CenterY())
		}
		if ok && c < least {
			best, least = i, c
		}
	}
	return best
}
