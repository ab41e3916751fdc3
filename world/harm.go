package world

import "wingmates/world/internal/script"

const (
	ramDamage  = 60 * script.HitPoint // to the enemy
	flashTicks = 4
	armourSoak = 6 // armour lets through one part in this many
)

// hurt takes health from an aircraft, unless it is shielded. Source is the id of what hit it,
// and by the pilot behind that, or NoSlot.
func (w *World) hurt(slot Slot, harm int32, source uint32, by Slot) {
	a := &w.Aircraft[slot]
	if !a.OnField() || a.Shield > 0 || w.Outcome != Undecided {
		return
	}
	switch {
	case w.harmless():
		harm = 0
	case a.Assist:
		harm = (harm + 1) / 2
	}
	if w.guess {
		harm = min(harm, a.Health-1)
	}
	harm = max(0, min(harm, a.Health))
	a.Health -= harm
	a.Shield, a.Stagger, a.Swing = w.modeRules.hitShield, w.modeRules.stagger, 0
	a.Stats.Hits++
	w.count(script.Hits, 1)
	w.fight.marred |= 1 << slot
	w.report(uint32(a.ID), childID(source, uint32(a.Stats.Hits)), Event{Kind: AircraftHit, Pos: a.Pos, Slot: slot, By: by, Value: harm})
	if !a.Assist {
		w.breakChain(slot)
	}
	w.strikeBack(slot)
	if a.Health == 0 && !w.guess {
		w.down(slot, by)
	}
}

// harmless reports whether hits take no health.
func (w *World) harmless() bool {
	return difficulties[w.Setup.Difficulty].harmless || w.modeRules.harmless || w.Setup.Mission.harmless
}

func (w *World) hurtByEnemy(slot Slot, source uint32) {
	if w.Aircraft[slot].Shield == 0 && !w.guard(slot, source) {
		w.hurt(slot, (w.team.Harm+w.timeline.threat)*w.percent(slot, script.EnemyHarm)/100, source, NoSlot)
	}
}

func (w *World) down(slot, by Slot) {
	a := &w.Aircraft[slot]
	a.State, a.Vel, a.Input, a.Linked = Downed, Vec{}, Input{}, false
	a.Shield, a.Stagger, a.downFor, a.RallyIn, a.blastIn, a.Winching = 0, 0, 0, 0, 0, false
	w.count(script.Downs, 1)
	a.Stats.Deaths++
	w.report(uint32(a.ID), uint32(a.Stats.Deaths), Event{Kind: AircraftDowned, Pos: a.Pos, Heading: a.Heading, Slot: slot, By: by, Size: BodyRadius})
	w.referee.downed(w, slot, by)
}

// ram lets an aircraft collide with flying enemies. Allies never collide.
func (w *World) ram(slot Slot) {
	a := &w.Aircraft[slot]
	if a.Shield != 0 {
		return
	}
	for i := range w.targets.near(a.Pos) {
		e := &w.Enemies[i]
		if e.Layer == Air && e.solid() && !e.Cover && e.Age >= harmlessAge && a.Pos.Within(e.Pos, e.Radius*3/4+HitRadius) {
			w.hurtByEnemy(slot, e.ID)
			w.damageEnemy(e, impact{damage: ramDamage, by: slot, source: childID(uint32(a.ID), uint32(a.Stats.Hits)), pos: a.Pos, piercing: true})
			return
		}
	}
}

// An impact is one hit on an enemy.
type impact struct {
	damage   script.Health
	by       Slot
	source   uint32 // the id of what hit
	pos      Vec
	heading  Angle
	piercing bool // ignores armour
	special  bool
}

// damageEnemy applies an impact to a solid enemy.
func (w *World) damageEnemy(e *Enemy, b impact) {
	hit := Event{Kind: EnemyHit, Pos: b.pos, Heading: b.heading, Slot: NoSlot, By: b.by, Size: e.Radius}
	if e.Shielded || e.Cover || e.Obstacle {
		w.report(e.ID, b.source, hit)
		return
	}
	if w.script.Enemies[e.kind].Armoured && !b.piercing {
		b.damage /= armourSoak
	} else {
		hit.Value, e.Flash = 1, flashTicks
	}
	w.report(e.ID, b.source, hit)

	toughness := w.scaling.common
	if e.Boss || e.Part {
		toughness = w.scaling.boss
		b.damage = w.pincer(e, b)
	}
	damage := max(1, int32(int64(b.damage)*int64(w.damagePercent(b))/int64(toughness)))
	if e.Boss {
		w.fight.health = max(0, w.fight.health-damage)
		return
	}
	e.Health = max(0, e.Health-damage)
	if e.Health == 0 {
		w.kill(e, b.by)
	}
}

// scaling is how much tougher a bigger team and a rising threat make enemies and bosses, in percent.
// Damage is divided by it, rather than health multiplied, so that it can change in mid-fight.
type scaling struct{ pilots, common, boss int32 }

const toughnessPerThreat = 5 // percent, and half of that for a boss

func (w *World) updateScaling() {
	var pilots int32
	for i := range w.Aircraft {
		if w.Aircraft[i].present() {
			pilots++
		}
	}
	size := &w.team.Sizes[pilots]
	rise := (100 + toughnessPerThreat*w.timeline.threat) * max(10, 100+int32(w.twists[script.EnemyToughness])) / 100
	w.scaling = scaling{pilots, max(1, size.Toughness*rise/100), max(1, size.BossToughness*(100+rise)/200)}
}
