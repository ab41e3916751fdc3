package world

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestASearchlightCanBeShotOutOnlyIfItHasHealth(t *testing.T) {
	for health, left := range map[string]int{"": 1, "health = 30,": 0} {
		w := flight(t, 1, `
			scroll = 0
			wave = [{ at = 0, enemy = "lamp", from = "field", x = 640, y = 300 }, { at = 900, say = "End" }]
			enemy.lamp = { sprite = "flak", ground = true, `+health+` sensor = { light = true, raises = "alarm" } }`)
		hold(w, 3*second, Input{Buttons: Fire})
		assert.Len(t, slices.Collect(w.Sensors), left, health)
	}
}
