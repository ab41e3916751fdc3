package world

import "wingmates/world/internal/geom"

// A lastStand is a phase that is meant to end only with its destruction. A mission
// may put that boss where it cannot be hurt, and must end all the same.
type lastStand struct {
	sheltered Tick // since a pilot last had a way to hurt it
	returning Tick // left of its flight home
	breached  bool // its shields have failed, because the team has not found how to open them
}

const (
	longestAbsence  = 3 * second   // then a boss that has left flies home, and begins its path again
	longestShelter  = 20 * second  // then an overdue boss that cannot be hurt loses its shields, or else flees
	longestOvertime = 600 * second // then an overdue boss has won
	missionOvertime = 240 * second // as have bosses that stay, when they have been overdue so long in all
	overtimeWarning = 60 * second

	// Pilots fire upwards, so they cannot get behind anything lower than this.
	lowestTarget = Height - FieldMargin - noseLength
)

// inLastStand reports whether the boss is in a phase that its time does not end.
func (w *World) inLastStand() bool {
	boss := w.boss()
	return w.modeRules.bossStays && (boss.Stays || !boss.Flees && w.fight.final && w.inLastPhase())
}

// overdue reports whether a boss in its last stand has outlasted its time. Nothing scores then, so
// that a pilot cannot milk it for grazes.
func (w *World) overdue() bool {
	return w.fight.bossState == fighting && w.inLastStand() && w.fight.timer >= w.phase().Time
}

// outOfTime reports whether the phase has gone on so long that the mission must move on.
func (w *World) outOfTime() bool {
	f := &w.fight
	overtime := f.timer - w.phase().Time
	if !w.inLastStand() {
		return overtime >= 0
	}
	return overtime >= 0 && f.stand.sheltered >= longestShelter
}

// bossHeldOut reports whether the team has had all the time that it gets to shoot down a boss.
// That is a defeat, or a safe corner and patience would win.
func (w *World) bossHeldOut() bool {
	return w.record.overtime >= missionOvertime || w.overdue() && w.fight.timer-w.phase().Time >= longestOvertime
}

func (w *World) countBossOvertime() {
	if !w.boss().Stays || !w.overdue() || w.harmless() || w.delayed.team == 0 {
		return
	}
	w.record.overtime = min(maxTicks, w.record.overtime+1)
	if w.record.overtime == missionOvertime-overtimeWarning {
		w.report(0, 5, Event{Kind: Caption, Pos: centre, Slot: NoSlot, By: NoSlot, Text: "One minute of fuel to spare. Get under it and fire!"})
	}
}

// moveBoss flies the phase's path, and brings a boss in its last stand back when that leads it away.
func (w *World) moveBoss() {
	f, home := &w.fight, w.phase().Home
	if w.inLastStand() && !w.bossExposed() {
		f.stand.sheltered = min(longestShelter, f.stand.sheltered+1)
	} else {
		f.stand.sheltered = 0
	}
	if w.boss().Stays && !f.stand.breached && w.overdue() && f.stand.sheltered >= longestShelter {
		f.stand.breached, f.stand.sheltered = true, 0
		w.report(f.id+uint32(f.phase), 4, Event{Kind: Caption, Pos: f.pos, Slot: NoSlot, By: NoSlot, Text: "Its shields are failing. Fire!"})
	}
	if f.stand.returning == 0 && f.stand.sheltered >= longestAbsence && !inReach(f.pos) && inReach(home) {
		f.stand.returning, f.course.from = restTime, f.pos
	}
	if f.stand.returning == 0 {
		f.pos = f.pos.Add(f.course.advance(w, f.pos, f.id)).Clamp(w.boss().Offstage)
		return
	}
	f.stand.returning--
	f.pos = glide(f.course.from, home, restTime-f.stand.returning, restTime)
	if f.stand.returning == 0 {
		w.beginBossPath()
	}
}

func (w *World) beginBossPath() {
	f := &w.fight
	f.course.heading = geom.Down
	f.course.begin(w, w.phase().Path, f.pos)
}

func (w *World) bossExposed() bool {
	for i := range w.Enemies {
		if e := &w.Enemies[i]; (e.Boss || e.Part) && e.Vulnerable() && e.Pos.Y-e.Radius < lowestTarget {
			return true
		}
	}
	return false
}

func inReach(pos Vec) bool { return pos.Inside(0) && pos.Y < lowestTarget }

func (s *lastStand) describe(c *codec) {
	bounded(c, &s.sheltered, 0, longestShelter)
	bounded(c, &s.returning, 0, restTime)
	c.flag(&s.breached)
}
