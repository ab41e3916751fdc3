package bot

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world"
)

func TestRandomFlyersHoldFireAndMoveAtTheirOwnPace(t *testing.T) {
	for _, c := range []struct {
		style            Style
		sticks, shortest int
	}{{Erratic, 9, 12}, {Restless, 33, 3}} {
		bot, sticks, held := New(c.style, 1), map[world.Stick]bool{}, map[int]bool{}
		last, since := bot.Fly(nil, 0), 1
		for range 200 * second {
			input := bot.Fly(nil, 0)
			sticks[input.Stick] = true
			if input != last {
				require.Equal(t, world.Fire, input.Buttons)
				held[since], last, since = true, input, 0
			}
			since++
		}
		assert.Len(t, sticks, c.sticks, c.style)
		assert.Equal(t, c.shortest, slices.Min(slices.Collect(maps.Keys(held))), c.style)
	}
}

func TestStylesAreReadInAnyLetterCase(t *testing.T) {
	var style Style
	require.NoError(t, style.UnmarshalText([]byte(" Restless\n")))
	assert.Equal(t, Restless, style)
	assert.EqualError(t, style.UnmarshalText([]byte("ace")), "the styles are skilled, erratic, restless, still, casual")
}
