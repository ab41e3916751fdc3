package scene

import (
	"wingmates/game/internal/profile"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/frontend/hangar"
	"wingmates/game/internal/screen/frontend/host"
	"wingmates/game/internal/screen/frontend/join"
	"wingmates/game/internal/screen/frontend/play"
	"wingmates/game/internal/screen/frontend/scores"
	"wingmates/game/internal/screen/frontend/title"
	"wingmates/game/internal/screen/settings"
	"wingmates/game/internal/ui"
	"wingmates/net"
	"wingmates/world"
)

// This file builds the screens that come before a game, and says where each leads.

func (a *app) openTitle() {
	can := a.options.Platform
	s := &title.Screen{Art: a.art, Play: a.openPlay, Join: a.joinAsStarted, Settings: a.openSettings, Scores: a.openScores}
	s.Trainer, s.Hangar, s.Stars = a.openTrainer, a.openHangar, a.profile.Stars
	s.Replays = a.openReplays
	s.Saved, s.Continue = a.describeSavedRun, a.openContinue
	if can.CanHost {
		s.Host = func() { a.withNick(a.openHostForm) }
	}
	if can.CanDialAnywhere || can.CanUseCodes {
		s.Join = func() { a.withNick(a.openJoin) }
	}
	if can.CanQuit {
		s.Quit = a.quit
	}
	a.screens.Push(s)
}

func (a *app) openSettings() {
	s := settings.New(a.store, a.controls)
	s.NoFullscreen = !a.options.Platform.CanFullscreen
	a.screens.Push(s)
}

func (a *app) openScores() {
	a.screens.Push(&scores.Screen{Replay: a.replayOfScore(), Catalog: a.catalog, Store: a.store, Missions: a.profile.Missions})
}

func (a *app) openHangar() { a.screens.Push(&hangar.Screen{Profile: a.profile, Art: a.art}) }

func (a *app) dailyRun() (world.Setup, bool) { return a.catalog.DailyRun(a.now) }

func (a *app) openPlay() {
	a.screens.Push(&play.Screen{
		Profile: a.profile, Controls: a.controls, Art: a.art, Sound: a.sound, DailyRun: a.dailyRun, Launch: a.launch,
		Files: a.missionFiles(),
	})
}

func (a *app) openHostForm() {
	form := a.serverForm("HOST A GAME", "Host", a.hostGame)
	form.Mission, form.DailyRun = a.profile.Reached(), a.dailyRun
	a.screens.Push(form)
}

func (a *app) serverForm(heading, action string, accept func(net.ServerConfig) error) *host.Screen {
	return &host.Screen{
		Title: heading, Action: action, DefaultName: a.profile.GameName(), Listen: a.options.Server.Listen,
		Settings: &a.store.Settings, Sound: a.sound, Accept: accept,
		OnlyByCode: !a.options.Platform.CanListen, Notice: a.servicesNotice(),
	}
}

func (a *app) openJoin() {
	s := &join.Screen{
		Inspect: a.inspect, Catalog: a.catalog, Settings: &a.store.Settings,
		Join: a.joinGame, OnlyCodes: a.onlyCodes(), Notice: a.servicesNotice(),
	}
	if a.options.Platform.CanSearchLAN {
		s.Finder = a.discover()
	}
	a.screens.Push(s)
}

// withNick asks for a nickname before the first game with others.
func (a *app) withNick(then func()) {
	if a.profile.HasNick() {
		then()
		return
	}
	nick := &ui.Field{Placeholder: profile.DefaultNick, Limit: profile.NickLength}
	accept := func() {
		a.store.Settings.Nick = profile.NickOr(nick.Text, profile.DefaultNick)
		then()
	}
	a.ask(&screen.Dialog{
		ID: "nick", Title: "YOUR NICKNAME", Text: "What should the others call you? You can change it in Settings.",
		Label: "Nickname", Field: nick, Dismiss: "Back",
		Answers: []screen.Action{{ID: "continue", Label: "Continue", Do: accept}},
	})
}
