package world

import (
	"wingmates/world/internal/geom"
	"wingmates/world/internal/script"
)

// A volley is one release of a pattern.
type volley struct {
	pattern    script.Ref
	id         uint32
	shooter    *Enemy // nil when a bullet bursts
	tag        uint16 // of the enemy that it came from at first
	origin     Vec
	ahead      Angle
	flipped    bool
	burst, nth int32
	clock      Tick
	seen       Slot   // the pilot whom a light shows it, plus one
	target     uint32 // 0 aims at the shooter's own pilot, 1 at the next, and so on
}

func (w *World) fire(e *Enemy, g *script.Gun, v volley) {
	p := &w.script.Patterns[g.Pattern]
	v.pattern, v.shooter, v.ahead, v.tag = g.Pattern, e, e.Heading, e.shooterTag()
	v.flipped = e.course.flipped != (p.Alternate && v.burst%2 == 1)
	if g.Anchored {
		v.origin = Vec{X: Width/2 + mirror(g.Muzzle.X-Width/2, v.flipped), Y: g.Muzzle.Y}
	} else {
		orbit := geom.Up.Plus(g.Orbit * geom.Arc(v.clock))
		muzzle := g.Muzzle.Turned(orbit)
		v.origin, v.ahead = e.Pos.Add(Vec{X: mirror(muzzle.X, v.flipped), Y: muzzle.Y}), v.ahead+mirror(orbit, v.flipped)
	}
	w.release(v)
	if p.Aim != script.AtPilot || p.Launch != 0 || p.Arc >= geom.Turn/4 || v.seen != 0 {
		return
	}
	// Against a team, an aimed volley goes to several pilots at once.
	size := &w.team.Sizes[w.delayed.targetCount]
	targets := size.Targets
	if e.Boss || e.Part {
		targets = size.BossTargets
	}
	for range min(targets, w.delayed.targetCount) - 1 {
		v.id, v.target = childID(v.id, 1), v.target+1
		w.release(v)
	}
}

// aim returns the way that the middle of a volley goes.
func (w *World) aim(p *script.Pattern, v *volley) Angle {
	enemyID := v.id
	if v.shooter != nil {
		enemyID = v.shooter.ID
	}
	aim := geom.Down
	switch p.Aim {
	case script.AtPilot, script.Locked:
		aim = w.bearingTo(v.seen, v.origin, enemyID, uint32(v.burst)+v.target)
		if p.Aim == script.Locked && v.shooter != nil {
			if v.nth == 0 {
				v.shooter.lock = aim
			}
			aim = v.shooter.lock
		}
	case script.Ahead:
		aim = v.ahead
	case script.Anywhere:
		aim = Angle(w.roll(enemyID, uint32(v.burst), int32(geom.Turn)))
	case script.Downward:
	}
	sway := geom.Arc(oscillation(v.clock, p.Period).Sin(Fixed(p.Sway)))
	return aim.Plus(mirror(p.Angle+p.Spin*geom.Arc(v.nth)+p.Drift*geom.Arc(v.burst)+sway, v.flipped))
}

// release puts a volley's bullets, beams or enemies on the field.
func (w *World) release(v volley) {
	p := &w.script.Patterns[v.pattern]
	if len(w.Bullets) >= maxBullets && p.Launch == 0 && p.Beam.Time == 0 || !w.budget.volleys.spend() {
		return
	}
	aim, hole := w.aim(p, &v), w.hole(p, &v)
	if v.shooter != nil && p.Arc < geom.Turn/2 {
		v.shooter.Aim = aim
	}
	for nth := int32(0); nth < p.Count-p.Hole && w.hasRoomFor(p); nth++ {
		i := nth
		if i >= hole {
			i += p.Hole
		}
		id := v.id + uint32(i*p.Layers)
		turn := mirror(spreadOut(p.Arc, i, p.Count), v.flipped)
		heading := aim.Plus(turn + geom.Arc(w.jitter(id, 1, int32(p.Jitter))))
		across := mirror(Fixed(spreadEvenly(int32(p.Width), i, p.Count)), v.flipped) + Fixed(w.jitter(id, 2, int32(p.Scatter)))
		pos := v.origin.Add(heading.Vec(p.Reach)).Add((aim + geom.Right).Vec(across))
		speed := p.Speed + p.Quicken*Fixed(v.nth) + Fixed(w.jitter(id, 3, int32(p.SpeedJitter)))
		if p.Petals != 0 {
			speed += geom.Right.Plus(turn * geom.Arc(p.Petals)).Sin(p.Bulge)
		}
		w.emit(p, &v, id, pos, heading, speed)
	}
	if p.Beam.Time == 0 {
		w.report(v.id, 0, Event{Kind: EnemyFired, Pos: v.origin, Heading: aim, Slot: NoSlot, By: NoSlot, Size: p.Radius, Value: p.Count * p.Layers})
	}
}

// hasRoomFor reports whether the field can take one more of what a pattern fires.
func (w *World) hasRoomFor(p *script.Pattern) bool {
	switch {
	case p.Launch != 0:
		return len(w.Enemies) < maxEnemies
	case p.Beam.Time != 0:
		return len(w.Beams) < maxBeams
	default:
		return len(w.Bullets) < maxBullets
	}
}

// hole returns where a volley's gap begins. It is the same throughout a burst, and clear of the ends.
func (w *World) hole(p *script.Pattern, v *volley) int32 {
	if p.Hole == 0 {
		return 0
	}
	room := max(0, p.Count-p.Hole)
	owner := v.id
	if v.shooter != nil {
		owner = v.shooter.ID
	}
	return room/5 + w.roll(^owner, uint32(v.burst), room*3/5+1)
}

func (w *World) emit(p *script.Pattern, v *volley, id uint32, pos Vec, heading Angle, speed Fixed) {
	switch {
	case p.Launch != 0:
		w.spawn(p.Launch, childID(id, 0), pos, heading, v.flipped)
	case p.Beam.Time != 0:
		w.fireEnemyBeam(&p.Beam, v, id, pos, heading)
	default:
		pace := min(mostBulletPace, 100+bulletPacePerThreat*w.timeline.threat) + int32(w.twists[script.BulletSpeed])
		for layer := range min(p.Layers, int32(maxBullets-len(w.Bullets))) {
			layerSpeed := max(slowestBullet, min(fastestBullet, (speed+p.LayerSpeed*Fixed(layer)).Scale(pace, 100)))
			b := Bullet{ID: id + uint32(layer), Pos: pos, Vel: heading.Vec(layerSpeed), Sprite: p.Sprite, Radius: p.Radius, shooter: v.tag}
			if p.Steered {
				b.pattern, b.heading, b.speed, b.flipped = v.pattern, heading, layerSpeed, v.flipped
				b.late = uint16(min(longestFlight, Tick(v.nth)*p.Gap))
			}
			w.Bullets = append(w.Bullets, b)
		}
	}
}

// spreadOut places the ith of count bullets in an arc. A ring has no ends, so none is doubled.
func spreadOut(arc geom.Arc, i, count int32) geom.Arc {
	if arc == geom.Turn || arc == -geom.Turn {
		return arc * geom.Arc(i) / geom.Arc(count)
	}
	return geom.Arc(spreadEvenly(int32(arc), i, count))
}

func spreadEvenly(extent, i, count int32) int32 {
	if count < 2 {
		return 0
	}
	return extent*i/(count-1) - extent/2
}

// jitter returns a random offset in a range of the given extent about 0.
func (w *World) jitter(id, purpose uint32, extent int32) int32 {
	if extent == 0 {
		return 0
	}
	return w.roll(id, purpose, extent) - extent/2
}
