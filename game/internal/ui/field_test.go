package ui

import (
	"strings"
	"testing"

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
