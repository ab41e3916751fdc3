package world

// coopModes is what the co-operative modes share: one team, beacons and a pool of lives.
type coopModes struct{}

// RescueReach is how near a wingmate must fly to a beacon to revive its pilot.
const RescueReach = 90 * Unit

const (
	baseLives = 2 // and one more for each pilot in the largest team so far
	maxLives  = 99

	launchHeight  = 560 * Unit
	launchSpacing = 72 * Unit
	launchRow     = 11

	arrivalShield   = 3 * second
	rescueRate      = full / 50 // a wingmate needs most of a second
	rescueHealth    = 60        // percent
	beaconMargin    = 48 * Unit
	beaconWait      = 8 * second // for a wingmate, before a life is spent
	soloRespawnWait = 90         // when no wingmate can come
)

func (coopModes) modeRules() modeRules {
	return modeRules{teamwork: true, hitShield: 80, stagger: 14, shotPace: 100}
}

func (coopModes) begin(w *World)           { w.Lives = baseLives }
func (coopModes) foes(*World, Slot) uint32 { return 0 }
func (coopModes) pace(*World, Slot) int32  { return 100 }
func (coopModes) withdrawn(*World, Slot)   {}

func (coopModes) admit(w *World, slot Slot) {
	a := &w.Aircraft[slot]
	a.Team = NoTeam
	if w.Tick == 0 {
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
	a.Spread, a.FireRate = max(a.Spread, due), max(a.FireRate, due)
	for i := range w.Aircraft {
		if other := &w.Aircraft[i]; other.present() {
			a.Spread, a.FireRate = max(a.Spread, other.Spread), max(a.FireRate, other.FireRate)
		}
	}
}

func (coopModes) downed(w *World, slot, _ Slot) {
	a := &w.Aircraft[slot]
	a.Pos = a.Pos.Clamp(-beaconMargin)
}

// teamSurvives tends the beacons, and reports whether anyone can still fly. What slowdown
// returns is taken off the rate at which a wingmate revives that aircraft.
func (coopModes) teamSurvives(w *World, slowdown func(*World, *Aircraft) int32) bool {
	var present, flying int32
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.present() {
			present++
			if a.State == Flying {
				flying++
			}
		}
	}
	if present > w.LargestTeam {
		w.Lives = min(maxLives, w.Lives+present-w.LargestTeam)
	}
	beaten := present > 0 && flying == 0 && w.Lives == 0
	for i := range w.Aircraft {
		switch a := &w.Aircraft[i]; {
		case !a.present() || a.State != Downed:
		case !beaten:
			w.tendBeacon(Slot(i), flying > 0, max(1, rescueRate-slowdown(w, a)))
		case !w.guess:
			a.State = Out
		}
	}
	return !beaten
}

func (w *World) tendBeacon(slot Slot, helpers bool, rate int32) {
	a := &w.Aircraft[slot]
	rescuer := w.nearestFlying(a.Pos, RescueReach)
	if rescuer == NoSlot {
		a.Revive = max(0, a.Revive-rescueRate/4)
	} else {
		a.Revive = min(full, a.Revive+rate)
	}
	switch waited := a.downFor >= beaconWait || !helpers && a.downFor >= soloRespawnWait; {
	case a.Revive == full && rescuer != NoSlot:
		w.Aircraft[rescuer].Stats.Revives++
		w.award(rescuer, rescueScore)
		w.restore(slot, a.Pos, 0, arrivalShield)
		a.Health = max(1, a.MaxHealth*rescueHealth/100)
		w.report(uint32(a.ID), uint32(a.Spawns), Event{Kind: AircraftRevived, Pos: a.Pos, Slot: slot, By: rescuer})
	case a.Assist && a.downFor >= soloRespawnWait:
		w.launch(slot, launchPlace(slot), 0, arrivalShield)
	case waited && w.Lives > 0:
		w.Lives--
		w.launch(slot, launchPlace(slot), 0, arrivalShield)
	}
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
	stragglerWait    = 15 * second // for enemies that linger after the last cue
	victoryLap       = 2 * second
	slowdownPerDeath = 2 // the fifth rescue takes under two seconds, and the tenth eight
)

// slowdownByDeaths makes each rescue of a pilot slower than the last, or a team that sat still side by side
// would revive each other for ever.
func slowdownByDeaths(_ *World, a *Aircraft) int32 {
	return slowdownPerDeath * (min(a.Stats.Deaths, rescueRate) - 1)
}

func (c coop) modeRules() modeRules {
	rules := c.coopModes.modeRules()
	rules.bossStays = true
	return rules
}

func (c coop) judge(w *World) Outcome {
	if !c.teamSurvives(w, slowdownByDeaths) {
		return Defeat
	}
	t := &w.timeline
	w.Progress = int32(min(full, int64(t.clock)*full/int64(max(1, w.round().Length()))))
	if t.calm < victoryLap && t.overtime < stragglerWait {
		return Undecided
	}
	if int(t.round)+1 < len(w.script.Rounds) {
		w.beginRound(int(t.round) + 1)
		return Undecided
	}
	return Victory
}
