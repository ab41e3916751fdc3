package rollback

import "wingmates/world"

// remember is the least time that an event's key is kept, in confirmed ticks. No tick is re-run later than that.
const remember = 4 * world.TicksPerSecond

// Events lets each event through once, however often its tick is re-run. The zero value is ready.
type Events struct {
	fresh []world.Event

	// Keys are forgotten a generation at a time, which needs no search and no allocation.
	young, old map[uint64]struct{}
	ticks      int
}

// Fresh returns the events let through since Clear.
func (e *Events) Fresh() []world.Event { return e.fresh }

// Clear empties Fresh.
func (e *Events) Clear() { e.fresh = e.fresh[:0] }

// Forget drops every key, for a new match.
func (e *Events) Forget() { e.young, e.old = nil, nil }

func (e *Events) add(w *world.World, confirmed bool) {
	if e.young == nil {
		e.young, e.old = map[uint64]struct{}{}, map[uint64]struct{}{}
	}
	for _, event := range w.Events() {
		if (confirmed || !event.Kind.NeedsConfirmation()) && !e.seen(event.Key) {
			e.young[event.Key] = struct{}{}
			e.fresh = append(e.fresh, event)
		}
	}
	if confirmed {
		e.age()
	}
}

func (e *Events) seen(key uint64) bool {
	_, seen := e.young[key]
	if !seen {
		_, seen = e.old[key]
	}
	return seen
}

func (e *Events) age() {
	e.ticks++
	if e.ticks%remember == 0 {
		clear(e.old)
		e.young, e.old = e.old, e.young
	}
}
