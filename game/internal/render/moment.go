package render

import "wingmates/world"

// moment is the instant that is being drawn. Every part reads it, and only Battle changes it.
type moment struct {
	view   View
	detail detail
	attack world.TeamAttackStatus
	setup  world.Setup
	tick   world.Tick
	behind float32 // how far the frame lags the newest tick, from 0 to 1 tick
	clock  float64 // seconds of this match that have been shown
}

func (m *moment) set(v View, d detail) {
	m.view, m.detail, m.tick = v, d, v.World.Tick
	m.attack = v.World.TeamAttack()
	m.behind = 1 - clamp(float32(v.Alpha))
}

// position interpolates an entity's place between the last two ticks.
func (m *moment) position(pos, vel world.Vec) vec {
	return point(pos).minus(point(vel).times(m.behind))
}

// direction interpolates an angle that changes by rate, in turns a tick.
func (m *moment) direction(a world.Angle, rate float32) vec {
	return toward(turnsOf(a) - rate*m.behind)
}

// pulse swings between 0 and 1. Keep it under three times a second, or it counts as flashing.
func (m *moment) pulse(perSecond float64) float32 { return 0.5 + 0.5*sine(m.clock*perSecond) }

// crowding is 0 for a small team, and rises to 1 for one so large that a pilot could lose their aircraft in it.
func (m *moment) crowding() float32 { return clamp(float32(len(m.view.Players)-4) / 10) }
