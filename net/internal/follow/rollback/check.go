package rollback

import (
	"slices"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// Fault says why the world must be fetched again, or is nil while all is well.
func (t *Timeline) Fault() error {
	newest := t.frames.newest
	if t.fault == nil && t.stalledAt != 0 && (newest-t.Confirmed.Tick > maxBehind || newest-t.stalledAt > maxStall) {
		return ErrBehind
	}
	return t.fault
}

// Check looks for a gap in the frames, and for a hash that differs.
func (t *Timeline) Check() {
	if t.frames.newest-t.Confirmed.Tick <= wire.MaxPrediction {
		t.stalledAt = 0
	} else if t.stalledAt == 0 {
		t.stalledAt = t.frames.newest
	}
	for i, ours := range t.hashes {
		if theirs := t.frames.hashes[i]; ours.tick > 0 && ours.tick == theirs.tick && ours.hash != theirs.hash {
			t.fault = ErrDisagrees
		}
	}
}

// knows reports whether w has every aircraft that a frame speaks of.
func knows(w *world.World, delta *wire.Delta) bool {
	for _, change := range delta.Changes {
		if change.Kind != world.Join && w.Aircraft[change.Slot].ID != change.Aircraft {
			return false
		}
	}
	for _, move := range delta.Moves {
		joins := slices.ContainsFunc(delta.Changes, func(c world.Change) bool { return c.Slot == move.Slot })
		if w.Aircraft[move.Slot].ID == 0 && !joins {
			return false
		}
	}
	return true
}
