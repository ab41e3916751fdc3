package play

import (
	"fmt"

	"wingmates/game/internal/ui"
	"wingmates/world"
)

// craftCard shows an aircraft, and how it compares with the others.
func (s *Screen) craftCard(k *ui.Kit, r ui.Rect, c world.Craft) {
	craft := s.Catalog.Craft(c)
	k.Well(r)
	r = r.Inset(10)
	s.Art.Aircraft(k, craft, r.CutLeft(r.H), s.Art.Color(0, world.NoTeam))
	gauges := r.CutRight(150)
	var fastest world.Fixed
	var toughest int32
	for _, other := range s.Catalog.Crafts() {
		fastest, toughest = max(fastest, other.Speed), max(toughest, other.Health)
	}
	gauge(k, gauges.CutTop(34), "SPEED", float64(craft.Speed)/float64(fastest))
	gauge(k, gauges.CutTop(34), "ARMOUR", float64(craft.Health)/float64(toughest))
	k.Text(fmt.Sprintf("%s · %s", craft.Gun, craft.Special), r.X, r.CutTop(16).CenterY(), ui.Small.Bolder().In(ui.Gold).Within(r.W))
	k.Paragraph(craft.Blurb, r, ui.Small.In(ui.Cream))
}

func gauge(k *ui.Kit, r ui.Rect, label string, share float64) {
	k.Text(label, r.X, r.Y+8, ui.Label)
	k.Round(ui.Box(r.X, r.Y+20, r.W, 8), 4, ui.Steel)
	k.Round(ui.Box(r.X, r.Y+20, r.W*share, 8), 4, ui.Sky)
}
