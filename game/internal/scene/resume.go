package scene

import (
	"slices"
	"time"

	"wingmates/game/internal/match"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/frontend/resume"
	"wingmates/game/internal/screen/frontend/title"
	"wingmates/game/internal/words"
	"wingmates/input"
	"wingmates/net"
)

// This file goes on with the saved run, and asks before another takes its place.

func (a *app) describeSavedRun() (title.Run, bool) {
	run, saved := match.Saved(a.profile)
	if !saved {
		return title.Run{}, false
	}
	return title.Run{
		Mission: a.catalog.Numbered(run.Next.Mission), Difficulty: words.Difficulty(run.Next.Difficulty).Name, Pilots: words.List(run.Pilots),
	}, true
}

func (a *app) openContinue() {
	a.store.RefreshRun()
	run, saved := match.Saved(a.profile)
	if !saved {
		return
	}
	s := &resume.Screen{Run: run, Catalog: a.catalog, Art: a.art, Solo: func() { a.continueSolo(run) }}
	if a.options.Platform.CanHost {
		s.Host = func() { a.withNick(func() { a.continueAsHost(run) }) }
	}
	a.screens.Push(s)
}

// continueSolo has any open offer picked first, because a solo game launches at once.
func (a *app) continueSolo(run *match.SavedRun) {
	launch := func() {
		a.playSolo(run.Server(net.ServerConfig{}), 0)
		run.Resume(a.game.match)
		a.game.briefs = true
	}
	if !slices.ContainsFunc(run.Team(), func(o match.Outfit) bool { return o.Offer != 0 }) {
		launch()
		return
	}
	first := a.controls.LastDevice()
	if first.Kind == input.Gamepad {
		first = input.Device{} // no pad has a seat yet, so any picks for everybody in turn
	}
	a.controls.Begin(first)
	s := a.refitScreen(run)
	s.Next = a.catalog.Numbered(run.Next.Mission)
	s.Countdown, s.GoOn = func() time.Duration { return 0 }, func() func() { return launch }
	a.screens.Push(s)
}

func (a *app) continueAsHost(run *match.SavedRun) {
	run.TakeNick() // it may only just have been chosen
	a.screens.Push(a.serverForm("HOST THIS RUN", "Host", func(server net.ServerConfig) error {
		err := a.hostGame(run.Server(server))
		if err == nil {
			run.Resume(a.game.match)
		}
		return err
	}))
}

// keepRunAndRefit opens the refits. Whoever picks one means to go on, so that is the time to ask,
// once, whether this run should replace the saved one.
func (a *app) keepRunAndRefit() {
	g := a.game
	if !g.match.Keeper.Unsaved() || g.askedToKeep || g.match.Session.Countdown() > 0 {
		a.openRefits()
		return
	}
	g.askedToKeep = true
	a.askWhichRunToKeep(a.openRefits)
}

func (a *app) askWhichRunToKeep(then func()) {
	old, known := a.describeSavedRun()
	if !known {
		old.Mission = "At a mission that this version of the game lacks"
	}
	replace := func() {
		a.game.match.Keeper.Replace()
		then()
	}
	a.ask(&screen.Dialog{
		ID: "which-run", Title: "SAVE THIS RUN INSTEAD?", Dismiss: "Back",
		Text:    "There is room for one saved run, and you have one already:\n\n" + words.Details(old.Mission, old.Difficulty, old.Pilots),
		Answers: []screen.Action{{ID: "keep", Label: "Keep that one", Do: then}, {ID: "replace", Label: "Save this one", Do: replace}},
	})
}
