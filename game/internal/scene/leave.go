package scene

import (
	"wingmates/game/internal/match"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/frontend/connect"
	"wingmates/game/internal/ui"
	"wingmates/net"
)

// This file has the ways out of a battle, of a match, and of the program.

const endGameDialog ui.ID = "end-game"

func (a *app) quit() { a.quitting = true }

// askToQuit answers the window's close button. Pressed again, it overrules the warning.
func (a *app) askToQuit() {
	if a.game == nil || a.screens.Asking(endGameDialog) {
		a.quit()
		return
	}
	a.warnIfLastHost(a.quit)
}

// warnIfLastHost goes at once, unless that would end the game for the others.
func (a *app) warnIfLastHost(leave func()) {
	if !a.game.match.LeavingEndsGame() {
		leave()
		return
	}
	a.confirm(endGameDialog, "END THE GAME FOR EVERYONE?",
		"No guest can take over as host for the others, so the team breaks up when you leave.",
		screen.Action{ID: "leave", Label: "Leave", Do: leave})
}

// confirm asks before something that cannot be undone. One Return too many declines.
func (a *app) confirm(id ui.ID, title, loss string, yes screen.Action) {
	a.ask(&screen.Dialog{ID: id, Title: title, Text: loss, Answers: []screen.Action{yes}, Dismiss: "Stay", Cautious: true})
}

func (a *app) askToRestart() {
	restart := func() {
		a.game.match.Session.Retry()
		a.screens.PopTo(2) // the title, and the battle
	}
	a.confirm("restart", "RESTART THE MISSION?", a.battleLoss(), screen.Action{ID: "restart", Label: "Restart", Do: restart})
}

func (a *app) askToEndBattle() {
	a.confirm("end-battle", "BACK TO THE LOBBY?", a.battleLoss(),
		screen.Action{ID: "to-lobby", Label: "End the battle", Do: a.game.match.Session.ToLobby})
}

func (a *app) battleLoss() string {
	if a.game.match.Session.Alone() {
		return "This battle and its score are lost."
	}
	return "This battle and its score are lost, for everyone."
}

// leaveByButton answers a Leave button. It asks if that would lose something.
func (a *app) leaveByButton() {
	m := a.game.match
	run := m.Session.Room().Run
	midRun, midBattle := run.Won > 0 && !run.Complete, a.game.stage == match.InBattle && !m.Result().Decided
	switch {
	case a.watching():
		a.leave()
	case m.Keeper.Unsaved() && (run.Won > 1 || a.game.askedToKeep):
		a.askWhichRunToKeep(func() { a.warnIfLastHost(a.leave) })
	case m.LeavingEndsGame(), a.game.training != nil, !midBattle && (!midRun || m.Keeper.Saved() || m.Keeper.Unsaved()):
		a.warnIfLastHost(a.leave)
	case !m.Session.Alone():
		a.askToLeave(othersPlayOn)
	case m.Keeper.Saved():
		a.askToLeave(a.battleLoss() + " " + runIsSaved)
	case midRun:
		a.askToLeave("The missions that you unlocked stay open, but your refits and this run's campaign score are lost.")
	default:
		a.askToLeave(a.battleLoss())
	}
}

// leaveByEscape also keeps one Escape too many from walking out on friends, or on a run.
func (a *app) leaveByEscape() {
	switch m := a.game.match; {
	case a.watching():
		a.askToLeave("You will stop watching.")
	case m.Session.Alone() && m.Keeper.Saved():
		a.askToLeave(runIsSaved)
	case m.Session.Alone(), m.LeavingEndsGame(), m.Keeper.Unsaved() && a.game.askedToKeep:
		a.leaveByButton()
	default:
		a.askToLeave(othersPlayOn)
	}
}

const (
	othersPlayOn = "The others will play on without you."
	runIsSaved   = "Your run is saved. Continue, on the title screen, goes on with it."
)

func (a *app) askToLeave(loss string) {
	a.confirm("leave-game", "LEAVE THE GAME?", loss, screen.Action{ID: "leave", Label: "Leave", Do: a.leave})
}

// leave says goodbye, and goes back to the title.
func (a *app) leave() {
	// A goodbye that cannot be delivered leaves the seat held, and joining again should find it.
	if g := a.game; g != nil && g.joined && g.match.Session.State() == net.Connected {
		to := a.lastGame
		to.Token = ""
		a.remember(to)
	}
	a.endMatch()
	a.screens.PopTo(1)
}

func (a *app) endMatch() {
	if a.game != nil {
		if a.game.practice != nil {
			a.game.practice.game.Close()
			a.controls.SetTrainer(false, false)
		}
		a.game.match.Close()
		a.game = nil
	}
}

// matchEnded tells the player why a session that they did not leave is over.
func (a *app) matchEnded() {
	session := a.game.match.Session
	err, token := session.Err(), session.Token()
	var retry func()
	if a.game.joined {
		a.remember(a.lastGame.After(err))
		retry = func() { a.joinGame(a.lastGame) }
	}
	a.leave()
	a.screens.IgnoreBriefly()
	if left := a.followMove(err, token); left != nil {
		a.ask(connect.Ended(left, retry))
	}
}
