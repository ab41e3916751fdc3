package ui

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"

	"wingmates/input"
)

func edit(f *Field, inputs ...Input) (submitted bool) {
	k := NewKit()
	play(k, func() { submitted = k.Field(Box(0, 0, 400, 44), "field", "", f) || submitted }, inputs...)
	return submitted
}

func TestFieldsEditWholeCharacters(t *testing.T) {
	f := Field{Text: "ae\u0301🇳🇴z"}
	edit(&f, key(input.Left), key(input.Backspace), key(input.Left), key(input.Delete), typed("Ω"))
	assert.Equal(t, "aΩz", f.Text)
}

func TestAPasteIsCleanedAndCutAtTheLimit(t *testing.T) {
	f := Field{Limit: 5}
	edit(&f, typed("a\x1b\u202eb\tce\u0301fg\r\n"))
	assert.Equal(t, "ab ce\u0301", f.Text)
}

func TestAPileOfAccentsCannotMakeAFieldHuge(t *testing.T) {
	f := Field{Limit: 4}
	edit(&f, typed("ab"+strings.Repeat("\u0301", 5000)))
	assert.Equal(t, "a", f.Text)
}

func TestTypingReplacesASelectedText(t *testing.T) {
	f := Field{Text: "old.example", Selected: true}
	assert.True(t, edit(&f, typed("n"), typed("ew"), key(input.Confirm)))
	assert.Equal(t, "new", f.Text)
}

func TestAPasswordShowsOneDotForEachCharacter(t *testing.T) {
	f := Field{Text: "pe\u0301Я", Masked: true}
	assert.Equal(t, "•••", f.shown(f.Text))
}

func TestAPadTypesOnTheScreenKeyboard(t *testing.T) {
	var f Field
	confirm := pad(input.Confirm)
	submitted := edit(&f, confirm, confirm, pad(input.Right), confirm, confirm, pad(input.Backspace),
		pad(input.Up), pad(input.Up), confirm, Input{})
	assert.Equal(t, "qw", f.Text)
	assert.True(t, submitted)
}

func TestAFieldSaysForAWhileThatItCutSomething(t *testing.T) {
	const family = "👨\u200d👩\u200d👧\u200d👦"
	for _, c := range []struct{ pasted, kept, notice string }{
		{"abcde", "abcd", "Cut to 4 characters"},
		{family + family, family, "Cut to fit"}, // as a server would
	} {
		k, f := NewKit(), Field{Limit: 4}
		screen := func() { k.Field(Box(0, 20, 400, 44), "field", "", &f) }
		showsNotice := func() bool {
			return slices.ContainsFunc(k.vertices, func(v ebiten.Vertex) bool { return v.DstY < 16 })
		}
		play(k, screen, typed(c.kept))
		assert.False(t, showsNotice())
		play(k, screen, key(input.SelectAll), typed(c.pasted))
		assert.Equal(t, c.kept, f.Text)
		assert.Equal(t, c.notice, f.cutNotice())
		assert.True(t, showsNotice())
		play(k, screen, Input{Elapsed: cutNoticeTime})
		assert.False(t, showsNotice())
	}
}

func TestWhatIsBeingComposedMovesTheCaretAndIsNotYetText(t *testing.T) {
	k, f := NewKit(), Field{Text: "a"}
	screen := func() { k.Field(Box(0, 0, 400, 44), "field", "", &f) }
	play(k, screen)
	before := k.Caret()
	play(k, screen, Input{Composing: "nihon"})
	assert.Equal(t, "a", f.Text)
	assert.Greater(t, k.Caret().area.Min.X, before.area.Min.X)
	play(k, func() { k.Button(Box(0, 0, 400, 44), "button", "") })
	assert.Zero(t, k.Caret(), "with no field, keys are only keys")
}

func TestAnInputMethodReplacesWhatItTypedBefore(t *testing.T) {
	f := Field{Text: "Viet"}
	edit(&f, Input{Erased: 2, Typed: "ệt"})
	assert.Equal(t, "Việt", f.Text)
}

func TestAnInputMethodIsNotToldAPassword(t *testing.T) {
	k, f := NewKit(), Field{Text: "secret", Masked: true}
	play(k, func() { k.Field(Box(0, 0, 400, 44), "field", "", &f) })
	assert.Same(t, &f, k.Caret().field)
	assert.Empty(t, k.Caret().before)
}

func TestInHebrewTheRightArrowGoesBack(t *testing.T) {
	f := Field{Text: "אג"}
	edit(&f, key(input.Right), typed("ב"))
	assert.Equal(t, "אבג", f.Text)
}
