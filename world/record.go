package world

import "wingmates/world/internal/script"

// record is what the team has done in this match, for the goals, the lessons and the tally.
type record struct {
	counts      [script.MeasureCount]int32
	goalKills   [script.MaxGoals]int32 // of the enemy that each goal names
	met         int32                  // enemies that have come onto the field
	bossTicks   int32                  // in which the last boss fought
	phases      int32                  // that have ended
	timeSaved   int32                  // the sum of the percent of each broken phase's time that was left
	livesSpent  int32
	lessonFrom  int32 // the count when the lesson began
	lessonSince Tick
	bossFled    bool  // the last one
	friendHarm  int32 // the most that any friend has lost, in percent
	overtime    Tick  // in which bosses that stay were overdue
	lostBy      script.Ref
}

func (w *World) count(measure script.Measure, amount int32) {
	if w.Outcome == Undecided {
		w.record.counts[measure] += amount
	}
}

func (w *World) recordKill(e *Enemy) {
	if e.Part {
		w.count(script.Parts, 1)
	} else if !w.script.Enemies[e.kind].Scenery {
		w.count(script.Kills, 1)
	}
	for i := range w.script.Goals {
		if w.script.Goals[i].Enemy == e.kind && w.Outcome == Undecided {
			w.record.goalKills[i]++
		}
	}
}

func (w *World) recordFightTick() {
	if w.fight.final {
		w.record.bossTicks++
	}
}

func (w *World) recordPhase(won bool) {
	w.record.phases++
	w.record.bossFled = w.record.bossFled || w.fight.final && w.inLastPhase() && w.inLastStand() && !won
	if allowed := w.phase().Time; won && w.fight.clock < allowed {
		w.record.timeSaved += int32(100 * (allowed - w.fight.clock) / allowed)
	}
}

func (w *World) recordBoss() {
	if !w.fight.final {
		w.count(script.MidBosses, 1)
	}
}

func (w *World) recordFriend(friend *Enemy) {
	w.record.friendHarm = max(w.record.friendHarm, 100-int32(100*int64(friend.Health)/int64(friend.MaxHealth)))
}

func (w *World) measure(m script.Measure) int32 {
	switch r := &w.record; m {
	case script.KillShare:
		return int32(max(0, min(100, 100*int64(r.counts[script.Kills])/int64(max(1, r.met)))))
	case script.BossSeconds:
		return r.bossTicks / TicksPerSecond
	case script.FriendHealth:
		return 100 - r.friendHarm
	default:
		return r.counts[m]
	}
}

// Goal is one of a mission's objectives, and how the team stands with it. It counts only on a victory.
type Goal struct {
	Text       string
	Have, Need int32
	AtMost     bool // Have must stay at Need or under
	Percent    bool // Have is a share so far, which can fall again
}

// Met reports whether the goal would count if the mission were won now.
func (g Goal) Met() bool {
	if g.AtMost {
		return g.Have <= g.Need
	}
	return g.Have >= g.Need
}

// Goals lists a mission's objectives on a difficulty, before it is flown.
func (m *Mission) Goals(d Difficulty) (goals []Goal) {
	for _, g := range m.scripts[rowOf(difficulties[:], d).grade]().Goals {
		goals = append(goals, Goal{Text: g.Text, Need: g.Need, AtMost: g.AtMost, Percent: g.Measure.Share()})
	}
	return goals
}

// Goals iterates over the mission's objectives, with their indices.
func (w *World) Goals(yield func(int, Goal) bool) {
	if len(w.bouts()) > 0 { // a boss comes without its mission's
		return
	}
	for i := range w.script.Goals {
		g := &w.script.Goals[i]
		have := w.measure(g.Measure)
		if g.Enemy != 0 {
			have = w.record.goalKills[i]
		}
		if g.Signal != 0 {
			have = w.signals.each[g.Signal].count
		}
		if g.Each {
			have /= max(1, w.LargestTeam)
		}
		if !yield(i, Goal{Text: g.Text, Have: have, Need: g.Need, AtMost: g.AtMost, Percent: g.Measure.Share()}) {
			return
		}
	}
}

// ReachedBoss reports whether the mission's last boss has fought.
func (w *World) ReachedBoss() bool { return w.Setup.Mode == Coop && w.record.bossTicks > 0 }

func (r *record) describe(c *codec) {
	c.row()
	for i := range r.counts {
		number(c, &r.counts[i])
	}
	for i := range r.goalKills {
		number(c, &r.goalKills[i])
	}
	for _, count := range [...]*int32{&r.met, &r.bossTicks, &r.phases, &r.timeSaved, &r.livesSpent, &r.lessonFrom, &r.friendHarm} {
		number(c, count)
	}
	c.ticks(&r.lessonSince)
	c.flag(&r.bossFled)
	c.ticks(&r.overtime)
	index(c, &r.lostBy, len(c.tables.Causes))
}
