package render

import "slices"

// decals marks the ground where an enemy that stood on it was destroyed.
type decals struct {
	now     *moment
	climate *climate
	effects *effects

	// Where the enemies on the ground were in the last frame. An event does not say whether its enemy flew.
	groundEnemies []vec
}

func (d *decals) update() {
	d.groundEnemies = d.groundEnemies[:0]
	for i := range d.now.view.World.Enemies {
		if e := &d.now.view.World.Enemies[i]; isOnGround(e) && !e.Part {
			d.groundEnemies = append(d.groundEnemies, point(e.Pos))
		}
	}
}

// enemyDestroyed leaves a scorch on land or a ripple on water, unless the enemy was in the air.
func (d *decals) enemyDestroyed(at vec, radius float32) {
	const near = 12
	if !slices.ContainsFunc(d.groundEnemies, func(was vec) bool { return was.minus(at).length() < near }) {
		return
	}
	if d.climate.water {
		d.effects.ripple(at, radius)
	} else {
		d.effects.scorch(at, radius)
	}
}
