package world

import "wingmates/world/internal/script"

// PickupKind says what a pickup gives.
type PickupKind uint8

// The pickups.
const (
	Repair PickupKind = iota
	Missiles
	Spread
	FireRate

	pickupKindCount
)

type pickupTraits struct {
	name string // in mission files
	give func(a *Aircraft, craft *script.Craft)
}

var pickupKinds = [pickupKindCount]pickupTraits{
	Repair: {"repair", func(a *Aircraft, _ *script.Craft) {
		a.Health = min(a.MaxHealth, a.Health+a.MaxHealth*repairShare/100)
	}},
	Missiles: {"missiles", func(a *Aircraft, craft *script.Craft) {
		a.Ammo = min(craft.Ammo*ammoLoads, a.Ammo+(craft.Ammo+1)/2)
	}},
	Spread:   {"spread", func(a *Aircraft, _ *script.Craft) { a.Spread = min(MaxLevel, a.Spread+1) }},
	FireRate: {"fire-rate", func(a *Aircraft, _ *script.Craft) { a.FireRate = min(MaxLevel, a.FireRate+1) }},
}

var pickupNames = namesOf(pickupKinds[:], func(p pickupTraits) string { return p.name })

// loot lists what an enemy may leave by chance.
var loot = [...]PickupKind{Repair, Missiles}

// Pickup is a gift on the field. In co-op every pilot can take it once, so that friends
// never race for it.
type Pickup struct {
	ID       uint32
	Pos, Vel Vec
	Kind     PickupKind
	Taken    uint32 // a bit for each slot that has had it
	Age      Tick
}

// PickupReach is how near an aircraft must come to take a pickup.
const PickupReach = 52 * Unit

const (
	pickupDrift  = Unit * 5 / 4
	pickupLife   = 15 * second
	pickupMargin = 60 * Unit
	repairShare  = 40 // percent of full health
)

func (w *World) leavePickup(kind script.Pickup, id uint32, pos Vec, drifts bool) {
	if kind == 0 || len(w.Pickups) >= maxPickups {
		return
	}
	p := Pickup{ID: id, Pos: pos, Kind: PickupKind(kind.Index())}
	p.Pos.X = pos.Clamp(-pickupMargin).X
	if drifts {
		p.Vel.Y = pickupDrift
	}
	w.Pickups = append(w.Pickups, p)
}

// dropLoot leaves what the enemy's wave gave it to carry, or by chance some supplies.
func (w *World) dropLoot(e *Enemy, k *script.Enemy) {
	const lootRoll, kindRoll = 4, 5
	drop := e.drop
	if drop == 0 && w.roll(e.ID, lootRoll, 100) < k.Loot {
		drop = script.PickupAt(int(loot[w.roll(e.ID, kindRoll, int32(len(loot)))]))
	}
	w.leavePickup(drop, e.ID, e.Pos, true)
}

func (w *World) stepPickups() {
	w.Pickups = keep(w.Pickups, func(p *Pickup) bool {
		p.Age++
		p.Pos = p.Pos.Add(p.Vel)
		wanted := w.scaling.pilots == 0
		for i := range w.Aircraft {
			a := &w.Aircraft[i]
			switch {
			case !a.present() || p.Taken&(1<<i) != 0:
			case a.State != Flying || !a.Pos.Within(p.Pos, PickupReach):
				wanted = true
			case !w.modeRules.contested:
				w.collect(Slot(i), p)
			default:
				w.collect(w.nearestFlying(p.Pos, PickupReach), p)
				return false
			}
		}
		return wanted && p.Age < pickupLife && p.Pos.Inside(pickupMargin)
	})
}

func (w *World) collect(slot Slot, p *Pickup) {
	a := &w.Aircraft[slot]
	p.Taken |= 1 << slot
	pickupKinds[p.Kind].give(a, w.craft(a))
	a.Stats.Pickups++
	w.count(script.Pickups, 1)
	w.reward(slot, w.team.Pickup)
	w.report(p.ID, uint32(a.ID), Event{Kind: PickupTaken, Pos: p.Pos, Slot: slot, By: NoSlot, Value: int32(p.Kind)})
}

func (p *Pickup) describe(c *codec) {
	c.row()
	number(c, &p.ID)
	c.vec(&p.Pos)
	c.vec(&p.Vel)
	enum(c, &p.Kind, pickupKindCount)
	number(c, &p.Taken)
	c.ticks(&p.Age)
}
