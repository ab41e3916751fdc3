package world

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	veteran   = Entrant{Aircraft: 1, Name: "Ann"}
	latecomer = Entrant{Aircraft: 2, Name: "Bob"}
	pair      = []Entrant{veteran, latecomer}
)

// sortie launches a match and ends it. The veteran flies all of it and gains a level of spread,
// and the latecomer joins at the given tick of 100.
func sortie(c Campaign, setup Setup, outcome Outcome, latecomerJoins Tick) (Campaign, *World) {
	c = c.Launch(setup, pair)
	w := New(setup)
	w.Step(&Frame{Changes: []Change{{Kind: Join, Aircraft: veteran.Aircraft, Loadout: c.Loadout(veteran)}}})
	hold(w, latecomerJoins-w.Tick)
	w.Step(&Frame{Changes: []Change{{Kind: Join, Slot: 1, Aircraft: latecomer.Aircraft, Loadout: c.Loadout(latecomer)}}})
	hold(w, 100-w.Tick)
	w.Aircraft[0].Spread++
	w.Outcome, w.Score = outcome, 100
	return c.Finish(w, pair), w
}

func onNormal(m *Mission) Setup { return Setup{Mission: m, Mode: m.Modes[0], Difficulty: Normal} }

func lastOf(offer Refits) Refit { return slices.Max(slices.Collect(offer.All)) }

func TestWinningInOrderOpensEachMissionAndScoresEachAndTheRun(t *testing.T) {
	missions := campaignMissions(t)
	c := NewCampaign(1, missions[0])
	var w *World
	for place, m := range missions {
		assert.True(t, c.Offers(m))
		assert.Equal(t, place == len(missions)-1, c.Offers(missions[len(missions)-1]))
		assert.False(t, c.Run().Complete)
		c, w = sortie(c, onNormal(m), Victory, 90)
		assert.Equal(t, c, c.Finish(w, pair), "a result counts once")
		assert.True(t, c.Credit(w, veteran).MissionScore)
		assert.EqualValues(t, place, w.Aircraft[0].Refits.count())
	}
	assert.Equal(t, Run{Won: 12, Score: 1200, Ranked: true, Difficulty: Normal, LargestTeam: 2, Complete: true, Standard: true}, c.Run())
	assert.True(t, c.Credit(w, veteran).RunScore)
	assert.False(t, c.Credit(w, latecomer).RunScore, "it missed most of the first mission")
	assert.Zero(t, c.Offer(veteran))
	_, goesOn := c.Continuation(builtIn(t))
	assert.False(t, goesOn)
}

func TestOpenMissionsReachOnePastTheFurthestWon(t *testing.T) {
	missions := campaignMissions(t)
	for furthest, open := range map[string]int{"none": 1, missions[2].ID: 4, missions[5].ID: 7, missions[11].ID: 12} {
		assert.Equal(t, open, builtIn(t).OpenMissions(func(id string) bool { return id == furthest }))
	}
	assert.True(t, NewCampaign(1, missions[3]).Offers(missions[3]), "the mission that the host named")
	assert.True(t, NewCampaign(1, missions[0]).Offers(mission(t, "endless")))
}

func TestAPilotPicksOneOfThreeOpenRefitsAndCarriesThatButNoGun(t *testing.T) {
	missions := campaignMissions(t)
	c, _ := sortie(Campaign{}, onNormal(missions[0]), Victory, 1)
	offer := c.Offer(veteran)
	require.EqualValues(t, 3, offer.count())
	for refit := range offer.All {
		assert.Zero(t, builtIn(t).Refits()[refit].Stars)
	}
	assert.Equal(t, c, c.Pick(veteran, lastOf(^offer)), "only what is on offer")
	picked := c.Pick(veteran, lastOf(offer))
	assert.Equal(t, offer, c.Offer(veteran), "a campaign is a value")
	assert.Zero(t, picked.Offer(veteran))

	c = picked.Launch(onNormal(missions[1]), pair)
	assert.Equal(t, Loadout{Refits: Refits(0).With(lastOf(offer))}, c.Loadout(veteran))
	assert.EqualValues(t, 1, c.Loadout(latecomer).Refits.count(), "whoever does not pick gets one all the same")
}

func TestStarsOpenMoreRefitsAndALonePilotIsOfferedNoneThatNeedsAWingmate(t *testing.T) {
	var seen Refits
	star := []Entrant{{Aircraft: 1, Stars: 36}}
	for seed := range uint64(150) {
		w := New(Setup{Mission: campaignMissions(t)[0], Difficulty: Normal, Seed: seed})
		w.Step(launchFrame(1))
		w.Outcome = Victory
		seen |= Campaign{}.Launch(w.Setup, star).Finish(w, star).Offer(star[0])
	}
	for i, refit := range builtIn(t).library.Refits {
		assert.Equal(t, !refit.NeedsWingmate, seen.Has(Refit(i)), refit.ID)
	}
}

func TestRetryRestoresTheRunAndTheRefitsButClosesNoMission(t *testing.T) {
	missions := campaignMissions(t)
	c, _ := sortie(NewCampaign(1, missions[0]), onNormal(missions[0]), Victory, 1)
	c, w := sortie(c, onNormal(missions[1]), Victory, 1)
	c = c.Pick(veteran, lastOf(c.Offer(veteran))).Retry().Launch(onNormal(missions[1]), pair)
	assert.Equal(t, w.Aircraft[0].Refits, c.Loadout(veteran).Refits)
	assert.Equal(t, 1, c.Run().Won)
	assert.True(t, c.Run().Ranked)
	assert.True(t, c.Offers(missions[2]))
}

func TestChangingTheDifficultyKeepsTheRunButNotItsRank(t *testing.T) {
	missions := campaignMissions(t)
	c, _ := sortie(Campaign{}, onNormal(missions[0]), Victory, 1)
	c, lost := sortie(c, onNormal(missions[1]), Defeat, 1)
	c, won := sortie(c.Retry(), Setup{Mission: missions[1], Difficulty: Easy}, Victory, 1)
	assert.Equal(t, lost.Aircraft[0].Refits, won.Aircraft[0].Refits)
	assert.Equal(t, 2, c.Run().Won)
	assert.False(t, c.Run().Ranked)
	assert.True(t, c.Credit(won, veteran).MissionScore)
}

func TestOnlyAVictoryInTheCampaignCarriesAnything(t *testing.T) {
	missions := campaignMissions(t)
	for _, m := range builtIn(t).Missions() {
		for _, mode := range m.Modes {
			for _, outcome := range []Outcome{Victory, Defeat} {
				c, _ := sortie(Campaign{}, Setup{Mission: m, Mode: mode, Difficulty: Normal}, outcome, 1)
				c = c.Launch(onNormal(missions[1]), pair)
				assert.Equal(t, mode == Coop && outcome == Victory, c.Loadout(veteran) != Loadout{}, "%s in %s", outcome, mode)
			}
		}
	}
}

func TestMissionScoreCountsOnlyWhereItComparesWithOthers(t *testing.T) {
	first := onNormal(campaignMissions(t)[0])
	c, w := sortie(Campaign{}, first, Defeat, 60)
	assert.Equal(t, Credit{MissionScore: true}, c.Credit(w, veteran))
	assert.Equal(t, Credit{Unranked: "No high score: you joined late"}, c.Credit(w, latecomer))
	w.Unranked = true
	assert.Contains(t, c.Credit(w, veteran).Unranked, "assist or a bot")

	c, w = sortie(Campaign{}, first, Victory, 40)
	assert.Equal(t, Credit{Victory: true, MissionScore: true}, c.Credit(w, latecomer))

	first.Difficulty = Practice
	c, w = sortie(Campaign{}, first, Victory, 1)
	assert.Equal(t, Credit{Victory: true, Unranked: "Practice keeps no high scores"}, c.Credit(w, veteran))

	for _, id := range []string{"crossfire", "training"} {
		c, w = sortie(Campaign{}, onNormal(mission(t, id)), Victory, 1)
		assert.Zero(t, c.Credit(w, veteran))
	}
}

func TestObjectivesCountForEveryPilotOfAVictoryButNotInPracticeOrFromTheBoss(t *testing.T) {
	ice := onNormal(mission(t, "white-silence")) // its second and third are to be quick and to take few hits
	c, w := sortie(Campaign{}, ice, Victory, 90)
	assert.Equal(t, [3]bool{false, true, true}, c.Credit(w, latecomer).Goals)
	practice, fromBoss := ice, ice
	practice.Difficulty, fromBoss.Start = Practice, fromBoss.Mission.LastBoss()
	for setup, outcome := range map[Setup]Outcome{ice: Defeat, practice: Victory, fromBoss: Victory} {
		c, w = sortie(Campaign{}, setup, outcome, 1)
		assert.Zero(t, c.Credit(w, veteran).Goals)
	}
}

func TestSavedRunGoesOnAnotherEveningWithEverybodysRefits(t *testing.T) {
	missions := campaignMissions(t)
	c, _ := sortie(NewCampaign(1, missions[0]), onNormal(missions[0]), Victory, 1)
	c, _ = sortie(c, onNormal(missions[1]), Victory, 1)
	c = c.Pick(veteran, lastOf(c.Offer(veteran))).Pick(latecomer, lastOf(c.Offer(latecomer)))
	data, err := json.Marshal(c)
	require.NoError(t, err)
	var saved Campaign
	require.NoError(t, json.Unmarshal(data, &saved))
	assert.Equal(t, c, saved)

	setup, goesOn := saved.Continuation(builtIn(t))
	require.True(t, goesOn)
	assert.Equal(t, onNormal(missions[2]), setup)
	bob, ann := Entrant{Aircraft: 1, Name: "BOB"}, Entrant{Aircraft: 2, Name: "Ann"} // they arrive in the other order
	resumed := NewCampaign(1, missions[0]).Resume(saved).Launch(setup, []Entrant{bob})
	assert.True(t, resumed.Offers(missions[2]))
	assert.Equal(t, c.Loadout(latecomer), resumed.Loadout(bob))
	assert.Equal(t, c.Loadout(veteran), resumed.Loadout(ann), "also one who drops in")
	assert.Equal(t, c.Run(), resumed.Run())

	assert.ErrorContains(t, json.Unmarshal([]byte(`{"open":-1}`), &saved), "out of range")
}

func TestAResumedRunKnowsAPilotByTheirNewName(t *testing.T) {
	saved, _ := sortie(Campaign{}, onNormal(campaignMissions(t)[0]), Victory, 10)
	offer := saved.Offer(veteran)
	require.NotZero(t, offer)
	resumed := Campaign{}.Resume(saved.Rename(veteran, "Annie"))
	assert.Equal(t, offer, resumed.Offer(Entrant{Aircraft: 7, Name: "Annie"}))
	assert.Zero(t, resumed.Offer(Entrant{Aircraft: 7, Name: veteran.Name}))
	assert.Equal(t, offer, saved.Offer(Entrant{Aircraft: 7, Name: veteran.Name}), "a Campaign is a value")
}
