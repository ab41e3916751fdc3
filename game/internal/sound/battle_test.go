package sound

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/botmatch"
	"wingmates/game/internal/botmatch/botmatchtest"
	"wingmates/game/internal/render"
	"wingmates/game/internal/sound/meter"
	"wingmates/game/internal/sound/mixer"
	"wingmates/game/internal/sound/synth"
	"wingmates/world"
)

func TestTheFirstMissionIsHeardThroughoutAndNeverClips(t *testing.T) {
	if testing.Short() {
		t.Skip("it mixes minutes of sound")
	}
	synctest.Test(t, func(t *testing.T) {
		m, err := botmatch.Begin(botmatch.Plan{Mission: "dawn-patrol", Aircraft: 1})
		require.NoError(t, err)
		var r meter.Recording
		for l, w := listen(t), m.World; w.Outcome == world.Undecided; m.Step() {
			require.Less(t, w.Tick, world.Tick(botmatch.LongestMatch))
			l.Events(w.Events(), firstSlot)
			l.Music(MusicFor(w, firstSlot))
			for len(r) < int(w.Tick)*synth.Rate/world.TicksPerSecond {
				r = append(r, l.record(synth.BlockSeconds)...)
			}
		}
		const span = 3 // seconds
		quietest, loudest, whole := 1.0, 0.0, r.Measure()
		for from := 0.0; from+span < float64(len(r))/synth.Rate; from += span {
			rms := r.Between(from, from+span).Measure().RMS
			quietest, loudest = min(quietest, rms), max(loudest, rms)
		}
		t.Logf("%d s: peak %.1f dB, RMS %.1f dB, and from %.1f to %.1f dB in spans of %d s", len(r)/synth.Rate,
			meter.Decibels(whole.Peak), meter.Decibels(whole.RMS), meter.Decibels(quietest), meter.Decibels(loudest), span)
		assert.LessOrEqual(t, whole.Peak, mixer.Ceiling+1e-4)
		assert.Greater(t, meter.Decibels(quietest), -35.0, "a lull in the fight may fall on the music's quiet")
		assert.Less(t, meter.Decibels(loudest), -12.0)
		keep(t, r)
	})
}

// heardIn flies a mission with a bot, and lists the tracks in the order in which they come.
func heardIn(t *testing.T, mission string) []string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "tune.toml")
	require.NoError(t, os.WriteFile(file, []byte(mission), 0o600))
	m, err := botmatch.Begin(botmatch.Plan{Mission: file, Aircraft: 1})
	require.NoError(t, err)
	var heard []string
	for w := m.World; w.Outcome == world.Undecided; m.Step() {
		require.Less(t, w.Tick, world.Tick(botmatch.LongestMatch))
		heard = slices.Compact(append(heard, MusicFor(w, firstSlot)))
	}
	return heard
}

func TestOnlyTheLastBossHasTheBossTheme(t *testing.T) {
	assert.Equal(t, []string{"canyon", bossTheme, "canyon"}, heardIn(t, `
format = 1
name = "Tune"
music = "canyon"
boss.hulk = { name = "Hulk", sprite = "condor", phase = [{ health = 5 }] }
wave = [{ at = 1, boss = "hulk" }, { at = 4, boss = "hulk" }]
`))
}

func TestAWaveALastBossAndAPhaseEachChangeTheMusic(t *testing.T) {
	assert.Equal(t, []string{"gale", "dunes", "boss-titan", "boss-regent", "dunes"}, heardIn(t, `
format = 2
name = "Tune"
music = "gale"
boss-music = "boss-titan"
boss.hulk = { name = "Hulk", sprite = "condor", phase = [{ health = 5 }, { health = 5, music = "boss-regent" }] }
wave = [{ at = 1, music = "dunes" }, { at = 2, boss = "hulk" }]
`))
}

func FuzzAnyDecodedWorldIsHeard(f *testing.F) {
	l := listen(f)
	botmatchtest.FuzzWorlds(f, func(v render.View) {
		l.Events(v.World.Events(), firstSlot)
		l.Music(MusicFor(v.World, firstSlot))
		l.read()
	})
}
