package world

import (
	"wingmates/world/internal/geom"
	"wingmates/world/internal/script"
)

// Layer says whether an enemy is flown over or collided with.
type Layer uint8

// The layers, in drawing order.
const (
	Ground Layer = iota
	Air

	layerCount
)

// Enemy is anything that pilots shoot at, other than each other.
//
// One with no Health is a wreck: a boss's lost part, or a shooter that was killed in its wind-up
// and burns until that volley is out, or a big one that burns until its bullets turn into salvage.
type Enemy struct {
	ID                uint32
	Pos, Vel          Vec
	Heading, Aim      Angle // of its body and its gun; sprites point up at 0
	Sprite            SpriteID
	Layer             Layer
	Radius            Fixed // of what can be hit
	Health, MaxHealth int32 // in no particular unit
	Age, Flash        Tick  // Flash is what is left of the flash of a hit
	WindUp            int32 // rises to 1000 before it fires
	Burn              int32 // rises to 1000 before a wreck's bullets turn into salvage; else 0
	Shielded          bool  // shots bounce off
	Dormant           bool  // a piece of a boss that shots pass over for now
	Cover             bool  // stops shots, takes no harm and does none
	Boss, Part        bool  // a boss's hull, or something mounted on it

	kind    script.Ref
	course  course
	clock   Tick // of its guns: how long it has been on the field
	deadFor Tick
	lock    Angle // the aim of a locked burst
	drop    script.Pickup

	// For a piece of a boss.
	mount Vec
	twin  bool
	phase uint8
}

// Vulnerable reports whether a shot would hurt the enemy now.
func (e *Enemy) Vulnerable() bool { return e.solid() && !e.Shielded && !e.Cover }

// solid reports whether shots stop at the enemy.
func (e *Enemy) solid() bool { return e.Health > 0 && !e.Dormant && e.Pos.Inside(e.Radius/2) }

const (
	longestVisit = 60 * second // then an enemy blows up, so that none can hold up a mission
	longestEntry = 15 * second // for one that has yet to reach the field
	strayMargin  = 2500 * Unit
	bankRate     = geom.Turn / 60
)

// spawn adds an enemy, or returns nil if there is no room. It must not be called while a
// pointer into w.Enemies is in use, unless reserve came first.
func (w *World) spawn(kind script.Ref, id uint32, pos Vec, heading Angle, flipped bool) *Enemy {
	if len(w.Enemies) >= maxEnemies {
		return nil
	}
	k := &w.script.Enemies[kind]
	e := Enemy{
		ID: id, Pos: pos, Heading: heading, Aim: geom.Down, Sprite: k.Sprite, Layer: Air, Radius: k.Radius,
		Health: k.Health, MaxHealth: k.Health, Cover: k.Cover,
		kind: kind, course: course{heading: heading, flipped: flipped},
	}
	if k.Ground {
		e.Layer = Ground
	}
	if k.Steady {
		e.Heading = geom.Down
	}
	e.course.begin(w, k.Path, pos)
	w.Enemies = append(w.Enemies, e)
	return &w.Enemies[len(w.Enemies)-1]
}

// reserve makes room for every enemy there can be, so that a carrier can launch one without
// the list moving under it.
func (w *World) reserve() {
	if cap(w.Enemies) < maxEnemies {
		w.Enemies = append(make([]Enemy, 0, maxEnemies), w.Enemies...)
	}
}

func (w *World) stepEnemies() {
	w.reserve()
	before := len(w.Enemies)
	stayed := keep(w.Enemies, w.stepEnemy)
	w.Enemies = append(stayed, w.Enemies[before:]...) // and those launched meanwhile

	w.targets = enemyGrid{}
	escorts, others := make([]*Enemy, 0, maxEnemies), make([]*Enemy, 0, maxEnemies) // both stay on the stack
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if !e.solid() {
			continue
		}
		w.targets.add(i, e.Pos, e.Radius+script.MaxShotRadius)
		if w.Escorts(e) {
			escorts = append(escorts, e)
		} else {
			others = append(others, e)
		}
	}
	for _, escort := range escorts {
		w.shieldAround(escort, others)
	}
}

// shieldAround protects the others near an escort. It protects no other escort: one must be open to fire.
func (w *World) shieldAround(escort *Enemy, others []*Enemy) {
	reach := w.script.Enemies[escort.kind].Shields
	for _, e := range others {
		if e.Pos.Within(escort.Pos, reach) {
			e.Shielded = true
		}
	}
}

func (w *World) stepEnemy(e *Enemy) bool {
	k := &w.script.Enemies[e.kind]
	e.Age++
	e.Flash, e.Shielded = max(0, e.Flash-1), false
	if e.Health == 0 {
		e.deadFor = min(e.deadFor+1, script.EnemyDelay+1)
	}
	if e.Burn > 0 {
		e.Burn = full * int32(e.deadFor) / int32(script.EnemyDelay+1)
	}
	if e.Boss || e.Part {
		return w.stepPiece(e, k)
	}
	w.move(e, k)
	if e.Pos.Inside(0) || e.clock > 0 {
		e.clock++
	}
	if e.clock == 1 && !k.Cover {
		w.record.met++
	}
	wait := w.fireGuns(e, k.Guns, e.clock)
	switch {
	case e.Health == 0:
		return w.stepWreck(e, k, wait)
	case e.clock > 0 && !e.Pos.Inside(2*e.Radius+32*Unit), e.clock == 0 && (e.Age > longestEntry || !e.Pos.Inside(strayMargin)):
		return false
	case e.Age == k.Fuse, e.Age >= longestVisit && !k.Cover:
		w.kill(e, NoSlot)
	}
	return true
}

func (w *World) move(e *Enemy, k *script.Enemy) {
	e.Vel = e.course.advance(w, e.Pos, e.ID)
	switch {
	case k.Spin != 0:
		e.Heading = e.Heading.Plus(mirror(k.Spin, e.course.flipped))
	case k.Steady:
	case e.Vel.Square() > int64(Unit)*int64(Unit) && e.course.speed > 0:
		e.Heading = e.Heading.Toward(e.Vel.Heading(), bankRate)
	default:
		e.Heading = e.Heading.Toward(e.course.heading, bankRate)
	}
	if k.Ground {
		e.Vel.Y += w.ScrollSpeed
	}
	e.Pos = e.Pos.Add(e.Vel)
}

// stepWreck keeps a dead enemy until its last volley is out. Whatever was due within script.EnemyDelay
// ticks of its death is still fired, so that no bullet depends on a kill that is only predicted.
func (w *World) stepWreck(e *Enemy, k *script.Enemy, wait Tick) bool {
	if e.deadFor < script.EnemyDelay && (k.Parting != 0 || e.Burn > 0 || e.deadFor+wait <= script.EnemyDelay) {
		e.Flash = flashTicks
		return true
	}
	w.salvageWreck(e)
	if k.Parting != 0 {
		w.release(volley{pattern: k.Parting, id: childID(e.ID, 0), shooter: e, origin: e.Pos, ahead: e.course.heading, flipped: e.course.flipped})
	}
	if e.deadFor > 1 {
		w.explode(e, 1)
	}
	return false
}

// explode shows an explosion that nobody earned.
func (w *World) explode(e *Enemy, serial uint32) {
	w.report(e.ID, serial, Event{Kind: EnemyDestroyed, Pos: e.Pos, Heading: e.Heading, Slot: NoSlot, By: NoSlot, Size: e.Radius})
}

// kill turns an enemy into a wreck, and pays the pilot who did it, if any did.
func (w *World) kill(e *Enemy, by Slot) {
	k := &w.script.Enemies[e.kind]
	e.Health = 0
	death := Event{Kind: EnemyDestroyed, Pos: e.Pos, Heading: e.Heading, Slot: NoSlot, By: by, Size: e.Radius}
	if e.Part {
		death.Kind, e.Sprite = PartDestroyed, w.library().Wreck
		w.fight.health = max(0, w.fight.health-e.MaxHealth/2)
	}
	if by != NoSlot {
		death.Value = w.creditKill(by, e, k.Score)
		if w.modeRules.teamwork && (k.Big || e.Part) {
			e.Burn = 1
		}
		w.dropLoot(e, k)
	}
	w.report(e.ID, 0, death)
}

func (e *Enemy) describe(c *codec) {
	c.row()
	number(c, &e.ID)
	c.vec(&e.Pos)
	c.vec(&e.Vel)
	number(c, &e.Heading)
	number(c, &e.Aim)
	c.sprite(&e.Sprite)
	enum(c, &e.Layer, layerCount)
	bounded(c, &e.Radius, 0, Height)
	bounded(c, &e.MaxHealth, 1, mostHealth)
	bounded(c, &e.Health, 0, e.MaxHealth)
	for _, timer := range [...]*Tick{&e.Age, &e.Flash, &e.clock, &e.deadFor} {
		c.ticks(timer)
	}
	bounded(c, &e.WindUp, 0, full)
	bounded(c, &e.Burn, 0, full)
	for _, flag := range [...]*bool{&e.Shielded, &e.Dormant, &e.Cover, &e.Boss, &e.Part, &e.twin} {
		c.flag(flag)
	}
	index(c, &e.kind, len(c.tables.Enemies))
	e.course.describe(c)
	number(c, &e.lock)
	bounded(c, &e.drop, 0, script.Pickup(pickupKindCount))
	c.vec(&e.mount)
	number(c, &e.phase)
}
