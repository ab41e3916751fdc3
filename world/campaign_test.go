package world

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const veteran, latecomer AircraftID = 1, 2

// sortie launches a match and ends it. The veteran flies all of it and gains a level of spread,
// and the latecomer joins at the given tick of 100.
func sortie(c Campaign, setup Setup, outcome Outcome, latecomerJoins Tick) (Campaign, *World) {
	c = c.Launch(setup, []AircraftID{veteran, latecomer})
	w := New(setup)
	w.Step(&Frame{Changes: []Change{{Kind: Join, Aircraft: veteran, Loadout: c.Loadout(veteran)}}})
	hold(w, latecomerJoins-w.Tick)
	w.Step(&Frame{Changes: []Change{{Kind: Join, Slot: 1, Aircraft: latecomer}}})
	hold(w, 100-w.Tick)
	w.Aircraft[0].Spread++
	w.Outcome, w.Score = outcome, 100
	return c.Finish(w), w
}

func onNormal(m *Mission) Setup { return Setup{Mission: m, Mode: m.Modes[0], Difficulty: Normal} }

func TestWinningInOrderOpensEachMissionAndMakesARankedRun(t *testing.T) {
	missions := campaignMissions(t)
	c := NewCampaign(1, missions[0])
	var w *World
	for place, m := range missions {
		assert.True(t, c.Offers(m))
		assert.Equal(t, place == len(missions)-1, c.Offers(missions[len(missions)-1]))
		assert.False(t, c.Run().Complete)
		c, w = sortie(c, onNormal(m), Victory, 90)
		assert.Equal(t, c, c.Finish(w), "a result counts once")
	}
	assert.Equal(t, Run{Won: 6, Score: 600, Ranked: true, Difficulty: Normal, LargestTeam: 2, Complete: true}, c.Run())
	assert.Equal(t, Credit{Victory: true, RunScore: true, Unranked: "No mission record with carried upgrades"}, c.Credit(w, veteran))
	assert.False(t, c.Credit(w, latecomer).RunScore, "it missed most of the first mission")
}

func TestOpenMissionsReachOnePastTheFurthestWon(t *testing.T) {
	missions := campaignMissions(t)
	for furthest, open := range map[string]int{"none": 1, missions[2].ID: 4, missions[5].ID: 6} {
		assert.Equal(t, open, builtIn(t).OpenMissions(func(id string) bool { return id == furthest }))
	}
	assert.True(t, NewCampaign(1, missions[3]).Offers(missions[3]), "the mission that the host named")
	assert.True(t, NewCampaign(1, missions[0]).Offers(mission(t, "endless")))
}

func TestRetryRestoresTheRunAndTheUpgradesButClosesNoMission(t *testing.T) {
	missions := campaignMissions(t)
	c, _ := sortie(NewCampaign(1, missions[0]), onNormal(missions[0]), Victory, 1)
	c, _ = sortie(c, onNormal(missions[1]), Victory, 1)
	require.EqualValues(t, 2, c.Loadout(veteran).Spread)

	c = c.Retry().Launch(onNormal(missions[1]), []AircraftID{veteran})
	assert.EqualValues(t, 1, c.Loadout(veteran).Spread)
	assert.Equal(t, 1, c.Run().Won)
	assert.True(t, c.Run().Ranked)
	assert.True(t, c.Offers(missions[2]))
}

func TestOnlyACoopVictoryCarriesUpgrades(t *testing.T) {
	missions := campaignMissions(t)
	for _, m := range builtIn(t).Missions() {
		for _, mode := range m.Modes {
			for _, outcome := range []Outcome{Victory, Defeat} {
				c, _ := sortie(Campaign{}, Setup{Mission: m, Mode: mode, Difficulty: Normal}, outcome, 1)
				c = c.Launch(onNormal(missions[1]), []AircraftID{veteran})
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

	c, w = sortie(Campaign{}, onNormal(mission(t, "crossfire")), Victory, 1)
	assert.Zero(t, c.Credit(w, veteran))
}

func TestCampaignComesBackWholeFromItsJSON(t *testing.T) {
	missions := campaignMissions(t)
	c, _ := sortie(NewCampaign(1, missions[0]), onNormal(missions[0]), Victory, 1)
	c, _ = sortie(c, onNormal(missions[1]), Victory, 1)
	data, err := json.Marshal(c)
	require.NoError(t, err)
	var read Campaign
	require.NoError(t, json.Unmarshal(data, &read))
	assert.Equal(t, c, read)
	assert.ErrorContains(t, json.Unmarshal([]byte(`{"open":-1}`), &read), "out of range")
}
