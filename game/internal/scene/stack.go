package scene

import (
	"slices"
	"time"

	"wingmates/game/internal/ui"
)

const (
	screenFade = 140 * time.Millisecond
	grace      = 700 * time.Millisecond
)

// stack is the screens that Escape leads back through. Only the top one is shown.
type stack struct {
	screens   []*stacked
	shown     *stacked
	shownAt   time.Duration
	deafUntil time.Duration
}

type stacked struct {
	ui.Screen
	focus ui.Focus // to return to
}

// tidy is a screen with something to stop when it leaves the stack.
type tidy interface{ removed() }

func (a *app) push(s ui.Screen) { a.screens = append(a.screens, &stacked{Screen: s}) }

// pushAt is push, with the focus on the widget that has that label.
func (a *app) pushAt(s ui.Screen, label string) {
	a.screens = append(a.screens, &stacked{s, ui.FocusOn(label)})
}

func (a *app) top() ui.Screen { return a.screens[len(a.screens)-1].Screen }

// popTo leaves that many screens on the stack. The first is the title.
func (a *app) popTo(depth int) {
	for len(a.screens) > depth {
		a.remove(a.screens[len(a.screens)-1])
	}
}

func (a *app) remove(s *stacked) {
	if i := slices.Index(a.screens, s); i >= 0 {
		a.screens = slices.Delete(a.screens, i, i+1)
		if c, ok := s.Screen.(tidy); ok {
			c.removed()
		}
		a.store.Save()
	}
}

// interrupt makes the screens ignore input for a moment, so that one which comes unasked is not
// dismissed by a pilot still hammering the fire button.
func (a *app) interrupt() { a.deafUntil = a.kit.Clock() + grace }

// showScreen runs the top screen. One that pushes another and is done has replaced itself.
func (a *app) showScreen() {
	if m := a.match; m != nil {
		m.drawStatus(a.kit)
	}
	if a.kit.Clock() < a.deafUntil {
		a.kit.Ignore()
	}
	s := a.shown
	a.kit.Opacity = min(1, 0.2+float64(a.kit.Clock()-a.shownAt)/float64(screenFade))
	if s.Update(a.kit) {
		a.remove(s)
	}
	a.kit.Opacity = 1
	if m := a.match; m != nil {
		m.drawTrouble(a.kit)
	}
}

// settle hands the keys to the top screen if that has changed.
func (a *app) settle() {
	top := a.screens[len(a.screens)-1]
	if top == a.shown {
		return
	}
	if a.shown != nil {
		a.shown.focus = a.kit.Focus()
	}
	a.shown, a.shownAt = top, a.kit.Clock()
	a.kit.SetFocus(top.focus)
	a.controls.SetFlying(a.flying())
	a.controls.NewScreen()
}
