package cards

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/game/internal/ui"
	"wingmates/world"
)

func TestLinesShrinkToFitAndThenTakeTurns(t *testing.T) {
	line := world.Line{Who: "chief", Say: strings.Repeat("Mind my paint. ", 5)}
	k, talk := ui.NewKit(), Talk{Lines: slices.Repeat([]world.Line{line}, 4)}
	for _, c := range []struct {
		height   float64
		portrait float64
		rows     int
	}{{520, 88, 4}, {200, 42, 4}, {100, 42, 2}} {
		size, pitch, rows := talk.fit(k, ui.Box(0, 0, 396, c.height), 1)
		assert.Equal(t, c.portrait, size.portrait, c.height)
		assert.Equal(t, c.rows, rows, c.height)
		assert.LessOrEqual(t, pitch*float64(rows)-talkGap, c.height)
	}

	var turns []int
	for ; talk.Seconds < 21; talk.Seconds++ {
		speaker, _ := talk.turn()
		turns = append(turns, speaker)
	}
	assert.Equal(t, []int{0, 1, 2, 3, 0}, slices.Compact(turns))
}
