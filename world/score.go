package world

import (
	"slices"

	"wingmates/world/internal/script"
)

// Each pilot has a chain. Kills, salvage, grazes and cut bullets lengthen it, a lull runs it down,
// and that pilot's own hit shortens it. team.toml has the numbers.
const (
	maxMultiplier = script.MaxMultiplier
	maxChain      = 9999
)

// award pays a pilot and the team, at that pilot's multiplier, and returns the sum. What the
// team earns as a whole is paid at its best multiplier.
func (w *World) award(slot Slot, points int32) int32 {
	if w.Outcome != Undecided || w.overdue() {
		return 0
	}
	multiplier, pilot := w.Multiplier, slot != NoSlot && w.Aircraft[slot].ID != 0
	if pilot {
		multiplier = w.Aircraft[slot].Multiplier
	}
	percent := 100 + int64(w.twists[script.Points])
	if w.teamAttack.members != 0 {
		percent = percent * int64(w.team.Attack.Points) / 100
	}
	sum := min(int64(points)*int64(multiplier)*percent/100, mostHealth)
	w.Score += sum
	if pilot {
		w.Aircraft[slot].Score += sum
	}
	return int32(sum)
}

// reward gives a pilot all that a deed earns, and returns the points.
func (w *World) reward(slot Slot, r script.Reward) int32 {
	if w.Aircraft[slot].ID == 0 {
		return 0
	}
	w.lengthenChain(slot, r.Links)
	if w.modeRules.teamwork {
		w.recharge(slot, r.Recharge)
		w.chargeGauge(slot, r.Charge)
	}
	return w.award(slot, r.Points)
}

// creditKill pays for an enemy. Killing it at close range or soon after it has come earns its
// points once more for each, and wingmates in formation get the kill's links too.
func (w *World) creditKill(slot Slot, e *Enemy, points int32) (paid int32) {
	a, times := &w.Aircraft[slot], int32(1)
	if a.ID != 0 && !w.modeRules.versus {
		a.Stats.Kills++
	}
	w.recordKill(e)
	w.trigger(slot, script.OnKill, e.Pos)
	paid = w.reward(slot, w.team.Kill)
	if a.Pos.Within(e.Pos, w.team.Chain.CloseRange) {
		w.count(script.CloseKills, 1)
		paid += w.reward(slot, w.team.CloseKill)
		times++
	}
	if !e.Part && e.clock < w.team.Chain.QuickTime {
		w.count(script.QuickKills, 1)
		paid += w.reward(slot, w.team.QuickKill)
		times++
	}
	for mate := range w.formation(slot) {
		w.lengthenChain(mate, w.team.Kill.Links)
	}
	return paid + w.award(slot, points*times)
}

// creditTeam pays for a boss: everyone present gets the kill, and an equal share of the sum.
func (w *World) creditTeam(points int32) int32 {
	points = w.award(NoSlot, points)
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.present() {
			a.Score += int64(points / w.scaling.pilots)
			a.Stats.Kills++
		}
	}
	return points
}

// recharge earns a special back, up to the standard load. Every aircraft's whole load takes the same effort.
func (w *World) recharge(slot Slot, amount int32) {
	a := &w.Aircraft[slot]
	load := w.craft(a).Ammo
	if a.Ammo >= load {
		return
	}
	a.Recharge += amount * load * w.percent(slot, script.Recharge) / 100
	if a.Recharge >= full {
		a.Ammo, a.Recharge = a.Ammo+1, min(a.Recharge-full, full)
		a.specialsEarned++
		w.report(uint32(a.ID), a.specialsEarned, Event{Kind: SpecialEarned, Pos: a.Pos, Slot: slot, By: NoSlot})
	}
}

func (w *World) lengthenChain(slot Slot, links int32) {
	if a := &w.Aircraft[slot]; links > 0 && w.Outcome == Undecided {
		a.chainTimer = w.team.Chain.Lull
		w.setChain(slot, a.Chain+links)
	}
}

func (w *World) breakChain(slot Slot) {
	w.setChain(slot, w.chainWorth(slot)*w.team.Chain.Kept/100)
}

// chainWorth returns a chain without the links beyond the top multiplier, which are no reserve.
func (w *World) chainWorth(slot Slot) int32 {
	return min(w.Aircraft[slot].Chain, slices.Max(w.team.Chain.Steps[:]))
}

// stepChains runs a chain down while there is something to shoot and its pilot earns nothing.
func (w *World) stepChains() {
	w.Chain, w.Multiplier = 0, 1
	for i := range w.Aircraft {
		a := &w.Aircraft[i]
		switch {
		case !a.present():
			continue
		case w.fight.boss != 0 || w.skyClear():
		case a.chainTimer > 0:
			a.chainTimer--
		default:
			decay, tick := int64(w.team.Chain.Decay), int64(w.Tick)
			w.setChain(Slot(i), w.chainWorth(Slot(i))-int32(decay*(tick+1)/TicksPerSecond-decay*tick/TicksPerSecond))
		}
		w.Chain, w.Multiplier = max(w.Chain, a.Chain), max(w.Multiplier, a.Multiplier)
	}
	w.count(script.Multiplier, max(0, w.Multiplier-w.record.counts[script.Multiplier]))
}

func (w *World) setChain(slot Slot, links int32) {
	a := &w.Aircraft[slot]
	before := a.Multiplier
	a.Chain, a.Multiplier = max(0, min(maxChain, links)), 1
	for _, step := range w.team.Chain.Steps {
		if step > 0 && a.Chain >= step {
			a.Multiplier++
		}
	}
	if a.Multiplier > before {
		a.rises++
		w.report(uint32(a.ID), a.rises, Event{Kind: MultiplierRose, Pos: a.Pos, Slot: slot, By: NoSlot, Value: a.Multiplier})
	}
}

// ChainProgress returns how far a pilot is from one multiplier to the next, to 1000.
func (w *World) ChainProgress(slot Slot) int32 {
	chain, from := w.Aircraft[slot].Chain, int32(0)
	for _, step := range w.team.Chain.Steps {
		if chain < step {
			return full * (chain - from) / (step - from)
		}
		from = step
	}
	return full
}
