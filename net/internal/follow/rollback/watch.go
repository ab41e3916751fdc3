package rollback

import "wingmates/world"

// A watcher has no input to be answered, so it guesses nothing. It plays the server's frames a little
// late, and its predicted world is the confirmed one.

// Held returns the tick up to which every frame has come.
func (t *Timeline) Held() world.Tick {
	held := t.Confirmed.Tick
	for {
		if _, ok := t.frames.at(held + 1); !ok {
			return held
		}
		held++
	}
}

// Play confirms the next tick, whose frame must have come, and shows it to each.
func (t *Timeline) Play(each func(*world.World)) {
	t.confirmNext(each)
	t.Predicted.CopyFrom(t.Confirmed)
	t.tally.predicted(t.Predicted)
}
