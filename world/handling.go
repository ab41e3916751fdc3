package world

import "wingmates/world/internal/script"

// Handling is what a pilot knows of their own aircraft, as it is now and in this mode.
type Handling struct {
	Speed, FocusSpeed         Fixed // in a tick
	ShotSpeed, Range          Fixed // of the gun
	SpecialRange              Fixed
	SpecialAimed              bool // the special goes straight ahead, rather than homing or all round
	SweepReach                Fixed
	SweepRest                 Tick
	SalvageReach, RescueReach Fixed
	Drones                    int    // see DroneOffset
	Guards                    bool   // it has a guard; see Aircraft.GuardIn
	Turns                     bool   // it faces where it flies, unless it focuses
	Foes                      uint32 // a bit for each slot that its weapons hurt
}

// Handling describes the aircraft in a slot, which must be below MaxAircraft.
func (w *World) Handling(slot Slot) Handling {
	a := &w.Aircraft[slot]
	craft, pace := w.craft(a), w.referee.pace(w, slot)
	gun, special := &w.library().Weapons[craft.Guns[a.Spread]], &w.library().Weapons[craft.Special]
	h := Handling{
		Speed: w.topSpeed(slot).Scale(pace, 100), FocusSpeed: craft.FocusSpeed.Scale(pace, 100),
		ShotSpeed: max(1, gun.Speed.Scale(w.modeRules.shotPace, 100)), Range: min(beamLength, gun.Speed*Fixed(gun.Life)),
		SpecialRange: min(beamLength, special.Speed*Fixed(special.Life)+special.Blast/2), SpecialAimed: special.Count == 1,
		SweepReach: SweepReach + a.sweepBonus, SweepRest: w.sweepRest(slot),
		SalvageReach: w.salvageReach(slot), RescueReach: w.rescueReach(slot),
		Drones: w.drones(slot), Guards: w.perk(slot, script.Guard) > 0,
		Turns: w.modeRules.turning, Foes: w.referee.foes(w, slot),
	}
	if special.Beam {
		h.SpecialRange, h.SpecialAimed = beamLength, true
	}
	return h
}

// Armoured reports whether guns barely scratch an enemy.
func (w *World) Armoured(e *Enemy) bool { return w.script.Enemies[e.kind].Armoured }

// Escorts reports whether an enemy shields those around it.
func (w *World) Escorts(e *Enemy) bool { return w.script.Enemies[e.kind].Shields > 0 }

// Pincerable reports whether a boss is on the field that takes more harm from both sides at once.
func (w *World) Pincerable() bool { return w.fight.boss != 0 && w.boss().Pincer }

// ShotRadius returns the radius of what a shot hits with.
func (w *World) ShotRadius(s *Shot) Fixed { return w.library().Weapons[s.weapon].Radius }
