//go:build unix

package cli

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func namedPipe(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pipe")
	require.NoError(t, syscall.Mkfifo(path, 0o600))
	return path
}

func TestAMissionCanComeThroughAPipe(t *testing.T) {
	pipe := namedPipe(t)
	go func() { _ = os.WriteFile(pipe, []byte(shortMission), 0o600) }()
	status, _, stderr := run(t, "check", pipe)
	assert.Equal(t, done, status, stderr)
}

func TestAnInterruptEndsTheWaitForAPipe(t *testing.T) {
	for _, args := range [][]string{{"check"}, {"simulate", "--mission"}, {"server", "--listen", "127.0.0.1:0", "--mission"}} {
		ctx, interrupt := context.WithCancel(t.Context())
		pipe, exited := namedPipe(t), make(chan int, 1)
		go func() { exited <- Run(ctx, append(args, pipe), io.Discard, io.Discard) }()
		silent, err := os.OpenFile(pipe, os.O_WRONLY, 0) // returns once the command has the other end
		interrupt()
		require.NoError(t, err)
		assert.Equal(t, done, <-exited, args)
		require.NoError(t, silent.Close())
	}
}
