package bot

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world"
)

func eachVersusMode(t *testing.T, test func(*testing.T, world.Setup)) {
	t.Helper()
	arenas := []string{"broken-reef", "ice-mill", "crossfire"}
	for i, mode := range versusModes {
		t.Run(mode.String(), func(t *testing.T) {
			test(t, world.Setup{Mission: mission(t, arenas[i%len(arenas)]), Mode: mode, Difficulty: world.Normal, Seed: 1})
		})
	}
}

func TestFourBotsPlayEachModeForItsObjective(t *testing.T) {
	deeds := map[world.Mode][]world.EventKind{
		world.CaptureTheFlag: {world.ObjectiveTaken, world.ObjectiveDropped, world.ObjectiveReturned, world.ObjectiveScored},
		world.Demolition:     {world.ObjectiveTaken, world.ObjectiveDropped, world.ChargeArmed, world.ObjectiveScored},
	}
	eachVersusMode(t, func(t *testing.T, setup world.Setup) {
		m, seen, keys := newMatch(setup, 0, 1, 2, 3), map[world.EventKind]bool{}, map[uint64]bool{}
		for m.Outcome == world.Undecided {
			m.tick()
			for _, e := range m.Events() {
				require.False(t, keys[e.Key] && e.Kind.NeedsConfirmation(), "%+v has the key of an earlier event", e)
				seen[e.Kind], keys[e.Key] = true, true
			}
		}
		assert.Equal(t, world.Victory, m.Outcome)
		for _, kind := range append(deeds[setup.Mode], world.AircraftDowned, world.PickupTaken) {
			assert.True(t, seen[kind], "event %d", kind)
		}
	})
}

func TestALoneBotBeatsAPersonWhoDoesNothing(t *testing.T) {
	eachVersusMode(t, func(t *testing.T, setup world.Setup) {
		m := newMatch(setup, kestrels(2)...)
		m.idle(0)
		m.finish()
		assert.True(t, m.Versus.Winner == world.Blue || m.Versus.WinnerSlot == 1, "%+v", m.Versus)
		assert.Positive(t, m.Versus.TimeLeft, "it reached the limit")
	})
}

func TestABotDisarmsAChargeThatNobodyGuards(t *testing.T) {
	m := newMatch(world.Setup{Mission: mission(t, "broken-reef"), Mode: world.Demolition, Difficulty: world.Practice}, kestrels(2)...)
	require.True(t, m.until(30*second, func() bool { return m.Versus.Objectives[0].Armed }))
	attackers := m.Versus.Attackers
	m.idle(world.Slot(attackers - world.Red))
	m.until(10*second, func() bool { return m.Versus.Scores != [3]int32{} })
	assert.EqualValues(t, 1, m.Versus.Scores[attackers.Other()])
}

// The world's own rewind test has no pilots who can carry a flag home or arm a charge.
func TestRewindingAWholeVersusMatchChangesNothing(t *testing.T) {
	roster := map[world.Tick][]world.Change{
		7 * second:  {{Kind: world.Park, Slot: 0}, {Kind: world.Park, Slot: 1}},
		9 * second:  {{Kind: world.Resume, Slot: 0}, {Kind: world.Leave, Slot: 1}},
		20 * second: {{Kind: world.Join, Slot: 1, Aircraft: 9, Bot: true}},
	}
	eachVersusMode(t, func(t *testing.T, setup world.Setup) {
		m, rewound, saved := newMatch(setup, 0, 1, 2, 3), new(world.World), new(world.World)
		rewound.CopyFrom(m.World)
		for m.Outcome == world.Undecided && (m.Tick < 30*second || !testing.Short()) {
			saved.CopyFrom(rewound)
			rewound.Step(&world.Frame{Guess: true, Inputs: m.frame.Inputs})
			rewound.CopyFrom(saved)

			m.frame.Changes = roster[m.Tick]
			m.tick()
			rewound.Step(&m.frame)
			if m.Hash() != rewound.Hash() {
				require.FailNow(t, "the rewound world differs", "at tick %d", m.Tick)
			}
			if m.Tick%second == 0 {
				var err error
				rewound, err = world.Decode(setup.Mission, m.Encode(nil))
				require.NoError(t, err)
			}
		}
	})
}

func TestAPersonLastsLongerAgainstBotsOnAnEasierDifficulty(t *testing.T) {
	lifespan := func(difficulty world.Difficulty) int {
		var exposed, downed int
		for seed := range uint64(4) {
			m := newMatch(world.Setup{Mission: mission(t, "broken-reef"), Mode: world.Deathmatch, Difficulty: difficulty, Seed: seed}, 0, world.Craft(seed))
			m.pilots[0] = New(Erratic, seed)
			for range 60 * second {
				m.tick()
				if m.Aircraft[0].OnField() && m.Aircraft[0].Shield == 0 {
					exposed++
				}
			}
			downed += int(m.Aircraft[0].Stats.Deaths)
		}
		t.Log(difficulty, exposed/downed)
		return exposed / downed
	}
	easy, normal, ace := lifespan(world.Easy), lifespan(world.Normal), lifespan(world.Ace)
	assert.Greater(t, easy, normal*5/4)
	assert.Greater(t, normal, ace)
}

func TestABotFearsAFoesBeamAndNotItsOwn(t *testing.T) {
	swift := world.Craft(slices.IndexFunc(builtIn(t).Crafts(), func(c world.CraftInfo) bool { return c.ID == "swift" }))
	m := newMatch(world.Setup{Mission: mission(t, "dawn-patrol"), Mode: world.Deathmatch}, swift, swift)
	require.True(t, m.until(10*second, func() bool { return m.Versus.Round > 0 && m.Versus.Countdown == 0 }))
	view := newPerception(0)
	for range 2 * reaction {
		m.Step(&world.Frame{Inputs: [world.MaxAircraft]world.Input{{Buttons: world.Special}}})
		view.observe(m.World)
	}
	require.Len(t, m.Beams, 1)
	m.Aircraft[1].Pos = m.Beams[0].Pos // the foe is right at its muzzle

	view.scan(m.World, 0, m.Handling(0))
	assert.Empty(t, view.rays)
	view.scan(m.World, 1, m.Handling(1))
	assert.Len(t, view.rays, 1)
}
