package bot

import (
	"slices"
	"testing"
	"time"

	"wingmates/world"
)

// These time the world alone, on what bots have flown. They are here because this package also runs under Node.js.

const (
	deepestRollback = 40 // wire.MaxPrediction
	fightTicks      = 10 * world.TicksPerSecond
)

// A flight is a world, and the frames that bots flew from there.
type flight struct {
	start  *world.World
	frames []world.Frame

	mostLoad, busiest int // the most that was on the field in a boss fight, and after which frame
}

// recordFlight flies a mission to its end, with the types of aircraft in turn.
func recordFlight(mission *world.Mission, difficulty world.Difficulty, aircraft int) flight {
	crafts := make([]world.Craft, aircraft)
	for i := range crafts {
		crafts[i] = world.Craft(i % len(mission.Crafts()))
	}
	m := newMatch(world.Setup{Mission: mission, Difficulty: difficulty, Seed: 1}, crafts...)
	f := flight{start: copyOf(m.World)}
	for m.Outcome == world.Undecided && m.Tick < longestMatch {
		m.tick()
		_, fighting := m.Boss()
		if load := len(m.Bullets) + len(m.Shots) + len(m.Enemies); fighting && load > f.mostLoad {
			f.mostLoad, f.busiest = load, len(f.frames)
		}
		f.frames = append(f.frames, m.frame)
	}
	return f
}

func copyOf(w *world.World) *world.World {
	c := new(world.World)
	c.CopyFrom(w)
	return c
}

// busiestFight returns the ten seconds around the busiest moment of the campaign's boss fights, on ace with a full team.
func busiestFight(b *testing.B) flight {
	var most flight
	for _, mission := range builtIn(b).CampaignMissions() {
		if f := recordFlight(mission, world.Ace, world.MaxAircraft); f.mostLoad > most.mostLoad {
			most = f
		}
	}
	first := max(0, most.busiest-fightTicks/2)
	for i := range first {
		most.start.Step(&most.frames[i])
	}
	most.frames = most.frames[first:min(len(most.frames), first+fightTicks+deepestRollback)]
	return most
}

// BenchmarkDeepestRollback goes back as far as a client ever does, at every tick of the busiest fight.
func BenchmarkDeepestRollback(b *testing.B) {
	fight := busiestFight(b)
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
	b.Logf("%s from tick %d, with up to %d bullets, shots and enemies", fight.start.Setup.Mission.Name, fight.start.Tick, fight.mostLoad)
}

// BenchmarkFourPilots times what a server and a replay do all the time, over the whole of a mission.
func BenchmarkFourPilots(b *testing.B) {
	f := recordFlight(mission(b, "iron-crown"), world.Normal, 4)
	w := copyOf(f.start)
	var moments []*world.World
	for tick := range f.frames {
		w.Step(&f.frames[tick])
		if tick%(10*world.TicksPerSecond) == 0 {
			moments = append(moments, copyOf(w))
		}
	}
	each := func(name string, count int, do func(i int)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				w.CopyFrom(f.start)
				for i := range count {
					do(i)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*count), "ns/op")
		})
	}
	each("Step", len(f.frames), func(i int) { w.Step(&f.frames[i]) })
	each("Hash", len(moments), func(i int) { moments[i].Hash() })
	each("CopyFrom", len(moments), func(i int) { w.CopyFrom(moments[i]) })
}
