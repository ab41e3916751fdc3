package scene

import (
	"errors"

	"wingmates/game/internal/page"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/frontend/connect"
	"wingmates/game/internal/screen/ingame/invite"
	"wingmates/game/internal/services"
	"wingmates/net"
)

// This file has what the window does about join codes.

func (a *app) servicesNotice() services.Notice {
	return a.profile.Services().Notice(a.options.Platform.SecureOnly)
}

func (a *app) invitation() *invite.Invitation {
	return &invite.Invitation{
		Session: a.game.match.Session, Store: a.store, Site: a.profile.Services().Site, Copy: a.copy, AskNewCode: a.askNewCode,
	}
}

func (a *app) askNewCode() {
	a.ask(&screen.Dialog{
		ID: "new-code", Title: "MAKE A NEW CODE?", Dismiss: "Back",
		Text:    "Everybody who is here stays. The old code and its link let nobody else in.",
		Answers: []screen.Action{{ID: "new-code", Label: "New code", Do: a.game.match.Session.NewCode}},
	})
}

// onlyCodes reports whether there is no other way to join. A host refuses the static site's WebSocket.
func (a *app) onlyCodes() bool {
	return a.options.Platform.CanUseCodes && !a.options.Platform.CanDialAnywhere
}

// checkReach says why text leads nowhere from this platform.
func (a *app) checkReach(typed string) error {
	switch {
	case !a.onlyCodes(), net.ReadCode(typed) != "":
		return nil
	case net.MistypedCode(typed):
		return errors.New("that join code has a typo; ask your friend for it again")
	}
	return errors.New("that is no join code; a code has three groups of four letters and digits, and the host's lobby shows it")
}

// followCode keeps up with a code that a ban or the leader has replaced, for the next try and for a reload.
func (a *app) followCode() {
	var back string // where a reload leads
	var othersDepend bool
	if g := a.game; g != nil {
		session := g.match.Session
		code := session.Code()
		if g.joined && code != "" && code != g.code && net.ReadCode(a.lastGame.Address) == g.code {
			a.lastGame.Address = code
		}
		g.code = code
		if g.joined || !session.Alone() {
			back = code
		}
		othersDepend = g.match.LeavingEndsGame()
	} else if _, connecting := a.screens.Top().(*connect.Screen); connecting {
		back = a.lastGame.Address
	}
	if back != a.toldPage.code {
		a.toldPage.code = back
		page.KeepCode(back)
	}
	if othersDepend != a.toldPage.guarded {
		a.toldPage.guarded = othersDepend
		page.Guard(othersDepend)
	}
}
