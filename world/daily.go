package world

import (
	"slices"

	"wingmates/world/internal/script"
)

// DailyRun returns the run that everybody flies on a date, written as in 20261225: endless, with that
// date's seed and two twists. It reports false for the date 0, and for rules with no endless mission.
func (r *Rules) DailyRun(date int32) (Setup, bool) {
	for _, m := range r.missions {
		if date != 0 && slices.Contains(m.Modes, Endless) {
			return Setup{Mission: m, Mode: Endless, Difficulty: Normal, Seed: scramble(uint64(date)) | 1, Daily: date}, true
		}
	}
	return Setup{}, false
}

// Twists describes a daily run's twists. Any other match has none.
func (s Setup) Twists() (twists []RefitInfo) {
	for twist := range s.twists {
		twists = append(twists, describeRefit(twist))
	}
	return twists
}

func (s Setup) twists(yield func(*script.Refit) bool) {
	all := s.Mission.rules.library.Twists
	if s.Daily == 0 || len(all) < 2 {
		return
	}
	lot, n := scramble(^uint64(s.Daily)), uint64(len(all))
	first := lot % n
	if yield(&all[first]) {
		yield(&all[(first+1+lot/n%(n-1))%n])
	}
}
