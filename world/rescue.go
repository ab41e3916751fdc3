package world

import "wingmates/world/internal/script"

// RescueReach is how near a wingmate must fly to a beacon to revive its pilot, unless a refit lengthens it.
const RescueReach = 90 * Unit

const (
	maxLives = 99

	beaconMargin = 48 * Unit
	beaconTop    = 170 * Unit // a beacon is thrown no further up than this
	beaconSpeed  = 7 * Unit
	winchSlip    = 4  // of the 1000, lost in each tick with no wingmate near
	unaidedWait  = 90 // when no wingmate can come
)

// throwBeacon sends a downed pilot's beacon up the field, so that a rescue means flying towards the enemy.
func (w *World) throwBeacon(a *Aircraft) {
	a.Pos = a.Pos.Clamp(-beaconMargin)
	a.beaconTo, a.BeaconLeft = a.Pos, w.team.Rescue.BeaconTime
	if w.scaling.pilots > 1 && !a.Assist {
		a.beaconTo.Y = min(a.Pos.Y, max(beaconTop, a.Pos.Y-w.team.Rescue.Throw))
	}
}

// RescueTime returns how long a wingmate without refits needs at a pilot's beacon. Each rescue takes
// longer than the last, until that pilot costs a life.
func (w *World) RescueTime(slot Slot) Tick {
	return w.team.Rescue.Time + w.team.Rescue.Slowdown*Tick(w.Aircraft[slot].rescues)
}

func (w *World) rescueReach(slot Slot) Fixed {
	return RescueReach.Scale(w.percent(slot, script.RescueReach), 100)
}

// teamSurvives tends the beacons. The team is beaten when a pilot can be neither rescued nor paid for with a life.
func (w *World) teamSurvives() bool {
	if pilots := w.scaling.pilots; pilots > w.LargestTeam {
		gained := max(0, w.team.Sizes[pilots].Lives-w.team.Sizes[w.LargestTeam].Lives)
		w.Lives = min(maxLives, w.Lives+gained)
	}
	for i := range w.Aircraft {
		w.Aircraft[i].Winching = false
	}
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.present() && a.State == Downed && !w.tendBeacon(Slot(i)) {
			if !w.guess {
				w.groundTheDowned()
			}
			return false
		}
	}
	return true
}

func (w *World) groundTheDowned() {
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.present() && a.State == Downed {
			a.State, a.Vel = Out, Vec{}
		}
	}
}

// tendBeacon reports whether there is still hope for a downed pilot.
func (w *World) tendBeacon(slot Slot) bool {
	a := &w.Aircraft[slot]
	to := Vec{X: a.Pos.X, Y: a.Pos.Y.Toward(a.beaconTo.Y, beaconSpeed)}
	a.Pos, a.Vel, a.BeaconLeft = to, to.Sub(a.Pos), max(0, a.BeaconLeft-1)
	if w.winch(slot) {
		return true
	}
	alone := !w.helpMayCome()
	switch {
	case a.Assist && a.downFor >= unaidedWait:
		w.launch(slot, launchPlace(slot), 0, arrivalShield)
	case a.Assist:
	case w.Lives == 0:
		return a.BeaconLeft > 0 && !alone
	case a.BeaconLeft == 0 || alone && a.downFor >= unaidedWait:
		w.Lives--
		w.record.livesSpent++
		w.report(uint32(a.ID), uint32(a.Spawns), Event{Kind: LifeSpent, Pos: a.Pos, Slot: slot, By: NoSlot, Value: w.Lives})
		w.launch(slot, launchPlace(slot), 0, arrivalShield)
		a.rescues = 0
	}
	return true
}

// helpMayCome reports whether any pilot is flying, or will be again at no cost.
func (w *World) helpMayCome() bool {
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.OnField() || a.present() && a.Assist {
			return true
		}
	}
	return false
}

// winch lets the quickest wingmate in reach bring a beacon in, and reports whether that is done.
func (w *World) winch(slot Slot) bool {
	a, rescuer := &w.Aircraft[slot], NoSlot
	for i := range w.Aircraft {
		mate := Slot(i)
		inReach := a.Vel == Vec{} && w.Aircraft[mate].OnField() && a.Pos.Within(w.Aircraft[mate].Pos, w.rescueReach(mate))
		if inReach && (rescuer == NoSlot || w.perk(mate, script.RescueSpeed) > w.perk(rescuer, script.RescueSpeed)) {
			rescuer = mate
		}
	}
	if rescuer == NoSlot {
		a.Revive = max(0, a.Revive-winchSlip)
		return false
	}
	w.Aircraft[rescuer].Winching = true
	ticks := max(1, int32(w.RescueTime(slot))*100/w.percent(rescuer, script.RescueSpeed))
	a.Revive = min(full, a.Revive+(full+ticks-1)/ticks)
	if a.Revive < full {
		return false
	}
	w.Aircraft[rescuer].Stats.Revives++
	w.count(script.Rescues, 1)
	w.reward(rescuer, w.team.Rescued)
	w.restore(slot, a.Pos, 0, arrivalShield)
	a.Health, a.rescues = max(1, a.MaxHealth*w.team.Rescue.Health/100), min(full, a.rescues+1)
	w.report(uint32(a.ID), uint32(a.Spawns), Event{Kind: AircraftRevived, Pos: a.Pos, Slot: slot, By: rescuer})
	return true
}
