package rollback

import (
	"slices"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// shownHit is a hit on a local aircraft that prediction has shown, and the server has not yet confirmed.
type shownHit struct {
	aircraft world.AircraftID
	number   int32 // its pilot's first, second, and so on
	tick     world.Tick
	onTime   bool // it was shown as its tick was first predicted, and not by a rollback
}

// localHits iterates over the hits that the last step gave to local aircraft.
func localHits(w *world.World, local Local, yield func(shownHit)) {
	for _, event := range w.Events() {
		ours := func(s Seat) bool { return s.Slot == event.Slot && s.flies(w) }
		if event.Kind == world.AircraftHit && slices.ContainsFunc(local[:], ours) {
			a := &w.Aircraft[event.Slot]
			yield(shownHit{aircraft: a.ID, number: a.Stats.Hits, tick: w.Tick})
		}
	}
}

func (t *Tally) findHit(hit shownHit) int {
	return slices.IndexFunc(t.hits, func(h shownHit) bool { return h.aircraft == hit.aircraft && h.number == hit.number })
}

// guessed notes the hits of a predicted tick. First says that the tick is not being run again.
func (t *Tally) guessed(w *world.World, local Local, first bool) {
	if !t.counting() {
		return
	}
	localHits(w, local, func(hit shownHit) {
		if t.findHit(hit) < 0 {
			hit.onTime = first
			t.hits = append(t.hits, hit)
		}
	})
}

// settleHits compares the hits of a confirmed tick with those that were shown.
func (t *Tally) settleHits(w *world.World, local Local) {
	localHits(w, local, func(hit shownHit) {
		t.Hits++
		i := t.findHit(hit)
		if i < 0 || !t.hits[i].onTime {
			t.AddedHits++
		}
		if i >= 0 {
			t.hits = slices.Delete(t.hits, i, i+1)
		}
	})
	shown := len(t.hits)
	t.hits = slices.DeleteFunc(t.hits, func(h shownHit) bool { return w.Tick > h.tick+wire.MaxPrediction || w.Tick < h.tick-wire.MaxPrediction })
	t.UndoneHits += shown - len(t.hits)
}
