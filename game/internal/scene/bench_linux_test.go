package scene

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"wingmates/game/internal/match"
	"wingmates/world"
)

var (
	timedMission = flag.String("mission", "zenith", "the mission that BenchmarkLongestFrame flies")
	campaignTime = flag.Duration("campaign", time.Hour, "the game time that BenchmarkCampaignMemory plays for")
)

// step is the game time of one update: six ticks.
const step = 100 * time.Millisecond

// frameCost is what one frame took.
type frameCost struct {
	tick      world.Tick
	wall      time.Duration
	processor time.Duration // on all threads, a software renderer's too
	loop      time.Duration // of that, in the game's own Update and Draw
}

// BenchmarkLongestFrame times each frame of a mission, from the first in which the pilot has the stick to the results.
// A frame lasts several ticks, which leaves fewer frames for reading ahead than real play does.
func BenchmarkLongestFrame(b *testing.B) {
	for b.Loop() {
		s := sitDown(b, *timedMission)
		var opening time.Duration
		for !s.flying() || s.game.match.Session.World() == nil {
			opening = max(opening, s.timeFrame().wall)
		}
		var frames []frameCost
		for s.game.stage == match.InBattle {
			require.Less(b, time.Duration(len(frames))*step, 15*time.Minute, "the battle does not end")
			frames = append(frames, s.timeFrame())
		}
		frames = frames[:len(frames)-1] // that was the results' first
		require.Equal(b, world.Victory, s.game.match.Session.Confirmed().Outcome, "the whole mission was flown")
		s.close()

		b.ReportMetric(0, "ns/op")
		b.ReportMetric(milliseconds(opening), "ms-opening")
		reportLongest(b, "wall", frames, func(f frameCost) time.Duration { return f.wall })
		reportLongest(b, "cpu", frames, func(f frameCost) time.Duration { return f.processor })
		reportLongest(b, "loop", frames, func(f frameCost) time.Duration { return f.loop })
	}
}

func (s *sitting) timeFrame() frameCost {
	began, used := time.Now(), processorTime(unix.CLOCK_PROCESS_CPUTIME_ID)
	s.frame(1)
	cost := frameCost{wall: time.Since(began), processor: processorTime(unix.CLOCK_PROCESS_CPUTIME_ID) - used, loop: s.display.loop}
	if w := s.game.match.Session.World(); w != nil {
		cost.tick = w.Tick
	}
	return cost
}

func reportLongest(b *testing.B, clock string, frames []frameCost, length func(frameCost) time.Duration) {
	b.Helper()
	slices.SortFunc(frames, func(x, y frameCost) int { return cmp.Compare(length(y), length(x)) })
	usual := length(frames[len(frames)/2])
	worst := ""
	for _, f := range frames[:8] {
		worst += fmt.Sprintf(" %.1f at tick %d,", milliseconds(length(f)), f.tick)
	}
	b.Logf("%s, in ms:%s and a median of %.1f in %d frames", clock, worst, milliseconds(usual), len(frames))
	if clock == "loop" { // it is so small a part of a frame that its ratio says nothing
		b.ReportMetric(milliseconds(length(frames[0])), "ms-longest-loop")
		return
	}
	b.ReportMetric(float64(length(frames[0]))/float64(usual), "longest/usual-"+clock)
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// footprint is the most that the process has held.
type footprint struct {
	heap, textures, resident float64 // MB
	goroutines               int
}

// BenchmarkCampaignMemory flies the campaign through its screens, again and again, faster than real time: it draws one frame in twenty.
func BenchmarkCampaignMemory(b *testing.B) {
	const updates, sampleEvery = 20, 10
	for b.Loop() {
		s := sitDown(b, "dawn-patrol")
		var thirds [3]footprint
		var launches []string
		frames := int(*campaignTime / (updates * step))
		for frame := range frames {
			if s.game == nil { // the ending is over
				s.beginRun()
			}
			s.frame(updates)
			if frame%sampleEvery == 0 {
				thirds[3*frame/frames].sample(b)
			}
			if len(launches) < len(s.flown) { // missions differ in size, so a leak shows best between them
				var now footprint
				now.sample(b)
				launches = append(launches, fmt.Sprintf("%s %.0f/%.0f/%.0f", s.flown[len(launches)], now.heap, now.textures, now.resident))
			}
		}
		s.close()

		b.ReportMetric(0, "ns/op")
		b.ReportMetric(float64(len(s.flown)), "missions")
		b.Log("MB of heap/textures/RSS at each launch:", strings.Join(launches, ", "))
		for i, most := range thirds {
			b.ReportMetric(most.heap, fmt.Sprintf("MB-heap-%d/3", i+1))
			b.ReportMetric(most.textures, fmt.Sprintf("MB-textures-%d/3", i+1))
			b.ReportMetric(most.resident, fmt.Sprintf("MB-rss-%d/3", i+1))
			b.ReportMetric(float64(most.goroutines), fmt.Sprintf("goroutines-%d/3", i+1))
		}
	}
}

func (f *footprint) sample(b *testing.B) {
	b.Helper()
	statm, err := os.ReadFile("/proc/self/statm")
	require.NoError(b, err)
	var pages, resident int
	_, err = fmt.Sscan(string(statm), &pages, &resident)
	require.NoError(b, err)
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	f.heap = max(f.heap, float64(stats.HeapAlloc)/1e6)
	var engine ebiten.DebugInfo
	ebiten.ReadDebugInfo(&engine)
	f.textures = max(f.textures, float64(engine.TotalGPUImageMemoryUsageInBytes)/1e6)
	f.resident = max(f.resident, float64(resident*os.Getpagesize())/1e6)
	f.goroutines = max(f.goroutines, runtime.NumGoroutine())
}
