package render

import "wingmates/world"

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

// drawObjectives draws what a versus match is fought over: first what stays put, then what is carried.
func (b *Battle) drawObjectives() {
	for _, portable := range [...]bool{false, true} {
		for i := range b.view.World.Versus.Objectives {
			o := &b.view.World.Versus.Objectives[i]
			if o.Kind != world.NoObjective && int(o.Kind) < len(objectiveArt) && portable == (o.Kind == world.Flag || o.Kind == world.Charge) {
				b.drawObjective(o, portable)
			}
		}
	}
}

func (b *Battle) drawObjective(o *world.Objective, portable bool) {
	s, color := b.art.sprite(objectiveArt[o.Kind]), paintOf(TeamColor(o.Team, b.view.Options.ColourBlind))
	at := facing(point(o.Pos), north)
	if o.Carried && o.Carrier < world.MaxAircraft && b.crews[o.Carrier].shown {
		carrier := b.crews[o.Carrier].pose
		at.at = carrier.ahead(-42).at
		b.line(carrier.at, at.at, 4, color)
	}
	if portable {
		ping := float32(wrap(b.clock*0.8, 1))
		b.glow(at.at, 96, color.blazing(0.7))
		b.ring(thinCircle(at.at, lerp(22, 52, easeOut(ping)), 2.5), color.faded(1-ping))
	} else {
		b.batch.stamp(s.shadow, at.moved(airShadow).scaled(airShadowScale), black.faded(b.scenery.shadow))
	}
	b.machine(s, int(b.tick/(2*ticksPerFrame)), at, plain, color)
	if o.Armed {
		b.glow(at.at, 130, paint{1, 0.2, 0.1, 1}.light(0.8*b.pulse(2)))
	}
	if o.Progress > 0 {
		b.ring(thinCircle(at.at, 44, 5), black.faded(0.6))
		b.arc(thinCircle(at.at, 44, 4), 0, float32(o.Progress)/1000, gold)
	}
}
