package ui

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"wingmates/input"
)

// Field is the state of a line of text being edited. It is edited in whole characters, as a
// reader sees them, and never takes a control or direction character.
type Field struct {
	Text        string
	Placeholder string
	Limit       int // characters; 0 for the default of 200
	Masked      bool
	Wide        bool // the label takes no more of the row than it needs

	// Selected makes the next thing typed replace the text.
	Selected bool

	fromEnd   int // the cursor, in bytes before the end, so that it follows a Text set from outside
	shift     float64
	editedAt  time.Duration
	submitted bool // by the on-screen keyboard, in the last frame
}

const (
	defaultFieldLimit = 200
	bytesPerCharacter = 32 // on average: no pile of accents can make a short text huge
	blinkPeriod       = time.Second
)

var (
	erasingKeys = CommandsOf(input.Backspace, input.Delete)
	editingKeys = erasingKeys | CommandsOf(input.Left, input.Right, input.Home, input.End, input.SelectAll)
)

func (f *Field) cursor() int { return max(0, len(f.Text)-f.fromEnd) }

// around returns the boundaries of the characters before and after the cursor.
func (f *Field) around() (previous, next int) {
	cursor := f.cursor()
	for clusters := uniseg.NewGraphemes(f.Text); clusters.Next(); {
		from, to := clusters.Positions()
		if from >= cursor {
			return previous, to
		}
		previous = from
	}
	return previous, len(f.Text)
}

func (f *Field) edit(typed string, keys Commands) {
	if f.Selected && (typed != "" || keys&erasingKeys != 0) {
		f.Text, f.fromEnd = "", 0
	}
	if typed != "" || keys&editingKeys != 0 {
		f.Selected = keys.Has(input.SelectAll)
	}
	f.insert(typed)
	if keys == 0 {
		return
	}
	cursor := f.cursor()
	previous, next := f.around()
	switch {
	case keys.Has(input.Backspace):
		f.Text = f.Text[:previous] + f.Text[cursor:]
	case keys.Has(input.Delete):
		f.Text, f.fromEnd = f.Text[:cursor]+f.Text[next:], len(f.Text)-next
	case keys.Has(input.Left):
		f.fromEnd = len(f.Text) - previous
	case keys.Has(input.Right):
		f.fromEnd = len(f.Text) - next
	case keys.Has(input.Home):
		f.fromEnd = len(f.Text)
	case keys.Has(input.End):
		f.fromEnd = 0
	}
}

// insert adds as many whole characters as the limit allows.
func (f *Field) insert(typed string) {
	limit := f.Limit
	if limit <= 0 {
		limit = defaultFieldLimit
	}
	typed = strings.Map(plain, strings.Trim(typed, "\r\n"))
	for state := -1; typed != ""; {
		var character string
		character, typed, _, state = uniseg.FirstGraphemeClusterInString(typed, state)
		longer := f.Text[:f.cursor()] + character + f.Text[f.cursor():]
		if len(longer) > limit*bytesPerCharacter || uniseg.GraphemeClusterCount(longer) > limit {
			return
		}
		f.Text = longer
	}
}

func plain(r rune) rune {
	switch {
	case r == '\n' || r == '\t' || unicode.In(r, unicode.Zl, unicode.Zp):
		return ' '
	case r == utf8.RuneError || r == '\ufeff' || unicode.In(r, unicode.Cc, unicode.Bidi_Control):
		return -1
	}
	return r
}

// shown returns how the first n bytes of the text appear.
func (f *Field) shown(n int) string {
	if f.Masked {
		return strings.Repeat("•", uniseg.GraphemeClusterCount(f.Text[:n]))
	}
	return f.Text[:n]
}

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
		k.OpenKeyboard(label, f)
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
	if k.in.Typed != "" || keys != 0 {
		f.edit(k.in.Typed, keys)
		f.editedAt, k.in.Typed = k.clock, ""
		k.in.Pressed &^= keys
	}
}

func (k *Kit) placeCursor(f *Field, x float64) {
	f.Selected, f.fromEnd, f.editedAt = false, 0, k.clock
	for clusters := uniseg.NewGraphemes(f.Text); clusters.Next(); {
		from, to := clusters.Positions()
		if (k.Width(f.shown(from), Body)+k.Width(f.shown(to), Body))/2 > x {
			f.fromEnd = len(f.Text) - from
			return
		}
	}
}

func (k *Kit) drawField(box Rect, f *Field, focused bool) {
	k.Round(box, 4, Fade(Ink, 0.8))
	line := Rect{box.X + 10, box.Y, box.W - 20, box.H}
	if f.Text == "" {
		k.Text(f.Placeholder, line.X+2, line.CenterY(), Body.In(Fade(Muted, 0.6)).Within(line.W))
	}
	text := f.shown(len(f.Text))
	width, cursor := k.Width(text, Body), k.Width(f.shown(f.cursor()), Body)
	f.shift = max(0, min(max(f.shift, cursor-line.W), cursor, width-line.W))
	outer := k.clip
	k.clip = k.pixels(line.Inset(-3)).Intersect(outer)
	if focused && f.Selected {
		k.Fill(Rect{line.X - f.shift, line.CenterY() - 12, width, 24}, Fade(Sky, 0.35))
	}
	k.Text(text, line.X-f.shift, line.CenterY(), Body)
	if focused && (k.clock-f.editedAt)%blinkPeriod < blinkPeriod*6/10 {
		k.Fill(Rect{line.X + cursor - f.shift, line.CenterY() - 11, 2, 22}, Gold)
	}
	k.clip = outer
}
