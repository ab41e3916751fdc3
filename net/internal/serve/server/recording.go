package server

import (
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// How many bytes of the recording go in one answer. In a battle they share the link with its datagrams.
const (
	framesInBattle = 1 << 10
	framesAfter    = 4 << 10
)

// Recorder is told of each match, and returns what is then shown it as it goes.
type Recorder interface {
	Match(room string) func(*world.Recording, *world.World)
}

// backfill is a guest's request for earlier frames.
type backfill struct {
	asked    *wire.WantFrames // nil if it has been answered
	answered time.Time
}

func (r *room) sendFrames(g *guest, now time.Time) {
	b := &g.backfill
	if b.asked == nil || now.Sub(b.answered) < wire.FramesEvery || g.watches && !r.audience.frames.AllowN(now, 1) {
		return
	}
	var frames wire.Frames
	if r.battle != nil {
		size := framesInBattle
		if r.battle.World.Outcome != world.Undecided {
			size = framesAfter
		}
		frames.Excerpt = r.battle.Recording.Excerpt(b.asked.Before, size)
	}
	tell(g.link, now, wire.Encode(&frames))
	b.asked, b.answered = nil, now
}

// beginRecording returns the recording for the lobby's new world: the one that came with it, if any.
func (r *room) beginRecording() *world.Recording {
	recording := r.inherited
	if recording == nil || r.lobby.World.Tick == 0 {
		recording = &world.Recording{Setup: r.lobby.World.Setup}
	}
	r.inherited = nil
	if r.recorder != nil {
		r.showMatch = r.recorder.Match(r.lobby.Name)
	}
	return recording
}

// inheritRecording prepares to go on with a successor's world.
func (r *room) inheritRecording(handover *wire.Handover, w *world.World) {
	var ours *world.Recording
	if r.battle != nil && handover.Room.Launch == r.lobby.Launch {
		ours = r.battle.Recording
	}
	if w != nil {
		r.inherited = handover.Snapshot.Continue(ours, w.Setup)
	}
}

// stepAndRecord runs one tick of the battle, and shows it to the recorder at each second and at the outcome.
func (r *room) stepAndRecord() {
	b := r.battle
	b.Step(new(r.roster()))
	decided := b.World.Outcome != world.Undecided
	if r.showMatch == nil || !decided && b.World.Tick%world.TicksPerSecond != 0 {
		return
	}
	r.lobby.NamePilots(b.Recording)
	r.showMatch(b.Recording, b.World)
	if decided {
		r.showMatch = nil
	}
}
