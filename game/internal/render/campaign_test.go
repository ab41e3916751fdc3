package render_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/game/internal/botmatch"
	"wingmates/game/internal/botmatch/botmatchtest"
	"wingmates/game/internal/render"
	"wingmates/world"
)

// The HUD, the menus and putting the frame on screen take the rest of the twenty.
const mostDrawCalls = 14

const mostPages = 3 // of 32 MB

// One Battle draws them all, as in an evening's play, so each mission's art replaces the last one's.
func TestEveryMissionHasItsArtAndTakesFewDrawCalls(t *testing.T) {
	rules, err := world.LoadRules(assets.Rules())
	require.NoError(t, err)
	battle, err := render.New()
	require.NoError(t, err)
	missions, length := rules.Missions(), world.Tick(2*60*world.TicksPerSecond)
	if testing.Short() {
		missions, length = missions[:1], length/2
	}
	for _, mission := range missions {
		if len(mission.Sources()) > 0 && mission.ID != "storm-rush" { // one rush stands for all
			continue
		}
		m, err := botmatch.Begin(botmatch.Plan{Mission: mission.ID, Mode: mission.Modes[len(mission.Modes)-1], Aircraft: 4, Locals: 2})
		require.NoError(t, err)
		battle.Compose(m.View(render.Options{}))
		battle.ReadAll()
		most := 0
		for ; m.World.Outcome == world.Undecided && m.World.Tick < length; m.Step() {
			view := m.View(render.Options{Quality: render.Medium})
			battle.Update(view, m.World.Events(), botmatch.Tick)
			if m.World.Tick%20 == 0 {
				most = max(most, battle.Compose(view))
			}
		}
		t.Logf("%s: %d draw calls, %d pages", mission.ID, most, battle.AtlasPages())
		assert.LessOrEqual(t, battle.AtlasPages(), mostPages, mission.ID)
		assert.LessOrEqual(t, most, mostDrawCalls, mission.ID)
		assert.Empty(t, battle.Placeholders(), mission.ID)
	}
}

func FuzzAnyDecodedWorldIsDrawn(f *testing.F) {
	battle, err := render.New()
	require.NoError(f, err)
	botmatchtest.FuzzWorlds(f, func(v render.View) {
		battle.Update(v, v.World.Events(), botmatch.Tick)
		battle.Compose(v)
	})
}

// busyFrame returns a function that shows one more frame of a boss fight and a team attack, with an explosion in each.
func busyFrame(t testing.TB) func() {
	t.Helper()
	m, err := botmatch.Begin(botmatch.Plan{Mission: "dawn-patrol", Aircraft: 16, Locals: 1})
	require.NoError(t, err)
	for _, fighting := m.World.Boss(); !fighting || len(m.World.Bullets) < 20; _, fighting = m.World.Boss() {
		require.Equal(t, world.Undecided, m.World.Outcome, "there was no boss fight")
		m.Step()
	}
	battle, err := render.New()
	require.NoError(t, err)
	view := m.View(render.Options{Quality: render.High, Shake: true})
	blast := []world.Event{{Kind: world.EnemyDestroyed, Pos: m.World.Bullets[0].Pos, Size: 30 * world.Unit}, {Kind: world.SalvageTaken}}
	m.World.TeamCharge = 1000
	m.World.Step(&world.Frame{Inputs: [world.MaxAircraft]world.Input{{Buttons: world.Rally}}})
	for range world.TeamAttackWindUp {
		m.Step()
	}
	frame := func() {
		m.World.Tick++
		battle.Update(view, blast, botmatch.Tick)
		battle.Compose(view)
	}
	battle.Compose(view)
	battle.ReadAll()
	for range 300 {
		frame()
	}
	return frame
}

func TestABusyFrameAllocatesNothing(t *testing.T) {
	assert.Zero(t, testing.AllocsPerRun(100, busyFrame(t)))
}

func BenchmarkComposeABusyFrame(b *testing.B) {
	frame := busyFrame(b)
	b.ReportAllocs()
	for b.Loop() {
		frame()
	}
}

// BenchmarkFirstFrame is the renderer's share of the time to launch: it reads a landscape and the first sprites.
func BenchmarkFirstFrame(b *testing.B) {
	m, err := botmatch.Begin(botmatch.Plan{Mission: "dawn-patrol", Aircraft: 4})
	require.NoError(b, err)
	for b.Loop() {
		battle, err := render.New()
		require.NoError(b, err)
		battle.Compose(m.View(render.Options{}))
	}
}
