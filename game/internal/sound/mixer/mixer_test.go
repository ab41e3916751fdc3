package mixer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/sound/meter"
	"wingmates/game/internal/sound/mixer"
	"wingmates/game/internal/sound/score"
	"wingmates/game/internal/sound/synth"
)

var plain = mixer.Delivery{Level: 1, Pan: -1, Speed: 1}

func newMixer() *mixer.Mixer {
	m := new(mixer.Mixer)
	m.SetGains(1, 1)
	meter.Record(0.1, m.Render)
	return m
}

func tone(hertz, level float64, priority mixer.Priority, copies int) *mixer.Effect {
	clip := synth.Recipe{{Wave: synth.Sine, Attack: 0.01, Length: 0.5, From: hertz, Level: 1, Hold: 0.9}}.Bake()
	return &mixer.Effect{Clip: clip, Level: level, Priority: priority, Copies: copies}
}

// heard returns the strength of a frequency over the next moment.
func heard(m *mixer.Mixer, hertz float64) float64 {
	return meter.Record(0.2, m.Render).Between(0.05, 0.2).Amplitude(hertz)
}

func drone(t *testing.T, play, note string) *score.Score {
	t.Helper()
	s, err := score.Parse("drone", "tempo 120\npart p flute echo 0 hold 1\nplay "+play+"\nsection s\nchords C\np "+note+":16")
	require.NoError(t, err)
	return s
}

func TestAnOverloadIsTurnedDownNotClipped(t *testing.T) {
	m := newMixer()
	m.Play(tone(400, 10, mixer.Action, 1), plain)
	r := meter.Record(0.4, m.Render)
	assert.InDelta(t, mixer.Ceiling, r.Measure().Peak, 1e-4)
	steady := r.Between(0.1, 0.4)
	assert.Less(t, steady.Amplitude(1200), steady.Amplitude(400)/100, "clipping would add a third harmonic")

	meter.Record(1.5, m.Render)
	m.Play(tone(400, 0.5, mixer.Action, 1), plain)
	assert.InDelta(t, 0.5, heard(m, 400), 0.02, "the gain comes back")
}

func TestVoicesAreLimitedAndGoToWhatMattersMost(t *testing.T) {
	const level = 0.02
	crowd := func(priority mixer.Priority) *mixer.Mixer {
		m, e := newMixer(), tone(400, level, priority, 100)
		for range 100 {
			m.Play(e, plain)
		}
		return m
	}
	assert.InEpsilon(t, mixer.MaxVoices*level, heard(crowd(mixer.Action), 400), 0.03)

	m := crowd(mixer.Action)
	m.Play(tone(1000, level, mixer.Alert, 1), plain)
	assert.InEpsilon(t, level, heard(m, 1000), 0.05, "an alert takes a voice")

	m = crowd(mixer.Action)
	m.Play(tone(1000, level, mixer.Background, 1), plain)
	assert.Less(t, heard(m, 1000), level/100, "a distant gun does not")
}

func TestOneEffectCannotHogTheVoices(t *testing.T) {
	for gap, want := range map[float64]float64{0: 0.3, 0.05: 0.1} {
		m, e := newMixer(), tone(400, 0.1, mixer.Action, 3)
		e.Gap = gap
		for range 10 {
			m.Play(e, plain)
		}
		assert.InEpsilon(t, want, heard(m, 400), 0.03)
	}
}

func TestReplacingAVoiceDoesNotClick(t *testing.T) {
	m, e := newMixer(), tone(100, 0.5, mixer.Action, 1)
	var r meter.Recording
	for range 10 {
		m.Play(e, plain)
		r = append(r, meter.Record(0.032, m.Render)...)
	}
	assert.Less(t, r.Measure().Jump, 0.02)
}

func TestTracksCrossFade(t *testing.T) {
	m := newMixer()
	m.Music(drone(t, "loop s", "a3"), nil)
	steady := meter.Record(0.5, m.Render).Between(0.3, 0.5)

	m.Music(drone(t, "loop s", "c4"), nil)
	r := meter.Record(1.3, m.Render)
	during, later := r.Between(0.1, 0.3), r.Between(1.1, 1.3)
	assert.Greater(t, during.Amplitude(220), steady.Amplitude(220)/3)
	assert.Greater(t, during.Amplitude(261.6), steady.Amplitude(220)/3)
	assert.Less(t, later.Amplitude(220), steady.Amplitude(220)/100)
}

func TestQuickChangesOfTrackEndOnTheLastWithoutAClick(t *testing.T) {
	m := newMixer()
	var r meter.Recording
	for _, note := range []string{"c3", "d3", "e3", "f3", "a3"} {
		m.Music(drone(t, "loop s", note), nil)
		r = append(r, meter.Record(0.2, m.Render)...)
	}
	r = append(r, meter.Record(1.2, m.Render)...)
	assert.Greater(t, heard(m, 220), 0.03)
	assert.Less(t, r.Measure().Jump, 0.01)
}

func TestAStingerGivesWayToTheNextTrack(t *testing.T) {
	m := newMixer()
	m.Music(drone(t, "s", "c4"), drone(t, "loop s", "a3"))
	assert.Less(t, heard(m, 220), 0.001)
	meter.Record(4.2, m.Render)
	assert.Greater(t, heard(m, 220), 0.03)
}
