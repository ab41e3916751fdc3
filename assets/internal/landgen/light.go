package main

import (
	"image"
	"image/color"
	"math"
)

// sky is the light over a landscape.
type sky struct {
	sun, shade rgb     // direct light on level ground, and the light that is left in shadow
	haze       rgb     // the air's colour, which lowers contrast so that the battle stands out
	thickness  float64 // of the haze
	steepness  float64 // how far the sun's rays drop for each diagonal pixel
}

// picture lights the model.
func (l *land) picture() *image.RGBA {
	heights := make([]float64, len(l.spots))
	for i := range heights {
		heights[i] = l.spots[i].height
	}
	shadows, surroundings, bloom := blur(castShadows(heights, l.sky.steepness), 1), blur(heights, 6), l.bloom()
	out := image.NewRGBA(image.Rect(0, 0, width, length))
	for i, s := range l.spots {
		x, y := i%width, i/width
		facing := diffuse(heights[index(x+1, y)]-heights[index(x-1, y)], heights[index(x, y+1)]-heights[index(x, y-1)])
		open := 1 - 0.45*step(0, 7, surroundings[i]-s.height)
		light := l.sky.sun.times(facing * (1 - 0.88*shadows[i])).plus(l.sky.shade.times(open)).plus(s.lamp)
		c := s.color.under(light).mix(l.sky.haze, l.sky.thickness).plus(s.glow).plus(bloom(i))
		out.SetRGBA(x, y, color.RGBA{level(c.r), level(c.g), level(c.b), 255})
	}
	return out
}

func level(v float64) uint8 { return uint8(clamp(v)*255 + 0.5) }

// diffuse returns how much sun a slope catches, where level ground catches 1.
func diffuse(eastRise, southRise float64) float64 {
	dx, dy := eastRise/2, southRise/2
	return max(0, (1+0.72*(dx+dy))/math.Sqrt(1+dx*dx+dy*dy))
}

// castShadows sweeps from the upper left, carrying along the height below which all is in shadow.
func castShadows(heights []float64, steepness float64) []float64 {
	const leadIn = 256 // rows swept twice, so that shadows cross the seam
	shadows := make([]float64, len(heights))
	ceiling, above := make([]float64, width), make([]float64, width)
	for y := -leadIn; y < length; y++ {
		for x := range width {
			i := index(x, y)
			ray := heights[i]
			if x > 0 {
				ray = above[x-1] - steepness
			}
			shadows[i], ceiling[x] = step(0, 2.5, ray-heights[i]), max(ray, heights[i])
		}
		ceiling, above = above, ceiling
	}
	return shadows
}

// bloom returns the light that glowing spots spill into the air about them.
func (l *land) bloom() func(i int) rgb {
	const reach, strength = 12, 0.55
	r, g, b := make([]float64, len(l.spots)), make([]float64, len(l.spots)), make([]float64, len(l.spots))
	for i := range l.spots {
		glow := l.spots[i].glow
		r[i], g[i], b[i] = glow.r, glow.g, glow.b
	}
	r, g, b = blur(blur(r, reach), reach), blur(blur(g, reach), reach), blur(blur(b, reach), reach)
	return func(i int) rgb { return rgb{r[i], g[i], b[i]}.times(strength) }
}

// blur averages each value with those within radius of it.
func blur(values []float64, radius int) []float64 {
	across, out := make([]float64, len(values)), make([]float64, len(values))
	for y := range length {
		sum := 0.0
		for x := -radius; x <= radius; x++ {
			sum += values[index(x, y)]
		}
		for x := range width {
			across[y*width+x] = sum
			sum += values[index(x+radius+1, y)] - values[index(x-radius, y)]
		}
	}
	sums, area := make([]float64, width), float64((2*radius+1)*(2*radius+1))
	for y := -radius; y <= radius; y++ {
		for x := range width {
			sums[x] += across[index(x, y)]
		}
	}
	for y := range length {
		entering, leaving := index(0, y+radius+1), index(0, y-radius)
		for x := range width {
			out[y*width+x] = sums[x] / area
			sums[x] += across[entering+x] - across[leaving+x]
		}
	}
	return out
}
