package title

import (
	"wingmates/game/internal/ui"
	"wingmates/input"
)

const continueID ui.ID = "continue"

// Run is what the title says of a saved run.
type Run struct{ Mission, Difficulty, Pilots string }

// continueCard shows the saved run to the left of the menu, if there is one.
func (s *Screen) continueCard(k *ui.Kit, menu ui.Rect) {
	const width = 360
	run, saved := s.Saved()
	if !saved {
		return
	}
	style := ui.Body.Aligned(ui.Center).Within(width - 44)
	pilots, morePilots := k.Break(run.Pilots, style.MaxWidth, style)
	card := ui.Box(menu.X-width-16, menu.Y, width, 190)
	if morePilots != "" {
		card.H += style.LineHeight()
	}
	k.Panel(card)
	r := card.Inset(22)
	if k.Button(r.CutTop(48), continueID, "Continue") {
		s.Continue()
	}
	// Up and Down lead into the menu, and not to the corner below.
	if pressed := k.Input().Pressed; k.Focus().ID() == continueID && (pressed.Has(input.Up) || pressed.Has(input.Down)) {
		actions := s.actions()
		next := actions[0]
		if pressed.Has(input.Up) {
			next = actions[len(actions)-1]
		}
		k.SetFocus(ui.FocusOn(next.ID))
		k.Ignore()
	}
	k.Text(run.Mission, r.CenterX(), r.Y+18, style.Sized(21).Bolder().In(ui.Gold))
	k.Text(run.Difficulty, r.CenterX(), r.Y+48, style)
	k.Text(pilots, r.CenterX(), r.Y+76, style.In(ui.Sky))
	k.Text(morePilots, r.CenterX(), r.Y+76+style.LineHeight(), style.In(ui.Sky))
}
