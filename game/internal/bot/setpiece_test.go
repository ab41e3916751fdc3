package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world"
)

// flyScene flies a team through the body of a mission file, once for each style that moves.
func flyScene(t *testing.T, bots int, body string, check func(*testing.T, sortie)) {
	t.Helper()
	m, err := builtIn(t).Compile("scene.toml", []byte("format = 2\nname = 'Scene'\n"+body))
	require.NoError(t, err)
	for _, style := range []Style{Skilled, Casual} {
		t.Run(style.String(), func(t *testing.T) {
			check(t, plan{Setup: world.Setup{Mission: m, Difficulty: world.Normal, Seed: 1}, style: style, bots: bots}.fly())
		})
	}
}

func TestBotsFindTheGapInAWallFromAcrossTheField(t *testing.T) {
	flyScene(t, 2, `
		scroll = 1.5
		enemy.leaf = { sprite = "cover-small", radius = 40, ground = true, obstacle = true }
		wave = [
			{ at = 1, enemy = "leaf", x = 0, count = 19, dx = 56, gap = 0 },
			{ at = 7, enemy = "leaf", x = 1280, count = 19, dx = -56, gap = 0 },
			{ at = 18, say = "Through" },
		]`, func(t *testing.T, s sortie) { assert.Zero(t, s.hits) })
}

func TestOneBotHoldsARingWhileAnotherShootsAndALoneOneDoesBoth(t *testing.T) {
	for _, bots := range []int{1, 2} {
		flyScene(t, bots, `
			enemy.key = { sensor = { raises = "open", lasts = 2 } }
			enemy.vault = { sprite = "bunker", health = 600, exposed = { if = "open" }, raises = "cracked" }
			wave = [
				{ at = 0, enemy = "key", from = "field", x = 250, y = 500 },
				{ at = 0, enemy = "vault", from = "field", x = 1000, until = "cracked", patience = 40 },
				{ at = 1, lose = "It held", unless = "cracked" },
			]`, func(t *testing.T, s sortie) { assert.True(t, s.won, "%d bots", bots) })
	}
}

func TestBotsStepOutOfACurvedBeam(t *testing.T) {
	flyScene(t, 1, `
		enemy.lancer = { like = "lancer", health = 50000, gun = { aim = "down", angle = -12, every = 3, beam = { bend = 60, warning = 1.5 } } }
		wave = [{ at = 0, enemy = "lancer" }, { at = 10, say = "Done" }]`, func(t *testing.T, s sortie) { assert.Zero(t, s.hits) })
}
