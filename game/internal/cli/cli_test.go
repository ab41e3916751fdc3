package cli

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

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
		"hots":                                            `there is "host"`,
		"join":                                            "needs one address",
		"join 127.0.0.1:99999":                            "99999",
		"bot 127.0.0.1 --style wild":                      "skilled, erratic, restless",
		"bot --transport pigeon 127.0.0.1":                "auto, quic, websocket",
		"play --difficulty brutal":                        "practice",
		"play --mission dawn-patrl":                       "dawn-patrol",
		"play --colour red":                               "--colour",
		"server --max-players 17":                         "from 1 to 16",
		"server --listen 127.0.0.1:x":                     "port",
		"simulate --bots 33":                              "from 1 to 32",
		"simulate --mission endless --mode coop":          "try --mode endless",
		"bot 127.0.0.1 --duration -3":                     "such as 20s",
		"server --log-format xml":                         "text, json",
		"server --password --autostart":                   "--password needs a value",
		"play --nick":                                     "--nick needs a value",
		"missions --seed 1":                               "--seed",
		"server --password \u200b":                        "can be seen",
		"server --name " + strings.Repeat("n", maxName+1): "at most 40 characters",
		"server --description " + strings.Repeat("d", maxDescription+1): "at most 120 characters",
		"server --password " + strings.Repeat("p", maxPassword+1):       "at most 64 characters",
		"bot 127.0.0.1 --room " + strings.Repeat("r", maxName+1):        "at most 40 characters",
		"check": "at least one",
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

func TestCheckTellsEveryMistakeOnALineOfItsOwn(t *testing.T) {
	path := write(t, "bad.toml", "format = 1\nname = 'Hop'\nscroll = −1\nmusic = 'polka'\n")
	for _, command := range [][]string{{"check"}, {"simulate", "--mission"}} {
		status, _, stderr := run(t, append(command, path)...)
		assert.Equal(t, failed, status)
		assert.Regexp(t, `^.*bad.toml:3: .*minus.*\n.*bad.toml:4: .*polka.*\n$`, stderr)
	}
}

func TestCheckPassesAFileThatHasOnlyWarnings(t *testing.T) {
	path := write(t, "old.toml", "format = 1\nname = 'Caf\xe9'\n")
	status, stdout, stderr := run(t, "check", path)
	assert.Equal(t, done, status)
	assert.Equal(t, path+": ok: Café\n", stdout)
	assert.Contains(t, stderr, path+":2: warning: ")

	_, _, whenFlown := run(t, "simulate", "--mission", path)
	assert.Equal(t, stderr, whenFlown)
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

func TestFlagsWorkWhereverAndHoweverTheyAreTyped(t *testing.T) {
	mission := write(t, "hop.toml", shortMission)
	simulate := func(line string) string {
		status, stdout, stderr := run(t, append(strings.Fields(line), "--mission", mission)...)
		require.Equal(t, done, status, stderr)
		return stdout
	}
	want := simulate("simulate --json --seed -7 --difficulty hard")
	for _, line := range []string{
		"--seed -7 --json simulate --difficulty Hard",
		"-json —seed=-7 --Difficulty HARD Simulate",
	} {
		assert.Equal(t, want, simulate(line), line)
	}
}

func TestABareDurationIsInSeconds(t *testing.T) {
	for text, want := range map[string]time.Duration{"20": 20 * time.Second, "0.5": time.Second / 2, "20 S": 20 * time.Second, "1h30m": 90 * time.Minute} {
		var got time.Duration
		require.NoError(t, durationFlag{&got}.Set(text))
		assert.Equal(t, want, got, text)
	}
}

func TestPathsWorkAsTheyArePasted(t *testing.T) {
	path := write(t, "Zoë's first.toml", shortMission)
	t.Setenv("HOME", filepath.Dir(path))
	t.Setenv("USERPROFILE", filepath.Dir(path))
	for _, typed := range []string{path, `"` + path + `"`, "'" + path + "' ", "~/Zoë's first.toml"} {
		status, _, stderr := run(t, "check", typed)
		assert.Equal(t, done, status, stderr)
	}
}

type brokenWriter struct{ err error }

func (w brokenWriter) Write([]byte) (int, error) { return 0, w.err }

func TestLostOutputIsAFailureUnlessItsReaderLeft(t *testing.T) {
	for _, command := range []string{"version", "missions"} {
		assert.Equal(t, failed, Run(t.Context(), []string{command}, brokenWriter{syscall.ENOSPC}, io.Discard))
		assert.Equal(t, done, Run(t.Context(), []string{command}, brokenWriter{syscall.EPIPE}, io.Discard))
	}
}

func TestATraceThatCannotBeWrittenIsMentionedOnce(t *testing.T) {
	status, _, stderr := run(t, "play", "--trace", t.TempDir())
	assert.Equal(t, failed, status)
	assert.Contains(t, stderr, "Cannot write the trace")

	readOnly, err := os.Open(write(t, "trace.jsonl", ""))
	require.NoError(t, err)
	var warnings strings.Builder
	trace := &traceFile{file: readOnly, warnings: &warnings}
	defer trace.Close()
	for range 3 {
		_, err := trace.Write([]byte("{}\n"))
		require.Error(t, err)
	}
	assert.Equal(t, 1, strings.Count(warnings.String(), "ends here"))
}

func TestADeathmatchOnPracticeIsFlownOnEasyAndSaysSo(t *testing.T) {
	flags := []string{"simulate", "--mode", "deathmatch", "--seed", "1", "--difficulty"}
	_, onEasy, _ := run(t, append(flags, "easy")...)
	status, stdout, stderr := run(t, append(flags, "practice")...)
	assert.Zero(t, status)
	assert.Equal(t, onEasy, stdout)
	assert.Contains(t, stderr, "so deathmatch is flown on easy")
}
