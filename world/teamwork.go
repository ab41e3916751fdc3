package world

import (
	"iter"

	"wingmates/world/internal/script"
)

// FormationReach is how near a wingmate must fly for both to be Linked.
const FormationReach = 130 * Unit

// A guard reaches further than formation does, so that it still covers a wingmate who dodges.
const guardReach = 2 * FormationReach

func (w *World) stepTeamwork() {
	w.stepChains()
	if !w.modeRules.teamwork {
		return
	}
	w.stepTeamAttack()
	for i := range w.Aircraft {
		if a, slot := &w.Aircraft[i], Slot(i); a.OnField() {
			a.Linked = w.linked(slot)
			w.mend(slot)
			w.stepHitBlast(slot)
		}
	}
}

// formation iterates over the wingmates that fly near an aircraft.
func (w *World) formation(slot Slot) iter.Seq[Slot] {
	return func(yield func(Slot) bool) {
		a := &w.Aircraft[slot]
		if !a.OnField() || !w.modeRules.teamwork {
			return
		}
		for others := w.delayed.flying &^ (1 << slot); others != 0; others &= others - 1 {
			mate := lowest(others)
			if other := &w.Aircraft[mate]; a.Pos.Within(other.Pos, FormationReach) && other.OnField() && !yield(mate) {
				return
			}
		}
	}
}

func (w *World) linked(slot Slot) bool {
	for range w.formation(slot) {
		return true
	}
	return false
}

// wereNear returns a bit for each aircraft that was within reach of one in the delayed view, itself
// included. What a pilot does for wingmates goes by that view, so that a rollback does not undo it.
func (w *World) wereNear(slot Slot, reach Fixed) (near uint32) {
	view := &w.delayed
	if view.flying&(1<<slot) == 0 {
		return 0
	}
	for others := view.flying; others != 0; others &= others - 1 {
		if other := lowest(others); w.wasNear(slot, other, reach) {
			near |= 1 << other
		}
	}
	return near
}

// wasNear is wereNear for one other aircraft. Both must have been flying in the delayed view.
func (w *World) wasNear(slot, other Slot, reach Fixed) bool {
	return w.delayed.pos[slot].Within(w.delayed.pos[other], reach) && w.Aircraft[other].OnField()
}

// mend lets a medic repair itself and its formation, a point at a time.
func (w *World) mend(medic Slot) {
	const period = 10 * second
	points := Tick(w.perk(medic, script.Mend))
	if points <= 0 || w.Tick%max(1, period/points) != 0 {
		return
	}
	for near := w.wereNear(medic, FormationReach); near != 0; near &= near - 1 {
		a := &w.Aircraft[lowest(near)]
		a.Health = min(a.MaxHealth, a.Health+1)
	}
}

// guard reports whether a wingmate's guard takes a hit for an aircraft. With no wingmate on the
// field, a guard covers its own.
func (w *World) guard(slot Slot, source uint32) bool {
	guards := w.wereNear(slot, guardReach)
	if w.delayed.targetCount > 1 {
		guards &^= 1 << slot
	}
	for ; guards != 0; guards &= guards - 1 {
		by := lowest(guards)
		if rest := w.perk(by, script.Guard); rest > 0 && w.Aircraft[by].GuardIn == 0 {
			a := &w.Aircraft[slot]
			w.Aircraft[by].GuardIn, a.Shield = Tick(rest)*second, w.modeRules.hitShield
			w.report(uint32(a.ID), source, Event{Kind: HitGuarded, Pos: a.Pos, Slot: slot, By: by})
			return true
		}
	}
	return false
}

// strikeBack sets off what an aircraft's refits do when it is hit.
func (w *World) strikeBack(slot Slot) {
	a := &w.Aircraft[slot]
	w.trigger(slot, script.OnHit, a.Pos)
	if w.perk(slot, script.HitBlast) > 0 {
		a.blastIn = script.EnemyDelay + 1
	}
}

func (w *World) stepHitBlast(slot Slot) {
	a := &w.Aircraft[slot]
	if a.blastIn == 1 {
		w.salvageWithin(childID(uint32(a.ID), uint32(a.Stats.Hits)), w.DelayedPos(slot), Fixed(w.perk(slot, script.HitBlast))*Unit)
	}
	a.blastIn = max(0, a.blastIn-1)
}

// DelayedPos returns where an aircraft was 20 ticks ago, which is where its dome and its blasts are.
// For one that was not flying then, it is where it is now.
func (w *World) DelayedPos(slot Slot) Vec {
	if w.delayed.flying&(1<<slot) == 0 {
		return w.Aircraft[slot].Pos
	}
	return w.delayed.pos[slot]
}
