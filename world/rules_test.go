package world

import (
	"bytes"
	"io/fs"
	"os"
	"regexp"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
)

func TestMissionsAreFoundInAnyCaseAndMisspellingsGetASuggestion(t *testing.T) {
	assert.Equal(t, "dawn-patrol", mission(t, " Dawn Patrol").ID)
	assert.Nil(t, mission(t, "BLACKOUT").Source)
	_, err := builtIn(t).Mission("rusty-canon")
	assert.EqualError(t, err, `there is no mission "rusty-canon"; did you mean "rust-canyon"?`)
}

func TestModesAndDifficultiesReadTheirOwnNames(t *testing.T) {
	for _, want := range Modes() {
		var got Mode
		require.NoError(t, got.UnmarshalText([]byte(want.String())))
		assert.Equal(t, want, got)
	}
	var d Difficulty
	require.NoError(t, d.UnmarshalText([]byte(" ACE ")))
	assert.Equal(t, Ace, d)
	assert.ErrorContains(t, d.UnmarshalText([]byte("brutal")), "practice, easy, normal, hard, ace")
}

func TestTheFingerprintFollowsEveryByteOfTheRules(t *testing.T) {
	files := fstest.MapFS{}
	for _, name := range []string{"index.toml", "aircraft.toml", "missions/recorded.toml", "missions/journey.toml", "stretches/all.toml"} {
		content, err := os.ReadFile("testdata/recorded/" + name)
		require.NoError(t, err)
		files[name] = &fstest.MapFile{Data: content}
	}
	seen := map[uint64]bool{}
	for _, file := range files {
		file.Data = append(file.Data, '\n')
		rules, err := LoadRules(files)
		require.NoError(t, err)
		seen[rules.Fingerprint()] = true
	}
	assert.Len(t, seen, len(files))
}

func TestEverySpriteThatTheRulesNameHasAPicture(t *testing.T) {
	for _, name := range builtIn(t).Missions()[0].Sprites() {
		var pictures []string
		for _, pattern := range []string{".png", "@*.png", "-f1.png"} {
			found, err := fs.Glob(assets.Sprites(), name+pattern)
			require.NoError(t, err)
			pictures = append(pictures, found...)
		}
		assert.NotEmpty(t, pictures, name)
	}
}

func TestAFileNameHasNoBearingOnPlay(t *testing.T) {
	source := []byte("format = 1\nname = 'Mine'\nwave = [{ at = 0, enemy = 'gunner' }]")
	host, err := builtIn(t).Compile(`C:\Missions\My First.TOML`, source)
	require.NoError(t, err)
	guest, err := builtIn(t).Compile("fetched", host.Source)
	require.NoError(t, err)
	assert.Equal(t, "my-first", host.ID)
	assert.Equal(t, start(host, Ace, 1).Hash(), start(guest, Ace, 1).Hash())
}

// flyThrough plays a mission file to its end, and returns what happened.
func flyThrough(t *testing.T, name string, source []byte) (events []Event) {
	t.Helper()
	m, err := builtIn(t).Compile(name, source)
	require.NoError(t, err)
	w := start(m, Practice, 1)
	for w.Outcome == Undecided && w.Tick < longestMatch {
		w.Step(hunting(w))
		events = append(events, w.Events()...)
	}
	assert.Equal(t, Victory, w.Outcome)
	return events
}

func TestAMissionWrittenForFormat1StillPlays(t *testing.T) {
	source, err := os.ReadFile("testdata/format1.toml")
	require.NoError(t, err)
	events := flyThrough(t, "format1.toml", source)
	assert.Equal(t, 2, countOf(events, BossWarning))
	assert.Positive(t, countOf(events, BeamFired))
}

func TestTheManualsExamplesLeadFromAnEmptyFileToABoss(t *testing.T) {
	manual, err := os.ReadFile("../docs/missions.md")
	require.NoError(t, err)
	var source []byte
	var events []Event
	bosses := 0
	for _, block := range regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllSubmatch(manual, -1) {
		if bytes.HasPrefix(block[1], []byte("format")) {
			source, bosses = nil, bosses+countOf(events, BossDestroyed)
		}
		source = append(source, block[1]...)
		events = flyThrough(t, "manual.toml", source)
	}
	assert.Equal(t, 2, bosses+countOf(events, BossDestroyed))
}

func TestAnExplosionOfBulletsAndEnemiesIsCapped(t *testing.T) {
	w := start(custom(t, `
		wave = [{ at = 0, enemy = "hive", from = "field", count = 50, gap = 0 }]
		enemy.hive = { sprite = "carrier", gun = [{ like = "one", every = 0.05 }, { launch = "miner", count = 128, every = 0.05 }] }
		[pattern]
		three = { count = 128, layers = 8, arc = 360, speed = 0.3 }
		two = { like = "three", life = 0.05, then = "three" }
		one = { like = "three", life = 0.05, then = "two" }`), Practice, 1)
	for range 2 * second {
		hold(w, 1)
		require.LessOrEqual(t, len(w.Bullets), maxBullets)
	}
	assert.Len(t, w.Enemies, maxEnemies)
}

func FuzzCompile(f *testing.F) {
	for _, name := range []string{"testdata/format1.toml", "../assets/rules/missions/endless.toml", "../assets/rules/missions/blackout.toml"} {
		source, err := os.ReadFile(name)
		require.NoError(f, err)
		f.Add(source)
	}
	f.Add([]byte("format = 1\nname = 'x'\n" + dummyBoss))
	f.Add([]byte("format = 1\nname = 'x'\n" + sentry))
	rules, located := builtIn(f), regexp.MustCompile(`^fuzz\.toml:\d+: `)
	f.Fuzz(func(t *testing.T, source []byte) {
		m, err := rules.Compile("fuzz.toml", source)
		if err != nil {
			require.Regexp(t, located, err.Error())
			return
		}
		w := start(m, Ace, 2)
		exercise(w, 6*second)
		again, err := Decode(m, w.Encode(nil))
		require.NoError(t, err)
		require.Equal(t, w.Hash(), again.Hash())
	})
}

func TestTheBuiltInRulesLoadWithoutAWarning(t *testing.T) {
	for _, m := range builtIn(t).Missions() {
		source, err := fs.ReadFile(assets.Rules(), "missions/"+m.ID+".toml")
		require.NoError(t, err)
		whole, err := builtIn(t).Compile(m.ID, source)
		require.NoError(t, err)
		assert.Empty(t, whole.Warnings)
		assert.Equal(t, whole.scripts[Ace.grade()](), m.scripts[Ace.grade()](), m.ID)
	}
}
