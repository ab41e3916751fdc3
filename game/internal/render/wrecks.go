package render

import (
	"slices"

	"wingmates/world"
)

const (
	wreckTime = 2.6 // seconds for which a boss's pieces fall
	maxHulls  = 32  // with their sections
)

// wrecks shows bosses' deaths. The world drops a dead boss at once, so wrecks remembers each hull
// while it lives, and lets it break up and fall when it has gone.
type wrecks struct {
	now        *moment
	art        *spriteCache
	enemies    *enemies
	casualties *casualties
	effects    *effects
	shake      *shake
	rng        *random

	hulls  []hull
	beaten float32 // seconds since the boss lost the last of its health, while it is still whole
}

// hull is a boss's body as last seen.
type hull struct {
	id      uint32
	sprite  *sprite
	pose    pose
	layer   world.Layer
	section bool
	distant bool    // out of reach, so if it goes it has escaped
	goneFor float32 // seconds since it left the world; 0 while it lives
}

func (w *wrecks) update(dt, scrolled float32) {
	w.beaten += dt
	if boss, fighting := w.now.view.World.Boss(); !fighting || boss.Health > 0 {
		w.beaten = 0
	}
	for i := range w.hulls {
		w.hulls[i].goneFor += dt
	}
	for i := range w.now.view.World.Enemies {
		if e := &w.now.view.World.Enemies[i]; (e.Boss || e.Section) && !e.Hidden {
			w.remember(hull{id: e.ID, sprite: w.enemies.sprite(e), pose: w.enemies.pose(e), layer: e.Layer, section: e.Section, distant: remoteness(e) == 1})
		}
	}
	w.hulls = slices.DeleteFunc(w.hulls, func(h hull) bool {
		escaped := h.goneFor > 0 && (h.distant || !h.pose.at.onField(0))
		return escaped || h.goneFor > wreckTime
	})
	for i := range w.hulls {
		if h := &w.hulls[i]; h.goneFor > 0 {
			h.pose.at.y += scrolled * h.goneFor / wreckTime
			w.breakUp(h, dt)
		}
	}
}

// remember records a living hull. One that a rollback brings back stops falling, and one that changes sheds its old shell.
func (w *wrecks) remember(living hull) {
	if i := slices.IndexFunc(w.hulls, func(h hull) bool { return h.id == living.id }); i >= 0 {
		if old := &w.hulls[i]; old.sprite != living.sprite && old.sprite.name != placeholder && !living.distant {
			w.casualties.scatter(w.shards(old))
		}
		w.hulls[i] = living
	} else if len(w.hulls) < maxHulls {
		w.hulls = append(w.hulls, living)
	}
}

func (w *wrecks) shards(h *hull) shards {
	return shatter(w.art.variant(h.sprite, damaged).body, h.pose, h.id, 62)
}

// breakUp keeps a hull's pieces burning as they fall, and now and then blows one up.
func (w *wrecks) breakUp(h *hull, dt float32) {
	pieces, progress := w.shards(h), h.goneFor/wreckTime
	for piece := range pieces.count() {
		rate, at := dt*w.now.detail.particleRate*(1-progress), pieces.flown(piece, progress).at
		if w.rng.round(7*rate) > 0 {
			w.effects.fire(at, 38)
		}
		if w.rng.round(0.45*rate) > 0 {
			w.effects.explosion(at, w.rng.between(14, 26))
			w.shake.jolt(0.55)
		}
	}
}

func (w *wrecks) draw(c *canvas, l world.Layer) {
	for i := range w.hulls {
		if h := &w.hulls[i]; h.goneFor > 0 && h.layer == l {
			pieces := w.shards(h)
			pieces.draw(c, h.goneFor/wreckTime)
		}
	}
}

// drawCracks lets more and more light out of a beaten boss, until it bursts.
func (w *wrecks) drawCracks(c *canvas) {
	const mostRays, raysPerSecond = 12, 5
	for i := range w.hulls {
		h := &w.hulls[i]
		if h.goneFor > 0 {
			w.drawEmbers(c, h)
		}
		if w.beaten == 0 || h.section {
			continue
		}
		size := h.sprite.bounds.to
		c.glow(h.pose.at, size.x*lerp(0.6, 1.8, clamp(w.beaten/2.5)), ember.additive(0.8*clamp(w.beaten/2.5)))
		for ray := range mostRays {
			if open := clamp(w.beaten*raysPerSecond - float32(ray)); open > 0 {
				along := toward(0.382*float32(ray) + 0.012*w.beaten) // the golden angle spreads them evenly
				from := h.pose.at.plus(vec{along.x * size.x, along.y * size.y}.times(0.3 * noise(ray, 0)))
				drawRay(c, from, along, (size.x+lerp(90, 300, noise(ray, 1)))*easeOut(open), 0.85*open)
			}
		}
	}
}

// drawEmbers makes a hull's pieces glow, so that nobody takes one for an enemy.
func (w *wrecks) drawEmbers(c *canvas, h *hull) {
	pieces, progress := w.shards(h), h.goneFor/wreckTime
	for piece := range pieces.count() {
		c.glow(pieces.flown(piece, progress).at, lerp(90, 40, progress), flame.additive(clamp(2.5*(1-progress))*0.85))
	}
}
