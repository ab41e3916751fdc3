package hud

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/botmatch"
	"wingmates/game/internal/botmatch/botmatchtest"
	"wingmates/game/internal/player"
	"wingmates/game/internal/render"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

// watch returns a HUD on a fresh match, whose first aircraft is local.
func watch(t *testing.T, aircraft int) (*HUD, *world.World) {
	t.Helper()
	m, err := botmatch.Begin(botmatch.Plan{Mission: "dawn-patrol", Aircraft: aircraft, Locals: 1})
	require.NoError(t, err)
	h := New()
	h.Update(m.View(render.Options{}), nil, botmatch.Tick)
	return h, m.World
}

func (h *HUD) hear(events ...world.Event) { h.Update(h.now.view, events, botmatch.Tick) }
func (h *HUD) waitASecond()               { h.Update(h.now.view, nil, time.Second) }

func TestACaptionShowsForAWhileAndNotInTheNextMatch(t *testing.T) {
	h, w := watch(t, 1)
	h.hear(world.Event{Kind: world.Caption, Text: "Divers above."})
	h.waitASecond()
	assert.Equal(t, "Divers above.", h.caption.lines.message.text)
	assert.EqualValues(t, 1, h.caption.lines.message.opacity(h.now.clock))
	assert.Zero(t, h.caption.lines.message.opacity(h.now.clock+captionTime))
	w.Setup.Seed++
	h.hear()
	assert.Zero(t, h.caption.lines.message.opacity(h.now.clock))
}

func TestADownedPilotIsToldWhatHappensNext(t *testing.T) {
	h, w := watch(t, 2)
	title, _ := h.downed.text()
	assert.Empty(t, title)

	w.Aircraft[0].State = world.Downed
	title, advice := h.downed.text()
	assert.Equal(t, "SHOT DOWN", title)
	assert.Contains(t, advice, "rescue")

	w.Lives = 0
	title, _ = h.downed.text()
	assert.Equal(t, "LAST CHANCE", title)

	w.Aircraft[0].State = world.Out
	title, _ = h.downed.text()
	assert.Equal(t, "WATCHING", title)
}

func TestTheFeedNamesWhoShotDownWhom(t *testing.T) {
	h, w := watch(t, 3)
	kill := world.Event{Kind: world.AircraftDowned, Slot: 1, By: 2}
	h.hear(kill)
	assert.Empty(t, h.feed.lines[0].message.text, "co-op has no feed")

	w.Setup.Mode = world.CaptureTheFlag
	h.hear(kill, world.Event{Kind: world.ObjectiveReturned, Slot: world.NoSlot, By: world.NoSlot})
	assert.Equal(t, "A flag went home", h.feed.lines[0].message.text)
	assert.Equal(t, []string{"Comet", "shot down", "Biggles"}, []string{h.feed.lines[1].who.text, h.feed.lines[1].message.text, h.feed.lines[1].whom.text})
}

func TestTheLeadersIncludeYouAndCountOnlyConfirmedKills(t *testing.T) {
	h, w := watch(t, world.MaxAircraft)
	for slot := range w.Aircraft {
		w.Aircraft[slot].Stats.Kills = int32(slot)
	}
	h.now.view.Confirmed = new(world.World)
	h.now.view.Confirmed.CopyFrom(w)
	w.Aircraft[0].Stats.Kills = 99

	var slots, places []int
	for _, s := range h.standings.leaders(new([world.MaxAircraft]standing)) {
		slots, places = append(slots, int(s.player.Slot)), append(places, s.place)
	}
	assert.Equal(t, []int{31, 30, 29, 28, 0}, slots)
	assert.Equal(t, []int{1, 2, 3, 4, 32}, places)
}

func TestMarkersTellEachSideWhatToDo(t *testing.T) {
	v := &world.Versus{Attackers: world.Red}
	for _, c := range []struct {
		objective world.Objective
		red, blue string
	}{
		{world.Objective{Kind: world.Flag, Team: world.Red, Home: true}, "DEFEND", "TAKE"},
		{world.Objective{Kind: world.Flag, Team: world.Red, Carried: true}, "STOP", "ESCORT"},
		{world.Objective{Kind: world.Flag, Team: world.Red}, "RETURN", "TAKE"},
		{world.Objective{Kind: world.Charge, Armed: true}, "GUARD", "DISARM"},
		{world.Objective{Kind: world.Charge, Home: true}, "TAKE", ""},
		{world.Objective{Kind: world.Airship, Team: world.Blue}, "ARM HERE", "DEFEND"},
	} {
		assert.Equal(t, c.red, instruction(v, &c.objective, world.Red))
		assert.Equal(t, c.blue, instruction(v, &c.objective, world.Blue))
	}
}

func TestANameTagGivesWayToABullet(t *testing.T) {
	h, w := watch(t, 1)
	w.Bullets = []world.Bullet{{Pos: w.Aircraft[0].Pos.Add(world.Vec{Y: tagDrop * world.Unit})}}
	h.waitASecond()
	assert.EqualValues(t, 1, h.tags.bySlot[0].faded)
	w.Bullets = nil
	h.waitASecond()
	assert.Zero(t, h.tags.bySlot[0].faded)
}

func TestEveryNameCanBeReadInATightFormation(t *testing.T) {
	for _, c := range []struct {
		aircraft int
		x, y     float64
	}{{16, 1275, 20}, {16, 20, 700}, {16, 1275, 640}, {world.MaxAircraft, 640, 400}} {
		h, _ := watch(t, c.aircraft)
		for _, p := range h.now.view.Players {
			p.At = player.Point{X: c.x - float64(p.Slot), Y: c.y}
		}
		h.waitASecond()
		var boxes []ui.Rect
		for _, p := range h.now.view.Players {
			box := h.tags.bySlot[p.Slot].at.apply(h.tags.defaultBox(h.canvas, p))
			assert.True(t, box.X >= 0 && box.Right() <= ui.Width && box.Y >= 0 && box.Bottom() <= ui.Height, "%v is off screen", box)
			for _, other := range boxes {
				assert.False(t, overlaps(box, other, 0), "%v covers %v", box, other)
			}
			boxes = append(boxes, box)
		}
	}
}

func FuzzAnyDecodedWorldIsShown(f *testing.F) {
	h := New()
	botmatchtest.FuzzWorlds(f, func(v render.View) {
		h.Update(v, v.World.Events(), botmatch.Tick)
		h.compose(image.Rect(0, 0, 1280, 720), v)
	})
}

func TestAFullHUDAllocatesNothing(t *testing.T) {
	for _, mode := range world.Modes() {
		h, w := watch(t, world.MaxAircraft)
		w.Setup.Mode, w.Aircraft[0].Team = mode, world.Red
		w.Versus.Objectives[0] = world.Objective{Kind: world.Flag, Team: world.Red, Timer: 300}
		h.hear(world.Event{Kind: world.BossWarning, Text: "Condor"}, world.Event{Kind: world.AircraftDowned, Slot: 1})
		points := []world.Event{
			{Kind: world.EnemyDestroyed, Value: 1200}, {Kind: world.Flawless, Value: 3000}, {Kind: world.FriendHit},
			{Kind: world.Caption, Value: 1, Text: "Bandits, dead ahead, and more of them than I can count."},
		}
		frame := func() {
			h.Update(h.now.view, points, botmatch.Tick)
			h.compose(image.Rect(0, 0, 1280, 720), h.now.view)
		}
		for range 20 {
			frame()
		}
		assert.Zero(t, testing.AllocsPerRun(20, frame), mode)
	}
}

func TestCaptionsKeepToTheTopEdge(t *testing.T) {
	for _, mode := range world.Modes() {
		h, w := watch(t, 1)
		w.Setup.Mode = mode
		h.hear(world.Event{Kind: world.Caption, Text: "Divers above."})
		assert.Less(t, h.caption.y(), ui.Height/8.0, mode)
	}
}
