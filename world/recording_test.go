package world

import (
	"encoding/hex"
	"io"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// flown is a match that is being recorded.
type flown struct {
	*World
	recording *Recording
}

func takeOff(m *Mission, pilots int) flown {
	setup := Setup{Mission: m, Mode: m.Modes[0], Difficulty: Practice, Seed: 7}
	f := flown{New(setup), &Recording{Setup: setup}}
	f.step(launchFrame(pilots))
	return f
}

func (f flown) step(frame *Frame) {
	f.Step(frame)
	f.recording.Add(frame, f.World)
}

// flyTo flies erratically. Another style gives another course of the match.
func (f flown) flyTo(tick Tick, style Stick) flown {
	for f.Tick < tick {
		frame := erratic(f.World)
		frame.Inputs[0].Stick = (frame.Inputs[0].Stick + style) % MaxStick
		if f.Tick == 100 {
			frame.Changes = []Change{{Slot: 31, Aircraft: 1 << 31, Craft: 2, Team: Blue, Bot: true, Loadout: Loadout{1, 2, 3, 1 << 63}}, {Kind: Reassist, Assist: true}}
		}
		f.step(frame)
	}
	return f
}

func (f flown) fork() flown {
	w := new(World)
	w.CopyFrom(f.World)
	return flown{w, f.recording.Clone()}
}

// playThrough returns the hash at the recording's end.
func playThrough(t testing.TB, r *Recording) uint64 {
	t.Helper()
	w := New(r.Setup)
	for w.Tick < r.Ticks() {
		require.NoError(t, r.Play(w))
	}
	require.ErrorIs(t, r.Play(w), io.EOF)
	return w.Hash()
}

func tail(r *Recording) []byte { return r.Excerpt(math.MaxInt, 0) }

func TestRecordingPlaysBackToTheSameWorldAtEveryLength(t *testing.T) {
	f := takeOff(mission(t, "dawn-patrol"), 3)
	for _, tick := range []Tick{1, 59, 60, 61, 101, 120, 500} {
		f.flyTo(tick, 0)
		assert.Equal(t, f.Hash(), playThrough(t, f.recording), "tick %d", tick)
		copied := &Recording{Setup: f.Setup}
		require.NoError(t, copied.Splice(f.recording.Since(copied)))
		assert.Equal(t, f.Hash(), playThrough(t, copied), "as bytes, at tick %d", tick)
	}
}

func TestRecordingEndsWithTheOutcome(t *testing.T) {
	f := takeOff(custom(t, "wave = [{ at = 1, say = 'Done' }]"), 1)
	for f.Outcome == Undecided {
		f.flyTo(f.Tick+1, 0)
	}
	end, hash := f.Tick, f.Hash()
	f.flyTo(end+200, 0)
	assert.Equal(t, end, f.recording.Ticks())
	assert.Equal(t, hash, playThrough(t, f.recording))
}

func TestLatecomerGetsTheStartAPieceAtATime(t *testing.T) {
	host := takeOff(mission(t, "dawn-patrol"), 2).flyTo(1234, 0)
	late := host.fork()
	late.recording = &Recording{Setup: host.Setup}
	require.NoError(t, late.recording.Splice(tail(host.recording)))
	assert.Equal(t, 20, late.recording.Missing())
	assert.ErrorIs(t, late.recording.Play(New(host.Setup)), io.EOF)
	assert.Nil(t, late.recording.Excerpt(20, 1000), "it cannot pass on what it lacks")

	pieces := 0
	for ; late.recording.Missing() > 0; pieces++ {
		late.flyTo(late.Tick+25, 0)
		piece := host.recording.Excerpt(late.recording.Missing(), 2000)
		assert.LessOrEqual(t, len(piece), 2020)
		require.NoError(t, late.recording.Prepend(piece))
	}
	assert.Greater(t, pieces, 3)
	assert.Equal(t, late.Hash(), playThrough(t, late.recording))
}

func TestAfterASplitOnlyTheSecondsThatDifferAreFetched(t *testing.T) {
	host := takeOff(mission(t, "dawn-patrol"), 2).flyTo(610, 0)
	alone := host.fork().flyTo(1500, 1)
	saved := alone.recording.Clone()
	host.flyTo(800, 0)

	require.NoError(t, alone.recording.Splice(tail(host.recording)))
	assert.ErrorIs(t, alone.recording.Prepend(saved.Excerpt(13, 0)), errDoesNotFit)
	var asked []int
	for alone.recording.Missing() > 0 {
		asked = append(asked, alone.recording.Missing())
		require.NoError(t, alone.recording.Prepend(host.recording.Excerpt(alone.recording.Missing(), 0)))
	}
	assert.Equal(t, []int{13, 12, 11}, asked)
	assert.Equal(t, host.Hash(), playThrough(t, alone.recording))

	require.NoError(t, saved.Splice(alone.recording.Since(saved)))
	assert.Equal(t, host.Hash(), playThrough(t, saved))
}

func TestMatchGoesOnFromWhereARecordingIsTruncated(t *testing.T) {
	whole := takeOff(mission(t, "dawn-patrol"), 2).flyTo(400, 0)
	for _, tick := range []Tick{1, 60, 130, 399, 400} {
		again := takeOff(whole.Setup.Mission, 2).flyTo(tick, 0)
		again.recording = whole.recording.Clone()
		again.recording.Truncate(tick)
		again.flyTo(450, 1)
		assert.Equal(t, again.Hash(), playThrough(t, again.recording), "from tick %d", tick)
	}
	assert.Equal(t, whole.Hash(), playThrough(t, whole.recording), "a clone leaves it alone")
}

func TestPlayingSaysWhereTheBattleDiffers(t *testing.T) {
	f := takeOff(mission(t, "dawn-patrol"), 1).flyTo(3720, 0)
	w := New(f.Setup)
	for w.Tick < 3719 {
		require.NoError(t, f.recording.Play(w))
	}
	w.Score++
	assert.EqualError(t, f.recording.Play(w), "the battle differs from the one that was recorded, from 1:01 on")
}

func TestRecordingStopsAtItsLimitAndRefusesMore(t *testing.T) {
	w, r := New(Setup{Mission: custom(t, emptySky)}), new(Recording)
	for ; w.Tick == r.Ticks(); r.Add(&Frame{Inputs: [MaxAircraft]Input(slices.Repeat([]Input{{Stick(w.Tick % 2), Buttons(w.Tick % 2)}}, MaxAircraft))}, w) {
		w.Tick++
	}
	assert.InDelta(t, maxRecordedBytes, r.size, maxSecondBytes)
	copied := new(Recording)
	require.NoError(t, copied.Splice(r.Since(copied)), "whatever was recorded can be read")

	longer := &Recording{seconds: slices.Concat(r.seconds, r.seconds[:9])}
	assert.ErrorIs(t, copied.Splice(longer.Since(new(Recording))), errTooLong)
	assert.Equal(t, r.Ticks(), copied.Ticks())
}

// The example in docs/replay-format.md.
func TestExcerptHasTheDocumentedBytes(t *testing.T) {
	f := takeOff(custom(t, emptySky), 1)
	for range 2 {
		f.step(&Frame{Inputs: [MaxAircraft]Input{{Stick: 13, Buttons: Fire}}})
	}
	assert.Equal(t, "00"+"00000000"+"03"+"14"+"01"+"0100020d"+"01000201"+"000000000000000000"+"0100", hex.EncodeToString(tail(f.recording)))
}

func FuzzSplice(f *testing.F) {
	m := custom(f, emptySky)
	match := takeOff(m, 2).flyTo(130, 0)
	f.Add(match.recording.Since(new(Recording)), tail(match.recording))
	f.Add(tail(match.recording), match.recording.Excerpt(2, 1000))
	f.Fuzz(func(t *testing.T, first, next []byte) {
		r := &Recording{Setup: match.Setup}
		_, _, _ = r.Splice(first), r.Prepend(next), r.Splice(next)
		assert.Equal(t, sizeOf(r.seconds), r.size)
		if all := r.Since(new(Recording)); all != nil {
			copied := new(Recording)
			require.NoError(t, copied.Splice(all))
			assert.Equal(t, r.Ticks(), copied.Ticks())
		}
		w := New(r.Setup)
		for range min(r.Ticks(), 200) {
			_ = r.Play(w)
		}
		r.Truncate(w.Tick / 2)
	})
}
