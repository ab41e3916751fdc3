package net

import (
	"context"
	"sync/atomic"
	"time"

	"wingmates/net/internal/serve/web"
)

// Status is what a server tells anyone who asks: its name, and its rooms with their players.
type Status = web.Status

// Found is a game on the local network.
type Found struct {
	Name     string
	Address  string // for Join
	Mission  string // the id of the mission in its fullest room, if it has a room
	Players  int
	Ping     time.Duration
	Password bool // whether joining needs one
}

// Finder keeps a list of the games on the local network.
type Finder struct {
	games atomic.Pointer[[]Found]
	stop  context.CancelFunc
}

// Discover starts looking for games, and goes on until the Finder is closed. A browser finds none.
func Discover() *Finder {
	ctx, stop := context.WithCancel(context.Background())
	f := &Finder{stop: stop}
	f.games.Store(new([]Found))
	go f.watch(ctx)
	return f
}

// Games returns the games now known, sorted by name. It never blocks. Do not change the slice.
func (f *Finder) Games() []Found { return *f.games.Load() }

// Close stops the search. It never blocks.
func (f *Finder) Close() { f.stop() }

// Inspect asks the server at a typed address for its rooms. It blocks for up to five seconds, and
// its error is one sentence for the player.
func Inspect(ctx context.Context, typed string) (Status, error) { return inspect(ctx, typed) }
