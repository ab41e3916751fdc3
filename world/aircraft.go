package world

import (
	"wingmates/world/internal/geom"
	"wingmates/world/internal/script"
)

// HitRadius is the radius of the part of an aircraft that enemy fire must touch.
const HitRadius = 4 * Unit

// BodyRadius is the radius of the part of an aircraft that cover and another pilot's weapon touch.
const BodyRadius = 16 * Unit

// FieldMargin is how near to the edge of the field an aircraft can fly.
const FieldMargin = 18 * Unit

// MaxLevel is the highest level of Spread and of FireRate.
const MaxLevel = script.Grades - 1

const (
	turnRate  = geom.Turn / 40
	ammoLoads = 3 // an aircraft holds this many standard loads
)

// AircraftState says whether an aircraft can fight.
type AircraftState uint8

// The states.
const (
	Flying AircraftState = iota
	Downed               // waiting to come back; in co-op its beacon is at Pos
	Out                  // for the rest of the match

	aircraftStateCount
)

// Stats is a pilot's part in the match.
type Stats struct {
	Kills, Deaths, Revives, Pickups int32
	Grazes, Cut                     int32 // bullets that just missed, and that the sweep cut
	Hits                            int32 // taken
	Captures                        int32
}

// Aircraft is one slot of the roster.
type Aircraft struct {
	ID          AircraftID // 0 for an empty slot
	State       AircraftState
	Parked      bool
	Craft       Craft
	Team        Team
	Assist, Bot bool

	Pos, Vel Vec
	Heading  Angle
	Input    Input

	Health, MaxHealth int32
	Ammo              int32 // of the special
	Spread, FireRate  uint8
	Spawns            uint16 // rises whenever it appears somewhere new

	Shield, Stagger, Swing Tick  // left of invulnerability, of the stagger after a hit, and of a sweep
	Revive                 int32 // how far a wingmate has got with its beacon, to 1000
	Linked                 bool  // in formation

	Score int64
	Stats Stats

	reload, specialReload, sweepRest Tick
	sweepHeld                        bool   // the button, in the last tick
	attacks                          uint32 // gives shots their ids
	downFor                          Tick
	shieldDue                        Tick // when coming back from being parked is shielded again
	joined                           Tick // when it first came onto the field
}

// OnField reports whether the aircraft is flying: not parked, not downed, and there at all.
func (a *Aircraft) OnField() bool { return a.present() && a.State == Flying }

func (a *Aircraft) present() bool { return a.ID != 0 && !a.Parked }

func (w *World) craft(a *Aircraft) *script.Craft { return &w.library().Crafts[a.Craft] }

func (w *World) stepAircraft(inputs *[MaxAircraft]Input) {
	w.pilots = aircraftGrid{}
	for i := range w.Aircraft {
		a, slot := &w.Aircraft[i], Slot(i)
		if !a.present() {
			continue
		}
		if a.State != Flying {
			a.downFor = min(maxTicks, a.downFor+1)
			continue
		}
		a.Input = inputs[i].valid()
		for _, timer := range [...]*Tick{&a.Shield, &a.Stagger, &a.Swing, &a.reload, &a.specialReload, &a.sweepRest} {
			*timer = max(0, *timer-1)
		}
		w.fly(slot)
		w.attack(slot)
		w.ram(slot)
		w.addToGrid(slot)
	}
}

func (in Input) valid() Input {
	if in.Stick > MaxStick {
		in.Stick = 0
	}
	in.Buttons &= Fire | Special | Sweep | Focus
	return in
}

func (w *World) fly(slot Slot) {
	a := &w.Aircraft[slot]
	speed := w.craft(a).Speed
	if a.Input.Buttons&Focus != 0 {
		speed = w.craft(a).FocusSpeed
	} else if w.modeRules.turning && a.Input.Stick != 0 {
		a.Heading = a.Heading.Toward(a.Input.Stick.Heading(), turnRate)
	}
	to := w.slideRoundCover(a.Pos.Add(a.Input.Stick.Velocity(speed.Scale(w.referee.pace(w, slot), 100)))).Clamp(-FieldMargin)
	a.Pos, a.Vel = to, to.Sub(a.Pos)
}

// addToGrid marks where a bullet or a shot can concern the aircraft. Both pass through a shielded one.
func (w *World) addToGrid(slot Slot) {
	switch a := &w.Aircraft[slot]; {
	case a.cutting():
		w.pilots.add(slot, a.Pos, SweepReach+largestBullet)
	case a.Shield == 0:
		w.pilots.add(slot, a.Pos, max(grazeRadius, BodyRadius)+largestBullet)
	}
}

func (a *Aircraft) describe(c *codec) {
	c.row()
	number(c, &a.ID)
	if a.ID == 0 {
		return
	}
	enum(c, &a.State, aircraftStateCount)
	index(c, &a.Craft, len(c.library.Crafts))
	enum(c, &a.Team, teamCount)
	for _, flag := range [...]*bool{&a.Parked, &a.Assist, &a.Bot, &a.Linked, &a.sweepHeld} {
		c.flag(flag)
	}
	c.vec(&a.Pos)
	c.vec(&a.Vel)
	number(c, &a.Heading)
	bounded(c, &a.Input.Stick, 0, MaxStick)
	number(c, &a.Input.Buttons)
	bounded(c, &a.MaxHealth, 1, full)
	bounded(c, &a.Health, 0, a.MaxHealth)
	bounded(c, &a.Ammo, 0, full)
	bounded(c, &a.Spread, 0, MaxLevel)
	bounded(c, &a.FireRate, 0, MaxLevel)
	number(c, &a.Spawns)
	bounded(c, &a.Swing, 0, SweepTicks)
	for _, timer := range [...]*Tick{&a.Shield, &a.Stagger, &a.reload, &a.specialReload, &a.sweepRest, &a.downFor} {
		c.ticks(timer)
	}
	number(c, &a.shieldDue)
	number(c, &a.joined)
	bounded(c, &a.Revive, 0, full)
	number(c, &a.Score)
	number(c, &a.attacks)
	s := &a.Stats
	for _, count := range [...]*int32{&s.Kills, &s.Deaths, &s.Revives, &s.Pickups, &s.Grazes, &s.Cut, &s.Hits, &s.Captures} {
		number(c, count)
	}
}
