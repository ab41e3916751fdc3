//go:build (linux && !android) || (darwin && !ios) || windows

package e2e

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	_ "wingmates/game" // so that a change to the game voids the cached results of these tests
)

var (
	errNoDisplay error  // why the host's hidden window did not open
	scratch      string // short, since the path of a Unix socket is limited
)

// host runs the tests inside its first frame, where they may use the GPU.
type host struct {
	tests *testing.M
	code  int
	ran   bool
}

func (h *host) Update() error {
	h.code, h.ran = h.tests.Run(), true
	return ebiten.Termination
}

func (*host) Draw(*ebiten.Image)         {}
func (*host) Layout(int, int) (int, int) { return 1, 1 }

func TestMain(m *testing.M) {
	flag.Parse()
	var err error
	scratch, err = os.MkdirTemp("", "e2e")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	h := &host{tests: m}
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGameWithOptions(h, &ebiten.RunGameOptions{InitUnfocused: true}); !h.ran {
		errNoDisplay = err
		h.code = m.Run()
	}
	_ = os.RemoveAll(scratch) // the system clears what is left
	os.Exit(h.code)
}

var build = sync.OnceValue(func() error {
	output, err := exec.Command("go", "build", "-tags", "ebitenginevmguest", "-o", programPath(), "wingmates").CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	return nil
})

func programPath() string { return filepath.Join(scratch, "wingmates.exe") }

// program returns the path of the game, or ends a test that cannot run here.
func program(t *testing.T) string {
	t.Helper()
	switch {
	case testing.Short():
		t.Skip("the whole game is not run with -short")
	case errNoDisplay != nil && os.Getenv("WINGMATES_CI") != "1" && *screenshots == "":
		t.Skipf("there is no display: %v", errNoDisplay)
	}
	require.NoError(t, errNoDisplay, "there is no display")
	require.NoError(t, build())
	return programPath()
}
