package screen

import (
	"slices"
	"time"

	"wingmates/game/internal/ui"
)

const (
	fadeTime  = 140 * time.Millisecond
	graceTime = 700 * time.Millisecond
)

// Stack is the screens that Escape leads back through. Only the top one is shown.
type Stack struct {
	Kit     *ui.Kit
	Removed func() // called after any screen has left the stack

	layers      []*layer
	shown       *layer
	shownAt     time.Duration
	ignoreUntil time.Duration
}

type layer struct {
	screen ui.Screen
	focus  ui.Focus // to return to
}

// Closer is a screen that has something to finish when it leaves the stack.
type Closer interface{ Close() }

// Opener is a screen that opens with the focus on some other widget than its first.
type Opener interface{ FirstFocus() ui.ID }

// Push puts a screen on top. A screen that pushes another and is done has replaced itself.
func (s *Stack) Push(screen ui.Screen) {
	l := &layer{screen: screen}
	if opener, ok := screen.(Opener); ok && opener.FirstFocus() != "" {
		l.focus = ui.FocusOn(opener.FirstFocus())
	}
	s.layers = append(s.layers, l)
}

// Len returns the number of screens.
func (s *Stack) Len() int { return len(s.layers) }

// At returns a screen, counting from 0 at the bottom.
func (s *Stack) At(depth int) ui.Screen { return s.layers[depth].screen }

// Top returns the top screen. The stack must not be empty.
func (s *Stack) Top() ui.Screen { return s.At(s.Len() - 1) }

// Asking reports whether the dialog with that ID is on top.
func (s *Stack) Asking(id ui.ID) bool {
	dialog, ok := s.Top().(*Dialog)
	return ok && dialog.ID == id
}

// PopTo leaves that many screens on the stack.
func (s *Stack) PopTo(depth int) {
	for len(s.layers) > depth {
		s.remove(s.layers[len(s.layers)-1])
	}
}

func (s *Stack) remove(l *layer) {
	i := slices.Index(s.layers, l)
	if i < 0 {
		return
	}
	s.layers = slices.Delete(s.layers, i, i+1)
	if closer, ok := l.screen.(Closer); ok {
		closer.Close()
	}
	s.Removed()
}

// IgnoreBriefly drops all input for a moment, so that a screen which comes unasked is not dismissed
// by a pilot still hammering the fire button.
func (s *Stack) IgnoreBriefly() { s.ignoreUntil = s.Kit.Clock() + graceTime }

// Settle gives the focus to the top screen if that has changed, and reports whether it had.
func (s *Stack) Settle() bool {
	top := s.layers[len(s.layers)-1]
	if top == s.shown {
		return false
	}
	if s.shown != nil {
		s.shown.focus = s.Kit.Focus()
	}
	s.shown, s.shownAt = top, s.Kit.Clock()
	s.Kit.SetFocus(top.focus)
	return true
}

// Show runs one frame of the screen that was on top at the last Settle.
func (s *Stack) Show() {
	k, shown := s.Kit, s.shown
	if k.Clock() < s.ignoreUntil {
		k.Ignore()
	}
	k.Opacity = min(1, 0.2+float64(k.Clock()-s.shownAt)/float64(fadeTime))
	if shown.screen.Update(k) {
		s.remove(shown)
	}
	k.Opacity = 1
}
