//go:build !js

package net

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/peers/lan"
	"wingmates/net/internal/serve/web"
)

func TestTheListShowsEachGameOnceAsLastSeen(t *testing.T) {
	sighting := func(id string, port int, name string, rooms ...web.Room) lan.Game {
		at := address.Address{Host: "10.0.0.1", Port: port}
		return lan.Game{ID: id, Address: at, Ping: time.Millisecond, Status: Status{Name: name, Rooms: rooms}}
	}
	room := func(mission string, players int) web.Room {
		return web.Room{Mission: mission, Players: make([]web.Player, players)}
	}
	assert.Equal(t, []Found{
		{Name: "Anna", Address: "10.0.0.1:2", Ping: time.Millisecond},
		{Name: "Bo", Address: "10.0.0.1:1", Mission: "blackout", Players: 4, Ping: time.Millisecond},
	}, listing([]lan.Game{
		sighting("b", 1, "Bo", room("dawn-patrol", 1), room("blackout", 3)),
		sighting("a", 2, "Anna"),
		sighting("b", 1, "Bo", room("dawn-patrol", 1)),
		sighting("c", 2, "Anna, before she hosted again"),
	}))
}
