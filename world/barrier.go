package world

import "wingmates/world/internal/script"

// Pilots move an obstacle only by signals and cannot destroy it, so all that is here is safe from rollbacks.

// stopBullets drops the bullets that have flown into a bulletproof obstacle. It is a pass of its own,
// which costs bullets nothing in a sky without one.
func (w *World) stopBullets() {
	const sparkleEvery = 3
	if !w.anyWall() {
		return
	}
	w.Bullets = keep(w.Bullets, func(b *Bullet) bool {
		for i := range w.targets.near(b.Pos) {
			if e := &w.Enemies[i]; w.isWall(e) && w.budget.bulletTests.spend() && b.Pos.Within(e.Pos, e.Radius) {
				if b.ID%sparkleEvery == 0 {
					w.report(b.ID, 0, Event{Kind: BulletCut, Pos: b.Pos, Slot: NoSlot, By: NoSlot, Size: b.Radius})
				}
				return false
			}
		}
		return true
	})
}

func (w *World) isWall(e *Enemy) bool {
	return e.Obstacle && e.solid() && w.script.Enemies[e.kind].Bulletproof
}

func (w *World) anyWall() bool {
	for i := range w.Enemies {
		if w.isWall(&w.Enemies[i]) {
			return true
		}
	}
	return false
}

// crushBoss breaks an obstacle on the hull that it has met. No shield helps, and no team is too big for it.
func (w *World) crushBoss(e *Enemy, damage script.Health) {
	f := &w.fight
	if f.boss == 0 || e.Part || !e.solid() || !e.Pos.Within(f.pos, e.Radius+w.boss().Radius) {
		return
	}
	if f.bossState == fighting {
		f.health = max(0, f.health-damage)
	}
	w.kill(e, NoSlot)
}
