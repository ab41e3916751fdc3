//go:build !js

package store

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"wingmates/world"
)

var board = Board{Mission: "first", Difficulty: world.Normal, Team: 2}

func result(points int64) Result {
	return Result{Board: board, Score: Score{Points: points, Pilots: "Ace, Zoë", When: time.Unix(1798000000, 5)}}
}

func TestABoardKeepsItsFiveBestScores(t *testing.T) {
	dir := t.TempDir()
	s := Open(dir)
	var places []int
	for _, points := range []int64{30, 50, 10, 40, 20, 5, 45, 45} {
		places = append(places, s.Record(result(points)))
	}
	assert.Equal(t, []int{1, 1, 3, 2, 4, 0, 2, 2}, places)
	var best []int64
	for _, score := range Open(dir).Best(board) {
		best = append(best, score.Points)
	}
	assert.Equal(t, []int64{50, 45, 40, 30, 20}, best)
}

func TestOnlyComparableRunsShareABoard(t *testing.T) {
	s := Open(t.TempDir())
	practice, assisted, harder, alone := result(9), result(9), result(1), result(1)
	practice.Difficulty, assisted.Unranked, harder.Difficulty, alone.Team = world.Practice, true, world.Ace, 1
	assert.Equal(t, []int{0, 0, 1, 1, 1}, []int{s.Record(practice), s.Record(assisted), s.Record(result(5)), s.Record(harder), s.Record(alone)})
	assert.Equal(t, []Board{harder.Board, alone.Board, board}, s.Boards("first"))
	assert.Empty(t, s.Boards(Campaign))
}

func TestAVictoryUnlocksAllUpToTheNextMission(t *testing.T) {
	dir := t.TempDir()
	campaign := []*world.Mission{{ID: "a"}, {ID: "b"}, {ID: "c"}, {ID: "d"}}
	s := Open(dir)
	assert.Equal(t, 1, s.Unlocked(campaign))
	s.Win("b", world.Hard)
	s.Win("b", world.Easy)
	assert.Equal(t, 3, Open(dir).Unlocked(campaign))
	hardest, _ := Open(dir).Won("b")
	assert.Equal(t, world.Hard, hardest)
	s.Win("d", world.Practice)
	assert.Equal(t, 4, s.Unlocked(campaign))
}

func TestOneBrokenScoreCostsNoOther(t *testing.T) {
	s := Open(t.TempDir())
	s.Record(result(111))
	s.Record(result(222))
	broken := strings.Replace(fileIn(t, s.Folder(), "scores.toml"), "points = 222", "points = 'many'", 1)

	s = Open(with(t, "scores.toml", broken))
	assert.Len(t, s.Best(board), 1)
	assert.Contains(t, told(s), "score number 1 is incomplete")
	assert.Equal(t, broken, fileIn(t, s.Folder(), "scores.toml.damaged-1"))
}
