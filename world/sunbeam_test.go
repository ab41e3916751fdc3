package world

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world/internal/script"
)

const sunworks = `
	enemy.mirror = { sensor = { raises = "sun", lasts = 1, sunbeam = 10 } }
	enemy.relay = { sensor = { raises = "relay", lasts = 1, sunbeam = 10, relay = true } }
	enemy.keep = { sprite = "turret", ground = true, plated = true, health = 5000 }`

func TestAMirrorOpensThePlateOnTheSideThatItsPilotLeansTo(t *testing.T) {
	w := scene(t, 1, sunworks, `{ at = 0, enemy = "keep", from = "field", x = 300, mirror = true }, { at = 0, enemy = "mirror", from = "field", y = 400 }`)
	left, right, mirror := &w.Enemies[0], &w.Enemies[1], &w.Enemies[2]
	require.Less(t, left.Pos.X, right.Pos.X)
	assert.True(t, left.Shielded && right.Shielded)

	w.Aircraft[0].Pos = mirror.Pos.Add(Vec{X: -50 * Unit})
	hold(w, script.EnemyDelay-1)
	assert.Zero(t, mirror.ray, "a pilot's place may yet be rolled back")
	hold(w, 2*second)
	assert.True(t, !left.Shielded && right.Shielded)
	assert.Less(t, left.Health, left.MaxHealth)

	w.Aircraft[0].Pos = mirror.Pos.Add(Vec{X: 50 * Unit})
	hold(w, 2*second)
	assert.True(t, left.Shielded && !right.Shielded)

	w.Aircraft[0].Pos.X = 1000 * Unit
	hold(w, 2*second)
	assert.False(t, right.Shielded, "it latches for a lone pilot")
	hold(w, 2*second)
	assert.True(t, right.Shielded)
}

func TestARelayShinesOnlyInTheLightOfAnotherMirror(t *testing.T) {
	w := scene(t, 2, sunworks, `{ at = 0, enemy = "keep", from = "field" },
		{ at = 0, enemy = "relay", from = "field", x = 1000, y = 400 }, { at = 0, enemy = "mirror", from = "field", x = 200, y = 400 }`)
	keep, relay, mirror := &w.Enemies[0], &w.Enemies[1], &w.Enemies[2]
	w.Aircraft[0].Pos = relay.Pos
	hold(w, 3*second)
	assert.True(t, keep.Shielded)
	w.Aircraft[1].Pos = mirror.Pos
	hold(w, 3*second)
	assert.False(t, keep.Shielded)
}

func TestAMarkerIsOnlyAPicture(t *testing.T) {
	w := scene(t, 1, `enemy.ship = { sprite = "destroyer", marker = true, radius = 500 }`, `{ at = 0, enemy = "ship", from = "field", y = 400 }`)
	events := hold(w, 3*second, Input{Buttons: Fire})
	assert.Zero(t, countOf(events, EnemyHit)+countOf(events, AircraftHit))
	assert.Len(t, w.Enemies, 1)
}
