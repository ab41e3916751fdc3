//go:build !js

package store

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/world"
)

// The file in testdata/run-1 is as release 1.1 wrote it. Never change it:
// every later version must load it whole.
func sampleRun(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile("testdata/run-1/run.toml")
	require.NoError(t, err)
	return string(data)
}

func withRun(text string) *memory { return &memory{files: map[string]string{"run.toml": text}} }

func TestTheFirstSavedRunLoadsWhole(t *testing.T) {
	rules, err := world.LoadRules(assets.Rules())
	require.NoError(t, err)
	ids := func(set world.Refits) (ids []string) {
		for refit := range set.All {
			ids = append(ids, rules.Refits()[refit].ID)
		}
		return ids
	}
	s := open(withRun(sampleRun(t)))
	require.Empty(t, s.Notices())
	run, saved := s.Run()
	require.True(t, saved)
	assert.Equal(t, []string{"Ada", "Ada 2"}, run.Pilots)
	assert.Equal(t, []RunSeat{{Index: 0, Name: "Ada"}, {Index: 1, Name: "Ada 2"}}, run.Seats)
	assert.Equal(t, world.Run{Won: 2, Score: 200_450, Ranked: true, Difficulty: world.Easy, LargestTeam: 2, Standard: true}, run.Campaign.Run())
	next, _ := run.Campaign.Continuation(rules)
	assert.Equal(t, "green-delta", next.Mission.ID)
	second := world.Entrant{Aircraft: 9, Name: "Ada 2"}
	assert.Equal(t, []string{"autoloader"}, ids(run.Campaign.Loadout(second).Refits))
	assert.Equal(t, []string{"armour-plate", "tail-gunner", "reactive-armour"}, ids(run.Campaign.Offer(second)))
}

func TestARunSurvivesASaveAndIsGoneOnceEnded(t *testing.T) {
	run, _ := open(withRun(sampleRun(t))).Run()
	const odd = `O'Ré "翼" \`
	run.Campaign = run.Campaign.Rename(world.Entrant{Aircraft: 1}, odd)
	run.Pilots, run.Seats = []string{odd, "Baker"}, []RunSeat{{Name: odd}, {Index: 3, Name: "Baker", Bot: true}}
	dir := t.TempDir()
	s, other := Open(dir), Open(dir)
	s.SaveRun(run)
	assert.True(t, s.RunWritten())
	other.RefreshRun()
	read, _ := other.Run()
	assert.Equal(t, run, read)
	s.EndRun()
	_, saved := Open(dir).Run()
	assert.False(t, saved)
}

func TestADamagedRunIsSetAsideAndWhatIsSoundOfItIsKept(t *testing.T) {
	for name, c := range map[string]struct {
		old, damaged, cause string
		seats               int
	}{
		"a seat":       {"player = 2", "player = 9", "seat number 2", 1},
		"a twin seat":  {"player = 2", "player = 1", "seat number 2", 1},
		"the pilots":   {"pilots = [", "pilots = [[], ", "pilots", 2},
		"a count":      {`"won":2`, `"won":-2`, "out of range", 0},
		"the campaign": {`"next":3}}'`, `"ne`, "line 3", 0},
	} {
		text := strings.Replace(sampleRun(t), c.old, c.damaged, 1)
		backend := withRun(text)
		s := open(backend)
		assert.Contains(t, told(s), c.cause, name)
		assert.Equal(t, text, backend.files["run.toml.damaged-1"], name)
		again := open(backend)
		run, saved := again.Run()
		assert.Equal(t, c.seats > 0, saved, name)
		assert.Len(t, run.Seats, c.seats, name)
		assert.Empty(t, again.Notices(), name)
	}
}

func TestARunThatCannotBeWrittenLastsUntilTheGameQuits(t *testing.T) {
	newer, readOnly := withRun(strings.Replace(sampleRun(t), "format = 1", "format = 2", 1)), withRun(sampleRun(t))
	readOnly.readOnly = true
	for _, backend := range []*memory{newer, readOnly} {
		before, s := backend.files["run.toml"], open(backend)
		run, saved := s.Run()
		require.True(t, saved)
		run.Pilots = []string{"Cy"}
		s.SaveRun(run)
		s.RefreshRun()
		kept, _ := s.Run()
		assert.Equal(t, run, kept)
		assert.False(t, s.RunWritten())
		assert.Contains(t, told(s), "run.toml")
		assert.Equal(t, before, backend.files["run.toml"])
	}
}
