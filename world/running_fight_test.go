package world

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const runningFight = `
format = 2
name = "Test"
route = [
  { stretch = "red-canyon", scroll = 8, phase = 2, wave = { at = 0, boss = "dummy" } },
  { stretch = "great-viaduct", phase = 2 },
  { stretch = "flooded-canyon" },
  { stretch = "canyon-refinery" },
]
[boss.dummy]
name = "Dummy"
sprite = "leviathan"
scroll = 8
phase = [{ health = 100 }, { health = 100 }]
`

func TestAFightMovesOnOverTheRouteFromThePhaseThatALegNames(t *testing.T) {
	m, err := builtIn(t).Compile("test.toml", []byte(runningFight))
	require.NoError(t, err)
	w := start(m, Practice, 1)
	over := func(stretch string) bool {
		ground, _ := w.Route()
		return ground.Stretch == stretch
	}

	hold(w, 10*second)
	assert.True(t, over("red-canyon"), "the first phase stays in the canyon")

	w.Aircraft[0].Pos = at(640, 560)
	holdUntil(t, w, 5*second, func() bool { return bossOf(t, w).Phase == 2 }, firing)
	holdUntil(t, w, 5*second, func() bool { return over("great-viaduct") })
	assert.Equal(t, 8*Unit, w.ScrollSpeed, "the ground does not hurry under a fight")

	hold(w, 15*second)
	assert.True(t, over("flooded-canyon"), "a leg that names no phase waits for the fight's end")
	assert.Equal(t, 2, bossOf(t, w).Phase)
}
