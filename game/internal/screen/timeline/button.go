package timeline

import "wingmates/game/internal/ui"

// Button is a ui Button with icons for its label, such as those that play and step.
func Button(k *ui.Kit, r ui.Rect, id ui.ID, size float64, icons ...ui.Icon) bool {
	chosen, tint := k.Button(r, id, ""), ui.Cream
	if k.Focus().ID() == id {
		tint = ui.Navy
	}
	pitch := 0.66 * size
	for i, icon := range icons {
		k.Icon(icon, r.CenterX()+pitch*(float64(i)-float64(len(icons)-1)/2), r.CenterY(), size, tint)
	}
	return chosen
}
