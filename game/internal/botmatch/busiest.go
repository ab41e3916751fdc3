package botmatch

import (
	"errors"

	"wingmates/world"
)

// LongestMatch is when to give up on bots that neither win nor lose.
const LongestMatch = 15 * 60 * world.TicksPerSecond

// Busiest flies each plan, and returns a match that is lead ticks short of the moment when
// a boss fight of any of them has most on the field.
func Busiest(trials []Plan, lead world.Tick) (*Match, error) {
	best, most, when := Plan{}, 0, world.Tick(0)
	for _, trial := range trials {
		m, err := Begin(trial)
		if err != nil {
			return nil, err
		}
		if load, tick := m.peak(); load > most {
			best, most, when = trial, load, tick
		}
	}
	if most == 0 {
		return nil, errors.New("the bots met no boss: name a mission of the campaign")
	}
	m, err := Begin(best)
	for err == nil && m.World.Tick < when-lead {
		m.Step()
	}
	return m, err
}

// peak flies to the end, and returns the most that was on the field with a final boss, and when.
func (m *Match) peak() (most int, when world.Tick) {
	for w := m.World; w.Outcome == world.Undecided && w.Tick < LongestMatch; m.Step() {
		if boss, ok := w.Boss(); ok && boss.Final {
			if load := len(w.Bullets) + len(w.Shots) + len(w.Enemies); load > most {
				most, when = load, w.Tick
			}
		}
	}
	return most, when
}
