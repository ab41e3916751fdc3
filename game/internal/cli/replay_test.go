package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestReplayPrintsWhatSimulatePrintedAndNeedsNoOtherFile(t *testing.T) {
	mission, file := write(t, "hop.toml", shortMission), filepath.Join(t.TempDir(), "new", "my hop.replay")
	for _, format := range [][]string{nil, {"--json"}} {
		require.NoError(t, os.WriteFile(mission, []byte(shortMission), 0o600))
		status, flown, stderr := run(t, append([]string{"simulate", "--mission", mission, "--bots", "5", "--record", file}, format...)...)
		require.Equal(t, done, status, stderr)
		require.NoError(t, os.Remove(mission))
		status, again, stderr := run(t, append([]string{"replay", `"` + file + `"`, "--verify"}, format...)...)
		require.Equal(t, done, status, stderr)
		assert.Equal(t, flown, again)
	}
}

func TestReplayOfABattleThatWasLeftIsNoDraw(t *testing.T) {
	status, stdout, stderr := run(t, "replay", "--json", "../../../world/testdata/frozen/1.1-daily.replay")
	require.Equal(t, done, status, stderr)
	assert.Contains(t, stdout, `"outcome":"unfinished","ticks":7200`)
}

func TestReplayThatCannotBeReadOrSavedIsNamed(t *testing.T) {
	letter := write(t, "letter.replay", "Dear all,\n")
	for cause, args := range map[string][]string{
		letter + " is not a Wingmates replay.\n":  {"replay", letter},
		letter + "x: cannot be read":              {"replay", letter + "x", "--verify"},
		"Cannot save the replay as " + letter:     {"simulate", "--mission", write(t, "hop.toml", shortMission), "--record", letter + "/a.replay"},
		"Cannot save replays in " + letter + " (": {"server", "--listen", "127.0.0.1:0", "--record", letter},
	} {
		status, _, stderr := run(t, args...)
		assert.Equal(t, failed, status)
		assert.Contains(t, stderr, cause)
	}
}
