package world

import (
	"cmp"

	"wingmates/world/internal/script"
)

// A timeline is the place that the match has reached in its mission.
type timeline struct {
	grade    uint8  // which of the mission's scripts is played
	round    uint16 // an index into its rounds
	rounds   uint32 // how many were begun, which gives enemies their ids
	clock    Tick
	cue      uint32        // the next one
	awaited  script.Signal // that it waits for,
	patience Tick          // and how much longer
	overtime Tick          // since the last cue was played out
	calm     Tick          // the part of the overtime with no enemy left
	learnt   Tick          // since a lesson was done
	threat   int32         // makes every enemy tougher, and its bullets faster and more harmful

	spread, fireRate uint8 // the upgrades that were handed out before the match's start
}

const (
	maxThreat      = 200
	threatPerPilot = 3 // waves grow as they would for a bigger team
	scrollEasing   = Unit / 48
)

func (w *World) round() *script.Round { return &w.script.Rounds[w.timeline.round] }

// beginTimeline puts the ground, the air and the signals as they are when the script begins.
func (w *World) beginTimeline() {
	w.timeline, w.signals, w.fight = timeline{grade: w.timeline.grade, threat: w.script.Threat}, signals{}, fight{}
	w.ScrollSpeed, w.air, w.route = w.script.Scroll, air{scroll: w.script.Scroll, sky: w.script.Sky}, route{along: w.round().Start}
}

func (w *World) beginRound(round int) {
	t := &w.timeline
	t.round, t.clock, t.cue, t.overtime, t.calm, t.learnt = uint16(round), 0, 0, 0, 0, 0
	t.rounds++
}

// stepTimeline moves the ground and plays the cues that are due.
func (w *World) stepTimeline() {
	w.moveGround()
	w.playGround()
	w.awaitSignal()
	w.playCues()
}

func (w *World) awaitSignal() {
	t := &w.timeline
	if t.awaited != 0 && w.delayed.team > 0 {
		t.patience = max(0, t.patience-1)
		if t.patience == 0 || w.signals.isOn(t.awaited) {
			t.awaited, t.patience = 0, 0
		}
	}
}

func (w *World) playCues() {
	if w.timelineHeld() {
		return
	}
	t, cues := &w.timeline, w.round().Cues
	if t.cue >= uint32(len(cues)) && (!w.routed() || w.inLastRound() && w.legPlayed()) {
		w.countOvertime()
		return
	}
	for ; t.cue < uint32(len(cues)) && cues[t.cue].At <= t.clock && !w.timelineHeld() && w.budget.cues.spend(); t.cue++ {
		w.play(&cues[t.cue], childID(^t.rounds, t.cue))
	}
	t.clock = min(maxTicks, t.clock+1)
}

// timelineHeld reports whether the timeline waits: for a boss, a signal, or an aircraft to be present.
func (w *World) timelineHeld() bool {
	return w.delayed.team == 0 || w.fight.boss != 0 || w.timeline.awaited != 0 || w.intermission.left > 0 || w.betweenBouts() || w.Outcome != Undecided
}

func (w *World) moveGround() {
	goal := w.air.scroll
	if w.fight.boss != 0 {
		goal = w.phase().Scroll
	}
	w.air.wind = w.air.wind.Toward(w.air.windGoal, windEasing)
	if !w.routed() {
		w.ScrollSpeed = w.ScrollSpeed.Toward(goal, scrollEasing)
		w.Scroll += w.ScrollSpeed
		return
	}
	if w.delayed.team == 0 && w.Tick > script.EnemyDelay {
		goal = 0 // or the pilots would come back to a mission half gone
	}
	w.stepRoute(goal)
	w.Scroll += w.ScrollSpeed
}

func (w *World) countOvertime() {
	t := &w.timeline
	t.overtime = min(maxTicks, t.overtime+1)
	if w.skyClear() && w.scaling.pilots > 0 {
		t.calm = min(maxTicks, t.calm+1)
	}
}

// skyClear reports whether no enemy is left that pilots could be expected to deal with.
func (w *World) skyClear() bool {
	for i := range w.Enemies {
		if e := &w.Enemies[i]; !e.Ruin && !w.script.Enemies[e.kind].Scenery && (e.level() || e.Boss) {
			return false
		}
	}
	return true
}

func (w *World) play(cue *script.Cue, id uint32) {
	if cue.Team > w.delayed.team+w.timeline.threat/threatPerPilot || !w.signals.holds(cue.If) {
		return
	}
	switch {
	case cue.Enemy != 0 || cue.Pickup != 0:
		if !w.skipping || w.skipCue(cue) && cue.Enemy != 0 {
			w.send(cue, id)
		}
	case cue.Boss != 0:
		w.beginFight(cue, id)
	default:
		w.raise(cue.Raises, 0)
	}
	w.say(id, 0, cue.Line)
	w.air.change(cue.Air)
	w.lose(cue.Loses)
	if cue.Until != 0 {
		w.timeline.awaited, w.timeline.patience = cue.Until, cue.Patience
	}
}

// send puts a cue's enemy or pickup on the field.
func (w *World) send(cue *script.Cue, id uint32) {
	pos, heading, across := cue.Pos, cue.Heading, cue.Across+Fixed(w.jitter(id, 0, int32(cue.Scatter)))
	if cue.Standing {
		pos.Y += w.route.along - w.ScrollSpeed // it has yet to move with the ground in this tick
	}
	pos.X += across
	if cue.Lane != 0 {
		var there bool
		pos.X, there = w.laneAt(cue.Lane, pos.Y+w.ScrollSpeed, across)
		if !there {
			return
		}
	}
	if cue.Enemy == 0 {
		w.leavePickup(cue.Pickup, id, pos, !pos.Inside(0))
		return
	}
	e := w.spawn(cue.Enemy, id, pos, heading, cue.Flipped)
	if e == nil {
		return
	}
	e.course.begin(w, cue.Path, pos)
	e.drop, e.lane, e.across, e.raises = cue.Pickup, cue.Lane, across, cmp.Or(cue.Raises, e.raises)
	if cue.Standing && cue.Lane == 0 {
		e.Heading = heading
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
	bounded(c, &t.awaited, 0, script.MaxSignals)
	c.ticks(&t.patience)
	c.ticks(&t.overtime)
	c.ticks(&t.calm)
	c.ticks(&t.learnt)
	bounded(c, &t.threat, 0, maxThreat)
	bounded(c, &t.spread, 0, MaxLevel)
	bounded(c, &t.fireRate, 0, MaxLevel)
}
