package cards

import (
	"time"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

// Orders is a mission's briefing in little, for a screen on which players wait for each other anyway.
type Orders struct {
	Art     *art.Art
	Catalog catalog.Catalog

	mission *world.Mission
	age     time.Duration
}

// HasOrders reports whether a mission, which may be nil, has a briefing and a place on the chart.
func HasOrders(m *world.Mission) bool { return m != nil && len(m.Briefing) > 0 && m.Map != world.Vec{} }

// Show puts the chart beside the lines in a wide r, and else above them.
func (o *Orders) Show(k *ui.Kit, r ui.Rect, m *world.Mission) {
	const lowChart = 84
	if m != o.mission {
		o.mission, o.age = m, 0
	}
	o.age += k.Input().Elapsed
	k.Well(r)
	var picture ui.Rect
	if r.W > 2*r.H {
		picture = r.CutLeft(min(2*r.H, r.W/2))
		r = r.Inset(6)
	} else {
		picture = r.CutTop(lowChart)
		r = ui.Box(r.X+6, r.Y-4, r.W-12, r.H)
	}
	Chart{Art: o.Art, Catalog: o.Catalog, Next: m, Seconds: o.age.Seconds()}.Detail(k, picture)
	Talk{Art: o.Art, Cast: m.Cast(), Lines: m.Briefing, Seconds: o.age.Seconds()}.Show(k, r)
}
