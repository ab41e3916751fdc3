// Package scene owns the window and everything that a player does in it between the controls and
// the battle: the menus, the lobby, the pause menu and the results.
//
// The app holds a stack of screens, of which the top one is shown, and at most one match. While
// there is a match, its session decides the screen at the bottom of the stack.
package scene

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/game/internal/sound"
	"wingmates/game/internal/store"
	"wingmates/input"
	"wingmates/net"
)

// Start is what the window opens on.
type Start uint8

// The starts. With any but Title, no form or question stands in the way.
const (
	Title Start = iota
	Play
	Host
	Join
)

// Options is what the command line gave. Its empty fields come from the settings.
type Options struct {
	Start     Start
	Address   string // to join
	Config    net.Config
	Server    net.ServerConfig
	ConfigDir string
	Trace     io.Writer // may be nil
}

// Run opens the window, and returns when the player quits or ctx ends, after saying goodbye.
// A failure to host or join as Options asked is shown, printed at once, and returned at the end
// unless the player went on to play.
func Run(ctx context.Context, o Options) error {
	view, err := newView()
	if err != nil {
		return err
	}
	a := newApp(o, store.Open(o.ConfigDir), input.Window(), os.Stderr)
	a.view, a.sound = view, sound.Open()
	defer a.sound.Close()
	defer a.close()

	w := newWindow(ctx, a)
	err = ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Wingmates", X11InstanceName: "wingmates"})
	switch {
	case err != nil && !w.opened:
		return cannotOpen(err)
	case err != nil:
		return fmt.Errorf("the window failed: %w", err)
	case ctx.Err() != nil:
		return nil // being told to stop is no failure
	}
	return a.startFailure
}

func cannotOpen(cause error) error {
	const wayOut = "run Wingmates on a desktop, or host without one with `wingmates server`"
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display to open a window on; " + wayOut)
	}
	return fmt.Errorf("cannot open a window on this display (%w); %s", cause, wayOut)
}
