package render

import (
	"slices"

	"wingmates/world"
)

const (
	casualtyTime  = 0.95 // seconds that an enemy's pieces fly
	maxCasualties = 24
)

// casualties breaks destroyed enemies into pieces, and marks the ground where they stood.
// An event does not say what its enemy looked like, so casualties remembers the last frame's.
type casualties struct {
	now     *moment
	sky     *sky
	enemies *enemies
	effects *effects

	lastFrame []lastSeen
	falling   []casualty
}

type lastSeen struct {
	id       uint32
	sprite   *sprite
	pose     pose
	radius   float32
	onGround bool
	afloat   bool
	doomed   bool // it breaks up when it leaves the world
}

type casualty struct {
	shards shards
	age    float32 // seconds
}

// enemyDestroyed dooms the enemy that was at the place of an event, if there was one.
func (cs *casualties) enemyDestroyed(at vec) {
	const near = 20
	for i := range cs.lastFrame {
		if seen := &cs.lastFrame[i]; seen.pose.at.minus(at).length() < near {
			seen.doomed = true
		}
	}
}

// update comes after the frame's events.
func (cs *casualties) update(dt, scrolled float32) {
	for i := range cs.falling {
		cs.falling[i].age += dt
		cs.falling[i].shards.pose.at.y += scrolled
	}
	cs.falling = slices.DeleteFunc(cs.falling, func(c casualty) bool { return c.age >= casualtyTime })

	w := cs.now.view.World
	for i := range cs.lastFrame {
		if seen := &cs.lastFrame[i]; seen.isGone(w) {
			cs.breakUp(seen)
		}
	}
	cs.lastFrame = cs.lastFrame[:0]
	for i := range w.Enemies {
		if e := &w.Enemies[i]; !e.Boss && !e.Part && !e.Ruin && point(e.Pos).onField(0) {
			cs.lastFrame = append(cs.lastFrame, lastSeen{
				id: e.ID, sprite: cs.enemies.sprite(e), pose: cs.enemies.pose(e),
				radius: units(e.Radius), onGround: isOnGround(e), afloat: cs.sky.afloat(e), doomed: e.Health == 0 && !e.Obstacle,
			})
		}
	}
}

// isGone reports whether the enemy has been destroyed since, and has left nothing or a ruin.
func (seen *lastSeen) isGone(w *world.World) bool {
	if !seen.doomed && !seen.onGround {
		return false
	}
	for i := range w.Enemies {
		if w.Enemies[i].ID == seen.id {
			return w.Enemies[i].Ruin
		}
	}
	return seen.doomed
}

// scatter sends pieces flying, unless too many already are.
func (cs *casualties) scatter(pieces shards) {
	if float32(len(cs.falling)) < maxCasualties*cs.now.detail.particleRate {
		cs.falling = append(cs.falling, casualty{shards: pieces})
	}
}

func (cs *casualties) breakUp(seen *lastSeen) {
	cs.scatter(shatter(seen.sprite.body, seen.pose, seen.id, 12+0.5*seen.radius))
	switch radius := min(seen.radius, 50); {
	case !seen.onGround:
	case seen.afloat:
		cs.effects.ripple(seen.pose.at, radius)
	default:
		cs.effects.scorch(seen.pose.at, radius)
	}
}

func (cs *casualties) draw(c *canvas) {
	for i := range cs.falling {
		cs.falling[i].shards.draw(c, cs.falling[i].age/casualtyTime)
	}
}
