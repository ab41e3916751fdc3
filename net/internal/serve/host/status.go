package host

import (
	"wingmates/net/internal/serve/server"
	"wingmates/net/internal/serve/web"
)

func describe(status server.Status, dedicated bool, version string) web.Status {
	described := web.Status{
		Name: status.Name, Description: status.Description, Version: version, Password: status.Password, Dedicated: dedicated,
		Draining: status.Draining,
	}
	for _, r := range status.Rooms {
		room := web.Room{Name: r.Name, Phase: r.Phase.String(), Mode: r.Choice.Mode.String(), Mission: r.Mission, Tick: int(r.Tick)}
		room.Watchers = r.WatchersPresent()
		for _, member := range r.Members {
			player := web.Player{Nick: member.Nick, PingMS: int(r.Pings[member.ID].Milliseconds())}
			for _, seat := range member.Seats {
				if !seat.Parked {
					player.Aircraft = append(player.Aircraft, int(seat.Aircraft))
				}
			}
			room.Players = append(room.Players, player)
		}
		described.Rooms = append(described.Rooms, room)
	}
	return described
}
