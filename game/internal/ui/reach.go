package ui

import (
	"math"
	"slices"

	"wingmates/input"
)

// fingerReach is how far a finger may miss a widget. On a phone it makes a row that stands alone
// 48 CSS pixels high.
const fingerReach = 23

// aimFinger moves a finger that lands just beside a widget onto it, and keeps it there while it
// wobbles. It goes by the last frame's widgets, which are the ones that the player saw.
func (k *Kit) aimFinger(p *input.Pointer) {
	if !p.Finger {
		return
	}
	if p.Pressed {
		k.aimedAt = k.nearestInReach(p.At)
	}
	if on, miss := k.aimedAt.closest(p.At); k.aimedAt != (Rect{}) && miss <= fingerReach {
		p.At = on
	}
}

func (k *Kit) nearestInReach(at input.Point) (nearest Rect) {
	if slices.ContainsFunc(k.greyed, func(r Rect) bool { return r.Contains(at.X, at.Y) }) {
		return Rect{} // it hit what it meant to
	}
	least := float64(fingerReach)
	for _, w := range k.widgets {
		seen := w.rect
		if w.scroll != nil {
			if w.scroll.limit > 0 && w.scroll.view.Contains(at.X, at.Y) {
				return Rect{} // it may be about to drag the list or its bar
			}
			seen.Y = max(w.rect.Y, w.scroll.view.Y)
			seen.H = min(w.rect.Bottom(), w.scroll.view.Bottom()) - seen.Y
		}
		if _, miss := seen.closest(at); seen.H > 0 && miss <= least {
			nearest, least = seen, miss
		}
	}
	return nearest
}

// closest returns the point inside r that is nearest to p, and how far away it is.
func (r Rect) closest(p input.Point) (input.Point, float64) {
	const edge = 0.01 // the right and bottom edges are not inside
	on := input.Point{X: min(max(p.X, r.X), r.Right()-edge), Y: min(max(p.Y, r.Y), r.Bottom()-edge)}
	return on, math.Hypot(on.X-p.X, on.Y-p.Y)
}
