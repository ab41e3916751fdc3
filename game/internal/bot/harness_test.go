package bot

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/game/internal/player"
	"wingmates/world"
)

const (
	second       = world.TicksPerSecond
	longestMatch = 45 * 60 * second
)

var loadRules = sync.OnceValues(func() (*world.Rules, error) { return world.LoadRules(assets.Rules()) })

func builtIn(t testing.TB) *world.Rules {
	t.Helper()
	rules, err := loadRules()
	require.NoError(t, err)
	return rules
}

// A match is a world and its pilots, with no network between them.
type match struct {
	*world.World
	pilots []player.Control
	frame  world.Frame
}

// newMatch launches skilled bots, one in each of the given aircraft.
func newMatch(setup world.Setup, crafts ...world.Craft) *match {
	m := &match{World: world.New(setup)}
	for slot, craft := range crafts {
		m.pilots = append(m.pilots, New(Skilled, setup.Seed*world.MaxAircraft+uint64(slot)))
		m.frame.Changes = append(m.frame.Changes, world.Change{Slot: world.Slot(slot), Aircraft: world.AircraftID(slot + 1), Craft: craft, Bot: true})
	}
	m.Step(&m.frame)
	m.frame.Changes = nil
	return m
}

func kestrels(n int) []world.Craft { return make([]world.Craft, n) }

func (m *match) tick() {
	for slot, pilot := range m.pilots {
		m.frame.Inputs[slot] = pilot.Fly(m.World, world.Slot(slot))
	}
	m.Step(&m.frame)
}

func (m *match) run(ticks world.Tick) {
	for range ticks {
		m.tick()
	}
}

// until flies until done, and reports whether that came within limit.
func (m *match) until(limit world.Tick, done func() bool) bool {
	for end := m.Tick + limit; m.Tick < end && !done(); {
		m.tick()
	}
	return done()
}

func (m *match) finish() { m.until(longestMatch, func() bool { return m.Outcome != world.Undecided }) }

func (m *match) total(count func(world.Stats) int32) (sum int) {
	for i := range m.Aircraft {
		sum += int(count(m.Aircraft[i].Stats))
	}
	return sum
}

func deaths(s world.Stats) int32 { return s.Deaths }
func hits(s world.Stats) int32   { return s.Hits }

func mission(t testing.TB, id string) *world.Mission {
	t.Helper()
	m, err := builtIn(t).Mission(id)
	require.NoError(t, err)
	return m
}
