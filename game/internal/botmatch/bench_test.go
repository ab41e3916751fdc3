package botmatch

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"wingmates/world"
)

const (
	deepestRollback = 40
	fightTicks      = 10 * world.TicksPerSecond
)

// A flight is a world, and the frames that bots flew from there.
type flight struct {
	start  *world.World
	frames []world.Frame
}

// record flies for so many ticks, or to the end.
func record(m *Match, ticks int) flight {
	f := flight{start: new(world.World)}
	f.start.CopyFrom(m.World)
	for len(f.frames) < ticks && m.World.Outcome == world.Undecided {
		m.Step()
		f.frames = append(f.frames, m.frame)
	}
	return f
}

// busiestFight is the ten seconds around the busiest moment of any last boss, on ace with a full team.
var busiestFight = sync.OnceValues(func() (flight, error) {
	m, err := Busiest(Plan{Difficulty: world.Ace, Seed: 1, Aircraft: world.MaxAircraft}, fightTicks/2)
	if err != nil {
		return flight{}, err
	}
	return record(m, fightTicks+deepestRollback), nil
})

// BenchmarkDeepestRollback goes back as far as a client ever does, at every tick of the busiest fight.
func BenchmarkDeepestRollback(b *testing.B) {
	fight, err := busiestFight()
	require.NoError(b, err)
	guesses := slices.Clone(fight.frames)
	for i := range guesses {
		guesses[i].Guess = true
	}
	confirmed, predicted := new(world.World), new(world.World)
	var times []time.Duration
	for b.Loop() {
		confirmed.CopyFrom(fight.start)
		for tick := range len(guesses) - deepestRollback {
			began := time.Now()
			predicted.CopyFrom(confirmed)
			for i := range deepestRollback {
				predicted.Step(&guesses[tick+i])
			}
			times = append(times, time.Since(began))
			confirmed.Step(&fight.frames[tick])
		}
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms-median")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "ms-p99")
	b.Log(fight.start.Setup.Mission.Name, "from tick", fight.start.Tick)
}

// BenchmarkFourPilots times what a server and a replay do all the time, over the whole of a mission.
func BenchmarkFourPilots(b *testing.B) {
	m, err := Begin(Plan{Mission: "iron-crown", Difficulty: world.Normal, Seed: 1, Aircraft: 4})
	require.NoError(b, err)
	mission, w := record(m, LongestMatch), new(world.World)
	var moments []*world.World
	w.CopyFrom(mission.start)
	for tick := range mission.frames {
		w.Step(&mission.frames[tick])
		if tick%(10*world.TicksPerSecond) == 0 {
			moments = append(moments, new(world.World))
			moments[len(moments)-1].CopyFrom(w)
		}
	}
	each := func(name string, count int, do func(i int)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				w.CopyFrom(mission.start)
				for i := range count {
					do(i)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*count), "ns/op")
		})
	}
	each("Step", len(mission.frames), func(i int) { w.Step(&mission.frames[i]) })
	each("Hash", len(moments), func(i int) { moments[i].Hash() })
	each("CopyFrom", len(moments), func(i int) { w.CopyFrom(moments[i]) })
}
