//go:build !js

package lan

import (
	"cmp"
	"context"
	"net"
	"slices"
	"sync"
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/serve/web"
)

const visitTimeout = time.Second

// Game is a game that answered a search.
type Game struct {
	ID      string // the same for as long as it is hosted
	Address address.Address
	Status  web.Status
	Ping    time.Duration
}

// Search asks every local network once, and returns the games that can be reached, each once and in
// no particular order. It takes about a second.
func Search(ctx context.Context) []Game {
	var (
		mutex    sync.Mutex
		games    []Game
		visiting sync.WaitGroup
	)
	for _, network := range networks() {
		visiting.Go(func() {
			for _, answer := range ask(ctx, network) {
				visiting.Go(func() {
					if game, ok := visit(ctx, answer); ok {
						mutex.Lock()
						defer mutex.Unlock()
						games = append(games, game)
					}
				})
			}
		})
	}
	visiting.Wait()
	slices.SortFunc(games, func(a, b Game) int {
		return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(b.Address.Host, a.Address.Host))
	})
	return slices.CompactFunc(games, func(a, b Game) bool { return a.ID == b.ID })
}

// visit fetches the status of an announced game. The time to connect is its ping.
func visit(ctx context.Context, game Game) (Game, bool) {
	ctx, cancel := context.WithTimeout(ctx, visitTimeout)
	defer cancel()
	began := time.Now()
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", game.Address.HostPort())
	if err != nil {
		return Game{}, false
	}
	game.Ping = time.Since(began)
	_ = conn.Close()
	game.Status, err = web.Fetch(ctx, game.Address)
	return game, err == nil
}
