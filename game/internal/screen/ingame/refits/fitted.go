package refits

import (
	"wingmates/game/internal/catalog"
	"wingmates/game/internal/match"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/ui"
)

// Fitted lists what each pilot flies with, and what it does.
type Fitted struct {
	Refits  *match.Refits
	Catalog catalog.Catalog
	Art     *art.Art

	scroll ui.Scroll
}

// Update implements ui.Screen.
func (f *Fitted) Update(k *ui.Kit) (done bool) {
	const rowHeight, mostRows = 64, 7
	type entry struct {
		pilot match.Outfit
		refit catalog.Fitting
	}
	var entries []entry
	for _, pilot := range f.Refits.Team() {
		for _, refit := range f.Catalog.Refits(pilot.Refits) {
			entries = append(entries, entry{pilot, refit})
		}
	}
	height := screen.WindowFrame + float64(min(len(entries), mostRows))*(rowHeight+ui.Gap) + ui.Gap + ui.RowHeight
	inside := k.Window(ui.Centered(960, height), "REFITS")
	footer := inside.CutBottom(ui.RowHeight)
	k.List(inside, &f.scroll, len(entries), rowHeight, func(i int, r ui.Rect) {
		pilot, refit := entries[i].pilot, entries[i].refit
		k.Plate(r, k.Area(r, ui.ID("refit").Nth(i)))
		art.Emblem(k, refit.RefitInfo, r.X+38, r.CenterY(), 52)
		k.Text(refit.Name, r.X+78, r.Y+19, ui.Body.Sized(22).Bolder().In(art.RefitColor(refit.RefitInfo)))
		k.Text(refit.Blurb, r.X+78, r.Y+45, ui.Body.Within(r.W-90))
		tint := f.Art.Color(pilot.Livery.Slot, pilot.Livery.Team)
		k.Text(pilot.Name, r.Right()-16, r.Y+19, ui.Body.Bolder().In(tint).Aligned(ui.Right).Within(300))
	})
	return k.BackButton(footer.CutRight(180), "Back")
}
