package loadtest

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/net"
	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

const pilotsInRoom = 4

var (
	program = flag.String("program", "", "the wingmates program to measure, if not a fresh build")
	rooms   = flag.Int("rooms", 64, "how many rooms to fill")
	busyFor = flag.Duration("busy", time.Minute, "how long the full server is measured")
)

// BenchmarkDedicatedServer fills a server with 64 rooms of 4 over QUIC on loopback. The pilots take no harm,
// so that every room stays in battle. The figures count only if there are 60 ticks and datagrams a second.
func BenchmarkDedicatedServer(b *testing.B) {
	if *program == "" {
		*program = filepath.Join(b.TempDir(), "wingmates")
		defer func() { *program = "" }()
		output, err := exec.Command("go", "build", "-o", *program, "wingmates").CombinedOutput()
		require.NoError(b, err, string(output))
	}
	defer debug.SetGCPercent(debug.SetGCPercent(800)) // the pilots' memory does not count, but their time is the server's too
	for b.Loop() {
		server, address := startServer(b)
		pilots, leave := fill(b, address)
		time.Sleep(2 * time.Second)

		busy := measure(b, server, pilots, *busyFor)
		roomTicks := float64(busy.ticks) / pilotsInRoom
		b.ReportMetric(busy.percentOfCore(), "%core-busy")
		b.ReportMetric(float64(busy.processor.Microseconds())/roomTicks, "µs/room-tick")
		b.ReportMetric(roomTicks/float64(*rooms)/busy.wall.Seconds(), "ticks/s")
		b.ReportMetric(float64(busy.datagrams)/float64(len(pilots))/busy.wall.Seconds(), "datagrams/s")
		b.ReportMetric(peakMegabytes(b, server), "MB-peak")

		leave()
		time.Sleep(2 * time.Second)
		b.ReportMetric(measure(b, server, nil, *busyFor/12).percentOfCore(), "%core-empty")
		require.NoError(b, server.Process.Signal(os.Interrupt))
		require.NoError(b, server.Wait())
	}
}

func startServer(b *testing.B) (*exec.Cmd, netip.AddrPort) {
	b.Helper()
	server := exec.CommandContext(b.Context(), *program, "server", "--listen", "127.0.0.1:0", "--autostart", "--difficulty", "practice", "--seed", "1")
	server.Env = append(os.Environ(), "GOGC=") // as shipped, whatever the shell has for the compiler
	log, err := server.StderrPipe()
	require.NoError(b, err)
	require.NoError(b, server.Start())
	line, err := bufio.NewReader(log).ReadString('\n')
	require.NoError(b, err)
	go func() { _, _ = io.Copy(io.Discard, log) }()
	found := regexp.MustCompile(`address=(\S+)`).FindStringSubmatch(line)
	require.NotNil(b, found, line)
	return server, netip.MustParseAddrPort(found[1])
}

// fill seats the pilots a room at a time. They fly until leave is called.
func fill(b *testing.B, server netip.AddrPort) (pilots []*pilot, leave func()) {
	b.Helper()
	rules, err := world.LoadRules(assets.Rules())
	require.NoError(b, err)
	hello := wire.Hello{Protocol: net.Protocol, Fingerprint: rules.Fingerprint(), Version: net.Version}
	ctx, cancel := context.WithCancel(b.Context())
	var flying sync.WaitGroup
	b.Cleanup(flying.Wait)
	for room := range *rooms {
		home := netip.AddrFrom4([4]byte{127, 0, 1, byte(1 + room)}) // one address may not have so many links
		for range pilotsInRoom {
			p := &pilot{random: rand.New(rand.NewPCG(1, uint64(len(pilots))))}
			require.NoError(b, p.join(ctx, home, server, hello, strconv.Itoa(room)))
			flying.Go(func() { assert.NoError(b, p.fly(ctx)) })
			pilots = append(pilots, p)
		}
		time.Sleep(20 * time.Millisecond)
	}
	return pilots, func() {
		cancel()
		flying.Wait()
	}
}

// usage is what a server has spent over a stretch of time, and what its pilots have got for that in all.
type usage struct {
	wall, processor time.Duration
	service
}

func (u usage) percentOfCore() float64 { return 100 * float64(u.processor) / float64(u.wall) }

func measure(b *testing.B, server *exec.Cmd, pilots []*pilot, wait time.Duration) usage {
	b.Helper()
	start, before := time.Now(), processorTime(b, server)
	for _, p := range pilots {
		p.takeCount()
	}
	time.Sleep(wait)
	u := usage{wall: time.Since(start), processor: processorTime(b, server) - before}
	for _, p := range pilots {
		got := p.takeCount()
		u.ticks += got.ticks
		u.datagrams += got.datagrams
	}
	return u
}

// processorTime returns a running process's user and system time.
func processorTime(b *testing.B, process *exec.Cmd) time.Duration {
	b.Helper()
	const user, system, clockTick = 11, 12, 10 * time.Millisecond
	stat := readProc(b, process, "stat")
	fields := strings.Fields(stat[strings.LastIndex(stat, ")")+1:])
	userTicks, _ := strconv.Atoi(fields[user])
	systemTicks, _ := strconv.Atoi(fields[system])
	return time.Duration(userTicks+systemTicks) * clockTick
}

// peakMegabytes returns the most that has been resident. The figure in rusage would start from this
// process's own, which a child inherits.
func peakMegabytes(b *testing.B, process *exec.Cmd) float64 {
	b.Helper()
	_, line, _ := strings.Cut(readProc(b, process, "status"), "VmHWM:")
	var kilobytes float64
	_, err := fmt.Sscan(line, &kilobytes)
	require.NoError(b, err)
	return kilobytes / 1024
}

func readProc(b *testing.B, process *exec.Cmd, name string) string {
	b.Helper()
	data, err := os.ReadFile(filepath.Join("/proc", strconv.Itoa(process.Process.Pid), name))
	require.NoError(b, err)
	return string(data)
}
