package world

import (
	"math/bits"

	"wingmates/world/internal/geom"
	"wingmates/world/internal/script"
)

// The sweep cuts through a quarter circle ahead of the aircraft. Refits may lengthen it, and shorten its rest.
const (
	SweepReach    = 100 * Unit
	SweepTicks    = 12             // how long a swing lasts
	SweepCutTicks = SweepTicks / 2 // how much of that it cuts bullets
	SweepRest     = 48             // from the start of one swing to the next
)

const (
	sweepDamage = 90 * script.HitPoint
	sweepRoot   = 12 * Unit // half its width at the aircraft, so that it covers the hitbox
	noseLength  = 20 * Unit
)

// attack starts whatever the pilot asks for and the rules allow: nothing in a stagger, nothing
// else during a swing, and no shot while winching.
func (w *World) attack(slot Slot, pressed Buttons) {
	a := &w.Aircraft[slot]
	held, craft, rate := a.Input.Buttons, w.craft(a), w.fireRate(slot)
	a.reload = max(a.reload-rate, 1-rate)
	if a.Stagger > 0 || a.Swing > 0 {
		return
	}
	// Each sweep takes a fresh press, and presses are not buffered. Prediction repeats a remote
	// pilot's last input, so it never invents a sweep whose cut bullets would then reappear.
	if pressed&Sweep != 0 && a.sweepRest == 0 {
		w.sweep(slot)
		return
	}
	if a.Winching && w.perk(slot, script.TowLine) == 0 {
		return
	}
	if held&Fire != 0 && a.reload <= 0 {
		a.reload += 100 * int32(craft.Reload[a.FireRate])
		w.fireWeapon(slot, craft.Guns[a.Spread], ShotFired)
	}
	if held&Fire != 0 {
		w.fireRefits(slot)
	}
	if held&Special != 0 && a.specialReload == 0 && a.Ammo > 0 {
		a.Ammo--
		a.specialReload = w.library().Weapons[craft.Special].Reload
		w.count(script.Specials, 1)
		w.fireWeapon(slot, craft.Special, SpecialFired)
	}
}

func (a *Aircraft) nextAttack() uint32 {
	a.attacks++
	return childID(uint32(a.ID), a.attacks)
}

func (w *World) fireWeapon(slot Slot, index uint8, kind EventKind) {
	a, weapon := &w.Aircraft[slot], &w.library().Weapons[index]
	id, nose := a.nextAttack(), a.Pos.Add(a.Heading.Vec(noseLength))
	w.report(id, 0, Event{Kind: kind, Pos: nose, Heading: a.Heading, Slot: slot, By: NoSlot, Value: int32(a.Craft)})
	if weapon.Beam {
		w.firePilotBeam(slot, Beam{ID: id, Width: 2 * weapon.Radius, left: weapon.Life, damage: weapon.Damage})
		return
	}
	w.launchShots(slot, index, id, nose, kind == ShotFired)
}

// launchShots puts one pull of a weapon's trigger on the field. Gun says that it is the aircraft's own gun.
func (w *World) launchShots(slot Slot, index uint8, id uint32, from Vec, gun bool) {
	a, weapon := &w.Aircraft[slot], &w.library().Weapons[index]
	fan := weapon.Fan
	if a.Input.Buttons&Focus != 0 {
		fan = weapon.FocusFan
	}
	for i := range min(weapon.Count, int32(maxShots-len(w.Shots))) {
		halves := 2*i - weapon.Count + 1 // from the middle barrel
		heading := a.Heading.Plus(weapon.Angle + fan*geom.Arc(halves)/2)
		w.Shots = append(w.Shots, Shot{
			ID:     id + uint32(i),
			Pos:    from.Add((a.Heading + geom.Right).Vec(weapon.Spacing.Scale(halves, 2))),
			Vel:    heading.Vec(weapon.Speed.Scale(w.modeRules.shotPace, 100)),
			Sprite: weapon.Sprite, Owner: slot, Homing: weapon.Homing != 0, Power: a.Spread + a.FireRate,
			weapon: index, gun: gun,
		})
	}
}

// sweep begins a swing. It hurts what it touches at once, and cuts bullets until its follow-through.
func (w *World) sweep(slot Slot) {
	a := &w.Aircraft[slot]
	a.Swing, a.sweepRest = SweepTicks, w.sweepRest(slot)
	id := a.nextAttack()
	w.report(id, 0, Event{Kind: SweepSwung, Pos: a.Pos, Heading: a.Heading, Slot: slot, By: NoSlot, Size: SweepReach + a.sweepBonus})
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.solid() && a.InSweep(e.Pos, e.Radius) {
			w.damageEnemy(e, impact{damage: sweepDamage, by: slot, source: id, pos: e.Pos, heading: a.Heading, piercing: true})
		}
	}
	for foes := w.referee.foes(w, slot); foes != 0; foes &= foes - 1 {
		if foe := lowest(foes); a.InSweep(w.Aircraft[foe].Pos, BodyRadius) {
			w.hurtByPilot(foe, sweepDamage, id, slot)
		}
	}
}

func (w *World) sweepRest(slot Slot) Tick {
	return max(SweepTicks, Tick(SweepRest*100/w.percent(slot, script.SweepHaste)))
}

// cutting reports whether the aircraft's sweep cuts bullets now. The window is short because a
// remote pilot's position is predicted, and a bullet cut by mistake would reappear.
func (a *Aircraft) cutting() bool { return a.Swing > SweepTicks-SweepCutTicks }

// InSweep reports whether a circle touches the cone that the aircraft's sweep covers.
func (a *Aircraft) InSweep(pos Vec, radius Fixed) bool {
	if !a.Pos.Within(pos, SweepReach+a.sweepBonus+radius) {
		return false
	}
	ahead, right := pos.Sub(a.Pos).Along(a.Heading)
	return ahead+radius >= 0 && right.Abs() <= ahead+radius+sweepRoot
}

// lowest returns the first slot of a set that is not empty.
func lowest(slots uint32) Slot { return Slot(bits.TrailingZeros32(slots) % MaxAircraft) }
