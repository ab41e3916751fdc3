//go:build !js

package store

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world"
)

var board = Board{Mission: "first", Difficulty: world.Normal, Team: 2}

func score(points int64) Score {
	return Score{Points: points, Pilots: "Ace, Zoë", When: time.Unix(1798000000, 5)}
}

func TestABoardKeepsItsFiveBestScores(t *testing.T) {
	dir := t.TempDir()
	s := Open(dir)
	var places []int
	for _, points := range []int64{30, 50, 10, 40, 20, 5, 45, 45} {
		places = append(places, s.Record(board, score(points)))
	}
	assert.Equal(t, []int{1, 1, 3, 2, 4, 0, 2, 2}, places)
	var best []int64
	for _, kept := range Open(dir).Best(board) {
		best = append(best, kept.Points)
	}
	assert.Equal(t, []int64{50, 45, 40, 30, 20}, best)
}

func TestOnlyComparableRunsShareABoard(t *testing.T) {
	s := Open(t.TempDir())
	harder, alone := board, board
	harder.Difficulty, alone.Team = world.Ace, 1
	assert.Equal(t, []int{1, 1, 1}, []int{s.Record(board, score(5)), s.Record(harder, score(1)), s.Record(alone, score(1))})
	assert.Equal(t, []Board{harder, alone, board}, s.Scores().Of("first"))
	assert.Empty(t, s.Scores().Of(Campaign))
}

func TestTheHardestVictoryIsKept(t *testing.T) {
	dir := t.TempDir()
	s := Open(dir)
	s.Win("b", world.Hard)
	s.Win("b", world.Easy)
	hardest, won := Open(dir).Won("b")
	assert.True(t, won)
	assert.Equal(t, world.Hard, hardest)
	_, won = s.Won("a")
	assert.False(t, won)
}

func TestOneBrokenScoreCostsNoOther(t *testing.T) {
	s := Open(t.TempDir())
	s.Record(board, score(111))
	s.Record(board, score(222))
	broken := strings.Replace(fileIn(t, s.Folder(), "progress.toml"), "points = 222", "points = 'many'", 1)

	s = Open(with(t, "progress.toml", broken))
	assert.Len(t, s.Best(board), 1)
	assert.Contains(t, told(s), "score number 1 is incomplete")
	assert.Equal(t, broken, fileIn(t, s.Folder(), "progress.toml.damaged-1"))
}

func TestWhatThisVersionDoesNotKnowSurvivesANewScore(t *testing.T) {
	dir := with(t, "progress.toml", `season = 3
		[[score]] # my best
		mission = 'first'
		difficulty = 'normal'
		team = 2
		points = 100
		medal = 'gold'
		[score.replay]
		file = 'a.replay'
		[[score.laps]]
		ticks = 7
		[mission.first.normal]
		medal = 'tin'
		[mission.first.nightmare]
		grade = 'Z'
		[progress.run]
		stage = 4`)
	s := Open(dir)
	assert.Equal(t, 1, s.Record(board, score(200)))
	s.Achieve("first", world.Normal, Feat{Grade: "A"})
	assert.Empty(t, s.Notices())
	for _, kept := range []string{
		"season = 3", "[[score]] # my best\ndifficulty = 'normal'\nmedal = 'gold'\nmission = 'first'\npoints = 100",
		"[score.replay]\nfile = 'a.replay'", "[[score.laps]]\nticks = 7", "medal = 'tin'", "[mission.first.nightmare]\ngrade = 'Z'", "[progress.run]\nstage = 4",
	} {
		assert.Contains(t, fileIn(t, dir, "progress.toml"), kept)
	}
	assert.Len(t, Open(dir).Best(board), 2)
}

func TestWhatThisVersionDoesNotKnowSurvivesAVictory(t *testing.T) {
	s := Open(with(t, "scores.toml", "[won]\nlater = 'nightmare'\n[won.versus]\nduels = 2"))
	s.Win("first", world.Hard)
	assert.Contains(t, told(s), `the victory in "later" is ignored`)
	for _, kept := range []string{"later = 'nightmare'", "[won.versus]\nduels = 2"} {
		assert.Contains(t, fileIn(t, s.Folder(), "scores.toml"), kept)
	}
}

func TestOnlyTheLatestDailyRunsKeepTheirBoards(t *testing.T) {
	s := Open(t.TempDir())
	s.Record(board, score(1))
	for day := range int32(daysKept + 1) {
		for team := 1; team <= 2; team++ {
			require.Equal(t, 1, s.Record(Board{Daily(20261201 + day), world.Normal, team}, score(7)))
		}
	}
	saved := Open(s.Folder())
	days := saved.Scores().Days()
	require.Len(t, days, daysKept)
	assert.Equal(t, []int32{20261231, 20261202}, []int32{days[0], days[daysKept-1]})
	assert.NotContains(t, fileIn(t, s.Folder(), "progress.toml"), "20261201")
	assert.Len(t, saved.Best(board), 1)
}

func BenchmarkRecordAmong5000Scores(b *testing.B) {
	s := Open(b.TempDir())
	var entries []entry
	for i := range 5000 {
		entries = append(entries, newEntry(Board{fmt.Sprint("mission-", i/ScoresPerBoard), world.Normal, 1}, score(int64(i+1))))
	}
	s.progress.scores.add(entries...)
	s.saveProgress()
	var points int64
	for b.Loop() {
		points++
		s.Record(board, score(points))
	}
	require.Empty(b, s.Notices())
	require.Greater(b, len(Open(s.Folder()).progress.scores.entries), 5000)
}
