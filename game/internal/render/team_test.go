package render

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/worldtest"
	"wingmates/world"
)

// fly steps the world with slot 0 holding an input, and shows each tick.
func (s *stage) fly(ticks world.Tick, in world.Input) {
	for range ticks {
		var frame world.Frame
		frame.Inputs[0] = in
		s.World.Step(&frame)
		s.Update(s.View, s.World.Events(), tick)
	}
}

func (s *stage) vertices() int {
	s.compose(screen, s.View)
	return len(s.canvas.batch.vertices)
}

func TestEveryEventOfTeamPlayHasAPicture(t *testing.T) {
	for _, kind := range worldtest.Every[world.EventKind](t)[world.SalvageFreed:] {
		s := newStage(t)
		s.Update(s.View, nil, 0)
		before := s.vertices()
		s.Update(s.View, []world.Event{{Kind: kind, Pos: at(400, 560), By: 1}}, 0)
		assert.Greater(t, s.vertices(), before, "event %d", kind)
	}
}

func TestSalvageNeverCoversABullet(t *testing.T) {
	s := newStage(t)
	s.World.Bullets = []world.Bullet{{Pos: at(400, 300), Sprite: s.spriteID(t, "orb"), Age: 30}}
	s.World.Salvage = []world.Salvage{{Pos: at(400, 300), Left: 200}}
	assert.Greater(t, s.findOne(t, "orb").order, s.findOne(t, "salvage").order)
}

func TestADomeIsDrawnWhereItShieldsAndGrowsWithAnAnswer(t *testing.T) {
	s := newStage(t)
	s.World.TeamCharge = 1000
	s.fly(1, world.Input{Buttons: world.Rally})
	s.fly(2*world.TeamAttackWindUp, world.Input{Stick: world.MaxStick / 4})
	alone := s.teamAttack.domes[0]
	assert.InDelta(t, units(s.World.TeamAttack().Dome), alone, 2)
	assert.Equal(t, point(s.World.DelayedPos(0)), s.teamAttack.centre(0))
	assert.Greater(t, s.teamAttack.centre(0).minus(point(s.World.Aircraft[0].Pos)).length(), float32(20), "it trails")
	assert.Zero(t, s.teamAttack.domes[1])

	s.World.Step(&world.Frame{Inputs: [world.MaxAircraft]world.Input{1: {Buttons: world.Rally}}})
	s.fly(2*world.TeamAttackWindUp, world.Input{})
	assert.Greater(t, s.teamAttack.domes[0], alone+30)
	assert.InDelta(t, s.teamAttack.domes[0], s.teamAttack.domes[1], 3)
}

func TestAMagpieBringsItsSidekickInCoopOnly(t *testing.T) {
	for mode, drones := range map[world.Mode]int{world.Coop: 1, world.Deathmatch: 0} {
		s := newStage(t)
		s.World = world.New(world.Setup{Mission: s.World.Setup.Mission, Mode: mode})
		s.World.Step(&world.Frame{Changes: []world.Change{{Slot: 0, Aircraft: 1, Craft: 5}, {Slot: 1, Aircraft: 2}}})
		require.Len(t, s.quads("magpie"), 1)
		assert.Len(t, s.quads("sidekick"), drones, mode)
	}
}

func TestAPilotsPaintIsFlown(t *testing.T) {
	s := newStage(t)
	s.Players[0].Paint, s.Players[1].Paint = uint8(Night), 200
	assert.InDelta(t, 800, s.findOne(t, "kestrel").at.x, 0.01, "only the unknown paint is the standard one")
	assert.Same(t, s.art.painted(s.art.sprite("kestrel"), Night), s.aircraft.sprite(0))
}
