package world

import (
	"wingmates/world/internal/script"
)

// maxFriends is how many friends enemies can choose between.
const maxFriends = 8

// friendList is where the friends were as the tick began.
type friendList struct {
	pos   [maxFriends]Vec
	count int
}

// stepSetPieces lets enemies act on each other and on signals. It runs before they move, while their list is whole.
func (w *World) stepSetPieces() {
	w.signals.step()
	w.friends.count = 0
	for i := range w.Enemies {
		e := &w.Enemies[i]
		k := &w.script.Enemies[e.kind]
		if w.senses(e, &k.Sensor) {
			w.stepSensor(e, &k.Sensor)
		}
		if k.Crush != 0 {
			w.crushBoss(e, k.Crush)
		}
		if e.Health == 0 && e.deadFor == script.EnemyDelay-1 {
			w.settle(e, k)
		}
		if e.Friend && e.deadFor < script.EnemyDelay && w.friends.count < maxFriends {
			w.friends.pos[w.friends.count] = e.Pos
			w.friends.count++
			w.strikeFriend(e)
		}
	}
	w.stepSunbeams()
}

// hasAftermath reports whether a wreck must wait to be settled.
func (e *Enemy) hasAftermath(k *script.Enemy) bool {
	return e.raises != 0 || e.Friend || k.Plated || k.Blast.Radius != 0 || k.Sensor.Raises != 0
}

// settle does what follows from a kill, now that every client has it confirmed.
func (w *World) settle(e *Enemy, k *script.Enemy) {
	w.raise(e.raises, k.Lasts)
	w.lose(k.Vital)
	if k.Blast.Radius == 0 || e.killer == NoSlot {
		return
	}
	w.report(e.ID, 2, Event{Kind: EnemyDestroyed, Pos: e.Pos, Slot: NoSlot, By: NoSlot, Size: k.Blast.Radius / 2})
	// A big team's toughness does not keep one fuel tank from setting off the next.
	damage := script.Health(min(mostHealth, int64(k.Blast.Damage)*int64(w.scaling.common)/100))
	for i := range w.Enemies {
		if other := &w.Enemies[i]; other.solid() && other.Pos.Within(e.Pos, k.Blast.Radius+other.Radius) {
			w.damageEnemy(other, impact{damage: damage, by: e.killer, source: e.ID, pos: other.Pos, piercing: true})
		}
	}
}

// strikeFriend sets off whatever has reached a friend.
func (w *World) strikeFriend(friend *Enemy) {
	for i := 0; i < len(w.Enemies) && friend.Health > 0; i++ {
		e := &w.Enemies[i]
		harm := w.script.Enemies[e.kind].Harm
		if harm == 0 || e.Health == 0 || e.Dormant || e.Part || !e.Pos.Within(friend.Pos, friend.Radius+e.Radius) {
			continue
		}
		w.kill(e, NoSlot)
		if w.harmless() {
			harm = 0
		}
		friend.Health, friend.Flash = max(0, friend.Health-harm), flashTicks
		w.recordFriend(friend)
		w.report(friend.ID, e.ID, Event{Kind: FriendHit, Pos: e.Pos, Slot: NoSlot, By: NoSlot, Size: e.Radius, Value: harm / script.HitPoint})
		if friend.Health == 0 {
			w.kill(friend, NoSlot)
		}
	}
}

// quarry returns the way from pos to what an enemy chases: the nearest friend if it can harm one, else a pilot.
func (w *World) quarry(pos Vec, id uint32, harms bool, fallback Angle) Angle {
	if !harms || w.friends.count == 0 {
		return w.bearing(pos, id, 0, fallback)
	}
	nearest := w.friends.pos[0].Sub(pos)
	for _, friend := range w.friends.pos[1:w.friends.count] {
		if to := friend.Sub(pos); to.Square() < nearest.Square() {
			nearest = to
		}
	}
	return nearest.Heading()
}

// slide moves a gate or the like one tick along, and returns how far it is from where it began.
func (w *World) slide(e *Enemy, s *script.Slide, age Tick, begun bool) Vec {
	switch {
	case s.Time == 0 && e.slid == 0:
		return Vec{}
	case s.While != script.Condition{}:
		begun = w.signals.holds(s.While)
	case s.Period != 0:
		begun = age%s.Period < s.Period/2
	}
	if begun {
		e.slid = min(s.Time, e.slid+1)
	} else {
		e.slid = max(0, e.slid-1)
	}
	return e.slideOffset(s)
}

func (e *Enemy) slideOffset(s *script.Slide) Vec {
	offset := glide(Vec{}, s.By, e.slid, s.Time)
	return Vec{X: mirror(offset.X, e.course.flipped), Y: offset.Y}
}

// lose ends the mission in defeat for a cause, unless that is 0.
func (w *World) lose(cause script.Ref) {
	if w.record.lostBy == 0 && w.Outcome == Undecided && !w.harmless() {
		w.record.lostBy = cause
	}
}

// Vital reports whether an enemy is a friend whose loss would lose the mission.
func (w *World) Vital(e *Enemy) bool { return e.Friend && w.script.Enemies[e.kind].Vital != 0 }

// LostBy returns the sentence with which the mission's own rules ended it in defeat, or "".
func (w *World) LostBy() string { return w.script.Causes[w.record.lostBy] }

// Afloat reports whether an enemy is a ship, or a piece of one.
func (w *World) Afloat(e *Enemy) bool { return w.terrainOf(e) == script.Water }

func (w *World) terrainOf(e *Enemy) script.Terrain {
	if e.Boss || e.Part {
		return w.boss().Terrain
	}
	return w.script.Enemies[e.kind].Terrain
}

// Raids reports whether an enemy is after a friend.
func (w *World) Raids(e *Enemy) bool { return w.script.Enemies[e.kind].Harm > 0 }
