package world

import (
	"wingmates/world/internal/geom"
	"wingmates/world/internal/script"
)

const (
	never = maxTicks

	// A gun turns toward its pilot during the wind-up, in steps this many ticks apart.
	aimEvery = 2
	aimRate  = geom.Turn / 50

	// An enemy this low is behind the pilots, who could not see its fire coming.
	ceaseFireLine = Height - 110*Unit

	bulletPacePerThreat = 1 // percent
	mostBulletPace      = 150
)

// fireGuns runs an enemy's guns at the given time on their clock, and returns the ticks until
// the next volley. A schedule has no state but the clock, so no hit can shift it.
func (w *World) fireGuns(e *Enemy, guns []script.Gun, clock Tick) Tick {
	e.WindUp = 0
	if len(guns) == 0 || w.delayed.team == 0 || !e.Pos.Inside(0) || e.Pos.Y > ceaseFireLine || !e.level() {
		return never
	}
	soonest := never
	for i := range guns {
		g := &guns[i]
		p := &w.script.Patterns[g.Pattern]
		now, left, seen := w.gunClock(g, min(clock, e.arrived))
		burst, nth, wait := nextVolley(g, p, now)
		if wait == 0 && left > 0 {
			w.fire(e, g, volley{id: childID(e.ID+uint32(i), uint32(e.Age)), burst: burst, nth: nth, clock: now, seen: seen})
			burst, nth, wait = nextVolley(g, p, now+1)
			wait++
		}
		if wait >= left {
			continue
		}
		if nth == 0 && wait < g.WindUp && (burst == 0 || g.Every-Tick(p.Volleys-1)*p.Gap > g.WindUp) {
			e.WindUp = max(e.WindUp, int32(full*(g.WindUp-wait)/g.WindUp))
		}
		if wait < soonest {
			soonest = wait
			if wait < g.WindUp && wait%aimEvery == 1 && nth == 0 && (p.Aim == script.AtPilot || p.Aim == script.Locked) {
				e.Aim = e.Aim.Toward(w.bearingTo(seen, e.Pos, e.ID, uint32(burst)), aimEvery*aimRate)
			}
		}
	}
	return soonest
}

// gunClock returns the time on a gun's own schedule, which begins afresh with its turn and when its
// condition comes to hold. It also returns how long the gun may go on, and whom a light shows it.
func (w *World) gunClock(g *script.Gun, clock Tick) (now, left Tick, seen Slot) {
	now, left = clock, never
	if turn := &g.Turn; turn.Of != 0 {
		now = clock%(Tick(turn.Of)*turn.Time) - Tick(turn.Nth)*turn.Time
		left = turn.Time - now
	}
	if now < 0 || !w.signals.holds(g.While) {
		return 0, 0, 0
	}
	held, seen := w.signals.heldFor(g.While)
	return min(now, held), left, seen
}

// bearingTo returns the way to the pilot whom a light has seen, which is a slot plus one, or else to any.
func (w *World) bearingTo(seen Slot, pos Vec, enemyID, choice uint32) Angle {
	if seen != 0 && w.delayed.flying&(1<<(seen-1)) != 0 {
		return w.delayed.pos[seen-1].Sub(pos).Heading()
	}
	return w.bearing(pos, enemyID, choice, geom.Down)
}

// nextVolley returns which volley of which burst comes next from clock on, and how soon.
func nextVolley(g *script.Gun, p *script.Pattern, clock Tick) (burst, nth int32, wait Tick) {
	since := clock - g.First
	if since <= 0 {
		return 0, 0, -since
	}
	burst, into := int32(since/g.Every), since%g.Every
	if into > Tick(p.Volleys-1)*p.Gap {
		burst, wait = burst+1, g.Every-into
	} else {
		nth = int32((into + p.Gap - 1) / p.Gap)
		wait = Tick(nth)*p.Gap - into
	}
	if g.Bursts != 0 && burst >= g.Bursts {
		wait = never
	}
	return burst, nth, wait
}
