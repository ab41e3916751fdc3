package store

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"wingmates/world"
)

var scoresFile = file{
	name:    "scores.toml",
	header:  "# Wingmates high scores, and the hardest difficulty on which each mission was won.\n\n",
	problem: unusableScores,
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

// add merges entries in, and keeps the best of each board.
func (r *records) add(entries ...entry) {
	all := slices.Concat(r.entries, entries)
	slices.SortFunc(all, compareEntries)
	r.entries = all[:0]
	for _, e := range slices.Compact(all) {
		if kept := len(r.entries); kept < scoresPerBoard || r.entries[kept-scoresPerBoard].Board != e.Board {
			r.entries = append(r.entries, e)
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

// unusableScores describes one thing in t that a save would drop, if there is any.
func unusableScores(t table) string {
	if won, present := t["won"]; present && asTable(won) == nil {
		return "won is not a section"
	}
	for i, v := range asItems(t["score"]) {
		if _, ok := readEntry(asTable(v)); !ok {
			return fmt.Sprintf("score number %d is incomplete", i+1)
		}
	}
	return ""
}

// read merges in all that is sound in t, and describes the victories that are not.
func (r *records) read(t table) (problems []string) {
	won := asTable(t["won"])
	for _, mission := range slices.Sorted(maps.Keys(won)) {
		if i, err := asChoice(won[mission], difficultyNames); err == nil {
			r.win(mission, world.Difficulty(i))
		} else if asTable(won[mission]) == nil {
			problems = append(problems, fmt.Sprintf("the victory in %s is ignored: %v", quote(mission), err))
		}
	}
	var entries []entry
	for _, v := range asItems(t["score"]) {
		if e, ok := readEntry(asTable(v)); ok {
			entries = append(entries, e)
		}
	}
	r.add(entries...)
	return problems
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
func (r *records) write(t table) {
	won := asTable(t["won"])
	if won == nil {
		won = table{}
	}
	for mission, difficulty := range r.won {
		won[mission] = difficulty.String()
	}
	written := make(map[entry]table, len(r.entries))
	for _, v := range asItems(t["score"]) {
		if e, ok := readEntry(asTable(v)); ok && written[e] == nil {
			written[e] = asTable(v)
		}
	}
	scores := make([]value, len(r.entries))
	for i, e := range r.entries {
		if written[e] == nil {
			written[e] = table{
				"mission": e.Mission, "difficulty": e.Difficulty.String(), "team": e.Team,
				"points": e.Points, "pilots": e.Pilots, "when": e.When,
			}
		}
		scores[i] = written[e]
	}
	t["won"], t["score"] = won, scores
}
