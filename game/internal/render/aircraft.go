package render

import "wingmates/world"

// craft returns the sprite of a slot's aircraft, banked as it is now.
func (b *Battle) craft(slot world.Slot) *sprite {
	crafts := b.setup.Mission.Crafts()
	level := b.art.sprite(crafts[int(b.view.World.Aircraft[slot].Craft)%len(crafts)].Sprite)
	switch bank := b.crews[slot].bank; {
	case bank < -0.65:
		return b.art.variant(level, left2)
	case bank < -0.22:
		return b.art.variant(level, left1)
	case bank > 0.65:
		return b.art.variant(level, right2)
	case bank > 0.22:
		return b.art.variant(level, right1)
	}
	return level
}

// drawAircraft draws the local pilots last, so that a crowd never hides them.
func (b *Battle) drawAircraft() {
	for _, local := range [...]bool{false, true} {
		for slot := range world.Slot(world.MaxAircraft) {
			c, a := &b.crews[slot], &b.view.World.Aircraft[slot]
			switch {
			case !c.shown || c.local != local:
			case a.OnField():
				b.drawCraft(slot, c, a)
			case b.view.Shows(slot):
				b.drawBeacon(c, a, paintOf(b.view.Color(slot)))
			}
		}
	}
}

func (b *Battle) drawCraft(slot world.Slot, c *crew, a *world.Aircraft) {
	s, livery, steady := b.craft(slot), paintOf(b.view.Color(slot)), b.view.Options.ReducedFlashing
	if c.local {
		b.drawOwnMark(c.pose.at, livery)
	}
	exhaust := c.pose.ahead(-s.bounds.to.y + 5)
	exhaust.scale = vec{0.8, 0.7 + 0.3*c.thrust}
	if !steady {
		exhaust.scale.y += 0.1 * sine(b.clock*17+float64(slot)/5)
	}
	b.batch.stamp(b.art.picture("fx-flame"), exhaust, plain.blazing(1))

	body := plain.mixed(paint{2.2, 0.9, 0.8, 1}, c.hurt/hurtTime)
	if !c.local && b.view.Locals() != 0 {
		body = body.lit(lerp(1, 0.84, b.crowding()))
	}
	b.machine(s, int(b.tick/ticksPerFrame), c.pose, body, livery.lit(min(body.g, 1)).mixed(body, c.hurt/hurtTime))

	if c.muzzle > 0 && !steady {
		b.batch.stamp(b.art.picture("fx-muzzle"), c.pose.ahead(-s.bounds.from.y-3).scaled(0.5+0.5*c.muzzle/muzzleTime), plain.blazing(min(1.2, 0.4+c.prominence)))
	}
	if a.Swing > 0 {
		b.drawSweep(c, 1-clamp((float32(a.Swing)+b.behind-1)/world.SweepTicks), livery)
	}
	if a.Shield > 0 {
		b.effect("fx-shield", c.pose, 78, livery.mixed(plain, 0.3).blazing(lerp(0.5, 1, c.prominence)*clamp(float32(a.Shield)/30)*lerp(0.55, 0.8, b.pulse(2))))
	}
}

// crowding rises from 0 for a small team to 1 for one in which a pilot could lose their own aircraft.
func (b *Battle) crowding() float32 { return clamp(float32(len(b.view.Players)-4) / 10) }

// drawOwnMark puts four brackets round a local aircraft: a shape that nobody else has.
func (b *Battle) drawOwnMark(at vec, livery paint) {
	const radius, span = 39, 0.055
	if crowding := b.crowding(); crowding > 0 {
		b.glow(at, 4*radius, black.faded(crowding))
	}
	for i := range 4 {
		middle := (float32(i) + 0.5) / 4
		b.arc(thinCircle(at, radius, 5), middle-span-0.005, middle+span+0.005, black.faded(0.7))
		b.arc(thinCircle(at, radius, 2.6), middle-span, middle+span, livery.mixed(plain, 0.6).lit(1.5))
	}
}

// drawSweep draws the blade a share t of the way through its swing.
func (b *Battle) drawSweep(c *crew, t float32, livery paint) {
	const cone = 0.25 // of a turn
	reach, first := units(world.SweepReach), c.turn-cone/2
	edge, strength := first+cone*easeOut(t), clamp(3*(1-t))*lerp(0.5, 1, c.prominence)
	b.batch.stamp(b.art.picture("fx-sweep"), c.pose, livery.mixed(plain, 0.5).light(strength*0.8))
	b.arc(circle{c.pose.at, reach, 16, 2}, first, edge, plain.light(strength*0.8))
	b.line(c.pose.at.plus(toward(edge).times(22)), c.pose.at.plus(toward(edge).times(reach)), 7, plain.light(strength))
}

// drawBeacon marks where a pilot went down, and how far a wingmate has got with reviving them.
func (b *Battle) drawBeacon(c *crew, a *world.Aircraft, livery paint) {
	const radius = 30
	ping := float32(wrap(b.clock*0.9, 1))
	b.ring(circle{c.pose.at, lerp(16, 80, easeOut(ping)), 9, 2}, livery.faded(0.8*(1-ping)))
	b.machine(b.art.sprite("beacon"), 0, facing(c.pose.at, north), plain, livery)
	b.ring(thinCircle(c.pose.at, radius, 4), black.faded(0.55))
	b.arc(thinCircle(c.pose.at, radius, 3.5), 0, float32(a.Revive)/1000, mint)
}

// drawHitboxes shows a focusing local pilot the one spot that bullets can hit, over everything else.
func (b *Battle) drawHitboxes() {
	for slot := range b.crews {
		c, a := &b.crews[slot], &b.view.World.Aircraft[slot]
		if c.local && a.OnField() && a.Input.Buttons&world.Focus != 0 {
			b.batch.stamp(b.art.picture("fx-hitbox"), facing(c.pose.at, north), plain)
		}
	}
}
