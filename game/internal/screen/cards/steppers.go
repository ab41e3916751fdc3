package cards

import (
	"wingmates/game/internal/catalog"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
	"wingmates/world"
)

// CraftStepper chooses among the aircraft that the wish's stars open, and reports whether it changed.
func CraftStepper(k *ui.Kit, r ui.Rect, id ui.ID, c catalog.Catalog, wish *net.Wish) bool {
	var open []world.Craft
	for i, craft := range c.Crafts() {
		if !locked(craft, *wish) {
			open = append(open, world.Craft(i))
		}
	}
	steps := k.Stepper(r, id, "", c.Craft(wish.Craft).Name)
	wish.Craft = screen.Cycle(open, wish.Craft, steps)
	return steps != 0
}

// PaintStepper chooses among the paints that the wish's stars open, and reports whether it changed.
// While there is nothing to choose, it says what opens the first.
func PaintStepper(k *ui.Kit, r ui.Rect, id ui.ID, label string, c catalog.Catalog, wish *net.Wish) bool {
	var open []uint8
	for i, paint := range c.Paints() {
		if paint.Stars <= int(wish.Stars) {
			open = append(open, uint8(i))
		}
	}
	if first, some := c.Next(catalog.Paint, int(wish.Stars)); some && len(open) == 1 {
		k.Plate(r, ui.State{Disabled: true})
		k.Icon(ui.Lock, r.X+22, r.CenterY()-1, 16, ui.Muted)
		k.Text("Paint opens at "+words.Count(first.Stars, "star"), r.X+40, r.CenterY(), Plain.In(ui.Muted).Within(r.W-44))
		return false
	}
	name := c.Paint(wish.Paint).Name
	if label == "" {
		name += " paint"
	}
	steps := k.Stepper(r, id, label, name)
	wish.Paint = screen.Cycle(open, wish.Paint, steps)
	return steps != 0
}

// ActStepper chooses which act's missions are listed, and returns its index.
func ActStepper(k *ui.Kit, r ui.Rect, acts []catalog.Act, shown int) int {
	return screen.CycleNumber(0, len(acts)-1, shown, k.Stepper(r, "act", "", acts[shown].Name+": "+acts[shown].Title))
}
