package scene

import (
	"time"

	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/ingame/chat"
	"wingmates/game/internal/screen/ingame/netstatus"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/ui"
	"wingmates/net"
)

// returnFlurry is the longest gap between the presses of someone who hurries through menus.
const returnFlurry = 350 * time.Millisecond

// inGame is a match, and the state of its screens that outlives any one of them.
type inGame struct {
	match   *match.Match
	stage   match.Stage // whose screen is on the stack
	chat    *chat.Box
	figures netstatus.Figures
}

// updateMatch runs in every frame, whatever screen is on top.
func (a *app) updateMatch() {
	g, m := a.game, a.game.match
	m.Update(a.now)
	if m.Session.State() == net.Closed {
		a.matchEnded()
		return
	}
	g.figures.Sample(m.Session.Stats(), a.now)
	if m.Stage() != g.stage {
		if g.stage == match.InLobby || g.stage == match.InResults {
			a.lastReturn = a.now // a Return meant for that menu may still be on its way
		}
		g.stage = m.Stage()
		a.openStage()
	}
	if !a.strayReturn() {
		m.Seats.Admit()
	}
	_, chatting := a.screens.Top().(*chat.Screen)
	m.Freeze(!a.flying() && !chatting)
}

// strayReturn reports a Return that must add no player, because it is meant for a menu: the one
// just gone, or the results to come.
func (a *app) strayReturn() bool {
	return a.returnPressed() && (a.now.Sub(a.lastReturn) < returnFlurry || a.game.match.Result().Decided)
}

// openStage puts the stage's screen just above the title. Menus close, but a message that is being
// typed stays.
func (a *app) openStage() {
	a.screens.PopTo(1)
	switch a.game.stage {
	case match.Waiting:
		a.screens.Push(waitingScreen{leave: a.leave})
	case match.InLobby:
		a.openLobby()
	case match.InBattle:
		a.sound.Cue(sound.CueLaunch)
		a.openBattle()
	case match.InResults:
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
