package world

import "wingmates/world/internal/script"

// A flank is one side of a boss, and who is attacking it.
type flank struct {
	by    Slot
	until Tick
}

const (
	pincerWindow = 45
	pincerDamage = 170 // percent
)

// pincer returns an impact's damage to a piece of a boss. Some bosses take more while two pilots
// who are not in formation attack opposite sides.
func (w *World) pincer(e *Enemy, b impact) script.Health {
	f, boss := &w.fight, w.boss()
	part := &w.script.Parts[e.part]
	aside := mirror(part.Mount.Pos.X, part.Flipped)
	if !boss.Pincer || !boss.Twins && aside == 0 {
		return b.damage
	}
	side := 0
	if e.twin || !boss.Twins && aside > 0 {
		side = 1
	}
	f.flanks[side] = flank{b.by, w.Tick + pincerWindow}
	if other := f.flanks[1-side]; other.until <= w.Tick || w.Aircraft[b.by].Pos.Within(w.Aircraft[other.by].Pos, FormationReach) {
		return b.damage
	}
	if !f.pincerAnnounced {
		f.pincerAnnounced = true
		w.report(f.id, 2, Event{Kind: Caption, Pos: f.pos, Slot: NoSlot, By: NoSlot, Text: "Pincer! It can't brace both sides."})
	}
	return b.damage / 100 * pincerDamage
}
