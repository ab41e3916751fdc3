//go:build unix

package game

import (
	"bufio"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The test runs itself again as the server, since signals and pipes belong to a whole process.
func TestAServerWhoseLogWasClosedStillExitsCleanlyOnASignal(t *testing.T) {
	const asServer = "WINGMATES_TEST_AS_SERVER"
	if os.Getenv(asServer) != "" {
		os.Args = []string{"wingmates", "server", "--listen", "127.0.0.1:0"}
		os.Exit(Main())
	}
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGUSR1} {
		server := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
		server.Env = append(os.Environ(), asServer+"=1")
		log, err := server.StderrPipe()
		require.NoError(t, err)
		require.NoError(t, server.Start())
		line, err := bufio.NewReader(log).ReadString('\n')
		require.NoError(t, err)
		require.Contains(t, line, "listening")
		require.NoError(t, log.Close())

		require.NoError(t, server.Process.Signal(signal))
		require.NoError(t, server.Process.Signal(signal))
		assert.NoError(t, server.Wait(), signal)
	}
}
