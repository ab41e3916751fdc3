package world

import (
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryCampaignMissionHasThreeObjectives(t *testing.T) {
	for _, m := range campaignMissions(t) {
		goals := m.Goals(Hard)
		require.Len(t, goals, 3, m.ID)
		for _, goal := range goals {
			assert.NotContains(t, goal.Text, "{")
		}
	}
}

func TestGoalsCountWhatTheyName(t *testing.T) {
	w := start(custom(t, `
		objective = [
			{ text = "Down {n} balloons", measure = "kills", enemy = "balloon", at-least = [1, 2, 3, 4] },
			{ text = "Shoot most", measure = "kill-share", at-least = 80 },
			{ text = "Take care", measure = "hits", at-most = 0, each = true },
		]
		wave = [{ at = 0, enemy = "balloon", from = "field", mirror = true, x = 99 }, { at = 0, enemy = "miner", from = "field", mirror = true, x = 99 }]`), Normal, 2)
	hold(w, second)
	for i := range 3 {
		w.kill(&w.Enemies[i], 0)
	}
	shootAt(w, 0)
	shootAt(w, 1)
	hold(w, 1)
	goals := maps.Collect(w.Goals)
	assert.Equal(t, Goal{Text: "Down 2 balloons", Have: 2, Need: 2}, goals[0])
	assert.Equal(t, []bool{true, false, false}, []bool{goals[0].Met(), goals[1].Met(), goals[2].Met()})
	assert.EqualValues(t, 75, goals[1].Have)
	assert.EqualValues(t, 1, goals[2].Have)
}

func TestAnObjectiveThatMakesNoSenseIsRefused(t *testing.T) {
	for keys, cause := range map[string]string{
		`measure = "kills"`:                              `"at-least"`,
		`measure = "kils", at-least = 1`:                 `"kills"`,
		`measure = "hits", at-least = 1, at-most = 2`:    "not both",
		`measure = "hits", at-most = 2, enemy = "drone"`: "goes only with",
	} {
		_, err := builtIn(t).Compile("m.toml", []byte("format = 1\nname = 'M'\nobjective = { text = 'T', "+keys+" }\n"+emptySky))
		assert.ErrorContains(t, err, cause)
	}
}

func TestVictoryAddsTheTallyAndCarelessnessCostsPointsAndGrade(t *testing.T) {
	flown := func(hits int) *World {
		w := start(custom(t, `wave = [{ at = 0, enemy = "balloon", from = "field" }, { at = 40, say = "Done" }]`), Normal, 1)
		hold(w, second)
		w.kill(&w.Enemies[0], 0)
		for range hits {
			shootAt(w, 0)
			hold(w, 2*second)
		}
		before := w.Score
		holdUntil(t, w, 60*second, func() bool { return w.Outcome == Victory })
		assert.Equal(t, before+w.Tally().bonus(), w.Score)
		return w
	}
	careful, careless := flown(0).Tally(), flown(8).Tally()
	assert.EqualValues(t, 100, careful.Kills.Have)
	assert.Greater(t, careful.Care.Points, careless.Care.Points)
	assert.Greater(t, careful.Lives.Points, careless.Lives.Points)
	assert.Less(t, careful.Grade, careless.Grade)
}

func TestGoingOnFromTheBossSkipsTheWavesAndIsUnranked(t *testing.T) {
	m := mission(t, "blackout")
	w := New(Setup{Mission: m, Difficulty: Normal, Start: m.LastBoss()})
	w.Step(launchFrame(1))
	assert.False(t, w.ReachedBoss())
	holdUntil(t, w, 6*second, w.ReachedBoss)
	assert.True(t, bossOf(t, w).Final)
	assert.True(t, w.Unranked)
	assert.Positive(t, w.Aircraft[0].Spread)
}

func TestTrainingWaitsForWhoeverStopsToReadAndHurtsNobody(t *testing.T) {
	w := start(mission(t, "training"), Ace, 1)
	for number := 1; w.Outcome == Undecided; number++ {
		lesson, waits := w.Lesson()
		if !waits || lesson.Measure == "rescues" { // which a lone pilot skips
			holdUntil(t, w, 40*second, func() bool { return w.Outcome == Victory })
			break
		}
		require.Equal(t, number, lesson.Number)
		w.Aircraft[0].Pos, w.Salvage, w.Pickups = at(30, 690), nil, nil
		hold(w, 40*second)
		lesson, _ = w.Lesson()
		require.Equal(t, number, lesson.Number, "it waits")
		assert.Equal(t, w.Aircraft[0].MaxHealth, w.Aircraft[0].Health)

		for end := w.Tick + 90*second; lesson.Number == number; lesson, _ = w.Lesson() {
			require.Less(t, w.Tick, end, lesson.Text)
			w.Step(hunting(w))
		}
	}
	assert.Equal(t, Victory, w.Outcome)
}
