package hud

import (
	"wingmates/game/internal/modes"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

// progress shows, at the top, the boss's health, or else how far the team has come.
type progress struct {
	now  *moment
	mode *modes.Info

	bossHealth gauge
}

func (p *progress) update(dt float64) {
	boss, _ := p.now.view.World.Boss()
	p.bossHealth.update(share(boss.Health, boss.MaxHealth), dt)
}

func (p *progress) draw(c *ui.Canvas) {
	switch boss, fighting := p.now.view.World.Boss(); {
	case fighting:
		p.drawBoss(c, boss)
	case p.mode.Waves:
		p.drawWave(c)
	default:
		p.drawRoute(c)
	}
}

func (p *progress) drawWave(c *ui.Canvas) {
	drawPanel(c, p.now, ui.Box(middle-56, 10, 112, 30))
	defer restoreOpacity(c)
	c.Text("WAVE", middle-44, 25, label)
	c.Number(int64(p.now.view.World.Wave), middle+44, 25, figure.Sized(20).Aligned(ui.Right))
}

func (p *progress) drawRoute(c *ui.Canvas) {
	route, flown := ui.Box(middle-140, 19, 280, 3), share(p.now.view.World.Progress, 1000)
	drawGauge(c, route, gauge{value: flown}, ui.Brass)
	c.Disc(route.Right(), route.CenterY(), 9, ui.Fade(ui.Ink, 0.85))
	c.Icon(ui.Crown, route.Right(), route.CenterY(), 12, ui.Danger)
	c.Icon(ui.Diamond, route.X+route.W*flown, route.CenterY(), 16, ui.Ink)
	c.Icon(ui.Diamond, route.X+route.W*flown, route.CenterY(), 12, ui.Gold)
}

// drawBoss draws no panel, which would hide the boss.
func (p *progress) drawBoss(c *ui.Canvas, boss world.BossStatus) {
	const mostPhases = 10
	width := 420.0
	if boss.Final {
		width = 740
	}
	r := ui.Box(middle-width/2, 12, width, 9)
	c.Round(r.Inset(-3), 4, ui.Fade(ui.Ink, 0.8))
	c.Outline(r.Inset(-3), 4, 1, ui.Brass)
	drawGauge(c, r, p.bossHealth, crimson)

	style, phases := figure.Sized(16).Within(width/2), min(boss.Phases, mostPhases)
	nameWidth := min(c.Width(boss.Name, style), style.MaxWidth)
	tab := ui.Box(r.X-3, r.Bottom()+5, nameWidth+24+13*float64(phases), 22)
	c.Round(tab, 4, ui.Fade(ui.Ink, 0.7))
	c.Text(boss.Name, tab.X+8, tab.CenterY(), style)
	for i := range phases {
		tint := ui.Fade(ui.Muted, 0.35)
		if i <= boss.Phases-boss.Phase {
			tint = ui.Gold
		}
		c.Icon(ui.Diamond, tab.X+nameWidth+24+13*float64(i), tab.CenterY(), 11, tint)
	}
}
