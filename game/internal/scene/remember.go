package scene

import (
	"wingmates/game/internal/match"
	"wingmates/game/internal/page"
	"wingmates/input"
	"wingmates/net"
)

// This file has what is remembered for the next try at joining, by the window and by a browser's page.

// remember keeps the password and the seat of the game that was dialled last.
func (a *app) remember(to match.Destination) {
	a.lastGame = to
	page.KeepSeat(to.Token, to.Password)
	page.KeepWatching(to.Watch)
}

// keepOwnSeat lets a page that hosts come back after a reload, as a guest of its heir.
func (a *app) keepOwnSeat(server net.ServerConfig) {
	page.KeepSeat(a.game.match.Session.Token(), server.Password)
}

// followSettings passes on what the player has changed since the last frame.
func (a *app) followSettings() {
	settings := &a.store.Settings
	if settings.Nick != a.lastNick {
		a.lastNick = settings.Nick
		a.profile.Flags.Nick = "" // the newer choice wins
		page.KeepNick(settings.Nick)
	}
	if settings.Bindings != a.lastBindings {
		a.lastBindings = settings.Bindings
		page.BindKeys(keyCodes(&settings.Bindings))
	}
}

func keyCodes(b *input.Bindings) (codes []string) {
	for seat := range input.Seats {
		for action := range input.ActionCount {
			codes = append(codes, b.Key(input.Use{Seat: seat, Action: action}).String())
		}
	}
	return codes
}
