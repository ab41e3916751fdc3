// Package casual models someone new to the genre who has done the training flight. It is the
// yardstick that the difficulties are tuned to, so it is frozen: it shares only its eye for a gap
// in a wall with the skilled bot, and a test pins what it does. Tune the game to it, never it to the game.
//
// It flies in the eight directions of the keys and never focuses. It takes 20 to 25 ticks to react,
// sees only bullets within 200 units and misses a tenth of those, and takes two seconds to notice a
// beacon, a ring or a full gauge. It holds fire, aims at where an enemy is, goes for pickups and nearby
// salvage, sweeps when it is cornered, and spends its special on big enemies.
package casual

import (
	"wingmates/game/internal/bot/wall"
	"wingmates/world"
)

const (
	unit   = world.Unit
	second = world.TicksPerSecond

	// It ignores what it has seen for less than reaction, and thinks once in thinkEvery ticks.
	reaction   world.Tick = 20
	thinkEvery world.Tick = 6

	sight      = 200 * unit
	missedOne  = 10 // bullet in this many
	noticeTime = 2 * second
	answerTime = second // a wingmate's call is loud
)

// Pilot is one casual pilot.
type Pilot struct {
	salt uint32 // decides which bullets it misses, and where it likes to be

	// The situation, during a call of Fly.
	w        *world.World
	slot     world.Slot
	me       *world.Aircraft
	handling world.Handling

	clock    world.Tick
	trail    [reaction]world.Vec // where it has been
	gaugeFor world.Tick          // how long each of these has been there to notice
	callFor  world.Tick
	ringsFor world.Tick
	downFor  [world.MaxAircraft]world.Tick
	beams    []seenBeam
	dangers  []danger
	targetID uint32
	input    world.Input
}

// New returns a pilot. Equal salts and worlds give equal flights.
func New(salt uint32) *Pilot { return &Pilot{salt: salt} }

// Fly returns the keys that the pilot holds in this tick.
func (p *Pilot) Fly(w *world.World, slot world.Slot) world.Input {
	if slot >= world.MaxAircraft {
		return world.Input{}
	}
	p.w, p.slot, p.me = w, slot, &w.Aircraft[slot]
	p.watch()
	switch {
	case !p.me.OnField():
		p.input = world.Input{}
	case (p.clock+world.Tick(p.salt>>8))%thinkEvery == 0:
		p.think()
	}
	p.trail[p.clock%reaction] = p.me.Pos
	p.clock++
	return p.input
}

func (p *Pilot) think() {
	p.handling = p.w.Handling(p.slot)
	p.look()
	target := p.chooseTarget()
	goal := p.chooseGoal(target)
	if x, urgent := wall.Gap(p.w, p.me.Pos, goal.X, p.handling.Speed); urgent {
		goal = world.Vec{X: x, Y: p.me.Pos.Y}
	}
	stick, cornered := p.steer(goal)

	var buttons world.Buttons
	if target != nil && p.deservesSpecial(target) {
		buttons |= world.Special
	}
	if p.wantsSweep(target, cornered) {
		buttons |= world.Sweep
	}
	if p.gaugeFor >= noticeTime || p.callFor >= answerTime {
		buttons |= world.Rally
	}
	// These two need a fresh press each time.
	buttons &^= p.input.Buttons & (world.Sweep | world.Rally)
	p.input = world.Input{Stick: stick, Buttons: buttons | world.Fire}
}

func (p *Pilot) deservesSpecial(e *world.Enemy) bool {
	const big, roughlyAhead = 30 * unit, 60 * unit
	return e.Radius >= big && (e.Pos.X-p.me.Pos.X).Abs() < e.Radius+roughlyAhead && e.Pos.Within(p.me.Pos, p.handling.SpecialRange)
}

func (p *Pilot) wantsSweep(target *world.Enemy, cornered bool) bool {
	const crowd = 4
	inReach := 0
	for _, d := range p.dangers {
		if p.me.InSweep(d.pos, 0) {
			inReach++
		}
	}
	return inReach >= crowd || cornered && inReach > 0 || target != nil && p.me.InSweep(target.Pos, 0)
}

// after returns where something will be in so many ticks.
func after(pos, vel world.Vec, ticks world.Tick) world.Vec {
	return world.Vec{X: pos.X + vel.X*world.Fixed(ticks), Y: pos.Y + vel.Y*world.Fixed(ticks)}
}

// distance is right to within 4%.
func distance(a, b world.Vec) world.Fixed {
	x, y := (a.X - b.X).Abs(), (a.Y - b.Y).Abs()
	return max(x, y, (7*max(x, y)+4*min(x, y))/8)
}
