package render

var sunlight = rgb(1, 0.78, 0.16)

// drawSunbeams draws each mirror's light in gold, which nothing hostile is. A dark mirror only glints.
func (ss *sensors) drawSunbeams(c *canvas) {
	for s := range ss.now.view.World.Sunbeams {
		from := facing(ss.now.position(s.Pos, s.Vel), toward(turnsOf(s.Heading)))
		if s.Length == 0 {
			c.glow(from.at, lerp(40, 60, ss.now.pulse(1)), sunlight.additive(0.5))
			continue
		}
		length, width := units(s.Length), float32(30)
		if s.Relayed {
			width = 48
		}
		end := from.ahead(length).at
		c.line(from.at, end, width*3, sunlight.semiAdditive(0.4))
		c.bar(from.at, end, width*0.8, sunlight.faded(0.75))
		c.line(from.at, end, width*lerp(0.7, 0.85, ss.now.pulse(2)), lampLight.additive(1))
		const motes, moteSpeed = 9, 700
		for i := range motes {
			along := float32(wrap(ss.now.clock*moteSpeed+float64(noise(i, 0)*length), float64(length)))
			at := from.ahead(along).moved(from.up.right().times((noise(i, 1) - 0.5) * width * 1.5))
			c.streak(at.at, at.up, vec{4, 50}, lampLight.additive(0.8))
		}
		ss.drawFlare(c, from.at, width*2.4)
		if s.Lands {
			ss.drawFlare(c, end, width*3)
		}
	}
}

func (ss *sensors) drawFlare(c *canvas, at vec, size float32) {
	const rays = 3
	c.glow(at, size*1.4, sunlight.semiAdditive(1))
	for i := range rays {
		c.streak(at, toward(float32(i)/(2*rays)+float32(wrap(ss.now.clock/12, 1))), vec{7, size * 2}, lampLight.additive(0.9))
	}
}
