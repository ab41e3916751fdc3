package world

import (
	"wingmates/world/internal/geom"
	"wingmates/world/internal/script"
)

// Shot is a pilot's bullet, missile or bomb.
type Shot struct {
	ID       uint32
	Pos, Vel Vec
	Age      Tick
	Sprite   SpriteID
	Owner    Slot
	Homing   bool
	Power    uint8 // the sum of the gun's two levels when it was fired

	weapon uint8 // an index into the library's weapons
	gun    bool  // it is from the aircraft's own gun, which some refits change
}

const (
	shotMargin  = 24 * Unit
	homingEvery = 4 // ticks between corrections, which spares most of the searching
	noTarget    = int64(maxDistance) * int64(maxDistance)
)

// stepShots moves every shot and drops the spent ones. It copies each run of survivors in one go.
func (w *World) stepShots() {
	var foes [MaxAircraft]uint32
	for i := range w.Aircraft {
		if w.Aircraft[i].ID != 0 {
			foes[i] = w.referee.foes(w, Slot(i))
		}
	}
	shots, weapons := w.Shots, w.library().Weapons
	kept, run := 0, 0
	for i := range shots {
		s := &shots[i]
		weapon := &weapons[s.weapon]
		s.Age++
		if s.Age%homingEvery == 0 && w.steering(s, weapon) != 0 {
			w.home(s, weapon, foes[s.Owner])
		}
		s.Pos = s.Pos.Add(s.Vel)
		switch {
		case !s.Pos.Inside(shotMargin):
		case w.targets.crowded(s.Pos) && w.hitEnemy(s, weapon),
			foes[s.Owner] != 0 && w.hitFoe(s, weapon, foes[s.Owner]),
			int32(s.Age)*w.modeRules.shotPace >= int32(weapon.Life)*100:
			w.burst(s, weapon, foes[s.Owner])
		default:
			continue
		}
		kept += copy(shots[kept:], shots[run:i])
		run = i + 1
	}
	kept += copy(shots[kept:], shots[run:])
	w.Shots = shots[:kept]
}

// steering returns how far a shot can turn in a tick.
func (w *World) steering(s *Shot, weapon *script.Weapon) geom.Arc {
	if !s.gun {
		return weapon.Homing
	}
	return weapon.Homing + geom.Arc(w.perk(s.Owner, script.Homing))*geom.Turn/(360*TicksPerSecond)
}

// home turns a missile toward the nearest thing that it can hurt.
func (w *World) home(s *Shot, weapon *script.Weapon, foes uint32) {
	nearest, least := nearestTarget(w.Enemies, s.Pos)
	// It chases a foe's delayed position, as enemies do, so that a rollback never bends its path.
	for foes &= w.delayed.flying; foes != 0; foes &= foes - 1 {
		if to := w.delayed.pos[lowest(foes)].Sub(s.Pos); to.Square() < least {
			nearest, least = to, to.Square()
		}
	}
	if least < noTarget {
		// In a mode that slows shots, a missile is slowed less so that aircraft cannot outrun it.
		// It also turns wider, so that they can still dodge it.
		pace := min(100, w.modeRules.shotPace*3/2)
		agility := geom.Arc(pace * pace / 100)
		heading := s.Vel.Heading().Toward(nearest.Heading(), w.steering(s, weapon)*homingEvery*agility/100)
		s.Vel = heading.Vec(weapon.Speed.Scale(pace, 100))
	}
}

// nearestTarget returns the way from pos to the nearest enemy that can be hurt, and its square, or noTarget.
func nearestTarget(enemies []Enemy, pos Vec) (nearest Vec, least int64) {
	least = noTarget
	for i := range enemies {
		if e := &enemies[i]; e.Pos.Sub(pos).Square() < least && e.Vulnerable() {
			nearest = e.Pos.Sub(pos)
			least = nearest.Square()
		}
	}
	return nearest, least
}

func (w *World) hitEnemy(s *Shot, weapon *script.Weapon) bool {
	e := w.enemyAt(s.Pos, weapon.Radius)
	if e == nil {
		return false
	}
	if weapon.Blast == 0 {
		w.damageEnemy(e, w.impactOf(s, weapon, s.Pos))
	}
	return e.Health > 0 || !w.pierces(s)
}

// enemyAt returns the enemy that a shot of this radius touches, or nil. It calls nothing, and so keeps all in registers.
func (w *World) enemyAt(pos Vec, radius Fixed) *Enemy {
	for i := range w.targets.near(pos) {
		if !w.budget.shotTests.spend() {
			break
		}
		if e := &w.Enemies[i]; pos.Within(e.Pos, e.Radius+radius) && e.solid() {
			return e
		}
	}
	return nil
}

func (w *World) hitFoe(s *Shot, weapon *script.Weapon, foes uint32) bool {
	for foes &= w.pilots.near(s.Pos); foes != 0; foes &= foes - 1 {
		foe := lowest(foes)
		if w.parries(foe, s, weapon.Radius) {
			return true
		}
		if a := &w.Aircraft[foe]; a.OnField() && a.Shield == 0 && s.Pos.Within(a.Pos, BodyRadius+weapon.Radius) {
			if weapon.Blast == 0 {
				w.hurtByPilot(foe, weapon.Damage, s.ID, s.Owner)
			}
			return true
		}
	}
	return false
}

// burst sets off a bomb. Other shots just end.
func (w *World) burst(s *Shot, weapon *script.Weapon, foes uint32) {
	if weapon.Blast == 0 {
		return
	}
	w.report(s.ID, 0, Event{Kind: EnemyDestroyed, Pos: s.Pos, Slot: NoSlot, By: s.Owner, Size: weapon.Blast / 2})
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.solid() && s.Pos.Within(e.Pos, e.Radius+weapon.Blast) {
			w.damageEnemy(e, w.impactOf(s, weapon, e.Pos))
		}
	}
	for ; foes != 0; foes &= foes - 1 {
		if foe := lowest(foes); s.Pos.Within(w.Aircraft[foe].Pos, weapon.Blast) {
			w.hurtByPilot(foe, weapon.Damage, s.ID, s.Owner)
		}
	}
}

// pierces reports whether a shot goes through armour, and on through whatever it destroys.
func (w *World) pierces(s *Shot) bool { return s.gun && w.perk(s.Owner, script.Pierce) != 0 }

func (w *World) impactOf(s *Shot, weapon *script.Weapon, pos Vec) impact {
	return impact{
		damage: weapon.Damage, by: s.Owner, source: s.ID, pos: pos, heading: s.Vel.Heading(),
		piercing: weapon.Piercing || w.pierces(s), special: weapon.Piercing,
	}
}

func (s *Shot) describe(c *codec) {
	c.row()
	number(c, &s.ID)
	c.vec(&s.Pos)
	c.vec(&s.Vel)
	c.ticks(&s.Age)
	c.sprite(&s.Sprite)
	index(c, &s.Owner, MaxAircraft)
	c.flag(&s.Homing)
	c.flag(&s.gun)
	bounded(c, &s.Power, 0, 2*MaxLevel)
	index(c, &s.weapon, len(c.library.Weapons))
}
