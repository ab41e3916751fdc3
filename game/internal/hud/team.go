package hud

import (
	"math"

	"wingmates/game/internal/ui"
	"wingmates/world"
)

const (
	cornerWidth, cornerHeight = 196.0, 52.0
	cornerBottom              = 10 + cornerHeight
	lostLifeTime              = 2 // seconds for which a spent life is marked
)

// teamPanels shows what a co-op team shares: its score, its lives and the gauge of its attack.
type teamPanels struct {
	now   *moment
	goals *goals

	score    float64    // as shown: it rolls up to the real one
	longest  world.Tick // the most time that this attack has had left
	lostLife message
}

func (t *teamPanels) react(e *world.Event) {
	if e.Kind == world.LifeSpent {
		t.lostLife = newMessage("", t.now.clock, lostLifeTime)
	}
}

func (t *teamPanels) update(dt float64) {
	t.score += (float64(t.now.view.World.Score) - t.score) * min(1, 12*dt)
	if t.now.attack.Caller == world.NoSlot {
		t.longest = 0
	}
	t.longest = max(t.longest, t.now.attack.Left)
}

func (t *teamPanels) draw(c *ui.Canvas) {
	t.drawScore(c)
	t.drawLivesAndGauge(c)
}

// drawScore shows the team's score and objectives at the top left. The score is gold while the team attack raises it.
func (t *teamPanels) drawScore(c *ui.Canvas) {
	r, title, style := ui.Box(margin, 10, cornerWidth, cornerHeight), "SCORE", figure.Sized(24)
	if t.now.attack.Members != 0 {
		title, style.Color = "BONUS SCORE", ui.Gold
	}
	drawPanel(c, t.now, r)
	defer restoreOpacity(c)
	c.Text(title, r.X+10, r.Y+13, label)
	c.Number(int64(math.Round(t.score)), r.X+10, r.Y+34, style)
	t.goals.drawStars(c, r.Right()-8, r.Y+13)
}

func (t *teamPanels) drawLivesAndGauge(c *ui.Canvas) {
	r := ui.Box(ui.Width-margin-cornerWidth, 10, cornerWidth, cornerHeight)
	drawPanel(c, t.now, r)
	defer restoreOpacity(c)
	c.Round(ui.Box(r.X+3, r.Y+3, r.W-6, 23), 4, ui.Fade(crimson, 0.8*t.lostLife.opacity(t.now.clock)))
	c.Text("LIVES", r.X+10, r.Y+15, label)
	drawLives(c, r.Right()-10, r.Y+15, t.now.confirmed().Lives)
	c.Text("TEAM", r.X+10, r.Y+37, label)
	t.drawGauge(c, ui.Box(r.X+58, r.Y+30, r.W-68, 14))
}

// drawGauge shows the charge of the team attack, and during one the time that is left.
func (t *teamPanels) drawGauge(c *ui.Canvas, r ui.Rect) {
	word := ui.Label.Sized(11).In(ui.Ink).Aligned(ui.Center)
	switch attack := &t.now.attack; {
	case attack.Caller != world.NoSlot:
		drawGauge(c, r, gauge{value: share(int32(attack.Left), int32(t.longest))}, ui.Mix(ui.Sky, ui.Steel, 0.6))
		c.Text("ATTACK", r.CenterX(), r.CenterY(), word.In(ui.White).Shadowed())
	case attack.Ready:
		drawGauge(c, r, gauge{value: 1}, ui.Mix(ui.Gold, ui.White, 0.6*t.now.pulse()))
		c.Text("READY", r.CenterX(), r.CenterY(), word)
	default:
		drawGauge(c, r, gauge{value: share(t.now.view.World.TeamCharge, 1000)}, ui.Sky)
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
