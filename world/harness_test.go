package world

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"wingmates/assets"
)

var loadRules = sync.OnceValues(func() (*Rules, error) { return LoadRules(assets.Rules()) })

func builtIn(t testing.TB) *Rules {
	t.Helper()
	rules, err := loadRules()
	require.NoError(t, err)
	return rules
}

func mission(t testing.TB, id string) *Mission {
	t.Helper()
	m, err := builtIn(t).Mission(id)
	require.NoError(t, err)
	return m
}

// custom compiles the body of a mission file.
func custom(t testing.TB, body string) *Mission {
	t.Helper()
	m, err := builtIn(t).Compile("test.toml", []byte("format = 1\nname = 'Test'\n"+body))
	require.NoError(t, err)
	return m
}

// emptySky is a mission in which nothing happens for a long time.
const emptySky = "wave = [{ at = 1000, say = 'The end' }]\n"

// launchFrame is tick 0 for a team of default aircraft.
func launchFrame(pilots int) *Frame {
	var f Frame
	for slot := range pilots {
		f.Changes = append(f.Changes, Change{Kind: Join, Slot: Slot(slot), Aircraft: AircraftID(slot + 1)})
	}
	return &f
}

// start returns a match in the mission's first mode, just after the launch.
func start(m *Mission, difficulty Difficulty, pilots int) *World {
	w := New(Setup{Mission: m, Mode: m.Modes[0], Difficulty: difficulty, Seed: 1})
	w.Step(launchFrame(pilots))
	return w
}

// hold steps for a while with the same inputs, by slot, and returns what happened.
func hold(w *World, ticks Tick, inputs ...Input) (events []Event) {
	var f Frame
	copy(f.Inputs[:], inputs)
	for range ticks {
		w.Step(&f)
		events = append(events, w.Events()...)
	}
	return events
}

// holdUntil steps with the same inputs until done, which must be within limit.
func holdUntil(t testing.TB, w *World, limit Tick, done func() bool, inputs ...Input) {
	t.Helper()
	for deadline := w.Tick + limit; !done(); hold(w, 1, inputs...) {
		if w.Tick >= deadline {
			require.FailNow(t, "it never happened", "waited %d ticks", limit)
		}
	}
}

func change(w *World, kind ChangeKind, slot Slot) {
	w.Step(&Frame{Changes: []Change{{Kind: kind, Slot: slot, Aircraft: AircraftID(1000 + w.Tick)}}})
}

func countOf(events []Event, kind EventKind) (n int) {
	for _, e := range events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

func at(x, y Fixed) Vec { return Vec{X: x * Unit, Y: y * Unit} }

// shootAt puts an enemy bullet, old enough to hurt, on an aircraft.
func shootAt(w *World, slot Slot) {
	w.Bullets = append(w.Bullets, Bullet{ID: uint32(w.Tick), Pos: w.Aircraft[slot].Pos, Radius: 4 * Unit, Age: longestFlight - 1})
}

// shootDown ends an aircraft with one bullet.
func shootDown(w *World, slot Slot) {
	w.Aircraft[slot].Health, w.Aircraft[slot].Shield = 1, 0
	shootAt(w, slot)
	hold(w, 1)
}
