package render

import "wingmates/world"

// How far shadows fall from what casts them. The sun is at the upper left.
var (
	airShadow    = vec{34, 44}
	groundShadow = vec{4, 5}
)

const airShadowScale = 0.82

// drawGroundShadows draws what lies under the enemies on the ground: a shadow on land, and foam and a wake on water.
func (en *enemies) drawGroundShadows(c *canvas) {
	for i := range en.now.view.World.Enemies {
		e := &en.now.view.World.Enemies[i]
		if !isOnGround(e) || e.Part {
			continue
		}
		s, at := en.sprite(e), en.pose(e)
		if !en.climate.water {
			c.picture(s.shadow, at.moved(groundShadow.times(1+s.body.radius/150)), black.faded(en.climate.shadow*1.2))
			c.outline(s, at, 3, en.climate.outline)
			continue
		}
		phase, width := float64(e.ID%8)/8, s.bounds.to.x-s.bounds.from.x
		if s.bounds.to.y > width*0.8 { // only a long hull leaves a wake
			wake := at.ahead(-s.bounds.to.y * 0.45)
			wake.scale.y = 1.4 + 0.1*sine(en.now.clock*0.9+phase)
			c.fitted(en.art.picture("fx-wake"), wake, width*1.8, white.faded(0.85))
		}
		c.outline(s, at, 4+1.5*sine(en.now.clock*0.6+phase), rgba{0.85, 1, 1, 1}.faded(0.6))
	}
}

// drawAirShadows draws the shadows and outlines of the enemies that fly.
func (en *enemies) drawAirShadows(c *canvas) {
	for i := range en.now.view.World.Enemies {
		e := &en.now.view.World.Enemies[i]
		if e.Layer != world.Air || e.Part {
			continue
		}
		s, at := en.sprite(e), en.pose(e)
		c.picture(s.shadow, at.moved(airShadow.times(1+s.body.radius/250)).scaled(airShadowScale), black.faded(en.climate.shadow))
		if e.Radius < smallRadius {
			// An outline is not enough to show a small, dark enemy that rams.
			c.glow(at.at, s.body.radius*3, en.climate.outline.additive(0.55))
		}
		if !e.Boss || en.now.detail.filterAll {
			c.outline(s, at, 2.5, en.climate.outline)
		}
	}
}
