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
	Salvage                         int32 // pieces taken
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

	BeaconLeft Tick // for a rescue, before a life is spent
	Winching   bool // it is bringing a wingmate in, so its guns are silent
	RallyIn    Tick // left of its wind-up for the team attack
	GuardIn    Tick // until its guard is ready again, if it has one
	Refits     Refits

	Score             int64
	Chain, Multiplier int32 // its own: a wingmate's hit never shortens it
	Recharge          int32 // towards the next round for the special, to 1000
	Stats             Stats

	reload                   int32 // in hundredths of a tick, so that a small change of rate counts
	specialReload, sweepRest Tick
	held                     Buttons // in the last tick
	sweepBonus               Fixed   // beyond SweepReach
	chainTimer               Tick    // before the chain begins to run down
	blastIn                  Tick    // until a hit's blast goes off
	rescues                  int32   // since it last cost a life
	beaconTo                 Vec
	attacks                  uint32 // gives shots their ids
	specialsEarned, rises    uint32 // give those events their keys
	downFor                  Tick
	shieldDue                Tick // when coming back from being parked is shielded again
	joined                   Tick // when it first came onto the field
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
		for _, timer := range [...]*Tick{&a.Shield, &a.Stagger, &a.Swing, &a.specialReload, &a.sweepRest, &a.GuardIn} {
			*timer = max(0, *timer-1)
		}
		pressed := a.Input.Buttons &^ a.held
		a.held = a.Input.Buttons
		w.fly(slot)
		if pressed&Rally != 0 {
			w.rally(slot)
		}
		w.attack(slot, pressed)
		w.ram(slot)
		w.addToGrid(slot)
	}
}

func (in Input) valid() Input {
	if in.Stick > MaxStick {
		in.Stick = 0
	}
	in.Buttons &= Fire | Special | Sweep | Focus | Rally
	return in
}

func (w *World) fly(slot Slot) {
	a := &w.Aircraft[slot]
	speed := w.topSpeed(slot)
	if a.Input.Buttons&Focus != 0 {
		speed = w.craft(a).FocusSpeed
		w.count(script.TicksFocused, 1)
	} else if w.modeRules.turning && a.Input.Stick != 0 {
		a.Heading = a.Heading.Toward(a.Input.Stick.Heading(), turnRate)
	}
	vel := a.Input.Stick.Velocity(speed.Scale(w.referee.pace(w, slot), 100)).Add(Vec{X: w.air.wind})
	to := w.slideRoundCover(a.Pos.Add(vel)).Clamp(-FieldMargin)
	a.Pos, a.Vel = to, to.Sub(a.Pos)
	if a.Vel != (Vec{}) && a.Input.Stick != 0 {
		w.count(script.TicksFlown, 1)
	}
}

func (w *World) topSpeed(slot Slot) Fixed {
	return w.craft(&w.Aircraft[slot]).Speed.Scale(w.percent(slot, script.Speed), 100)
}

func (w *World) grazeReach(slot Slot) Fixed {
	return grazeRadius.Scale(w.percent(slot, script.GrazeReach), 100)
}

// addToGrid marks where a bullet or a shot can concern the aircraft. Both pass through a shielded one.
func (w *World) addToGrid(slot Slot) {
	switch a := &w.Aircraft[slot]; {
	case a.cutting():
		w.pilots.add(slot, a.Pos, SweepReach+a.sweepBonus+largestBullet)
	case a.Shield == 0:
		w.pilots.add(slot, a.Pos, max(w.grazeReach(slot), BodyRadius)+largestBullet)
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
	for _, flag := range [...]*bool{&a.Parked, &a.Assist, &a.Bot, &a.Linked, &a.Winching} {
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
	for _, timer := range [...]*Tick{&a.Shield, &a.Stagger, &a.specialReload, &a.sweepRest, &a.downFor, &a.BeaconLeft, &a.RallyIn, &a.GuardIn, &a.chainTimer, &a.blastIn} {
		c.ticks(timer)
	}
	number(c, &a.shieldDue)
	number(c, &a.joined)
	number(c, &a.reload)
	number(c, &a.held)
	number(c, &a.Refits)
	bounded(c, &a.sweepBonus, -SweepReach, Height)
	bounded(c, &a.Chain, 0, maxChain)
	bounded(c, &a.Multiplier, 1, maxMultiplier)
	bounded(c, &a.Recharge, 0, full)
	bounded(c, &a.rescues, 0, full)
	c.vec(&a.beaconTo)
	bounded(c, &a.Revive, 0, full)
	number(c, &a.Score)
	number(c, &a.attacks)
	number(c, &a.specialsEarned)
	number(c, &a.rises)
	s := &a.Stats
	for _, count := range [...]*int32{&s.Kills, &s.Deaths, &s.Revives, &s.Pickups, &s.Grazes, &s.Cut, &s.Hits, &s.Captures, &s.Salvage} {
		number(c, count)
	}
}
