package world

// cargoModes is what the modes with a flag or a charge share: carrying it, and never losing it.
type cargoModes struct{ teamModes }

// How near an aircraft must be to touch a flag, a base or a charge, and to arm at an airship.
const (
	ObjectiveReach = 56 * Unit
	AirshipReach   = 120 * Unit
)

const (
	carrierPace = 55          // percent
	strayTime   = 12 * second // until dropped cargo goes home by itself
	cargoMargin = 40 * Unit
)

// respawnDelay is how long a downed pilot waits. It is longer in a crowd, where defenders would
// otherwise come back faster than any attack could clear them.
func (cargoModes) respawnDelay(w *World) Tick {
	const crowd, perPilot = 8, second / 3
	return respawnWait + Tick(max(0, w.scaling.pilots-crowd))*perPilot
}

func (w *World) cargoOf(slot Slot) *Objective {
	for i := range w.Versus.Objectives {
		if o := &w.Versus.Objectives[i]; o.Carried && o.Carrier == slot {
			return o
		}
	}
	return nil
}

func (r cargoModes) pace(w *World, slot Slot) int32 {
	if w.cargoOf(slot) != nil {
		return carrierPace
	}
	return r.teamModes.pace(w, slot)
}

func (r cargoModes) downed(w *World, slot, by Slot) {
	r.credit(w, by)
	r.withdrawn(w, slot)
}

func (cargoModes) withdrawn(w *World, slot Slot) {
	if o := w.cargoOf(slot); o != nil {
		o.putAt(w.Aircraft[slot].Pos.Clamp(-cargoMargin), false)
		o.Timer = strayTime
		w.reportVersus(Event{Kind: ObjectiveDropped, Pos: o.Pos, Slot: slot})
	}
}

// putAt leaves an objective lying at a place.
func (o *Objective) putAt(pos Vec, home bool) {
	*o = Objective{Kind: o.Kind, Team: o.Team, Pos: pos, Home: home, Carrier: NoSlot}
}

// stepCargo moves cargo with its carrier. Loose cargo goes to a pilot of the takers who touches it,
// or else returns home when its timer runs out.
func (cargoModes) stepCargo(w *World, o *Objective, takers Team, home Vec) {
	if o.Carried {
		o.Pos = w.Aircraft[o.Carrier].Pos
		return
	}
	if slot := w.touching(o.Pos, takers); slot != NoSlot {
		o.putAt(w.Aircraft[slot].Pos, false)
		o.Carried, o.Carrier = true, slot
		w.reportVersus(Event{Kind: ObjectiveTaken, Pos: o.Pos, Slot: slot})
	} else if !o.Home {
		o.Timer--
		if o.Timer <= 0 {
			w.sendHome(o, home, NoSlot)
		}
	}
}

func (w *World) sendHome(o *Objective, home Vec, by Slot) {
	w.reportVersus(Event{Kind: ObjectiveReturned, Pos: o.Pos, Slot: by})
	o.putAt(home, true)
}

// touching returns the nearest pilot of a team within reach of an objective, or NoSlot. That
// pilot loses any shield, which is there to protect a respawn and not a raid.
func (w *World) touching(pos Vec, team Team) Slot {
	nearest, least := NoSlot, int64(ObjectiveReach)*int64(ObjectiveReach)
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.OnField() && a.Team == team && a.Pos.Sub(pos).Square() <= least {
			nearest, least = Slot(i), a.Pos.Sub(pos).Square()
		}
	}
	if nearest != NoSlot {
		w.Aircraft[nearest].Shield = 0
	}
	return nearest
}

// capture gives a team a point, and the credit to a pilot if one earned it.
func (cargoModes) capture(w *World, team Team, by Slot, pos Vec) {
	w.Versus.Scores[team]++
	if by != NoSlot && w.Aircraft[by].ID != 0 {
		w.Aircraft[by].Stats.Captures++
	}
	w.award(by, captureScore)
	w.reportVersus(Event{Kind: ObjectiveScored, Pos: pos, Slot: by, Value: int32(team)})
}
