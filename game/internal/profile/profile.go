// Package profile owns what the player brings to a game: a nickname, an identity, an aircraft for
// each seat, the missions unlocked and their own. It merges the command line with the saved files.
package profile

import (
	"cmp"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/missions"
	"wingmates/game/internal/services"
	"wingmates/game/internal/store"
	"wingmates/net"
	"wingmates/world"
)

// DefaultNick stands in for a nickname that was never chosen.
const DefaultNick = "Pilot"

// The most characters that the forms take.
const (
	NickLength     = 16
	PasswordLength = 64
)

// Profile is the player at this machine.
type Profile struct {
	Flags    net.Config // from the command line, which overrides the settings
	Store    *store.Store
	Catalog  catalog.Catalog
	Missions *missions.Folder // the player's own
}

// HasNick reports whether the player has chosen a nickname.
func (p *Profile) HasNick() bool { return p.Flags.Nick != "" || p.Store.Settings.Nick != "" }

// Nick returns the player's nickname.
func (p *Profile) Nick() string { return cmp.Or(p.Flags.Nick, p.Store.Settings.Nick, DefaultNick) }

// GameName returns what a game is called if its host gives it no name.
func (p *Profile) GameName() string { return p.Nick() + "'s game" }

// Unlocked returns how many of the campaign's missions are open.
func (p *Profile) Unlocked() int {
	return p.Catalog.Rules.OpenMissions(func(id string) bool {
		_, won := p.Store.Won(id)
		return won
	})
}

// open is Unlocked, and one more once the last mission has been won.
func (p *Profile) open() int {
	campaign := p.Catalog.Campaign()
	if _, won := p.Store.Won(campaign[len(campaign)-1].ID); won {
		return len(campaign) + 1
	}
	return p.Unlocked()
}

// Offers reports whether the player has opened a mission.
func (p *Profile) Offers(m *world.Mission) bool {
	return world.NewCampaign(p.open(), p.Catalog.Campaign()[0]).Offers(m)
}

// Stars returns how many of the campaign's objectives have been met, on any difficulty.
func (p *Profile) Stars() (stars int) {
	for _, mission := range p.Catalog.Campaign() {
		for goal := range store.Goals {
			if _, met := p.Store.Met(mission.ID, goal); met {
				stars++
			}
		}
	}
	return stars
}

// Reached returns the campaign's mission that was flown or unlocked last. After some other
// mission, it returns the furthest that is open.
func (p *Profile) Reached() *world.Mission {
	open := p.Catalog.Campaign()[:p.Unlocked()]
	for _, mission := range open {
		if mission.ID == p.Store.Settings.Mission {
			return mission
		}
	}
	return open[len(open)-1]
}

// Wish returns the saved choices of the person in a seat. What is not open yet gives way to the default.
func (p *Profile) Wish(seat int) net.Wish {
	pilot, stars := p.Store.Settings.Pilots[seat], p.Stars()
	wish := net.Wish{Name: pilot.Name, Assist: pilot.Assist, Stars: uint8(stars)}
	if craft := pilot.Craft(p.Catalog.Crafts()); p.Catalog.Craft(craft).Stars <= stars {
		wish.Craft = craft
	}
	if paint := pilot.PaintIndex(p.Catalog.Paints()); p.Catalog.Paint(paint).Stars <= stars {
		wish.Paint = paint
	}
	return wish
}

// Remember keeps a person's choices for the next game.
func (p *Profile) Remember(seat int, wish net.Wish) {
	pilot := &p.Store.Settings.Pilots[seat]
	pilot.Name, pilot.Aircraft, pilot.Assist = wish.Name, p.Catalog.Craft(wish.Craft).ID, wish.Assist
	pilot.Paint = p.Catalog.Paint(wish.Paint).ID
}

// Services returns the servers for join codes. A list on the command line replaces the one in the settings.
func (p *Profile) Services() services.Services {
	chosen, given := p.Store.Settings.Services.Resolved(), cmp.Or(p.Flags.Services, &net.Services{})
	if len(given.Meetings) > 0 {
		chosen.Meetings = given.Meetings
	}
	if len(given.ICE) > 0 {
		chosen.ICE = given.ICE
	}
	return chosen
}

// Config describes the player to a new session. It names no room, password or token.
func (p *Profile) Config() net.Config {
	c := p.Flags
	c.Nick, c.Identity = p.Nick(), cmp.Or(c.Identity, p.Store.Settings.Identity)
	c.Folder, c.Wish = cmp.Or(c.Folder, p.Store.Folder()), p.Wish(0)
	chosen := p.Services()
	c.Services = &net.Services{Meetings: chosen.Meetings, ICE: chosen.ICE}
	c.Room, c.Password, c.Token = "", "", ""
	return c
}

// GuestConfig is Config for joining what was typed. Without a code it has only the servers that the
// command line names, so that joining by address contacts no third party unasked.
func (p *Profile) GuestConfig(typed string) net.Config {
	c := p.Config()
	if net.ReadCode(typed) == "" {
		c.Services = p.Flags.Services
	}
	return c
}

// ServerConfig adds the player's unlocks to a server's config, and a mission and a name if it has none.
func (p *Profile) ServerConfig(server net.ServerConfig) net.ServerConfig {
	if server.Setup.Mission == nil {
		server.Setup.Mission = p.Catalog.Missions(server.Setup.Mode)[0]
	}
	server.Name = cmp.Or(server.Name, p.GameName())
	server.Unlocked = p.open()
	return server
}

// NickOr cleans a typed nickname, and returns otherwise if nothing is left of it.
func NickOr(typed, otherwise string) string {
	if net.CleanText(typed, NickLength) == "" {
		return otherwise
	}
	return net.CleanNick(typed)
}
