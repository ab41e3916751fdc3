package render

import "wingmates/world"

// react starts the effects of one event.
func (b *Battle) react(e *world.Event) {
	at, size := point(e.Pos), units(e.Size)
	switch e.Kind {
	case world.EnemyFired:
		b.flash(at, 54, menace.mixed(flame, 0.4), 0.1)
	case world.BeamFired:
		b.flash(at, 150, menace, 0.25)
		b.shake.jolt(0.35)
	case world.EnemyHit:
		b.strike(at, e.Value > 0, b.crews[e.By%world.MaxAircraft].prominence)
	case world.BulletCut:
		b.sparks(at, 2, 110, cool)
	case world.EnemyDestroyed:
		b.explode(at, size)
		b.shake.jolt(min(size/100, 0.55))
		if b.wasGrounded(at) {
			b.scar(at, min(size, 50))
		}
	case world.PartDestroyed:
		b.explode(at, size*1.3)
		b.shake.jolt(0.6)
	case world.BossPhase:
		b.wave(at, 620, flame, 0.7)
		b.shake.jolt(0.65)
	case world.BossDestroyed:
		b.wave(at, 1500, ember, 1.3)
		b.shake.jolt(1)
	case world.ObjectiveTaken, world.ObjectiveDropped, world.ObjectiveReturned, world.ChargeArmed, world.ChargeDisarmed:
		b.wave(at, 190, gold, 0.55)
	case world.ObjectiveScored:
		b.wave(at, 760, gold, 0.9)
		b.sparks(at, 40, 520, gold)
		b.shake.jolt(0.6)
	default:
		if e.Slot < world.MaxAircraft {
			b.reactToPilot(e, &b.crews[e.Slot])
		}
	}
}

// reactToPilot starts effects where an aircraft is drawn, which for a remote one is not where the
// event happened.
func (b *Battle) reactToPilot(e *world.Event, c *crew) {
	at, color := point(e.Pos), paintOf(b.view.Color(e.Slot))
	if c.shown && e.Kind != world.AircraftSpawned {
		at = c.pose.at
	}
	jolt := float32(0)
	switch e.Kind {
	case world.ShotFired:
		c.muzzle = muzzleTime
	case world.SpecialFired:
		b.puff(at, 34, plain.faded(0.5), 0.4)
	case world.Grazed:
		b.sparks(at, 2, 150, plain)
	case world.PickupTaken:
		b.wave(at, 110, pickupColors[int(uint32(e.Value)%uint32(len(pickupColors)))], 0.4)
		b.sparks(at, 9, 190, gold)
	case world.AircraftHit:
		b.sparks(at, 14, 300, ember)
		b.wave(at, 120, paint{1, 0.3, 0.2, 1}, 0.35)
		b.debris(at, 3, 12)
		if jolt = 0.7; b.mayFlash() {
			c.hurt = hurtTime
		}
	case world.TeamAttack:
		b.teamAttack(at, units(e.Size), color)
	case world.AircraftDowned:
		b.explode(at, 36)
		b.wave(at, 300, color, 0.7)
		jolt = 0.95
	case world.AircraftRevived, world.AircraftSpawned:
		b.effects.add(inGlow, particle{at: at, life: 0.55, from: 260, to: 56, hold: 0.7, color: color.blazing(1.4)})
		b.sparks(at, 12, 220, color)
	default:
	}
	if c.local {
		b.shake.jolt(jolt)
	}
}

func (b *Battle) teamAttack(at vec, reach float32, color paint) {
	b.shake.jolt(0.7)
	if b.effects.crowded(inGlow) {
		return
	}
	b.flash(at, 260, gold, 0.4)
	b.wave(at, 2*reach, color.mixed(gold, 0.5), 0.75)
	b.sparks(at, 26, 2*reach, gold)
}
