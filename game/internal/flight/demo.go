package flight

import (
	"wingmates/game/internal/bot"
	"wingmates/net"
	"wingmates/world"
)

// Demo returns a solo match that bots fly, and in which nobody gets hurt.
func Demo(rules *world.Rules, mission *world.Mission, seed uint64) *Flight {
	setup := world.Setup{Mission: mission, Mode: mission.Modes[0], Difficulty: world.Practice, Seed: seed}
	session := net.Solo(net.Config{Rules: rules, Nick: wingmanNames[0], Wish: net.Wish{Bot: true}}, net.ServerConfig{Setup: setup, Autostart: true, Stepped: true})
	f := New(session, bot.New(bot.Skilled, seed), nil)
	f.AddWingman()
	f.AddWingman()
	return f
}
