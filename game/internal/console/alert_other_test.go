//go:build !windows && !js

package console

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyAStartFromTheFinderGetsAnAlert(t *testing.T) {
	null, err := os.Open(os.DevNull)
	require.NoError(t, err)
	defer null.Close()
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	require.NoError(t, err)
	defer log.Close()

	const shell = 4321
	assert.True(t, fromFinder(launchd, null))
	assert.False(t, fromFinder(shell, null), "a script that discards errors must not be held up")
	assert.False(t, fromFinder(launchd, log))
}
