package film

import (
	"cmp"
	"slices"
)

const (
	paletteSize = 128
	clearIndex  = 0
	binCount    = 1 << 15 // five bits of each channel
)

// histogram holds the pixels of a frame by their rough colour.
type histogram [binCount]bin

type bin struct {
	count int32
	sum   rgb
}

func binOf(c rgb) int32 { return c[0]>>3<<10 | c[1]>>3<<5 | c[2]>>3 }

func (h *histogram) add(c rgb) {
	b := &h[binOf(c)]
	b.count, b.sum = b.count+1, rgb{b.sum[0] + c[0], b.sum[1] + c[1], b.sum[2] + c[2]}
}

// shade is a bin that is in use.
type shade struct {
	colour rgb
	weight int64
}

// box is a set of similar shades.
type box struct {
	shades []shade
	mean   rgb
	axis   int   // the channel in which they differ the most
	spread int64 // their squared error in it
}

func boxOf(shades []shade) box {
	b := box{shades: shades}
	for axis := range b.mean {
		var weight, sum, spread int64
		for _, s := range shades {
			weight, sum = weight+s.weight, sum+s.weight*int64(s.colour[axis])
		}
		b.mean[axis] = int32(sum / max(weight, 1))
		for _, s := range shades {
			off := int64(s.colour[axis] - b.mean[axis])
			spread += s.weight * off * off
		}
		if spread > b.spread {
			b.axis, b.spread = axis, spread
		}
	}
	return b
}

// split parts a box that has any spread at its mean.
func (b box) split() (low, high box) {
	cut := 0
	for i, s := range b.shades {
		if s.colour[b.axis] <= b.mean[b.axis] {
			b.shades[i], b.shades[cut] = b.shades[cut], s
			cut++
		}
	}
	return boxOf(b.shades[:cut]), boxOf(b.shades[cut:])
}

// reduce splits the box with the largest error again and again. It returns a palette, and each bin's place in it.
func (h *histogram) reduce() (colours []rgb, indexOf []uint8) {
	const heaviest = 64 // or the ground would take the colours that the bullets need
	var shades []shade
	for _, b := range h {
		if b.count > 0 {
			shades = append(shades, shade{rgb{b.sum[0] / b.count, b.sum[1] / b.count, b.sum[2] / b.count}, int64(min(b.count, heaviest))})
		}
	}
	boxes := []box{boxOf(shades)}
	for len(boxes) < paletteSize-1 {
		slices.SortFunc(boxes, func(a, b box) int { return cmp.Compare(b.spread, a.spread) })
		if boxes[0].spread == 0 {
			break
		}
		low, high := boxes[0].split()
		boxes = append(boxes, high)
		boxes[0] = low
	}
	colours, indexOf = []rgb{clearIndex: {}}, make([]uint8, binCount)
	for _, b := range boxes {
		for _, s := range b.shades {
			indexOf[binOf(s.colour)] = uint8(len(colours))
		}
		colours = append(colours, b.mean)
	}
	return colours, indexOf
}
