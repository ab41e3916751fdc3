package band_test

import (
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/sound/meter"
	"wingmates/game/internal/sound/score"
)

// span is the number of seconds over which quiet and loud are judged.
const span = 8

// epics are the long tracks: each mission's, and the last boss's.
var epics = []string{
	"coast", "canyon", "jungle", "glacier", "city", "volcano",
	"gale", "harvest", "alpine", "dunes", "airship", "zenith", "boss-regent",
}

// extremes guesses from the notes where the quietest and the loudest span begin, and returns the music
// from each on. Rendering only those takes a tenth of the time that the whole track would.
func extremes(s *score.Score) (quietest, loudest *score.Score) {
	weights := make([]float64, s.Length)
	for _, n := range s.Notes {
		level := n.Level * s.Parts[n.Part].Level
		for at := n.At; at < n.At+n.Length; at++ {
			weights[at] += level * level
		}
	}
	steps := min(score.Step(span/s.StepSeconds), s.Length-s.LoopStart)
	var sums []float64
	for at := s.LoopStart; at+steps <= s.Length; at++ {
		var sum float64
		for _, weight := range weights[at : at+steps] {
			sum += weight
		}
		sums = append(sums, sum)
	}
	where := func(sum float64) score.Step { return s.LoopStart + score.Step(slices.Index(sums, sum)) }
	return from(s, where(slices.Min(sums))), from(s, where(slices.Max(sums)))
}

// from returns a score that begins at a step of another, with the notes that are sounding there.
func from(s *score.Score, start score.Step) *score.Score {
	start -= start % 2 // keeps the swing
	rest := *s
	rest.Notes, rest.Length, rest.Loops = nil, s.Length-start, false
	for _, n := range s.Notes {
		if end := n.At + n.Length - start; end > 0 {
			n.At = max(n.At-start, 0)
			n.Length = end - n.At
			rest.Notes = append(rest.Notes, n)
		}
	}
	return &rest
}

func assertClean(t *testing.T, r meter.Recording, seconds float64) {
	t.Helper()
	l := r.Measure()
	assert.Less(t, l.Peak, 0.89, "it must not need the limiter")
	assert.InDelta(t, -19.5, meter.Decibels(l.RMS), 3.5, "loudness")
	assert.InDelta(t, 0, meter.Decibels(l.Left/l.Right), 2.5, "balance")
	assert.InDelta(t, 0, l.Offset, 0.001, "DC")
	assert.True(t, slices.ContainsFunc(r, func(f [2]float32) bool { return f[0]-f[1] > 0.05 }), "stereo")
	hole, _ := r.Between(0, seconds).Range(1)
	assert.Greater(t, meter.Decibels(hole), -36.0, "a hole")
}

func TestEveryTrackIsLevelledAndTheLongOnesHaveRealQuietAndLoud(t *testing.T) {
	for name, s := range tracks(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			seconds := s.Seconds(s.Length)
			if os.Getenv("WINGMATES_WHOLE_TRACKS") != "" {
				assertClean(t, record(s, seconds), seconds)
			}
			quietest, loudest := extremes(s)
			seconds = min(seconds, span)
			loud := record(loudest, seconds)
			assertClean(t, loud, seconds)
			if !slices.Contains(epics, name) {
				return
			}
			quiet := record(quietest, span).Measure().RMS
			assert.Greater(t, meter.Decibels(loud.Measure().RMS/quiet), 9.0, "from quiet to loud")
			assert.Greater(t, meter.Decibels(quiet), -32.0, "the quiet must carry through a battle")
			assert.GreaterOrEqual(t, players(loudest), 2*players(quietest), "the band thins out, and does not only play softly")
		})
	}
}

// players counts the parts that are heard in a score's first span.
func players(s *score.Score) int {
	heard := map[int]bool{}
	for _, n := range s.Notes {
		if s.Seconds(n.At) < span-1 {
			heard[n.Part] = true
		}
	}
	return len(heard)
}

func TestTracksLastAsLongAsTheirJobs(t *testing.T) {
	scores := tracks(t)
	for _, name := range epics {
		require.Contains(t, scores, name)
	}
	for name, s := range scores {
		seconds := s.Seconds(s.Length) - s.Seconds(s.LoopStart)
		loops := true
		switch {
		case name == "victory", name == "defeat":
			loops = false
			assert.Less(t, seconds, 8.0, name)
		case name == "ending":
			loops = false
			assert.InDelta(t, 90, seconds, 5, name)
		case slices.Contains(epics, name):
			assert.GreaterOrEqual(t, seconds, 120.0, name)
		default:
			assert.GreaterOrEqual(t, seconds, 45.0, name)
		}
		assert.Equal(t, loops, s.Loops, name)
	}
}
