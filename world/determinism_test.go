package world

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// longestMatch is as far as tests follow a match that need not end, such as endless.
const longestMatch = 600 * second

// hasten ends a boss's phase that has been fought for a while, since pilots who fly at random would take minutes.
func hasten(w *World) {
	if w.fight.bossState == fighting && w.fight.timer > 8*second {
		w.fight.health = 0
		w.wreckParts()
	}
}

// eachMatch runs a subtest for every built-in mission and every mode; the arenas share the
// versus modes out among them. A short run takes the first mission alone.
func eachMatch(t *testing.T, test func(*testing.T, Setup)) {
	t.Helper()
	const arenas = 3
	for i, m := range builtIn(t).Missions() {
		if len(m.bouts) > 0 && m.ID != "storm-rush" { // one rush stands for all
			continue
		}
		for j, mode := range m.Modes {
			if (i == 0 || !testing.Short()) && (!mode.Versus() || (i+j)%arenas == 0) {
				t.Run(m.ID+"/"+mode.String(), func(t *testing.T) {
					test(t, Setup{Mission: m, Mode: mode, Difficulty: Practice, Seed: 7})
				})
			}
		}
	}
}

func limitOf(setup Setup) Tick {
	if setup.Mode == Coop {
		return longestMatch
	}
	return 150 * second
}

func TestEqualFramesGiveEqualHashes(t *testing.T) {
	m := mission(t, "dawn-patrol")
	one, other := start(m, Normal, 3), start(m, Normal, 3)
	seen := map[uint64]bool{}
	for range 30 * second {
		f := hunting(one)
		one.Step(f)
		other.Step(f)
		require.Equal(t, one.Hash(), other.Hash())
		seen[one.Hash()] = true
	}
	assert.Len(t, seen, int(30*second), "the hash changes every tick")

	hold(one, 1, Input{Stick: StickToward(0, false)})
	hold(other, 1, Input{Stick: StickToward(1, false)})
	assert.NotEqual(t, one.Hash(), other.Hash())
}

func TestRewindingEveryTickChangesNothing(t *testing.T) {
	eachMatch(t, func(t *testing.T, setup Setup) {
		if setup.Mode != Coop {
			setup.Difficulty = Easy
		}
		straight, rewound, saved := New(setup), New(setup), new(World)
		for f := launchFrame(2); straight.Outcome == Undecided && straight.Tick < limitOf(setup); f = hunting(straight) {
			hasten(straight)
			hasten(rewound)
			straight.Step(f)

			saved.CopyFrom(rewound)
			rewound.Step(&Frame{Guess: true, Inputs: [MaxAircraft]Input{{Stick: 3, Buttons: Sweep | Special}}})
			rewound.CopyFrom(saved)
			rewound.Step(f)

			if straight.Hash() != rewound.Hash() || len(straight.Events()) != len(rewound.Events()) {
				require.FailNow(t, "the rewound world differs", "at tick %d", straight.Tick)
			}
		}
		if setup.Mode == Coop {
			assert.Equal(t, Victory, straight.Outcome)
		}
	})
}

func TestLateJoinerFliesOnFromASnapshot(t *testing.T) {
	eachMatch(t, func(t *testing.T, setup Setup) {
		host, guest := New(setup), New(setup)
		for f := launchFrame(3); host.Outcome == Undecided && host.Tick < limitOf(setup); f = hunting(host) {
			hasten(host)
			hasten(guest)
			host.Step(f)
			guest.Step(f)
			if host.Tick%97 == 0 {
				require.Equal(t, host.Hash(), guest.Hash(), "tick %d", host.Tick)
				var err error
				guest, err = Decode(setup.Mission, host.Encode(nil))
				require.NoError(t, err, "tick %d", host.Tick)
			}
		}
	})
}

func TestEventKeysAreUniqueInAMatch(t *testing.T) {
	for _, m := range recordedMissions(t) {
		seen := map[uint64]Event{}
		recordedMatch(m, func(w *World) {
			for _, e := range w.Events() {
				if earlier, again := seen[e.Key]; again {
					require.FailNow(t, "two events share a key", "%+v and %+v", earlier, e)
				}
				seen[e.Key] = e
			}
		})
	}
}

func TestAKillKeepsItsKeyOnAnotherTick(t *testing.T) {
	m := custom(t, `wave = [{ at = 0, enemy = "balloon", path = "still", from = "field", x = 640, y = 300 }]`)
	keyAfter := func(wait Tick) uint64 {
		w := start(m, Normal, 1)
		hold(w, wait)
		for _, e := range hold(w, second, Input{Buttons: Fire}) {
			if e.Kind == EnemyDestroyed {
				return e.Key
			}
		}
		return uint64(wait)
	}
	assert.Equal(t, keyAfter(30), keyAfter(35))
}
