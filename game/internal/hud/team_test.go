package hud

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/botmatch"
	"wingmates/game/internal/render"
	"wingmates/world"
)

func (h *HUD) signals() Signals { return h.Update(h.now.view, nil, botmatch.Tick) }

func TestAPilotIsPromptedToCallAndToAnswerButOnlyOnce(t *testing.T) {
	h, w := watch(t, 2)
	press := func(slot world.Slot) {
		var frame world.Frame
		frame.Inputs[slot].Buttons = world.Rally
		w.Step(&frame)
	}
	prompted := func(slot world.Slot) prompt {
		h.hear()
		return h.prompts.of(h.now.player(slot))
	}
	assert.Equal(t, noPrompt, prompted(0))
	w.TeamCharge = 1000
	assert.Equal(t, callPrompt, prompted(0))
	assert.Equal(t, noPrompt, prompted(1), "it flies on another machine")
	press(1)
	assert.Equal(t, answerPrompt, prompted(0))
	press(0)
	assert.Equal(t, noPrompt, prompted(0))
}

func TestAnObjectiveIsSettledOnlyWhenItCannotChange(t *testing.T) {
	for _, c := range []struct {
		goal world.Goal
		want goalState
		text string
	}{
		{world.Goal{Have: 2, Need: 3}, goalOpen, "2 / 3"},
		{world.Goal{Have: 3, Need: 3}, goalMet, "Met"},
		{world.Goal{Have: 100, Need: 90, Percent: true}, goalOpen, ""},
		{world.Goal{Have: 4, Need: 4, AtMost: true}, goalOpen, "4 / 4"},
		{world.Goal{Have: 5, Need: 4, AtMost: true}, goalFailed, "Failed"},
	} {
		assert.Equal(t, c.want, stateOf(c.goal), "%+v", c.goal)
		assert.Equal(t, c.text, string(appendProgress(nil, c.goal)))
	}
}

func TestObjectivesAreListedAtTheStartAndThenOnlyWithNews(t *testing.T) {
	s := fly(t, `wave = { at = 90, say = "End" }
		objective = [
			{ text = "Chain", measure = "multiplier", at-least = 8 },
			{ text = "Few", measure = "kills", at-least = 5 }, { text = "Many", measure = "kills", at-least = 50 }]`)
	h, w := s.HUD, s.world
	shown := func() (count int) {
		h.waitASecond()
		for _, line := range h.goals.lines {
			if line.message.opacity(h.now.clock) > 0 {
				count++
			}
		}
		return count
	}
	assert.Equal(t, 3, shown())
	h.now.clock += briefingTime
	assert.Zero(t, shown())

	w.Aircraft[0].Multiplier = 8
	w.Step(new(world.Frame))
	assert.Equal(t, GoalMet, h.signals())
	assert.Equal(t, 1, shown())
}

func TestNoObjectiveIsListedWhenGoingOnFromTheBoss(t *testing.T) {
	h, w := watch(t, 1)
	w.Setup.Start, h.goals.lines = world.Start{Boss: 1}, nil
	h.waitASecond()
	assert.Empty(t, h.goals.lines)
}

func TestALastChanceTicksEachSecondAndAWinchAsItTurns(t *testing.T) {
	h, w := watch(t, 2)
	beacon := &w.Aircraft[1]
	beacon.State, beacon.BeaconLeft = world.Downed, 5*world.TicksPerSecond
	assert.Zero(t, h.signals(), "a life would pay for it")
	w.Lives = 0
	assert.Equal(t, LastChanceTick, h.signals())
	assert.Zero(t, h.signals())
	beacon.BeaconLeft -= world.TicksPerSecond
	assert.Equal(t, LastChanceTick, h.signals())
	beacon.Revive = 120
	assert.Equal(t, WinchTurned, h.signals())
	beacon.Assist = true
	h.hear()
	assert.Zero(t, h.rescues.lastChance, "an assisted pilot comes back anyway")
}

func TestPodsAreLabelledUntilEveryLocalPilotHasChosenAndAllocateNothing(t *testing.T) {
	m, err := botmatch.Begin(botmatch.Plan{Mission: "endless", Mode: world.Endless, Difficulty: world.Practice, Aircraft: 2, Locals: 1})
	require.NoError(t, err)
	w, view := m.World, m.View(render.Options{})
	for ; w.Pods().Left == 0; m.Step() {
		require.Less(t, w.Tick, world.Tick(botmatch.LongestMatch), "no boss fell")
	}
	w.Setup.Daily, w.TeamCharge = 20261225, 1000
	h := New()
	h.RallyKey = func(int) string { return "V" }
	frame := func() {
		h.Update(view, nil, botmatch.Tick)
		h.compose(image.Rect(0, 0, 1280, 720), view)
	}
	for range world.TicksPerSecond {
		frame()
	}
	assert.EqualValues(t, 1, h.pods.opacity)
	assert.Len(t, h.twists.all, 2)
	assert.Zero(t, testing.AllocsPerRun(20, frame))

	for range 2 * world.TicksPerSecond {
		w.Aircraft[0].Pos, w.Aircraft[1].Pos = w.Pods().Pods[0].Pos, world.Vec{}
		w.Step(new(world.Frame))
	}
	frame()
	require.Positive(t, w.Pods().Left)
	assert.Zero(t, h.pods.opacity)
}
