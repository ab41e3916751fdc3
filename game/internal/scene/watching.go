package scene

// This file has what the window does for a watcher.

func (a *app) watching() bool { return a.game != nil && a.game.match.Session.Watching() }

// admit answers a key or a pad that asks to fly: with another player, or for a watcher with a seat.
func (a *app) admit() {
	switch seats := a.game.match.Seats; {
	case !a.watching():
		seats.Admit()
	case a.flying() && a.returnPressed():
		seats.TakeSeat()
	}
}

// followRole has the next try, and a reload, come back as what the player was last.
func (a *app) followRole() {
	if watching := a.watching(); a.game.joined && a.lastGame.Watch != watching {
		a.lastGame.Watch = watching
		a.remember(a.lastGame)
	}
}
