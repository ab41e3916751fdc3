package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world"
)

const sturdyBomber = "[enemy.sturdy]\nlike = 'bomber'\nhealth = 20000\n"

func (m *match) called() bool { return m.TeamAttack().Caller != world.NoSlot }

func TestABotFliesThroughSalvage(t *testing.T) {
	m := scene(t, 1, "", "")
	m.run(second)
	for i := range world.Fixed(10) {
		m.Salvage = append(m.Salvage, world.Salvage{ID: uint32(i), Pos: at(400+8*i, 330), Left: 5 * second})
	}
	m.run(3 * second)
	assert.EqualValues(t, 10, m.Aircraft[0].Stats.Salvage)
}

func TestBotsKeepTheTeamAttackForATargetAndThenAllJoinIn(t *testing.T) {
	m := scene(t, 3, "{ at = 10, enemy = 'sturdy' }", sturdyBomber)
	m.TeamCharge = 1000
	assert.False(t, m.until(10*second, m.called))
	require.True(t, m.until(3*second, m.called))
	m.run(second)
	assert.EqualValues(t, 0b111, m.TeamAttack().Members)
}

func TestABotLeavesTheCallToAPersonForAWhile(t *testing.T) {
	m := scene(t, 2, "{ at = 0, enemy = 'sturdy' }", sturdyBomber)
	m.idle(0)
	m.run(3 * second)
	m.TeamCharge = 1000
	assert.False(t, m.until(personsTurn-thinkEvery, m.called))
	assert.True(t, m.until(3*second, m.called))
}

func TestABotAnswersAPersonsCallEvenInAnEmptySky(t *testing.T) {
	m := scene(t, 2, "", "")
	m.idle(0)
	m.run(second)
	m.TeamCharge = 1000
	m.Step(&world.Frame{Inputs: [world.MaxAircraft]world.Input{{Buttons: world.Rally}}})
	m.run(second / 2)
	assert.EqualValues(t, 0b11, m.TeamAttack().Joined)
}

func TestABotGivesUpOnABeaconThatItCannotReachInTimeUnlessItIsTheLastChance(t *testing.T) {
	for lives, goes := range []bool{true, false} {
		m := scene(t, 2, "", "")
		m.idle(1)
		m.run(second)
		m.Lives, m.Aircraft[1].Pos = int32(lives), at(100, 500)
		m.shootDown(t, 1)
		m.Aircraft[1].BeaconLeft = 3 * second / 2
		m.run(second)
		assert.Equal(t, goes, m.Aircraft[0].Pos.X < 500*unit, "with %d lives", lives)
	}
}

func TestBotsTakeTheirPodsInEndlessWithoutHoldingItUp(t *testing.T) {
	m := newMatch(world.Setup{Mission: mission(t, "endless"), Mode: world.Endless, Difficulty: world.Practice, Seed: 1}, 0, 1, 2)
	require.True(t, m.until(longestMatch, func() bool { return m.Pods().Left > 0 }))
	assert.True(t, m.until(5*second, func() bool { return m.Pods().Served == 0b111 }))
}

func TestABotFinishesTheTrainingFlightInEveryAircraft(t *testing.T) {
	for craft, info := range builtIn(t).Crafts() {
		m := newMatch(world.Setup{Mission: mission(t, "training"), Mode: world.Training, Difficulty: world.Normal, Seed: 1}, world.Craft(craft))
		m.until(150*second, func() bool { return m.Outcome != world.Undecided })
		lesson, _ := m.Lesson()
		assert.Equal(t, world.Victory, m.Outcome, "%s is at %q", info.ID, lesson.Text)
	}
}
