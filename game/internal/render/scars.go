package render

import (
	"slices"

	"wingmates/world"
)

// noteGrounded remembers this frame's ground enemies for the next frame's events.
func (b *Battle) noteGrounded() {
	b.grounded = b.grounded[:0]
	for i := range b.view.World.Enemies {
		if e := &b.view.World.Enemies[i]; e.Layer == world.Ground && !e.Part {
			b.grounded = append(b.grounded, point(e.Pos))
		}
	}
}

func (b *Battle) wasGrounded(at vec) bool {
	const near = 12
	return slices.ContainsFunc(b.grounded, func(was vec) bool { return was.minus(at).length() < near })
}

// scar marks the ground where something on it was destroyed.
func (b *Battle) scar(at vec, radius float32) {
	if b.scenery.water {
		b.effects.add(onGround, particle{at: at, life: 1.8, from: radius, to: radius * 5, hold: 0.3, color: plain.faded(0.6)})
		return
	}
	width := radius * 3.4
	b.effects.add(onGround, particle{still: b.art.picture("fx-scorch"), at: at, life: 9, from: width, to: width, turn: b.effects.between(0, 1), hold: 0.7, color: plain.faded(0.8)})
}
