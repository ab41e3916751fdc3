package world

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// TestMain makes the generated missions the same in every run, unless the command line says otherwise.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

func lastBoss(keys string) string {
	return "wave = { at = 0, boss = { name = 'Shy', sprite = 'condor', " + keys + " } }"
}

// finish hunts until the match is over, which must be within limit, and returns how many bosses fell.
func finish(t require.TestingT, w *World, limit Tick) (fallen int) {
	for w.Outcome == Undecided && w.Tick < limit {
		w.Step(hunting(w))
		fallen += countOf(w.Events(), BossDestroyed)
	}
	require.NotEqual(t, Undecided, w.Outcome, "the match goes on after %d s", limit/second)
	return fallen
}

func TestALastBossWhosePathLeadsAwayComesBackToBeShotDown(t *testing.T) {
	for _, path := range []string{
		`"hover"`, `"perch"`, `"siege"`, `"cruise"`, `"u-turn"`,
		`{ leg = [{ time = 2 }, { x = -500, time = 1 }] }`,
		`{ loop = true, leg = [{ time = 2 }, { y = 2000, time = 1 }, { time = 1800 }] }`,
	} {
		w := start(custom(t, lastBoss("phase = { health = 1500, path = "+path+" }")), Practice, 1)
		assert.Equal(t, 1, finish(t, w, 300*second), path)
	}
}

func TestALastBossThatCannotBeHurtFleesWhenItsTimeIsUp(t *testing.T) {
	for name, keys := range map[string]string{
		"at home off the field": "x = 2000, phase = { health = 10 }",
		"below the pilots":      "y = 800, phase = { health = 10 }",
		"a part off the field":  "phase = { part = { sprite = 'dart', y = -900 } }",
		"a part that is cover":  "phase = { part = { sprite = 'dart', cover = true } }",
		"shielded by cover":     "phase = { health = 10, part = { sprite = 'dart', cover = true, shields = 500 } }",
	} {
		w := start(custom(t, lastBoss(keys)), Practice, 1)
		assert.Zero(t, finish(t, w, 45*second), name)
		assert.Equal(t, Victory, w.Outcome, name)
		assert.Zero(t, w.Score, name)
	}
}

func TestWaitingOutTheLastBossIsADefeat(t *testing.T) {
	w := start(custom(t, lastBoss("phase = { part = { sprite = 'dart', health = 25000, armoured = true, pair = true } }")), Practice, 1)
	assert.Zero(t, finish(t, w, longestOvertime+45*second))
	assert.Greater(t, w.Tick, longestOvertime)
	assert.Equal(t, Defeat, w.Outcome)
}

func TestEndlessEndsEvenIfNothingCanHurtThePilots(t *testing.T) {
	w := start(custom(t, "modes = 'endless'"), Normal, 1)
	finish(t, w, 60*second)
	assert.EqualValues(t, lastWave, w.Wave)
}

// An author writes missions from the keys that decide where things go and whether they can be hurt.
type author struct{ *rapid.T }

func (a author) oneOf(choices ...string) string {
	return rapid.SampledFrom(choices).Draw(a.T, "choice")
}

func (a author) list(most int, item func() string) string {
	items := make([]string, rapid.IntRange(1, most).Draw(a.T, "length"))
	for i := range items {
		items[i] = item()
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func (a author) point() string {
	return fmt.Sprintf("x = %s, y = %s", a.oneOf("640", "0", "100", "2000"), a.oneOf("170", "0", "720", "2000"))
}

func (a author) path() string {
	legs := a.list(3, func() string {
		return a.oneOf("{ time = 2, "+a.point()+" }", "{ y = -900, time = 1 }", "{ speed = 0 }", "{ speed = 9, time = 1 }", "{ speed = 3, turn = 90 }", "{ speed = 2, chase = 200 }")
	})
	return a.oneOf(`"still"`, `"hover"`, "{ leg = "+legs+" }", "{ loop = true, leg = "+legs+" }")
}

func (a author) traits() string {
	return "sprite = 'dart', " + a.oneOf("health = 30", "health = 25000, armoured = true", "cover = true", "shields = 2000", "cover = true, shields = 2000", "fuse = 1800, ground = true")
}

func (a author) enemy() string { return "{ " + a.traits() + ", path = " + a.path() + " }" }

func (a author) phase() string {
	parts := "part = " + a.list(2, func() string { return "{ " + a.traits() + ", " + a.point() + " }" })
	return fmt.Sprintf("{ time = 5, path = %s, gun = { bursts = 3, launch = %s }, %s }", a.path(), a.enemy(), a.oneOf("health = 200", parts, "health = 200, "+parts))
}

func (a author) wave() string {
	return a.oneOf(
		fmt.Sprintf("{ at = 1, boss = { name = 'B', sprite = 'condor', %s%s, phase = %s } }", a.oneOf("", "twin = 'condor', "), a.point(), a.list(2, a.phase)),
		fmt.Sprintf("{ at = 1, from = %q, %s, enemy = %s }", a.oneOf("top", "bottom", "left", "field"), a.point(), a.enemy()),
	)
}

func TestEveryMissionThatCompilesEnds(t *testing.T) {
	const rounds, longestRound = 2, longestOvertime + 120*second
	rules := builtIn(t)
	rapid.Check(t, func(t *rapid.T) {
		a := author{t}
		source := "format = 1\nname = 'Any'\nround = " + a.list(rounds, func() string { return "{ wave = " + a.list(3, a.wave) + " }" })
		t.Log(source)
		m, err := rules.Compile("any.toml", []byte(source))
		require.NoError(t, err)
		finish(t, start(m, Practice, 1), rounds*longestRound)
	})
}
