package world

import "wingmates/world/internal/script"

const (
	maxDrones      = 4
	farRange       = 340 * Unit
	desperateShare = 50 // percent of full health
)

// DroneOffset returns where an aircraft's nth drone flies, from the aircraft. Handling says how many it has.
func DroneOffset(nth int) Vec {
	rank, side := Fixed(nth/2), Fixed(nth%2*2-1)
	return Vec{X: side * (46 + 30*rank) * Unit, Y: (10 + 18*rank) * Unit}
}

func (w *World) drones(slot Slot) int {
	return int(max(0, min(maxDrones, w.perk(slot, script.Drones))))
}

// fireRate returns how fast an aircraft's gun reloads, in percent.
func (w *World) fireRate(slot Slot) int32 {
	a, rate := &w.Aircraft[slot], w.percent(slot, script.FireRate)
	if a.Health*100 <= a.MaxHealth*desperateShare {
		rate += w.perk(slot, script.DesperateRate)
	}
	if a.Linked && a.Input.Buttons&Fire != 0 {
		rate += w.formationRate(slot)
	}
	return max(1, rate)
}

// formationRate returns the most that any aircraft in formation with this one, itself included, adds to its fire rate.
func (w *World) formationRate(slot Slot) (best int32) {
	if w.delayed.flying&(1<<slot) == 0 {
		return 0
	}
	for others := w.delayed.flying; others != 0 && best < w.topFormationRate; others &= others - 1 {
		other := lowest(others)
		if rate := w.perk(other, script.FormationRate); rate > best && w.wasNear(slot, other, FormationReach) {
			best = rate
		}
	}
	return best
}

// damagePercent returns what a pilot's refits make of an impact.
func (w *World) damagePercent(hit impact) int32 {
	a := &w.Aircraft[hit.by]
	percent := w.percent(hit.by, script.Damage) + w.perk(hit.by, script.ChainDamage)*(a.Multiplier-1)
	if hit.special {
		percent += w.perk(hit.by, script.SpecialDamage)
	}
	if a.Pos.Within(hit.pos, w.team.Chain.CloseRange) {
		percent += w.perk(hit.by, script.CloseDamage)
	} else if !a.Pos.Within(hit.pos, farRange) {
		percent += w.perk(hit.by, script.FarDamage)
	}
	return max(10, percent)
}

// fireRefits fires the weapons that go with the gun. They keep time by the clock, and so need no state.
func (w *World) fireRefits(slot Slot) {
	a, f := &w.Aircraft[slot], &w.fitted[slot]
	for _, index := range f.weapons[:f.armed] {
		switch weapon := &w.library().Weapons[index]; {
		case w.Tick%weapon.Reload != 0:
		case weapon.Trigger == script.WithGun, weapon.Trigger == script.WithFocus && a.Input.Buttons&Focus != 0:
			w.launchShots(slot, index, a.nextAttack(), a.Pos, false)
		case weapon.Trigger == script.FromDrones:
			for nth := range w.drones(slot) {
				w.launchShots(slot, index, a.nextAttack(), a.Pos.Add(DroneOffset(nth)), false)
			}
		}
	}
}

// triggerQueue holds the weapons that this tick's deeds have set off. They fire at its end, since a
// kill may come while the shots are being walked.
type triggerQueue struct {
	pulls [64]triggerPull
	count int
}

type triggerPull struct {
	slot   Slot
	weapon uint8
	pos    Vec
}

func (w *World) trigger(slot Slot, deed script.Trigger, pos Vec) {
	f, q := &w.fitted[slot], &w.triggered
	for _, index := range f.weapons[:f.armed] {
		if w.library().Weapons[index].Trigger == deed && q.count < len(q.pulls) {
			q.pulls[q.count] = triggerPull{slot, index, pos}
			q.count++
		}
	}
}

func (w *World) fireTriggered() {
	q := &w.triggered
	for _, pull := range q.pulls[:q.count] {
		w.launchShots(pull.slot, pull.weapon, w.Aircraft[pull.slot].nextAttack(), pull.pos, false)
	}
	q.count = 0
}
