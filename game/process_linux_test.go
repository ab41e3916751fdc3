package game

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// These benchmarks measure whole processes.

func build(b *testing.B, pkg string) string {
	b.Helper()
	program := filepath.Join(b.TempDir(), "program")
	output, err := exec.Command("go", "build", "-o", program, pkg).CombinedOutput()
	require.NoError(b, err, string(output))
	return program
}

// BenchmarkLaunch times the game to its title screen, by turns with an empty window.
func BenchmarkLaunch(b *testing.B) {
	if os.Getenv("DISPLAY") == "" {
		b.Skip("there is no display")
	}
	programs := map[string]string{"empty": build(b, "./testdata/empty"), "title": build(b, "./testdata/title")}
	const turns = 7
	for b.Loop() {
		times := map[string][]time.Duration{}
		for range turns {
			for name, program := range programs {
				start := time.Now()
				require.NoError(b, exec.CommandContext(b.Context(), program, "--config-dir", b.TempDir()).Run())
				times[name] = append(times[name], time.Since(start))
			}
		}
		for name, taken := range times {
			slices.Sort(taken)
			b.ReportMetric(float64(taken[turns/2].Milliseconds()), "ms-"+name)
		}
	}
}

var endless = flag.Duration("endless", time.Minute, "how long BenchmarkEndlessInAWindow plays, such as 30m")

// BenchmarkEndlessInAWindow hosts endless mode for three bots, and watches the host's memory.
func BenchmarkEndlessInAWindow(b *testing.B) {
	if os.Getenv("DISPLAY") == "" {
		b.Skip("there is no display")
	}
	const address = "127.0.0.1:21943"
	watched, program := build(b, "./testdata/watched"), build(b, "wingmates")
	for b.Loop() {
		var figures strings.Builder
		host := exec.CommandContext(b.Context(), watched, "host", "--listen", address, "--config-dir", b.TempDir(),
			"--autostart", "--mode", "endless", "--difficulty", "practice", "--seed", "1")
		host.Stdout = &figures
		require.NoError(b, host.Start())
		require.NoError(b, exec.CommandContext(b.Context(), program, "bot", address, "--count", "3", "--duration", endless.String()).Run())
		require.NoError(b, host.Process.Signal(os.Interrupt))
		require.NoError(b, host.Wait())
		for line := range strings.Lines(figures.String()) {
			var figure float64
			var unit string
			_, err := fmt.Sscan(line, &figure, &unit)
			require.NoError(b, err)
			b.ReportMetric(figure, unit)
		}
	}
}
