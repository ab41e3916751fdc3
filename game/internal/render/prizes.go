package render

import (
	"slices"

	"wingmates/world"
)

var (
	pickupArt    = [...]string{world.Repair: "pickup-repair", world.Missiles: "pickup-missiles", world.Spread: "pickup-spread", world.FireRate: "pickup-fire-rate"}
	pickupColors = [...]paint{world.Repair: mint, world.Missiles: {0.4, 0.6, 1, 1}, world.Spread: cool, world.FireRate: gold}
	objectiveArt = [...]string{world.Flag: "flag", world.Base: "base", world.Charge: "charge", world.Airship: "airship"}
)

// drawPickups leaves out those that every local pilot has had: they wait only for the others.
func (b *Battle) drawPickups() {
	locals := b.view.Locals()
	for i := range b.view.World.Pickups {
		p := &b.view.World.Pickups[i]
		if locals != 0 && p.Taken&locals == locals || locals == 0 && p.Taken != 0 {
			continue
		}
		kind, at := int(p.Kind)%len(pickupArt), b.place(p.Pos, p.Vel)
		beat := float32(wrap(b.clock+float64(p.ID%8)/8, 1))
		b.glow(at, 84, pickupColors[kind].blazing(0.75))
		b.ring(thinCircle(at, lerp(18, 34, easeOut(beat)), 2), pickupColors[kind].blazing(1-beat))
		b.machine(b.art.sprite(pickupArt[kind]), 0, facing(at, toward(0.015*sine(float64(beat)))), plain, plain)
	}
}

// drawObjectives draws those of some kinds among what a versus match is fought over.
func (b *Battle) drawObjectives(draw func(*world.Objective, *sprite, paint), kinds ...world.ObjectiveKind) {
	for i := range b.view.World.Versus.Objectives {
		if o := &b.view.World.Versus.Objectives[i]; slices.Contains(kinds, o.Kind) {
			draw(o, b.art.sprite(objectiveArt[o.Kind]), paintOf(TeamColor(o.Team, b.view.Options.ColourBlind)))
		}
	}
}

// drawStation draws a base or an airship, a little dark so that what is fought over stands out on it.
func (b *Battle) drawStation(o *world.Objective, s *sprite, color paint) {
	at := facing(point(o.Pos), north)
	b.batch.stamp(s.shadow, at.moved(airShadow).scaled(airShadowScale), black.faded(b.scenery.shadow))
	b.machine(s, int(b.tick/ticksPerFrame), at, plain.lit(0.78), color.lit(0.78))
	if o.Kind == world.Airship && o.Timer > 0 {
		b.drawReach(at.at, units(world.AirshipReach))
	}
}

// drawReach draws a slowly turning dashed ring: where to be to work on an objective.
func (b *Battle) drawReach(at vec, radius float32) {
	dashes := round(radius / 6)
	for i := range int(dashes) {
		from := float32(i)/dashes + float32(wrap(b.clock/40, 1))
		b.arc(thinCircle(at, radius, 4), from, from+0.55/dashes, black.faded(0.5))
		b.arc(thinCircle(at, radius, 2.4), from, from+0.55/dashes, gold)
	}
}

// drawCargo draws a flag or a charge, where it lies or in tow behind its carrier.
func (b *Battle) drawCargo(o *world.Objective, s *sprite, color paint) {
	const towLength, gaugeRadius = 46, 34
	at := point(o.Pos)
	if o.Carried && o.Carrier < world.MaxAircraft && b.crews[o.Carrier].shown {
		carrier := b.crews[o.Carrier].pose
		at = carrier.ahead(-towLength).at
		b.line(carrier.at, at, 4, color)
	}
	ping := float32(wrap(b.clock*0.8, 1))
	b.glow(at, 92, black.faded(1.1))
	b.ring(thinCircle(at, lerp(26, 56, easeOut(ping)), 3), color.mixed(plain, 0.4).faded(1-ping))
	b.machine(s, int(b.tick/ticksPerFrame), facing(at, north), plain, color.mixed(plain, 0.15).lit(1.15))
	if o.Armed {
		b.glow(at, 110, paint{1, 0.2, 0.1, 1}.blazing(0.7*b.pulse(2)))
		b.drawReach(at, units(world.ObjectiveReach))
	}
	if o.Progress > 0 {
		b.ring(thinCircle(at, gaugeRadius, 6), black.faded(0.8))
		b.arc(thinCircle(at, gaugeRadius, 4.5), 0, float32(o.Progress)/1000, mint.lit(1.2))
	}
}
