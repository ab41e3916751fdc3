package world

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var modesWithTeams = modesThat(Mode.Teams)

func teamsOf(w *World) (teams []Team) {
	for _, a := range w.Aircraft {
		if a.ID != 0 {
			teams = append(teams, a.Team)
		}
	}
	return teams
}

// enlist starts a match in which each pilot asks for the given side.
func enlist(t *testing.T, mode Mode, wishes ...Team) *World {
	t.Helper()
	w, f := New(Setup{Mission: custom(t, emptySky), Mode: mode, Difficulty: Normal}), launchFrame(len(wishes))
	for i, team := range wishes {
		f.Changes[i].Team = team
	}
	w.Step(f)
	return w
}

func TestChosenSidesStandAndTheRestMakeThemEven(t *testing.T) {
	eachMode(t, modesWithTeams, func(t *testing.T, mode Mode) {
		assert.Equal(t, []Team{Red, Blue, Red, Blue}, teamsOf(enlist(t, mode, NoTeam, NoTeam, NoTeam, NoTeam)))
		assert.Equal(t, []Team{Blue, Blue, Red, Red}, teamsOf(enlist(t, mode, NoTeam, NoTeam, Red, Red)))
		assert.Equal(t, []Team{Red, Red, Red, Blue}, teamsOf(enlist(t, mode, Red, Red, Red, NoTeam)))
	})
	assert.Equal(t, []Team{NoTeam, NoTeam}, teamsOf(enlist(t, Deathmatch, Red, Red)))
}

func TestALateJoinerHelpsTheSmallerSideOrTheOneBehind(t *testing.T) {
	w := duel(t, TeamDeathmatch, 2)
	frag(w, 0, 1)
	change(w, Join, 2)
	change(w, Join, 3)
	assert.Equal(t, []Team{Red, Blue, Blue, Red}, teamsOf(w))
	assert.Positive(t, w.Aircraft[3].Shield)
}

func TestABotChangesSidesWhenItIsNextDowned(t *testing.T) {
	w := duel(t, TeamDeathmatch, 5)
	w.Aircraft[2].Bot = true
	change(w, Leave, 3)
	frag(w, 1, 4)
	assert.Equal(t, []Team{Red, Blue, Red, Red}, teamsOf(w), "a person stays while a bot could go")

	frag(w, 1, 2)
	holdUntil(t, w, respawnWait, w.Aircraft[2].OnField)
	assert.Equal(t, []Team{Red, Blue, Blue, Red}, teamsOf(w))
	assert.Greater(t, w.Aircraft[2].Pos.X, Width/2)
}

func TestWhenASideEmptiesAPilotCrossesOverWithoutTheFlag(t *testing.T) {
	w := duel(t, CaptureTheFlag, 3)
	flyTo(w, 2, w.flag(Blue).Pos)
	require.True(t, w.flag(Blue).Carried)
	change(w, Leave, 1)
	assert.Equal(t, []Team{Red, Blue}, teamsOf(w))
	assert.False(t, w.flag(Blue).Carried)
}

func TestTheLeadingSideWinsWhenTimeIsUp(t *testing.T) {
	eachMode(t, modesWithTeams, func(t *testing.T, mode Mode) {
		w := duel(t, mode, 2)
		w.Versus.Scores, w.Versus.TimeLeft = [3]int32{Red: 1, Blue: 2}, 3
		hold(w, 2)
		assert.Equal(t, Undecided, w.Outcome)
		guess(w, 5)
		assert.Equal(t, Undecided, w.Outcome)
		assert.Equal(t, 1, countOf(hold(w, 1), MatchEnded))
		assert.Equal(t, Victory, w.Outcome)
		assert.Equal(t, Blue, w.Versus.Winner)
	})
}

func TestATieGoesToSuddenDeathAndAtLastToADraw(t *testing.T) {
	eachMode(t, versusModes, func(t *testing.T, mode Mode) {
		w := duel(t, mode, 2)
		w.Versus.TimeLeft = 1
		hold(w, 1)
		assert.True(t, w.Versus.SuddenDeath)
		assert.Equal(t, suddenDeathTime, w.Versus.TimeLeft)

		w.Versus.TimeLeft = 1
		hold(w, 1)
		assert.Equal(t, Draw, w.Outcome)
		assert.Equal(t, NoTeam, w.Versus.Winner)
		assert.Equal(t, NoSlot, w.Versus.WinnerSlot)
	})
}

func TestPilotsWhoAllChooseOneSideAreSplitAndTheMatchBegins(t *testing.T) {
	eachMode(t, modesWithTeams, func(t *testing.T, mode Mode) {
		for _, side := range bothTeams {
			w := enlist(t, mode, side, side, side, side)
			assert.ElementsMatch(t, []Team{Red, Red, Blue, Blue}, teamsOf(w))
			assert.EqualValues(t, 1, w.Versus.Round)
			assert.Equal(t, []Team{side}, teamsOf(enlist(t, mode, side)), "one pilot waits for an opponent")
		}
	})
}
