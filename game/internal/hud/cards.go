package hud

import (
	"wingmates/game/internal/player"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

const cardWidth, cardHeight = 280.0, 44.0

// cardBox returns a seat's place on the bottom edge: the corners first, then inwards.
func cardBox(seat int) ui.Rect {
	x := margin + float64(seat/2)*(cardWidth+ui.Gap)
	if seat%2 == 1 {
		x = ui.Width - cardWidth - x
	}
	return ui.Box(x, ui.Height-cardHeight-8, cardWidth, cardHeight)
}

// cards shows each local pilot's health and weapons.
type cards struct {
	now    *moment
	health *healthBars
}

func (cs *cards) draw(c *ui.Canvas) {
	for _, p := range cs.now.view.Players {
		if p.Source == player.Local {
			cs.drawCard(c, cardBox(p.Seat), p)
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
	drawAmmo(c, r.X+144, r.CenterY(), a.Ammo)
	drawLevel(c, r.Right()-40, r.Y+14, "SPREAD", a.Spread)
	drawLevel(c, r.Right()-40, r.Y+30, "RATE", a.FireRate)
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
	small := label.Sized(10).Aligned(ui.Right)
	small.Spacing = 0.5
	c.Text(title, x-5, y, small)
	for i := range uint8(world.MaxLevel) {
		tint := ui.Fade(ui.Muted, 0.3)
		if i < level {
			tint = ui.Sky
		}
		c.Round(ui.Box(x+float64(i)*11, y-4, 9, 8), 2, tint)
	}
}
