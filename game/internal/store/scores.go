package store

import (
	"slices"
	"time"

	"wingmates/world"
)

// Campaign stands in a Board for a run through the whole campaign. No mission has this id.
const Campaign = "(campaign)"

// scoresPerBoard is how many scores a Board keeps.
const scoresPerBoard = 5

// Board names one table of high scores. Only runs on the same Board are comparable.
type Board struct {
	Mission    string // a mission's id, the endless one included, or Campaign
	Difficulty world.Difficulty
	Team       int // the most aircraft that flew at once
}

// Score is one finished run.
type Score struct {
	Points int64
	Pilots string    // their names, as one text
	When   time.Time // zero if the file has lost it
}

// Record keeps a score among a board's if it is good enough. It returns its place from 1, or 0.
// Recording the same score again changes nothing.
func (s *Store) Record(board Board, score Score) int {
	if score.Points <= 0 {
		return 0
	}
	e := newEntry(board, score)
	s.records.add(e)
	s.saveRecords()
	return slices.Index(s.Best(board), e.Score) + 1
}

// Best returns a board's scores, highest first.
func (s *Store) Best(board Board) []Score {
	var scores []Score
	for _, e := range s.records.entries {
		if e.Board == board {
			scores = append(scores, e.Score)
		}
	}
	return scores
}

// Boards returns the boards of a mission, or of Campaign, that hold a score: the hardest first,
// and then the smallest team.
func (s *Store) Boards(mission string) []Board {
	var boards []Board
	for _, e := range s.records.entries {
		if e.Mission == mission {
			boards = append(boards, e.Board)
		}
	}
	return slices.Compact(boards)
}

// Win notes that this player helped to win a mission. Every victory counts, ranked or not.
func (s *Store) Win(mission string, difficulty world.Difficulty) {
	s.records.win(mission, difficulty)
	s.saveRecords()
}

// Won returns the hardest difficulty on which a mission has been won.
func (s *Store) Won(mission string) (world.Difficulty, bool) {
	difficulty, ok := s.records.won[mission]
	return difficulty, ok
}

// saveRecords also takes in what other copies of the game have saved meanwhile.
func (s *Store) saveRecords() {
	s.update(scoresFile, func(t table) {
		s.records.read(t)
		s.records.write(t)
	})
}
