package title

import "wingmates/game/internal/ui"

// Run is what the title says of a saved run.
type Run struct{ Mission, Difficulty, Pilots string }

// continueCard shows the saved run to the left of the menu, if there is one.
func (s *Screen) continueCard(k *ui.Kit, menu ui.Rect) {
	const width = 360
	run, saved := s.Saved()
	if !saved {
		return
	}
	card := ui.Box(menu.X-width-16, menu.Y, width, 190)
	k.Panel(card)
	r := card.Inset(22)
	if k.Button(r.CutTop(48), "continue", "Continue") {
		s.Continue()
	}
	style := ui.Body.Aligned(ui.Center).Within(r.W)
	k.Text(run.Mission, r.CenterX(), r.Y+18, style.Sized(21).Bolder().In(ui.Gold))
	k.Text(run.Difficulty, r.CenterX(), r.Y+48, style)
	k.Text(run.Pilots, r.CenterX(), r.Y+76, style.In(ui.Sky))
}
