package render

var (
	lampLight = rgb(0.86, 0.93, 1)
	lampAlarm = rgb(1, 0.2, 0.12)
)

// sensorRate is how fast a sensor changes colour when a pilot enters, in a second. It changes back more slowly, so it cannot flicker.
const sensorRate = 7

// sensors draws searchlights, and the rings that pilots hold or fly through.
type sensors struct {
	now *moment

	lamps, pools      motionTracker
	occupied, earlier map[uint32]float32 // by ID, eased from 0 to 1; swapped at each update
}

func (ss *sensors) trackMotion() {
	w := ss.now.view.World
	if !ss.lamps.advance(w.Tick) || !ss.pools.advance(w.Tick) {
		return
	}
	for s := range w.Sensors {
		ss.lamps.record(s.ID, motion{pos: s.Lamp})
		ss.pools.record(s.ID, motion{pos: s.Pos})
	}
}

func (ss *sensors) update(dt float32) {
	ss.occupied, ss.earlier = ss.earlier, ss.occupied
	if ss.occupied == nil {
		ss.occupied = map[uint32]float32{}
	}
	clear(ss.occupied)
	for s := range ss.now.view.World.Sensors {
		step := -sensorRate * dt / 3
		if s.Occupied {
			step = sensorRate * dt
		}
		ss.occupied[s.ID] = clamp(ss.earlier[s.ID] + step)
	}
}

func (ss *sensors) draw(c *canvas) {
	for s := range ss.now.view.World.Sensors {
		at := point(s.Pos).minus(ss.pools.of(s.ID).velocity.times(ss.now.behind))
		if s.Light {
			lamp := point(s.Lamp).minus(ss.lamps.of(s.ID).velocity.times(ss.now.behind))
			drawSearchlight(c, lamp, at, units(s.Radius), lampLight.mixed(lampAlarm, ss.occupied[s.ID]))
		} else {
			ss.drawRing(c, at, units(s.Radius), s.Fill, ss.occupied[s.ID])
		}
	}
}

// drawSearchlight draws a shaft that widens to a pool, whose rim is where it sees.
func drawSearchlight(c *canvas, lamp, pool vec, radius float32, color rgba) {
	if way := pool.minus(lamp); way.length() > radius {
		side := way.direction().right()
		near, far := color.additive(0.5), color.additive(0.1)
		for _, edge := range [...]vec{side, side.times(-1)} {
			c.quad([4]vec{lamp, lamp.plus(edge.times(5)), pool, pool.plus(edge.times(radius))}, [4]rgba{near, near, far, far.faded(0.6)})
		}
	}
	c.disc(pool, radius, color.semiAdditive(0.34), color.semiAdditive(0.22))
	c.ring(circle{pool, radius, 7, 2.5}, color.semiAdditive(0.6))
	c.glow(lamp, 54, color.additive(0.9))
}

func (ss *sensors) drawRing(c *canvas, at vec, radius float32, fill int32, held float32) {
	c.ring(circle{at, radius, min(radius, lerp(26, 60, held)), 3}, mint.semiAdditive(lerp(0.22, 0.42, held)))
	c.dashedRing(at, radius, ss.now.clock, mint.lit(1.15))
	if fill > 0 {
		c.dial(at, radius-9, 5, float32(fill)/1000, mint)
	} else if held > 0 {
		c.ring(thinCircle(at, radius, 3.5), mint.mixed(white, 0.5).faded(held))
	}
	// A ripple runs inwards until somebody comes.
	beat := float32(wrap(ss.now.clock*0.7, 1))
	c.ring(thinCircle(at, radius*lerp(1, 0.45, beat), 2.5), mint.semiAdditive(0.6*(1-held)*sine(float64(beat)/2)))
}
