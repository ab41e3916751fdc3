package render

import "wingmates/world"

// beams draws the pilots' and the enemies' beams.
type beams struct {
	now      *moment
	aircraft *aircraft

	motion motionTracker
	course stroke // kept, so that nothing is allocated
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

// pose returns where a beam starts. A pilot's beam leaves from where the aircraft is drawn.
func (b *beams) pose(beam *world.Beam) pose {
	m := b.motion.of(beam.ID)
	from := facing(point(beam.Pos), b.now.direction(beam.Heading, m.headingRate))
	if slot := beam.Pilot(); beam.Friendly && b.aircraft.look(slot).shown {
		nose := from.at.minus(point(b.now.view.World.Aircraft[slot].Pos)).length()
		return facing(b.aircraft.look(slot).pose.at, from.up).ahead(nose)
	}
	return from.moved(m.velocity.times(-b.now.behind))
}

func (b *beams) isHostile(beam *world.Beam) bool {
	return !beam.Friendly || b.now.view.threatens(beam.Pilot())
}

// drawFriendly draws the beams that cannot hurt a local pilot, as blue light.
func (b *beams) drawFriendly(c *canvas) {
	for i := range b.now.view.World.Beams {
		beam := &b.now.view.World.Beams[i]
		if b.isHostile(beam) {
			continue
		}
		switch from, length, width := b.pose(beam), units(beam.Length), units(beam.Width); {
		case beam.Warning > 0:
			c.line(from.at, from.ahead(length).at, 5, cyan.faded(0.7))
		case beam.Team:
			b.drawTeamBeam(c, beam.Pilot(), from, length, width)
		default:
			drawFriendlyBeam(c, from, length, width, b.now.clock)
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
		course, width := b.trace(beam), units(beam.Width)
		if beam.Warning > 0 {
			drawBeamWarning(c, course, width, 1-clamp(float32(beam.Warning)/world.TicksPerSecond))
		} else {
			drawHostileBeam(c, course, width, b.now.pulse(2.5))
		}
	}
}

// trace returns a beam's course in this frame. It is good until the next call.
func (b *beams) trace(beam *world.Beam) stroke {
	start, simulated := b.pose(beam), toward(turnsOf(beam.Heading))
	b.course = b.course[:0].through(start.at)
	for segment := range beam.Segments {
		end := point(segment.From.Sub(beam.Pos)).plus(toward(turnsOf(segment.Heading)).times(units(segment.Length)))
		b.course = b.course.through(start.place(vec{end.dot(simulated.right()), -end.dot(simulated)}))
	}
	return b.course
}

// drawTeamBeam winds two strands of the pilot's colour round a beam. It thins as the attack runs out,
// and so do the others' in a crowd, which would be a wall of light.
func (b *beams) drawTeamBeam(c *canvas, slot world.Slot, from pose, length, width float32) {
	const step, wavelength, turnsPerSecond, waning = 20, 220, 2.5, 20
	l := b.aircraft.look(slot)
	width *= lerp(0.3, 1, clamp(float32(b.now.attack.Left)/waning)) * lerp(1, l.emphasis, b.now.crowding())
	drawFriendlyBeam(c, from, length, width*1.25, b.now.clock)
	if !l.local && b.now.crowding() > 0 {
		return
	}
	color, last := rgbaOf(b.now.view.Color(slot)).mixed(white, 0.25).semiAdditive(1.4), vec{}
	for d := float32(step); d < length && from.ahead(d).at.onField(step); d += step {
		aside := from.up.right().times(0.62 * width * clamp(d/80) * sine(float64(d)/wavelength-b.now.clock*turnsPerSecond))
		c.line(from.ahead(d-step).at.plus(last), from.ahead(d).at.plus(aside), 8, color)
		c.line(from.ahead(d-step).at.minus(last), from.ahead(d).at.minus(aside), 8, color)
		last = aside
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

func drawHostileBeam(c *canvas, course stroke, width, pulse float32) {
	rim := rgba{0.2, 0, 0.1, 1}.faded(0.8)
	for _, side := range [...]float32{-1, 1} { // only beside the body, since every layer costs
		c.strip(course, side*(width/2+1), magenta.additive(0.38), side*(width*1.2+8), rgba{})
		c.strip(course, side*(width/2-0.5), rim, side*(width/2+1.5), rim)
		c.strip(course, side*(width/2+1.5), rim, side*(width/2+2.5), rgba{})
	}
	c.bentBar(course, width, magenta)
	c.bentLine(course, 0, width*lerp(0.95, 1.1, pulse), white.additive(1.3))
	c.glow(course[0].at, width*2+24, white.mixed(magenta, 0.4).semiAdditive(1.5))
}

// drawBeamWarning marks out the strip that a beam will burn. It fills as urgency rises to 1.
func drawBeamWarning(c *canvas, course stroke, width, urgency float32) {
	c.bentBar(course, width, magenta.faded(lerp(0.1, 0.26, urgency)))
	c.bentLine(course, width/2, 3, magenta.faded(0.8))
	c.bentLine(course, -width/2, 3, magenta.faded(0.8))
	c.bentLine(course, 0, lerp(2, 5, urgency), white.faded(lerp(0.35, 0.95, urgency)))
}
