package store

import "cmp"

var progressFile = file{
	name:    "progress.toml",
	header:  "# Wingmates high scores, and the objectives, best grade, best time and parts reached of each mission.\n\n",
	problem: func(t table) string { return cmp.Or(unusableFeats(t), unusableReach(t), incompleteScore(t)) },
}

// progress is the contents of progress.toml. Two of them merge without conflict, in any order.
type progress struct {
	scores Boards
	feats  feats
	reach  reach
}

// saveProgress also takes in what other copies of the game have saved meanwhile.
func (s *Store) saveProgress() {
	s.progressUnsaved = !s.update(progressFile, func(t table) {
		s.progress.read(t)
		s.progress.scores.write(t)
		s.progress.feats.write(t)
		s.progress.reach.write(t)
	})
	s.reachUnsaved = false
	if s.recordsUnsaved {
		s.saveRecords()
	}
}

func (p *progress) read(t table) (problems []string) {
	p.scores.read(t)
	p.scores.dropOldDays()
	p.reach.read(t)
	return p.feats.read(t)
}
