package main

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
)

// paletted reduces a picture to a number of colours, which makes its file about a third of the size.
// Entry 0 is fully transparent.
func (p *picture) paletted(colours int) *image.Paletted {
	const invisible = 1.5 / 255
	var visible []int
	for i, px := range p.pixels {
		if px[3] > invisible {
			visible = append(visible, i)
		}
	}
	out := image.NewPaletted(image.Rect(0, 0, p.width, p.height), color.Palette{color.NRGBA{}})
	if len(visible) == 0 {
		return out
	}
	clusters := []cluster{p.cluster(visible)}
	for len(clusters) < colours-1 {
		slices.SortStableFunc(clusters, func(a, b cluster) int { return cmp.Compare(b.spread, a.spread) })
		if clusters[0].spread < .002 {
			break
		}
		low, high := p.split(clusters[0])
		clusters = append(clusters[1:], low, high)
	}
	for _, c := range clusters {
		for _, i := range c.members {
			out.Pix[i] = uint8(len(out.Palette))
		}
		out.Palette = append(out.Palette, c.mean.straight())
	}
	return out
}

// cluster is a set of pixels that will share a colour.
type cluster struct {
	members []int
	mean    pixel
	spread  float64 // how badly the mean serves them
	widest  int     // the channel in which they differ most
}

func (p *picture) cluster(members []int) cluster {
	c, count := cluster{members: members}, float64(len(members))
	for _, i := range members {
		c.mean = c.mean.plus(p.pixels[i].times(1 / count))
	}
	var errors pixel
	for _, i := range members {
		for channel, off := range p.pixels[i].plus(c.mean.times(-1)) {
			errors[channel] += off * off
		}
	}
	worst := slices.Max(errors[:])
	// Weighing by less than the count keeps colours for small bright details, such as lamps.
	c.widest, c.spread = slices.Index(errors[:], worst), worst/math.Pow(count, .2)
	return c
}

func (p *picture) split(c cluster) (low, high cluster) {
	var below, above []int
	for _, i := range c.members {
		if p.pixels[i][c.widest] < c.mean[c.widest] {
			below = append(below, i)
		} else {
			above = append(above, i)
		}
	}
	return p.cluster(below), p.cluster(above)
}

func (p pixel) straight() color.NRGBA {
	level := func(v float64) uint8 { return uint8(math.Round(255 * clamp(v))) }
	alpha := p[3]
	if alpha > .98 {
		alpha = 1
	}
	return color.NRGBA{level(p[0] / p[3]), level(p[1] / p[3]), level(p[2] / p[3]), level(alpha)}
}
