package render

import "time"

// Quality is how rich the effects are. It never changes what a pilot needs to see.
type Quality uint8

// The qualities.
const (
	Auto Quality = iota // the best that keeps the frame rate up
	Low
	Medium
	High
)

var qualityNames = map[Quality]string{Auto: "automatic", Low: "low", Medium: "medium", High: "high"}

// String names the quality.
func (q Quality) String() string { return qualityNames[q] }

// detail is what is drawn at a Quality.
type detail struct {
	particles          int     // the most in each layer
	particleRate       float32 // scales the number of sparks and puffs, from 0 to 1
	weatherShare       float32 // of the drops and flakes
	cloudLayers        int
	cloudShare         float32 // of a layer's clouds, that a full cover shows
	cloudShadows       bool
	contrails          int     // the largest team in which every aircraft leaves them
	bloomBullets       int     // with more bullets than this, none glows
	bloomScale         float32 // the size of a bullet's glow, as a multiple of its own
	filterZoomedGround bool    // filters the ground unless its pixels match the screen's
	filterAll          bool    // always filters the ground, and blurred pictures too
}

var details = map[Quality]detail{
	Low: {particles: 70, particleRate: 0.35, weatherShare: 0.25, cloudLayers: 1, cloudShare: 0.6},
	Medium: {
		particles: 170, particleRate: 0.65, weatherShare: 0.5, cloudLayers: 3, cloudShare: 0.6, contrails: 4,
		bloomBullets: 220, bloomScale: 1.3, filterZoomedGround: true,
	},
	High: {
		particles: 700, particleRate: 1, weatherShare: 1, cloudLayers: 4, cloudShare: 1.1, cloudShadows: true, contrails: 12,
		bloomBullets: 1500, bloomScale: 1.7, filterZoomedGround: true, filterAll: true,
	},
}

// autoSteps lists the qualities that Auto chooses from, the best first. Frames longer than slow
// make it step down, and frames shorter than quick make it step up.
// Medium costs little more than Low, so it is kept until the game is hard to play.
var autoSteps = [...]struct {
	quality     Quality
	slow, quick time.Duration
}{
	{quality: High, slow: time.Second / 50},
	{quality: Medium, slow: time.Second / 26, quick: time.Second / 55},
	{quality: Low, quick: time.Second / 36},
}

const (
	sampleTime = time.Second
	// firstRetry is how long frames must be quick before a better quality is tried again.
	// It doubles with every try, so that a machine on the edge does not flicker between two.
	firstRetry = 15 * time.Second
)

// autoQuality finds the best quality that a machine can keep up.
type autoQuality struct {
	step     int           // in autoSteps
	retries  int           // how often it has stepped up
	quickFor time.Duration // how long frames have been quick
	sample   frameSample
}

// frameSample counts frames rather than averaging them, so that one stall changes nothing.
type frameSample struct {
	frames, slow, quick int
	length              time.Duration
}

// resolve returns the quality that the player wants, or the automatic one if they name none.
func (a *autoQuality) resolve(wanted Quality) Quality {
	if _, fixed := details[wanted]; fixed {
		return wanted
	}
	return autoSteps[a.step].quality
}

// observe takes in one frame's length.
func (a *autoQuality) observe(frame time.Duration) {
	if frame <= 0 {
		return
	}
	a.sample.frames++
	a.sample.length += min(frame, longestFrame)
	if step := autoSteps[a.step]; frame < step.quick {
		a.sample.quick++
	} else if frame > step.slow {
		a.sample.slow++
	}
	if a.sample.length >= sampleTime {
		a.adjust(a.sample)
		a.sample = frameSample{}
	}
}

func (a *autoQuality) adjust(s frameSample) {
	switch {
	case s.slow*2 > s.frames:
		a.step = min(a.step+1, len(autoSteps)-1)
		a.quickFor = 0
	case s.quick*10 < s.frames*9:
		a.quickFor = 0
	default:
		a.quickFor += s.length
		if a.quickFor >= firstRetry<<a.retries {
			a.step--
			a.retries++
			a.quickFor = 0
		}
	}
}
