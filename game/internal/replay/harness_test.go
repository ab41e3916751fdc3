package replay

import (
	"fmt"
	"math/rand/v2"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/world"
)

var (
	loadRules = sync.OnceValues(func() (*world.Rules, error) { return world.LoadRules(assets.Rules()) })
	noon      = time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)
)

// smallRules keep the tests' files small and quick to read.
var smallRules = sync.OnceValues(func() (*world.Rules, error) { return world.LoadRules(os.DirFS("../../../world/testdata/recorded")) })

// flight is a match in which the pilots move their sticks every three to six ticks.
type flight struct {
	*world.World
	recording *world.Recording
	frame     world.Frame
	random    *rand.Rand
	moveAt    []world.Tick
}

func takeOff(setup world.Setup, pilots int) *flight {
	f := &flight{World: world.New(setup), recording: &world.Recording{Setup: setup}, random: rand.New(rand.NewPCG(1, 2)), moveAt: make([]world.Tick, pilots)}
	for slot := range world.Slot(pilots) {
		id := world.AircraftID(slot + 1)
		f.frame.Changes = append(f.frame.Changes, world.Change{Slot: slot, Aircraft: id})
		f.recording.Pilots = append(f.recording.Pilots, world.Pilot{Aircraft: id, Name: "Zoë " + string(rune('A'+slot)), Paint: uint8(slot)})
	}
	return f
}

// hop begins a mission that is won after some seconds.
func hop(t testing.TB, seconds int) *flight {
	t.Helper()
	rules, err := smallRules()
	require.NoError(t, err)
	mission, err := rules.Compile("My Hop.toml", fmt.Appendf(nil, "format = 1\nname = 'Hop'\nwave = [{ at = %d, say = 'Done' }]\n", seconds))
	require.NoError(t, err)
	return takeOff(world.Setup{Mission: mission, Difficulty: world.Normal, Seed: 1 << 63}, 2)
}

func (f *flight) steer() {
	for slot, at := range f.moveAt {
		if f.Tick >= at {
			f.frame.Inputs[slot] = world.Input{Stick: world.Stick(f.random.IntN(int(world.MaxStick) + 1)), Buttons: world.Fire}
			f.moveAt[slot] = f.Tick + world.Tick(3+f.random.IntN(4))
		}
	}
}

func (f *flight) step() {
	f.steer()
	f.Step(&f.frame)
	f.recording.Add(&f.frame, f.World)
	f.frame.Changes = nil
}

// flyTo goes to a tick or the outcome, and shows each tick to a writer, if there is one.
func (f *flight) flyTo(tick world.Tick, w *Writer, now time.Time) *flight {
	for f.Tick < tick && f.Outcome == world.Undecided {
		f.step()
		if w != nil {
			w.Update(f.recording, f.World, now)
			_ = w.disk.now(func(files) error { return nil })
		}
	}
	return f
}

func (f *flight) file(t testing.TB) []byte {
	t.Helper()
	data, err := Encode(f.recording, Summarise(f.recording, f.World, noon))
	require.NoError(t, err)
	return data
}

// played returns the world at the end of a file.
func played(t testing.TB, data []byte) *world.World {
	t.Helper()
	r, err := Decode("a.replay", data)
	require.NoError(t, err)
	w := world.New(r.Setup)
	for w.Tick < r.Ticks() {
		require.NoError(t, r.Play(w))
	}
	return w
}
