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

// String names the quality.
func (q Quality) String() string {
	return [...]string{Auto: "automatic", Low: "low", Medium: "medium", High: "high"}[min(q, High)]
}

// detail is what a Quality buys.
type detail struct {
	particles    int     // the most in each layer
	plenty       float32 // how many sparks, puffs and flakes there are, from 0 to 1
	cloudLayers  int
	cloudShadows bool
	contrails    int     // the largest team in which every aircraft leaves them
	glows        int     // the most bullets that glow at once
	glowReach    float32 // as a multiple of the size of what glows
	filterAll    bool    // smooths the ground and blurred pictures too
}

// paces holds, for each quality, the frame lengths at which to give it up and to try a better one.
// Medium costs little more than Low, so it is kept until the game is hard to play.
var paces = [...]struct{ slow, quick time.Duration }{
	Low:    {quick: time.Second / 36},
	Medium: {slow: time.Second / 26, quick: time.Second / 55},
	High:   {slow: time.Second / 50},
}

var details = [...]detail{
	Low:    {particles: 70, plenty: 0.35, cloudLayers: 1},
	Medium: {particles: 170, plenty: 0.65, cloudLayers: 2, glows: 220, glowReach: 1.3, contrails: 4},
	High:   {particles: 700, plenty: 1, cloudLayers: 3, cloudShadows: true, glows: 1500, glowReach: 1.7, contrails: 12, filterAll: true},
}

const (
	judgingTime = time.Second
	// firstPatience is how long frames must be quick before a better quality is tried again.
	// It doubles with every try, so that a machine on the edge does not flicker between two.
	firstPatience = 15 * time.Second
)

// governor finds the best quality that a machine can keep up. It starts at High.
type governor struct {
	drops, tries        int
	frames, slow, quick int
	judged, calm        time.Duration
}

func (g *governor) resolve(wanted Quality) Quality {
	if wanted == Auto || wanted > High {
		return High - Quality(g.drops)
	}
	return wanted
}

// observe takes in one frame's length. Frames are counted, not averaged, so one stall changes nothing.
func (g *governor) observe(frame time.Duration) {
	if frame <= 0 {
		return
	}
	g.frames++
	if pace := paces[g.resolve(Auto)]; frame < pace.quick {
		g.quick++
	} else if frame > pace.slow {
		g.slow++
	}
	if g.judged += min(frame, longestFrame); g.judged >= judgingTime {
		g.judge()
		g.frames, g.slow, g.quick, g.judged = 0, 0, 0, 0
	}
}

func (g *governor) judge() {
	switch {
	case g.slow*2 > g.frames:
		g.drops, g.calm = min(g.drops+1, int(High-Low)), 0
	case g.quick*10 < g.frames*9:
		g.calm = 0
	default:
		if g.calm += g.judged; g.calm >= firstPatience<<g.tries {
			g.drops, g.tries, g.calm = g.drops-1, g.tries+1, 0
		}
	}
}
