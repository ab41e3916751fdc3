package scene

import (
	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/ingame/battle"
	"wingmates/game/internal/screen/ingame/chat"
	"wingmates/game/internal/screen/ingame/hints"
	"wingmates/game/internal/screen/ingame/invite"
	"wingmates/game/internal/screen/ingame/lobby"
	"wingmates/game/internal/screen/ingame/pause"
	"wingmates/game/internal/screen/ingame/results"
	"wingmates/game/internal/screen/ingame/roster"
	"wingmates/game/internal/screen/ingame/seats"
	"wingmates/game/internal/screen/ingame/training"
	"wingmates/game/internal/screen/ingame/vote"
	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/net"
)

// This file builds the screens of a match, and says where each leads.

func (a *app) openLobby() {
	m := a.game.match
	a.screens.Push(&lobby.Screen{
		Session: m.Session, Roster: m.Roster, Offers: m.Offers, Seats: m.Seats, Catalog: a.catalog,
		Store: a.store, Art: a.art, Sound: a.sound, DailyRun: a.dailyRun,
		Players: a.playerList(), Chat: a.chatPanel(), Orders: &a.game.orders,
		Invite: &invite.Card{Invitation: a.invitation(), OpenAll: a.openInvites}, OpenSettings: a.openSettings, OpenSeats: a.openSeatsAt,
		Refits: m.Refits, OpenRefits: a.keepRunAndRefit,
		Leave: a.leaveByButton, AskToLeave: a.leaveByEscape,
	})
}

func (a *app) openBattle() {
	m := a.game.match
	a.screens.Push(&battle.Screen{
		Session: m.Session, Roster: m.Roster, Result: m.Result(), Controls: a.controls, Banners: &a.banners,
		Lessons: &training.Panel{
			Session: m.Session, Seats: m.Seats, Controls: a.controls, Settings: &a.store.Settings,
			CanSkip: func() bool { return a.game.training != nil },
		},
		Hints: a.game.hints, Chat: a.game.chat, Players: a.playerList(), Invitation: a.invitation(),
		Now: a.clock, Solo: m.Solo, PausedForAll: m.PausedForAll, FocusLost: func() bool { return a.focusLost },
		OpenPause: a.openPause, OpenChat: a.openChat,
	})
}

func (a *app) newHints() *hints.Hints {
	m := a.game.match
	return &hints.Hints{
		Session: m.Session, Roster: m.Roster, Seats: m.Seats, Controls: a.controls,
		Settings: &a.store.Settings, Newcomer: a.newcomer, Announce: a.banners.Add,
	}
}

// openPause opens the pause menu. With untilFocused, it closes when the window has the focus again.
func (a *app) openPause(untilFocused bool) {
	m := a.game.match
	s := &pause.Screen{
		Session: m.Session, Roster: m.Roster, Seats: m.Seats, Controls: a.controls,
		Figures: &a.showFigures,
		Solo:    m.Solo, PausedForAll: m.PausedForAll, ClosesItself: func() bool { return untilFocused && a.focused },
		OpenSeats: a.openSeats, OpenPlayers: a.openPlayers, OpenChat: a.openChat, OpenSettings: a.openSettings,
		Invitation: a.invitation(), OpenInvites: a.openInvites,
		Refits: m.Refits, OpenRefits: a.openFitted,
		Restart: a.askToRestart, ToLobby: a.askToEndBattle, Leave: a.leaveByButton,
	}
	if a.options.Platform.CanFullscreen {
		s.Fullscreen = &a.store.Settings.Fullscreen
	}
	if briefed := briefedMission(m.Session.World()); briefed != nil {
		s.OpenBriefing = func() { a.screens.Push(a.storyPage().Again(briefed)) }
	}
	if a.game.training != nil {
		s.SkipTraining = a.endTraining
	} else if a.options.Platform.CanHost {
		s.OpenToFriends = func() { a.withNick(a.openFriendsForm) }
	}
	if a.game.practice != nil {
		a.game.practice.fitPause(s)
	}
	a.screens.Push(s)
}

func (a *app) openFriendsForm() {
	a.screens.Push(a.serverForm("OPEN TO FRIENDS", "Open", func(server net.ServerConfig) error {
		err := a.game.match.Open(a.serverConfig(server))
		if err == nil {
			a.keepOwnSeat(server)
			a.openInvites()
		}
		return err
	}))
}

func (a *app) openResults() {
	m := a.game.match
	a.screens.Push(&results.Screen{
		Session: m.Session, Roster: m.Roster, Offers: m.Offers, Result: m.Result(), Catalog: a.catalog, Art: a.art, Solo: m.Solo(),
		Controls: a.controls, Chat: a.chatPanel(), Ballot: a.ballot(),
		OpenPlayers: a.openPlayers, OpenSeats: a.openSeats, OpenEpilogue: a.openEpilogue, OpenReplay: a.watchBattle, TakeSeat: m.Seats.TakeSeat,
		Refits: m.Refits, OpenRefits: a.keepRunAndRefit, Keeper: m.Keeper, Sound: a.sound,
		OpenPlay: func() {
			a.leave()
			a.openPlay()
		},
		Leave: a.leaveByButton, AskToLeave: a.leaveByEscape,
	})
}

func (a *app) openSeats() { a.openSeatsAt("") }

func (a *app) openSeatsAt(focus ui.ID) {
	m := a.game.match
	a.screens.Push(&seats.Screen{
		Session: m.Session, Roster: m.Roster, Seats: m.Seats, Controls: a.controls, Catalog: a.catalog, Art: a.art,
		InBattle: a.game.stage == match.InBattle, Focus: focus,
	})
}

func (a *app) openInvites() { a.screens.Push(&invite.Screen{Invitation: a.invitation()}) }

func (a *app) openPlayers() { a.screens.Push(&roster.Screen{List: a.playerList()}) }

func (a *app) openMember(id net.MemberID) {
	m := a.game.match
	a.screens.Push(&roster.MemberScreen{Member: id, Session: m.Session, Roster: m.Roster, Chat: m.Chat})
}

func (a *app) playerList() *roster.List {
	m := a.game.match
	return &roster.List{
		Session: m.Session, Roster: m.Roster, Chat: m.Chat, Catalog: a.catalog, Art: a.art,
		InLobby: a.game.stage == match.InLobby, ChooseSelf: a.openSeats, ChooseOther: a.openMember,
	}
}

func (a *app) openChat() {
	a.screens.Push(&chat.Screen{Box: a.game.chat, Quick: a.controls.LastDevice().Kind != input.Keyboard})
}

func (a *app) chatPanel() *chat.Panel {
	box := a.game.chat
	return &chat.Panel{Box: box, Controls: a.controls, OpenQuick: func() { a.screens.Push(&chat.Screen{Box: box, Quick: true}) }}
}

func (a *app) ballot() *vote.Ballot {
	m := a.game.match
	return &vote.Ballot{Session: m.Session, Roster: m.Roster, Offers: m.Offers, Art: a.art}
}
