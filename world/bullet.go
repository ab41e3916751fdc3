package world

import (
	"wingmates/world/internal/geom"
	"wingmates/world/internal/script"
)

// Bullet is one round of enemy fire. It flies on through the aircraft that it hits, because a hit
// on a remote pilot may be mispredicted, and the rollback would put the bullet back in mid-air.
type Bullet struct {
	ID       uint32
	Pos, Vel Vec
	Radius   Fixed // of what hurts, which is less than what is seen
	Age      Tick
	Sprite   SpriteID
	shooter  uint16 // see shooterTag

	// These are zero for a bullet that just flies straight.
	pattern          script.Ref
	late             uint16 // how many ticks into its burst it was fired
	speed            Fixed
	heading          Angle
	flipped, bounced bool

	grazed bool
}

const (
	harmlessAge   = 8 // a bullet younger than this may not have been seen yet
	longestFlight = 20 * second
	bulletMargin  = 40 * Unit
	largestBullet = 16 * Unit
	slowestBullet = Unit / 4
	fastestBullet = 14 * Unit
	grazeRadius   = 22 * Unit
)

// stepBullets moves every bullet and drops the spent ones. It copies each run of survivors in one go.
func (w *World) stepBullets() {
	bullets := w.Bullets
	kept, run := 0, 0
	for i := 0; i < len(bullets); i++ {
		if bullets[i].pattern == 0 {
			i += stepPlainBullets(bullets[i:], &w.pilots)
		}
		if i < len(bullets) && !w.stepBullet(&bullets[i]) {
			kept += copy(bullets[kept:], bullets[run:i])
			run = i + 1
		}
	}
	kept += copy(bullets[kept:], bullets[run:])
	// Bullets that burst have added to w.Bullets, and may have moved it.
	w.Bullets = append(bullets[:kept], w.Bullets[len(bullets):]...)
}

// stepPlainBullets is the hottest loop of the game, and so calls nothing. It does stepBullet's work for
// plain bullets in open sky, and returns the index of the first that needs more.
func stepPlainBullets(bullets []Bullet, pilots *aircraftGrid) int {
	_ = *pilots // so that the loop need not check it for nil
	for i := range bullets {
		b := &bullets[i]
		to := b.Pos.Add(b.Vel)
		if pilots.near(to) != 0 || b.pattern != 0 || b.Age >= longestFlight || !to.Inside(bulletMargin) {
			return i
		}
		b.Pos = to
		b.Age++
	}
	return len(bullets)
}

// stepBullet moves one bullet, and reports whether it flies on.
func (w *World) stepBullet(b *Bullet) bool {
	b.Age++
	if b.pattern != 0 && !w.steer(b) {
		return false
	}
	b.Pos = b.Pos.Add(b.Vel)
	near := w.pilots.near(b.Pos)
	return b.Pos.Inside(bulletMargin) && b.Age <= longestFlight && (near == 0 || w.collideBullet(b, near))
}

// steer sets the velocity of a bullet that does more than fly straight, or ends its life.
func (w *World) steer(b *Bullet) bool {
	p := &w.script.Patterns[b.pattern]
	if p.Life != 0 && b.Age >= p.Life {
		if p.Then != 0 {
			w.release(volley{pattern: p.Then, id: childID(b.ID, 0), origin: b.Pos, ahead: b.heading, flipped: b.flipped, tag: b.shooter})
		}
		return false
	}
	var step *script.Step
	if len(p.Steps) > 0 {
		step = w.takeSteps(b, p.Steps)
	}
	if step != nil {
		b.speed, b.heading = b.speed.Toward(step.Speed, step.Accel), b.heading.Plus(mirror(step.Curve, b.flipped))
	} else {
		b.glide(p)
	}
	if p.Bounce && !b.bounced {
		b.bounce()
	}
	b.Vel = b.heading.Vec(b.speed)
	b.Vel.Y += min(fastestBullet, p.Fall*Fixed(b.Age))
	return true
}

// glide changes a bullet's speed and heading until its first step. One with steps to come may stop.
func (b *Bullet) glide(p *script.Pattern) {
	b.speed = b.speed.Toward(p.FinalSpeed, p.Accel)
	if len(p.Steps) == 0 {
		b.speed = max(slowestBullet, b.speed)
	}
	if b.Age <= p.CurveTime {
		b.heading = b.heading.Plus(mirror(p.Curve, b.flipped))
	}
}

// takeSteps makes the changes that are due in this tick, and returns the last that has come, or nil.
func (w *World) takeSteps(b *Bullet, steps []script.Step) (last *script.Step) {
	for i := range steps {
		step := &steps[i]
		due := step.At
		if step.Together {
			due = max(1, due-Tick(b.late))
		}
		if b.Age == due {
			b.heading = w.stepAim(b, step.Aim).Plus(mirror(step.Turn, b.flipped))
			b.Sprite, b.Radius = step.Sprite, step.Radius
		}
		if b.Age >= due {
			last = step
		}
	}
	return last
}

func (w *World) stepAim(b *Bullet, aim script.Aim) Angle {
	switch aim {
	case script.AtPilot, script.Locked:
		return w.bearing(b.Pos, b.ID, 0, b.heading)
	case script.Downward:
		return geom.Down
	case script.Anywhere:
		return Angle(w.roll(b.ID, uint32(b.Age), int32(geom.Turn)))
	default:
		return b.heading
	}
}

// Heading returns the way that a bullet points, also while it stands still.
func (b *Bullet) Heading() Angle {
	if b.pattern != 0 && b.Vel.Square() < int64(Unit)*int64(Unit) {
		return b.heading
	}
	return b.Vel.Heading()
}

// bounce turns a bullet back, once, from the sides or the top of the field.
func (b *Bullet) bounce() {
	switch {
	case b.Pos.X < 0 && b.Vel.X < 0, b.Pos.X > Width && b.Vel.X > 0:
		b.heading, b.bounced = -b.heading, true
	case b.Pos.Y < 0 && b.Vel.Y < 0:
		b.heading, b.bounced = geom.Down-b.heading, true
	}
}

// collideBullet lets the aircraft near a bullet cut it, graze it or be hit, and reports whether it flies on.
func (w *World) collideBullet(b *Bullet, near uint32) bool {
	for ; near != 0 && w.budget.bulletTests.spend(); near &= near - 1 {
		slot := lowest(near)
		a := &w.Aircraft[slot]
		if a.cutting() && a.InSweep(b.Pos, b.Radius) {
			w.cut(slot, b)
			return false
		}
		switch {
		case a.Shield > 0 || !b.Pos.Within(a.Pos, w.grazeReach(slot)+b.Radius) || b.Age < harmlessAge || a.State != Flying:
		case b.Pos.Within(a.Pos, HitRadius+b.Radius):
			w.hurtByEnemy(slot, b.ID)
		case !b.grazed:
			b.grazed = true
			a.Stats.Grazes++
			w.count(script.Grazes, 1)
			w.reward(slot, w.team.Graze)
			w.trigger(slot, script.OnGraze, a.Pos)
			w.report(b.ID, 0, Event{Kind: Grazed, Pos: b.Pos, Slot: slot, By: NoSlot})
		}
	}
	return true
}

func (w *World) cut(slot Slot, b *Bullet) {
	a := &w.Aircraft[slot]
	a.Stats.Cut++
	w.count(script.Cuts, 1)
	w.reward(slot, w.team.Cut)
	w.trigger(slot, script.OnCut, b.Pos)
	if w.perk(slot, script.Harvest) != 0 {
		w.leaveSalvage(b)
	}
	w.report(b.ID, 0, Event{Kind: BulletCut, Pos: b.Pos, Heading: a.Heading, Slot: slot, By: NoSlot, Size: b.Radius})
}

// cancelBullets removes every bullet. Only a few of them sparkle.
func (w *World) cancelBullets() {
	const sparkleEvery = 4
	for _, b := range w.Bullets {
		if b.ID%sparkleEvery == 0 {
			w.report(b.ID, 0, Event{Kind: BulletCut, Pos: b.Pos, Slot: NoSlot, By: NoSlot, Size: b.Radius})
		}
	}
	w.Bullets = w.Bullets[:0]
}

func (b *Bullet) describe(c *codec) {
	c.row()
	number(c, &b.ID)
	c.vec(&b.Pos)
	c.vec(&b.Vel)
	bounded(c, &b.Radius, 0, largestBullet)
	c.ticks(&b.Age)
	c.sprite(&b.Sprite)
	number(c, &b.shooter)
	c.flag(&b.grazed)
	index(c, &b.pattern, len(c.tables.Patterns))
	if b.pattern != 0 {
		c.length(&b.speed)
		number(c, &b.late)
		number(c, &b.heading)
		c.flag(&b.flipped)
		c.flag(&b.bounced)
	}
}
