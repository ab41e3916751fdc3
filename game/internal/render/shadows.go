package render

import "wingmates/world"

// How far shadows fall from what casts them. The sun is at the upper left.
var (
	airShadow    = vec{34, 44}
	groundShadow = vec{4, 5}
)

const airShadowScale = 0.82

// castsShadow leaves out the parts that stand on a hull.
func castsShadow(e *world.Enemy) bool { return !e.Hidden && (!e.Part || e.Section) }

// drawGroundShadows draws what lies under all that is lower than the pilots: a shadow, or on water, foam and a wake.
func (en *enemies) drawGroundShadows(c *canvas) {
	for i := range en.now.view.World.Enemies {
		e := &en.now.view.World.Enemies[i]
		if !castsShadow(e) || e.Ruin {
			continue
		}
		switch level := stratumOf(e); {
		case level == below:
			en.drawCastShadow(c, e)
		case !isOnGround(e) || level == above:
		case en.sky.afloat(e):
			en.drawWake(c, e)
		case level == standing:
			s, at := en.sprite(e), en.pose(e)
			c.picture(s.fringe, at.moved(groundShadow.times(min(1+s.body.radius/150, 3))), black.faded(en.sky.shadow*1.2))
			if !e.Friend {
				c.outline(s, at, 3, en.sky.outline())
			}
		}
	}
}

func (en *enemies) drawWake(c *canvas, e *world.Enemy) {
	s, at, surfaced := en.sprite(e), en.pose(e), 1-remoteness(e)
	if surfaced == 0 {
		return
	}
	foam := en.sky.tint(0.6).faded(surfaced)
	phase, width := float64(e.ID%8)/8, s.bounds.to.x-s.bounds.from.x
	if way := en.headway(e); way > 0 {
		wake := at.ahead(-s.bounds.to.y * 0.45)
		wake.scale.y = 1.4 + 0.1*sine(en.now.clock*0.9+phase)
		c.fitted(en.art.picture("fx-wake"), wake, width*1.8, foam.faded(0.85*way))
	}
	c.outline(s, at, 4+1.5*sine(en.now.clock*0.6+phase), rgb(0.85, 1, 1).filtered(foam).faded(0.6))
}

// headway is 0 for a boat that lies still in the water, and 1 for one under way. On a loop all are.
// Only a long hull is a boat.
func (en *enemies) headway(e *world.Enemy) float32 {
	if hull := en.sprite(e).bounds; e.Part || hull.to.y <= 0.8*(hull.to.x-hull.from.x) {
		return 0
	}
	if len(en.sky.ground.stretches) == 0 {
		return 1
	}
	return clamp(point(e.Vel).minus(vec{0, units(en.now.view.World.ScrollSpeed)}).length()*3 - 0.1)
}

// drawAirShadows draws the shadows of all that is at the pilots' level or over it.
func (en *enemies) drawAirShadows(c *canvas) {
	for i := range en.now.view.World.Enemies {
		if e := &en.now.view.World.Enemies[i]; castsShadow(e) && stratumOf(e) > below {
			en.drawCastShadow(c, e)
		}
	}
}

// drawCastShadow draws a shadow that lies the further off the higher its enemy is.
func (en *enemies) drawCastShadow(c *canvas, e *world.Enemy) {
	s, at, h := en.sprite(e), en.pose(e), heightOf(e)
	reach, scale := 1+s.body.radius/250, float32(airShadowScale)
	if e.Section || e.Boss && en.sectioned {
		reach, scale = 1.8, 1 // so that the pieces' shadows meet
	}
	if isOnGround(e) || e.Obstacle {
		reach, scale = 0.45, 1
	}
	at = at.moved(airShadow.times(reach * (1 + max(0.75*h, 2*h))))
	c.picture(s.shadow, at.scaled(scale/max(1, at.scale.x)), black.faded(en.sky.shadow*(1-0.25*remoteness(e))))
}

// drawOutlines sets off what a pilot could fly into: enemies where the ground is dark, and obstacles and friends always.
func (en *enemies) drawOutlines(c *canvas) {
	outline := en.sky.outline()
	for i := range en.now.view.World.Enemies {
		e := &en.now.view.World.Enemies[i]
		if level := stratumOf(e); level != heavy && level != fighter || !castsShadow(e) && !e.Obstacle {
			continue
		}
		s, at, near := en.sprite(e), en.pose(e), 1-remoteness(e)
		switch {
		case e.Obstacle:
			c.outline(s, at, 6, alarm.faded(near*lerp(0.6, 1, en.now.pulse(1))))
		case e.Friend:
			c.outline(s, at, 3.5, mint.faded(0.8))
		case outline == rgba{}:
		case e.Radius < smallRadius && !e.Section:
			// An outline is not enough to show a small, dark enemy that rams.
			c.glow(at.at, s.body.radius*3, outline.additive(0.55*near))
			c.outline(s, at, 2.5, outline.faded(near))
		case !e.Boss && !e.Section || en.now.detail.filterAll:
			c.outline(s, at, 2.5, outline.faded(near))
		}
	}
}
