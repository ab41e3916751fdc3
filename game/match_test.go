package game

import (
	"flag"
	"os"
	"runtime"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"wingmates/game/internal/bot"
	"wingmates/net"
	"wingmates/world"
)

var soak = flag.Duration("soak", 0, "game time for TestSoak, such as 1h")

// TestMain makes the random matches few and repeatable, unless the command line says otherwise.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.checks", "12")
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	flag.Parse()
	if testing.Short() {
		_ = flag.Set("rapid.checks", "5") // which rapid divides by five
	}
	os.Exit(m.Run())
}

func practice(seed uint64) world.Setup {
	return world.Setup{Mission: rules().Missions()[0], Difficulty: world.Practice, Seed: seed}
}

func missionFor(mode world.Mode) *world.Mission {
	missions := rules().Missions()
	return missions[slices.IndexFunc(missions, func(m *world.Mission) bool { return slices.Contains(m.Modes, mode) })]
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("a long flight for its figures; the random matches run the same goroutines")
	}
}

func fly(t *testing.T, setup world.Setup, test func(*testing.T, *squadron)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s := newSquadron(t, setup)
		defer s.close()
		test(t, s)
	})
}

func TestBadLinksShowOneBattleWithFewLateInputs(t *testing.T) {
	skipIfShort(t)
	const ms = time.Millisecond
	bursty := badRoute
	bursty.up.Burst, bursty.down.Burst = 4, 4
	links := map[string]struct {
		route
		latePercent, meanError float64
	}{
		"150 ms and 5% loss":  {badRoute, 0.2, 45},
		"300 ms and 20% loss": {awfulRoute, 1, 85},
		"slow up, quick down": {route{net.Conditions{Delay: 135 * ms, Jitter: 15 * ms, Loss: 0.1}, net.Conditions{Delay: 15 * ms}}, 0.2, 45},
		"quick up, slow down": {route{net.Conditions{Delay: 15 * ms}, net.Conditions{Delay: 135 * ms, Jitter: 15 * ms, Loss: 0.1}}, 0.2, 45},
		"loss in bursts":      {bursty, 1, 45},
	}
	for name, link := range links {
		t.Run(name, func(t *testing.T) {
			fly(t, practice(1), func(t *testing.T, s *squadron) {
				for range 4 {
					s.join(link.route, bot.Erratic)
				}
				s.run(5 * time.Second)
				meanError, got := s.remoteError(30*time.Second), s.figures()
				t.Logf("%+v, mean error %.1f", got, meanError)
				assert.Greater(t, s.compared, 500)
				assert.Greater(t, got.bullets, 100)
				assert.Zero(t, got.resyncs)
				assert.LessOrEqual(t, got.latePercent, link.latePercent)
				assert.LessOrEqual(t, meanError, link.meanError)
			})
		})
	}
}

// Every mission is flown to its end, bosses and all, and every other mode for two minutes.
func TestWholeMatchesAgreeAndFewBulletsPopAt150ms(t *testing.T) {
	skipIfShort(t)
	var setups []world.Setup
	for _, mission := range rules().Missions() {
		if mission.Modes[0] == world.Coop {
			setups = append(setups, world.Setup{Mission: mission, Difficulty: world.Practice, Seed: 1})
		}
	}
	for _, mode := range world.Modes()[1:] {
		setups = append(setups, world.Setup{Mission: missionFor(mode), Mode: mode, Difficulty: world.Normal, Seed: 1})
	}
	for _, setup := range setups {
		t.Run(setup.Mode.String()+" in "+setup.Mission.ID, func(t *testing.T) {
			t.Parallel()
			fly(t, setup, func(t *testing.T, s *squadron) {
				first := s.join(badRoute, bot.Skilled)
				s.join(badRoute, bot.Skilled)
				for seconds := 0; first.Session.Room().Phase != net.Results && (setup.Mode == world.Coop || seconds < 120); seconds++ {
					require.Less(t, seconds, 600, "the mission ends")
					s.run(time.Second)
				}
				got := s.figures()
				t.Logf("%+v", got)
				assert.Greater(t, s.compared, 100)
				assert.Zero(t, got.resyncs)
				assert.LessOrEqual(t, got.poppedPercent, 0.1)
			})
		})
	}
}

func anyLine(t *rapid.T) net.Conditions {
	milliseconds := func(most int, label string) time.Duration {
		return time.Duration(rapid.IntRange(0, most).Draw(t, label)) * time.Millisecond
	}
	return net.Conditions{
		Delay: milliseconds(170, "delay"), Jitter: milliseconds(40, "jitter"),
		Loss: rapid.Float64Range(0, 0.25).Draw(t, "loss"), Burst: rapid.IntRange(1, 6).Draw(t, "burst"),
		Duplicate: rapid.Float64Range(0, 0.2).Draw(t, "duplicates"),
	}
}

// mishap does one random thing to a squadron.
func mishap(t *rapid.T, s *squadron) {
	const join, leave, cut, mend, sit, stand, reroute = 0, 1, 2, 3, 4, 5, 6
	what := rapid.IntRange(join, reroute).Draw(t, "what")
	if what == join || len(s.wings) < 2 {
		w := s.join(route{anyLine(t), anyLine(t)}, rapid.SampledFrom([]bot.Style{bot.Skilled, bot.Erratic, bot.Restless}).Draw(t, "style"))
		w.drift, w.every = rapid.Float64Range(-0.01, 0.01).Draw(t, "drift"), rapid.IntRange(1, 4).Draw(t, "ticks a frame")
		s.run(4 * time.Second) // an outage before the first answer would be a refusal, and no test of play
		return
	}
	who := rapid.IntRange(0, len(s.wings)-1).Draw(t, "who")
	switch w := s.wings[who]; what {
	case leave:
		w.machine.SetCut(false)
		s.run(4 * time.Second) // so that the goodbye gets through
		w.Session.Close()
		s.wings = slices.Delete(s.wings, who, who+1)
	case cut, mend:
		w.machine.SetCut(what == cut)
	case sit:
		w.AddWingman()
	case stand:
		w.Stand(net.MaxSeats - 1)
	case reroute:
		w.machine.SetConditions(anyLine(t), anyLine(t))
	}
}

func TestWhateverBefallsTheLinksEverybodyEndsUpInOneBattle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		mode := rapid.SampledFrom(world.Modes()).Draw(t, "mode")
		setup := world.Setup{Mission: missionFor(mode), Mode: mode, Difficulty: world.Normal, Seed: rapid.Uint64Min(1).Draw(t, "seed")}
		rapid.SyncTest(t, func(t *rapid.T) {
			s := newSquadron(t, setup)
			defer s.close()
			for range 9 { // short enough for no outage to outlast a seat
				mishap(t, s)
				s.run(time.Duration(rapid.IntRange(0, 2500).Draw(t, "wait")) * time.Millisecond)
			}
			for _, w := range s.wings {
				w.machine.SetCut(false)
			}
			s.run(12 * time.Second)
			requireOneBattle(t, s)
		})
	})
}

func requireOneBattle(t require.TestingT, s *squadron) {
	aircraft := 0
	for _, w := range s.wings {
		for seat := range net.MaxSeats {
			if w.Control(seat) != nil {
				aircraft++
			}
		}
	}
	for _, w := range s.wings {
		require.NoError(t, w.Session.Err())
		require.Equal(t, net.Connected, w.Session.State())
		if w.Confirmed().Outcome == world.Undecided {
			require.Len(t, w.Players(), aircraft)
		}
	}
	require.Positive(t, s.compared)
}

// TestSoak flies 16 clients for as long as -soak says. The bubble fails it for any goroutine left behind.
func TestSoak(t *testing.T) {
	if *soak == 0 {
		t.Skip("on request: go test ./game -run Soak -soak 1h -v")
	}
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	fly(t, practice(1), func(t *testing.T, s *squadron) {
		for range net.MaxPlayers {
			s.join(badRoute, bot.Erratic)
		}
		s.run(5 * time.Second)
		var heaps []float64
		for round := range int(*soak / time.Minute) {
			unlucky := s.wings[round%len(s.wings)].machine
			unlucky.SetCut(true)
			s.run(15 * time.Second)
			unlucky.SetCut(false)
			s.run(45 * time.Second)
			heaps = append(heaps, heap())
		}
		requireOneBattle(t, s)
		early, late := slices.Max(heaps[:len(heaps)/3]), slices.Max(heaps[len(heaps)*2/3:])
		t.Logf("%d comparisons in %d matches; most heap %.1f MB in the first third, %.1f MB in the last", s.compared, s.wings[0].Session.Epoch(), early, late)
		assert.Less(t, late, early*1.2)
	})
}
