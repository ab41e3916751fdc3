package store

import "time"

// ScoreTimes returns a function that reports whether a high score was set at a time. It goes by
// the file as it is now too, which another copy of the game may have added to. If that cannot be
// read whole, any time may have a score. Any goroutine may call the function.
func (s *Store) ScoreTimes() func(when time.Time) bool {
	c, err := s.read(progressFile)
	doubt := err != nil || c.newer || c.damage != ""
	var saved Boards
	saved.read(c.table)
	times := map[int64]bool{}
	for _, boards := range [...]Boards{s.progress.scores, saved} {
		for _, e := range boards.entries {
			times[e.When.Unix()] = true
		}
	}
	return func(when time.Time) bool { return doubt || times[when.Unix()] }
}
