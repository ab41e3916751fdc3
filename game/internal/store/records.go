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

var scoresFile = file{
	name:    "scores.toml",
	header:  "# Wingmates high scores, and the hardest difficulty on which each mission was won.\n\n",
	problem: func(t table) string { return new(records).read(t) },
}

// maxPilotsLength is how many characters of a team's names are kept with its score.
const maxPilotsLength = 80

// records is the contents of scores.toml. Two of them merge without conflict, in any order.
type records struct {
	entries []entry // sorted by board, then by rank
	won     map[string]world.Difficulty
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

func (r *records) add(e entry) {
	i, known := slices.BinarySearchFunc(r.entries, e, func(a, b entry) int {
		return cmp.Or(
			cmp.Compare(a.Mission, b.Mission), cmp.Compare(hardness(b.Difficulty), hardness(a.Difficulty)), cmp.Compare(a.Team, b.Team),
			cmp.Compare(b.Points, a.Points), a.When.Compare(b.When), cmp.Compare(a.Pilots, b.Pilots))
	})
	if known {
		return
	}
	r.entries = slices.Insert(r.entries, i, e)
	first := slices.IndexFunc(r.entries, func(other entry) bool { return other.Board == e.Board })
	if last := first + scoresPerBoard; last < len(r.entries) && r.entries[last].Board == e.Board {
		r.entries = slices.Delete(r.entries, last, last+1)
	}
}

func (r *records) win(mission string, difficulty world.Difficulty) {
	if r.won == nil {
		r.won = map[string]world.Difficulty{}
	}
	if best, won := r.won[mission]; !won || hardness(difficulty) > hardness(best) {
		r.won[mission] = difficulty
	}
}

// hardness orders the difficulties, which their values do not.
func hardness(d world.Difficulty) int { return slices.Index(world.Difficulties(), d) }

// read merges in all that is sound in t, and describes one thing that is not, if any.
func (r *records) read(t table) (problem string) {
	won, hasWon := t["won"]
	scores, hasScores := t["score"]
	list, isList := scores.([]value)
	if hasWon && asTable(won) == nil || hasScores && !isList {
		problem = "it does not hold scores"
	}
	for mission, v := range asTable(won) {
		if i, err := asChoice(v, difficultyNames()); err == nil {
			r.win(mission, world.Difficulty(i))
		} else {
			problem = "a mission was won on a difficulty that does not exist"
		}
	}
	for i, v := range list {
		if e, ok := readEntry(asTable(v)); ok {
			r.add(e)
		} else {
			problem = fmt.Sprintf("score number %d is incomplete", i+1)
		}
	}
	return problem
}

func readEntry(t table) (entry, bool) {
	mission, badMission := asText(t["mission"])
	difficulty, badDifficulty := asChoice(t["difficulty"], difficultyNames())
	team, badTeam := asNumber(t["team"], 1, world.MaxAircraft)
	points, badPoints := asNumber(t["points"], 0, math.MaxInt64)
	pilots, badPilots := asText(t["pilots"])
	when, badWhen := asTime(t["when"])
	e := newEntry(Board{mission, world.Difficulty(difficulty), int(team)}, Score{points, pilots, when})
	return e, errors.Join(badMission, badDifficulty, badTeam, badPoints, badPilots, badWhen) == nil
}

func (r *records) write(t table) {
	won := table{}
	for mission, difficulty := range r.won {
		won[mission] = difficulty.String()
	}
	var scores []table
	for _, e := range r.entries {
		scores = append(scores, table{
			"mission": e.Mission, "difficulty": e.Difficulty.String(), "team": e.Team,
			"points": e.Points, "pilots": e.Pilots, "when": e.When,
		})
	}
	t["won"], t["score"] = won, scores
}
