package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func run(t *testing.T, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	status = Run(t.Context(), args, &out, &errs)
	return status, out.String(), errs.String()
}

func keys(t *testing.T, line string) []string {
	t.Helper()
	var fields map[string]json.RawMessage
	require.NoError(t, json.Unmarshal([]byte(line), &fields))
	return slices.Sorted(maps.Keys(fields))
}

func write(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

const shortMission = "format = 1\nname = \"Hop\"\nwave = [{ at = 1, enemy = \"gunner\", x = 640 }]\n"

func TestWrongUsageIsOneSentenceThatNamesTheCause(t *testing.T) {
	for line, cause := range map[string]string{
		"hots":                                   `there is "host"`,
		"join":                                   "needs one address",
		"join 1.2.3.4:99999":                     "99999",
		"bot 1.2.3.4 --style wild":               "skilled, erratic, restless",
		"bot --transport pigeon 1.2.3.4":         "auto, quic and websocket",
		"play --difficulty brutal":               "practice",
		"play --mission dawn-patrl":              "dawn-patrol",
		"play --colour red":                      "--colour",
		"server --max-players 17":                "from 1 to 16",
		"server --listen 1.2.3.4:x":              "port",
		"simulate --bots 33":                     "from 1 to 32",
		"simulate --mission endless --mode coop": "try --mode endless",
		"check":                                  "at least one",
	} {
		status, stdout, stderr := run(t, strings.Fields(line)...)
		assert.Equal(t, wrongUsage, status, line)
		assert.Empty(t, stdout, line)
		assert.Contains(t, stderr, cause, line)
		assert.Regexp(t, `^[^\n]+[.?]\n$`, stderr, line)
	}
}

func TestVersionNamesTheProtocol(t *testing.T) {
	status, stdout, _ := run(t, "version")
	assert.Equal(t, done, status)
	assert.Regexp(t, `^Wingmates \d\S+ \(protocol \d+\)\n$`, stdout)
}

func TestMissionsListsTheCampaignFirst(t *testing.T) {
	_, stdout, _ := run(t, "missions", "--json")
	first, _, _ := strings.Cut(stdout, "\n")
	assert.JSONEq(t, `{"id":"dawn-patrol","name":"Dawn Patrol","mode":"coop","modes":["coop"]}`, first)
}

func TestCheckGoesThroughEveryFileAndFailsIfOneIsBad(t *testing.T) {
	good, bad := write(t, "good.toml", shortMission), write(t, "bad.toml", strings.Replace(shortMission, "gunner", "guner", 1))
	status, stdout, stderr := run(t, "check", bad, "missing.toml", good)
	assert.Equal(t, failed, status)
	assert.Equal(t, good+": ok: Hop\n", stdout)
	assert.Contains(t, stderr, bad+":3")
	assert.Contains(t, stderr, `"gunner"`)
	assert.Contains(t, stderr, "missing.toml: cannot be read")
}

func TestSimulationRepeatsForASeed(t *testing.T) {
	mission := write(t, "hop.toml", shortMission)
	simulate := func(seed string) string {
		status, stdout, stderr := run(t, "simulate", "--json", "--bots", "6", "--mission", mission, "--seed", seed)
		require.Equal(t, done, status, stderr)
		return stdout
	}
	first := simulate("0")
	assert.Equal(t, first, simulate("0"))
	assert.NotEqual(t, first, simulate("1"))
	assert.Contains(t, first, `"outcome":"victory"`)
	assert.Equal(t, []string{"deaths", "hash", "outcome", "peak_bullets", "score", "seed", "ticks"}, keys(t, first))
}

func TestBotsJoinAServerOnLoopbackAndReport(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	log, logWriter := io.Pipe()
	exited := make(chan int)
	go func() {
		exited <- Run(ctx, []string{"server", "--listen", "127.0.0.1:0", "--autostart", "--password", "pw"}, io.Discard, logWriter)
	}()
	line := make([]byte, 1000)
	size, err := log.Read(line)
	require.NoError(t, err)
	go func() { _, _ = io.Copy(io.Discard, log) }()
	defer log.Close()
	listening := regexp.MustCompile(`listening address=(\S+)`).FindSubmatch(line[:size])
	require.NotNil(t, listening, string(line[:size]))
	address := string(listening[1])

	traces := t.TempDir()
	status, stdout, stderr := run(t, "bot", "--count", "2", address, "--duration", "50ms", "--password", "pw", "--trace", traces)
	require.Equal(t, done, status, stderr)
	reports := slices.Collect(strings.Lines(stdout))
	require.Len(t, reports, 2)
	assert.Equal(t, []string{"bullets", "join_ms", "late_inputs", "nick", "popped_bullets", "resyncs", "rtt_ms", "ticks", "transport"}, keys(t, reports[0]))
	assert.FileExists(t, filepath.Join(traces, "bot-002.jsonl"))

	status, _, stderr = run(t, "bot", address, "--password", "guess")
	assert.Equal(t, failed, status)
	assert.Contains(t, stderr, "password is wrong")

	status, _, stderr = run(t, "server", "--listen", address)
	assert.Equal(t, failed, status)
	assert.Contains(t, stderr, "already in use")

	interrupt()
	assert.Equal(t, done, <-exited)
}
