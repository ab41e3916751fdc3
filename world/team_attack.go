package world

import (
	"math/bits"

	"wingmates/world/internal/script"
)

// TeamAttackWindUp is how long after pressing Rally a pilot joins the team attack. It is longer than
// a client predicts, so no bullet is cancelled by a misprediction.
const TeamAttackWindUp = script.EnemyDelay + 10

// domeShield outlasts a dome, so that neither its trailing nor a rollback leaves a pilot bare unawares.
const domeShield = TeamAttackWindUp

// teamAttack is the state of the attack that a full gauge pays for.
type teamAttack struct {
	caller  Slot   // NoSlot between attacks
	age     Tick   // since the call
	members uint32 // a bit for each slot whose wind-up is over, and that is still flying
	joined  uint32 // a bit for each that has pressed
	bought  Tick   // with salvage
	serial  uint32
	carry   int32 // hundredths of TeamCharge
}

// TeamAttackStatus is how the team attack stands.
type TeamAttackStatus struct {
	Ready      bool   // the gauge is full, so Rally calls it
	Caller     Slot   // NoSlot unless it is under way
	AnswerLeft Tick   // while this is not 0, Rally answers the call
	Joined     uint32 // a bit for each slot that has called or answered
	Members    uint32 // those of them that have a beam and a dome now; see World.DelayedPos
	Dome       Fixed  // the domes' radius
	Left       Tick
}

// TeamAttack returns how the team attack stands.
func (w *World) TeamAttack() TeamAttackStatus {
	t, rules := &w.teamAttack, &w.team.Attack
	if t.caller == NoSlot {
		return TeamAttackStatus{Ready: w.TeamCharge == full && rules.Time > 0, Caller: NoSlot}
	}
	// The attack grows with the share of the others who have answered.
	growth := rules.Alone
	if others := w.scaling.pilots - 1; others > 0 {
		growth = min(100, 100*int32(bits.OnesCount32(t.members&^(1<<t.caller)))/others)
	}
	var timeBonus, domeBonus int32
	for joined := t.joined; joined != 0; joined &= joined - 1 {
		timeBonus = max(timeBonus, w.perk(lowest(joined), script.AttackTime))
		domeBonus = max(domeBonus, w.perk(lowest(joined), script.AttackDome))
	}
	length := (rules.Time + rules.TimeGrowth*Tick(growth)/100) * Tick(100+timeBonus) / 100
	return TeamAttackStatus{
		Caller: t.caller, AnswerLeft: max(0, rules.AnswerTime-t.age), Joined: t.joined, Members: t.members,
		Dome: (rules.Dome + rules.DomeGrowth.Scale(growth, 100)).Scale(100+domeBonus, 100),
		Left: max(0, TeamAttackWindUp+length+t.bought-t.age),
	}
}

// chargeGauge adds hundredths to the team's gauge. It is empty for as long as an attack lasts.
func (w *World) chargeGauge(slot Slot, amount int32) {
	t := &w.teamAttack
	if t.caller != NoSlot || w.TeamCharge == full {
		return
	}
	t.carry += int32(int64(amount) * int64(w.team.Sizes[w.scaling.pilots].Charge) * int64(w.percent(slot, script.Charge)) / 10_000)
	w.TeamCharge, t.carry = min(full, w.TeamCharge+t.carry/100), t.carry%100
	if w.TeamCharge == full {
		w.report(0, t.serial, Event{Kind: AttackReady, Pos: centre, Slot: NoSlot, By: slot})
	}
}

// prolongAttack is what a piece of salvage does during an attack.
func (w *World) prolongAttack() {
	if t, rules := &w.teamAttack, &w.team.Attack; t.caller != NoSlot {
		t.bought = min(rules.MostSalvageTime, t.bought+rules.SalvageTime)
	}
}

// rally answers a press of the button. The pilot is shielded at once, and the rest waits for the wind-up.
func (w *World) rally(slot Slot) {
	a, t, status := &w.Aircraft[slot], &w.teamAttack, w.TeamAttack()
	kind := AttackAnswered
	switch {
	case status.Ready && w.modeRules.teamwork && w.Outcome == Undecided:
		*t = teamAttack{caller: slot, serial: t.serial + 1}
		w.TeamCharge, kind = 0, AttackCalled
		w.count(script.TeamAttacks, 1)
	case status.AnswerLeft == 0 || t.joined&(1<<slot) != 0:
		return
	}
	t.joined |= 1 << slot
	a.RallyIn, a.Shield = TeamAttackWindUp, max(a.Shield, TeamAttackWindUp+1)
	w.report(uint32(a.ID), t.serial, Event{Kind: kind, Pos: a.Pos, Slot: slot, By: t.caller})
}

func (w *World) stepTeamAttack() {
	t := &w.teamAttack
	if t.caller == NoSlot {
		return
	}
	t.age++
	for joined := t.joined; joined != 0; joined &= joined - 1 {
		slot := lowest(joined)
		switch a := &w.Aircraft[slot]; {
		case !a.OnField():
			t.members &^= 1 << slot
		case a.RallyIn == 1:
			a.RallyIn = 0
			w.joinAttack(slot)
		case a.RallyIn > 0:
			a.RallyIn--
		}
	}
	status := w.TeamAttack()
	if status.Left == 0 {
		w.endAttack()
		return
	}
	for members := t.members; members != 0; members &= members - 1 {
		member := lowest(members)
		dome := w.DelayedPos(member)
		for i := range w.Aircraft {
			if a := &w.Aircraft[i]; a.OnField() && (Slot(i) == member || a.Pos.Within(dome, status.Dome)) {
				a.Shield = max(a.Shield, domeShield)
			}
		}
	}
}

// joinAttack turns the bullets round an aircraft into salvage, and lights its beam.
func (w *World) joinAttack(slot Slot) {
	a, t, rules := &w.Aircraft[slot], &w.teamAttack, &w.team.Attack
	t.members |= 1 << slot
	id := childID(^uint32(a.ID), t.serial)
	w.salvageWithin(id, w.DelayedPos(slot), rules.Blast)
	w.firePilotBeam(slot, Beam{ID: id, Width: rules.BeamWidth, Team: true, left: maxTicks, damage: rules.BeamDamage})
	w.report(id, 0, Event{Kind: TeamAttack, Pos: a.Pos, Slot: slot, By: NoSlot, Size: rules.Blast})
}

func (w *World) endAttack() {
	t := &w.teamAttack
	w.report(0, t.serial, Event{Kind: AttackEnded, Pos: centre, Slot: t.caller, By: NoSlot, Value: int32(bits.OnesCount32(t.joined))})
	w.Beams = keep(w.Beams, func(b *Beam) bool { return !b.Team })
	for i := range w.Aircraft {
		w.Aircraft[i].RallyIn = 0
	}
	*t = teamAttack{caller: NoSlot, serial: t.serial}
}

func (t *teamAttack) describe(c *codec) {
	c.slotOrNone(&t.caller)
	c.ticks(&t.age)
	number(c, &t.members)
	number(c, &t.joined)
	c.ticks(&t.bought)
	number(c, &t.serial)
	bounded(c, &t.carry, 0, 99)
}
