package world

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func campaignMissions(t *testing.T) []*Mission {
	t.Helper()
	missions := builtIn(t).CampaignMissions()
	require.GreaterOrEqual(t, len(missions), 6)
	return missions
}

func TestEveryMissionComesToItsLastStandWithinFiveMinutesEvenIfNobodyShoots(t *testing.T) {
	for _, m := range campaignMissions(t) {
		w := start(m, Practice, 1)
		var bosses []BossStatus
		holdUntil(t, w, 300*second, func() bool {
			if countOf(w.Events(), BossWarning) > 0 {
				bosses = append(bosses, bossOf(t, w))
			}
			return w.inLastStand()
		})
		require.Len(t, bosses, 2, m.ID)
		assert.False(t, bosses[0].Final, m.ID)
		assert.GreaterOrEqual(t, bosses[1].Phases, 3, m.ID)
	}
}

func TestSittingStillAndFiringLosesOnNormal(t *testing.T) {
	for _, m := range campaignMissions(t) {
		for _, place := range []Vec{launchPlace(0), at(18, 702)} {
			w := start(m, Normal, 1)
			holdUntil(t, w, 360*second, func() bool {
				w.Aircraft[0].Pos = place
				return w.Outcome != Undecided
			}, Input{Buttons: Fire})
			assert.Equal(t, Defeat, w.Outcome, "%s at %v", m.ID, place)
		}
	}
}

func TestATeamThatSitsStillCannotReviveItsWayToVictory(t *testing.T) {
	for i, m := range campaignMissions(t) {
		pilots := 2 << (i % 3)
		w := start(m, Normal, pilots)
		holdUntil(t, w, 360*second, func() bool { return w.Outcome != Undecided }, slices.Repeat([]Input{{Buttons: Fire}}, pilots)...)
		assert.Equal(t, Defeat, w.Outcome, "%d pilots in %s", pilots, m.ID)
	}
}

func TestAPilotWhoNeverDodgesSeesMostOfTheFirstMissionOnEasy(t *testing.T) {
	for seed := range uint64(5) {
		w := New(Setup{Mission: campaignMissions(t)[0], Difficulty: Easy, Seed: seed})
		for w.Step(launchFrame(1)); w.Outcome == Undecided; {
			w.Step(hunting(w))
		}
		assert.Greater(t, w.Progress, int32(full/2), "seed %d", seed)
	}
}

func TestEachDifficultyFiresMoreBulletsThanTheLast(t *testing.T) {
	for _, m := range campaignMissions(t) {
		var before int32
		for _, difficulty := range []Difficulty{Easy, Normal, Hard, Ace} {
			w, bullets := start(m, difficulty, 1), int32(0)
			w.Aircraft[0].Shield = maxTicks
			for _, e := range hold(w, 35*second) {
				if e.Kind == EnemyFired {
					bullets += e.Value
				}
			}
			assert.Greater(t, bullets, max(25, before*6/5), "%s on %s", m.ID, difficulty)
			before = bullets
		}
	}
}
