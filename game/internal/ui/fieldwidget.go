package ui

import (
	"image"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/rivo/uniseg"

	"wingmates/input"
)

const (
	blinkPeriod   = time.Second
	cutNoticeTime = 5 * time.Second
)

// Caret is where text would go, for an InputMethod to follow. The zero value is nowhere.
type Caret struct {
	field   *Field
	area    image.Rectangle // in pixels
	before  string          // the text up to the caret, unless it is a secret
	touched bool            // a finger is on the line above the game's keyboard, to ask for the phone's own
}

// Caret returns the caret of the field that has the focus at the end of the frame.
func (k *Kit) Caret() Caret { return k.caret }

// Field edits a line of text, and reports whether the player finished it with Return. A pad or a
// finger brings up a keyboard on the screen.
func (k *Kit) Field(r Rect, id ID, label string, f *Field) (submitted bool) {
	s := k.area(r, id, true)
	if s.Focused {
		k.typeInto(f, editingKeys)
	}
	share := labelShare
	if f.Wide {
		share = 0
	}
	box := k.labelledBy(r, label, s, share)
	box = Rect{box.X - 10, box.Y + 6, box.W + 20, box.H - 12}
	switch {
	case s.Clicked && !k.in.Pointer.Finger:
		k.placeCursor(f, k.in.Pointer.At.X-box.X-10+f.shift)
	case s.Clicked || (s.Chosen && k.in.Pad):
		k.openKeyboard(label, f)
	case s.Chosen:
		submitted = true
	}
	k.drawField(box, f, s.Focused && k.keyboard.field == nil)
	submitted, f.submitted = submitted || f.submitted, false
	return submitted
}

// typeInto uses up what was typed, and those of the keys that were pressed.
func (k *Kit) typeInto(f *Field, keys Commands) {
	if k.in.Pad {
		keys &= erasingKeys // the d-pad moves among the widgets
	}
	keys &= k.in.Pressed
	if k.in.Typed == "" && k.in.Erased == 0 && keys == 0 {
		return
	}
	for range k.in.Erased {
		f.edit("", CommandsOf(input.Backspace))
	}
	if keys.Has(input.Left) != keys.Has(input.Right) && !f.Masked && k.face(Body).setter.Line(f.Text, Body.direction).RightToLeft {
		k.in.Pressed &^= arrowKeys
		keys ^= arrowKeys // onward is to the left
	}
	f.edit(k.in.Typed, keys)
	f.editedAt, k.in.Typed, k.in.Erased = k.clock, "", 0
	k.in.Pressed &^= keys
}

// caretAt returns how far from a line's left end the caret stands after that many bytes.
func (k *Kit) caretAt(text string, bytes int) float64 {
	if line := k.face(Body).shaped(text, Body.direction); line != nil {
		return line.Caret(bytes) / k.scale
	}
	return k.Width(text[:bytes], Body)
}

// placeCursor puts the cursor between the characters that are nearest to x.
func (k *Kit) placeCursor(f *Field, x float64) {
	text := f.shown(f.Text)
	nearest := math.Abs(k.caretAt(text, 0) - x)
	f.Selected, f.fromEnd, f.editedAt = false, len(f.Text), k.clock
	for _, end := range characters(f.Text) {
		if distance := math.Abs(k.caretAt(text, len(f.shown(f.Text[:end]))) - x); distance <= nearest {
			nearest, f.fromEnd = distance, len(f.Text)-end
		}
	}
}

func (k *Kit) drawField(box Rect, f *Field, focused bool) {
	k.Round(box, 4, Fade(Ink, 0.8))
	line := Rect{box.X + 10, box.Y, box.W - 20, box.H}
	text, before, composing := f.shown(f.Text), f.shown(f.Text[:f.cursor()]), ""
	if focused && k.in.Composing != "" {
		composing = f.shown(strings.Map(plain, k.in.Composing))
		text = before + composing + f.shown(f.Text[f.cursor():])
	}
	if text == "" {
		k.Text(f.Placeholder, line.X+2, line.CenterY(), Body.In(Fade(Muted, 0.6)).Within(line.W))
	}
	width, cursor := k.Width(text, Body), k.caretAt(text, len(before)+len(composing))
	f.shift = max(0, min(max(f.shift, cursor-line.W), cursor, width-line.W))
	left, outer := line.X-f.shift, k.clip
	k.clip = k.pixels(line.Inset(-3)).Intersect(outer)
	if focused && f.Selected {
		k.Fill(Rect{left, line.CenterY() - 12, width, 24}, Fade(Sky, 0.35))
	}
	k.Text(text, left, line.CenterY(), Body)
	if composing != "" {
		start := k.caretAt(text, len(before))
		k.Fill(Rect{left + min(start, cursor), line.CenterY() + 11, math.Abs(cursor - start), 1.5}, Sky)
	}
	caret := Rect{left + cursor, line.CenterY() - 11, 2, 22}
	if focused && (k.clock-f.editedAt)%blinkPeriod < blinkPeriod*6/10 {
		k.Fill(caret, Gold)
	}
	k.clip = outer
	if focused {
		k.caret = Caret{field: f, area: k.pixels(caret)}
		if !f.Masked {
			k.caret.before = before
		}
	}
	k.drawCutNotice(box, f)
}

// drawCutNotice says for a while, on a field's upper edge, that something did not fit.
func (k *Kit) drawCutNotice(box Rect, f *Field) {
	if f.cut {
		f.cut, f.cutUntil = false, k.clock+cutNoticeTime
	}
	if k.clock >= f.cutUntil || f.Text == "" {
		return
	}
	notice, style := f.cutNotice(), Small.Sized(13).Bolder().In(Ink).Aligned(Center)
	width := k.Width(notice, style) + 14
	tag := Rect{box.Right() - width, box.Y - 12, width, 17}
	k.Round(tag, 4, Danger)
	k.Text(notice, tag.CenterX(), tag.CenterY(), style)
}

func (f *Field) cutNotice() string {
	if uniseg.GraphemeClusterCount(f.Text) == f.limit() {
		return "Cut to " + strconv.Itoa(f.limit()) + " characters"
	}
	return "Cut to fit"
}
