package lobby

import (
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

// card shows the chosen match. A mission with a story has its briefing on the front, and its objectives on the back.
func (s *Screen) card(k *ui.Kit, r ui.Rect) {
	if s.Offers.Own.Keepable() && k.Button(r.CutBottom(34), "keep", "Keep the last mission flown") {
		s.Offers.Own.Keep()
	}
	terms := s.briefing()
	if terms.Setup.Mode != world.Coop || !cards.HasOrders(terms.Setup.Mission) {
		terms.Show(k, r)
		return
	}
	other := "Objectives"
	if s.cardTurned {
		other = "Briefing"
		terms.Show(k, r)
	} else {
		s.Orders.Show(k, r, terms.Setup.Mission)
	}
	if k.Button(ui.Box(r.Right()-98, r.Y-14, 104, 28), "turn-card", other) {
		s.cardTurned = !s.cardTurned
	}
}
