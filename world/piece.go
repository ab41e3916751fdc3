package world

import (
	"wingmates/world/internal/geom"
	"wingmates/world/internal/script"
)

// assemble puts a boss's hulls on the field, each followed by the parts of all its phases.
func (w *World) assemble(boss *script.Boss) {
	hulls := 1
	if boss.Twins {
		hulls = 2
	}
	// The boss must appear whole, even over a field that is full.
	pieces := hulls
	for i := range boss.Phases {
		pieces += hulls * len(boss.Phases[i].Parts)
	}
	w.Enemies = w.Enemies[:min(len(w.Enemies), maxEnemies-pieces)]
	first := len(w.Enemies)
	for i := range hulls {
		twin := i == 1
		hull := w.mount(script.Part{}, twin, 0)
		hull.Boss, hull.Sprite, hull.Radius, hull.Health, hull.MaxHealth = true, boss.Sprite, boss.Radius, 1, 1
		if twin {
			hull.Sprite = boss.TwinSprite
		}
		for phase := range boss.Phases {
			for _, part := range boss.Phases[phase].Parts {
				w.mount(part, twin, uint8(phase)).Part = true
			}
		}
	}
	for i := range pieces {
		w.Enemies[first+i].ID = childID(^w.fight.id, uint32(i))
	}
}

func (w *World) mount(part script.Part, twin bool, phase uint8) *Enemy {
	e := w.spawn(part.Enemy, 0, Vec{}, geom.Down, part.Flipped != twin)
	e.mount, e.twin, e.phase, e.Dormant, e.Layer = part.Mount, twin, phase, true, Air
	e.Pos = w.fight.place(e)
	if w.boss().Ground {
		e.Layer = Ground
	}
	return e
}

func (f *fight) place(piece *Enemy) Vec {
	pos := f.pos.Add(piece.mount)
	if piece.twin {
		pos.X = Width - pos.X
	}
	return pos
}

// stepPiece carries a hull or a part along with its boss, and fires it in its phase.
func (w *World) stepPiece(e *Enemy, k *script.Enemy) bool {
	f := &w.fight
	if f.boss == 0 {
		return false
	}
	to := f.place(e)
	e.Pos, e.Vel, e.WindUp = to, to.Sub(e.Pos), 0
	engaged, guns := f.bossState == fighting || f.bossState == phaseEnding, k.Guns
	if e.Boss {
		guns = w.phase().Guns
		e.Dormant = !engaged || w.phase().Health == 0
		e.Health, e.MaxHealth = w.bossHealth()
		e.Health = max(1, e.Health)
	} else {
		engaged = engaged && e.phase == f.phase
		e.Dormant = !engaged
	}
	if engaged && e.deadFor <= script.EnemyDelay {
		w.fireGuns(e, guns, f.clock)
	}
	if e.deadFor >= script.EnemyDelay {
		w.salvageWreck(e)
	}
	return true
}

// phaseHealth is what is left to do in this phase.
func (w *World) phaseHealth() (health script.Health) {
	if w.phase().Health > 0 {
		return w.fight.health
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Part && e.phase == w.fight.phase {
			health += e.Health
		}
	}
	return health
}

func (w *World) bossHealth() (health, most script.Health) {
	boss := w.boss()
	for i := range boss.Phases {
		phase := &boss.Phases[i]
		whole := phase.Health
		for j := 0; phase.Health == 0 && j < len(phase.Parts); j++ {
			whole += w.script.Enemies[phase.Parts[j].Enemy].Health
		}
		if boss.Twins && phase.Health == 0 {
			whole *= 2
		}
		most += whole
		if i > int(w.fight.phase) {
			health += whole
		}
	}
	most = max(1, most)
	return max(0, min(most, health+w.phaseHealth())), most
}

// wreckParts blows up what is left of the phase's parts.
func (w *World) wreckParts() {
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Part && e.phase == w.fight.phase && e.Health > 0 {
			w.kill(e, NoSlot)
		}
	}
}

// destroyMinions blows up every lesser enemy when the last boss goes.
func (w *World) destroyMinions() {
	w.Enemies = keep(w.Enemies, func(e *Enemy) bool {
		if e.Boss || e.Part || e.Cover {
			return true
		}
		w.explode(e, 0)
		return false
	})
}

// A flank is one side of a boss, and who is attacking it.
type flank struct {
	by    Slot
	until Tick
}

const (
	pincerWindow = 45
	pincerDamage = 170 // percent
)

// pincer returns an impact's damage to a piece of a boss. Some bosses take more while two pilots
// who are not in formation attack opposite sides.
func (w *World) pincer(e *Enemy, b impact) script.Health {
	f, boss := &w.fight, w.boss()
	if !boss.Pincer || !boss.Twins && e.mount.X == 0 {
		return b.damage
	}
	side := 0
	if e.twin || !boss.Twins && e.mount.X > 0 {
		side = 1
	}
	f.flanks[side] = flank{b.by, w.Tick + pincerWindow}
	if other := f.flanks[1-side]; other.until <= w.Tick || w.Aircraft[b.by].Pos.Within(w.Aircraft[other.by].Pos, FormationReach) {
		return b.damage
	}
	if !f.pincerAnnounced {
		f.pincerAnnounced = true
		w.report(f.id, 2, Event{Kind: Caption, Pos: f.pos, Slot: NoSlot, By: NoSlot, Text: "Pincer! It can't brace both sides."})
	}
	return b.damage / 100 * pincerDamage
}
