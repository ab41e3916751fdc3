package render

import "wingmates/world"

// beams draws the pilots' and the enemies' beams.
type beams struct {
	now      *moment
	aircraft *aircraft

	motion motionTracker
}

func (b *beams) trackMotion() {
	w := b.now.view.World
	if !b.motion.advance(w.Tick) {
		return
	}
	for i := range w.Beams {
		beam := &w.Beams[i]
		b.motion.record(beam.ID, motion{pos: beam.Pos, heading: beam.Heading})
	}
}

// owner returns the slot that a pilot's beam comes from: that of the aircraft nearest its start.
func (b *beams) owner(beam *world.Beam) (nearest world.Slot) {
	least := fieldWidth
	for slot := range world.Slot(world.MaxAircraft) {
		a := &b.now.view.World.Aircraft[slot]
		if d := point(a.Pos.Sub(beam.Pos)).length(); a.OnField() && d < least {
			nearest, least = slot, d
		}
	}
	return nearest
}

// pose returns where a beam starts. A pilot's beam leaves from where the aircraft is drawn.
func (b *beams) pose(beam *world.Beam) pose {
	m := b.motion.of(beam.ID)
	from := facing(point(beam.Pos), b.now.direction(beam.Heading, m.headingRate))
	if slot := b.owner(beam); beam.Friendly && b.aircraft.look(slot).shown {
		nose := from.at.minus(point(b.now.view.World.Aircraft[slot].Pos)).length()
		return facing(b.aircraft.look(slot).pose.at, from.up).ahead(nose)
	}
	return from.moved(m.velocity.times(-b.now.behind))
}

func (b *beams) isHostile(beam *world.Beam) bool {
	return !beam.Friendly || b.now.view.threatens(b.owner(beam))
}

// drawFriendly draws the beams that cannot hurt a local pilot, as blue light.
func (b *beams) drawFriendly(c *canvas) {
	for i := range b.now.view.World.Beams {
		beam := &b.now.view.World.Beams[i]
		if b.isHostile(beam) {
			continue
		}
		if from := b.pose(beam); beam.Warning > 0 {
			c.line(from.at, from.ahead(units(beam.Length)).at, 5, cyan.faded(0.7))
		} else {
			drawFriendlyBeam(c, from, units(beam.Length), units(beam.Width), b.now.clock)
		}
	}
}

// drawHostile draws the other beams like bullets: a white core, a hot body and a dark rim.
func (b *beams) drawHostile(c *canvas) {
	for i := range b.now.view.World.Beams {
		beam := &b.now.view.World.Beams[i]
		if !b.isHostile(beam) {
			continue
		}
		start := b.pose(beam)
		from, to, width := start.at, start.ahead(units(beam.Length)).at, units(beam.Width)
		if beam.Warning > 0 {
			drawBeamWarning(c, from, to, width, 1-clamp(float32(beam.Warning)/world.TicksPerSecond))
		} else {
			drawHostileBeam(c, from, to, width, b.now.pulse(2.5))
		}
	}
}

func drawFriendlyBeam(c *canvas, from pose, length, width float32, clock float64) {
	const streaks, streakSpeed, streakRange = 7, 1500, 900
	taperEnd, end := from.ahead(min(width*1.2, length)).at, from.ahead(length).at
	for _, layer := range [...]struct {
		width float32
		color rgba
	}{
		{width * 1.6, rgba{0.1, 0.5, 1, 1}.semiAdditive(0.9)},
		{width * 0.6, rgba{0.8, 0.95, 1, 1}.semiAdditive(0.9)},
	} {
		side := from.up.right().times(layer.width / 2)
		colors := [4]rgba{layer.color, layer.color}
		c.quad([4]vec{from.at, taperEnd, from.at, taperEnd.plus(side)}, colors)
		c.quad([4]vec{from.at, taperEnd, from.at, taperEnd.minus(side)}, colors)
		c.line(taperEnd, end, layer.width, layer.color)
	}
	for i := range streaks {
		along := float32(wrap(clock*streakSpeed+float64(noise(i, 0)*streakRange), streakRange)) + 2*width
		if along < length {
			at := from.ahead(along).moved(from.up.right().times((noise(i, 1) - 0.5) * width))
			c.streak(at.at, at.up, vec{6, 130}, white.additive(0.8))
		}
	}
	c.glow(from.at, width*1.6, cyan.mixed(white, 0.5).additive(1))
}

func drawHostileBeam(c *canvas, from, to vec, width, pulse float32) {
	c.line(from, to, width*2.6+16, magenta.additive(0.55))
	c.bar(from, to, width+4, rgba{0.2, 0, 0.1, 1}.faded(0.8))
	c.bar(from, to, width, magenta)
	c.line(from, to, width*lerp(0.95, 1.1, pulse), white.additive(1.3))
	c.glow(from, width*2+24, white.mixed(magenta, 0.4).semiAdditive(1.5))
}

// drawBeamWarning marks out the strip that a beam will burn. It fills as urgency rises to 1.
func drawBeamWarning(c *canvas, from, to vec, width, urgency float32) {
	side := to.minus(from).direction().right().times(width / 2)
	c.bar(from, to, width, magenta.faded(lerp(0.1, 0.26, urgency)))
	c.line(from.plus(side), to.plus(side), 3, magenta.faded(0.8))
	c.line(from.minus(side), to.minus(side), 3, magenta.faded(0.8))
	c.line(from, to, lerp(2, 5, urgency), white.faded(lerp(0.35, 0.95, urgency)))
}
