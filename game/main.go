//go:build !js

package game

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"wingmates/game/internal/cli"
	"wingmates/game/internal/console"
)

// Main runs the command that the process was started with, and returns its exit status.
// It must be called from the main goroutine, which the window needs.
func Main() int {
	ctx, stop := signal.NotifyContext(console.Attach(context.Background()), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	return cli.Run(ctx, os.Args[1:], os.Stdout, os.Stderr)
}
