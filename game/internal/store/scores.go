package store

import (
	"slices"
	"time"

	"wingmates/world"
)

// These stand in a Board for a run through the whole campaign. No mission has such an id.
const (
	Campaign      = "(campaign of 12)"
	ShortCampaign = "(campaign)" // from when it had six missions; it gets no new scores
)

// ScoresPerBoard is how many scores a Board keeps.
const ScoresPerBoard = 5

// Board names one table of high scores. Only runs on the same Board are comparable.
type Board struct {
	Mission    string // a mission's id, the endless one included, Campaign, a Daily or an Own
	Difficulty world.Difficulty
	Team       int // the most aircraft that flew at once
}

// BoardOf returns the board on which a match is ranked.
func BoardOf(setup world.Setup, team int) Board {
	board := Board{Mission: setup.Mission.ID, Difficulty: setup.Difficulty, Team: team}
	switch {
	case setup.Daily != 0:
		board.Mission = Daily(setup.Daily)
	case setup.Mission.Source != nil:
		board.Mission = Own(setup.Mission)
	}
	return board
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
	s.progress.scores.add(e)
	s.saveProgress()
	return slices.Index(s.Best(board), e.Score) + 1
}

// Best returns a board's scores, highest first.
func (s *Store) Best(board Board) []Score { return s.Scores().Best(board) }

// Scores returns the high scores.
func (s *Store) Scores() Boards { return s.progress.scores }

// FirstScores returns the first release's high scores, which were scored by other rules.
func (s *Store) FirstScores() Boards { return s.records.scores }
