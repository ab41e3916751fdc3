package band_test

import (
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/game/internal/sound/band"
	"wingmates/game/internal/sound/meter"
	"wingmates/game/internal/sound/score"
	"wingmates/game/internal/sound/synth"
)

func record(s *score.Score, seconds float64) meter.Recording {
	b := new(band.Band)
	b.Start(s)
	return meter.Record(seconds, b.Render)
}

func tracks(tb testing.TB) map[string]*score.Score {
	tb.Helper()
	scores, err := score.LoadAll(assets.Music())
	require.NoError(tb, err)
	require.NotEmpty(tb, scores)
	return scores
}

func TestALoopSoundsExactlyLikeTheSameMusicWrittenOut(t *testing.T) {
	// The pad and the echo are still ringing at the seam. The tempo puts no note on a block's edge.
	const music = `
tempo 233.3
part pad pad echo 0.5 hold 1.2
section intro
chords G
kick X...X...X...X...
section verse
chords C F
pad *:8 *
snare X...X...X...X..X
`
	looped, err := score.Parse("looped", "play intro loop verse"+music)
	require.NoError(t, err)
	writtenOut, err := score.Parse("written out", "play intro verse verse verse verse"+music)
	require.NoError(t, err)

	want, got := record(writtenOut, 5), record(looped, 5)
	require.Greater(t, want.Between(4, 5).Measure().RMS, 0.01)
	assert.True(t, slices.Equal(want, got))
}

func TestEveryTrackIsLevelledAndInStereo(t *testing.T) {
	for name, s := range tracks(t) {
		t.Run(name, func(t *testing.T) {
			seconds := s.Seconds(s.Length)
			if os.Getenv("WINGMATES_WHOLE_TRACKS") == "" {
				seconds = min(seconds, s.Seconds(s.LoopStart)+5)
			}
			r := record(s, seconds)
			l := r.Measure()
			assert.Less(t, l.Peak, 0.89, "it must not need the limiter")
			assert.InDelta(t, -20.5, meter.Decibels(l.RMS), 3, "loudness")
			assert.InDelta(t, 0, meter.Decibels(l.Left/l.Right), 2, "balance")
			assert.InDelta(t, 0, l.Offset, 0.001, "DC")
			assert.True(t, slices.ContainsFunc(r, func(f [2]float32) bool { return f[0]-f[1] > 0.05 }), "stereo")
			for at := 0.0; at+1 < seconds; at++ {
				assert.Greater(t, meter.Decibels(r.Between(at, at+1).Measure().RMS), -32.0, "a hole at %v s", at)
			}
		})
	}
}

func TestThemesAreFullPiecesAndStingersAreShort(t *testing.T) {
	for name, s := range tracks(t) {
		seconds := s.Seconds(s.Length) - s.Seconds(s.LoopStart)
		if name == "victory" || name == "defeat" {
			assert.False(t, s.Loops, name)
			assert.Less(t, seconds, 8.0, name)
			continue
		}
		assert.True(t, s.Loops, name)
		assert.True(t, 45 <= seconds && seconds <= 90, "%s loops after %.0f s", name, seconds)
	}
}

// BenchmarkTrack plays each track from its start to its end.
func BenchmarkTrack(b *testing.B) {
	for name, s := range tracks(b) {
		b.Run(name, func(b *testing.B) {
			seconds := s.Seconds(s.Length)
			players := new(band.Band)
			var block synth.Block
			for b.Loop() {
				players.Start(s)
				for range int(seconds / synth.BlockSeconds) {
					players.Render(&block)
				}
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N)/seconds, "%core")
		})
	}
}
