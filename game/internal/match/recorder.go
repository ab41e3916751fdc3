package match

import (
	"time"

	"wingmates/game/internal/replay"
	"wingmates/game/internal/words"
	"wingmates/net"
	"wingmates/world"
)

// recorder puts each of the room's battles on the shelf of replays, as it goes.
type recorder struct {
	session  *net.Session
	shelf    *replay.Shelf // nil keeps none
	announce func(string)

	recording *world.Recording // of the last update
	writer    *replay.Writer   // nil if that is not kept
}

func (r *recorder) update(now time.Time) {
	if r.shelf == nil {
		return
	}
	if recording := r.session.Recording(); recording != r.recording {
		r.end()
		r.recording = recording
		// Each try in the trainer would push a real match off the shelf.
		if recording != nil && !recording.Setup.Trainer {
			r.writer = r.shelf.Record()
		}
	}
	if r.writer != nil {
		r.writer.Update(r.recording, r.session.Confirmed(), now)
	}
	for _, problem := range r.shelf.Notices() {
		r.announce(words.Sentence(problem))
	}
}

func (r *recorder) end() {
	if r.writer == nil {
		return
	}
	r.writer.End(r.recording)
	r.writer = nil
	if r.recording.Missing() > 0 {
		r.announce("The start of that battle did not reach you in time, so it has no whole replay.")
	}
}

// close waits for the file, since the program may be about to end.
func (r *recorder) close() {
	if r.recording != nil {
		r.end()
		r.shelf.Flush()
	}
}
