package render

import "wingmates/world"

// stratum is where an enemy comes in the order of drawing, from the lowest up.
type stratum uint8

const (
	unseen stratum = iota
	submerged
	standing
	below
	heavy
	fighter
	above
)

// offLevel is the height, up or down, beyond which the world puts an enemy out of reach.
const offLevel = 0.25

func isOnGround(e *world.Enemy) bool { return e.Layer == world.Ground }

// heightOf returns an enemy's height, from -1 to 1.
func heightOf(e *world.Enemy) float32 { return max(-1, min(float32(e.Height)/1000, 1)) }

// remoteness is 0 at the pilots' level, and 1 for an enemy that is well out of reach.
func remoteness(e *world.Enemy) float32 {
	return smooth(0.6 + 5*(max(heightOf(e), -heightOf(e))-offLevel))
}

func stratumOf(e *world.Enemy) stratum {
	switch h := heightOf(e); {
	case e.Hidden:
		return unseen
	case h > offLevel:
		return above
	case h < -offLevel && isOnGround(e):
		return submerged
	case h < -offLevel:
		return below
	case isOnGround(e):
		return standing
	case e.Boss || e.Part || e.Cover || e.Obstacle || e.Friend:
		return heavy
	}
	return fighter
}

// raised returns a pose as it looks at an enemy's height. A boss's parts keep their places on its hull.
func (en *enemies) raised(e *world.Enemy, at pose) pose {
	h, anchor := heightOf(e), at.at
	if e.Part {
		anchor = en.hullNear(at.at)
	}
	scale, shift := 1+0.45*h, vec{parallax(anchor.x, fieldWidth, h), parallax(anchor.y, fieldHeight, h)}
	if isOnGround(e) { // it must still meet its piers, or its place in the water
		scale, shift = 1+0.15*h, vec{0, 0.5 * parallax(anchor.y, fieldHeight, max(h, 0))}
	}
	at.at = anchor.plus(shift).plus(at.at.minus(anchor).times(scale))
	return at.scaled(scale)
}

// parallax returns how far height shifts a coordinate: what is high crosses the middle faster, and
// what is low, slower. At the edges it is 0, so nothing pops into view.
func parallax(coordinate, extent, height float32) float32 {
	return -0.065 * extent * height * sine(float64(clamp(coordinate/extent)))
}

func (en *enemies) hullNear(part vec) vec {
	nearest, found := part, false
	for i := range en.now.view.World.Enemies {
		if e := &en.now.view.World.Enemies[i]; e.Boss {
			if hull := en.now.position(e.Pos, e.Vel); !found || hull.minus(part).length() < nearest.minus(part).length() {
				nearest, found = hull, true
			}
		}
	}
	return nearest
}

// distant returns the colour of an enemy that is off the pilots' level, and of the veil that lies over it.
func (en *enemies) distant(e *world.Enemy, s *sprite, at pose, color rgba) (body, veil rgba) {
	h, far := heightOf(e), remoteness(e)
	switch {
	case h > 0 && isOnGround(e):
		return color.faded(lerp(1, 0.4, far*en.overPilot(s, at))), rgba{}
	case h > 0: // seen against the light
		return color.filtered(white.mixed(rgb(0.52, 0.6, 0.74), far)).faded(lerp(1, lerp(0.8, 0.3, en.overPilot(s, at)), far)), rgba{}
	case isOnGround(e):
		return color.mixed(rgba{0.02, 0.08, 0.12, 0.3}.faded(1+0.6*h), far), rgba{0, 0.03, 0.07, 0.34}.faded(far * (1 + 0.3*h))
	}
	air := rgb(0.6, 0.72, 0.84).filtered(en.sky.tint(1)).mixed(en.sky.haze.plus(rgb(0.5, 0.6, 0.7).faded(1-en.sky.haze.a)), en.sky.haze.a)
	return color.filtered(en.sky.tint(0.8 * far)), air.faded(far * (0.3 - 0.22*h))
}

// overPilot rises from 0 to 1 as a sprite comes over an aircraft.
func (en *enemies) overPilot(s *sprite, at pose) (share float32) {
	const near = 80
	for slot := range world.Slot(world.MaxAircraft) {
		if l := en.aircraft.look(slot); l.shown {
			way := l.pose.at.minus(at.at).times(1 / at.scale.x)
			x, y := way.dot(at.up.right()), -way.dot(at.up)
			outside := vec{max(s.bounds.from.x-x, x-s.bounds.to.x, 0), max(s.bounds.from.y-y, y-s.bounds.to.y, 0)}
			share = max(share, smooth(1.3-outside.length()/near))
		}
	}
	return share
}
