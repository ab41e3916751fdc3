package modes

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/world"
)

func TestEveryModeHasAFullRow(t *testing.T) {
	assert.Len(t, table, len(world.Modes()))
	for _, mode := range world.Modes() {
		info := Of(mode)
		for _, text := range []string{info.Name, info.Blurb, info.Defeat, info.Round(1)} {
			assert.NotEmpty(t, text, mode)
		}
		assert.NotEmpty(t, info.Columns, mode)
		for kind := range info.news {
			assert.NotEmpty(t, info.News(kind, true), mode)
			assert.NotEmpty(t, info.News(kind, false), mode)
		}
	}
}

func TestARoundIsCalledByItsNumber(t *testing.T) {
	assert.Equal(t, "Wave 12", Of(world.Endless).Round(12))
	assert.Equal(t, "Round 2: go!", Of(world.Demolition).Round(2))
	assert.Equal(t, "Fight!", Of(world.Deathmatch).Round(1))
}

func TestAnUnknownModeHasAnEmptyRow(t *testing.T) {
	assert.Empty(t, Of(255).Name)
}
