package render

import (
	"slices"

	"wingmates/world"
)

const (
	wreckTime = 1.5 // seconds that a boss takes to go down
	maxHulls  = 4
)

// wrecks shows bosses' deaths. The world drops a dead boss at once, so wrecks remembers each hull
// while it lives, and lets it break up and fall when it has gone.
type wrecks struct {
	now     *moment
	art     *spriteCache
	enemies *enemies
	effects *effects
	shake   *shake
	rng     *random

	hulls []hull
}

// hull is a boss's body as last seen.
type hull struct {
	id      uint32
	sprite  *sprite
	pose    pose
	layer   world.Layer
	goneFor float32 // seconds since it left the world; 0 while it lives
}

func (w *wrecks) update(dt, scrolled float32) {
	for i := range w.hulls {
		w.hulls[i].goneFor += dt
		// Loading a hull can take a frame, so load its damaged art before the fight begins.
		w.art.variant(w.hulls[i].sprite, damaged)
	}
	for i := range w.now.view.World.Enemies {
		if e := &w.now.view.World.Enemies[i]; e.Boss {
			w.remember(hull{id: e.ID, sprite: w.enemies.sprite(e), pose: w.enemies.pose(e), layer: e.Layer})
		}
	}
	w.hulls = slices.DeleteFunc(w.hulls, func(h hull) bool {
		escaped := h.goneFor > 0 && !h.pose.at.onField(0)
		return escaped || h.goneFor > wreckTime
	})
	for i := range w.hulls {
		if h := &w.hulls[i]; h.goneFor > 0 {
			h.pose.at.y += scrolled * h.goneFor / wreckTime
			w.breakUp(h, dt)
		}
	}
}

// remember records a living hull. One that a rollback brings back stops falling.
func (w *wrecks) remember(living hull) {
	if i := slices.IndexFunc(w.hulls, func(h hull) bool { return h.id == living.id }); i >= 0 {
		w.hulls[i] = living
	} else if len(w.hulls) < maxHulls {
		w.hulls = append(w.hulls, living)
	}
}

// breakUp sets off explosions all over a falling hull.
func (w *wrecks) breakUp(h *hull, dt float32) {
	size := h.sprite.bounds.to
	for range w.rng.round(dt * (4 + size.x/14) * lerp(0.5, 1, w.now.detail.particleRate)) {
		spot := w.rng.outward(0.1, 0.85)
		w.effects.explosion(h.pose.at.plus(vec{spot.x * size.x, spot.y * size.y}), w.rng.between(18, 24+size.x/10))
		w.shake.jolt(0.55)
	}
}

func (w *wrecks) draw(c *canvas, l world.Layer) {
	for i := range w.hulls {
		h := &w.hulls[i]
		if h.goneFor == 0 || h.layer != l {
			continue
		}
		t := h.goneFor / wreckTime
		at := h.pose.scaled(1 - 0.1*t*t)
		if l == world.Air {
			at = h.pose.scaled(1 - 0.35*t*t).moved(airShadow.times(t * t))
			at.up = at.up.plus(at.up.right().times(0.25 * t * t)).direction()
		}
		charred := white.mixed(rgba{0.5, 0.32, 0.26, 1}, t).faded(clamp(4 * (1 - t)))
		c.sprite(w.art.variant(h.sprite, damaged), 0, at, charred, charred)
	}
}
