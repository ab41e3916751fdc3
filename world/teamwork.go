package world

import "wingmates/world/internal/script"

// teamwork is the hidden state behind the chain and the team attack.
type teamwork struct {
	chainTimer Tick // before the chain begins to run down
	countdown  Tick // to the team attack
	attackers  uint32
	attacks    uint32
}

// FormationReach is how near a wingmate must fly for both to be Linked.
const FormationReach = 130 * Unit

const (
	chargeEvery = 3 // ticks
	chargeStep  = 2 // when the whole team is in formation: 25 s to a full charge

	// The countdown is longer than a client predicts, so no bullet is cancelled by a misprediction.
	teamAttackWindUp = script.EnemyDelay + 10
	teamAttackReach  = 240 * Unit
	teamBeams        = 6
	teamBeamWidth    = 56 * Unit
	teamBeamTime     = 75
	teamBeamDamage   = 500 * script.HitPoint
)

func (w *World) stepTeamwork() {
	w.decayChain()
	if !w.modeRules.teamwork {
		return
	}
	linked, count := w.link()
	switch t := &w.teamwork; {
	case t.countdown > 0:
		t.countdown--
		if t.countdown == 0 {
			w.teamAttack()
		}
	case count == 0 || len(w.Enemies) == 0:
	case w.TeamCharge < full:
		if w.Tick%chargeEvery == 0 {
			w.TeamCharge = min(full, w.TeamCharge+max(1, chargeStep*count/w.scaling.pilots))
		}
	case w.hasTarget():
		t.countdown, t.attackers = teamAttackWindUp, linked
	}
}

// link marks the aircraft that fly in formation, and returns their slots and their number.
func (w *World) link() (linked uint32, count int32) {
	for i := range w.Aircraft {
		a := &w.Aircraft[i]
		if !a.OnField() {
			continue
		}
		for j := 0; j < MaxAircraft && linked&(1<<i) == 0; j++ {
			if other := &w.Aircraft[j]; j != i && other.OnField() && a.Pos.Within(other.Pos, FormationReach) {
				linked |= 1<<i | 1<<j
			}
		}
		a.Linked = linked&(1<<i) != 0
		if a.Linked {
			count++
		}
	}
	return linked, count
}

// hasTarget keeps a full charge from being spent on an empty sky.
func (w *World) hasTarget() bool {
	for i := range w.Enemies {
		if w.Enemies[i].Vulnerable() {
			return true
		}
	}
	return false
}

// teamAttack clears the air round the formation, and lights a beam from its first aircraft.
func (w *World) teamAttack() {
	t := &w.teamwork
	t.attacks++
	w.TeamCharge = 0
	beams := 0
	for slots := t.attackers & w.delayed.flying; slots != 0; slots &= slots - 1 {
		slot := lowest(slots)
		w.cancelBullets(w.delayed.pos[slot], teamAttackReach)
		if a := &w.Aircraft[slot]; a.OnField() && beams < teamBeams {
			beams++
			id := childID(^uint32(a.ID), t.attacks)
			w.firePilotBeam(slot, id, teamBeamWidth, teamBeamTime, teamBeamDamage)
			w.report(id, 0, Event{Kind: TeamAttack, Pos: a.Pos, Slot: slot, By: NoSlot, Size: teamAttackReach})
		}
	}
}

func (t *teamwork) describe(c *codec) {
	c.ticks(&t.chainTimer)
	c.ticks(&t.countdown)
	number(c, &t.attackers)
	number(c, &t.attacks)
}
