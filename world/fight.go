package world

import "wingmates/world/internal/script"

// A fight is the state of the boss on the field. Its hulls and parts are in World.Enemies.
type fight struct {
	boss      script.Ref // 0 if there is none
	id        uint32
	part      uint16 // the round in which it came
	final     bool
	phase     uint8
	bossState bossState
	timer     Tick // since the state began
	clock     Tick // of the phase's guns
	health    script.Health
	pos       Vec
	course    course
	stand     lastStand
	age       Tick
	raises    script.Signal
	marred    uint32 // a bit for each slot that has been hit in this phase

	flanks          [2]flank
	pincerAnnounced bool
}

// A bossState is one step of a fight. Each phase goes resting, fighting, ending.
type bossState uint8

const (
	resting bossState = iota // gliding home, with guns silent and nothing to hit
	fighting
	phaseEnding // the phase is decided, but runs on until every client has that confirmed
	sinking
	fleeing

	bossStateCount
)

const (
	entranceTime = 4 * second
	restTime     = 100
	sinkTime     = 150
	fleeTime     = 3 * second
	mostHealth   = 1<<31 - 1
)

// BossStatus is what the boss's health bar shows.
type BossStatus struct {
	Name              string
	Health, MaxHealth int32 // over all phases, in no particular unit
	Phase, Phases     int   // Phase counts from 1
	Final             bool  // false for a mid-boss
}

// Boss returns the status of the boss on the field, if there is one.
func (w *World) Boss() (BossStatus, bool) {
	if w.fight.boss == 0 {
		return BossStatus{}, false
	}
	boss := w.boss()
	health, most := w.bossHealth()
	return BossStatus{boss.Name, health, most, int(w.fight.phase) + 1, len(boss.Phases), w.fight.final}, true
}

func (w *World) boss() *script.Boss   { return &w.script.Bosses[w.fight.boss] }
func (w *World) phase() *script.Phase { return &w.boss().Phases[w.fight.phase] }

func (w *World) beginFight(cue *script.Cue, id uint32) {
	f := &w.fight
	*f = fight{boss: cue.Boss, id: id, part: w.timeline.round, final: cue.Final, raises: cue.Raises}
	boss := w.boss()
	f.pos = Vec{X: w.phase().Home.X, Y: min(w.phase().Home.Y, 0) - boss.Offstage}
	f.course.from, f.course.height = f.pos, boss.Height
	w.beginPhase()
	w.assemble(boss)
	warning := Event{Kind: BossWarning, Pos: w.phase().Home.Clamp(0), Slot: NoSlot, By: NoSlot, Text: boss.Name}
	if f.final {
		warning.Value = 1
	}
	w.report(id, 0, warning)
}

func (w *World) beginPhase() {
	const firstSerial = 16 // clear of the fight's other captions
	f, phase := &w.fight, w.phase()
	f.health, f.clock, f.stand = phase.Health, 0, lastStand{}
	w.say(f.id, firstSerial+uint32(f.phase), phase.Line)
	w.air.change(script.Air{Sky: phase.Sky, Wind: phase.Wind, Blows: phase.Blows})
}

func (f *fight) begin(next bossState) { f.bossState, f.timer, f.course.from = next, 0, f.pos }

func (w *World) stepFight() {
	f := &w.fight
	if f.boss == 0 {
		return
	}
	if w.delayed.team > 0 || f.bossState != fighting {
		f.timer++
	}
	f.age = min(maxTicks, f.age+1)
	switch f.bossState {
	case resting:
		w.glideHome()
	case fighting, phaseEnding:
		f.clock++
		w.recordFightTick()
		w.countBossOvertime()
		w.moveBoss()
		w.checkPhaseEnd()
	case sinking:
		w.sink()
	case fleeing:
		f.pos = glide(f.course.from, Vec{X: f.course.from.X, Y: min(f.course.from.Y, 0) - w.boss().Offstage}, f.timer, fleeTime)
		if f.timer >= fleeTime {
			*f = fight{}
		}
	}
}

func (w *World) glideHome() {
	f := &w.fight
	f.pos = glide(f.course.from, w.phase().Home, f.timer, f.restLength())
	f.course.climb(script.Level, f.restLength()-f.timer+1)
	if f.timer >= f.restLength() {
		f.begin(fighting)
		f.marred = 0
		w.beginBossPath()
	}
}

func (f *fight) restLength() Tick {
	if f.phase == 0 {
		return entranceTime
	}
	return restTime
}

func (w *World) inLastPhase() bool { return int(w.fight.phase)+1 == len(w.boss().Phases) }

func (w *World) unhit(slot Slot) bool {
	f, a := &w.fight, &w.Aircraft[slot]
	return a.OnField() && f.marred&(1<<slot) == 0 && a.joined <= w.Tick-f.clock
}

// Flawless reports whether the pilot in a slot can still earn the no-hit bonus of the phase being fought.
func (w *World) Flawless(slot Slot) bool {
	f := &w.fight
	fought := f.boss != 0 && (f.bossState == fighting || f.bossState == phaseEnding)
	return fought && slot < MaxAircraft && w.phase().Bonus > 0 && !w.overdue() && w.unhit(slot)
}

// payFlawless pays the phase's bonus to each pilot who flew all of it without a hit.
func (w *World) payFlawless() {
	f, anyone := &w.fight, false
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; w.unhit(Slot(i)) {
			anyone = true
			w.report(f.id+uint32(a.ID), uint32(f.phase), Event{Kind: Flawless, Pos: a.Pos, Slot: Slot(i), By: NoSlot, Value: w.award(Slot(i), w.phase().Bonus)})
		}
	}
	if anyone {
		w.count(script.Flawless, 1)
	}
}

// checkPhaseEnd ends the phase once it is won or out of time.
// Either way the end is delayed, so that it never hangs on a hit that is only predicted.
func (w *World) checkPhaseEnd() {
	switch f := &w.fight; {
	case f.bossState == phaseEnding:
		if f.timer >= script.EnemyDelay {
			w.endPhase(w.phaseHealth() == 0)
		}
	case w.phaseHealth() == 0 || w.outOfTime():
		f.bossState, f.timer = phaseEnding, 0
	case f.timer == w.phase().Time:
		w.report(f.id+uint32(f.phase), 3, Event{Kind: Caption, Pos: f.pos, Slot: NoSlot, By: NoSlot, Text: "No more points until it falls. Finish it!"})
	}
}

func (w *World) endPhase(won bool) {
	f, boss := &w.fight, w.boss()
	w.recordPhase(won)
	if won && w.modeRules.teamwork {
		w.salvageWithin(childID(f.id, uint32(f.phase)), f.pos, maxDistance)
	}
	w.cancelBullets()
	w.Beams = keep(w.Beams, func(b *Beam) bool { return b.Friendly })
	if won {
		w.leavePickup(w.phase().Drop, childID(f.id, uint32(f.phase)), f.pos.Clamp(-FieldMargin), true)
		w.payFlawless()
	}
	switch {
	case !w.inLastPhase():
		w.wreckParts()
		f.phase++
		w.beginPhase()
		f.begin(resting)
		w.report(f.id, uint32(f.phase), Event{Kind: BossPhase, Pos: f.pos, Slot: NoSlot, By: NoSlot, Size: boss.Radius, Value: int32(f.phase) + 1, Text: w.phase().Name})
	case won && boss.Escapes:
		w.wreckParts()
		f.begin(fleeing)
		w.report(f.id, 1, Event{Kind: EnemyDestroyed, Pos: f.pos, Slot: NoSlot, By: NoSlot, Size: boss.Radius, Value: w.payForBoss()})
	case won:
		w.wreckParts()
		f.begin(sinking)
	default:
		f.begin(fleeing)
		w.report(f.id, 1, Event{Kind: Caption, Pos: f.pos, Slot: NoSlot, By: NoSlot, Text: boss.Name + " breaks off!"})
	}
	if f.final && f.bossState != resting {
		w.destroyMinions()
	}
}

// payForBoss counts the boss as beaten, and returns the points for it.
func (w *World) payForBoss() int32 {
	w.recordBoss()
	w.raise(w.fight.raises, 0)
	return w.creditTeam(w.boss().Score)
}

// sink runs explosions over the hull, and ends with the big one.
func (w *World) sink() {
	const blastEvery, blastSize = 9, 34 * Unit
	f, boss := &w.fight, w.boss()
	f.pos.Y += Unit / 3
	over := f.timer >= sinkTime || !f.final && f.timer >= sinkTime/2
	points := int32(0)
	if over {
		points = w.payForBoss()
	}
	for i := range w.Enemies {
		switch e := &w.Enemies[i]; {
		case !e.Boss:
		case over:
			w.report(e.ID, 0, Event{Kind: BossDestroyed, Pos: e.Pos, Slot: NoSlot, By: NoSlot, Size: 2 * e.Radius, Value: points, Text: boss.Name})
			points = 0
		case f.timer%blastEvery == 0:
			id := childID(e.ID, uint32(f.timer))
			pos := e.Pos.Add(Vec{X: Fixed(w.jitter(id, 0, int32(4*e.Radius))), Y: Fixed(w.jitter(id, 1, int32(2*e.Radius)))})
			w.report(id, 0, Event{Kind: EnemyDestroyed, Pos: pos, Slot: NoSlot, By: NoSlot, Size: blastSize})
			e.Flash = flashTicks
		}
	}
	if over {
		*f = fight{}
	}
}

func (f *fight) describe(c *codec) {
	index(c, &f.boss, len(c.tables.Bosses))
	number(c, &f.id)
	index(c, &f.part, len(c.tables.Rounds))
	c.flag(&f.final)
	index(c, &f.phase, len(c.tables.Bosses[f.boss].Phases))
	enum(c, &f.bossState, bossStateCount)
	c.ticks(&f.timer)
	c.ticks(&f.clock)
	bounded(c, &f.health, 0, mostHealth)
	c.vec(&f.pos)
	f.course.describe(c)
	f.stand.describe(c)
	c.ticks(&f.age)
	bounded(c, &f.raises, 0, script.MaxSignals)
	number(c, &f.marred)
	c.flag(&f.pincerAnnounced)
	for i := range f.flanks {
		index(c, &f.flanks[i].by, MaxAircraft)
		number(c, &f.flanks[i].until)
	}
}
