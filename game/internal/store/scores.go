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
	Pilots string // their names, as one text
	When   time.Time
}

// Result is a run as its confirmed world ended it.
type Result struct {
	Board
	Score

	// Unranked is set if an assist or a bot took part, or if a single mission did not begin with
	// the standard loadout.
	Unranked bool
}

// Record keeps a result among the high scores if it is comparable and good enough. It returns
// its place from 1, or 0. Recording the same result again changes nothing.
func (s *Store) Record(r Result) int {
	if r.Unranked || r.Difficulty == world.Practice || r.Points <= 0 {
		return 0
	}
	e := newEntry(r.Board, r.Score)
	s.records.add(e)
	s.saveRecords()
	return slices.Index(s.Best(r.Board), e.Score) + 1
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

// Unlocked returns how many of the campaign's missions, given in order, are open: all up to the
// one after the furthest that has been won.
func (s *Store) Unlocked(campaign []*world.Mission) int {
	open := 1
	for i, mission := range campaign {
		if _, won := s.Won(mission.ID); won {
			open = i + 2
		}
	}
	return min(open, len(campaign))
}

// saveRecords also takes in what other copies of the game have saved meanwhile.
func (s *Store) saveRecords() {
	s.update(scoresFile, func(t table) {
		s.records.read(t)
		s.records.write(t)
	})
}
