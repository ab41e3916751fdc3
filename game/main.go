//go:build !js

package game

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"wingmates/game/internal/cli"
	"wingmates/game/internal/console"
)

// goodbyeTime is how long after one signal another is taken for its echo, as timeout(1) and some
// service managers send. A later one ends the process at once.
const goodbyeTime = 2 * time.Second

// Main runs the command that the process was started with, and returns its exit status.
// It must be called from the main goroutine, which the window needs.
func Main() int {
	ctx, stop := signal.NotifyContext(console.Attach(context.Background()), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() { time.AfterFunc(goodbyeTime, stop) })
	signal.Ignore(syscall.SIGPIPE) // a game must outlive the reader of its log
	return cli.Run(ctx, os.Args[1:], os.Stdout, os.Stderr)
}
