package hud

import (
	"wingmates/game/internal/modes"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

const markWidth = 66 // of the no-hit mark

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

func (p *progress) draw(c *ui.Canvas, opacity float64) {
	defer restoreOpacity(c)
	c.Opacity = opacity
	rush, rushing := p.now.view.World.Rush()
	switch boss, fighting := p.now.view.World.Boss(); {
	case fighting:
		p.drawBoss(c, boss)
	case rushing:
		p.drawRush(c, rush)
	case p.mode.Waves:
		p.drawWave(c)
	default:
		p.drawRoute(c)
	}
}

func (p *progress) drawWave(c *ui.Canvas) {
	drawPanel(c, p.now, ui.Box(middle-56, 8, 112, 25))
	c.Text("WAVE", middle-44, 21, label)
	c.Number(int64(p.now.view.World.Wave), middle+44, 21, figure.Sized(19).Aligned(ui.Right))
}

// drawRush has a crown for each boss: gold if it is beaten, and red if it is next.
func (p *progress) drawRush(c *ui.Canvas, rush world.RushStatus) {
	pitch := min(22, topWidth/float64(rush.Bouts+1))
	r := ui.Box(middle-pitch*float64(rush.Bouts+1)/2, 8, pitch*float64(rush.Bouts+1), 25)
	drawPanel(c, p.now, r)
	for i := range rush.Bouts {
		tint := ui.Fade(ui.Muted, 0.5)
		if i < rush.Beaten {
			tint = ui.Gold
		} else if i == rush.Beaten {
			tint = ui.Danger
		}
		c.Icon(ui.Crown, r.X+pitch*float64(i+1), r.CenterY(), min(15, pitch), tint)
	}
}

func (p *progress) drawRoute(c *ui.Canvas) {
	route, flown := ui.Box(middle-140, 19, 280, 3), share(p.now.view.World.Progress, 1000)
	drawGauge(c, route, gauge{value: flown}, ui.Brass)
	c.Disc(route.Right(), route.CenterY(), 9, ui.Fade(ui.Ink, 0.85))
	c.Icon(ui.Crown, route.Right(), route.CenterY(), 12, ui.Danger)
	c.Icon(ui.Diamond, route.X+route.W*flown, route.CenterY(), 16, ui.Ink)
	c.Icon(ui.Diamond, route.X+route.W*flown, route.CenterY(), 12, ui.Gold)
}

// drawBoss keeps to one line, so as not to hide the boss: its name, its health, the phases left,
// and whether a pilot here can still earn the no-hit bonus.
func (p *progress) drawBoss(c *ui.Canvas, boss world.BossStatus) {
	const mostPhases, pitch = 12, 13
	width := 520.0
	if boss.Final {
		width = topWidth - 2*(markWidth+4)
	}
	r := ui.Box(middle-width/2, 10, width, 22)
	c.Round(r, 4, ui.Fade(ui.Ink, 0.8))
	c.Outline(r, 4, 1, ui.Brass)
	style, phases := figure.Sized(16).Within(width/3), min(boss.Phases, mostPhases)
	left, right := r.X+18+c.Text(boss.Name, r.X+8, r.CenterY(), style), r.Right()-12-pitch*float64(phases)
	p.drawFlawless(c, ui.Box(r.Right()+4, r.Y, markWidth, r.H))
	drawGauge(c, ui.Box(left, r.Y+6, right-left, 10), p.bossHealth, crimson)
	for i := range phases {
		tint := ui.Fade(ui.Muted, 0.35)
		if i <= boss.Phases-boss.Phase {
			tint = ui.Gold
		}
		c.Icon(ui.Diamond, right+pitch*float64(i+1)-1, r.CenterY(), 11, tint)
	}
}

func (p *progress) flawless() bool {
	for slot := range world.Slot(world.MaxAircraft) {
		if p.now.view.World.Flawless(slot) && p.now.isLocal(slot) {
			return true
		}
	}
	return false
}

func (p *progress) drawFlawless(c *ui.Canvas, r ui.Rect) {
	if !p.flawless() {
		return
	}
	c.Round(r, 4, ui.Fade(ui.Ink, 0.8))
	c.Outline(r, 4, 1, ui.Good)
	c.Icon(ui.Shield, r.X+12, r.CenterY(), 13, ui.Good)
	c.Text("NO HIT", r.X+22, r.CenterY(), smallLabel.In(ui.Good))
}
