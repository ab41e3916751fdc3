package world

// A pilot who comes back from being parked is shielded for a moment, but no more often than
// this, so that parking is no way to stay invulnerable.
const (
	returnShield = 90
	returnRest   = 60 * second
)

func (w *World) apply(c Change) {
	if c.Slot >= MaxAircraft {
		return
	}
	switch a := &w.Aircraft[c.Slot]; {
	case c.Kind == Join:
		if a.ID == 0 && c.Aircraft != 0 {
			w.join(c)
		}
	case a.ID == 0:
	case c.Kind == Park && !a.Parked:
		w.referee.withdrawn(w, c.Slot)
		a.Parked, a.Vel, a.Input, a.Linked, a.Swing = true, Vec{}, Input{}, false, 0
		a.RallyIn, a.Winching = 0, false
	case c.Kind == Resume && a.Parked:
		w.resume(c.Slot)
	case c.Kind == Leave:
		w.leave(c.Slot)
	case c.Kind == Reassist:
		a.Assist, w.Unranked = c.Assist, w.Unranked || c.Assist
	}
}

func (w *World) join(c Change) {
	a := &w.Aircraft[c.Slot]
	*a = Aircraft{
		ID: c.Aircraft, Assist: c.Assist, Bot: c.Bot, Multiplier: 1, joined: w.Tick,
		Spread: min(c.Loadout.Spread, MaxLevel), FireRate: min(c.Loadout.FireRate, MaxLevel),
	}
	if int(c.Craft) < len(w.library().Crafts) {
		a.Craft = c.Craft
	}
	if c.Team < teamCount {
		a.Team = c.Team
	}
	craft := w.craft(a)
	a.Ammo = min(craft.Ammo+int32(c.Loadout.Missiles), craft.Ammo*ammoLoads)
	w.Unranked = w.Unranked || c.Assist || c.Bot
	w.refit(c.Slot, w.levelRefits(c.Aircraft, c.Loadout.Refits))
	w.referee.admit(w, c.Slot)
}

func (w *World) resume(slot Slot) {
	a := &w.Aircraft[slot]
	a.Parked = false
	a.Spawns++
	if a.State != Flying {
		return
	}
	if w.Tick >= a.shieldDue {
		a.Shield, a.shieldDue = max(a.Shield, returnShield), w.Tick+returnRest
	}
	w.reportSpawn(slot)
}

func (w *World) leave(slot Slot) {
	if !w.Aircraft[slot].Parked {
		w.referee.withdrawn(w, slot)
	}
	w.keepDamage(&w.Aircraft[slot])
	w.Aircraft[slot] = Aircraft{}
	w.intermission.served &^= 1 << slot
	w.fit(slot)
	w.Shots = keep(w.Shots, func(s *Shot) bool { return s.Owner != slot })
	for i := range w.Pickups {
		w.Pickups[i].Taken &^= 1 << slot
	}
}

// launch puts a fresh aircraft on the field, and announces it.
func (w *World) launch(slot Slot, pos Vec, heading Angle, shield Tick) {
	w.restore(slot, pos, heading, shield)
	w.reportSpawn(slot)
}

// restore makes an aircraft whole and flying. It keeps its upgrades.
func (w *World) restore(slot Slot, pos Vec, heading Angle, shield Tick) {
	a := &w.Aircraft[slot]
	a.State, a.Pos, a.Vel, a.Heading = Flying, pos, Vec{}, heading
	a.Health, a.Ammo = a.MaxHealth, max(a.Ammo, w.craft(a).Ammo)
	a.Shield, a.Stagger, a.Swing, a.Revive, a.downFor, a.BeaconLeft = shield, 0, 0, 0, 0, 0
	a.Spawns++
}

func (w *World) reportSpawn(slot Slot) {
	a := &w.Aircraft[slot]
	w.report(uint32(a.ID), uint32(a.Spawns), Event{Kind: AircraftSpawned, Pos: a.Pos, Heading: a.Heading, Slot: slot, By: NoSlot})
}

// Loadout returns the upgrades that an aircraft has now.
func (w *World) Loadout(slot Slot) Loadout {
	if slot >= MaxAircraft || w.Aircraft[slot].ID == 0 {
		return Loadout{}
	}
	a := &w.Aircraft[slot]
	return Loadout{Spread: a.Spread, FireRate: a.FireRate, Missiles: uint8(max(0, a.Ammo-w.craft(a).Ammo)), Refits: a.Refits}
}
