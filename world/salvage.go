package world

import "wingmates/world/internal/script"

// Salvage is what a bullet turns into when its shooter is a big kill, its boss's phase is broken, or
// a team attack begins near it. Whoever flies through it takes it for the team.
type Salvage struct {
	ID       uint32
	Pos, Vel Vec
	Left     Tick // until it is gone
}

const (
	salvageEasing   = Unit / 16 // how soon it loses the bullet's speed
	piecesPerRepair = 10
)

// shooterTag is what a bullet knows of the enemy that fired it. It is short, since bullets are
// many, and never 0, which stands for none.
func (e *Enemy) shooterTag() uint16 { return uint16(e.ID>>8) | 1 }

// salvageWreck turns a burnt-out wreck's bullets into salvage. That is script.EnemyDelay ticks after
// the kill, so that no bullet depends on one that is only predicted.
func (w *World) salvageWreck(e *Enemy) {
	if e.Burn == 0 {
		return
	}
	e.Burn = 0
	tag := e.shooterTag()
	freed := w.salvageBullets(func(b *Bullet) bool { return b.shooter == tag })
	// It leaves a little even if it never fired, or killing it quickly would not pay.
	for i := range int32(e.Radius / (6 * Unit)) {
		id := childID(^e.ID, uint32(i))
		w.leaveSalvage(&Bullet{ID: id, Pos: e.Pos, Vel: Angle(id).Vec(4 * Unit)})
	}
	w.report(e.ID, 0, Event{Kind: SalvageFreed, Pos: e.Pos, Slot: NoSlot, By: NoSlot, Value: freed})
}

func (w *World) salvageWithin(id uint32, pos Vec, reach Fixed) {
	freed := w.salvageBullets(func(b *Bullet) bool { return b.Pos.Within(pos, reach) })
	w.report(id, 0, Event{Kind: SalvageFreed, Pos: pos, Slot: NoSlot, By: NoSlot, Size: min(reach, Width), Value: freed})
}

func (w *World) salvageBullets(turns func(*Bullet) bool) (freed int32) {
	w.Bullets = keep(w.Bullets, func(b *Bullet) bool {
		if !turns(b) {
			return true
		}
		freed++
		w.leaveSalvage(b)
		return false
	})
	return freed
}

func (w *World) leaveSalvage(b *Bullet) {
	if life := w.team.Salvage.Life; life > 0 && len(w.Salvage) < maxSalvage && b.Pos.Inside(0) {
		w.Salvage = append(w.Salvage, Salvage{ID: b.ID, Pos: b.Pos, Vel: b.Vel.Scale(1, 2), Left: life})
	}
}

func (w *World) salvageReach(slot Slot) Fixed {
	return w.team.Salvage.Reach.Scale(w.percent(slot, script.SalvageReach), 100)
}

func (w *World) stepSalvage() {
	if len(w.Salvage) == 0 {
		return
	}
	var collectors aircraftGrid
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.OnField() {
			collectors.add(Slot(i), a.Pos, w.salvageReach(Slot(i)))
		}
	}
	w.Salvage = keep(w.Salvage, func(s *Salvage) bool {
		s.Vel = Vec{X: s.Vel.X.Toward(0, salvageEasing), Y: s.Vel.Y.Toward(w.team.Salvage.Drift, salvageEasing)}
		s.Pos = s.Pos.Add(s.Vel)
		s.Left--
		for near := collectors.near(s.Pos); near != 0; near &= near - 1 {
			if slot := lowest(near); s.Pos.Within(w.Aircraft[slot].Pos, w.salvageReach(slot)) {
				w.takeSalvage(slot, s)
				return false
			}
		}
		return s.Left > 0 && s.Pos.Inside(bulletMargin)
	})
}

func (w *World) takeSalvage(slot Slot, s *Salvage) {
	a := &w.Aircraft[slot]
	a.Stats.Salvage++
	if a.Stats.Salvage%piecesPerRepair == 0 {
		a.Health = max(1, min(a.MaxHealth, a.Health+w.perk(slot, script.SalvageRepair)))
	}
	w.count(script.Salvaged, 1)
	w.prolongAttack()
	w.trigger(slot, script.OnSalvage, a.Pos)
	w.report(s.ID, 0, Event{Kind: SalvageTaken, Pos: s.Pos, Slot: slot, By: NoSlot, Value: w.reward(slot, w.team.Salvage.Reward)})
}

func (s *Salvage) describe(c *codec) {
	c.row()
	number(c, &s.ID)
	c.vec(&s.Pos)
	c.vec(&s.Vel)
	c.ticks(&s.Left)
}
