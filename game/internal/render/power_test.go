package render

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world"
)

func TestEveryLevelOfTheGunMakesItsShotsLarger(t *testing.T) {
	s := newStage(t)
	var before vec
	for level := range uint8(2*world.MaxLevel + 1) {
		s.World.Shots = []world.Shot{{Pos: at(400, 300), Sprite: s.spriteID(t, "shot"), Power: level}}
		shot := s.quads("shot")
		require.Len(t, shot, 1)
		size := shot[0].to.minus(shot[0].from)
		assert.Greater(t, size.x, before.x*1.05, "level %d", level)
		assert.Greater(t, size.y, before.y*1.05, "level %d", level)
		before = size
	}
}

func TestAHitKnocksAnEnemyBackALittle(t *testing.T) {
	s := newStage(t)
	s.World.Enemies = []world.Enemy{{ID: 7, Pos: at(640, 200), Sprite: s.spriteID(t, "dart"), Layer: world.Air, Radius: 16 * world.Unit, Health: 1}}
	assert.InDelta(t, 200, s.findOne(t, "dart").at.y, 0.01)
	s.World.Enemies[0].Flash = 4
	assert.InDelta(t, 197, s.findOne(t, "dart").at.y, 1.5)
}

func TestOnlyAnEnemyThatWasDestroyedFallsToPieces(t *testing.T) {
	s := newStage(t)
	for i, name := range []string{"dart", "diver"} {
		s.World.Enemies = append(s.World.Enemies, world.Enemy{ID: uint32(i), Pos: at(300+300*i, 200), Sprite: s.spriteID(t, name), Layer: world.Air, Health: 1})
	}
	s.wait(1)
	s.World.Enemies = nil
	s.Update(s.View, []world.Event{{Kind: world.EnemyDestroyed, Pos: at(300, 203)}}, tick)
	assert.GreaterOrEqual(t, len(s.quads("dart")), 4)
	assert.Empty(t, s.quads("diver"))
	s.wait(world.TicksPerSecond)
	assert.Empty(t, s.quads("dart"))
}
