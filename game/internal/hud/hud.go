// Package hud draws what a pilot reads over the battle: name tags, each local pilot's state,
// the team's score, the boss's health, captions, and the standings of a versus match.
//
// It keeps to the screen's edges, and to one draw call.
package hud

import (
	"image"
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/game/internal/player"
	"wingmates/game/internal/render"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

const (
	margin = 12.0 // from the screen's edge
	middle = ui.Width / 2
)

var (
	label  = ui.Label.Sized(11).Shadowed()
	figure = ui.Style{Size: 28, Color: ui.Cream, Font: ui.Display, Shadow: true}
	strong = ui.Style{Size: 15, Color: ui.Cream, Font: ui.Bold, Shadow: true}
)

// HUD shows one match after another. It belongs to the game loop.
type HUD struct {
	canvas *ui.Canvas
	view   render.View

	setup world.Setup
	tick  world.Tick
	match
}

// match is what the HUD remembers of the match in progress.
type match struct {
	clock      float64 // seconds
	score      float64 // rolls up to the real one
	bossHealth trailing
	health     [world.MaxAircraft]trailing
	tags       [world.MaxAircraft]tag
	caption    caption
	warning    message
	feed       feed
	popups     popups
}

// New returns an empty HUD.
func New() *HUD { return &HUD{canvas: ui.NewCanvas()} }

// Update takes in a frame's events, and moves the HUD's animations on by elapsed, which is 0 while
// the match is paused. It notices a new match by itself.
func (h *HUD) Update(v render.View, events []world.Event, elapsed time.Duration) {
	h.view = v
	w := v.World
	if w == nil {
		return
	}
	if !v.Continues(h.setup, h.tick) {
		h.match = match{score: float64(w.Score)}
	}
	h.setup, h.tick = w.Setup, w.Tick

	dt := elapsed.Seconds()
	h.clock += dt
	h.score += (float64(w.Score) - h.score) * min(1, 12*dt)
	boss, fighting := w.Boss()
	h.bossHealth.follow(share(boss.Health, boss.MaxHealth), dt)
	for slot := range w.Aircraft {
		h.health[slot].follow(share(w.Aircraft[slot].Health, w.Aircraft[slot].MaxHealth), dt)
	}
	h.arrangeTags(dt)
	for i := range events {
		h.react(&events[i])
	}
	h.caption.low = h.caption.low || fighting
}

// Draw draws over dst, the 16:9 part of the screen. Without a World it draws nothing.
func (h *HUD) Draw(dst *ebiten.Image, v render.View) {
	h.compose(dst.Bounds(), v)
	h.canvas.Flush(dst)
}

func (h *HUD) compose(area image.Rectangle, v render.View) {
	h.view = v
	h.canvas.Begin(area)
	if v.World == nil {
		return
	}
	h.drawPopups()
	h.drawTags()
	if v.World.Setup.Mode.Versus() {
		h.drawMarkers()
		h.drawStandings()
		h.drawFeed()
	} else {
		h.drawScore()
		h.drawTeam()
		h.drawGoal()
	}
	h.drawCards()
	h.drawMessages()
}

// settled returns the world in which to read what must never be taken back.
func (h *HUD) settled() *world.World {
	if h.view.Confirmed != nil {
		return h.view.Confirmed
	}
	return h.view.World
}

// player returns who flies a slot, or nil.
func (h *HUD) player(slot world.Slot) *player.Player {
	for _, p := range h.view.Players {
		if p.Slot == slot {
			return p
		}
	}
	return nil
}

func (h *HUD) isLocal(slot world.Slot) bool {
	return slot < world.MaxAircraft && h.view.Locals()&(1<<slot) != 0
}

func (h *HUD) teamColor(team world.Team) color.RGBA {
	return render.TeamColor(team, h.view.Options.ColourBlind)
}
