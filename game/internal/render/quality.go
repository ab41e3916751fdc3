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

// detail is what a Quality buys.
type detail struct {
	particles    int     // the most in each layer
	plenty       float32 // how many sparks, puffs and flakes there are, from 0 to 1
	cloudLayers  int
	cloudShadows bool
	glows        int  // the most bullets that glow at once
	filterAll    bool // smooths the ground and blurred pictures too
}

var details = [...]detail{
	Low:    {particles: 70, plenty: 0.35, cloudLayers: 1},
	Medium: {particles: 220, plenty: 0.65, cloudLayers: 2, glows: 160},
	High:   {particles: 700, plenty: 1, cloudLayers: 3, cloudShadows: true, glows: 1500, filterAll: true},
}

const (
	// A frame is slow below 50 a second, and the frame rate is judged a second at a time.
	slowFrame   = time.Second / 50
	judgingTime = time.Second
	// firstPatience is how long frames must be quick before a better quality is tried again.
	// It doubles with every try, so that a machine on the edge does not flicker between two.
	firstPatience = 15 * time.Second
)

// governor finds the best quality that a machine can keep up. It starts at High.
type governor struct {
	drops, tries int
	frames, slow int
	judged, calm time.Duration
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
	if frame > slowFrame {
		g.slow++
	}
	if g.judged += min(frame, longestFrame); g.judged >= judgingTime {
		g.judge()
		g.frames, g.slow, g.judged = 0, 0, 0
	}
}

func (g *governor) judge() {
	switch {
	case g.slow*3 > g.frames:
		g.drops, g.calm = min(g.drops+1, int(High-Low)), 0
	case g.slow*20 > g.frames:
		g.calm = 0
	case g.drops > 0:
		if g.calm += g.judged; g.calm >= firstPatience<<g.tries {
			g.drops, g.tries, g.calm = g.drops-1, g.tries+1, 0
		}
	}
}
