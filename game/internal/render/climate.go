package render

// climate is the light and the air over the ground. All of it blends, so one can fade into another.
type climate struct {
	sunny, shady rgba    // multiply the ground, on the sun's side of the screen and the other
	grey         float32 // how much of its own colour the ground loses
	dapple       float32 // how dark the broad shadows of clouds are
	haze         rgba    // lies over the ground in banks, at this opacity on average
	glare        rgba    // is added to it in the sun's corner
	glow         rgba    // is added to it in waves, most at the sides

	cloud   rgba
	cover   float32 // from 0, for a few clouds at the sides, to 1
	shadow  float32 // how dark shadows are
	rim     rgba    // sets enemies off where the ground is dark
	weather [weatherKinds]float32
}

// lighting returns what the climate does to a spot, by how near the sun's corner it is and how much
// cloud and haze lie over it, each from 0 to 1.
func (c *climate) lighting(sunward, clouded, hazy float32) lighting {
	haze := c.haze.faded(lerp(0.45, 1.55, hazy))
	return lighting{c.shady.mixed(c.sunny, sunward).lit((1 - c.dapple*clouded) * (1 - haze.a)), haze.plus(c.glare.faded(sunward * sunward)), c.grey}
}

// lightness returns how light ground of some lightness is, on average, in this climate.
func (c *climate) lightness(ground float32) float32 {
	l := c.lighting(0.5, 0.5, 0.5)
	return ground*l.light.lightness() + l.haze.lightness()
}

// tint returns the light on something that feels a share of what the ground does.
func (c *climate) tint(share float32) rgba { return white.mixed(c.sunny.mixed(c.shady, 0.5), share) }

// mixed returns the climate a share t of the way to another.
func (c *climate) mixed(to *climate, t float32) climate {
	between := climate{
		sunny: c.sunny.mixed(to.sunny, t), shady: c.shady.mixed(to.shady, t), grey: lerp(c.grey, to.grey, t),
		dapple: lerp(c.dapple, to.dapple, t), haze: c.haze.mixed(to.haze, t), glow: c.glow.mixed(to.glow, t),
		cloud: c.cloud.mixed(to.cloud, t), cover: lerp(c.cover, to.cover, t), shadow: lerp(c.shadow, to.shadow, t),
		glare: c.glare.mixed(to.glare, t), rim: c.rim.mixed(to.rim, t),
	}
	for kind := range between.weather {
		between.weather[kind] = lerp(c.weather[kind], to.weather[kind], t)
	}
	return between
}
