package render

import "wingmates/world"

const (
	contrailPoints = 10
	contrailGap    = 1.0 / 36 // seconds between points
	airspeed       = 330      // how fast the air seems to pass, in units a second
)

// contrail is the vapour behind an aircraft. Its newest point comes first.
type contrail struct {
	points [contrailPoints]contrailPoint
	count  int
	spawns uint16
}

type contrailPoint struct {
	at, up vec
	age    float32 // seconds
}

func (t *contrail) update(at pose, a *world.Aircraft, dt float32) {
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
		t.points[0], t.count = contrailPoint{at: at.at, up: at.up}, min(t.count+1, contrailPoints)
	}
}

// draw draws a line back from each wing tip.
func (t *contrail) draw(c *canvas, from pose, halfSpan float32, f *finish, opacity float32) {
	at, wing := from.at, from.up.right().times(halfSpan)
	for _, p := range t.points[:t.count] {
		next := p.up.right().times(halfSpan)
		age := clamp(p.age / (contrailGap * contrailPoints))
		color := f.vapour[0].mixed(f.vapour[1], clamp(2*age)).faded(opacity * (1 - age))
		c.line(at.plus(wing), p.at.plus(next), f.plume, color)
		c.line(at.minus(wing), p.at.minus(next), f.plume, color)
		at, wing = p.at, next
	}
}
