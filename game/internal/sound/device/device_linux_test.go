package device_test

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/sound/device"
)

const childVariable = "WINGMATES_TEST_NO_DEVICE"

// The real drivers run in a child process, since a process gets one Oto context, and since ALSA
// writes to standard error behind Go's back.
func TestWithNoSoundCardNothingIsLoadedOrPrinted(t *testing.T) {
	if os.Getenv(childVariable) != "" {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		err := device.Play(ctx, 44100, func() (io.Reader, error) {
			cancel()
			return strings.NewReader(""), nil
		})
		require.ErrorContains(t, err, "open the audio device")
		return
	}

	folder := t.TempDir()
	noCards := filepath.Join(folder, "asound.conf")
	require.NoError(t, os.WriteFile(noCards, nil, 0o600))
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(),
		childVariable+"=1", "ALSA_CONFIG_PATH="+noCards, "PULSE_SERVER=unix:"+filepath.Join(folder, "nobody"))
	var stderr strings.Builder
	child.Stderr = &stderr
	stdout, err := child.Output()
	require.NoError(t, err, "%s", stdout)
	assert.Empty(t, stderr.String())
}
