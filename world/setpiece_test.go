package world

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world/internal/geom"
	"wingmates/world/internal/script"
)

// scene starts a mission that has these waves, and then goes on for a long time over still ground.
func scene(t *testing.T, pilots int, definitions, waves string) *World {
	t.Helper()
	w := flight(t, pilots, "scroll = 0\nwave = ["+waves+", { at = 900, say = 'End' }]\n"+definitions)
	hold(w, script.EnemyDelay+1)
	return w
}

func captions(events []Event) (said []string) {
	for _, e := range events {
		if e.Kind == Caption {
			said = append(said, e.Text)
		}
	}
	return said
}

func TestADestroyedMastStaysWreckedAndChangesWhatComesNext(t *testing.T) {
	const mast = "enemy.mast = { sprite = 'turret', ground = true, wreck = 'part-wreck', raises = 'blind' }"
	const waves = `{ at = 0, enemy = "mast", from = "field" }, { at = 2, say = "Bombers", unless = "blind" }, { at = 2, say = "Quiet", if = "blind" }`
	assert.Equal(t, []string{"Bombers"}, captions(hold(scene(t, 1, mast, waves), 3*second)))

	w := scene(t, 1, mast, waves)
	destroy(t, w)
	hold(w, script.EnemyDelay-1)
	assert.False(t, w.signals.isOn(1), "a kill that may yet be rolled back raises nothing")
	assert.Equal(t, []string{"Quiet"}, captions(hold(w, 90*second)))
	require.Len(t, w.Enemies, 1)
	assert.True(t, w.Enemies[0].Ruin)
	assert.Equal(t, "part-wreck", w.Setup.Mission.Sprite(w.Enemies[0].Sprite))
}

func TestFuelTanksSetEachOtherOffForATeamOfAnySize(t *testing.T) {
	for _, pilots := range []int{1, 8} {
		w := scene(t, pilots, "enemy.tank = { sprite = 'silo', ground = true, scenery = true, blast = { radius = 90, damage = 40 } }",
			`{ at = 0, enemy = "tank", from = "field", x = 200, count = 4, dx = 100, gap = 0 }, { at = 0, enemy = "tank", from = "field", x = 900 }`)
		destroy(t, w)
		hold(w, 2*second)
		assert.Len(t, w.Enemies, 1)
		assert.EqualValues(t, 4, w.Aircraft[0].Stats.Kills)
	}
}

func TestRaidersGoForAFriendAndLosingAVitalOneLosesTheMission(t *testing.T) {
	w := scene(t, 1, `
		objective = { text = "Keep it", measure = "friend-health", at-least = 60 }
		enemy.ship = { sprite = "destroyer", health = 100, vital = "The ship was sunk" }
		enemy.torpedo = { sprite = "rocket", harm = 50, path = { leg = { speed = 5, chase = 200 } } }`,
		`{ at = 0, enemy = "ship", from = "field", x = 640, y = 400 }, { at = 1, enemy = "torpedo", x = 100, count = 2, gap = 5, grow = false }`)
	assert.Equal(t, 1, countOf(hold(w, 5*second, Input{Buttons: Fire}), FriendHit), "the pilot's own fire passes over it")
	for _, goal := range w.Goals {
		assert.EqualValues(t, 50, goal.Have)
	}
	holdUntil(t, w, 6*second, func() bool { return w.Outcome == Defeat })
	assert.Equal(t, "The ship was sunk", w.LostBy())
}

func TestASearchlightCallsDownFireOnThePilotThatItSees(t *testing.T) {
	w := scene(t, 4, `
		enemy.lamp = { sprite = "flak", ground = true, sensor = { light = true, raises = "alarm", reach = 200, radius = 40 } }
		enemy.battery = { sprite = "turret", ground = true, gun = { if = "alarm", every = 0.5 } }`,
		`{ at = 0, enemy = "lamp", from = "field", x = 200, y = 100 }, { at = 0, enemy = "battery", from = "field", x = 900, y = 300 }`)
	assert.Zero(t, countOf(hold(w, 3*second), EnemyFired))

	w.Aircraft[2].Pos = at(200, 300)
	assert.Zero(t, countOf(hold(w, script.EnemyDelay+second/2-1), EnemyFired), "it winds up first")
	hold(w, 2*second)
	require.GreaterOrEqual(t, len(w.Bullets), 4)
	for _, b := range w.Bullets {
		assert.InDelta(t, int(geom.Left), int(b.Heading()), 200)
	}
	w.Aircraft[2].Pos = at(200, 600)
	hold(w, second)
	assert.Zero(t, countOf(hold(w, 3*second), EnemyFired))
}

func TestAHeldRingOpensATargetAndDoesSoForLongerToALonePilot(t *testing.T) {
	for pilots, open := range map[int]Tick{1: 3 * second, 2: second} {
		w := scene(t, pilots, `
			enemy.key = { sensor = { raises = "open", lasts = 1 } }
			enemy.core = { sprite = "bunker", exposed = { if = "open" } }`,
			`{ at = 0, enemy = "core", from = "field" }, { at = 0, enemy = "key", from = "field", x = 200, y = 400 }`)
		assert.False(t, w.Enemies[0].Vulnerable())
		w.Aircraft[0].Pos = at(200, 400)
		hold(w, second)
		w.Aircraft[0].Pos = at(900, 600)
		hold(w, script.EnemyDelay+open-2)
		assert.True(t, w.Enemies[0].Vulnerable())
		hold(w, 4)
		assert.False(t, w.Enemies[0].Vulnerable())
	}
}

func TestARingThatRushesPastIsTakenWhereThePilotSawIt(t *testing.T) {
	for x, taken := range map[Fixed]int{640: 1, 700: 0} {
		w := scene(t, 1, `enemy.ring = { sensor = { raises = "boost", radius = 40, fill = 0.05 }, path = { leg = { speed = 9 } } }`, `{ at = 0, enemy = "ring" }`)
		w.Aircraft[0].Pos = at(x, 690)
		assert.Equal(t, taken, countOf(hold(w, 3*second), SensorFilled))
		assert.Empty(t, w.Enemies)
	}
}

func TestAGateSlidesOpenWithItsSignalAndHurtsWhoeverFliesIntoIt(t *testing.T) {
	w := scene(t, 1, `enemy.leaf = { sprite = "cover-small", ground = true, obstacle = true, slide = { x = -200, time = 1, if = "open" } }`,
		`{ at = 0, enemy = "leaf", from = "field", x = 640, y = 400 }, { at = 3, raises = "open" }`)
	hold(w, second, Input{Buttons: Fire})
	assert.Equal(t, w.Enemies[0].MaxHealth, w.Enemies[0].Health)
	w.Aircraft[0].Pos, w.Aircraft[0].Shield = at(640, 400), 0
	assert.Equal(t, 1, countOf(hold(w, second), AircraftHit))
	hold(w, 3*second)
	assert.Equal(t, at(440, 400), w.Enemies[0].Pos)
}

func TestAnEnemyFarBelowCanNeitherFightNorBeHitUntilItHasClimbed(t *testing.T) {
	w := scene(t, 1, `enemy.sub = { sprite = "gunboat", height = -1, gun = { every = 0.2 }, path = { leg = [{ until = "ping" }, { height = 0, time = 1 }] } }`,
		`{ at = 0, enemy = "sub", from = "field" }, { at = 4, raises = "ping" }`)
	events := hold(w, 3*second, Input{Buttons: Fire})
	assert.Zero(t, countOf(events, EnemyHit)+countOf(events, EnemyFired))
	holdUntil(t, w, 3*second, w.Enemies[0].Vulnerable)
	assert.Zero(t, countOf(hold(w, script.EnemyDelay), EnemyFired))
	assert.Positive(t, countOf(hold(w, second), EnemyFired))
}

func TestTheTimelineWaitsForASignalButNotForEver(t *testing.T) {
	const waves = `{ at = 0, enemy = "cover-small", from = "field" }, { at = 0, enemy = "bunker", from = "field", x = 99, raises = "done" },
		{ at = 0, until = "done", patience = 9 }, { at = 0.5, lose = "Too slow", unless = "done" }`
	w := scene(t, 1, "", waves)
	hold(w, 8*second)
	assert.Equal(t, Undecided, w.Outcome)
	hold(w, 2*second)
	assert.Equal(t, "Too slow", w.LostBy())

	w = scene(t, 1, "", waves)
	destroy(t, w)
	hold(w, 10*second)
	assert.Equal(t, Undecided, w.Outcome)
}

func TestWindPushesAnAircraftSideways(t *testing.T) {
	w := scene(t, 1, "", "{ at = 0, wind = -1 }")
	hold(w, 2*second)
	assert.Equal(t, Vec{X: -Unit}, w.Aircraft[0].Vel)
}

func TestBulletsLaidDownOneByOneStopAndAreReleasedTogetherAtThePilot(t *testing.T) {
	w := scene(t, 1, `enemy.caster = { sprite = "spinner", gun = { aim = "down", angle = 90, volleys = 5, gap = 0.2, spin = 20, bursts = 1,
		step = [{ at = 0.5, speed = 0 }, { at = 3, together = true, aim = "pilot", speed = 4, bullet = "needle" }] } }`, `{ at = 0, enemy = "caster", from = "field" }`)
	moving := func(b Bullet) bool { return b.Vel != Vec{} }
	hold(w, 3*second)
	require.Len(t, w.Bullets, 5)
	assert.False(t, slices.ContainsFunc(w.Bullets, moving))
	holdUntil(t, w, second, func() bool { return slices.ContainsFunc(w.Bullets, moving) })
	for _, b := range w.Bullets {
		assert.True(t, moving(b))
		assert.Equal(t, w.Aircraft[0].Pos.Sub(b.Pos.Sub(b.Vel)).Heading(), b.Heading())
		assert.Equal(t, "needle", w.Setup.Mission.Sprite(b.Sprite))
	}
}

func TestABentBeamHurtsAlongItsCurveAndNotStraightAhead(t *testing.T) {
	hits := func(place func(*Beam) Vec) int {
		w := scene(t, 1, `enemy.e = { sprite = "lancer", gun = { aim = "down", bursts = 1, beam = { bend = 90 } } }`, `{ at = 0, enemy = "e", from = "field", y = 50 }`)
		hold(w, second)
		w.Aircraft[0].Pos, w.Aircraft[0].Shield = place(&w.Beams[0]), 0
		return countOf(hold(w, 2*second), AircraftHit)
	}
	assert.Zero(t, hits(func(*Beam) Vec { return at(640, 550) }))
	assert.Equal(t, 1, hits(func(b *Beam) Vec { return slices.Collect(b.Segments)[10].From }))
}

func TestGunsThatTakeTurnsNeverFireTogether(t *testing.T) {
	w := scene(t, 1, `enemy.e = { sprite = "gunner", gun = [
		{ every = 0.5, count = 1, turn = { nth = 1, time = 2 } }, { every = 0.5, count = 2, turn = { nth = 2, time = 2 } }] }`, `{ at = 0, enemy = "e", from = "field" }`)
	var counts []int32
	for _, e := range hold(w, 8*second) {
		if e.Kind == EnemyFired {
			counts = append(counts, e.Value)
		}
	}
	assert.Equal(t, []int32{1, 1, 1, 2, 2, 2, 1, 1, 1, 2, 2, 2}, counts)
}

const unfoldingBoss = `
	[boss.b]
	name = "B"
	sprite = "condor"
	phase = [
		{ health = 10, time = 5 },
		{ say = "Behold", who = "regent", sprite = "owl", music = "boss-regent", sky = "storm", part = [
			{ sprite = "part-claw", section = true, x = 200, stowed = { x = 20 } },
			{ sprite = "part-twin", y = 100, ring = 4, orbit = 90, hidden = true },
		] },
	]`

func TestABossUnfoldsSpeaksAndChangesTheSkyWithItsPhase(t *testing.T) {
	w := scene(t, 1, unfoldingBoss, `{ at = 0, boss = "b" }`)
	hold(w, entranceTime)
	wing, hull, orbiters := &w.Enemies[0], &w.Enemies[1], w.Enemies[2:]
	assert.Equal(t, at(20, 0), wing.Pos.Sub(hull.Pos))
	assert.True(t, orbiters[0].Hidden)

	destroy(t, w)
	assert.Equal(t, []string{"Behold"}, captions(hold(w, 3*second)))
	assert.Equal(t, at(200, 0), wing.Pos.Sub(hull.Pos))
	assert.Equal(t, []string{"owl", "boss-regent", "storm"}, []string{w.Setup.Mission.Sprite(hull.Sprite), w.Music(), w.Sky()})
	next := orbiters[1].Pos
	hold(w, second)
	assert.True(t, orbiters[0].Pos.Within(next, 2*Unit), "each has come round to where the next one was")

	for range orbiters {
		destroy(t, w)
	}
	assert.Equal(t, 1, countOf(hold(w, 4*second), BossDestroyed), "a section need not be shot off")
}

func TestOnlyThePilotsWhoTookNoHitGetAPhasesBonus(t *testing.T) {
	w := scene(t, 2, unfoldingBoss, `{ at = 0, boss = "b" }`)
	hold(w, entranceTime)
	w.Aircraft[0].Shield = 0
	shootAt(w, 0)
	hold(w, 1)
	destroy(t, w)
	paid := slices.DeleteFunc(hold(w, second), func(e Event) bool { return e.Kind != Flawless })
	require.Len(t, paid, 1)
	assert.Equal(t, Slot(1), paid[0].Slot)
	assert.EqualValues(t, 3000, paid[0].Value)
}

func TestAMidBossMustBeBeatenUnlessItFleesOrItsFileIsOfFormat1(t *testing.T) {
	const waves = `{ at = 0, boss = { like = "condor" } }, { at = 1, boss = "leviathan" }`
	outwaited := func(w *World) bool {
		w.Aircraft[0].Shield = maxTicks
		hold(w, 150*second)
		return bossOf(t, w).Name != "Condor"
	}
	assert.False(t, outwaited(scene(t, 1, "", waves)))
	assert.True(t, outwaited(scene(t, 1, "", `{ at = 0, boss = { like = "condor", flees = true } }, { at = 1, boss = "leviathan" }`)))
	assert.True(t, outwaited(start(custom(t, "wave = ["+waves+"]"), Normal, 1)))
}

func TestABossWhoseShieldIsNeverOpenedLosesItButMustStillBeShotDown(t *testing.T) {
	w := scene(t, 1, `boss.b = { name = "B", sprite = "condor", phase = { health = 10, time = 5, exposed = { if = "open" } } }`,
		`{ at = 0, boss = "b" }, { at = 1, raises = "open" }`)
	hold(w, 20*second)
	assert.False(t, w.Enemies[0].Vulnerable())
	hold(w, 100*second)
	destroy(t, w)
	assert.Equal(t, 1, countOf(hold(w, 4*second), BossDestroyed))
}

func TestBossesThatAreOverdueForFourMinutesInAllHaveWon(t *testing.T) {
	w := scene(t, 1, `boss.b = { name = "B", sprite = "condor", phase = [{ health = 10, time = 5 }, { health = 10, time = 5 }] }`, `{ at = 0, boss = "b" }`)
	hold(w, 150*second)
	destroy(t, w)
	assert.Contains(t, captions(hold(w, 95*second)), "One minute of fuel to spare. Get under it and fire!")
	assert.Equal(t, Undecided, w.Outcome)
	hold(w, 15*second)
	assert.Equal(t, Defeat, w.Outcome)
}
