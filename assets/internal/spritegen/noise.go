package main

import "math"

func clamp(v float64) float64 {
	switch {
	case v < 0:
		return 0
	case v > 1:
		return 1
	}
	return v
}

func mix(a, b, t float64) float64 { return a + (b-a)*t }

// ease goes smoothly from 0 to 1 as v goes from one value to another, which may be the smaller.
func ease(from, to, v float64) float64 {
	t := clamp((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

// bell is 1 at zero and falls to about a third at width.
func bell(v, width float64) float64 { return math.Exp(-v * v / (width * width)) }

// chance is a number in [0, 1) that depends only on its arguments.
func chance(a, b, seed int) float64 {
	h := uint64(a)*0x9e3779b97f4a7c15 ^ uint64(b)*0xc2b2ae3d27d4eb4f ^ uint64(seed+1)*0x165667b19e3779f9
	h = (h ^ h>>32) * 0xd6e8feb86659fd93
	h = (h ^ h>>32) * 0xd6e8feb86659fd93
	return float64(h>>11) / (1 << 53)
}

// noise is smooth value noise in [0, 1) with features about one unit across.
func noise(p vec, seed int) float64 {
	fx, fy := math.Floor(p.x), math.Floor(p.y)
	x, y, u, v := int(fx), int(fy), ease(0, 1, p.x-fx), ease(0, 1, p.y-fy)
	return mix(mix(chance(x, y, seed), chance(x+1, y, seed), u), mix(chance(x, y+1, seed), chance(x+1, y+1, seed), u), v)
}

// clouds is three octaves of noise, each turned so that their grids do not line up.
func clouds(p vec, seed int) float64 {
	var sum float64
	for octave, weight := range []float64{.55, .3, .15} {
		sum += weight * noise(p, seed+octave)
		p = vec{1.7*p.x - 1.3*p.y, 1.3*p.x + 1.7*p.y}
	}
	return sum
}

// field is one number for each sample of a picture.
type field struct {
	width, height int
	values        []float64
}

func newField(width, height int, value func(i int) float64) field {
	f := field{width, height, make([]float64, width*height)}
	for i := range f.values {
		f.values[i] = value(i)
	}
	return f
}

// blurred approximates a Gaussian blur by two box blurs each way. Outside the field is zero.
func (f field) blurred(radius float64) field {
	r := max(1, int(math.Round(radius)))
	return f.boxedAndFlipped(r).boxedAndFlipped(r).boxedAndFlipped(r).boxedAndFlipped(r)
}

// boxedAndFlipped averages along each row, and swaps rows with columns.
func (f field) boxedAndFlipped(radius int) field {
	out := field{f.height, f.width, make([]float64, len(f.values))}
	for y := range f.height {
		row, sum := f.values[y*f.width:][:f.width], 0.0
		for x := -radius; x < f.width; x++ {
			if x+radius < f.width {
				sum += row[x+radius]
			}
			if x-radius > 0 {
				sum -= row[x-radius-1]
			}
			if x >= 0 {
				out.values[x*f.height+y] = sum / float64(2*radius+1)
			}
		}
	}
	return out
}
