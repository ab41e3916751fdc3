package render

import "wingmates/world"

// reactions turns the world's events into effects and screen shake.
type reactions struct {
	now        *moment
	effects    *effects
	shake      *shake
	aircraft   *aircraft
	casualties *casualties
	blazes     *blazes
	salvage    *salvage
}

func (r *reactions) react(e *world.Event) {
	at, size := point(e.Pos), units(e.Size)
	switch e.Kind {
	case world.EnemyFired:
		r.effects.flash(at, 54, magenta.mixed(flame, 0.4), 0.1)
	case world.BeamFired:
		r.effects.flash(at, 150, magenta, 0.25)
		r.shake.jolt(0.35)
	case world.EnemyHit:
		shooter := r.aircraft.look(e.By)
		r.effects.impact(at, toward(turnsOf(e.Heading)), e.Value > 0, shooter.power, shooter.emphasis)
	case world.BulletCut:
		r.effects.sparks(at, 2, 110, cyan)
	case world.EnemyDestroyed:
		r.effects.explosion(at, size)
		r.shake.jolt(min(size/100, 0.55))
		r.casualties.enemyDestroyed(at)
	case world.PartDestroyed:
		r.effects.explosion(at, size*1.3)
		r.shake.jolt(0.6)
	case world.BossPhase:
		r.effects.phaseBroken(at, size)
		r.blazes.add(at, 520, 0.7)
		r.shake.jolt(0.85)
	case world.BossDestroyed:
		r.effects.bossDestroyed(at, size)
		r.blazes.add(at, 1100, 1.3)
		r.shake.jolt(1)
	case world.ObjectiveTaken, world.ObjectiveDropped, world.ObjectiveReturned, world.ChargeArmed, world.ChargeDisarmed:
		r.effects.shockwave(at, 190, gold, 0.55)
	case world.ObjectiveScored:
		r.effects.shockwave(at, 760, gold, 0.9)
		r.effects.sparks(at, 40, 520, gold)
		r.shake.jolt(0.6)
	case world.SalvageFreed:
		if e.Size == 0 { // a wreck's own; the others come with a burst of their own
			r.effects.explosion(at, 40)
			r.effects.shockwave(at, 900, gold.faded(0.55), 0.45)
			r.effects.sparks(at, 20, 520, gold)
			r.shake.jolt(0.5)
		}
	case world.AttackReady:
		r.ringLocals(gold)
	case world.AttackEnded:
		r.ringLocals(cyan.faded(0.6))
	case world.LessonLearnt:
		r.ringLocals(mint)
	case world.LifeSpent:
		r.effects.shockwave(at, 420, alarm, 0.8)
		r.effects.puff(at, 90, soot.faded(0.7), 1)
	case world.FriendHit:
		r.effects.sparks(at, 16, 320, ember)
		r.effects.shockwave(at, 260, alarm, 0.5)
		r.shake.jolt(0.45)
	case world.SensorTripped:
		color := mint
		if e.Value == 1 {
			color = lampAlarm
		}
		r.effects.shockwave(at, max(3*size, 240), color, 0.45)
	case world.SensorFilled:
		r.effects.shockwave(at, max(4*size, 380), mint, 0.6)
		r.effects.sparks(at, 24, 420, mint)
	case world.RefitTaken:
		r.effects.shockwave(at, 340, cyan, 0.6)
		r.effects.sparks(at, 24, 420, gold)
	default:
		if e.Slot < world.MaxAircraft {
			r.reactToPilot(e)
		}
	}
}

// ringLocals marks news for the whole team where each local pilot is looking.
func (r *reactions) ringLocals(color rgba) {
	for slot := range world.Slot(world.MaxAircraft) {
		if l := r.aircraft.look(slot); l.local {
			r.effects.shockwave(l.pose.at, 300, color, 0.6)
			r.effects.sparks(l.pose.at, 12, 320, color)
		}
	}
}

// reactToPilot starts effects where the aircraft is drawn. For a remote one, that is a little off
// the place of the event.
func (r *reactions) reactToPilot(e *world.Event) {
	look := r.aircraft.look(e.Slot)
	at, color := point(e.Pos), rgbaOf(r.now.view.Color(e.Slot))
	if look.shown && e.Kind != world.AircraftSpawned {
		at = look.pose.at
	}
	jolt := float32(0) // felt only by the pilot to whom it happened
	switch e.Kind {
	case world.ShotFired:
		look.muzzleFlash = muzzleFlashTime
	case world.SpecialFired:
		r.effects.puff(at, 34, white.faded(0.5), 0.4)
	case world.Grazed:
		r.effects.sparks(at, 2, 150, white)
	case world.PickupTaken:
		r.effects.shockwave(at, 110, pickupLooks[uint32(e.Value)%uint32(len(pickupLooks))].color, 0.4)
		r.effects.sparks(at, 9, 190, gold)
	case world.AircraftHit:
		r.effects.sparks(at, 14, 300, ember)
		r.effects.shockwave(at, 120, r.hitRing(color), 0.35)
		r.effects.debris(at, 3, 12)
		if r.effects.allowFlash() {
			look.hitFlash = hitFlashTime
		}
		jolt = 0.7
	case world.TeamAttack:
		if look.local || r.now.crowding() == 0 || r.now.attack.Caller == e.Slot {
			r.effects.teamAttack(at, units(e.Size), color)
		}
		r.shake.jolt(0.7)
	case world.SalvageTaken:
		r.salvage.taken(point(e.Pos), e.Slot)
		r.effects.sparks(at, 1.5*look.emphasis, 170, gold)
	case world.AttackCalled:
		r.effects.shockwave(at, 2600, color.mixed(white, 0.4), 1.1)
	case world.AttackAnswered:
		r.effects.shockwave(at, 500*look.emphasis, color.mixed(white, 0.4), 0.6)
		r.effects.bolt(at, r.aircraft.look(e.By).pose.at, color)
	case world.SpecialEarned:
		r.effects.shockwave(at, 120, cyan.faded(look.emphasis), 0.4)
	case world.MultiplierRose:
		r.effects.sparks(at, 14*look.emphasis, 300, gold)
	case world.Flawless:
		r.effects.shockwave(at, 260*look.emphasis, white, 0.5)
		r.effects.shockwave(at, 420*look.emphasis, gold, 0.9)
		r.effects.sparks(at, 22*look.emphasis, 380, gold)
	case world.HitGuarded:
		r.effects.shockwave(at, 200, mint, 0.5)
		r.effects.bolt(r.aircraft.look(e.By).pose.at, at, mint)
		jolt = 0.45
	case world.AircraftDowned:
		r.effects.explosion(at, 36)
		r.effects.shockwave(at, 300, color, 0.7)
		jolt = 0.95
	case world.AircraftRevived, world.AircraftSpawned:
		r.effects.spawnRing(at, color)
		r.effects.sparks(at, 12, 220, color)
	default:
	}
	if look.local {
		r.shake.jolt(jolt)
	}
}

// hitRing returns the colour of the ring round a pilot who is hit: red, unless that names a team.
func (r *reactions) hitRing(livery rgba) rgba {
	if r.now.setup.Mode.Teams() {
		return livery
	}
	return alarm
}
