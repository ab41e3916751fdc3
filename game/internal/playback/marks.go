package playback

import "wingmates/world"

// mostMarks is more than a timeline can show.
const mostMarks = 4096

// Mark is a notable moment.
type Mark struct {
	Tick world.Tick
	Kind MarkKind
	Text string     // the name of the boss or the phase, if it has one
	Slot world.Slot // of a Down; otherwise world.NoSlot

	Aircraft world.AircraftID // that was in the Slot then
}

// MarkKind says what happened.
type MarkKind uint8

// The kinds of mark.
const (
	Boss  MarkKind = iota // it arrives
	Phase                 // it begins any phase but its first
	Down                  // a pilot is shot down
)

var markKinds = map[world.EventKind]MarkKind{world.BossWarning: Boss, world.BossPhase: Phase, world.AircraftDowned: Down}

func appendMarks(marks []Mark, w *world.World) []Mark {
	for _, e := range w.Events() {
		if kind, notable := markKinds[e.Kind]; notable && len(marks) < mostMarks {
			mark := Mark{Tick: w.Tick, Kind: kind, Text: e.Text, Slot: e.Slot}
			if kind == Down {
				mark.Aircraft = w.Aircraft[e.Slot].ID
			}
			marks = append(marks, mark)
		}
	}
	return marks
}
