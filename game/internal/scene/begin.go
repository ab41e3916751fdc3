package scene

import (
	"cmp"
	"slices"

	"wingmates/net"
	"wingmates/world"
)

// config returns the command line's Config, completed from the settings.
func (a *app) config() net.Config {
	c, s := a.options.Config, &a.store.Settings
	c.Nick, c.Identity = cmp.Or(c.Nick, s.Nick, defaultNick), cmp.Or(c.Identity, s.Identity)
	c.Folder, c.Wish = cmp.Or(c.Folder, a.store.Folder()), a.savedWish(0)
	c.Room, c.Password, c.Token, c.CanHost = "", "", "", !inBrowser
	return c
}

func (a *app) savedWish(seat int) net.Wish {
	pilot := a.store.Settings.Pilots[seat]
	return net.Wish{Name: pilot.Name, Craft: pilot.Craft(a.rules.Crafts()), Assist: pilot.Assist}
}

// missions lists the built-in missions of a mode.
func (a *app) missions(mode world.Mode) []*world.Mission {
	return slices.DeleteFunc(slices.Clone(a.rules.Missions()), func(m *world.Mission) bool { return !slices.Contains(m.Modes, mode) })
}

func (a *app) unlocked() int { return a.store.Unlocked(a.missions(world.Coop)) }

// completed gives a server the player's unlocks, and a mission and name if it has none.
func (a *app) completed(server net.ServerConfig) net.ServerConfig {
	if server.Setup.Mission == nil {
		server.Setup.Mission = a.missions(server.Setup.Mode)[0]
	}
	server.Stepped = server.Stepped || steppedClock
	server.Name = cmp.Or(server.Name, a.defaultGameName())
	server.Unlocked = a.unlocked()
	return server
}

func (a *app) defaultGameName() string { return a.config().Nick + "'s game" }

// opponentsFor returns how many bots a lone player needs for there to be a match at all.
func opponentsFor(mode world.Mode) int {
	if mode.Versus() {
		return net.MaxSeats - 1
	}
	return 0
}

func (a *app) playSolo(server net.ServerConfig, bots int) {
	m := a.beginMatch(net.Solo(a.config(), a.completed(server)))
	m.solo = true
	for range bots {
		m.AddWingman()
	}
}

func (a *app) host(server net.ServerConfig) error {
	session, err := net.Host(a.config(), a.completed(server))
	if err == nil {
		a.beginMatch(session)
	}
	return err
}

// cycle returns the item that many steps on from current, round the end of the list.
func cycle[T comparable](items []T, current T, steps int) T {
	if len(items) == 0 || steps == 0 {
		return current
	}
	return items[(max(slices.Index(items, current), 0)+steps+len(items))%len(items)]
}
