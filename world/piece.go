package world

import (
	"wingmates/world/internal/geom"
	"wingmates/world/internal/script"
)

// assemble puts a boss's hulls on the field, each over its sections and under the other parts of all its phases.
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
		w.mountParts(boss, twin, true)
		hull := w.mount(0, twin)
		hull.Boss, hull.Sprite, hull.Radius, hull.Health, hull.MaxHealth = true, w.phase().Sprite, boss.Radius, 1, 1
		if twin {
			hull.Sprite = boss.TwinSprite
		}
		w.mountParts(boss, twin, false)
	}
	for i := range pieces {
		w.Enemies[first+i].ID = childID(^w.fight.id, uint32(i))
	}
}

// mountParts adds either the sections of a hull or its other parts.
func (w *World) mountParts(boss *script.Boss, twin, sections bool) {
	for phase := range boss.Phases {
		for _, part := range boss.Phases[phase].Parts {
			if w.script.Parts[part].Section == sections {
				w.mount(part, twin).Part = true
			}
		}
	}
}

func (w *World) mount(ref script.Ref, twin bool) *Enemy {
	part := &w.script.Parts[ref]
	e := w.spawn(part.Enemy, 0, Vec{}, geom.Down, part.Flipped != twin)
	e.part, e.twin, e.Section, e.Hidden, e.Dormant, e.Layer = ref, twin, part.Section, e.Hidden || part.Hidden, true, Air
	e.Pos, e.Heading = w.placePiece(e, Vec{})
	if w.boss().Ground && !e.Obstacle {
		e.Layer = Ground
	}
	return e
}

// placePiece returns where a piece of the boss belongs and which way it faces.
func (w *World) placePiece(e *Enemy, slid Vec) (Vec, Angle) {
	f, part := &w.fight, &w.script.Parts[e.part]
	unfolded := w.unfolded(part)
	round := part.Bearing.Plus(part.Orbit * geom.Arc(f.age))
	offset := glide(part.Stowed.Pos, part.Mount.Pos, unfolded, restTime).Turned(round)
	turn := round.Plus(part.Stowed.Turn + geom.Arc(geom.Ease(Fixed(part.Mount.Turn-part.Stowed.Turn), int32(unfolded), restTime)))
	pos := f.pos.Add(Vec{X: mirror(offset.X, part.Flipped), Y: offset.Y})
	if e.twin {
		pos.X = Width - pos.X
	}
	heading := geom.Down
	if x, there := w.laneAt(w.boss().Lane, pos.Y, 0); there {
		heading = w.laneHeading(w.boss().Lane, pos.Y, 0)
		aside := Vec{X: mirror(offset.X, part.Flipped)}.Turned(heading - geom.Down)
		pos = Vec{X: x, Y: pos.Y}.Add(aside)
	}
	return pos.Add(slid), heading + mirror(turn, e.course.flipped)
}

// unfolded returns how far a part has come out of its stowed pose, up to restTime. It does so in the rest before its phase.
func (w *World) unfolded(part *script.Part) Tick {
	switch f := &w.fight; {
	case f.phase < part.Phase:
		return 0
	case f.phase == part.Phase && f.bossState == resting:
		return max(0, f.timer+restTime-f.restLength())
	}
	return restTime
}

// engaged reports whether a piece of the boss is in the fight now.
func (w *World) engaged(e *Enemy) bool {
	f := &w.fight
	return (f.bossState == fighting || f.bossState == phaseEnding) && (e.Boss || w.script.Parts[e.part].Phase == f.phase)
}

// stepPiece carries a hull or a part along with its boss, and fires it in its phase.
func (w *World) stepPiece(e *Enemy, k *script.Enemy) bool {
	f, part, engaged, guns := &w.fight, &w.script.Parts[e.part], w.engaged(e), k.Guns
	if f.boss == 0 {
		return false
	}
	to, heading := w.placePiece(e, w.slide(e, &k.Slide, f.clock, engaged))
	e.Pos, e.Vel, e.Heading, e.WindUp = to, to.Sub(e.Pos), heading, 0
	e.follow(f.course.height)
	e.Dormant = !engaged || e.Section || e.aloof(k)
	e.Hidden = k.Unseen || part.Hidden && (f.phase < part.Phase || f.phase > part.Phase && !e.Section)
	if e.Boss {
		guns = w.phase().Guns
		w.showHull(e)
	}
	e.Shielded = e.Shielded && !e.Dormant && !f.stand.breached
	if engaged && e.deadFor <= script.EnemyDelay {
		w.fireGuns(e, guns, f.clock-part.Lag)
	}
	if e.deadFor >= script.EnemyDelay {
		w.salvageWreck(e)
	}
	return true
}

func (w *World) showHull(e *Enemy) {
	phase := w.phase()
	e.Dormant = e.Dormant || phase.Health == 0
	e.Shielded = !w.signals.holds(phase.Exposed)
	e.Health, e.MaxHealth = w.bossHealth()
	e.Health = max(1, e.Health)
	if !e.twin {
		e.Sprite = phase.Sprite
	}
}

// breakable reports whether a part is one that pilots can destroy.
func (w *World) breakable(part script.Ref) bool {
	p := &w.script.Parts[part]
	return !p.Section && w.script.Enemies[p.Enemy].Target()
}

// inPhase reports whether an enemy is a breakable part of the boss's present phase.
func (w *World) inPhase(e *Enemy) bool {
	return e.Part && w.script.Parts[e.part].Phase == w.fight.phase && w.breakable(e.part)
}

// phaseHealth is what is left to do in this phase.
func (w *World) phaseHealth() (health script.Health) {
	if w.phase().Health > 0 {
		return w.fight.health
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; w.inPhase(e) {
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
			if part := phase.Parts[j]; w.breakable(part) {
				whole += w.script.Enemies[w.script.Parts[part].Enemy].Health
			}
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
		if e := &w.Enemies[i]; w.inPhase(e) && e.Health > 0 {
			w.kill(e, NoSlot)
		}
	}
}

// destroyMinions blows up every lesser enemy when the last boss goes.
func (w *World) destroyMinions() {
	w.Enemies = keep(w.Enemies, func(e *Enemy) bool {
		if e.Boss || e.Part || e.Cover || e.Ruin || w.script.Enemies[e.kind].Scenery || e.Pos.Y < 0 && e.Layer == Ground && w.routed() {
			return true
		}
		w.explode(e, 0)
		return false
	})
}
