package world

// coopModes is what the co-operative modes share: one team, beacons and a pool of lives.
type coopModes struct{}

const (
	launchHeight  = 560 * Unit
	launchSpacing = 72 * Unit
	launchRow     = 11
	arrivalShield = 3 * second
)

func (coopModes) modeRules() modeRules {
	return modeRules{teamwork: true, hitShield: 80, stagger: 14, shotPace: 100}
}

func (coopModes) foes(*World, Slot) uint32 { return 0 }
func (coopModes) pace(*World, Slot) int32  { return 100 }
func (coopModes) withdrawn(*World, Slot)   {}

func (coopModes) admit(w *World, slot Slot) {
	a := &w.Aircraft[slot]
	a.Team = NoTeam
	if w.Tick == 0 && w.Setup.Start == (Start{}) && len(w.bouts()) == 0 {
		w.launch(slot, launchPlace(slot), 0, 0)
		return
	}
	w.equipLatecomer(a)
	w.launch(slot, launchPlace(slot), 0, arrivalShield)
	w.inheritDamage(a)
}

// launchPlace lines the slots up abreast, from the middle outwards.
func launchPlace(slot Slot) Vec {
	row, file := Fixed(slot/launchRow), Fixed(slot%launchRow)
	return Vec{X: Width/2 + (file+1)/2*(file%2*2-1)*launchSpacing, Y: launchHeight + row*launchSpacing*2/3}
}

// equipLatecomer brings a newcomer's gun up to the best in the team, and to what the mission
// has handed out by now in case the team has missed it.
func (w *World) equipLatecomer(a *Aircraft) {
	const progressPerLevel, wavesPerLevel = 400, 4
	due := uint8(min(MaxLevel, w.Progress/progressPerLevel+w.Wave/wavesPerLevel))
	a.Spread, a.FireRate = max(a.Spread, due, w.timeline.spread), max(a.FireRate, due, w.timeline.fireRate)
	for i := range w.Aircraft {
		if other := &w.Aircraft[i]; other.present() {
			a.Spread, a.FireRate = max(a.Spread, other.Spread), max(a.FireRate, other.FireRate)
		}
	}
}

func (coopModes) downed(w *World, slot, _ Slot) {
	a := &w.Aircraft[slot]
	if a.Spread > a.FireRate {
		a.Spread--
	} else {
		a.FireRate = max(a.FireRate, 1) - 1
	}
	w.throwBeacon(a)
}

func (w *World) nearestFlying(pos Vec, reach Fixed) Slot {
	nearest, least := NoSlot, int64(reach)*int64(reach)
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.OnField() && a.Pos.Sub(pos).Square() <= least {
			nearest, least = Slot(i), a.Pos.Sub(pos).Square()
		}
	}
	return nearest
}

// coop is won by outlasting the mission's timeline and shooting down its last boss.
type coop struct{ coopModes }

const (
	stragglerWait = 15 * second // for enemies that linger after the last cue
	victoryLap    = 2 * second
)

func (coop) begin(w *World) { w.skipTo(w.Setup.Start) }

func (c coop) modeRules() modeRules {
	rules := c.coopModes.modeRules()
	rules.bossStays, rules.routes = true, true
	return rules
}

func (c coop) judge(w *World) Outcome {
	if c.lost(w) {
		return Defeat
	}
	t := &w.timeline
	if w.routed() {
		w.Progress = w.routeProgress()
	} else {
		w.Progress = int32(min(full, int64(t.clock)*full/int64(max(1, w.round().Length()))))
	}
	if t.calm < victoryLap && t.overtime < stragglerWait {
		return Undecided
	}
	if !w.inLastRound() {
		w.beginRound(int(t.round) + 1)
		return Undecided
	}
	return c.won(w)
}

func (coop) lost(w *World) bool { return !w.teamSurvives() || w.bossHeldOut() || w.record.lostBy != 0 }

func (coop) won(w *World) Outcome {
	if !w.guess {
		w.Score += w.Tally().bonus()
	}
	return Victory
}
