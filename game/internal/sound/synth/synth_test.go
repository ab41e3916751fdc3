package synth_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/game/internal/sound/meter"
	"wingmates/game/internal/sound/synth"
)

func recordVoice(v *synth.Voice, seconds float64) meter.Recording {
	return meter.Record(seconds, func(b *synth.Block) {
		*b = (synth.Block{})
		if v.Sounding() {
			v.Render(b)
		}
	})
}

func recordClip(c synth.Clip, speed, seconds float64) meter.Recording {
	p := c.Play(speed, synth.Gains{L: 1, R: 1})
	return meter.Record(seconds, func(b *synth.Block) {
		*b = synth.Block{}
		p.Render(b)
	})
}

func TestEveryInstrumentPlaysInTuneAndFallsSilent(t *testing.T) {
	const concertA, semitone = 69, 1.0595
	for _, name := range synth.InstrumentNames() {
		voice := synth.InstrumentNamed(name).Play(concertA, 0.3, 0.5, 0)
		r := recordVoice(&voice, 3)
		held := r.Between(0.08, 0.28)
		assert.Greater(t, held.Amplitude(440), 8*held.Amplitude(440*semitone), name)
		assert.Greater(t, held.Amplitude(440), 8*held.Amplitude(440/semitone), name)
		assert.False(t, voice.Sounding(), name)
	}
}

func TestAHighSawHasNoFoldedHarmonics(t *testing.T) {
	const hertz = 3000
	clip := synth.Recipe{{Wave: synth.Saw, Length: 0.3, From: hertz, Level: 1, Hold: 0.9}}.Bake()
	r := recordClip(clip, 1, 0.2)
	assert.InDelta(t, 0.5, r.Amplitude(2*hertz)/r.Amplitude(hertz), 0.01, "it is still a saw")
	for n := 8.0; n < 15; n++ {
		folded := r.Amplitude(synth.Rate-n*hertz) / r.Amplitude(hertz)
		assert.Less(t, meter.Decibels(folded), -80.0, "harmonic %v", n)
	}
}

func TestAClipPlayedFasterIsHigherAndShorter(t *testing.T) {
	clip := synth.Recipe{{Wave: synth.Sine, Length: 0.4, From: 500, Level: 1, Hold: 0.9}}.Bake()
	r := recordClip(clip, 2, 0.4)
	assert.InDelta(t, 1, r.Between(0.02, 0.15).Amplitude(1000), 0.05)
	assert.Zero(t, r.Between(0.21, 0.4).Measure().Peak)
}

func TestTheRoomEchoesLeftThenRightAndDiesAway(t *testing.T) {
	room := new(synth.Room)
	room.Reset(0.5)
	in := synth.Block{L: [synth.BlockFrames]float32{1, 1, 1, 1}}
	r := meter.Record(6, func(out *synth.Block) {
		*out = synth.Block{}
		room.Render(out, &in)
		in = synth.Block{}
	})
	first, second := r.Between(0.5, 0.501).Measure(), r.Between(1, 1.001).Measure()
	assert.Greater(t, first.Left, 4*first.Right)
	assert.Greater(t, second.Right, 4*second.Left)
	assert.Less(t, r.Between(5.5, 6).Measure().Peak, first.Peak/100)
}

func TestPanningKeepsThePower(t *testing.T) {
	for _, position := range []float64{-9, -1, -0.3, 0, 0.7, 1} {
		g := synth.Pan(0.5, position)
		assert.InDelta(t, 0.5, math.Hypot(float64(g.L), float64(g.R)), 1e-6)
		assert.Equal(t, position < 0, g.L > g.R)
	}
}
