package workbench

import (
	"fmt"
	"time"

	"wingmates/game/internal/missions"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/screen/timeline"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/world"
)

// scrollID is what a region of text that scrolls is known by.
const scrollID ui.ID = "scroll"

const reloadedFor = 2 * time.Second

// fileStatus is the file as it was last saved.
type fileStatus struct {
	entry    missions.Entry
	warnings []string
	reloaded bool          // it has taken the place of another version
	age      time.Duration // since then
	scroll   ui.Scroll
}

// show lists the mistakes, or else the warnings, down the side of the field.
func (f *fileStatus) show(k *ui.Kit, loaded bool) {
	if f.reloaded && f.age < reloadedFor {
		plate := ui.Box(ui.Width/2-70, panelBox.Y-40, 140, 30)
		k.Round(plate, 15, ui.Fade(ui.Navy, 0.9))
		k.Outline(plate, 15, 1, ui.Good)
		k.Text("Reloaded", plate.CenterX(), plate.CenterY(), ui.Body.Sized(17).In(ui.Good).Aligned(ui.Center))
	}
	title, list := "NOT LOADED: THE LAST GOOD VERSION PLAYS ON", cards.Findings{Lines: f.entry.Problems, Tint: ui.Danger}
	switch {
	case !loaded:
		title = "MEND THESE AND SAVE, AND THE MISSION BEGINS"
	case len(list.Lines) == 0:
		title, list = "LOADED, WITH WARNINGS", cards.Findings{Lines: f.warnings, Tint: ui.Gold}
	}
	if len(list.Lines) == 0 {
		return
	}
	const top, width, margin, heading = 128, 470, 12, 20
	r := ui.Box(panelBox.X, top, width, min(list.Height(k, width-2*margin)+heading+ui.Gap+2*margin, panelBox.Y-top-ui.Gap))
	k.Round(r, 10, ui.Fade(ui.Navy, 0.92))
	k.Outline(r, 10, 1, list.Tint)
	r = r.Inset(margin)
	k.Text(title, r.X, r.CutTop(heading).CenterY(), ui.Label.In(list.Tint).Within(r.W))
	list.Show(k, r, &f.scroll)
}

// caption stands in for the controls while they are away.
func (s *Screen) caption(k *ui.Kit, hint string) {
	style := ui.Small.In(ui.Cream).Shadowed().Aligned(ui.Center).Within(600).InEnglish()
	k.Text(s.moment(), ui.Width/2, ui.Height-36, style.Bolder())
	k.Text(hint, ui.Width/2, ui.Height-16, style)
}

// moment words where the flight is. The seconds into a part are what its waves' "at" counts, up to its first boss.
func (s *Screen) moment() string {
	w := s.Workshop.World()
	section, age := s.Workshop.Section()
	clock := fmt.Sprintf("%s / %s", timeline.Clock(w.Tick), timeline.Clock(s.Workshop.Length()))
	outcome := map[world.Outcome]string{world.Victory: "Won", world.Defeat: "Lost", world.Draw: "Drawn"}[w.Outcome]
	return words.Details(clock, words.Start(section), fmt.Sprintf("%.2f s in", float64(age)/world.TicksPerSecond), outcome)
}

// tail shortens a path from the front, since its end says the most.
func tail(k *ui.Kit, path string, width float64, style ui.Style) string {
	for letters := []rune(path); k.Width(path, style) > width && len(letters) > 8; path = "…" + string(letters) {
		letters = letters[8:]
	}
	return path
}
