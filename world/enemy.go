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
	Dormant           bool  // shots and aircraft pass it: a friend, a sleeping part, or one at another height
	Cover             bool  // stops shots, takes no harm and does none
	Boss, Part        bool  // a boss's hull, or something mounted on it

	Height   int32 // from -1000, far below or under water, through the pilots' 0 to 1000
	Friend   bool  // on the pilots' side
	Obstacle bool  // stops shots, takes no harm and does some
	Ruin     bool  // a wreck that stays on the ground
	Hidden   bool  // there is nothing to draw
	Section  bool  // a Part that is a piece of the hull

	kind    script.Ref
	course  course
	clock   Tick // of its guns: how long it has been on the field
	deadFor Tick
	lock    Angle // the aim of a locked burst
	drop    script.Pickup
	raises  script.Signal
	killer  Slot
	lane    script.LaneID
	across  Fixed // from its lane's centre
	slid    Tick
	met     bool // it has been counted
	arrived Tick // how long it has been at the pilots' height
	sunned  Tick // how long sunlight keeps it open, or feeds it

	// For one with a sensor.
	occupied bool
	filled   Tick
	ray      Fixed // the length of its sunbeam

	// For a piece of a boss.
	part script.Ref
	twin bool
}

// Vulnerable reports whether a shot would hurt the enemy now.
func (e *Enemy) Vulnerable() bool { return e.solid() && !e.Shielded && !e.Cover && !e.Obstacle }

// solid reports whether shots stop at the enemy.
func (e *Enemy) solid() bool { return e.Health > 0 && !e.Dormant && e.Pos.Inside(e.Radius/2) }

// level reports whether the enemy is near enough to the pilots' height to fight.
func (e *Enemy) level() bool { return max(e.Height, -e.Height) <= script.FullHeight/4 }

// aloof reports whether shots and aircraft pass an enemy for what it is, or for its height.
func (e *Enemy) aloof(k *script.Enemy) bool { return k.Friend || k.Marker || !e.level() }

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
		Height: k.Height, Friend: k.Friend, Obstacle: k.Obstacle, Hidden: k.Unseen,
		kind: kind, course: course{heading: heading, flipped: flipped, height: k.Height, harms: k.Harm > 0},
		raises: k.Raises, killer: NoSlot, arrived: never,
	}
	e.Dormant = e.aloof(k)
	if k.Ground && !k.Obstacle {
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
	escorted := false
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.solid() {
			w.targets.add(i, e.Pos, e.Radius+script.MaxShotRadius)
			escorted = escorted || w.Escorts(e)
		}
	}
	if escorted {
		w.shieldEscorted()
	}
}

func (w *World) shieldEscorted() {
	escorts, others := make([]*Enemy, 0, maxEnemies), make([]*Enemy, 0, maxEnemies) // both stay on the stack
	for i := range w.Enemies {
		switch e := &w.Enemies[i]; {
		case !e.solid():
		case w.Escorts(e):
			escorts = append(escorts, e)
		default:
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
	e.Flash, e.Shielded = max(0, e.Flash-1), (!w.signals.holds(k.Exposed) || k.Plated && e.sunned == 0) && e.Health > 0
	if e.Health == 0 {
		e.deadFor = min(e.deadFor+1, script.EnemyDelay+1)
	}
	if e.Burn > 0 {
		e.Burn = full * int32(e.deadFor) / int32(script.EnemyDelay+1)
	}
	if e.Boss || e.Part {
		return w.stepPiece(e, k)
	}
	if e.Ruin && e.deadFor > script.EnemyDelay {
		e.Vel = Vec{Y: w.ScrollSpeed}
		e.Pos = e.Pos.Add(e.Vel)
		return e.Pos.Y < Height+script.SceneryMargin && e.Pos.Inside(strayMargin)
	}
	w.move(e, k)
	e.follow(e.course.height)
	e.Dormant = e.aloof(k)
	onField := e.Pos.Inside(0)
	if onField || e.clock > 0 {
		e.clock++
	}
	if min(e.clock, e.arrived) == 1 && !e.met && !k.Cover && !k.Scenery {
		e.met = true
		w.record.met++
	}
	wait := w.fireGuns(e, k.Guns, e.clock)
	if e.Health == 0 {
		return w.stepWreck(e, k, wait)
	}
	return (onField || !w.gone(e, k)) && w.age(e, k)
}

// follow takes an enemy to a height. Its guns begin afresh when it comes back to the pilots'.
func (e *Enemy) follow(height int32) {
	e.Height, e.arrived = height, min(never, e.arrived+1)
	if !e.level() {
		e.arrived = 0
	}
}

// gone reports whether an enemy has left the field, or will never reach it.
func (w *World) gone(e *Enemy, k *script.Enemy) bool {
	margin := 2*e.Radius + 32*Unit
	if k.Scenery || k.Sensor.Raises != 0 || !e.level() {
		margin = max(margin, script.SceneryMargin, k.Sensor.Radius+k.Sensor.Reach)
	}
	switch {
	case !e.Pos.Inside(strayMargin):
		return true
	case k.Ground && w.routed(): // the ground may stand still for as long as it likes
		return e.Pos.Y > Height+max(margin, script.SceneryMargin) && e.Vel.Y >= 0 || e.Pos.Y < -margin && e.Vel.Y < 0 && e.clock > 0
	case e.clock == 0:
		return e.Age > longestEntry
	default:
		return !e.Pos.Inside(margin)
	}
}

// age ends an enemy whose time is up, and reports whether it is still there.
func (w *World) age(e *Enemy, k *script.Enemy) bool {
	lifetime := k.Lifetime
	if lifetime == 0 && !k.Cover && !k.Friend && (!k.Ground || !w.routed()) {
		lifetime = longestVisit
	}
	over := lifetime != 0 && e.Age >= lifetime
	switch {
	case k.Marker && k.Sensor.Fill != 0 && e.filled >= k.Sensor.Fill, over && e.Dormant:
		return false
	case over, e.Age == k.Fuse:
		w.kill(e, NoSlot)
	}
	return true
}

func (w *World) move(e *Enemy, k *script.Enemy) {
	was, slid := e.Heading, Vec{}
	if e.slid != 0 {
		slid = e.slideOffset(&k.Slide)
	}
	e.Vel = e.course.advance(w, e.Pos.Sub(slid), e.ID)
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
	if k.Slide.Time != 0 {
		e.Vel = e.Vel.Add(w.slide(e, &k.Slide, e.Age, e.clock > 0).Sub(slid))
	}
	if e.lane != 0 {
		w.keepToLane(e, k, was)
	}
	e.Pos = e.Pos.Add(e.Vel)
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
	for _, timer := range [...]*Tick{&e.Age, &e.Flash, &e.clock, &e.deadFor, &e.slid, &e.arrived, &e.filled, &e.sunned} {
		c.ticks(timer)
	}
	bounded(c, &e.WindUp, 0, full)
	bounded(c, &e.Burn, 0, full)
	for _, flag := range [...]*bool{
		&e.Shielded, &e.Dormant, &e.Cover, &e.Boss, &e.Part, &e.Friend, &e.Obstacle, &e.Ruin, &e.Hidden, &e.Section, &e.twin, &e.met, &e.occupied,
	} {
		c.flag(flag)
	}
	index(c, &e.kind, len(c.tables.Enemies))
	e.course.describe(c)
	number(c, &e.lock)
	bounded(c, &e.drop, 0, script.Pickup(pickupKindCount))
	index(c, &e.part, len(c.tables.Parts))
	bounded(c, &e.Height, -script.FullHeight, script.FullHeight)
	bounded(c, &e.raises, 0, script.MaxSignals)
	c.slotOrNone(&e.killer)
	number(c, &e.lane)
	c.length(&e.across)
	bounded(c, &e.ray, 0, beamLength)
}
