package input

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestNoRebindingLeavesAClash(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := DefaultBindings()
		for range rapid.IntRange(0, 30).Draw(t, "changes") {
			u := Use{rapid.IntRange(0, Seats-1).Draw(t, "seat"), Action(rapid.IntRange(0, int(ActionCount)-1).Draw(t, "action"))}
			key, button := ebiten.Key(rapid.IntRange(0, int(keyCount)).Draw(t, "key")), Button(rapid.IntRange(0, 32).Draw(t, "button"))
			require.Equal(t, b.BindKey(u, key) == nil, b.Key(u) == key)
			require.Equal(t, b.BindButton(u, button) == nil, b.Button(u) == button)
		}
		for seat := range Seats {
			for action := range ActionCount {
				u := Use{seat, action}
				_, keyClash := b.KeyClash(u, b.Key(u))
				_, buttonClash := b.ButtonClash(u, b.Button(u))
				require.False(t, keyClash || buttonClash, u)
			}
		}
	})
}

func TestEveryNameReadsBackInAnyCase(t *testing.T) {
	for key := range keyCount {
		for _, name := range []string{key.String(), strings.ToUpper(usLabel(key)) + " "} {
			got, err := ParseKey(name)
			assert.Equal(t, key, got, name)
			assert.Equal(t, bindable(key), err, name)
		}
	}
	for button := range buttonCount {
		got, _ := ParseButton(strings.ToLower(strings.ReplaceAll(button.String(), " ", "_")))
		assert.Equal(t, button, got)
	}
}

func TestAWrongNameSaysWhatIsWanted(t *testing.T) {
	_, err := ParseKey("Spacebar")
	require.EqualError(t, err, `"Spacebar" is not a key, such as "W", "Space" or "ArrowUp"`)
	_, err = ParseKey("escape")
	require.EqualError(t, err, "the Escape key is kept for pausing and going back")
	_, err = ParseButton("start")
	require.EqualError(t, err, "the Start button is kept for joining and pausing")
}
