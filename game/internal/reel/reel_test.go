package reel

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/game/internal/battleview"
	"wingmates/game/internal/bot"
	"wingmates/game/internal/player"
	"wingmates/world"
)

const second = world.TicksPerSecond

var builtIn = sync.OnceValues(func() (*world.Rules, error) { return world.LoadRules(assets.Rules()) })

// record has bots fly a mission for up to that long, and returns the hash of each tick too.
func record(tb testing.TB, id string, pilots int, ticks world.Tick) (*world.Recording, []uint64) {
	rules, err := builtIn()
	require.NoError(tb, err)
	mission, err := rules.Mission(id)
	require.NoError(tb, err)
	w := world.New(world.Setup{Mission: mission, Difficulty: world.Practice, Seed: 1})
	r := &world.Recording{Setup: w.Setup, Pilots: []world.Pilot{{Aircraft: 1, Name: "Ada\x1b", Paint: 2}}}
	hashes := []uint64{w.Hash()}
	var frame world.Frame
	var controls []player.Control
	for i := range pilots {
		frame.Changes = append(frame.Changes, world.Change{Kind: world.Join, Slot: world.Slot(i), Aircraft: world.AircraftID(i + 1)})
		controls = append(controls, bot.New(bot.Casual, uint64(i)))
	}
	for w.Tick < ticks && w.Outcome == world.Undecided {
		w.Step(&frame)
		r.Add(&frame, w)
		frame.Changes, hashes = nil, append(hashes, w.Hash())
		for i, c := range controls {
			frame.Inputs[i] = c.Fly(w, world.Slot(i))
		}
	}
	return r, hashes
}

// withReel runs on virtual time, in which the first Update scans everything.
func withReel(t *testing.T, test func(t *testing.T, r *Reel, hashes []uint64)) {
	recording, hashes := record(t, "dawn-patrol", 2, 20*second)
	synctest.Test(t, func(t *testing.T) { test(t, New(recording), hashes) })
}

func play(r *Reel, d time.Duration) {
	const frame = 10 * time.Millisecond
	for range d / frame {
		r.Update(frame, false)
	}
}

func TestEachSpeedPlaysItsShareOfASecond(t *testing.T) {
	withReel(t, func(t *testing.T, r *Reel, _ []uint64) {
		r.ChangeSpeed(-10)
		for _, speed := range speeds {
			r.Seek(0)
			play(r, time.Second)
			assert.InDelta(t, speed*second, int(r.At()), 1, "at %v×", speed)
			r.ChangeSpeed(+1)
		}
		assert.Equal(t, 8.0, r.Speed(), "it does not wrap round")
	})
}

func TestSlowMotionMovesOnInEveryFrame(t *testing.T) {
	withReel(t, func(t *testing.T, r *Reel, _ []uint64) {
		r.ChangeSpeed(-2)
		for range 20 {
			before := float64(r.At()) + r.Alpha()
			r.Update(tickTime, false)
			assert.InDelta(t, 0.25, float64(r.At())+r.Alpha()-before, 0.001)
		}
	})
}

func TestASeekWaitsForTheScanAndStepsGoOneTick(t *testing.T) {
	withReel(t, func(t *testing.T, r *Reel, hashes []uint64) {
		r.Pause()
		r.Seek(777)
		require.True(t, r.Seeking())
		assert.EqualValues(t, 777, r.At())
		play(r, time.Second)
		assert.Equal(t, hashes[777], r.World().Hash())

		r.Step(false)
		assert.Equal(t, hashes[776], r.World().Hash())
		r.Step(true)
		r.Step(true)
		assert.Equal(t, hashes[778], r.World().Hash())
		assert.Equal(t, tickTime, r.Played())
	})
}

type stage struct {
	cuts  int
	runUp time.Duration
}

func (s *stage) Cut()                                       { s.cuts, s.runUp = s.cuts+1, 0 }
func (s *stage) RunUp(_ battleview.Source, d time.Duration) { s.runUp += d }

func TestASeekCutsRunsUpAndSoundsNothing(t *testing.T) {
	withReel(t, func(t *testing.T, r *Reel, _ []uint64) {
		var shown stage
		r.Stage = &shown
		play(r, time.Second)
		r.Seek(15 * second)
		assert.Equal(t, stage{1, second * tickTime}, shown)
		assert.Empty(t, r.Events())
		for _, p := range r.Players() {
			assert.InDelta(t, p.At.X, p.Was.X, 10, "nobody flies across the field")
		}
	})
}

func TestPlayAtTheEndBeginsAgain(t *testing.T) {
	withReel(t, func(t *testing.T, r *Reel, _ []uint64) {
		r.ChangeSpeed(+3)
		play(r, 3*time.Second)
		require.True(t, r.Ended())
		r.Toggle()
		assert.Zero(t, r.At())
		assert.False(t, r.Paused())
	})
}

func TestPilotsHaveTheirNamesAndPaintsAndOneIsFollowed(t *testing.T) {
	withReel(t, func(t *testing.T, r *Reel, _ []uint64) {
		play(r, time.Second)
		r.Follow(2)
		ada, other := r.Players()[0], r.Players()[1]
		assert.Equal(t, "Ada", ada.Name)
		assert.EqualValues(t, 2, ada.Paint)
		assert.Equal(t, "Pilot", other.Name, "the file does not say")
		assert.Equal(t, []player.Source{player.Server, player.Local}, []player.Source{ada.Source, other.Source})
	})
}

// BenchmarkSeek goes to the end of a mission that has just been opened, and then about in it.
func BenchmarkSeek(b *testing.B) {
	recording, _ := record(b, "iron-crown", 4, 600*second)
	b.Logf("%d ticks", recording.Ticks())
	open := func() *Reel {
		r := New(recording)
		for r.Seek(recording.Ticks()); r.Seeking(); {
			r.Update(0, false)
		}
		return r
	}
	b.Run("unscanned", func(b *testing.B) {
		for b.Loop() {
			open()
		}
	})
	b.Run("scanned", func(b *testing.B) {
		const stride = 7919
		for r := open(); b.Loop(); {
			r.Seek((r.At() + stride) % recording.Ticks())
		}
	})
}
