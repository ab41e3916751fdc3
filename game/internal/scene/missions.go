package scene

import (
	"cmp"
	"fmt"

	"wingmates/game/internal/missions"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/frontend/play"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
)

// This file adds to the player's own missions, and opens their folder.

// followMissions keeps up with the folder, except in flight, when nothing lists it.
func (a *app) followMissions() {
	if !a.flying() || !a.profile.Missions.Ready() {
		a.profile.Missions.Update(a.now)
	}
}

// missionFiles offers an editor's tools where there is a folder. Where there is none, no file
// manager can remove a mission, so the game does.
func (a *app) missionFiles() play.Files {
	if !a.options.Platform.HasFiles || a.profile.Missions.Path("") == "" {
		return play.Files{Remove: a.askToRemoveMission}
	}
	return play.Files{New: a.askForNewMission, OpenFolder: a.openMissionsFolder, Workshop: a.openWorkshop}
}

func (a *app) askForNewMission() {
	name := &ui.Field{Placeholder: "New mission", Limit: missions.NameLength}
	create := func() {
		e, err := a.profile.Missions.New(cmp.Or(net.CleanText(name.Text, missions.NameLength), name.Placeholder))
		if err != nil {
			a.ask(screen.Failed("cannot-save", "CANNOT SAVE", err))
			return
		}
		a.chooseOwn(e.File)
		a.openWorkshop(e.File)
		a.openWorkshopOptions() // which says where the file is
	}
	a.ask(&screen.Dialog{
		ID: "new-mission", Title: "NEW MISSION", Label: "Name", Field: name, Dismiss: "Back",
		Text:    "The game writes a short mission, with a boss, for you to change in any text editor. What is it called?",
		Answers: []screen.Action{{ID: "create", Label: "Create", Do: create}},
	})
}

// chooseOwn has the Play screen show a file, if that screen is open.
func (a *app) chooseOwn(file string) {
	for depth := range a.screens.Len() {
		if s, isPlay := a.screens.At(depth).(*play.Screen); isPlay {
			s.ShowOwn(file)
		}
	}
}

func (a *app) openMissionsFolder() {
	folder := a.profile.Missions.Path("")
	if err := a.reveal(a.profile.Missions); err != nil {
		dialog := screen.Failed("cannot-open", "CANNOT OPEN", err, screen.Action{ID: "copy", Label: "Copy the path", Do: func() { a.copy("The path", folder) }})
		dialog.Text += "\n\nYour missions are in " + folder
		a.ask(dialog)
		return
	}
	a.banners.Add("Your missions are in " + folder)
}

func (a *app) askToRemoveMission(e missions.Entry) {
	remove := func() {
		if err := a.profile.Missions.Remove(e.File); err != nil {
			a.banners.Warn(words.Error(err))
		}
	}
	a.ask(&screen.Dialog{
		ID: "remove-mission", Title: "REMOVE IT?", Dismiss: "Back", Cautious: true,
		Text:    "The game's copy of " + e.Name() + " will be gone. Its high scores stay.",
		Answers: []screen.Action{{ID: "remove", Label: "Remove", Do: remove}},
	})
}

// dropMission adds a file to the player's missions. With open, the title leads on to it.
func (a *app) dropMission(name string, data []byte, open bool) error {
	e, isNew, err := a.profile.Missions.Add(name, data)
	if err != nil {
		return fmt.Errorf("%s was not added: %w", name, err)
	}
	a.banners.Add(words.Added(e.Name(), isNew))
	if open && a.game == nil && a.screens.Len() == 1 {
		a.openPlay()
	}
	if open {
		a.chooseOwn(e.File)
	}
	return nil
}
