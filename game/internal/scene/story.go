package scene

import (
	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/screen/ingame/briefing"
	"wingmates/game/internal/screen/ingame/ending"
	"wingmates/game/internal/sound"
	"wingmates/net"
	"wingmates/world"
)

// This file opens the screens that tell the story.

// briefInTime puts the briefing over the start of a new mission, which then stands still as under
// any menu. That takes a player with nobody to hold up: in company, the lobby and the refits brief.
func (a *app) briefInTime() {
	g, session := a.game, a.game.match.Session
	if g.stage == match.InLobby || g.stage == match.InResults {
		g.briefs = true
	}
	w := session.World()
	if g.stage != match.InBattle || w == nil || w.Setup.Mission == g.flown {
		return
	}
	g.flown = w.Setup.Mission
	inCompany := func() bool { return !session.Alone() || !session.Leads() }
	if g.briefs && !inCompany() && !session.Room().Autostart && briefedMission(w) != nil {
		page := a.storyPage().Before(g.flown)
		page.Over = inCompany
		a.screens.Push(page)
	}
}

func (a *app) storyPage() *briefing.Screen { return &briefing.Screen{Art: a.art, Catalog: a.catalog} }

// briefedMission returns the mission of a world, which may be nil, if it has a briefing.
func briefedMission(w *world.World) *world.Mission {
	if w == nil || w.Setup.Mode != world.Coop || !cards.HasOrders(w.Setup.Mission) {
		return nil
	}
	return w.Setup.Mission
}

// comingMission returns the built-in mission that the room will fly next, or nil while that is open.
func (a *app) comingMission() *world.Mission {
	session := a.game.match.Session
	room := session.Room()
	if a.game.stage == match.InLobby || room.Refitting || room.Choice.Rotation == net.ByLeader {
		chosen, _ := a.catalog.Rules.Mission(room.Choice.Mission)
		return chosen
	}
	if next, goesOn := session.Campaign().Continuation(a.catalog.Rules); goesOn && room.Choice.Rotation == net.InOrder {
		return next.Mission
	}
	return nil
}

// openEpilogue follows a victory that closes an act, or the whole campaign.
func (a *app) openEpilogue() {
	m := a.game.match
	if !m.Session.Room().Run.Complete {
		a.screens.Push(a.storyPage().After(m.Result().Report.Setup.Mission))
		return
	}
	a.game.music = sound.Ending
	a.screens.Push(&ending.Screen{
		Run: m.Session.Room().Run, Result: new(*m.Result()), Stars: a.profile.Stars(), Paint: m.Roster.Paint, Catalog: a.catalog, Art: a.art,
	})
}
