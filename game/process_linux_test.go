package game

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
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
