package render

// climate is the light and the air over a landscape.
type climate struct {
	cloud   rgba
	shadow  float32 // how dark shadows are
	outline rgba    // sets dark enemies off against dark ground
	water   bool    // enemies on the ground float
	weather weatherKind
}

var climates = map[string]climate{
	"coast":   {cloud: white.faded(0.95), shadow: 0.36, water: true, weather: glints},
	"canyon":  {cloud: rgba{1, 0.88, 0.76, 1}.faded(0.55), shadow: 0.44, weather: dust},
	"jungle":  {cloud: rgba{0.93, 1, 0.97, 1}.faded(0.7), shadow: 0.44, outline: rgba{1, 1, 0.85, 1}.faded(0.6), weather: rain},
	"glacier": {cloud: rgba{0.9, 0.96, 1, 1}.faded(0.62), shadow: 0.34, outline: rgba{0.7, 0.86, 1, 1}.faded(0.65), water: true, weather: snow},
	"city":    {cloud: rgba{0.42, 0.48, 0.72, 1}.faded(0.6), shadow: 0.36, outline: rgba{0.62, 0.76, 1, 1}.faded(0.85), weather: searchlights},
	"volcano": {cloud: rgba{0.42, 0.33, 0.35, 1}.faded(0.75), shadow: 0.44, outline: rgba{1, 0.86, 0.7, 1}.faded(0.8), weather: embers},
}

// climateOf returns a landscape's climate. An unknown landscape is dry, under a clear sky.
func climateOf(landscape string) *climate {
	c, known := climates[landscape]
	if !known {
		c = climates[fallbackLandscape]
		c.water, c.weather = false, clearSky
	}
	return &c
}

// mixed returns the climate a share t of the way to another. What cannot blend changes half-way.
func (c climate) mixed(to climate, t float32) climate {
	between := c
	if t >= 0.5 {
		between = to
	}
	between.cloud, between.outline, between.shadow = c.cloud.mixed(to.cloud, t), c.outline.mixed(to.outline, t), lerp(c.shadow, to.shadow, t)
	return between
}
