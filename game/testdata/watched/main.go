// Watched is the game with an eye on its memory. When it is told to stop, it prints lines of a figure and its unit.
package main

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/game"
)

const sampleEvery = 5 * time.Second

type sample struct {
	heap        uint64
	frames      int64
	allocations map[string]int64
}

func main() {
	runtime.MemProfileRate = 1
	stop, samples := make(chan struct{}), make(chan []sample)
	go func() {
		var taken []sample
		for {
			select {
			case <-time.After(sampleEvery):
				taken = append(taken, take())
			case <-stop:
				samples <- taken
				return
			}
		}
	}()
	status := game.Main()
	close(stop)
	report(<-samples)
	os.Exit(status)
}

func take() sample {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	count, _ := runtime.MemProfile(nil, true)
	records := make([]runtime.MemProfileRecord, 2*count)
	count, _ = runtime.MemProfile(records, true)

	s := sample{heap: stats.HeapAlloc, frames: ebiten.Tick(), allocations: map[string]int64{}}
	for _, record := range records[:count] {
		s.allocations[owner(record.Stack())] += record.AllocObjects
	}
	return s
}

// owner names the part of the program that an allocation is put down to: the innermost that is ours or the engine's.
func owner(stack []uintptr) string {
	frames := runtime.CallersFrames(stack)
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		part, ours := strings.CutPrefix(frame.Function, "wingmates/game/internal/")
		switch part = part[:max(strings.IndexAny(part, "./"), 0)]; {
		case ours && slices.Contains([]string{"render", "hud", "ui", "scene"}, part):
			return "drawing"
		case strings.HasPrefix(frame.Function, "wingmates/"), strings.Contains(frame.Function, "ebiten"):
			return "elsewhere"
		}
	}
	return "elsewhere"
}

// report leaves the first third of the run out of the allocations, as warming up.
func report(samples []sample) {
	third := len(samples) / 3
	for name, part := range map[string][]sample{"first": samples[:third], "middle": samples[third : 2*third], "last": samples[2*third:]} {
		most := slices.MaxFunc(part, func(a, b sample) int { return int(a.heap) - int(b.heap) })
		fmt.Printf("%.1f MB-heap-%s-third\n", float64(most.heap)/1e6, name)
	}
	from, to := samples[third], samples[len(samples)-1]
	for _, part := range []string{"drawing", "elsewhere"} {
		fmt.Printf("%.3f allocs/frame-%s\n", float64(to.allocations[part]-from.allocations[part])/float64(to.frames-from.frames), part)
	}
}
