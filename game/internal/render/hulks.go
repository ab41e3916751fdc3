package render

import (
	"slices"

	"wingmates/world"
)

const (
	sinkTime = 1.5 // seconds that a boss takes to go down
	maxHulks = 4
)

// hulk is a boss's hull as last seen. Once the world has forgotten it, the picture lets it break up and fall.
type hulk struct {
	id      uint32
	art     *sprite
	pose    pose
	layer   world.Layer
	sinking float32 // seconds since it left the world
}

type hulks struct {
	all   [maxHulks]hulk
	count int
}

func (b *Battle) followHulks(dt, scrolled float32) {
	h := &b.hulks
	for i := range h.count {
		h.all[i].sinking += dt
		// Reading a hull can take a frame, so its damaged art is read now, under the warning, and not under fire.
		b.art.variant(h.all[i].art, damaged)
	}
	for i := range b.view.World.Enemies {
		if e := &b.view.World.Enemies[i]; e.Boss {
			h.note(hulk{id: e.ID, art: b.sprite(e.Sprite), pose: b.enemyPose(e), layer: e.Layer})
		}
	}
	h.count = len(slices.DeleteFunc(h.all[:h.count], func(k hulk) bool {
		return k.sinking > sinkTime || k.sinking > 0 && !k.pose.at.onField(0) // one that left has escaped
	}))
	for i := range h.count {
		if k := &h.all[i]; k.sinking > 0 {
			k.pose.at.y += scrolled * k.sinking / sinkTime
			b.breakUp(k, dt)
		}
	}
}

// note records a living hull. One that a rollback brings back stops sinking.
func (h *hulks) note(seen hulk) {
	i := slices.IndexFunc(h.all[:h.count], func(k hulk) bool { return k.id == seen.id })
	if i < 0 && h.count < maxHulks {
		i = h.count
		h.count++
	}
	if i >= 0 {
		h.all[i] = seen
	}
}

// breakUp sets off explosions all over a sinking hull.
func (b *Battle) breakUp(k *hulk, dt float32) {
	e, size := &b.effects, k.art.bounds.to
	for range e.times(dt * (4 + size.x/14) * lerp(0.5, 1, b.detail.plenty)) {
		spot := e.outward(0.1, 0.85)
		b.explode(k.pose.at.plus(vec{spot.x * size.x, spot.y * size.y}), e.between(18, 24+size.x/10))
		b.shake.jolt(0.55)
	}
}

func (b *Battle) drawHulks(l world.Layer) {
	for i := range b.hulks.count {
		k := &b.hulks.all[i]
		if k.sinking == 0 || k.layer != l {
			continue
		}
		t := k.sinking / sinkTime
		at := k.pose.scaled(1 - 0.1*t*t)
		if l == world.Air {
			at = k.pose.scaled(1 - 0.35*t*t).moved(airShadow.times(t * t))
			at.up = at.up.plus(at.up.right().times(0.25 * t * t)).direction()
		}
		charred := plain.mixed(paint{0.5, 0.32, 0.26, 1}, t).faded(clamp(4 * (1 - t)))
		b.machine(b.art.variant(k.art, damaged), 0, at, charred, charred)
	}
}
