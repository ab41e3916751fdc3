package world

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world/internal/script"
)

func campaignMissions(t *testing.T) []*Mission {
	t.Helper()
	missions := builtIn(t).CampaignMissions()
	require.Len(t, missions, 12)
	return missions
}

func TestTheCampaignBeginsWithTheSixMissionsOfTheFirstRelease(t *testing.T) {
	for i, id := range []string{"dawn-patrol", "rust-canyon", "green-delta", "white-silence", "blackout", "iron-crown"} {
		assert.Equal(t, id, campaignMissions(t)[i].ID)
	}
}

func TestEveryMissionIsAJourneyWithItsOwnStoryAndMusic(t *testing.T) {
	var music []string
	for i, m := range campaignMissions(t) {
		var landmarks []string
		skies := map[string]bool{}
		for _, leg := range m.scripts[usualGrade]().Rounds {
			require.NotNil(t, leg.Stretch, m.ID)
			if !leg.Stretch.Open {
				assert.NotContains(t, landmarks, leg.Stretch.Name, "%s passes it twice", m.ID)
				landmarks = append(landmarks, leg.Stretch.Name)
			}
		}
		sightsee(t, m, func(w *World) { skies[w.Sky()] = true })
		assert.GreaterOrEqual(t, len(landmarks), 3, m.ID)
		assert.GreaterOrEqual(t, len(skies), 2, m.ID)
		assert.NotEmpty(t, m.Briefing, m.ID)
		assert.NotZero(t, m.Map, m.ID)
		assert.Len(t, m.Goals(Normal), 3, m.ID)
		assert.EqualValues(t, i, m.refits, m.ID)
		assert.NotContains(t, music, m.Music, m.ID)
		music = append(music, m.Music)
	}
}

// bossesOf lists the cues of a mission's fights, in order.
func bossesOf(m *Mission) (fights []script.Cue) {
	for _, leg := range m.scripts[usualGrade]().Rounds {
		fights = append(fights, slices.DeleteFunc(slices.Concat(leg.Ground, leg.Cues), func(c script.Cue) bool { return c.Boss == 0 })...)
	}
	return fights
}

func TestTheCampaignHasTwentyBossesWithSeventyPhasesAndOnlyAHiddenOneFlees(t *testing.T) {
	names, phases, hidden, last := map[string]bool{}, 0, 0, 0
	for _, m := range campaignMissions(t) {
		for _, cue := range bossesOf(m) {
			boss := &m.scripts[usualGrade]().Bosses[cue.Boss]
			names[boss.Name] = true
			phases += len(boss.Phases)
			if cue.If != (script.Condition{}) && cue.Final {
				hidden++
				continue
			}
			last = len(boss.Phases)
			assert.True(t, boss.Stays, "%s can be waited out", boss.Name)
		}
	}
	t.Logf("%d bosses with %d phases", len(names), phases)
	assert.GreaterOrEqual(t, len(names), 20)
	assert.GreaterOrEqual(t, phases, 70)
	assert.GreaterOrEqual(t, last, 8)
	assert.Positive(t, hidden)
}

func TestSittingStillInACornerAndFiringLosesOnNormal(t *testing.T) {
	for _, m := range campaignMissions(t) {
		w := start(m, Normal, 1)
		holdUntil(t, w, 20*60*second, func() bool {
			w.Aircraft[0].Pos = at(18, 702)
			return w.Outcome != Undecided
		}, Input{Buttons: Fire})
		assert.Equal(t, Defeat, w.Outcome, m.ID)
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
			for _, e := range hold(w, 50*second) {
				if e.Kind == EnemyFired {
					bullets += e.Value
				}
			}
			assert.Greater(t, bullets, max(25, before*11/10), "%s on %s", m.ID, difficulty)
			before = bullets
		}
	}
}
