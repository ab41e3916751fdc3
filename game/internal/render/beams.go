package render

import "wingmates/world"

// drawFriendlyBeams draws the pilots' beams as cool light, under their aircraft.
func (b *Battle) drawFriendlyBeams() {
	for i := range b.view.World.Beams {
		beam := &b.view.World.Beams[i]
		if b.isHostile(beam) {
			continue
		}
		if from := b.beamPose(beam); beam.Warning > 0 {
			b.line(from.at, from.ahead(units(beam.Length)).at, 5, cool.faded(0.7))
		} else {
			b.drawFriendlyBeam(from, units(beam.Length), units(beam.Width))
		}
	}
}

func (b *Battle) drawFriendlyBeam(from pose, length, width float32) {
	const surges, surgeSpeed, visible = 7, 1500, 900
	full, end := from.ahead(min(width*1.2, length)).at, from.ahead(length).at
	for _, sheath := range [...]struct {
		width float32
		color paint
	}{{width * 1.6, paint{0.1, 0.5, 1, 1}.blazing(0.9)}, {width * 0.6, paint{0.8, 0.95, 1, 1}.blazing(0.9)}} {
		side := from.up.right().times(sheath.width / 2)
		colors := [4]paint{sheath.color, sheath.color}
		b.quad([4]vec{from.at, full, from.at, full.plus(side)}, colors)
		b.quad([4]vec{from.at, full, from.at, full.minus(side)}, colors)
		b.line(full, end, sheath.width, sheath.color)
	}
	for i := range surges {
		along := float32(wrap(b.clock*surgeSpeed+float64(scatter(i, 0)*visible), visible)) + 2*width
		if at := from.ahead(along).moved(from.up.right().times((scatter(i, 1) - 0.5) * width)); along < length {
			at.scale = vec{6, 130}.times(b.art.light.across(1))
			b.batch.stamp(b.art.light, at, plain.light(0.8))
		}
	}
	b.glow(from.at, width*1.6, cool.mixed(plain, 0.5).light(1))
}

// shiner returns the slot of the aircraft that a pilot's beam comes from: the one nearest its start.
func (b *Battle) shiner(beam *world.Beam) (nearest world.Slot) {
	least := fieldWidth
	for slot := range world.Slot(world.MaxAircraft) {
		a := &b.view.World.Aircraft[slot]
		if d := point(a.Pos.Sub(beam.Pos)).length(); a.OnField() && d < least {
			nearest, least = slot, d
		}
	}
	return nearest
}

// beamPose returns where a beam starts. A pilot's leaves from the aircraft as it is drawn.
func (b *Battle) beamPose(beam *world.Beam) pose {
	course := b.turning.beams.now[beam.ID]
	from := facing(point(beam.Pos), b.pointing(beam.Heading, course.turned))
	if slot := b.shiner(beam); beam.Friendly && b.crews[slot].shown {
		nose := from.at.minus(point(b.view.World.Aircraft[slot].Pos)).length()
		return facing(b.crews[slot].pose.at, from.up).ahead(nose)
	}
	return from.moved(course.moved.times(-b.behind))
}

func (b *Battle) isHostile(beam *world.Beam) bool {
	return !beam.Friendly || b.view.threatens(b.shiner(beam))
}

// drawHostileBeams gives beams what bullets have: a white core, a hot body and a dark rim.
func (b *Battle) drawHostileBeams() {
	for i := range b.view.World.Beams {
		beam := &b.view.World.Beams[i]
		start := b.beamPose(beam)
		from, to, width := start.at, start.ahead(units(beam.Length)).at, units(beam.Width)
		switch {
		case !b.isHostile(beam):
		case beam.Warning > 0:
			b.drawBeamWarning(from, to, width, 1-clamp(float32(beam.Warning)/world.TicksPerSecond))
		default:
			b.drawHostileBeam(from, to, width)
		}
	}
}

func (b *Battle) drawHostileBeam(from, to vec, width float32) {
	b.line(from, to, width*2.6+16, menace.light(0.55))
	b.bar(from, to, width+4, paint{0.2, 0, 0.1, 1}.faded(0.8))
	b.bar(from, to, width, menace)
	b.line(from, to, width*lerp(0.95, 1.1, b.pulse(2.5)), plain.light(1.3))
	b.glow(from, width*2+24, plain.mixed(menace, 0.4).blazing(1.5))
}

// drawBeamWarning marks out the strip that a beam will burn. It fills as urgency rises to 1.
func (b *Battle) drawBeamWarning(from, to vec, width, urgency float32) {
	side := to.minus(from).direction().right().times(width / 2)
	b.bar(from, to, width, menace.faded(lerp(0.1, 0.26, urgency)))
	b.line(from.plus(side), to.plus(side), 3, menace.faded(0.8))
	b.line(from.minus(side), to.minus(side), 3, menace.faded(0.8))
	b.line(from, to, lerp(2, 5, urgency), plain.faded(lerp(0.35, 0.95, urgency)))
}
