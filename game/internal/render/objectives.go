package render

import "wingmates/world"

// objectives draws what a versus match is fought over.
type objectives struct {
	now      *moment
	sky      *sky
	art      *spriteCache
	aircraft *aircraft
}

// drawSites draws the objectives that pilots fly to.
func (ob *objectives) drawSites(c *canvas) {
	for i := range ob.now.view.World.Versus.Objectives {
		switch o := &ob.now.view.World.Versus.Objectives[i]; o.Kind {
		case world.Base:
			ob.drawSite(c, o, ob.art.sprite("base"))
		case world.Airship:
			ob.drawSite(c, o, ob.art.sprite("airship"))
			if o.Timer > 0 {
				c.dashedRing(point(o.Pos), units(world.AirshipReach), ob.now.clock, gold)
			}
		}
	}
}

// drawCargo draws the objectives that pilots carry.
func (ob *objectives) drawCargo(c *canvas) {
	for i := range ob.now.view.World.Versus.Objectives {
		switch o := &ob.now.view.World.Versus.Objectives[i]; o.Kind {
		case world.Flag:
			ob.drawItem(c, o, ob.art.sprite("flag"))
		case world.Charge:
			ob.drawItem(c, o, ob.art.sprite("charge"))
		}
	}
}

func (ob *objectives) color(o *world.Objective) rgba {
	return rgbaOf(TeamColor(o.Team, ob.now.view.Options.ColourBlind))
}

// drawSite draws a site a little dark, so that a flag or a charge stands out on it.
func (ob *objectives) drawSite(c *canvas, o *world.Objective, s *sprite) {
	at := facing(point(o.Pos), north)
	c.picture(s.shadow, at.moved(airShadow).scaled(airShadowScale), black.faded(ob.sky.shadow))
	c.sprite(s, int(ob.now.tick/ticksPerFrame), at, white.lit(0.78), ob.color(o).lit(0.78))
}

// drawItem draws a flag or a charge, where it lies or in tow behind its carrier.
func (ob *objectives) drawItem(c *canvas, o *world.Objective, s *sprite) {
	const towLength, gaugeRadius = 46, 34
	at, color := point(o.Pos), ob.color(o)
	if o.Carried && o.Carrier < world.MaxAircraft && ob.aircraft.look(o.Carrier).shown {
		carrier := ob.aircraft.look(o.Carrier).pose
		at = carrier.ahead(-towLength).at
		c.line(carrier.at, at, 4, color)
	}
	ping := float32(wrap(ob.now.clock*0.8, 1))
	c.glow(at, 92, black.faded(1.1))
	c.ring(thinCircle(at, lerp(26, 56, easeOut(ping)), 3), color.mixed(white, 0.4).faded(1-ping))
	c.sprite(s, int(ob.now.tick/ticksPerFrame), facing(at, north), white, color.mixed(white, 0.15).lit(1.15))
	if o.Armed {
		c.glow(at, 110, rgba{1, 0.2, 0.1, 1}.semiAdditive(0.7*ob.now.pulse(2)))
		c.dashedRing(at, units(world.ObjectiveReach), ob.now.clock, gold)
	}
	if o.Progress > 0 {
		c.ring(thinCircle(at, gaugeRadius, 6), black.faded(0.8))
		c.arc(thinCircle(at, gaugeRadius, 4.5), 0, float32(o.Progress)/1000, mint.lit(1.2))
	}
}
