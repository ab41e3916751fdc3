package debrief

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/game/internal/catalog"
	"wingmates/world"
)

func report(t *testing.T, mode world.Mode, outcome world.Outcome, versus world.Versus, aircraft ...world.Aircraft) Report {
	rules, err := world.LoadRules(assets.Rules())
	require.NoError(t, err)
	w := world.New(world.Setup{Mission: catalog.Catalog{Rules: rules}.Missions(mode)[0], Mode: mode, Difficulty: world.Normal})
	w.Outcome, w.Versus, w.Score = outcome, versus, 500_000
	for i, a := range aircraft {
		a.ID = world.AircraftID(i + 1)
		w.Aircraft[i] = a
	}
	return New(w, func(slot world.Slot) string { return []string{"Ada", "Bo", "Cy"}[slot] })
}

func TestMedalsGoToTheBestAndAreSharedOnATie(t *testing.T) {
	r := report(t, world.Coop, world.Victory, world.Versus{WinnerSlot: world.NoSlot},
		world.Aircraft{Score: 10, Stats: world.Stats{Kills: 120, Revives: 2, Hits: 3}},
		world.Aircraft{Score: 30, Stats: world.Stats{Kills: 150, Revives: 2, Deaths: 1, Hits: 9}},
		world.Aircraft{Score: 20, Stats: world.Stats{Kills: 5, Grazes: 3}})
	assert.Equal(t, "Bo, Cy, Ada", r.Names())
	assert.Equal(t, []Medal{topGun, guardian}, r.Pilots[0].Medals)
	assert.Equal(t, []Medal{untouchable}, r.Pilots[1].Medals, "three grazes are too few, though they are the most")
	assert.Equal(t, []Medal{guardian, survivor}, r.Pilots[2].Medals)
}

func TestNobodySurvivesADefeat(t *testing.T) {
	r := report(t, world.Coop, world.Defeat, world.Versus{}, world.Aircraft{Stats: world.Stats{Kills: 3}})
	assert.Equal(t, "DEFEAT", r.Headline)
	assert.Empty(t, r.Pilots[0].Medals)
}

func TestADefeatNamesItsCause(t *testing.T) {
	flying, downed := world.Aircraft{State: world.Flying}, world.Aircraft{State: world.Out}
	cause := func(aircraft ...world.Aircraft) string {
		return report(t, world.Coop, world.Defeat, world.Versus{}, aircraft...).Cause
	}
	assert.Equal(t, "Shot down with no life left.", cause(downed))
	assert.Equal(t, "No life was left, and nobody reached Bo in time.", cause(flying, downed))
	assert.Equal(t, "The boss held out for too long.", cause(flying, flying))
	assert.Empty(t, report(t, world.Coop, world.Victory, world.Versus{}, downed, flying).Cause)
}

func TestVersusWinnersComeFirst(t *testing.T) {
	pilots := []world.Aircraft{
		{Team: world.Red, Stats: world.Stats{Kills: 9}}, {Team: world.Blue, Stats: world.Stats{Kills: 2}}, {Team: world.Blue, Stats: world.Stats{Captures: 1}},
	}
	teams := report(t, world.CaptureTheFlag, world.Victory, world.Versus{Winner: world.Blue}, pilots...)
	assert.Equal(t, "BLUE WINS", teams.Headline)
	assert.Equal(t, "Cy, Bo, Ada", teams.Names())
	assert.Equal(t, "Bo WINS", report(t, world.Deathmatch, world.Victory, world.Versus{WinnerSlot: 1}, pilots...).Headline)
}

func TestOnlyAMissionThatIsWonHasATallyAndItAddsUpToTheScore(t *testing.T) {
	won := report(t, world.Coop, world.Victory, world.Versus{}, world.Aircraft{})
	var sum int64
	for _, line := range won.Tally {
		sum += line.Points
	}
	assert.Equal(t, won.Score, sum)
	assert.Less(t, won.Tally[0].Points, won.Score, "some of it is bonuses")
	assert.NotEmpty(t, won.Grade)
	assert.Len(t, won.Goals, 3)

	lost := report(t, world.Coop, world.Defeat, world.Versus{}, world.Aircraft{})
	assert.Empty(t, lost.Tally)
	assert.Empty(t, lost.Grade)
	assert.Empty(t, report(t, world.Training, world.Victory, world.Versus{}, world.Aircraft{}).Tally)
}
