// Package hud draws what a pilot reads over the battle: name tags, each local pilot's state,
// the team's score, the boss's health, captions, the radio, and the standings of a versus match.
//
// Like render, it reads only a View, and is made of parts that own their state. It keeps to the
// screen's edges, and takes one draw call, or three with a portrait.
package hud

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/game/internal/cast"
	"wingmates/game/internal/modes"
	"wingmates/game/internal/render"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

const (
	margin = 12.0 // from the screen's edge
	middle = ui.Width / 2
	// topWidth is the room between the panels in the top corners.
	topWidth = ui.Width - 2*(2*margin+cornerWidth)
)

var (
	label      = ui.Label.Sized(11).Shadowed()
	smallLabel = ui.Style{Size: 10, Color: ui.Brass, Font: ui.Bold, Spacing: 0.5, Shadow: true}
	figure     = ui.Style{Size: 28, Color: ui.Cream, Font: ui.Display, Shadow: true}
	strong     = ui.Style{Size: 15, Color: ui.Cream, Font: ui.Bold, Shadow: true}
)

// HUD shows one match after another. It belongs to the game loop.
type HUD struct {
	// RallyKey names the key or button with which a local seat calls the team attack. Set it before the first Update.
	RallyKey func(seat int) string

	canvas    *ui.Canvas
	portraits cast.Portraits
	cut       bool // the next View does not follow from the last

	// These start afresh with each match.
	now       moment
	health    healthBars
	popups    popups
	prompts   prompts
	tags      tags
	markers   markers
	standings standings
	feed      feed
	goals     goals
	twists    twists
	rescues   rescues
	pods      podLabels
	team      teamPanels
	progress  progress
	cards     cards
	warning   warning
	caption   caption
	radio     radio
	ward      ward
	downed    downedNotice
}

// New returns an empty HUD.
func New() *HUD { return &HUD{canvas: ui.NewCanvas()} }

// Update takes in a frame's events, and advances the HUD's animations by elapsed, which is 0 while
// the match is paused. It notices a new match by itself. It returns what is worth a sound.
func (h *HUD) Update(v render.View, events []world.Event, elapsed time.Duration) Signals {
	h.setView(v)
	if v.World == nil {
		return 0
	}
	dt := elapsed.Seconds()
	h.now.clock += dt
	for i := range events {
		e := &events[i]
		h.popups.react(e)
		h.feed.react(e)
		h.team.react(e)
		h.warning.react(e)
		h.caption.react(e)
		h.radio.react(e)
		h.ward.react(e)
	}
	h.caption.lines.update(h.now.clock)
	h.radio.update(dt)
	h.ward.update(dt)
	h.team.update(dt)
	h.progress.update(dt)
	h.health.update(dt)
	h.tags.update(h.canvas, dt)
	h.pods.update(dt)
	return h.goals.update() | h.rescues.update()
}

// Cut drops all that is on show, for a match that has jumped to another of its moments.
func (h *HUD) Cut() { h.cut = true }

// Draw draws over dst, the 16:9 part of the screen. Without a World it draws nothing.
func (h *HUD) Draw(dst *ebiten.Image, v render.View) {
	h.compose(dst.Bounds(), v)
	h.canvas.Flush(dst)
}

func (h *HUD) compose(area image.Rectangle, v render.View) {
	c := h.canvas
	h.setView(v)
	c.Begin(area)
	if v.World == nil {
		return
	}
	h.popups.draw(c)
	h.tags.draw(c)
	if v.World.Setup.Mode.Versus() {
		h.markers.draw(c)
		h.standings.draw(c)
		h.feed.draw(c)
	} else {
		h.rescues.draw(c)
		h.pods.draw(c)
		h.team.draw(c)
		h.prompts.draw(c)
		h.ward.draw(c)
		h.goals.draw(c, cornerBottom+4+h.ward.height())
		h.twists.draw(c)
		h.progress.draw(c, 1-h.warning.opacity())
	}
	h.cards.draw(c)
	h.warning.draw(c)
	h.caption.draw(c)
	h.radio.draw(c)
	h.downed.draw(c)
}

// setView makes v the moment that the parts read, and starts afresh if it is of another match.
func (h *HUD) setView(v render.View) {
	h.now.view = v
	if v.World == nil {
		return
	}
	if h.cut || !v.Continues(h.now.setup, h.now.tick) {
		h.beginMatch(v)
	}
	h.now.tick, h.now.attack = v.World.Tick, v.World.TeamAttack()
}

// beginMatch makes the parts anew, and hands each what it uses.
func (h *HUD) beginMatch(v render.View) {
	h.now = moment{view: v, setup: v.World.Setup}
	if h.cut { // what is said at the start is not said again
		h.cut, h.now.clock = false, float64(v.World.Tick)/world.TicksPerSecond
	}
	now, mode := &h.now, modes.Of(v.World.Setup.Mode)
	h.health = healthBars{now: now}
	h.popups = popups{now: now}
	h.prompts = prompts{now: now, key: h.RallyKey}
	h.tags = tags{now: now, health: &h.health, prompts: &h.prompts}
	h.markers = markers{now: now}
	h.standings = standings{now: now}
	h.feed = feed{now: now, mode: mode}
	h.goals = goals{now: now}
	h.twists = twists{now: now, all: v.World.Setup.Twists()}
	h.rescues = rescues{now: now}
	h.pods = podLabels{now: now}
	h.team = teamPanels{now: now, goals: &h.goals, score: float64(v.World.Score)}
	h.progress = progress{now: now, mode: mode}
	h.cards = cards{now: now, health: &h.health}
	h.warning = warning{now: now}
	h.caption = caption{now: now, mode: mode}
	h.radio = radio{now: now, cast: v.World.Setup.Mission.Cast(), portraits: &h.portraits}
	h.ward = ward{now: now}
	h.downed = downedNotice{now: now}
}
