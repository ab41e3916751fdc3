package hud

import (
	"math"

	"wingmates/game/internal/ui"
)

const cornerWidth, cornerHeight = 196.0, 52.0

// teamPanels shows what a co-op team shares: its score, its lives and the charge of its attack.
type teamPanels struct {
	now   *moment
	score float64 // as shown: it rolls up to the real one
}

func (t *teamPanels) update(dt float64) {
	t.score += (float64(t.now.view.World.Score) - t.score) * min(1, 12*dt)
}

func (t *teamPanels) draw(c *ui.Canvas) {
	t.drawScore(c)
	t.drawLivesAndCharge(c)
}

// drawScore shows the team's score and chain at the top left.
func (t *teamPanels) drawScore(c *ui.Canvas) {
	w, r := t.now.view.World, ui.Box(margin, 10, cornerWidth, cornerHeight)
	drawPanel(c, t.now, r)
	defer restoreOpacity(c)
	c.Text("SCORE", r.X+10, r.Y+13, label)
	c.Number(int64(math.Round(t.score)), r.X+10, r.Y+34, figure.Sized(24))
	if w.Chain > 0 {
		small := label.In(ui.Cream).Aligned(ui.Right)
		small.Spacing = 0
		width := c.Number(int64(w.Chain), r.Right()-10, r.Y+13, small)
		c.Text("CHAIN", r.Right()-14-width, r.Y+13, label.Aligned(ui.Right))
	}
	if w.Multiplier > 1 {
		gold := figure.Sized(20).In(ui.Gold).Aligned(ui.Right)
		width := c.Number(int64(w.Multiplier), r.Right()-10, r.Y+35, gold)
		c.Text("×", r.Right()-11-width, r.Y+35, gold)
	}
}

// drawLivesAndCharge fills the top right. A lone pilot has no team attack to charge.
func (t *teamPanels) drawLivesAndCharge(c *ui.Canvas) {
	r, team := ui.Box(ui.Width-margin-cornerWidth, 10, cornerWidth, cornerHeight), len(t.now.view.Players) > 1
	if !team {
		r.H = 30
	}
	drawPanel(c, t.now, r)
	defer restoreOpacity(c)
	c.Text("LIVES", r.X+10, r.Y+15, label)
	drawLives(c, r.Right()-10, r.Y+15, t.now.confirmed().Lives)
	if team {
		charge, tint := share(t.now.view.World.TeamCharge, 1000), ui.Sky
		if charge == 1 {
			tint = ui.Mix(ui.Gold, ui.White, 0.6*t.now.pulse())
		}
		c.Text("TEAM", r.X+10, r.Y+37, label)
		drawGauge(c, ui.Box(r.X+60, r.Y+33, r.W-70, 8), gauge{value: charge}, tint)
	}
}

func drawLives(c *ui.Canvas, right, y float64, lives int32) {
	const mostIcons, size = 6, 17
	switch {
	case lives <= 0:
		c.Text("NONE LEFT", right, y, label.In(ui.Danger).Aligned(ui.Right))
	case lives > mostIcons:
		width := c.Number(int64(lives), right, y, strong.Sized(17).Aligned(ui.Right))
		c.Icon(ui.Plane, right-width-14, y, size, ui.Cream)
	default:
		for i := range lives {
			c.Icon(ui.Plane, right-size/2-float64(i)*(size+3), y, size, ui.Cream)
		}
	}
}
