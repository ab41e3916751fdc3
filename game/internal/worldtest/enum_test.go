package worldtest

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/world"
)

func TestEveryFindsWhatTheWorldLists(t *testing.T) {
	assert.Equal(t, world.Modes(), Every[world.Mode](t))
	assert.ElementsMatch(t, world.Difficulties(), Every[world.Difficulty](t))
}
