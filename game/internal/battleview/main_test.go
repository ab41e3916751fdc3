package battleview

import (
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"
)

var errNoDisplay error

// hiddenWindow runs the tests inside its first frame, where they may read pixels back.
type hiddenWindow struct {
	tests *testing.M
	code  int
	ran   bool
}

func (w *hiddenWindow) Update() error {
	w.code, w.ran = w.tests.Run(), true
	return ebiten.Termination
}

func (*hiddenWindow) Draw(*ebiten.Image)         {}
func (*hiddenWindow) Layout(int, int) (int, int) { return 1, 1 }

func TestMain(m *testing.M) {
	w := &hiddenWindow{tests: m}
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{InitUnfocused: true}); !w.ran {
		errNoDisplay = err
		w.code = m.Run()
	}
	os.Exit(w.code)
}

func needDisplay(t *testing.T) {
	t.Helper()
	if errNoDisplay != nil && os.Getenv("WINGMATES_CI") != "1" {
		t.Skipf("there is no display: %v", errNoDisplay)
	}
	require.NoError(t, errNoDisplay, "there is no display")
}
