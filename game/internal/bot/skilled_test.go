package bot

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/player"
	"wingmates/world"
)

// scene starts bots in a mission made of the given waves, which then stays open for a long time.
func scene(t *testing.T, bots int, waves, definitions string) *match {
	t.Helper()
	source := "format = 1\nname = 'Test'\nscroll = 0\nwave = [{ at = 1000, say = 'The end' }, " + waves + "]\n" + definitions
	m, err := builtIn(t).Compile("test.toml", []byte(source))
	require.NoError(t, err)
	return newMatch(world.Setup{Mission: m, Difficulty: world.Normal, Seed: 1}, kestrels(bots)...)
}

// idle makes the pilot in a slot a person who touches nothing.
func (m *match) idle(slot world.Slot) {
	m.pilots[slot] = player.Binding(func() world.Input { return world.Input{} })
	m.Aircraft[slot].Bot = false
}

func (m *match) shootDown(t *testing.T, slot world.Slot) {
	t.Helper()
	a := &m.Aircraft[slot]
	a.Health, a.Shield = 1, 0
	m.Bullets = append(m.Bullets, world.Bullet{Pos: a.Pos, Vel: at(0, 5), Radius: 6 * unit, Age: second})
	m.tick()
	require.Equal(t, world.Downed, a.State)
}

func at(x, y world.Fixed) world.Vec { return world.Vec{X: x * unit, Y: y * unit} }

func TestABotTakes12To15TicksToAnswerABullet(t *testing.T) {
	for wait := range thinkEvery {
		m := scene(t, 1, "", "")
		m.run(second + wait)
		m.Bullets = append(m.Bullets, world.Bullet{Pos: m.Aircraft[0].Pos.Sub(at(0, 200)), Vel: at(0, 5), Radius: 6 * unit})
		fired := m.Tick
		require.True(t, m.until(second, func() bool { return m.frame.Inputs[0] != world.Input{} }))
		assert.InDelta(t, 13.5, int(m.Tick-1-fired), 1.5)
		m.run(second)
		assert.Zero(t, m.total(hits))
	}
}

func TestABotDodgesWhatWouldHitOneWhoSitsStill(t *testing.T) {
	const sturdy = "[enemy.sturdy]\nhealth = 20000\n"
	for name, enemy := range map[string]string{
		"bullets":         "like = 'gunner'\npath = 'still'",
		"beams":           "like = 'lancer'\npath = 'still'",
		"a rammer":        "like = 'chaser'",
		"a sweeping beam": "like = 'lancer'\npath = 'still'\ngun = { aim = 'down', angle = -12, every = 3, beam = { width = 30, time = 1, turn = 25 } }",
	} {
		t.Run(name, func(t *testing.T) {
			const wave = "{ at = 0, enemy = 'sturdy', from = 'field', x = 640, y = 100 }"
			bot, duck := scene(t, 1, wave, sturdy+enemy), scene(t, 1, wave, sturdy+enemy)
			duck.idle(0)
			bot.run(8 * second)
			duck.run(8 * second)
			assert.Positive(t, duck.total(hits))
			assert.Zero(t, bot.total(hits))
		})
	}
}

func TestABotLeadsACrossingTarget(t *testing.T) {
	m := scene(t, 1, "{ at = 0, enemy = 'balloon', from = 'left', y = 80, path = { leg = [{ speed = 4 }] } }", "")
	m.Aircraft[0].Ammo = 0
	m.run(6 * second)
	assert.EqualValues(t, 1, m.Aircraft[0].Stats.Kills)
}

func TestABotSweepsItsWayThroughAWall(t *testing.T) {
	m := scene(t, 1, "", "")
	m.run(second)
	for x := range world.Fixed(160) {
		m.Bullets = append(m.Bullets, world.Bullet{ID: uint32(x), Pos: at(x*8, 200), Vel: at(0, 3), Radius: 6 * unit})
	}
	m.run(4 * second)
	assert.Positive(t, m.Aircraft[0].Stats.Cut)
	assert.Zero(t, m.total(hits))
}

func TestABotKeepsItsSpecialForWhatDeservesIt(t *testing.T) {
	m := scene(t, 1, "{ at = 0, enemy = 'dart', count = 5, x = 400 }, { at = 6, enemy = 'bomber' }", "")
	load := m.Aircraft[0].Ammo
	m.run(6 * second)
	assert.Equal(t, load, m.Aircraft[0].Ammo)
	assert.True(t, m.until(5*second, func() bool { return m.Aircraft[0].Ammo < load }))
	assert.True(t, m.until(5*second, func() bool { return m.frame.Inputs[0].Buttons&world.Focus != 0 }))
}

func TestEveryBotCollectsAnUpgrade(t *testing.T) {
	m := scene(t, 3, "{ at = 0, drop = 'spread', x = 200 }", "")
	m.run(10 * second)
	for _, a := range m.Aircraft[:3] {
		assert.EqualValues(t, 1, a.Spread)
	}
}

func TestTheNearestBotRevivesAWingmate(t *testing.T) {
	m := scene(t, 3, "", "")
	m.idle(2)
	m.run(second)
	m.Aircraft[2].Pos, m.Aircraft[0].Pos, m.Aircraft[1].Pos = at(1100, 440), at(300, 600), at(700, 600)
	m.shootDown(t, 2)
	require.True(t, m.until(6*second, m.Aircraft[2].OnField))
	assert.EqualValues(t, 1, m.Aircraft[1].Stats.Revives)
	assert.Less(t, m.Aircraft[0].Pos.X, 800*unit)
}

func TestBotsFormUpOnAPersonWithoutStackingAndThenKeepStill(t *testing.T) {
	for _, place := range []world.Vec{at(640, 600), at(60, 400), at(1200, 680)} {
		m := scene(t, 4, "", "")
		m.idle(1)
		m.Aircraft[1].Pos = place
		m.run(6 * second)
		for i, a := range m.Aircraft[:4] {
			assert.True(t, a.Linked, "slot %d beside %v", i, place)
			for _, other := range m.Aircraft[:i] {
				assert.False(t, a.Pos.Within(other.Pos, 40*unit), "slot %d beside %v", i, place)
			}
		}
		assert.False(t, m.until(2*second, func() bool { return m.frame.Inputs != [world.MaxAircraft]world.Input{} }))
	}
}

func TestABotTakesTheSideOfABossThatAPersonLeaves(t *testing.T) {
	const twins = "[boss.pair]\nname = 'Pair'\nsprite = 'condor'\npincer = true\n[[boss.pair.phase]]\npart = [{ like = 'part-cannon', x = 150, pair = true, health = 9000 }]"
	for _, x := range []world.Fixed{490, 790} {
		m := scene(t, 2, "{ at = 0, boss = 'pair' }", twins)
		m.idle(0)
		m.Aircraft[0].Pos = at(x, 560)
		m.run(9 * second)
		assert.InDelta(t, int(1280-x), int(m.Aircraft[1].Pos.X/unit), 40)
	}
}

func TestBotsWinTheFirstMissionInEveryAircraftWithASteadyHand(t *testing.T) {
	m := newMatch(world.Setup{Mission: builtIn(t).Missions()[0], Difficulty: world.Normal, Seed: 1}, 0, 1, 2, 3)
	changes, stacked := 0, 0
	for m.Outcome == world.Undecided {
		before := m.frame.Inputs
		m.tick()
		for slot := range m.pilots {
			if slices.ContainsFunc(m.Aircraft[:slot], func(a world.Aircraft) bool { return a.Pos.Within(m.Aircraft[slot].Pos, 30*unit) }) {
				stacked++
			}
			if m.frame.Inputs[slot].Stick != before[slot].Stick {
				changes++
			}
		}
	}
	assert.Equal(t, world.Victory, m.Outcome)
	assert.Less(t, changes/len(m.pilots), 5*int(m.Tick)/second, "fewer than five moves of the stick a second")
	assert.Less(t, stacked/len(m.pilots), int(m.Tick)/10, "on top of a wingmate for under a tenth of the time")
}

func TestEqualSeedsGiveEqualFlights(t *testing.T) {
	for _, style := range []Style{Skilled, Erratic, Restless, Casual} {
		hashAfter := func(seed uint64) uint64 {
			m := newMatch(world.Setup{Mission: builtIn(t).Missions()[0], Difficulty: world.Hard}, 0)
			m.pilots[0] = New(style, seed)
			m.run(20 * second)
			return m.Hash()
		}
		first := hashAfter(1)
		assert.Equal(t, first, hashAfter(1), style)
		assert.NotEqual(t, first, hashAfter(2), style)
	}
}

func TestABotFliesOnInAnotherMatch(t *testing.T) {
	old := newMatch(world.Setup{Mission: mission(t, "crossfire"), Mode: world.CaptureTheFlag}, kestrels(4)...)
	old.run(5 * second)
	for _, empty := range []world.Slot{9, world.NoSlot} {
		assert.Zero(t, old.pilots[0].Fly(old.World, empty))
	}
	next := newMatch(world.Setup{Mission: builtIn(t).Missions()[0], Difficulty: world.Normal}, 0)
	next.pilots[0] = old.pilots[3]
	next.run(15 * second)
	assert.Greater(t, next.Aircraft[0].Stats.Kills, int32(5))
}

func TestFlyingAllocatesNothing(t *testing.T) {
	for _, setup := range []world.Setup{{Mission: mission(t, "blackout")}, {Mission: mission(t, "ice-mill"), Mode: world.Demolition}} {
		m := newMatch(setup, 0, 1, 2, 3)
		m.run(30 * second)
		assert.Zero(t, testing.AllocsPerRun(20, func() { m.run(second) }))
	}
}

func TestABotKnowsEveryModeAndDifficulty(t *testing.T) {
	require.Len(t, goals, len(world.Modes()))
	for mode, goal := range goals {
		assert.NotNil(t, goal, "mode %d", mode)
	}
	require.Len(t, skills, len(world.Difficulties()))
	for difficulty, skill := range skills {
		assert.NotZero(t, skill, "difficulty %d", difficulty)
	}
}

func TestABotWithAFullLoadDoesNotGoOutOfItsWayForAmmo(t *testing.T) {
	for craft, info := range builtIn(t).Crafts() {
		m := newMatch(world.Setup{Mission: mission(t, "dawn-patrol")}, world.Craft(craft))
		m.tick()
		s := m.pilots[0].(*skilled)
		wanting := s.pickupRange(world.Missiles)
		for range 8 {
			m.Pickups = append(m.Pickups, world.Pickup{Kind: world.Missiles, Pos: m.Aircraft[0].Pos})
		}
		m.tick()
		assert.Less(t, s.pickupRange(world.Missiles), wanting, info.ID)
	}
}
