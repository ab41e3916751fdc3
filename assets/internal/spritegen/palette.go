package main

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
)

// fullPalette is the most colours that a PNG palette holds.
const fullPalette = 256

// paletted reduces a picture to a number of colours, which makes its file about a third of the size.
// Entry 0 is fully transparent. With less than a full palette it also gives up faint grain.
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
	if colours < fullPalette {
		p.lengthenRuns(out, clusters)
	}
	return out
}

// lengthenRuns gives a pixel the colour of the one before it where that is nearly as good, because runs compress well.
func (p *picture) lengthenRuns(out *image.Paletted, clusters []cluster) {
	const tolerance = .034
	miss := func(i int, entry uint8) float64 {
		off := p.pixels[i].plus(clusters[entry-1].mean.times(-1))
		return off[0]*off[0] + off[1]*off[1] + off[2]*off[2] + off[3]*off[3]
	}
	for i := 1; i < len(out.Pix); i++ {
		before, own := out.Pix[i-1], out.Pix[i]
		if before != 0 && own != 0 && miss(i, before) < miss(i, own)+tolerance*tolerance {
			out.Pix[i] = before
		}
	}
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
