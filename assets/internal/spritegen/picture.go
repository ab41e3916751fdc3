package main

import (
	"math"
	"slices"
)

// pixel is red, green, blue and alpha as displayed, from 0 to 1, with the colours multiplied by alpha.
type pixel [4]float64

// opaque develops a colour for display. Light beyond white spills into the other channels, as on film.
func (c rgb) opaque(alpha float64) pixel {
	alpha = clamp(alpha)
	if alpha == 0 {
		return pixel{}
	}
	spill := .25 * max(c.r-1, c.g-1, c.b-1, 0)
	develop := func(v float64) float64 { return math.Pow(clamp(v+spill), 1/gamma) * alpha }
	return pixel{develop(c.r), develop(c.g), develop(c.b), alpha}
}

// linear is the light that a pixel adds.
func (p pixel) linear() rgb {
	if p[3] == 0 {
		return rgb{}
	}
	channel := func(i int) float64 { return math.Pow(p[i]/p[3], gamma) * p[3] }
	return rgb{channel(0), channel(1), channel(2)}
}

func (p pixel) plus(q pixel) pixel    { return pixel{p[0] + q[0], p[1] + q[1], p[2] + q[2], p[3] + q[3]} }
func (p pixel) times(k float64) pixel { return pixel{p[0] * k, p[1] * k, p[2] * k, p[3] * k} }
func (p pixel) over(q pixel) pixel    { return p.plus(q.times(1 - p[3])) }

type picture struct {
	width, height int
	pixels        []pixel
}

func newPicture(width, height int) *picture {
	return &picture{width, height, make([]pixel, width*height)}
}

// reduced averages the samples of each pixel.
func (p *picture) reduced() *picture {
	out := newPicture(p.width/supersampling, p.height/supersampling)
	for i, sample := range p.pixels {
		to := &out.pixels[i/p.width/supersampling*out.width+i%p.width/supersampling]
		*to = to.plus(sample.times(1. / (supersampling * supersampling)))
	}
	return out
}

func (p *picture) blank() bool {
	return !slices.ContainsFunc(p.pixels, func(p pixel) bool { return p[3] > .02 })
}
