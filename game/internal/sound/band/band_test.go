package band_test

import (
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
	names, err := score.Names(assets.Music())
	require.NoError(tb, err)
	require.NotEmpty(tb, names)
	scores := map[string]*score.Score{}
	for _, name := range names {
		scores[name], err = score.Load(assets.Music(), name)
		require.NoError(tb, err)
	}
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

// BenchmarkReadScores is the music's share of the work before the first sound.
func BenchmarkReadScores(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		tracks(b)
	}
}
