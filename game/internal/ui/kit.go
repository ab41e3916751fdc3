package ui

import (
	"image"
	"time"

	"wingmates/input"
)

// Cue is the sound that a frame's input deserves.
type Cue uint8

// The cues.
const (
	Silent Cue = iota
	Moved
	Changed
	Confirmed
	Cancelled
)

// Kit draws widgets and works them. Between Begin and End a screen calls each of its widgets
// once. A widget is known from frame to frame by its ID; the first one takes the focus.
type Kit struct {
	*Canvas

	in       Input
	clock    time.Duration
	cue      Cue
	widgets  []widget
	greyed   []Rect // where disabled widgets are
	focus    Focus
	pressed  widgetKey // under the pointer when it went down
	aimedAt  Rect      // the widget that a finger landed on or beside
	typing   bool      // a field had the focus at the end of the last frame
	disabled bool
	inRow    bool
	scroll   *Scroll // the region that widgets are now being placed in
	keyboard keyboard
	caret    Caret
}

// NewKit returns a Kit with a Canvas of its own.
func NewKit() *Kit { return &Kit{Canvas: NewCanvas()} }

// Begin starts a frame. The area is the 16:9 part of the screen, in pixels.
func (k *Kit) Begin(area image.Rectangle, in Input) {
	k.Canvas.Begin(area)
	k.clock += in.Elapsed
	k.aimFinger(&in.Pointer)
	k.cue, k.widgets, k.greyed, k.disabled = Silent, k.widgets[:0], k.greyed[:0], false
	k.caret, k.inRow = Caret{}, false
	if in.Pointer.Pressed {
		k.pressed = widgetKey{}
	}
	k.in = in
	if k.keyboard.field != nil {
		k.keyboard.in, k.in = in, Input{Elapsed: in.Elapsed}
	}
}

// End finishes the frame, and returns the sound to play. Flush then draws it.
func (k *Kit) End() Cue {
	k.settleFocus()
	k.navigate()
	if k.keyboard.field != nil {
		k.workKeyboard()
	}
	return k.cue
}

// Input returns what is left of the frame's input: a widget that acts on a press uses it up.
func (k *Kit) Input() Input { return k.in }

// Ignore uses up the rest of the frame's input, so that the widgets after it only draw.
func (k *Kit) Ignore() { k.in = Input{Elapsed: k.in.Elapsed} }

// Clock returns the time since the Kit was made, for animations.
func (k *Kit) Clock() time.Duration { return k.clock }

// Typing reports whether keys are going to a text field.
func (k *Kit) Typing() bool { return k.typing || k.keyboard.field != nil }

// Back reports a press of Escape, or of a pad's back button, and uses it up.
func (k *Kit) Back() bool { return k.take(input.Back, Cancelled) }

// Disable greys out the widgets that follow, or ends that. They show their values and take no input.
func (k *Kit) Disable(disabled bool) { k.disabled = disabled }

// InRow leaves Left and Right to go along a row of widgets, or ends that. Confirm still turns a stepper or a toggle.
func (k *Kit) InRow(inRow bool) { k.inRow = inRow }

// take uses up a press.
func (k *Kit) take(command input.Command, cue Cue) bool {
	if !k.in.Pressed.Has(command) {
		return false
	}
	k.in.Pressed &^= CommandsOf(command)
	k.cue = cue
	return true
}

// State is what is happening to a widget in this frame.
type State struct {
	Focused  bool
	Held     bool // the pointer went down on it, and is still down
	Clicked  bool // by the pointer
	Chosen   bool // clicked, or confirmed by key or pad
	Disabled bool
}

// Area makes r a widget that draws nothing, to build others from.
func (k *Kit) Area(r Rect, id ID) State { return k.area(r, id, false) }

func (k *Kit) area(r Rect, id ID, isField bool) State {
	if k.disabled {
		k.greyed = append(k.greyed, r)
		return State{Disabled: true}
	}
	w, p := k.add(r, id, isField), &k.in.Pointer
	over := r.Contains(p.At.X, p.At.Y) && (k.scroll == nil || k.scroll.view.Contains(p.At.X, p.At.Y))
	// A nudged mouse does not take the keys away from someone who is typing.
	if over && (p.Pressed || (p.Moved && !p.Down && !k.typing)) && k.focus.key != w.key {
		k.focus, k.cue = Focus{key: w.key}, Moved
	}
	if over && p.Pressed {
		k.pressed = w.key
	}
	s := State{Focused: k.focus.key == w.key, Held: k.pressed == w.key && (p.Down || p.Pressed)}
	s.Clicked = over && k.pressed == w.key && p.Released
	if s.Clicked {
		p.Released, k.cue = false, Confirmed
	}
	s.Chosen = s.Clicked || (s.Focused && k.take(input.Confirm, Confirmed))
	return s
}
