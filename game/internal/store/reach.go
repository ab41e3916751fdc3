package store

import (
	"maps"
	"slices"
)

// reach is the [reached] section of a file: for each mission, the ids of the parts and phases that were flown.
type reach map[string][]string

// Reach notes that the player has come to a part of a mission, or to a phase of a boss. That happens
// in flight, where a write could cost a frame, so it waits for the next Save.
func (s *Store) Reach(mission, start string) {
	s.reachUnsaved = s.progress.reach.add(mission, start) || s.reachUnsaved
}

// Reached reports whether Reach was ever called for that place.
func (s *Store) Reached(mission, start string) bool {
	return slices.Contains(s.progress.reach[mission], start)
}

// ReachedAny reports whether the player has flown any of a mission, as a guest can before it is open.
func (s *Store) ReachedAny(mission string) bool { return len(s.progress.reach[mission]) > 0 }

func (r *reach) add(mission, start string) (isNew bool) {
	if *r == nil {
		*r = reach{}
	}
	at, known := slices.BinarySearch((*r)[mission], start)
	if !known {
		(*r)[mission] = slices.Insert((*r)[mission], at, start)
	}
	return !known
}

// unusableReach describes one thing in t that a save would drop, if there is any.
func unusableReach(t table) string {
	reached, present := t["reached"]
	if present && asTable(reached) == nil {
		return "reached is not a section"
	}
	for _, mission := range slices.Sorted(maps.Keys(asTable(reached))) {
		if slices.ContainsFunc(asItems(asTable(reached)[mission]), func(v value) bool { _, err := asText(v); return err != nil }) {
			return "what was reached in " + quote(mission) + " is not a list of names"
		}
	}
	return ""
}

func (r *reach) read(t table) {
	for mission, starts := range asTable(t["reached"]) {
		for _, v := range asItems(starts) {
			if start, err := asText(v); err == nil {
				r.add(mission, start)
			}
		}
	}
}

func (r *reach) write(t table) {
	delete(t, "reached")
	for mission, starts := range *r {
		t.section("reached")[mission] = starts
	}
}
