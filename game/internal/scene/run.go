// Package scene owns the window and its frame loop, and wires the game's parts together: it builds
// each screen, hands it what it uses, and decides where it leads.
//
// It holds a stack of screens, a battle view behind them, and at most one match. The title is at the
// bottom of the stack. While there is a match, its stage decides the screen just above the title.
package scene

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/game/internal/battleview"
	"wingmates/game/internal/platform"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

// Start is what the window opens on.
type Start uint8

// The starts. With any but Title, no form or question stands in the way.
const (
	Title Start = iota
	Play
	Host
	Join
	Replay
)

// Options is what the command line gave. Its empty fields come from the settings.
type Options struct {
	Platform  platform.Platform
	Start     Start
	Address   string           // to join
	Replay    *world.Recording // to watch
	Config    net.Config
	Server    net.ServerConfig
	SaveNick  bool // Config.Nick was typed into a form, and becomes the setting
	ConfigDir string
	Warnings  []string          // to show at the start
	Trace     io.Writer         // may be nil
	Stdout    io.Writer         // like Stderr; may be nil
	Stderr    io.Writer         // written during frames, so it must not block
	Alert     func(text string) // tells a player who has neither a window nor a terminal; may be nil
}

// Run opens the window, and returns when the player quits or ctx ends, after saying goodbye.
// A failure to host or join as Options asked is shown, printed at once, and returned at the end
// unless the player went on to play.
func Run(ctx context.Context, o Options) error {
	a := newApp(o, store.Open(o.ConfigDir), input.Window(), cmp.Or[io.Writer](o.Stderr, os.Stderr))
	a.inputMethod = ui.NewInputMethod()
	a.sound = sound.Open()
	defer a.sound.Close()
	view, err := battleview.New(&a.store.Settings, a.sound)
	if err != nil {
		return o.alerted(err)
	}
	view.NameRallyKey(func(seat int) string { return a.controls.Seat(seat).Label(input.TeamAttack) })
	a.backdrop = &backdrop{view: view, profile: a.profile, hurried: a.diallingWithoutArt}
	defer a.close()

	w := newWindow(ctx, a)
	if o.Platform.StopsFrames && o.Platform.CanHost {
		defer w.standInForFrames()()
	}
	err = ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Wingmates", X11InstanceName: "wingmates"})
	switch {
	case err != nil && !w.opened:
		return o.alerted(cannotOpen(err))
	case err != nil:
		return o.alerted(fmt.Errorf("the window failed: %w", err))
	case ctx.Err() != nil:
		return nil // being told to stop is no failure
	}
	return a.startFailure
}

func (o Options) alerted(err error) error {
	if o.Alert != nil {
		o.Alert(words.Error(err))
	}
	return err
}

func cannotOpen(cause error) error {
	const wayOut = "run Wingmates on a desktop, or host without one with `wingmates server`"
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display to open a window on; " + wayOut)
	}
	return fmt.Errorf("cannot open a window on this display (%w); %s", cause, wayOut)
}
