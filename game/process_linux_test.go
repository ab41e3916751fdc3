package game

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// These benchmarks measure whole processes, by what Linux tells of them.

func build(b *testing.B, pkg string) string {
	b.Helper()
	program := filepath.Join(b.TempDir(), "program")
	output, err := exec.Command("go", "build", "-o", program, pkg).CombinedOutput()
	require.NoError(b, err, string(output))
	return program
}

// processorTime returns how long a running process has been on a processor.
func processorTime(b *testing.B, pid int) time.Duration {
	b.Helper()
	const user, system, clockTick = 11, 12, 10 * time.Millisecond
	stat, err := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat")
	require.NoError(b, err)
	fields := strings.Fields(string(stat[strings.LastIndex(string(stat), ")")+1:]))
	userTicks, _ := strconv.Atoi(fields[user])
	systemTicks, _ := strconv.Atoi(fields[system])
	return time.Duration(userTicks+systemTicks) * clockTick
}

// percentOfCore watches a process for a while.
func percentOfCore(b *testing.B, pid int, d time.Duration) float64 {
	b.Helper()
	before := processorTime(b, pid)
	time.Sleep(d)
	return 100 * float64(processorTime(b, pid)-before) / float64(d)
}

// BenchmarkDedicatedServer flies 12 rooms of 4 bots over QUIC on loopback.
func BenchmarkDedicatedServer(b *testing.B) {
	program := build(b, "wingmates")
	for b.Loop() {
		server := exec.CommandContext(b.Context(), program, "server", "--listen", "127.0.0.1:0", "--autostart", "--difficulty", "practice")
		log, err := server.StderrPipe()
		require.NoError(b, err)
		require.NoError(b, server.Start())
		line, err := bufio.NewReader(log).ReadString('\n')
		require.NoError(b, err)
		go func() { _, _ = io.Copy(io.Discard, log) }()
		address := regexp.MustCompile(`address=(\S+)`).FindStringSubmatch(line)[1]

		var rooms sync.WaitGroup
		for room := range 12 {
			bots := exec.CommandContext(b.Context(), program, "bot", address,
				"--room", strconv.Itoa(room), "--count", "4", "--style", "erratic", "--transport", "quic", "--duration", "36s")
			rooms.Go(func() { assert.NoError(b, bots.Run()) })
		}
		time.Sleep(5 * time.Second)
		b.ReportMetric(percentOfCore(b, server.Process.Pid, 30*time.Second), "%core-busy")
		rooms.Wait()
		time.Sleep(2 * time.Second)
		b.ReportMetric(percentOfCore(b, server.Process.Pid, 5*time.Second), "%core-empty")

		require.NoError(b, server.Process.Signal(os.Interrupt))
		require.NoError(b, server.Wait())
		usage, ok := server.ProcessState.SysUsage().(*syscall.Rusage)
		require.True(b, ok)
		b.ReportMetric(float64(usage.Maxrss)/1024, "MB-peak")
	}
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
