package world

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/world/internal/script"
)

func TestEveryConstantHasItsRow(t *testing.T) {
	for kind, names := range map[string][]string{
		"mode": modeNames, "difficulty": difficultyNames, "outcome": outcomeNames[:], "pickup": pickupNames,
	} {
		assert.NotContains(t, names, "", "every %s has a name", kind)
		assert.Len(t, slices.Compact(slices.Sorted(slices.Values(names))), len(names), "no %s shares its name", kind)
	}
	for mode, row := range modes {
		assert.NotNil(t, row.referee, "mode %d", mode)
	}
	for difficulty, row := range difficulties {
		assert.Less(t, int(row.grade), script.Grades, "difficulty %d", difficulty)
	}
	for kind, row := range pickupKinds {
		assert.NotNil(t, row.give, "pickup %d", kind)
	}
	for kind, when := range eventTimings {
		assert.NotZero(t, when, "event %d", kind)
	}
	assert.ElementsMatch(t, enumerate(difficultyCount), Difficulties())
	assert.Len(t, Versus{}.Scores, int(teamCount))
}

func TestAModesTraitsSayWhatItsRefereeDoes(t *testing.T) {
	eachMode(t, Modes(), func(t *testing.T, mode Mode) {
		w := New(Setup{Mission: custom(t, emptySky), Mode: mode})
		w.Step(launchFrame(2))
		assert.Equal(t, mode.Versus(), w.Handling(0).Foes != 0)
		assert.Equal(t, mode.Teams(), w.Aircraft[0].Team != NoTeam)
	})
}

func TestAMissionThatNamesNoModeIsForCoop(t *testing.T) {
	assert.Equal(t, []Mode{Coop}, custom(t, emptySky).Modes)
}

func TestAValueThatDoesNotExistIsSafe(t *testing.T) {
	assert.False(t, modeCount.Versus())
	assert.Equal(t, "unknown", modeCount.String())
	assert.True(t, eventKindCount.NeedsConfirmation())
	w := New(Setup{Mission: custom(t, emptySky), Mode: modeCount, Difficulty: difficultyCount})
	assert.Equal(t, Demolition, w.Setup.Mode)
	assert.Equal(t, Ace, w.Setup.Difficulty)
}
