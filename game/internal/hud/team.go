package hud

import (
	"math"

	"wingmates/game/internal/ui"
	"wingmates/world"
)

const cornerWidth, cornerHeight = 196.0, 52.0

// drawScore shows the team's score and chain at the top left.
func (h *HUD) drawScore() {
	w, r := h.view.World, ui.Box(margin, 10, cornerWidth, cornerHeight)
	h.plate(r)
	defer h.done()
	h.canvas.Text("SCORE", r.X+10, r.Y+13, label)
	h.canvas.Number(int64(math.Round(h.score)), r.X+10, r.Y+34, figure.Sized(24))
	if w.Chain > 0 {
		small := label.In(ui.Cream).Aligned(ui.Right)
		small.Spacing = 0
		width := h.canvas.Number(int64(w.Chain), r.Right()-10, r.Y+13, small)
		h.canvas.Text("CHAIN", r.Right()-14-width, r.Y+13, label.Aligned(ui.Right))
	}
	if w.Multiplier > 1 {
		gold := figure.Sized(20).In(ui.Gold).Aligned(ui.Right)
		width := h.canvas.Number(int64(w.Multiplier), r.Right()-10, r.Y+35, gold)
		h.canvas.Text("×", r.Right()-11-width, r.Y+35, gold)
	}
}

// drawTeam shows the spare lives and, where there is a team, its attack's charge at the top right.
func (h *HUD) drawTeam() {
	r, team := ui.Box(ui.Width-margin-cornerWidth, 10, cornerWidth, cornerHeight), len(h.view.Players) > 1
	if !team {
		r.H = 30
	}
	h.plate(r)
	defer h.done()
	h.canvas.Text("LIVES", r.X+10, r.Y+15, label)
	h.drawLives(r.Right()-10, r.Y+15, h.settled().Lives)
	if team {
		charge, tint := share(h.view.World.TeamCharge, 1000), ui.Sky
		if charge == 1 {
			tint = ui.Mix(ui.Gold, ui.White, 0.6*h.pulse())
		}
		h.canvas.Text("TEAM", r.X+10, r.Y+37, label)
		h.gauge(ui.Box(r.X+60, r.Y+33, r.W-70, 8), trailing{now: charge}, tint)
	}
}

func (h *HUD) drawLives(right, y float64, lives int32) {
	const mostIcons, size = 6, 17
	switch {
	case lives <= 0:
		h.canvas.Text("NONE LEFT", right, y, label.In(ui.Danger).Aligned(ui.Right))
	case lives > mostIcons:
		width := h.canvas.Number(int64(lives), right, y, strong.Sized(17).Aligned(ui.Right))
		h.canvas.Icon(ui.Plane, right-width-14, y, size, ui.Cream)
	default:
		for i := range lives {
			h.canvas.Icon(ui.Plane, right-size/2-float64(i)*(size+3), y, size, ui.Cream)
		}
	}
}

// drawGoal shows, at the top, the boss's health, or else how far the team has come.
func (h *HUD) drawGoal() {
	w := h.view.World
	if boss, ok := w.Boss(); ok {
		h.drawBoss(boss)
		return
	}
	if w.Setup.Mode == world.Endless {
		h.plate(ui.Box(middle-56, 10, 112, 30))
		h.canvas.Text("WAVE", middle-44, 25, label)
		h.canvas.Number(int64(w.Wave), middle+44, 25, figure.Sized(20).Aligned(ui.Right))
		h.done()
		return
	}
	route, flown := ui.Box(middle-140, 19, 280, 3), share(w.Progress, 1000)
	h.gauge(route, trailing{now: flown}, ui.Brass)
	h.canvas.Disc(route.Right(), route.CenterY(), 9, ui.Fade(ui.Ink, 0.85))
	h.canvas.Icon(ui.Crown, route.Right(), route.CenterY(), 12, ui.Danger)
	h.canvas.Icon(ui.Diamond, route.X+route.W*flown, route.CenterY(), 16, ui.Ink)
	h.canvas.Icon(ui.Diamond, route.X+route.W*flown, route.CenterY(), 12, ui.Gold)
}

// drawBoss has no plate, since the boss itself is right below.
func (h *HUD) drawBoss(boss world.BossStatus) {
	const mostPhases = 10
	width := 420.0
	if boss.Final {
		width = 740
	}
	r := ui.Box(middle-width/2, 12, width, 9)
	h.canvas.Round(r.Inset(-3), 4, ui.Fade(ui.Ink, 0.8))
	h.canvas.Outline(r.Inset(-3), 4, 1, ui.Brass)
	h.gauge(r, h.bossHealth, crimson)

	style, phases := figure.Sized(16).Within(width/2), min(boss.Phases, mostPhases)
	named := min(h.canvas.Width(boss.Name, style), style.MaxWidth)
	tab := ui.Box(r.X-3, r.Bottom()+5, named+24+13*float64(phases), 22)
	h.canvas.Round(tab, 4, ui.Fade(ui.Ink, 0.7))
	h.canvas.Text(boss.Name, tab.X+8, tab.CenterY(), style)
	for i := range phases {
		tint := ui.Fade(ui.Muted, 0.35)
		if i <= boss.Phases-boss.Phase {
			tint = ui.Gold
		}
		h.canvas.Icon(ui.Diamond, tab.X+named+24+13*float64(i), tab.CenterY(), 11, tint)
	}
}
