package store

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"wingmates/world"
)

// maxPilotsLength is how many characters of a team's names are kept with its score.
const maxPilotsLength = 80

// Boards is a set of high-score tables, as a file's [[score]] list holds them. Two sets merge
// without conflict, in any order.
type Boards struct {
	entries []entry // sorted by board, then by rank
}

type entry struct {
	Board
	Score
}

// newEntry puts a score in the form in which it reads back, so that a saved copy of it compares equal.
func newEntry(board Board, score Score) entry {
	pilots := []rune(strings.ToValidUTF8(score.Pilots, ""))
	score.Pilots = string(pilots[:min(len(pilots), maxPilotsLength)])
	score.When = time.Unix(score.When.Unix(), 0).UTC()
	board.Team = min(max(board.Team, 1), world.MaxAircraft)
	return entry{board, score}
}

// Best returns a board's scores, highest first.
func (b Boards) Best(board Board) []Score {
	var scores []Score
	for _, e := range b.entries {
		if e.Board == board {
			scores = append(scores, e.Score)
		}
	}
	return scores
}

// Of returns the boards of a mission, of Campaign or of a Daily run that hold a score: the hardest
// first, and then the smallest team.
func (b Boards) Of(mission string) []Board {
	var boards []Board
	for _, e := range b.entries {
		if e.Mission == mission {
			boards = append(boards, e.Board)
		}
	}
	return slices.Compact(boards)
}

// Empty reports whether no board holds a score.
func (b Boards) Empty() bool { return len(b.entries) == 0 }

// add merges entries in, and keeps the best of each board.
func (b *Boards) add(entries ...entry) {
	all := slices.Concat(b.entries, entries)
	slices.SortFunc(all, compareEntries)
	b.entries = all[:0]
	for _, e := range slices.Compact(all) {
		if kept := len(b.entries); kept < ScoresPerBoard || b.entries[kept-ScoresPerBoard].Board != e.Board {
			b.entries = append(b.entries, e)
		}
	}
}

func compareEntries(a, b entry) int {
	switch {
	case a.Mission != b.Mission:
		return cmp.Compare(a.Mission, b.Mission)
	case a.Difficulty != b.Difficulty:
		return cmp.Compare(hardness(b.Difficulty), hardness(a.Difficulty))
	}
	return cmp.Or(cmp.Compare(a.Team, b.Team), cmp.Compare(b.Points, a.Points), a.When.Compare(b.When), cmp.Compare(a.Pilots, b.Pilots))
}

// hardness orders the difficulties, which their values do not.
func hardness(d world.Difficulty) int { return slices.Index(world.Difficulties(), d) }

// incompleteScore describes one score in t that a save would drop, if there is any.
func incompleteScore(t table) string {
	for i, v := range asItems(t["score"]) {
		if _, ok := readEntry(asTable(v)); !ok {
			return fmt.Sprintf("score number %d is incomplete", i+1)
		}
	}
	return ""
}

// read merges in the sound scores of t.
func (b *Boards) read(t table) {
	var entries []entry
	for _, v := range asItems(t["score"]) {
		if e, ok := readEntry(asTable(v)); ok {
			entries = append(entries, e)
		}
	}
	b.add(entries...)
}

// readEntry needs a board and points. A score is worth keeping without its names or its date.
func readEntry(t table) (entry, bool) {
	mission, badMission := asText(t["mission"])
	difficulty, badDifficulty := asChoice(t["difficulty"], difficultyNames)
	team, badTeam := asNumber(t["team"], 1, world.MaxAircraft)
	points, badPoints := asNumber(t["points"], 0, math.MaxInt64)
	pilots, _ := asText(t["pilots"])
	e := newEntry(Board{mission, world.Difficulty(difficulty), int(team)}, Score{points, pilots, asTime(t["when"])})
	return e, errors.Join(badMission, badDifficulty, badTeam, badPoints) == nil
}

// write leaves a score that t has already as it is there, with any keys that this version does not know.
func (b Boards) write(t table) {
	written := make(map[entry]table, len(b.entries))
	for _, v := range asItems(t["score"]) {
		if e, ok := readEntry(asTable(v)); ok && written[e] == nil {
			written[e] = asTable(v)
		}
	}
	scores := make([]value, len(b.entries))
	for i, e := range b.entries {
		if written[e] == nil {
			written[e] = table{
				"mission": e.Mission, "difficulty": e.Difficulty.String(), "team": e.Team,
				"points": e.Points, "pilots": e.Pilots, "when": e.When,
			}
		}
		scores[i] = written[e]
	}
	t["score"] = scores
}
