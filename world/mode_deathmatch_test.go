package world

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheFirstPilotToTheKillLimitWins(t *testing.T) {
	w := duel(t, Deathmatch, 3)
	for range killLimit {
		require.Equal(t, Undecided, w.Outcome)
		holdUntil(t, w, respawnWait, w.Aircraft[0].OnField)
		frag(w, 2, 0)
	}
	assert.Equal(t, Victory, w.Outcome)
	assert.Equal(t, Slot(2), w.Versus.WinnerSlot)

	frag(w, 2, 1)
	assert.EqualValues(t, killLimit, w.Aircraft[2].Stats.Kills, "nothing counts after the end")
}

func TestTwoWhoReachTheLimitTogetherFightOn(t *testing.T) {
	w := duel(t, Deathmatch, 3)
	w.Aircraft[0].Stats.Kills, w.Aircraft[1].Stats.Kills = killLimit-1, killLimit-1
	doom(w, 0, 1)
	frag(w, 1, 0)
	assert.True(t, w.Versus.SuddenDeath)

	holdUntil(t, w, respawnWait, w.Aircraft[0].OnField)
	frag(w, 2, 0)
	assert.Equal(t, Undecided, w.Outcome, "a kill that takes no lead decides nothing")
	frag(w, 1, 2)
	assert.Equal(t, Slot(1), w.Versus.WinnerSlot)
}

func TestALeaderWhoLeavesDoesNotWin(t *testing.T) {
	w := duel(t, Deathmatch, 3)
	w.Aircraft[0].Stats.Kills, w.Aircraft[2].Stats.Kills, w.Versus.TimeLeft = 5, 1, 1
	change(w, Leave, 0)
	assert.Equal(t, Slot(2), w.Versus.WinnerSlot)
}

func TestOnlyPilotsCountAsKills(t *testing.T) {
	m := custom(t, `wave = [{ at = 0, enemy = "balloon", path = "still", from = "field", x = 450, y = 360 }]`)
	w := duelIn(m, TeamDeathmatch, 2)
	faceOff(w, -200)
	holdUntil(t, w, 2*second, func() bool { return len(w.Enemies) == 0 }, Input{Buttons: Fire})
	shootDown(w, 1)
	assert.Equal(t, Downed, w.Aircraft[1].State)
	assert.Zero(t, w.Aircraft[0].Stats.Kills)
	assert.Zero(t, w.Versus.Scores)
}

func TestASideKeepsTheKillsOfAPilotWhoLeft(t *testing.T) {
	w := duel(t, TeamDeathmatch, 4)
	frag(w, 1, 0)
	change(w, Leave, 1)
	assert.Equal(t, [3]int32{Blue: 1}, w.Versus.Scores)

	w.Versus.Scores[Blue] = w.Versus.Limit - 1
	frag(w, 3, 2)
	assert.Equal(t, Blue, w.Versus.Winner)
}

func TestTheTeamLimitGrowsWithTheCrowdAndNeverShrinks(t *testing.T) {
	w := duel(t, TeamDeathmatch, 2)
	assert.EqualValues(t, 10, w.Versus.Limit)
	change(w, Join, 2)
	change(w, Leave, 2)
	assert.EqualValues(t, 15, w.Versus.Limit)
}
