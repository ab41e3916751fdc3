package render

import (
	"math"

	"wingmates/world"
)

// drawObstacleWarnings marks the edge that hurts, on the side of each obstacle that a local pilot is coming near.
func (en *enemies) drawObstacleWarnings(c *canvas) {
	const notice, stripes, stripe = 110, 7, 9 // in units, but for the count
	for i := range en.now.view.World.Enemies {
		e := &en.now.view.World.Enemies[i]
		if !e.Obstacle || stratumOf(e) != heavy {
			continue
		}
		at, radius := en.pose(e).at, max(0.75*units(e.Radius), stripe)
		for slot := range world.Slot(world.MaxAircraft) {
			l := en.aircraft.look(slot)
			way := l.pose.at.minus(at)
			strength := clamp(1.5 - 1.5*(way.length()-radius)/notice)
			if !l.local || strength == 0 {
				continue
			}
			step := min(stripe/(2*math.Pi*radius), 0.05)
			from := float32(math.Atan2(float64(way.x), float64(-way.y))/(2*math.Pi)) - step*stripes/2
			c.arc(thinCircle(at, radius, 6), from, from+step*stripes, black.faded(strength))
			for n := 0; n < stripes; n += 2 {
				c.arc(thinCircle(at, radius, 4), from+step*float32(n), from+step*float32(n+1), gold.lit(1.3).faded(strength))
			}
		}
	}
}
