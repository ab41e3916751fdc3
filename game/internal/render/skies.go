package render

func rgb(r, g, b float32) rgba { return rgba{r, g, b, 1} }

type forecast = [weatherKinds]float32

var (
	dayRim   = rgb(0.85, 0.94, 1)
	nightRim = rgb(0.62, 0.78, 1)
	warmRim  = rgb(1, 0.88, 0.72)
)

const fallbackSky, fallbackLandscape = "clear", "coast"

// skies has the climate of each sky that a mission can name. None turns the ground magenta, orange or violet, or black.
var skies = map[string]*climate{
	"clear": {sunny: white, shady: white, dapple: 0.06, cloud: white.faded(0.9), cover: 0.15, shadow: 0.38, rim: dayRim},
	"dawn": {
		sunny: rgb(1.04, 0.9, 0.8), shady: rgb(0.62, 0.7, 0.9), grey: 0.08, dapple: 0.1, glare: rgb(0.4, 0.2, 0.1),
		cloud: rgb(1, 0.84, 0.76).faded(0.88), cover: 0.4, shadow: 0.3, rim: warmRim,
	},
	"morning": {
		sunny: rgb(1.1, 1.06, 0.96), shady: rgb(0.93, 0.99, 1.04), dapple: 0.1, haze: rgb(0.9, 0.96, 1).faded(0.04),
		glare: rgb(0.09, 0.07, 0.03),
		cloud: rgb(1, 0.98, 0.94).faded(0.9), cover: 0.35, shadow: 0.36, rim: dayRim,
	},
	"noon": {sunny: rgb(1.1, 1.09, 1.04), shady: rgb(1.04, 1.04, 1.02), grey: -0.08, cloud: white.faded(0.7), shadow: 0.5, rim: dayRim},
	"golden": {
		sunny: rgb(1.1, 0.98, 0.78), shady: rgb(1, 0.88, 0.8), grey: 0.06, dapple: 0.14, glare: rgb(0.28, 0.18, 0.04),
		cloud: rgb(1, 0.9, 0.68).faded(0.85), cover: 0.25, shadow: 0.44, rim: warmRim,
	},
	"dusk": {
		sunny: rgb(0.82, 0.66, 0.6), shady: rgb(0.42, 0.54, 0.7), grey: 0.28, dapple: 0.12, haze: rgb(0.3, 0.34, 0.48).faded(0.08),
		glare: rgb(0.3, 0.13, 0.05),
		cloud: rgb(0.86, 0.64, 0.56).faded(0.8), cover: 0.35, shadow: 0.28, rim: warmRim,
	},
	"night": {
		sunny: rgb(0.38, 0.5, 0.66), shady: rgb(0.3, 0.4, 0.56), grey: 0.5, dapple: 0.18, haze: rgb(0.16, 0.26, 0.4).faded(0.14),
		cloud: rgb(0.26, 0.35, 0.5).faded(0.7), cover: 0.3, shadow: 0.24, rim: nightRim,
	},
	"moonlight": {
		sunny: rgb(0.66, 0.82, 1), shady: rgb(0.4, 0.54, 0.74), grey: 0.6, dapple: 0.32, haze: rgb(0.2, 0.32, 0.48).faded(0.1),
		glare: rgb(0.07, 0.1, 0.13),
		cloud: rgb(0.6, 0.72, 0.88).faded(0.75), cover: 0.35, shadow: 0.38, rim: nightRim,
	},
	"overcast": {
		sunny: rgb(0.9, 0.92, 0.95), shady: rgb(0.8, 0.84, 0.89), grey: 0.3, dapple: 0.2, haze: rgb(0.62, 0.67, 0.72).faded(0.09),
		cloud: rgb(0.78, 0.81, 0.86).faded(0.85), cover: 0.8, shadow: 0.2, rim: dayRim,
	},
	"mist": {
		sunny: rgb(1.02, 1.02, 0.98), shady: rgb(0.88, 0.94, 0.96), grey: 0.18, haze: rgb(0.8, 0.87, 0.87).faded(0.27),
		cloud: rgb(0.9, 0.96, 0.95).faded(0.55), cover: 0.9, shadow: 0.18, rim: dayRim,
	},
	"rain": {
		sunny: rgb(0.78, 0.85, 0.9), shady: rgb(0.66, 0.75, 0.83), grey: 0.22, dapple: 0.22, haze: rgb(0.5, 0.58, 0.64).faded(0.13),
		cloud: rgb(0.64, 0.7, 0.72).faded(0.8), cover: 0.65, shadow: 0.2, rim: dayRim, weather: forecast{rain: 1},
	},
	"storm": {
		sunny: rgb(0.6, 0.7, 0.76), shady: rgb(0.44, 0.54, 0.62), grey: 0.42, dapple: 0.38, haze: rgb(0.3, 0.38, 0.44).faded(0.16),
		cloud: rgb(0.38, 0.44, 0.46).faded(0.9), cover: 0.85, shadow: 0.2, rim: nightRim, weather: forecast{rain: 0.5, downpour: 1, lightning: 1},
	},
	"snow": {
		sunny: rgb(0.94, 0.97, 1), shady: rgb(0.82, 0.89, 0.98), grey: 0.15, dapple: 0.12, haze: rgb(0.8, 0.87, 0.94).faded(0.1),
		cloud: rgb(0.9, 0.95, 1).faded(0.68), cover: 0.5, shadow: 0.26, rim: dayRim, weather: forecast{snow: 1},
	},
	"blizzard": {
		sunny: rgb(0.84, 0.89, 0.96), shady: rgb(0.7, 0.78, 0.88), grey: 0.35, dapple: 0.16, haze: rgb(0.74, 0.81, 0.88).faded(0.34),
		cloud: rgb(0.88, 0.93, 1).faded(0.65), cover: 0.85, shadow: 0.14, rim: dayRim, weather: forecast{snow: 0.5, drift: 1},
	},
	"dust": {
		sunny: rgb(1.08, 1.02, 0.9), shady: rgb(0.96, 0.9, 0.82), grey: 0.08, dapple: 0.06, haze: rgb(0.84, 0.74, 0.58).faded(0.14),
		cloud: rgb(0.96, 0.86, 0.7).faded(0.5), cover: 0.3, shadow: 0.38, rim: warmRim, weather: forecast{dust: 1},
	},
	"sandstorm": {
		sunny: rgb(0.92, 0.82, 0.64), shady: rgb(0.7, 0.6, 0.48), grey: 0.3, dapple: 0.22, haze: rgb(0.66, 0.55, 0.37).faded(0.38),
		cloud: rgb(0.78, 0.65, 0.45).faded(0.72), cover: 0.85, shadow: 0.15, rim: warmRim, weather: forecast{dust: 1, sand: 1},
	},
	"ash": {
		sunny: rgb(0.94, 0.89, 0.85), shady: rgb(0.8, 0.78, 0.78), grey: 0.22, dapple: 0.2, haze: rgb(0.42, 0.4, 0.39).faded(0.16),
		cloud: rgb(0.42, 0.39, 0.39).faded(0.8), cover: 0.6, shadow: 0.3, rim: warmRim, weather: forecast{ash: 1, embers: 0.25},
	},
	"fire": {
		sunny: rgb(1.02, 0.8, 0.64), shady: rgb(0.82, 0.64, 0.54), grey: 0.25, dapple: 0.3, haze: rgb(0.3, 0.23, 0.2).faded(0.14),
		glow:  rgb(0.34, 0.12, 0.02),
		cloud: rgb(0.3, 0.22, 0.2).faded(0.85), cover: 0.6, shadow: 0.3, rim: warmRim, weather: forecast{ash: 0.4, embers: 1},
	},
	"aurora": {
		sunny: rgb(0.42, 0.64, 0.7), shady: rgb(0.32, 0.46, 0.66), grey: 0.5, dapple: 0.12, haze: rgb(0.12, 0.24, 0.36).faded(0.14),
		glow:  rgb(0, 0.17, 0.09),
		cloud: rgb(0.34, 0.56, 0.6).faded(0.5), shadow: 0.24, rim: nightRim, weather: forecast{curtains: 1},
	},
}

// loop is what goes with one of the landscapes that repeat.
type loop struct {
	ground  rgba // its colour from afar
	water   bool // enemies on the ground float
	climate *climate
}

var loops = map[string]loop{
	"coast":   {rgb(0.13, 0.4, 0.52), true, daylight(white.faded(0.95), 0.36, dayRim, glints)},
	"canyon":  {rgb(0.58, 0.42, 0.3), false, daylight(rgb(1, 0.88, 0.76).faded(0.55), 0.44, warmRim, dust)},
	"jungle":  {rgb(0.22, 0.36, 0.2), false, daylight(rgb(0.93, 1, 0.97).faded(0.7), 0.44, rgb(1, 1, 0.85), rain)},
	"glacier": {rgb(0.42, 0.55, 0.64), true, daylight(rgb(0.9, 0.96, 1).faded(0.62), 0.34, dayRim, snow)},
	"city":    {rgb(0.18, 0.22, 0.3), false, daylight(rgb(0.42, 0.5, 0.7).faded(0.6), 0.36, nightRim, sweeps)},
	"volcano": {rgb(0.26, 0.21, 0.2), false, daylight(rgb(0.42, 0.33, 0.35).faded(0.75), 0.44, warmRim, embers)},
}

// daylight returns a climate that leaves the ground as it was painted.
func daylight(cloud rgba, shadow float32, rim rgba, weather weatherKind) *climate {
	c := &climate{sunny: white, shady: white, cloud: cloud, cover: 0.15, shadow: shadow, rim: rim}
	c.weather[weather] = 1
	return c
}

func loopOf(landscape string) loop {
	if l, known := loops[landscape]; known {
		return l
	}
	return loops[fallbackLandscape]
}
