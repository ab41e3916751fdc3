package render

import "wingmates/world"

const (
	contrailPoints = 10
	contrailGap    = 1.0 / 36 // seconds between points
	airspeed       = 330      // how fast the air seems to pass, in units a second
)

// contrail is where an aircraft's wings have lately been, the newest first.
type contrail struct {
	points [contrailPoints]wingprint
	count  int
	spawns uint16
}

type wingprint struct {
	at, up vec
	age    float32 // seconds
}

func (t *contrail) follow(now pose, a *world.Aircraft, dt float32) {
	if !a.OnField() || a.Spawns != t.spawns {
		*t = contrail{spawns: a.Spawns}
		return
	}
	for i := range t.count {
		p := &t.points[i]
		p.at, p.age = p.at.minus(p.up.times(airspeed*dt)), p.age+dt
	}
	if t.count == 0 || t.points[0].age >= contrailGap {
		copy(t.points[1:], t.points[:])
		t.points[0], t.count = wingprint{at: now.at, up: now.up}, min(t.count+1, contrailPoints)
	}
}

// drawContrails draws the vapour from each wing tip, which thickens as the aircraft banks.
func (b *Battle) drawContrails() {
	for slot := range b.crews {
		c := &b.crews[slot]
		if !c.shown || !c.local && len(b.view.Players) > b.detail.contrails {
			continue
		}
		span := b.craft(world.Slot(slot)).bounds.to.x - 2
		vapour := plain.faded(lerp(0.45, 0.7, c.bank*c.bank) * lerp(0.5, 1, c.prominence))
		at, wing := c.pose.at, c.pose.up.right().times(span)
		for _, p := range c.contrail.points[:c.contrail.count] {
			next := p.up.right().times(span)
			color := vapour.faded(clamp(1 - p.age/(contrailGap*contrailPoints)))
			b.line(at.plus(wing), p.at.plus(next), 3.2, color)
			b.line(at.minus(wing), p.at.minus(next), 3.2, color)
			at, wing = p.at, next
		}
	}
}
