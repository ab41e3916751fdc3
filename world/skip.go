package world

import (
	"slices"

	"wingmates/world/internal/script"
)

// skipToLastBoss sets the timeline, the ground and the air as they are when the last boss comes.
func (w *World) skipToLastBoss() {
	comes := func(cue script.Cue) bool { return cue.Final && cue.If == script.Condition{} }
	for round := len(w.script.Rounds) - 1; round >= 0; round-- {
		leg := &w.script.Rounds[round]
		timed, grounded := slices.IndexFunc(leg.Cues, comes), slices.IndexFunc(leg.Ground, comes)
		switch pace := int64(max(leg.Scroll, script.SlowestRoute)); {
		case timed >= 0:
			w.timeline.clock = leg.Cues[timed].At
			w.route.along = Fixed(min(int64(StretchLength-1), int64(leg.Start)+pace*int64(w.timeline.clock)))
		case grounded >= 0:
			w.route.along = max(leg.Start, leg.Ground[grounded].Along)
			w.timeline.clock = Tick(int64(w.route.along-leg.Start) / pace)
		default:
			continue
		}
		w.skipTo(round, comes)
		return
	}
}

// skipTo passes over the cues before the timeline's clock and the route's distance in a round, but for one to stop at.
func (w *World) skipTo(round int, stop func(script.Cue) bool) {
	t, r := &w.timeline, &w.route
	t.round, r.behind, w.Progress = uint16(round), uint16(max(0, round-1)), full
	for i := range w.script.Rounds[:round+1] {
		leg := &w.script.Rounds[i]
		for t.cue = 0; int(t.cue) < len(leg.Cues) && (i < round || leg.Cues[t.cue].At <= t.clock && !stop(leg.Cues[t.cue])); t.cue++ {
			w.air.change(leg.Cues[t.cue].Air)
		}
		for r.cue = 0; int(r.cue) < len(leg.Ground) && (i < round || leg.Ground[r.cue].Along <= r.along && !stop(leg.Ground[r.cue])); r.cue++ {
			w.air.change(leg.Ground[r.cue].Air)
		}
	}
	w.ScrollSpeed = w.air.scroll
}
