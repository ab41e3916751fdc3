package scene

import (
	"time"

	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/screen/frontend/connect"
	"wingmates/game/internal/screen/ingame/chat"
	"wingmates/game/internal/screen/ingame/hints"
	"wingmates/game/internal/screen/ingame/netstatus"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/ui"
	"wingmates/net"
	"wingmates/world"
)

// For how long a Return is taken to be meant for what has just closed.
const (
	afterMenu   = 350 * time.Millisecond // the longest gap between the presses of someone who hurries
	afterTyping = 2 * time.Second        // time to wonder whether a line was sent
)

// inGame is a match, and the state of its screens that outlives any one of them.
type inGame struct {
	match   *match.Match
	joined  bool        // as a guest, at the app's lastGame
	code    string      // the game's, in the last frame
	stage   match.Stage // whose screen is on the stack
	chat    *chat.Box
	hints   *hints.Hints
	figures netstatus.Figures
	orders  cards.Orders

	briefs bool           // the player came by a menu, and not straight from the command line
	flown  *world.Mission // last, so that a retry is not briefed again
	music  string         // in place of the battle's, until the stage changes

	practice    *practising     // nil unless the match is one of a practice
	training    *trainingFlight // nil once it is over, or if there was none
	hurried     bool            // the refits have been put up for the countdown that is running
	askedToKeep bool            // the player has been asked whether this run should replace the saved one
}

// betweenBattles reports the moment in which a solo game passes through its lobby, too short for a demo.
func (g *inGame) betweenBattles() bool {
	return g.match.Solo() && (g.stage != match.Waiting || g.practice != nil) && g.match.Session.World() == nil
}

// updateMatch runs in every frame, whatever screen is on top.
func (a *app) updateMatch() {
	g, m := a.game, a.game.match
	if g.practice != nil {
		a.updatePractice()
		return
	}
	m.Update(a.now)
	if m.Session.State() == net.Closed {
		a.matchEnded()
		return
	}
	a.printCode()
	g.figures.Sample(m.Session.Stats(), a.now)
	if m.Stage() != g.stage {
		g.stage = m.Stage()
		a.openStage()
	}
	a.briefInTime()
	a.offerRefitsInTime()
	a.coach()
	if !a.strayReturn() && a.viewing == nil {
		a.admit()
	}
	a.followRole()
	_, chatting := a.screens.Top().(*chat.Screen)
	m.Freeze(!a.flying() && !chatting)
}

// holdOffReturn puts off the time from which Return adds a player.
func (a *app) holdOffReturn() {
	_, chatting := a.screens.Top().(*chat.Screen)
	_, waiting := a.screens.Top().(waitingScreen)
	_, connecting := a.screens.Top().(*connect.Screen)
	var until time.Time
	switch {
	case a.game != nil && (chatting || a.kit.Typing()):
		until = a.now.Add(afterTyping)
	case a.returnPressed(), !a.flying() && !waiting && !connecting:
		until = a.now.Add(afterMenu)
	}
	if until.After(a.joinFrom) {
		a.joinFrom = until
	}
}

// strayReturn reports a Return that must add no player, because it is meant for a menu: the one
// just gone, or the results to come.
func (a *app) strayReturn() bool {
	return a.returnPressed() && (a.now.Before(a.joinFrom) || a.game.match.Result().Decided)
}

// openStage puts the stage's screen just above the title. Menus close, but a message that is being
// typed stays.
func (a *app) openStage() {
	a.screens.PopTo(1)
	a.game.music = ""
	switch a.game.stage {
	case match.Waiting:
		a.screens.Push(waitingScreen{leave: a.leave})
	case match.InLobby:
		a.openLobby()
	case match.InBattle:
		if a.game.practice == nil || a.game.practice.game.Counting() == 0 {
			a.sound.Cue(sound.CueLaunch)
		}
		a.openBattle()
	case match.InResults:
		if a.game.training != nil {
			a.endTraining()
			a.screens.Push(waitingScreen{leave: a.leave})
			break
		}
		a.openResults()
		a.screens.IgnoreBriefly()
	}
	if a.game.chat.Drafting() {
		a.openChat()
	}
}

// waitingScreen stands in until the session has something to show.
type waitingScreen struct{ leave func() }

func (w waitingScreen) Update(k *ui.Kit) (done bool) {
	if k.Back() {
		w.leave()
	}
	return false
}
