package scene

import (
	"wingmates/game/internal/page"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/frontend/connect"
	"wingmates/game/internal/ui"
)

// This file has the ways out of a match, and of the program.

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
	a.ask(&screen.Dialog{
		ID: endGameDialog, Title: "END THE GAME FOR EVERYONE?",
		Text:    "No guest can take over as host for the others, so the team breaks up when you leave.",
		Answers: []screen.Action{{ID: "leave", Label: "Leave", Do: leave}}, Dismiss: "Stay", Cautious: true,
	})
}

// leaveByButton answers a Leave button, which is seldom chosen by mistake.
func (a *app) leaveByButton() { a.warnIfLastHost(a.leave) }

// leaveByEscape keeps one Escape too many from walking out on friends, or on a campaign.
func (a *app) leaveByEscape() {
	m := a.game.match
	var loss string
	switch run := m.Session.Room().Run; {
	case m.Session.Alone() && run.Won > 0 && !run.Complete:
		loss = "The missions that you unlocked stay open, but your upgrades and this run's campaign score are lost."
	case m.Session.Alone() || m.LeavingEndsGame():
		a.leaveByButton()
		return
	default:
		loss = "The others will play on without you."
	}
	a.ask(&screen.Dialog{
		ID: "leave-game", Title: "LEAVE THE GAME?", Text: loss,
		Answers: []screen.Action{{ID: "leave", Label: "Leave", Do: a.leave}}, Dismiss: "Stay",
	})
}

// leave says goodbye, and goes back to the title.
func (a *app) leave() {
	a.endMatch()
	page.KeepToken("")
	a.screens.PopTo(1)
}

func (a *app) endMatch() {
	if a.game != nil {
		a.game.match.Close()
		a.game = nil
	}
}

// matchEnded tells the player why a session that they did not leave is over.
func (a *app) matchEnded() {
	session := a.game.match.Session
	err, token := session.Err(), session.Token()
	a.leave()
	a.screens.IgnoreBriefly()
	if left := a.followMove(err, token); left != nil {
		a.ask(connect.Ended(left))
	}
}
