package world

import "wingmates/world/internal/script"

// Pilots move an obstacle only by signals and cannot destroy it, so all that is here is safe from rollbacks.

// stopBullets drops the bullets that have flown into a bulletproof obstacle. It is a pass of its own,
// which costs bullets nothing in a sky without one.
func (w *World) stopBullets() {
	const sparkleEvery = 3
	var walls enemySet
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Obstacle && e.solid() && w.script.Enemies[e.kind].Bulletproof {
			walls[i/64] |= 1 << (i % 64)
		}
	}
	if walls == (enemySet{}) {
		return
	}
	w.Bullets = keep(w.Bullets, func(b *Bullet) bool {
		near := w.targets.near(b.Pos)
		for word := range near {
			near[word] &= walls[word]
		}
		for i := near.next(); i >= 0 && w.budget.bulletTests.spend(); i = near.next() {
			if wall := &w.Enemies[i]; b.Pos.Within(wall.Pos, wall.Radius) {
				if b.ID%sparkleEvery == 0 {
					w.report(b.ID, 0, Event{Kind: BulletCut, Pos: b.Pos, Slot: NoSlot, By: NoSlot, Size: b.Radius})
				}
				return false
			}
		}
		return true
	})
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
