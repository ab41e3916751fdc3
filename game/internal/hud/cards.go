package hud

import (
	"wingmates/game/internal/player"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

const (
	cardWidth   = 280.0
	weaponsRow  = 44.0 // the height of a card's upper part
	chainRow    = 17.0 // and of the lower one, which versus does without
	cardEdgeGap = 8.0
)

// cardBox returns a seat's place on the bottom edge: the corners first, then inwards.
func cardBox(now *moment, seat int) ui.Rect {
	x, height := margin+float64(seat/2)*(cardWidth+ui.Gap), weaponsRow
	if seat%2 == 1 {
		x = ui.Width - cardWidth - x
	}
	if !now.setup.Mode.Versus() {
		height += chainRow
	}
	return ui.Box(x, ui.Height-height-cardEdgeGap, cardWidth, height)
}

// cards shows each local pilot's health, weapons and chain.
type cards struct {
	now    *moment
	health *healthBars
}

func (cs *cards) draw(c *ui.Canvas) {
	for _, p := range cs.now.view.Players {
		if p.Source == player.Local {
			cs.drawCard(c, cardBox(cs.now, p.Seat), p)
		}
	}
}

func (cs *cards) drawCard(c *ui.Canvas, r ui.Rect, p *player.Player) {
	a, tint := &cs.now.view.World.Aircraft[p.Slot], cs.now.view.Color(p.Slot)
	drawPanel(c, cs.now, r)
	defer restoreOpacity(c)
	c.Icon(ui.Plane, r.X+17, r.Y+14, 16, tint)
	c.Text(p.Name, r.X+30, r.Y+14, strong.Sized(14).In(tint).Within(100))
	if a.State == world.Flying {
		cs.health.draw(c, ui.Box(r.X+10, r.Y+27, 120, 8), p.Slot)
	} else {
		c.Text("SHOT DOWN", r.X+10, r.Y+31, label.In(ui.Danger))
	}
	drawAmmo(c, r.X+144, r.Y+20, a.Ammo)
	drawLevel(c, r.Right()-40, r.Y+14, "SPREAD", a.Spread)
	drawLevel(c, r.Right()-40, r.Y+30, "RATE", a.FireRate)
	if !cs.now.setup.Mode.Versus() {
		drawGauge(c, ui.Box(r.X+139, r.Y+33, 35, 2), gauge{value: share(a.Recharge, 1000)}, ui.Sky)
		cs.drawChain(c, ui.Box(r.X+10, r.Y+weaponsRow-4, r.W-20, chainRow), p.Slot)
	}
}

// drawChain shows a pilot's multiplier, the way to the next one, the chain's length, and the guard if they have one.
func (cs *cards) drawChain(c *ui.Canvas, r ui.Rect, slot world.Slot) {
	w, y := cs.now.view.World, r.CenterY()
	a, progress, style := &w.Aircraft[slot], share(w.ChainProgress(slot), 1000), figure.Sized(18).In(ui.Gold)
	switch {
	case a.Multiplier == 1:
		style.Color = ui.Muted
	case progress == 1:
		style.Color = ui.Mix(ui.Gold, ui.White, cs.now.pulse())
	}
	c.Number(int64(a.Multiplier), r.X+1+c.Text("×", r.X, y, style), y, style)
	drawGauge(c, ui.Box(r.X+30, y-2.5, 90, 5), gauge{value: progress}, ui.Gold)
	c.Number(int64(a.Chain), r.X+132+c.Text("CHAIN", r.X+128, y, smallLabel), y, smallLabel.In(ui.Cream))
	switch right := smallLabel.Aligned(ui.Right); {
	case !w.Handling(slot).Guards:
	case a.GuardIn == 0:
		c.Text("GUARD", r.Right(), y, right.In(ui.Good))
	default:
		c.Text("GUARD", r.Right()-3-c.Number(wholeSeconds(a.GuardIn), r.Right(), y, right.In(ui.Cream)), y, right.In(ui.Muted))
	}
}

// drawAmmo shows a little missile and how many are left.
func drawAmmo(c *ui.Canvas, x, y float64, ammo int32) {
	tint := ui.Cream
	if ammo == 0 {
		tint = ui.Muted
	}
	c.Round(ui.Box(x-2.5, y-10, 5, 17), 2.5, tint)
	c.Icon(ui.ArrowUp, x, y+4, 15, tint)
	c.Number(int64(ammo), x+20, y, strong.Sized(17).In(tint).Aligned(ui.Center))
}

func drawLevel(c *ui.Canvas, x, y float64, title string, level uint8) {
	c.Text(title, x-5, y, smallLabel.Aligned(ui.Right))
	for i := range uint8(world.MaxLevel) {
		tint := ui.Fade(ui.Muted, 0.3)
		if i < level {
			tint = ui.Sky
		}
		c.Round(ui.Box(x+float64(i)*11, y-4, 9, 8), 2, tint)
	}
}
