package world

import "wingmates/world/internal/script"

// stepWreck keeps a dead enemy until its last volley is out. Whatever was due within script.EnemyDelay
// ticks of its death is still fired, so that no bullet depends on a kill that is only predicted.
func (w *World) stepWreck(e *Enemy, k *script.Enemy, wait Tick) bool {
	if e.deadFor < script.EnemyDelay && (k.Parting != 0 || e.Burn > 0 || e.Ruin || e.hasAftermath(k) || e.deadFor+wait <= script.EnemyDelay) {
		if !e.Ruin {
			e.Flash = flashTicks
		}
		return true
	}
	w.salvageWreck(e)
	if k.Parting != 0 {
		w.release(volley{pattern: k.Parting, id: childID(e.ID, 0), shooter: e, origin: e.Pos, ahead: e.course.heading, flipped: e.course.flipped})
	}
	if e.deadFor > 1 && !e.Ruin {
		w.explode(e, 1)
	}
	return e.Ruin
}

// explode shows an explosion that nobody earned.
func (w *World) explode(e *Enemy, serial uint32) {
	w.report(e.ID, serial, Event{Kind: EnemyDestroyed, Pos: e.Pos, Heading: e.Heading, Slot: NoSlot, By: NoSlot, Size: e.Radius})
}

// kill turns an enemy into a wreck, and pays the pilot who did it, if any did.
func (w *World) kill(e *Enemy, by Slot) {
	k := &w.script.Enemies[e.kind]
	e.Health, e.killer = 0, by
	if by == NoSlot && !e.Friend {
		e.raises = 0
	}
	if k.Ruins && !e.Part {
		e.Ruin, e.Sprite = true, k.Wreck
	}
	death := Event{Kind: EnemyDestroyed, Pos: e.Pos, Heading: e.Heading, Slot: NoSlot, By: by, Size: e.Radius}
	if e.Part {
		death.Kind, e.Sprite = PartDestroyed, w.library().Wreck
		if k.Ruins {
			e.Sprite = k.Wreck
		}
		w.fight.health = max(0, w.fight.health-e.MaxHealth/2)
	}
	if by != NoSlot {
		death.Value = w.creditKill(by, e, k.Score)
		if w.modeRules.teamwork && (k.Big || e.Part) {
			e.Burn = 1
		}
		w.dropLoot(e, k)
	}
	w.report(e.ID, 0, death)
}
