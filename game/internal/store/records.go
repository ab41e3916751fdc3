package store

import (
	"fmt"
	"maps"
	"slices"

	"wingmates/world"
)

var scoresFile = file{
	name:    "scores.toml",
	header:  "# Wingmates high scores, and the hardest difficulty on which each mission was won.\n\n",
	problem: unusableRecords,
}

// records is the contents of scores.toml, which the first release reads and writes too. The
// victories are common to both. The scores are that release's alone: new ones go to progress.toml,
// where it can neither rank them among its own nor drop them.
type records struct {
	scores Boards
	won    map[string]world.Difficulty
}

// Win notes that this player helped to win a mission. Every victory counts, ranked or not.
func (s *Store) Win(mission string, difficulty world.Difficulty) {
	s.records.win(mission, difficulty)
	s.saveRecords()
	if s.progressUnsaved {
		s.saveProgress()
	}
}

// Won returns the hardest difficulty on which a mission has been won.
func (s *Store) Won(mission string) (world.Difficulty, bool) {
	difficulty, ok := s.records.won[mission]
	return difficulty, ok
}

// saveRecords also takes in what other copies of the game have saved meanwhile.
func (s *Store) saveRecords() {
	s.recordsUnsaved = !s.update(scoresFile, func(t table) {
		s.records.read(t)
		s.records.write(t)
	})
}

func (r *records) win(mission string, difficulty world.Difficulty) {
	if r.won == nil {
		r.won = map[string]world.Difficulty{}
	}
	if best, won := r.won[mission]; !won || hardness(difficulty) > hardness(best) {
		r.won[mission] = difficulty
	}
}

// unusableRecords describes one thing in t that a save would drop, if there is any.
func unusableRecords(t table) string {
	if won, present := t["won"]; present && asTable(won) == nil {
		return "won is not a section"
	}
	return incompleteScore(t)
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
	r.scores.read(t)
	return problems
}

func (r *records) write(t table) {
	won := t.section("won")
	for mission, difficulty := range r.won {
		won[mission] = difficulty.String()
	}
	r.scores.write(t)
}
