package render

const (
	frontTime  = 3.5 // seconds that a front takes to cross the screen
	frontDepth = 260 // the band in which one ground fades into the other
)

// front changes the landscape in mid-match: a bank of cloud passes down the screen, with the new ground behind it.
type front struct {
	now        *moment
	climate    *climate // the other parts', which it changes
	landscapes *landscapes

	passing  bool
	progress float32 // from 0 to 1
	from, to climate
}

func (f *front) update(dt float32) {
	if !f.passing {
		if name := f.now.view.landscape(); name != f.landscapes.name && f.landscapes.prepare(name) {
			f.passing, f.progress, f.from, f.to = true, 0, *f.climate, *climateOf(name)
		}
		return
	}
	f.progress = min(1, f.progress+dt/frontTime)
	*f.climate = f.from.mixed(f.to, f.progress)
	if f.progress == 1 {
		f.passing = false
		f.landscapes.advance()
	}
}

// y returns the middle of the front, which starts and ends off the screen.
func (f *front) y() float32 { return lerp(-frontDepth, fieldHeight+frontDepth, f.progress) }

func (f *front) drawGround(c *canvas, g *ground) {
	if f.passing {
		g.drawFading(c, f.landscapes.next.texture, f.y()-frontDepth/2, f.y()+frontDepth/2)
	}
}

func (f *front) drawClouds(c *canvas) {
	const apart = 170
	if !f.passing || len(f.landscapes.clouds) == 0 {
		return
	}
	color := f.climate.cloud.faded(0.85 * clamp(6*min(f.progress, 1-f.progress)))
	for i := range int(fieldWidth)/apart + 2 {
		at := vec{float32(i * apart), f.y() + lerp(-60, 60, noise(i, 0))}
		c.picture(f.landscapes.clouds[i%len(f.landscapes.clouds)], facing(at, north).scaled(lerp(0.8, 1.1, noise(i, 1))), color)
	}
}
