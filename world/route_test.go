package world

import (
	"io/fs"
	"regexp"
	"slices"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/world/internal/geom"
)

const testStretches = `format = 2
[stretch.test-lake]
lane = [{ name = "test-river", terrain = "water", point = [{ along = 0, x = 600, width = 200 }, { along = 2048, x = 600 }] }]

[stretch.test-bend]
from = "test-lake"
to = "test-plain"
lane = [{ name = "test-river", terrain = "water", point = [{ along = 0, x = 600, width = 200 }, { along = 900, x = 300 }] }]
site = [{ name = "pad", x = 900, along = 1000, heading = 90 }, { name = "pad", x = 200, along = 1500 }]

[stretch.test-plain]
`

// testRules are the built-in definitions, with stretches of their own and no mission.
var testRules = sync.OnceValues(func() (*Rules, error) {
	files := fstest.MapFS{"stretches/test.toml": {Data: []byte(testStretches)}}
	err := fs.WalkDir(assets.Rules(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = &fstest.MapFile{}
			files[name].Data, err = fs.ReadFile(assets.Rules(), name)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	index := files["index.toml"]
	index.Data = regexp.MustCompile(`(?s)missions = \[.*?\]`).ReplaceAll(index.Data, []byte("missions = []"))
	return LoadRules(files)
})

func compileFormat2(t *testing.T, body string) (*Mission, error) {
	t.Helper()
	rules, err := testRules()
	require.NoError(t, err)
	return rules.Compile("test.toml", []byte("format = 2\nname = 'Test'\n"+body))
}

// flight starts the body of a format 2 mission, with pilots who cannot be hit.
func flight(t *testing.T, pilots int, body string) *World {
	t.Helper()
	m, err := compileFormat2(t, body)
	require.NoError(t, err)
	require.Empty(t, m.Warnings)
	w := start(m, Normal, pilots)
	for slot := range pilots {
		w.Aircraft[slot].Shield = maxTicks
	}
	return w
}

func routeOf(t *testing.T, w *World) RouteStatus {
	t.Helper()
	status, routed := w.Route()
	require.True(t, routed)
	return status
}

// destroy shoots down the first enemy that can be hurt.
func destroy(t *testing.T, w *World) {
	t.Helper()
	i := slices.IndexFunc(w.Enemies, func(e Enemy) bool { return e.Vulnerable() })
	require.GreaterOrEqual(t, i, 0, "there is nothing to shoot")
	w.damageEnemy(&w.Enemies[i], impact{damage: mostHealth / 1000, piercing: true})
}

const sittingBoss = "boss.duck = { name = 'Duck', sprite = 'condor', scroll = 6, phase = { health = 10 } }\n"

func TestARouteFliesItsStretchesInOrderAndEndsInVictory(t *testing.T) {
	w := flight(t, 1, `route = [
		{ stretch = "test-lake", scroll = 6, sky = "dawn" }, { stretch = "test-bend" },
		{ stretch = "test-plain", sky = "storm", wave = { at = 1, say = "Home", who = "captain" } }]`)
	assert.Equal(t, "dawn", w.Sky())
	var flown []string
	progress := int32(0)
	holdUntil(t, w, 30*second, func() bool {
		flown = append(flown, routeOf(t, w).Stretch)
		assert.GreaterOrEqual(t, w.Progress, progress)
		progress = w.Progress
		return w.Outcome == Victory
	})
	assert.Equal(t, w.Setup.Mission.Stretches(), slices.Compact(flown))
	assert.Equal(t, "test-bend", routeOf(t, w).Behind)
	assert.Equal(t, "storm", w.Sky())
	assert.EqualValues(t, full, w.Progress)
}

func TestWhatStandsOnASiteStaysOnItWhateverTheGroundsSpeed(t *testing.T) {
	w := flight(t, 1, sittingBoss+`[[route]]
		stretch = "test-bend"
		wave = [{ site = "pad", pick = 1, enemy = "turret" }, { at = 1, scroll = 0.3 }, { at = 3, scroll = 4 }, { along = 1900, say = "End" }]`)
	seen := 0
	for range 8 * second {
		hold(w, 1)
		for _, e := range w.Enemies {
			seen++
			require.Equal(t, Vec{X: 900 * Unit, Y: routeOf(t, w).Along - 1000*Unit}, e.Pos)
			require.Equal(t, geom.Right, e.Heading)
		}
	}
	assert.Greater(t, seen, 4*TicksPerSecond)
}

func TestABoatFollowsItsLaneIntoTheNextStretchAndStopsWhereItEnds(t *testing.T) {
	w := flight(t, 1, `route = [
		{ stretch = "test-lake", scroll = 3, wave = { lane = "test-river", along = 1400, enemy = "gunboat", heading = 0, path = { leg = { speed = 2.6 } } } },
		{ stretch = "test-bend" }, { stretch = "test-plain", wave = { at = 9, say = "End" } }]`)
	holdUntil(t, w, 10*second, func() bool { return len(w.Enemies) > 0 })
	assert.Equal(t, 600*Unit, w.Enemies[0].Pos.X)
	holdUntil(t, w, 20*second, func() bool { return w.Enemies[0].Pos.X < 450*Unit })
	assert.InDelta(t, int(geom.Turn)*334/360, int(w.Enemies[0].Heading), float64(geom.Turn/60), "it faces up the bend")
	holdUntil(t, w, 20*second, func() bool { return w.Enemies[0].Vel == Vec{Y: w.ScrollSpeed} })
	_, along := w.groundAt(w.Enemies[0].Pos.Y)
	assert.InDelta(t, 900, int(along/Unit), 4)
}

func TestAnOpenStretchRepeatsUnderAFightAndIsHurriedOverAfterIt(t *testing.T) {
	w := flight(t, 1, sittingBoss+`route = [{ stretch = "test-lake", wave = { at = 0, boss = "duck" } }, { stretch = "test-bend", wave = { at = 9, say = "End" } }]`)
	hold(w, 20*second)
	assert.Equal(t, "test-lake", routeOf(t, w).Stretch)
	assert.Greater(t, w.Scroll, 2*StretchLength)
	destroy(t, w)
	holdUntil(t, w, 5*second, func() bool { return w.fight.boss == 0 })
	holdUntil(t, w, 5*second, func() bool { return routeOf(t, w).Stretch == "test-bend" })
	assert.Less(t, w.ScrollSpeed, 2*Unit)
}

func TestALandmarkNeverPassesTwice(t *testing.T) {
	w := flight(t, 1, sittingBoss+`route = [{ stretch = "test-bend", wave = { at = 0, boss = "duck" } }, { stretch = "test-plain" }]`)
	for speed := w.ScrollSpeed; w.Tick < 20*second; speed = w.ScrollSpeed {
		hold(w, 1)
		require.Less(t, (w.ScrollSpeed - speed).Abs(), Unit, "the ground halts gently")
	}
	assert.Equal(t, StretchLength-Height, w.Scroll)
	destroy(t, w)
	holdUntil(t, w, 6*second, func() bool { return routeOf(t, w).Stretch == "test-plain" })
}

func TestARouteWaitsWhileEverybodyIsAway(t *testing.T) {
	w := flight(t, 1, `route = [{ stretch = "test-bend" }, { stretch = "test-plain" }]`)
	change(w, Park, 0)
	hold(w, 60*second)
	assert.Less(t, w.Scroll, 100*Unit)
}

func TestGoingOnFromTheBossBeginsOverItsGroundAndUnderItsSky(t *testing.T) {
	m, err := compileFormat2(t, sittingBoss+`route = [
		{ stretch = "test-lake", wave = { at = 1, sky = "night" } },
		{ stretch = "test-bend", wave = [{ site = "pad", enemy = "turret" }, { along = 1800, boss = "duck" }] },
		{ stretch = "test-plain", wave = [{ at = 0, raises = "earned", if = "earned" }, { at = 1, boss = "condor", if = "earned" }] }]`)
	require.NoError(t, err)
	w := New(Setup{Mission: m, Difficulty: Normal, Start: m.LastBoss()})
	w.Step(launchFrame(1))
	hold(w, second)
	assert.Equal(t, "Duck", bossOf(t, w).Name)
	assert.Equal(t, "test-bend", routeOf(t, w).Stretch)
	assert.Equal(t, "night", w.Sky())
	assert.Len(t, w.Enemies, 1)
}

func TestARouteInAnotherModeIsFlownOverItsLandscape(t *testing.T) {
	m, err := compileFormat2(t, `route = [{ stretch = "test-lake", wave = [{ at = 0, enemy = "dart" }, { at = 0, lane = "test-river", enemy = "gunboat" }] }]`)
	require.NoError(t, err)
	w := New(Setup{Mission: m, Mode: Endless, Difficulty: Practice})
	w.Step(launchFrame(1))
	holdUntil(t, w, 30*second, func() bool { return w.Wave > 2 })
	_, routed := w.Route()
	assert.False(t, routed)
}

func TestMistakesInARouteAreNamed(t *testing.T) {
	bend := func(wave string) string { return `route = { stretch = "test-bend", wave = ` + wave + ` }` }
	for body, cause := range map[string]string{
		`route = [{ stretch = "test-plain" }, { stretch = "test-bend" }]`:           `"test-bend" begins as "test-lake", but "test-plain" before it ends as "test-plain"; these can follow that: test-plain`,
		`route = { stretch = "test-lak" }`:                                          `there is no stretch "test-lak"; did you mean "test-lake"?`,
		bend(`{ site = "pads", enemy = "turret" }`):                                 `"test-bend" has no site "pads"; did you mean "pad"?`,
		bend(`{ site = "pad", enemy = "gunboat" }`):                                 `this enemy belongs on water, and "pad" is land`,
		bend(`{ site = "pad", pick = 3, enemy = "turret" }`):                        `"test-bend" has only 2 of the site "pad"`,
		bend(`{ lane = "test-river", at = 1, enemy = "tank" }`):                     `this enemy belongs on road, and "test-river" is water`,
		bend(`{ lane = "test-river", along = 950, enemy = "gunboat" }`):             `member 1 of this wave would be off the lane, which runs from 0 to 900`,
		bend(`{ at = 1, along = 9, say = "When?" }`):                                `write either "at" or "along", not both`,
		`wave = { site = "pad", enemy = "turret" }`:                                 `lanes and sites belong to stretches`,
		"wave = { at = 1, say = 'a' }\n" + `route = { stretch = "test-lake" }`:      `every wave belongs to a leg`,
		bend(`{ at = 1, enemy = "tank" }`):                                          `warning: this enemy belongs on road`,
		bend(`{ at = 60, say = "Late" }`):                                           `warning: the ground of "test-bend" runs out 37 s before its waves do`,
		bend(`[{ at = 1, raises = "radar" }, { at = 2, say = "a", if = "rader" }]`): `warning: nothing raises the signal "rader"; did you mean "radar"?`,
	} {
		m, err := compileFormat2(t, body)
		if err == nil {
			require.Len(t, m.Warnings, 1, body)
			assert.Contains(t, m.Warnings[0], cause)
		} else {
			assert.ErrorContains(t, err, cause)
		}
	}
}
