package scene

import (
	"strings"

	"wingmates/game/internal/dropped"
	"wingmates/game/internal/match"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/frontend/connect"
	"wingmates/game/internal/words"
)

// This file takes in the files that are dropped on the window.

// takeDrops deals with a drop that has been read, if there is one.
func (a *app) takeDrops() {
	if !a.busy() {
		a.keepHeldReplays()
	}
	if d, ready := a.inbox.Next(); ready {
		a.take(d)
	}
}

// take keeps each file. One that came alone is opened too, unless the player is busy.
func (a *app) take(d dropped.Drop) {
	open := len(d.Files) == 1 && len(d.Refusals) == 0 && !a.busy()
	for _, f := range d.Files {
		keep := a.dropReplay
		if f.Kind == dropped.Mission {
			keep = a.dropMission
		}
		err := keep(f.Name, f.Data, open)
		if err != nil {
			d.Refusals = append(d.Refusals, err)
		}
	}
	a.refuseDrop(d.Refusals)
}

// busy reports whether a screen that came unasked would take away a battle, a half-typed line or an attempt to join.
func (a *app) busy() bool {
	_, connecting := a.screens.Top().(*connect.Screen)
	return connecting || a.game != nil && (a.game.stage == match.InBattle || a.game.stage == match.Waiting || a.game.chat.Drafting())
}

func (a *app) refuseDrop(refusals []error) {
	const shown = 4
	var lines []string
	for _, err := range refusals[:min(len(refusals), shown)] {
		lines = append(lines, words.Error(err))
	}
	if len(refusals) > shown {
		lines = append(lines, "And "+words.Count(len(refusals)-shown, "other")+".")
	}
	switch {
	case len(lines) == 0:
	case a.busy():
		a.banners.Warn(lines[0])
	default:
		const id = "cannot-open"
		if a.screens.Asking(id) {
			a.screens.PopTo(a.screens.Len() - 1)
		}
		a.ask(&screen.Dialog{ID: id, Title: "CANNOT OPEN", Text: strings.Join(lines, "\n"), Failure: true, Dismiss: "Back"})
	}
}
