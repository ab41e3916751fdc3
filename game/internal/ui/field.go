package ui

import (
	"iter"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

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
	cutUntil  time.Duration // when the notice of a cut goes
	cut       bool          // something did not fit, and the notice has yet to begin
	submitted bool          // by the on-screen keyboard, in the last frame
}

const (
	defaultFieldLimit = 200
	// As a server counts: so that it cuts nothing that a field took, and no pile of accents is huge.
	codePointsPerCharacter = 2
)

var (
	erasingKeys = CommandsOf(input.Backspace, input.Delete)
	arrowKeys   = CommandsOf(input.Left, input.Right)
	editingKeys = erasingKeys | arrowKeys | CommandsOf(input.Home, input.End, input.SelectAll)
)

func (f *Field) cursor() int { return max(0, len(f.Text)-f.fromEnd) }

// around returns the boundaries of the characters before and after the cursor.
func (f *Field) around() (previous, next int) {
	cursor := f.cursor()
	for from, to := range characters(f.Text) {
		if from >= cursor {
			return previous, to
		}
		previous = from
	}
	return previous, len(f.Text)
}

// characters yields where each character begins and ends. uniseg.Graphemes would do, but it also
// breaks words, sentences and lines, whose tables a browser would have to download.
func characters(text string) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for from, state := 0, -1; from < len(text); {
			var character string
			character, _, _, state = uniseg.FirstGraphemeClusterInString(text[from:], state)
			if !yield(from, from+len(character)) {
				return
			}
			from += len(character)
		}
	}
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

func (f *Field) limit() int {
	if f.Limit <= 0 {
		return defaultFieldLimit
	}
	return f.Limit
}

// insert adds as many whole characters as the limit allows.
func (f *Field) insert(typed string) {
	typed = strings.Map(plain, strings.Trim(typed, "\r\n"))
	for state := -1; typed != ""; {
		var character string
		character, typed, _, state = uniseg.FirstGraphemeClusterInString(typed, state)
		longer := f.Text[:f.cursor()] + character + f.Text[f.cursor():]
		if utf8.RuneCountInString(norm.NFC.String(longer)) > f.limit()*codePointsPerCharacter || uniseg.GraphemeClusterCount(longer) > f.limit() {
			f.cut = true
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

// shown returns how a part of the text appears.
func (f *Field) shown(part string) string {
	if f.Masked {
		return strings.Repeat("•", uniseg.GraphemeClusterCount(part))
	}
	return part
}
