package settings

import (
	"fmt"

	"wingmates/game/internal/ui"
	"wingmates/input"
)

// ask draws a dialog's window and text, and returns the row for its buttons.
func ask(k *ui.Kit, title, text string) ui.Rect {
	inside := k.Window(ui.Centered(620, 270), title)
	buttons := inside.CutBottom(ui.RowHeight)
	explain(k, inside, text, ui.Body)
	return buttons
}

// capture waits for the key or the pad button that a use is to have.
type capture struct {
	use     input.Use
	pad     bool
	refusal string // why the last press would not do
}

func (c *capture) update(s *Screen, k *ui.Kit) dialog {
	title, cancel := "PRESS A KEY", "Escape"
	if c.pad {
		title, cancel = "PRESS A BUTTON", "Start or Escape"
	}
	buttons := ask(k, title, fmt.Sprintf("Choose one for %s. %s cancels.\n%s", describe(c.use), cancel, c.refusal))
	next := c.listen(s, k)
	if k.BackButton(buttons.Column(1, 3), "Cancel") {
		return nil
	}
	return next
}

// listen takes this frame's press before any widget can: the arrows and the south button may be bound.
func (c *capture) listen(s *Screen, k *ui.Kit) dialog {
	key, keyed := s.controls.PressedKey()
	button, pushed := s.controls.PressedButton()
	old := &s.controls.Bindings
	change := rebinding{use: c.use, after: *old}
	var err error
	switch {
	case pushed && button == input.Start:
		return nil
	case c.pad && pushed:
		change.given, change.freed = button.String(), old.Button(c.use).String()
		change.other, change.clash = old.ButtonClash(c.use, button)
		err = change.after.BindButton(c.use, button)
	case !c.pad && keyed && !s.controls.Pressed(input.Back):
		change.given, change.freed = s.controls.KeyLabel(key), s.controls.KeyLabel(old.Key(c.use))
		change.other, change.clash = old.KeyClash(c.use, key)
		err = change.after.BindKey(c.use, key)
	default:
		return c
	}
	k.Ignore()
	switch {
	case err != nil:
		c.refusal = fmt.Sprintf("Try another: %v.", err)
		return c
	case change.clash:
		return &change
	}
	change.apply(s, k)
	return nil
}

// rebinding is a change of one binding. As a dialog it shows a clash, and offers the swap.
type rebinding struct {
	use, other   input.Use
	clash        bool
	given, freed string // the names of the use's new and old key or button
	after        input.Bindings
}

func (r *rebinding) update(s *Screen, k *ui.Kit) dialog {
	buttons := ask(k, "ALREADY IN USE", fmt.Sprintf("%s is taken by %s.\nIf you swap them, %s will be %s, and %s will be %s.",
		r.given, describe(r.other), describe(r.use), r.given, describe(r.other), r.freed))
	swap := k.Button(buttons.Column(0, 2), "swap", "Swap")
	if swap {
		r.apply(s, k)
	}
	if k.BackButton(buttons.Column(1, 2), "Cancel") || swap {
		return nil
	}
	return r
}

func (r *rebinding) apply(s *Screen, k *ui.Kit) {
	s.rebind(k, r.after)
	s.note = fmt.Sprintf("%s is now %s.", describe(r.use), r.given)
	if r.clash {
		s.note += fmt.Sprintf(" %s is now %s.", describe(r.other), r.freed)
	}
}

// reset asks before it undoes every player's bindings.
type reset struct{}

func (r reset) update(s *Screen, k *ui.Kit) dialog {
	buttons := ask(k, "RESET ALL CONTROLS", "The keys, buttons and auto-fire of all four players go back to how the game came.")
	cancelled := k.BackButton(buttons.Column(0, 2), "Cancel")
	if k.Button(buttons.Column(1, 2), "reset", "Reset") {
		s.rebind(k, input.DefaultBindings())
		s.note = "All controls are as the game came."
		return nil
	}
	if cancelled {
		return nil
	}
	return r
}
