// Package title is the first screen, at the bottom of the stack.
package title

import (
	"math"
	"slices"

	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/ui"
	"wingmates/net"
)

const quitID ui.ID = "quit"

// Screen is the title menu.
type Screen struct {
	Art   *art.Art
	Stars func() int

	Play, Join, Settings, Scores func()
	Trainer, Hangar, Replays     func()
	Host, Quit                   func() // nil where the platform cannot

	Saved    func() (Run, bool)
	Continue func()
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	const width, buttonHeight = 300, 48
	bob := 4 * math.Sin(1.3*k.Clock().Seconds())
	k.Image(s.Art.Logo(), ui.Box(260, 40+bob, 760, 270), ui.White)

	actions := s.actions()
	panel := ui.Box((ui.Width-width)/2-22, 332, width+44, float64(len(actions))*(buttonHeight+ui.Gap)+36)
	s.continueCard(k, panel)
	k.Panel(panel)
	menu := panel.Inset(22)
	for _, action := range actions {
		if k.Button(menu.CutTop(buttonHeight), action.ID, action.Label) {
			action.Do()
		}
	}
	s.corner(k)
	trainer := ui.Box(24, ui.Height-104, 200, ui.RowHeight)
	k.Outline(trainer.Inset(-2), ui.Radius+2, 2, ui.Brass)
	if k.Button(trainer, "trainer", "Trainer") {
		s.Trainer()
	}
	version := ui.Box(24, ui.Height-50, k.Width(net.Version, ui.Small)+24, 26)
	k.Round(version, 13, ui.Fade(ui.Ink, 0.6))
	k.Text(net.Version, version.CenterX(), version.CenterY(), ui.Small.In(ui.Cream).Aligned(ui.Center))
	if k.Back() && s.Quit != nil {
		k.SetFocus(ui.FocusOn(quitID))
	}
	return false
}

// corner leads to what has been earned.
func (s *Screen) corner(k *ui.Kit) {
	replays := ui.Box(ui.Width-224, ui.Height-68, 200, ui.RowHeight)
	scores := replays.Moved(0, -ui.RowHeight-14)
	hangar := scores.Moved(0, -ui.RowHeight-14)
	for _, r := range [...]ui.Rect{hangar, scores, replays} {
		k.Outline(r.Inset(-2), ui.Radius+2, 2, ui.Brass)
	}
	if k.Button(hangar, "hangar", "Hangar") {
		s.Hangar()
	}
	badge := ui.Box(hangar.Right()-50, hangar.Y-14, 62, 28)
	k.Round(badge, 14, ui.Ink)
	k.Outline(badge, 14, 2, ui.Brass)
	k.Icon(ui.Star, badge.X+17, badge.CenterY()-1, 17, ui.Gold)
	k.Number(int64(s.Stars()), badge.X+40, badge.CenterY(), ui.Body.Sized(17).Bolder().In(ui.Gold).Aligned(ui.Center))
	if k.Button(scores, "scores", "High scores") {
		s.Scores()
	}
	if k.Button(replays, "replays", "Replays") {
		s.Replays()
	}
}

func (s *Screen) actions() []screen.Action {
	return slices.DeleteFunc([]screen.Action{
		{ID: "play", Label: "Play", Do: s.Play},
		{ID: "host", Label: "Host", Do: s.Host},
		{ID: "join", Label: "Join", Do: s.Join},
		{ID: "settings", Label: "Settings", Do: s.Settings},
		{ID: quitID, Label: "Quit", Do: s.Quit},
	}, func(a screen.Action) bool { return a.Do == nil })
}
