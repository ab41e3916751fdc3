package sound

import (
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
		assert.Greater(t, meter.Decibels(quietest), -30.0)
		assert.Less(t, meter.Decibels(loudest), -12.0)
		keep(t, r)
	})
}

func TestOnlyTheLastBossHasTheBossTheme(t *testing.T) {
	m, err := botmatch.Begin(botmatch.Plan{Mission: "dawn-patrol", Aircraft: 1})
	require.NoError(t, err)
	heard := map[string]string{}
	for w := m.World; w.Outcome == world.Undecided && len(heard) < 2; m.Step() {
		if boss, fighting := w.Boss(); fighting {
			heard[boss.Name] = MusicFor(w, firstSlot)
		}
	}
	assert.Equal(t, map[string]string{"Condor": "coast", "Leviathan": bossTheme}, heard)
}

func FuzzAnyDecodedWorldIsHeard(f *testing.F) {
	l := listen(f)
	botmatchtest.FuzzWorlds(f, func(v render.View) {
		l.Events(v.World.Events(), firstSlot)
		l.Music(MusicFor(v.World, firstSlot))
		l.read()
	})
}
