package world

import "wingmates/world/internal/script"

// A match that begins later than its mission does runs the timeline up to there, in no time. So the
// ground, the air, the signals and the set pieces stand just as a team would find them that had beaten
// each boss and met no objective. Only fixtures are sent meanwhile, and nothing fires.

const (
	bossLead = 40 // ticks before its cue, so that a boss's warning is seen

	// mostSkipWork bounds a skip, in ticks and steps of fixtures. The campaign needs under a tenth of it.
	mostSkipWork = 4_000_000
)

// skipTo takes a timeline that has yet to begin to a place that its script has.
func (w *World) skipTo(start Start) {
	if start == (Start{}) {
		return
	}
	events, budget, team, record, scroll := len(w.events), w.budget, w.delayed.team, w.record, w.Scroll
	var boss *script.Cue
	if start.Boss != 0 {
		boss = cueOfBoss(&w.script.Rounds[start.Part], script.Ref(start.Boss))
	}
	w.skipping, w.delayed.team = true, 1
	for work := 0; work < mostSkipWork && w.skipTick(start, boss); work += 1 + len(w.Enemies) {
		w.events = w.events[:events]
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Boss || e.Part {
			e.Pos, e.Heading = w.placePiece(e, Vec{})
		}
	}
	w.skipping, w.events, w.budget, w.delayed.team, w.record, w.Scroll = false, w.events[:events], budget, team, record, scroll
}

// skipTick is a tick of a skip. It stops short and returns false once the start is reached.
func (w *World) skipTick(start Start, boss *script.Cue) bool {
	w.budget = budget{cues: maxTickCues}
	w.signals.step()
	w.moveGround()
	w.awaitSignal()
	if w.timeline.round == start.Part && boss != nil {
		w.signals.satisfy(boss.If)
	}
	if w.skippedTo(start, boss) {
		return false
	}
	w.playGround()
	w.playCues()
	w.Enemies = keep(w.Enemies, func(e *Enemy) bool { return e.Boss || e.Part || w.stepEnemy(e) })
	w.skipFight()
	if !w.routed() && w.timeline.overtime > 0 {
		if w.inLastRound() {
			return false
		}
		w.beginRound(int(w.timeline.round) + 1)
	}
	return true
}

func (w *World) skippedTo(start Start, boss *script.Cue) bool {
	at := w.At()
	switch {
	case at == start, at.Part > start.Part:
		return true
	case at != Start{Part: start.Part} || start.Phase > 0:
		return false
	case boss.ByDistance && w.routed():
		return w.route.along+bossLead*w.ScrollSpeed >= boss.Along
	}
	return w.cueIsNear(boss)
}

// cueIsNear reports whether a timed cue is due within bossLead, with nothing before it that would hold the timeline.
func (w *World) cueIsNear(cue *script.Cue) bool {
	if w.timelineHeld() || w.timeline.clock+bossLead < cue.At {
		return false
	}
	cues := w.round().Cues
	for i := int(w.timeline.cue); i < len(cues) && &cues[i] != cue; i++ {
		if cues[i].Boss != 0 || cues[i].Until != 0 {
			return false
		}
	}
	return true
}

// skipCue notes the upgrade that a wave brings, and reports whether its enemy is sent all the same.
// That is a fixture: an escort, a mirror, a wall or a piece of the scenery.
func (w *World) skipCue(cue *script.Cue) bool {
	switch t := &w.timeline; cue.Pickup {
	case script.PickupAt(int(Spread)):
		t.spread = min(MaxLevel, t.spread+1)
	case script.PickupAt(int(FireRate)):
		t.fireRate = min(MaxLevel, t.fireRate+1)
	}
	k := &w.script.Enemies[cue.Enemy]
	return k.Harm == 0 && (k.Scenery || k.Cover || !k.Target())
}

// skipFight wins each phase in half of its time, over which a running fight's ground goes by.
func (w *World) skipFight() {
	f := &w.fight
	if f.boss == 0 {
		return
	}
	f.timer++
	f.age++
	if f.timer < f.restLength()+w.phase().Time/2 {
		return
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; w.inPhase(e) {
			if w.phase().Health == 0 { // there is no other way to win it
				w.raise(e.raises, w.script.Enemies[e.kind].Lasts)
			}
			w.kill(e, NoSlot)
			e.deadFor = script.EnemyDelay + 1
		}
	}
	w.skipCue(&script.Cue{Pickup: w.phase().Drop})
	if w.inLastPhase() {
		w.raise(f.raises, 0)
		*f = fight{}
		w.Enemies = keep(w.Enemies, func(e *Enemy) bool { return !e.Boss && !e.Part })
		return
	}
	f.pos, f.course.height = w.phase().Home, script.Level
	f.phase++
	w.beginPhase()
	f.begin(resting)
}

// satisfy sets the signals so that a condition holds.
func (s *signals) satisfy(c script.Condition) {
	for i := range s.each {
		switch one := &s.each[i]; {
		case c.On&(1<<i) != 0:
			one.count, one.left = max(one.count, c.Times, 1), never
		case c.Off&(1<<i) != 0:
			one.left = 0
		}
	}
	s.on = (s.on | c.On) &^ c.Off
}
