//go:build !js

package net

import (
	"cmp"
	"context"
	"slices"
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/peers/lan"
	"wingmates/net/internal/serve/web"
)

const (
	searchPause = 1500 * time.Millisecond
	// searchesRemembered keeps a game in the list while a search or two is lost on the air.
	searchesRemembered = 3
)

func (f *Finder) watch(ctx context.Context) {
	var recent [searchesRemembered][]lan.Game // the newest first
	for {
		copy(recent[1:], recent[:])
		recent[0] = lan.Search(ctx)
		f.games.Store(new(listing(slices.Concat(recent[:]...))))
		select {
		case <-time.After(searchPause):
		case <-ctx.Done():
			return
		}
	}
}

// listing keeps the first sighting of each game.
func listing(sightings []lan.Game) []Found {
	var list []Found
	for i, game := range sightings {
		same := func(other lan.Game) bool { return other.ID == game.ID || other.Address == game.Address }
		if !slices.ContainsFunc(sightings[:i], same) {
			list = append(list, found(game))
		}
	}
	slices.SortFunc(list, func(a, b Found) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Address, b.Address))
	})
	return list
}

func found(game lan.Game) Found {
	status := game.Status
	f := Found{Name: status.Name, Address: game.Address.String(), Players: status.Players(), Ping: game.Ping, Password: status.Password}
	if len(status.Rooms) > 0 {
		f.Mission = slices.MaxFunc(status.Rooms, func(a, b web.Room) int { return len(a.Players) - len(b.Players) }).Mission
	}
	return f
}

func inspect(ctx context.Context, typed string) (Status, error) {
	at, err := address.Parse(typed)
	if err != nil {
		return Status{}, err
	}
	return web.Fetch(ctx, at)
}
