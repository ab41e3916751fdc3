package scene

import (
	"time"

	"wingmates/game/internal/battleview"
	"wingmates/game/internal/screen/frontend/workbench"
	"wingmates/game/internal/words"
	"wingmates/game/internal/workshop"
)

// This file opens the workshop on one of the player's own missions.

func (a *app) openWorkshop(file string) {
	folder, wish := a.profile.Missions, a.profile.Wish(0)
	if err := folder.ProvideSchema(); err != nil {
		a.banners.Warn(words.Error(err))
	}
	author := workshop.Author{Name: a.profile.Nick(), Craft: wish.Craft, Paint: wish.Paint, Control: a.controls.Seat(0)}
	a.bench = &workbench.Screen{
		Workshop: workshop.New(author, a.store.Settings.Difficulty), Watch: folder.Watch(file), Controls: a.controls,
		Path: folder.Path(file), Focused: func() bool { return a.focused },
		Fly: a.openCockpit, OpenOptions: a.openWorkshopOptions, Closed: func() { a.bench = nil },
	}
	a.bench.Advance(a.now, 0)
	a.screens.Push(a.bench)
}

func (a *app) openCockpit() {
	a.controls.Begin(a.controls.LastDevice())
	a.screens.Push(&workbench.Cockpit{Bench: a.bench, FocusLost: func() bool { return a.focusLost }})
}

func (a *app) openWorkshopOptions() {
	a.screens.Push(&workbench.Options{Bench: a.bench, OpenFolder: a.openMissionsFolder, CopyPath: func() { a.copy("The path", a.bench.Path) }})
}

// inCockpit reports whether an author is flying.
func (a *app) inCockpit() bool {
	_, onTop := a.screens.Top().(*workbench.Cockpit)
	return onTop
}

// updateWorkshop runs it, whatever lies over it. Under a replay it only follows its file.
func (a *app) updateWorkshop(elapsed time.Duration) {
	if a.viewing != nil {
		elapsed = 0
	}
	if a.bench != nil {
		a.bench.Advance(a.now, elapsed)
	}
}

// showWorkshop makes the author's mission the battle behind the screens.
func (a *app) showWorkshop(elapsed time.Duration) {
	shop := a.bench.Workshop
	if shop.Jumped() {
		a.backdrop.view.Cut()
	}
	a.backdrop.show(shop, battleview.Foreground, "", elapsed)
}
