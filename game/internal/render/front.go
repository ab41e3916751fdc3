package render

const (
	frontTime  = 3.5 // seconds that a front takes to cross the screen
	frontDepth = 260 // the band in which one ground fades into the other
)

// front changes the loop in mid-match: a bank of cloud passes down the screen, with the new ground behind it.
type front struct {
	now    *moment
	sky    *sky
	art    *spriteCache
	ground *ground

	passing  bool
	progress float32 // from 0 to 1
}

func (f *front) update(dt float32) {
	g := f.ground
	if !f.passing {
		g.nextLoop = ""
		if name := f.now.view.landscape(); name != g.loop && len(g.stretches) == 0 {
			g.nextLoop, f.passing, f.progress = name, g.landscapes.find(name).whole, 0
		}
		return
	}
	f.progress = min(1, f.progress+dt/frontTime)
	if f.progress == 1 {
		f.passing, g.loop, g.nextLoop = false, g.nextLoop, ""
	}
}

// y returns the middle of the front, which starts and ends off the screen.
func (f *front) y() float32 { return lerp(-frontDepth, fieldHeight+frontDepth, f.progress) }

func (f *front) drawGround(c *canvas) {
	if f.passing {
		f.ground.drawNextLoop(c, f.y()-frontDepth/2, f.y()+frontDepth/2)
	}
}

func (f *front) drawClouds(c *canvas) {
	const apart = 170
	if !f.passing {
		return
	}
	color := f.sky.cloud.faded(0.85 * clamp(6*min(f.progress, 1-f.progress)))
	for i := range int(fieldWidth)/apart + 2 {
		at := vec{float32(i * apart), f.y() + lerp(-60, 60, noise(i, 0))}
		c.picture(f.art.cloud(i), facing(at, north).scaled(lerp(0.8, 1.1, noise(i, 1))), color)
	}
}
