package render

import "wingmates/world"

var (
	lampLight = rgb(1, 0.97, 0.84)
	lampAlarm = rgb(1, 0.2, 0.12)
)

// sensorRate is how fast a sensor changes colour when a pilot enters, in a second. It changes back more slowly, so it cannot flicker.
const sensorRate = 7

// sensors draws searchlights, and the rings that pilots hold or fly through.
type sensors struct {
	now *moment

	lit            []litDisc // kept, so that nothing is allocated
	motion         motionTracker
	looks, earlier map[uint32]sensorLook // by ID; swapped at each update
}

type sensorLook struct {
	occupied float32    // eased from 0 to 1
	lasts    world.Tick // the longest that its signal has had left
}

func (ss *sensors) trackMotion() {
	w := ss.now.view.World
	if !ss.motion.advance(w.Tick) {
		return
	}
	for s := range w.Sensors {
		ss.motion.record(s.ID, motion{pos: s.Pos})
	}
}

func (ss *sensors) update(dt float32) {
	ss.looks, ss.earlier = ss.earlier, ss.looks
	if ss.looks == nil {
		ss.looks = map[uint32]sensorLook{}
	}
	clear(ss.looks)
	for s := range ss.now.view.World.Sensors {
		was, step := ss.earlier[s.ID], -sensorRate*dt/3
		if s.Occupied {
			step = sensorRate * dt
		}
		ss.looks[s.ID] = sensorLook{clamp(was.occupied + step), max(was.lasts, s.Left)}
	}
}

func (ss *sensors) centre(s *world.Sensor) vec {
	return point(s.Pos).minus(ss.motion.of(s.ID).velocity.times(ss.now.behind))
}

func (ss *sensors) lamp(s *world.Sensor) rgba {
	return lampLight.mixed(lampAlarm, ss.looks[s.ID].occupied)
}

// pools returns where searchlights fall on the ground. It is good until the next call.
func (ss *sensors) pools() []litDisc {
	ss.lit = ss.lit[:0]
	for s := range ss.now.view.World.Sensors {
		if s.Light {
			ss.lit = append(ss.lit, litDisc{ss.centre(&s), units(s.Radius), ss.lamp(&s).mixed(white, 0.15).lit(1.05)})
		}
	}
	return ss.lit
}

func (ss *sensors) draw(c *canvas) {
	for s := range ss.now.view.World.Sensors {
		at := ss.centre(&s)
		if s.Light {
			drawSearchlight(c, ss.now.position(s.Lamp, s.Vel), at, units(s.Radius), ss.lamp(&s))
		} else {
			ss.drawRing(c, at, &s)
		}
	}
}

// drawSearchlight draws a shaft that widens to a pool, whose rim is where it sees.
func drawSearchlight(c *canvas, lamp, pool vec, radius float32, color rgba) {
	if way := pool.minus(lamp); way.length() > radius {
		side := way.direction().right()
		near, far := color.additive(0.55), color.additive(0.03)
		for _, edge := range [...]vec{side, side.times(-1)} {
			c.quad([4]vec{lamp, lamp.plus(edge.times(5)), pool, pool.plus(edge.times(radius))}, [4]rgba{near, near, far, far})
		}
	}
	c.disc(pool, radius, color.semiAdditive(0.2), color.semiAdditive(0.1))
	c.ring(circle{pool, radius, 7, 2.5}, color.semiAdditive(0.85))
	c.glow(lamp, 54, color.additive(0.9))
}

func (ss *sensors) drawRing(c *canvas, at vec, s *world.Sensor) {
	radius, held, lasts := units(s.Radius), ss.looks[s.ID].occupied, ss.looks[s.ID].lasts
	c.ring(circle{at, radius, min(radius, lerp(26, 60, held)), 3}, mint.semiAdditive(lerp(0.22, 0.42, held)))
	c.dashedRing(at, radius, ss.now.clock, mint.lit(1.15))
	if s.Fill > 0 {
		c.dial(at, radius-9, 5, float32(s.Fill)/1000, mint)
	} else if s.Fill < 0 && s.Left > 0 && lasts > 0 { // how long it stays held after the pilot has left
		c.dial(at, radius-9, 3.5, float32(s.Left)/float32(lasts), mint.mixed(white, 0.5))
	}
	// A ripple runs inwards until somebody comes.
	beat := float32(wrap(ss.now.clock*0.7, 1))
	c.ring(thinCircle(at, radius*lerp(1, 0.45, beat), 2.5), mint.semiAdditive(0.6*(1-held)*sine(float64(beat)/2)))
}
