package battleview

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world"
)

type hurried struct{ *stepped }

func (hurried) Played() time.Duration { return 8 * tick }
func (hurried) Speed() float64        { return 8 }

func TestACutLeavesNothingOfTheMomentBefore(t *testing.T) {
	view, battle, _ := watch(t, Foreground)
	whole := image.Rect(0, 0, 1280, 400)
	afterCut := func() []byte {
		battle.events = nil
		view.Cut()
		view.Update(battle, Foreground, 0)
		return photograph(view, whole)
	}
	clean := afterCut()

	middle := world.Vec{X: 640 * world.Unit, Y: 200 * world.Unit}
	battle.events = []world.Event{{Kind: world.BossWarning, Text: "Boss"}, {Kind: world.BossDestroyed, Pos: middle, Size: 90 * world.Unit}}
	view.Update(battle, Foreground, 5*tick)
	battle.events = nil
	view.Update(battle, Foreground, 5*tick)
	require.Greater(t, changed(clean, photograph(view, whole)), 5000)

	assert.Zero(t, changed(clean, afterCut()))
}

func TestAtSpeedOnlyMilestonesAreHeard(t *testing.T) {
	view, battle, heard := watch(t, Foreground)
	*heard = ears{}
	battle.events = []world.Event{{Kind: world.ShotFired}, {Kind: world.AircraftDowned}, {Kind: world.EnemyHit}}
	view.Update(hurried{battle}, Foreground, tick)
	assert.Equal(t, 1, heard.ownEffects)
}
