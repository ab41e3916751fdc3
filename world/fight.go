package world

import "wingmates/world/internal/script"

// A fight is the state of the boss on the field. Its hulls and parts are in World.Enemies.
type fight struct {
	boss      script.Ref // 0 if there is none
	id        uint32
	final     bool
	phase     uint8
	bossState bossState
	timer     Tick // since the state began
	clock     Tick // of the phase's guns
	health    script.Health
	pos       Vec
	course    course
	stand     lastStand

	flanks          [2]flank
	pincerAnnounced bool // a pincer has been announced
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
	offstage     = -320 * Unit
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
	*f = fight{boss: cue.Boss, id: id, final: cue.Final}
	boss := w.boss()
	f.pos = Vec{X: boss.Home.X, Y: offstage}
	f.course.from, f.health = f.pos, w.phase().Health
	w.assemble(boss)
	warning := Event{Kind: BossWarning, Pos: boss.Home, Slot: NoSlot, By: NoSlot, Text: boss.Name}
	if f.final {
		warning.Value = 1
	}
	w.report(id, 0, warning)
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
	switch f.bossState {
	case resting:
		w.glideHome()
	case fighting, phaseEnding:
		f.clock++
		w.recordFightTick()
		w.moveBoss()
		w.checkPhaseEnd()
	case sinking:
		w.sink()
	case fleeing:
		f.pos = glide(f.course.from, Vec{X: f.course.from.X, Y: offstage}, f.timer, fleeTime)
		if f.timer >= fleeTime {
			*f = fight{}
		}
	}
}

func (w *World) glideHome() {
	f, time := &w.fight, Tick(restTime)
	if f.phase == 0 {
		time = entranceTime
	}
	f.pos = glide(f.course.from, w.boss().Home, f.timer, time)
	if f.timer >= time {
		f.begin(fighting)
		w.beginBossPath()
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
		w.report(f.id, 3, Event{Kind: Caption, Pos: f.pos, Slot: NoSlot, By: NoSlot, Text: "No more points until it falls. Finish it!"})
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
		w.leavePickup(w.phase().Drop, childID(f.id, uint32(f.phase)), f.pos, true)
	}
	switch last := int(f.phase)+1 == len(boss.Phases); {
	case !last:
		w.wreckParts()
		f.phase++
		f.health, f.clock = w.phase().Health, 0
		f.begin(resting)
		w.report(f.id, uint32(f.phase), Event{Kind: BossPhase, Pos: f.pos, Slot: NoSlot, By: NoSlot, Size: boss.Radius, Value: int32(f.phase) + 1, Text: w.phase().Name})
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

// sink runs explosions over the hull, and ends with the big one.
func (w *World) sink() {
	const blastEvery, blastSize = 9, 34 * Unit
	f, boss := &w.fight, w.boss()
	f.pos.Y += Unit / 3
	over := f.timer >= sinkTime || !f.final && f.timer >= sinkTime/2
	points := int32(0)
	if over {
		points = w.creditTeam(boss.Score)
		w.recordBoss()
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
	c.flag(&f.final)
	index(c, &f.phase, len(c.tables.Bosses[f.boss].Phases))
	enum(c, &f.bossState, bossStateCount)
	c.ticks(&f.timer)
	c.ticks(&f.clock)
	bounded(c, &f.health, 0, mostHealth)
	c.vec(&f.pos)
	f.course.describe(c)
	f.stand.describe(c)
	c.flag(&f.pincerAnnounced)
	for i := range f.flanks {
		index(c, &f.flanks[i].by, MaxAircraft)
		number(c, &f.flanks[i].until)
	}
}
