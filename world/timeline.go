package world

import "wingmates/world/internal/script"

// A timeline is the place that the match has reached in its mission.
type timeline struct {
	grade    uint8  // which of the mission's scripts is played
	round    uint16 // an index into its rounds
	rounds   uint32 // how many were begun, which gives enemies their ids
	clock    Tick
	cue      uint32 // the next one
	scroll   Fixed  // the speed that the ground is easing to
	overtime Tick   // since the last cue was played out
	calm     Tick   // the part of the overtime with no enemy left
	learnt   Tick   // since a lesson was done
	threat   int32  // makes every enemy tougher, and its bullets faster and more harmful
}

const (
	maxThreat      = 200
	threatPerPilot = 3 // waves grow as they would for a bigger team
	scrollEasing   = Unit / 48
)

func (w *World) round() *script.Round { return &w.script.Rounds[w.timeline.round] }

func (w *World) beginRound(round int) {
	t := &w.timeline
	t.round, t.clock, t.cue, t.overtime, t.calm, t.learnt = uint16(round), 0, 0, 0, 0, 0
	t.rounds++
}

// stepTimeline moves the ground and plays the cues that are due. The timeline waits for a boss,
// and while no aircraft is present.
func (w *World) stepTimeline() {
	t, goal := &w.timeline, w.timeline.scroll
	if w.fight.boss != 0 {
		goal = w.boss().Scroll
	}
	w.ScrollSpeed = w.ScrollSpeed.Toward(goal, scrollEasing)
	w.Scroll += w.ScrollSpeed
	if w.delayed.team == 0 || w.fight.boss != 0 || w.intermission.left > 0 || w.Outcome != Undecided {
		return
	}
	cues := w.round().Cues
	if t.cue >= uint32(len(cues)) {
		w.countOvertime()
		return
	}
	for ; t.cue < uint32(len(cues)) && cues[t.cue].At <= t.clock && w.fight.boss == 0 && w.budget.cues.spend(); t.cue++ {
		if cue := &cues[t.cue]; cue.Team <= w.delayed.team+t.threat/threatPerPilot {
			w.play(cue, childID(^t.rounds, t.cue))
		}
	}
	t.clock++
}

func (w *World) countOvertime() {
	t := &w.timeline
	t.overtime = min(maxTicks, t.overtime+1)
	if len(w.Enemies) == 0 && w.scaling.pilots > 0 {
		t.calm = min(maxTicks, t.calm+1)
	}
}

func (w *World) play(cue *script.Cue, id uint32) {
	pos := cue.Pos
	pos.X += Fixed(w.jitter(id, 0, int32(cue.Scatter)))
	switch {
	case cue.Enemy != 0:
		if e := w.spawn(cue.Enemy, id, pos, cue.Heading, cue.Flipped); e != nil {
			e.course.begin(w, cue.Path, pos)
			e.drop = cue.Pickup
		}
	case cue.Pickup != 0:
		w.leavePickup(cue.Pickup, id, pos, !pos.Inside(0))
	}
	if cue.Say != "" {
		w.report(id, 0, Event{Kind: Caption, Pos: centre, Slot: NoSlot, By: NoSlot, Text: cue.Say})
	}
	if cue.Scrolls {
		w.timeline.scroll = cue.Scroll
	}
	if cue.Boss != 0 {
		w.beginFight(cue, id)
	}
}

// place returns the nth point of that name in the mission file, going round if there are
// fewer, or fallback if there is none.
func (w *World) place(name string, nth int, fallback Vec) Vec {
	count := 0
	for _, p := range w.script.Places {
		if p.Name == name {
			count++
		}
	}
	nth %= max(1, count)
	for _, p := range w.script.Places {
		if p.Name == name {
			nth--
			if nth < 0 {
				return p.Pos
			}
		}
	}
	return fallback
}

func (t *timeline) describe(c *codec) {
	index(c, &t.grade, script.Grades)
	index(c, &t.round, len(c.tables.Rounds))
	number(c, &t.rounds)
	c.ticks(&t.clock)
	number(c, &t.cue)
	c.length(&t.scroll)
	c.ticks(&t.overtime)
	c.ticks(&t.calm)
	c.ticks(&t.learnt)
	bounded(c, &t.threat, 0, maxThreat)
}
