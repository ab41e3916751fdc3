package world

// couriers is what the modes with a flag or a charge share: carrying it, and never losing it.
type couriers struct{ sides }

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

// relief is how long a downed pilot waits. It is longer in a crowd, where defenders would
// otherwise come back faster than any attack could clear them.
func (couriers) relief(w *World) Tick {
	const crowd, perPilot = 8, second / 3
	return respawnWait + Tick(max(0, w.might.pilots-crowd))*perPilot
}

func (w *World) cargoOf(slot Slot) *Objective {
	for i := range w.Versus.Objectives {
		if o := &w.Versus.Objectives[i]; o.Carried && o.Carrier == slot {
			return o
		}
	}
	return nil
}

func (r couriers) pace(w *World, slot Slot) int32 {
	if w.cargoOf(slot) != nil {
		return carrierPace
	}
	return r.sides.pace(w, slot)
}

func (r couriers) downed(w *World, slot, by Slot) {
	r.credit(w, by)
	r.withdrawn(w, slot)
}

func (couriers) withdrawn(w *World, slot Slot) {
	if o := w.cargoOf(slot); o != nil {
		o.rest(w.Aircraft[slot].Pos.Clamp(-cargoMargin), false)
		o.Timer = strayTime
		w.tell(Event{Kind: ObjectiveDropped, Pos: o.Pos, Slot: slot})
	}
}

// rest leaves an objective lying at a place.
func (o *Objective) rest(pos Vec, home bool) {
	*o = Objective{Kind: o.Kind, Team: o.Team, Pos: pos, Home: home, Carrier: NoSlot}
}

// haul moves cargo with its carrier, or hands it to a pilot of the takers who touches it, or
// counts down to its going home.
func (couriers) haul(w *World, o *Objective, takers Team, home Vec) {
	if o.Carried {
		o.Pos = w.Aircraft[o.Carrier].Pos
		return
	}
	if slot := w.touching(o.Pos, takers); slot != NoSlot {
		o.rest(w.Aircraft[slot].Pos, false)
		o.Carried, o.Carrier = true, slot
		w.tell(Event{Kind: ObjectiveTaken, Pos: o.Pos, Slot: slot})
	} else if !o.Home {
		if o.Timer--; o.Timer <= 0 {
			w.sendHome(o, home, NoSlot)
		}
	}
}

func (w *World) sendHome(o *Objective, home Vec, by Slot) {
	w.tell(Event{Kind: ObjectiveReturned, Pos: o.Pos, Slot: by})
	o.rest(home, true)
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
func (couriers) capture(w *World, team Team, by Slot, pos Vec) {
	w.Versus.Scores[team]++
	if by != NoSlot && w.Aircraft[by].ID != 0 {
		w.Aircraft[by].Stats.Captures++
	}
	w.award(by, captureScore)
	w.tell(Event{Kind: ObjectiveScored, Pos: pos, Slot: by, Value: int32(team)})
}
