package render

import (
	"wingmates/game/internal/player"
	"wingmates/world"
)

// aircraft draws the pilots' aircraft, and tells other parts where each one is drawn.
type aircraft struct {
	now *moment
	sky *sky
	art *spriteCache

	looks [world.MaxAircraft]aircraftLook
}

// look returns a slot's look. Any slot is safe, even NoSlot.
func (ac *aircraft) look(slot world.Slot) *aircraftLook { return &ac.looks[slot%world.MaxAircraft] }

func (ac *aircraft) update(dt float32) {
	for slot := range ac.looks {
		ac.looks[slot].shown, ac.looks[slot].local = false, false
	}
	// The more guns there are, the fainter each must be for enemy fire to show through.
	view := ac.now.view
	othersEmphasis := max(0.2, 0.62-0.022*float32(len(view.Players)))
	if view.Locals() == 0 {
		othersEmphasis = min(1, othersEmphasis+0.3)
	}
	for _, p := range view.Players {
		l := ac.look(p.Slot)
		l.shown, l.local, l.emphasis = true, p.Source == player.Local, othersEmphasis
		if l.local {
			l.emphasis = 1
		}
		l.update(ac.now, p, dt)
	}
}

// sprite returns the sprite of a slot's aircraft, in its paint and banked as it is now.
func (ac *aircraft) sprite(slot world.Slot) *sprite {
	return ac.art.painted(ac.banked(slot), ac.look(slot).paint)
}

func (ac *aircraft) banked(slot world.Slot) *sprite {
	crafts := ac.now.setup.Mission.Crafts()
	level := ac.art.sprite(crafts[int(ac.now.view.World.Aircraft[slot].Craft)%len(crafts)].Sprite)
	switch bank := ac.look(slot).bank; {
	case bank < -0.65:
		return ac.art.variant(level, left2)
	case bank < -0.22:
		return ac.art.variant(level, left1)
	case bank > 0.65:
		return ac.art.variant(level, right2)
	case bank > 0.22:
		return ac.art.variant(level, right1)
	}
	return level
}

func (ac *aircraft) drawShadows(c *canvas) {
	for slot := range world.Slot(world.MaxAircraft) {
		if l := ac.look(slot); l.shown && ac.now.view.World.Aircraft[slot].OnField() {
			c.picture(ac.sprite(slot).shadow, l.pose.moved(airShadow).scaled(airShadowScale), black.faded(ac.sky.shadow))
		}
	}
}

func (ac *aircraft) drawContrails(c *canvas) {
	everyone := len(ac.now.view.Players) <= ac.now.detail.contrails
	for slot := range world.Slot(world.MaxAircraft) {
		if l := ac.look(slot); l.shown && (l.local || everyone) {
			// The vapour thickens as the aircraft banks.
			opacity := lerp(0.45, 0.7, l.bank*l.bank) * lerp(0.5, 1, l.emphasis)
			l.contrail.draw(c, l.pose, ac.sprite(slot).bounds.to.x-2, l.paint.finish(), opacity)
		}
	}
}

// draw draws the local pilots last, so that a crowd never hides them.
func (ac *aircraft) draw(c *canvas) {
	view := ac.now.view
	for _, local := range [...]bool{false, true} {
		for slot := range world.Slot(world.MaxAircraft) {
			if l, a := ac.look(slot), &view.World.Aircraft[slot]; l.shown && l.local == local && a.OnField() {
				ac.drawFlying(c, slot, a)
				ac.drawFittings(c, slot, a)
			}
		}
	}
}

func (ac *aircraft) drawFlying(c *canvas, slot world.Slot, a *world.Aircraft) {
	now, l, s := ac.now, ac.look(slot), ac.sprite(slot)
	livery, flicker := rgbaOf(now.view.Color(slot)), !now.view.Options.ReducedFlashing
	if l.local {
		ac.drawLocalMarker(c, l.pose.at, livery)
	}
	exhaust := l.pose.ahead(-s.bounds.to.y + 5)
	exhaust.scale = vec{0.8, 0.7 + 0.3*l.thrust}
	if flicker {
		exhaust.scale.y += 0.1 * sine(now.clock*17+float64(slot)/5)
	}
	c.picture(ac.art.picture("fx-flame"), exhaust, white.semiAdditive(1))

	hit := l.hitFlash / hitFlashTime
	body := flashed(white, hit)
	if !l.local && now.view.Locals() != 0 {
		body = body.lit(lerp(1, 0.84, now.crowding()))
	}
	recoil := lerp(0.8, 2.2, l.power) * l.muzzleFlash / muzzleFlashTime
	c.sprite(s, int(now.tick/ticksPerFrame), l.pose.ahead(-recoil), body, flashed(livery.lit(min(body.g, 1)), hit))

	if l.muzzleFlash > 0 && flicker {
		muzzle := l.pose.ahead(-s.bounds.from.y - 3).scaled(lerp(0.5, 1, l.muzzleFlash/muzzleFlashTime) * lerp(1, 1.7, l.power))
		c.picture(ac.art.picture("fx-muzzle"), muzzle, white.semiAdditive(min(1.2, 0.4+l.emphasis)))
	}
	if a.Swing > 0 {
		ac.drawSweep(c, l, 1-clamp((float32(a.Swing)+now.behind-1)/world.SweepTicks), livery)
	}
	if a.Shield > 0 {
		strength := lerp(0.5, 1, l.emphasis) * clamp(float32(a.Shield)/30) * lerp(0.55, 0.8, now.pulse(2))
		c.fitted(ac.art.picture("fx-shield"), l.pose, 78, livery.mixed(white, 0.3).semiAdditive(strength))
	}
}

// drawLocalMarker puts four brackets round a local aircraft: a shape that nobody else has.
func (ac *aircraft) drawLocalMarker(c *canvas, at vec, livery rgba) {
	const radius, span = 39, 0.055
	if crowding := ac.now.crowding(); crowding > 0 {
		c.glow(at, 4*radius, black.faded(crowding))
	}
	for i := range 4 {
		middle := (float32(i) + 0.5) / 4
		c.arc(thinCircle(at, radius, 5), middle-span-0.005, middle+span+0.005, black.faded(0.7))
		c.arc(thinCircle(at, radius, 2.6), middle-span, middle+span, livery.mixed(white, 0.6).lit(1.5))
	}
}

// drawSweep draws the blade as it swings, from progress 0 to 1.
func (ac *aircraft) drawSweep(c *canvas, l *aircraftLook, progress float32, livery rgba) {
	const cone = 0.25 // of a turn
	reach, first := units(l.handling.SweepReach), l.heading-cone/2
	edge, strength := first+cone*easeOut(progress), clamp(3*(1-progress))*lerp(0.5, 1, l.emphasis)
	c.picture(ac.art.picture("fx-sweep"), l.pose.scaled(reach/units(world.SweepReach)), livery.mixed(white, 0.5).additive(strength*0.8))
	c.arc(circle{l.pose.at, reach, 16, 2}, first, edge, white.additive(strength*0.8))
	c.line(l.pose.at.plus(toward(edge).times(22)), l.pose.at.plus(toward(edge).times(reach)), 7, white.additive(strength))
}

// drawHitboxes shows each local pilot who holds Focus the one spot that bullets can hit.
func (ac *aircraft) drawHitboxes(c *canvas) {
	for slot := range ac.looks {
		l, a := &ac.looks[slot], &ac.now.view.World.Aircraft[slot]
		if l.local && a.OnField() && a.Input.Buttons&world.Focus != 0 {
			c.picture(ac.art.picture("fx-hitbox"), facing(l.pose.at, north), white)
		}
	}
}
