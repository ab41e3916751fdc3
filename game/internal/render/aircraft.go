package render

import (
	"math"

	"wingmates/game/internal/player"
	"wingmates/world"
)

const (
	muzzleTime = 0.06 // seconds
	hurtTime   = 0.3
	bankRate   = 11                                             // how quickly an aircraft rolls to follow its movement
	fullBank   = 4.5                                            // the sideways speed, in units a tick, at which it banks fully,
	fullTurn   = 3                                              // and likewise the rate of turn, in radians a second
	linkReach  = float32(2 * world.FormationReach / world.Unit) // drawn places stray from simulated ones
)

// crew is how one slot's aircraft looks now.
type crew struct {
	shown, local bool
	pose         pose
	turn         float32 // its heading, in turns
	drift        vec     // from where it is simulated to where it is drawn
	bank         float32 // from -1, rolled left, to 1
	thrust       float32 // from -1, falling back, to 1
	muzzle, hurt float32 // seconds left of each flash
	prominence   float32 // of its shots: other pilots' are dimmed
	contrail     contrail
}

func (b *Battle) followCrews(dt float32) {
	for slot := range b.crews {
		b.crews[slot].shown, b.crews[slot].local = false, false
	}
	// The more guns there are, the fainter each must be for enemy fire to show through.
	others := max(0.2, 0.62-0.022*float32(len(b.view.Players)))
	if b.view.Locals() == 0 {
		others = min(1, others+0.3)
	}
	for _, p := range b.view.Players {
		c := &b.crews[p.Slot]
		c.shown, c.local, c.prominence = true, p.Source == player.Local, others
		if c.local {
			c.prominence = 1
		}
		b.followCrew(c, p, dt)
	}
}

func (b *Battle) followCrew(c *crew, p *player.Player, dt float32) {
	a, at := &b.view.World.Aircraft[p.Slot], b.view.Place(p)
	before := c.pose.up
	c.turn = float32(p.Heading / (2 * math.Pi))
	c.pose = facing(vec{float32(at.X), float32(at.Y)}, toward(c.turn))
	c.drift = c.pose.at.minus(b.place(a.Pos, a.Vel))

	moved := vec{float32(p.At.X - p.Was.X), float32(p.At.Y - p.Was.Y)}.times(1 / fullBank)
	ease := clamp(bankRate * dt)
	swerve := moved.dot(c.pose.up.right())
	if dt > 0 {
		swerve += c.pose.up.dot(before.right()) / dt / fullTurn
	}
	c.bank = lerp(c.bank, max(-1, min(swerve, 1)), ease)
	c.thrust = lerp(c.thrust, max(-1, min(moved.dot(c.pose.up), 1)), ease)
	if dt > 0 {
		c.contrail.follow(c.pose, a, dt)
	}
	c.muzzle, c.hurt = max(0, c.muzzle-dt), max(0, c.hurt-dt)
}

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

// drawLinks joins each aircraft in formation to its nearest wingmate. The link brightens with the team's charge.
func (b *Battle) drawLinks() {
	w := b.view.World
	charge := float32(w.TeamCharge) / 1000
	for slot := range b.crews {
		other := b.nearestLinked(slot)
		if other < 0 || other < slot && b.nearestLinked(other) == slot {
			continue
		}
		from, to := b.crews[slot].pose.at, b.crews[other].pose.at
		b.line(from, to, lerp(4, 11, charge), gold.blazing(lerp(0.45, 0.85, charge)))
		bead := float32(wrap(b.clock*1.1+float64(slot)*0.37, 1))
		along := to.minus(from)
		b.batch.stamp(b.art.light, pose{from.plus(along.times(bead)), along.direction(), vec{7, 34}.times(b.art.light.across(1))}, gold.blazing(1.3))
	}
}

// nearestLinked returns the slot that an aircraft is in formation with, or -1.
func (b *Battle) nearestLinked(slot int) int {
	linked := func(s int) bool {
		a := &b.view.World.Aircraft[s]
		return b.crews[s].shown && a.Linked && a.OnField()
	}
	nearest, least := -1, linkReach
	for other := 0; other < len(b.crews) && linked(slot); other++ {
		if other == slot || !linked(other) {
			continue
		}
		if d := b.crews[other].pose.at.minus(b.crews[slot].pose.at).length(); d < least {
			nearest, least = other, d
		}
	}
	return nearest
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
