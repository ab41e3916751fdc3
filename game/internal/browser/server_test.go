//go:build unix

package browser

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	_ "wingmates/game/internal/services" // keeps the programs that are started from the public servers
)

// server is the built game, running as a dedicated server in the checkout. Building it and its browser
// client takes longer than playing, so the tests share it, each in a room of its own.
var server struct {
	folder, address string
	process         *exec.Cmd
	rooms           int
}

func TestMain(m *testing.M) {
	m.Run()
	if server.process != nil {
		_, _ = server.process.Process.Kill(), server.process.Wait()
	}
	_ = os.RemoveAll(server.folder)
}

func program() string   { return filepath.Join(server.folder, "wingmates") }
func serverLog() string { return filepath.Join(server.folder, "log") }

var startServer = sync.OnceValue(func() (err error) {
	server.folder, err = os.MkdirTemp("", "wingmates-")
	if err != nil {
		return err
	}
	if output, err := exec.Command("go", "build", "-C", checkout, "-o", program(), ".").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	free, listenErr := net.Listen("tcp", "127.0.0.1:0")
	log, logErr := os.Create(serverLog())
	if err := errors.Join(listenErr, logErr); err != nil {
		return err
	}
	defer log.Close()
	server.address = free.Addr().String()
	_ = free.Close()

	command := exec.Command(program(), "server", "--listen", server.address, "--name", "<b>Friday</b> night", "--description", "Bring snacks.",
		"--password", password, "--autostart", "--mode", "endless", "--difficulty", "practice", "--seed", "1")
	command.Dir, command.Stdout, command.Stderr = checkout, log, log
	if err := command.Start(); err != nil {
		return err
	}
	server.process = command
	return nil
})
