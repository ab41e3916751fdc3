package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net"
)

// startServer returns the address of a server on a free loopback port. It is interrupted at the
// end of the test, and must then exit 0.
func startServer(t *testing.T, flags ...string) string {
	t.Helper()
	return startServerPrinting(t, io.Discard, flags...)
}

func startServerPrinting(t *testing.T, stdout io.Writer, flags ...string) string {
	t.Helper()
	ctx, interrupt := context.WithCancel(context.Background())
	log, logWriter := io.Pipe()
	exited := make(chan int, 1)
	go func() {
		defer logWriter.Close()
		exited <- Run(ctx, append([]string{"server", "--listen", "127.0.0.1:0"}, flags...), stdout, logWriter)
	}()
	t.Cleanup(func() {
		interrupt()
		assert.Equal(t, done, <-exited)
	})
	line, err := bufio.NewReader(log).ReadString('\n')
	go func() { _, _ = io.Copy(io.Discard, log) }()
	require.NoError(t, err)
	listening := regexp.MustCompile(`listening address=(\S+)`).FindStringSubmatch(line)
	require.NotNil(t, listening, line)
	return listening[1]
}

func TestBotsJoinAServerAndReport(t *testing.T) {
	address, traces := startServer(t, "--autostart", "--password", "pw"), t.TempDir()
	status, stdout, stderr := run(t, "bot", "--count", "2", address, "--duration", "50ms", "--password", "pw", "--trace", traces)
	require.Equal(t, done, status, stderr)
	reports := slices.Collect(strings.Lines(stdout))
	require.Len(t, reports, 2)
	assert.Equal(t, []string{"bullets", "join_ms", "late_inputs", "nick", "popped_bullets", "resyncs", "rtt_ms", "ticks", "transport"}, keys(t, reports[0]))
	assert.FileExists(t, filepath.Join(traces, "bot-002.jsonl"))

	status, _, stderr = run(t, "bot", address, "--password", "guess")
	assert.Equal(t, failed, status)
	assert.Contains(t, stderr, "password is wrong")
}

func TestServerWhoseOutputNobodyReadsStillEndsWhenInterrupted(t *testing.T) {
	unread, output := io.Pipe()
	defer unread.Close()
	ctx, interrupt := context.WithCancel(t.Context())
	go func() {
		_, _ = unread.Read(make([]byte, 1))
		interrupt()
	}()
	assert.Equal(t, done, Run(ctx, []string{"server", "--listen", "127.0.0.1:0", "--trust-proxy=false"}, output, output))
}

func TestAPortInUseIsAFailure(t *testing.T) {
	status, _, stderr := run(t, "server", "--listen", startServer(t))
	assert.Equal(t, failed, status)
	assert.Contains(t, stderr, "already in use")
}

func TestTheLongestNameAndDescriptionArriveWhole(t *testing.T) {
	name, description := strings.Repeat("é", maxName), strings.Repeat("d", maxDescription)
	status, err := net.Inspect(t.Context(), startServer(t, "--name", name, "--description", description))
	require.NoError(t, err)
	assert.Equal(t, name, status.Name)
	assert.Equal(t, description, status.Description)
}

func TestALongNicknameIsShortenedAloud(t *testing.T) {
	status, stdout, stderr := run(t, "bot", startServer(t), "--duration", "1ms", "--nick", strings.Repeat("🛩", 40))
	require.Equal(t, done, status, stderr)
	assert.Contains(t, stdout, `"nick":"`+strings.Repeat("🛩", 16)+`"`)
	assert.Contains(t, stderr, `you are "`+strings.Repeat("🛩", 16)+`"`)
}

func TestServerOnTheInternetPrintsItsCodeAndShowsItNowhereElse(t *testing.T) {
	meetingPoint := httptest.NewServer(http.NotFoundHandler())
	defer meetingPoint.Close()
	printed, stdout := io.Pipe()
	address := startServerPrinting(t, stdout, "--internet", "--metrics", "--meeting", meetingPoint.URL)
	line, err := bufio.NewReader(printed).ReadString('\n')
	require.NoError(t, err)
	code := net.ReadCode(line)
	require.Equal(t, "Join code: "+code+"\n", line)

	status, _, stderr := run(t, "bot", address, "--duration", "10ms")
	require.Equal(t, done, status, stderr)
	for _, path := range []string{"/status", "/metrics"} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+address+path, nil)
		require.NoError(t, err)
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		body, err := io.ReadAll(response.Body)
		require.NoError(t, errors.Join(err, response.Body.Close()))
		assert.NotEmpty(t, body)
		assert.NotContains(t, string(body), code)
	}
}

func TestMistypedCodeOrServiceIsWrongUsage(t *testing.T) {
	for says, args := range map[string][]string{
		"typo":           {"bot", "0000 0000 0001"},
		"https://HOST":   {"bot", "0000-0000-0000", "--meeting", "ftp://meet.test"},
		"stun:HOST:PORT": {"server", "--ice", "relay.test"},
	} {
		status, _, stderr := run(t, args...)
		assert.Equal(t, wrongUsage, status)
		assert.Contains(t, stderr, says)
	}
}

func TestAnIdleServerExitsOnceItsDrainFileIsThere(t *testing.T) {
	file := filepath.Join(t.TempDir(), "drain")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	status, _, stderr := run(t, "server", "--listen", "127.0.0.1:0", "--proxy", "10.0.0.1", "--drain-file", file)
	assert.Equal(t, done, status)
	assert.Contains(t, stderr, "drained")
}
