package bot

import "wingmates/world"

// train flies as in co-op, and also does whatever the lesson asks.
func (s *skilled) train() intent {
	const swing, lap = 200 * unit, 4 * world.TicksPerSecond
	want := s.cooperate()
	if lesson, waits := s.w.Lesson(); waits && !lesson.Met() {
		want.practise = lesson.Buttons
		if !want.armed && len(s.w.Pickups)+len(s.w.Salvage) == 0 {
			want.goal.X += swing * world.Fixed(s.w.Tick%lap/(lap/2)*2-1) // from side to side
		}
	}
	return want
}
