package world

import "cmp"

// demolition is played in rounds. The attackers win one by arming their charge at the other
// side's airship and guarding it until it goes off; the defenders by disarming it, or by
// holding out. Then the sides swap.
type demolition struct{ cargoModes }

const (
	roundLimit   = 3
	roundTime    = 45 * second // to arm the charge
	fuseTime     = 8 * second
	roundBreak   = 3 * second
	armingRate   = full / (5 * TicksPerSecond / 2)
	disarmRate   = full / (4 * TicksPerSecond)
	chargeOffset = 150 * Unit // from the attackers' airship, towards the middle
)

var (
	attackOrders = [...]string{Red: "Red attacks: arm the charge at Blue's airship.", Blue: "Blue attacks: arm the charge at Red's airship."}
	roundWon     = [...]string{Red: "Red takes the round.", Blue: "Blue takes the round."}
)

// Where each objective is kept in Versus.Objectives.
const chargeIndex = 0

var airshipIndex = [teamCount]int{Red: 1, Blue: 2}

// An armed charge's Carrier is whoever armed it. The Timer of the defenders' airship is the round's clock.
func (w *World) charge() *Objective           { return &w.Versus.Objectives[chargeIndex] }
func (w *World) airship(team Team) *Objective { return &w.Versus.Objectives[airshipIndex[team]] }

func (r demolition) begin(w *World) {
	r.open(w, roundLimit)
	r.setUpRound(w, bothTeams[w.roll(0, 0, 2)])
}

// setUpRound sets the field for a round.
func (r demolition) setUpRound(w *World, attackers Team) {
	w.Versus.Attackers = attackers
	*w.charge() = Objective{Kind: Charge, Team: attackers, Pos: r.chargeHome(w), Home: true, Carrier: NoSlot}
	for _, team := range bothTeams {
		*w.airship(team) = Objective{Kind: Airship, Team: team, Pos: w.basePlace(team), Carrier: NoSlot}
	}
	w.airship(attackers.Other()).Timer = roundTime
}

func (demolition) chargeHome(w *World) Vec {
	base := w.basePlace(cmp.Or(w.Versus.Attackers, Red))
	return base.Add(centre.Sub(base).Heading().Vec(chargeOffset))
}

// downed makes the next defender begin the disarming afresh.
func (r demolition) downed(w *World, slot, by Slot) {
	r.cargoModes.downed(w, slot, by)
	if a, charge := &w.Aircraft[slot], w.charge(); charge.Armed && a.Team != charge.Team && a.Pos.Within(charge.Pos, ObjectiveReach) {
		charge.Progress = 0
	}
}

func (r demolition) withdrawn(w *World, slot Slot) {
	r.cargoModes.withdrawn(w, slot)
	if charge := w.charge(); charge.Carrier == slot {
		charge.Carrier = NoSlot // the slot may be somebody else's when the charge goes off
	}
}

func (r demolition) judge(w *World) Outcome {
	switch v := &w.Versus; {
	case !r.prepareTeams(w, r.respawnDelay(w), attackOrders[v.Attackers]):
	case v.pause > 0:
		v.pause--
		if v.pause == 0 {
			r.setUpRound(w, v.Attackers.Other())
			r.startCountdown(w)
		}
	case w.charge().Armed:
		r.burnFuse(w)
	default:
		r.deliver(w)
	}
	return r.decideByTeams(w)
}

// deliver plays the first part of a round. A carrier who has begun arming when the round's time
// runs out may finish.
func (r demolition) deliver(w *World) {
	charge, defenders := w.charge(), w.Versus.Attackers.Other()
	target := w.airship(defenders)
	r.stepCargo(w, charge, w.Versus.Attackers, r.chargeHome(w))
	arming := charge.Carried && charge.Pos.Within(target.Pos, AirshipReach)
	charge.work(arming, armingRate)
	target.Timer = max(0, target.Timer-1)
	switch {
	case w.guess:
	case charge.Progress == full:
		charge.Carried, charge.Armed, charge.Progress, charge.Timer, target.Timer = false, true, 0, fuseTime, 0
		w.reportVersus(Event{Kind: ChargeArmed, Pos: charge.Pos, Slot: charge.Carrier})
	case target.Timer == 0 && !arming:
		r.endRound(w, defenders, NoSlot, target.Pos)
	}
}

func (r demolition) burnFuse(w *World) {
	charge, defenders := w.charge(), w.Versus.Attackers.Other()
	defuser := w.touching(charge.Pos, defenders)
	charge.work(defuser != NoSlot, disarmRate)
	charge.Timer = max(0, charge.Timer-1)
	switch {
	case w.guess:
	case charge.Progress == full:
		w.reportVersus(Event{Kind: ChargeDisarmed, Pos: charge.Pos, Slot: defuser})
		r.endRound(w, defenders, defuser, charge.Pos)
	case charge.Timer == 0:
		r.endRound(w, w.Versus.Attackers, charge.Carrier, charge.Pos)
		r.blowUp(w, w.airship(defenders))
	}
}

// work raises an objective's gauge while a pilot is at it, and lets it fall as fast otherwise.
func (o *Objective) work(busy bool, rate int32) {
	if !busy {
		rate = -rate
	}
	o.Progress = max(0, min(full, o.Progress+rate))
}

func (demolition) blowUp(w *World, airship *Objective) {
	const blast = 85 * Unit
	for _, along := range [...]Fixed{-blast, 0, blast} {
		w.reportVersus(Event{Kind: EnemyDestroyed, Pos: airship.Pos.Add(Vec{Y: along}), Slot: NoSlot, Size: blast})
	}
	airship.Kind = NoObjective
}

// endRound scores, and calls a truce until the next round.
func (r demolition) endRound(w *World, winners Team, scorer Slot, pos Vec) {
	r.capture(w, winners, scorer, pos)
	w.showCaption(roundWon[winners])
	*w.charge(), w.Versus.pause = Objective{Carrier: NoSlot}, roundBreak
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.OnField() {
			a.Shield = roundBreak
		}
	}
}
