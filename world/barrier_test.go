package world

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestABulletproofGateIsCoverUntilItOpens(t *testing.T) {
	w := scene(t, 1, `
		enemy.leaf = { sprite = "cover-small", radius = 50, obstacle = true, bulletproof = true, slide = { x = -200, time = 0.1, if = "open" } }
		enemy.hose = { sprite = "bunker", gun = { aim = "down", speed = 6, every = 0.1 } }`,
		`{ at = 0, enemy = "leaf", from = "field", x = 640, y = 300 }, { at = 0, enemy = "hose", from = "field", x = 640, y = 100 }, { at = 4, raises = "open" }`)
	hold(w, second)
	w.Aircraft[0].Pos, w.Aircraft[0].Shield = at(640, 450), 0
	assert.Zero(t, countOf(hold(w, 3*second), AircraftHit))
	assert.NotEmpty(t, w.Bullets)
	assert.Positive(t, countOf(hold(w, 2*second), AircraftHit))
}

func TestAGateThatShutsOnAShieldedBossCrushesItWhateverTheTeam(t *testing.T) {
	for _, pilots := range []int{1, 8} {
		w := scene(t, pilots, `
			enemy.leaf = { sprite = "cover-small", obstacle = true, crush = 500, slide = { x = 300, time = 1, if = "shut" } }
			enemy.timer = { sensor = { raises = "shut", radius = 1000, fill = 7 } }
			boss.hunter = { name = "Hunter", sprite = "bunker", phase = { health = 500, exposed = { if = "crushed" } } }`,
			`{ at = 0, enemy = "leaf", from = "field", x = 340, y = 170 }, { at = 0, enemy = "timer", from = "field" },
			{ at = 0, boss = "hunter", raises = "crushed" }, { at = 20, say = "Over" }`)
		assert.Zero(t, countOf(hold(w, 7*second), BossDestroyed))
		assert.Equal(t, 1, countOf(hold(w, 6*second), BossDestroyed))
	}
}
