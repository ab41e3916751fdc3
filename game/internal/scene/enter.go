package scene

import (
	"strings"

	"wingmates/game/internal/match"
	"wingmates/game/internal/page"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/screen/frontend/connect"
	"wingmates/game/internal/screen/ingame/chat"
	"wingmates/net"
)

// This file has the three ways into a match.

func (a *app) matchConfig() match.Config {
	return match.Config{Profile: a.profile, Controls: a.controls, Sound: a.sound, Announce: a.banners.Add, Replays: a.shelf, Trace: a.options.Trace}
}

func (a *app) serverConfig(server net.ServerConfig) net.ServerConfig {
	server.Stepped = server.Stepped || steppedClock
	return a.profile.ServerConfig(server)
}

func (a *app) playSolo(server net.ServerConfig, bots int) {
	a.enter(match.Solo(a.matchConfig(), a.serverConfig(server), bots))
}

func (a *app) hostGame(server net.ServerConfig) error {
	m, err := match.Host(a.matchConfig(), a.serverConfig(server))
	if err == nil {
		a.enter(m)
		a.keepOwnSeat(server)
	}
	return err
}

func (a *app) joinGame(to match.Destination) { a.dial(to, func(error) {}) }

// joinAsStarted joins where the command line, or the page, points.
func (a *app) joinAsStarted() {
	c := &a.options.Config
	to := match.Destination{Address: a.options.Address, Room: c.Room, Password: c.Password, Token: c.Token, Watch: c.Watch}
	c.Password, c.Token = "", "" // from here on they are remembered only for as long as they are good
	c.Watch = false              // on a host's page, the title's Join comes here too
	a.dial(to, a.failedToStart)
}

// dial begins to connect. The screen below stays on the stack, to come back to.
func (a *app) dial(to match.Destination, report func(error)) {
	to = to.Resuming(a.lastGame)
	fail := func(err error) {
		report(err)
		a.explainRefusal(to, err)
	}
	if err := a.checkReach(to.Address); err != nil {
		fail(err)
		return
	}
	attempt, err := match.Join(a.matchConfig(), to, a.now)
	if err != nil {
		fail(err)
		return
	}
	to.Token = attempt.Token()
	a.remember(to)
	a.screens.Push(&connect.Screen{
		To: to, Attempt: attempt, Now: a.clock, Notice: a.servicesNotice(),
		Joined: func(m *match.Match) {
			a.store.Settings.Joined(strings.TrimSpace(to.Address))
			a.enter(m)
			a.game.joined, a.game.code = true, net.ReadCode(to.Address)
		},
		Failed: func(err error) {
			a.remember(to.After(err))
			if left := a.followMove(err, to.Token); left != nil {
				fail(left)
			}
		},
	})
}

func (a *app) diallingWithoutArt() bool {
	_, dialling := a.screens.Top().(*connect.Screen)
	return dialling && a.options.Platform.FetchesArt
}

func (a *app) explainRefusal(to match.Destination, err error) {
	failure := connect.Failure{To: to, Err: err, Now: a.clock, Retry: a.joinGame, Copy: a.copy, Notice: a.servicesNotice()}
	if a.options.Platform.CanHost {
		failure.HostInstead = a.openHostForm
	}
	a.ask(failure.Dialog())
}

// followMove leaves for the page of the game's new host, if err names one and the platform can.
// It returns the error that is left to show, if any.
func (a *app) followMove(err error, token string) error {
	refusal, moved := match.Refused(err, net.Moved)
	if !moved || !a.options.Platform.CanFollowLinks {
		return err
	}
	if err := page.Follow(refusal.Link, token, a.profile.Nick()); err != nil {
		return err
	}
	a.banners.Add("Following the game to its new host…")
	return nil
}

// enter makes m the match, with the device that chose it in the first seat.
func (a *app) enter(m *match.Match) {
	a.controls.Begin(a.controls.LastDevice())
	a.game, a.startFailure = &inGame{match: m, chat: chat.NewBox(m.Chat, a.art)}, nil
	a.game.hints, a.game.orders = a.newHints(), cards.Orders{Art: a.art, Catalog: a.catalog}
	a.openStage()
}
