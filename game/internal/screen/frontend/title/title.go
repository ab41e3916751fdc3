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
	Art *art.Art

	Play, Join, Settings, Scores func()
	Training                     func()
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
	corner := ui.Box(ui.Width-184, ui.Height-60, 160, 38)
	k.Outline(corner.Inset(-2), ui.Radius+2, 2, ui.Brass)
	if k.Button(corner, "scores", "High scores") {
		s.Scores()
	}
	corner = ui.Box(24, ui.Height-98, 160, 38)
	k.Outline(corner.Inset(-2), ui.Radius+2, 2, ui.Brass)
	if k.Button(corner, "training", "Training flight") {
		s.Training()
	}
	version := ui.Box(24, ui.Height-50, k.Width(net.Version, ui.Small)+24, 26)
	k.Round(version, 13, ui.Fade(ui.Ink, 0.6))
	k.Text(net.Version, version.CenterX(), version.CenterY(), ui.Small.In(ui.Cream).Aligned(ui.Center))
	if k.Back() && s.Quit != nil {
		k.SetFocus(ui.FocusOn(quitID))
	}
	return false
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
