package scores

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"wingmates/game/internal/store"
)

// ownMissions lists the players' own missions that hold a score: those in the folder, and then the
// others, which have been edited since or were a host's. The one flown last comes first among those.
func (s *Screen) ownMissions() []store.OwnMission {
	scored := s.Store.Scores().OwnMissions()
	var kept []store.OwnMission
	names := map[string]bool{}
	for _, m := range s.Missions.Missions() {
		names[m.Name] = true
		if !slices.ContainsFunc(scored, func(own store.OwnMission) bool { return own.Name == m.Name }) {
			continue // which spares hashing hundreds of files
		}
		if i := slices.Index(scored, store.OwnMission{Board: store.Own(m), Name: m.Name}); i >= 0 {
			kept = append(kept, store.OwnMission{Board: scored[i].Board, Name: cmp.Or(m.Name, m.ID) + " (yours)"})
			scored = slices.Delete(scored, i, i+1)
		}
	}
	last := map[string]time.Time{}
	for _, own := range scored {
		last[own.Board] = s.lastScored(own.Board)
	}
	slices.SortStableFunc(scored, func(a, b store.OwnMission) int { return last[b.Board].Compare(last[a.Board]) })
	for _, own := range scored {
		if names[own.Name] {
			own.Name = fmt.Sprintf("%s (as on %s)", own.Name, last[own.Board].Local().Format("2 Jan, 15:04"))
		}
		kept = append(kept, own)
	}
	return kept
}

func (s *Screen) lastScored(mission string) (last time.Time) {
	for _, board := range s.Store.Scores().Of(mission) {
		for _, score := range s.Store.Best(board) {
			if score.When.After(last) {
				last = score.When
			}
		}
	}
	return last
}
