package world

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnEnemyOrABossFliesThePathThatWasShown(t *testing.T) {
	for name, wave := range map[string]string{
		"enemy": `enemy = { sprite = "dart", path = { leg = [{ speed = 1, weave = 60, time = 5.5 }, { turn = 40 }] } }, x = 200`,
		"boss":  `boss = { name = "B", sprite = "condor", phase = { health = 900, path = { leg = { x = 300, y = 250, time = 3 } } } }`,
	} {
		w := start(custom(t, "wave = { at = 0, "+wave+" }"), Practice, 1)
		for w.Tick < 5*second {
			w.Step(&Frame{})
		}
		before := w.Hash()
		path := slices.Collect(w.PathOf(&w.Enemies[0], 2*second))
		require.Len(t, path, int(2*second), name)
		assert.Equal(t, before, w.Hash(), name)
		assert.NotEqual(t, path[0], path[len(path)-1], name)
		for _, shown := range path {
			w.Step(&Frame{})
			require.Equal(t, shown, w.Enemies[0].Pos, name)
		}
	}
}

func TestAHarmlessMissionHitsAsHardButTakesNoHealth(t *testing.T) {
	m := custom(t, `wave = { at = 0, from = "field", enemy = { sprite = "gunner", gun = { every = 0.5 } } }`)
	fly := func(m *Mission) *Aircraft {
		w := start(m, Ace, 1)
		for w.Tick < 5*second {
			w.Step(&Frame{})
		}
		return &w.Aircraft[0]
	}
	spared, hurt := fly(m.Harmless()), fly(m)
	assert.Positive(t, spared.Stats.Hits)
	assert.Equal(t, spared.MaxHealth, spared.Health)
	assert.Less(t, hurt.Health, hurt.MaxHealth)
}
