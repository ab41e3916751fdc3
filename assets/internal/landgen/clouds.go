package main

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
)

// Clouds are soft, so they are kept at half a pixel a field unit.
const cloudWidth, cloudHeight = 224, 144

// cloud paints a heap of puffs, white where the sun reaches and blue-grey in its own shadow.
func cloud(seed uint32) *image.NRGBA {
	thickness := cloudThickness(seed)
	at := func(x, y int) float64 {
		return thickness[min(max(y, 0), cloudHeight-1)*cloudWidth+min(max(x, 0), cloudWidth-1)]
	}
	out := image.NewNRGBA(image.Rect(0, 0, cloudWidth, cloudHeight))
	for i, thick := range thickness {
		x, y := i%cloudWidth, i/cloudWidth
		lit := 0.8
		for _, reach := range []int{1, 3, 6, 11} {
			lit += 0.1 * (thick - at(x-reach, y-reach)) / math.Pow(float64(reach), 0.6) / 1.4
		}
		// Few levels keep the file small, and enlarging it smooths them out.
		c := ramp{0x94b0d8, 0xdce8f6, 0xfffef8}.at(math.Round(clamp(lit)*20) / 20)
		if alpha := math.Round(step(0, 12, thick)*40) / 40; alpha > 0 {
			out.SetNRGBA(x, y, color.NRGBA{level(c.r), level(c.g), level(c.b), level(alpha)})
		}
	}
	return out
}

func cloudThickness(seed uint32) []float64 {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	type puff struct{ x, y, radius float64 }
	puffs := make([]puff, 26)
	for i := range puffs {
		sin, cos := math.Sincos(random.Float64() * 2 * math.Pi)
		out := math.Sqrt(random.Float64())
		puffs[i] = puff{cloudWidth * (0.5 + 0.34*cos*out), cloudHeight * (0.5 + 0.24*sin*out), lerp(36, 15, out) * lerp(0.7, 1.1, random.Float64())}
	}
	thickness := make([]float64, cloudWidth*cloudHeight)
	for i := range thickness {
		x, y := float64(i%cloudWidth), float64(i/cloudWidth)
		u, v := noise(seed).warp(x, y, 28, 9, 4)
		heap := -20.0
		for _, p := range puffs {
			r := math.Hypot(u-p.x, v-p.y)
			heap = -softMin(-heap, (r*r/p.radius-p.radius)*0.6, 7)
		}
		billow := 9*math.Abs(noise(seed+9).at(x, y, 20)) + 4*math.Abs(noise(seed+10).at(x, y, 9)) - 2
		thickness[i] = max(heap+billow, 0) * step(0, 12, min(x, y, cloudWidth-1-x, cloudHeight-1-y))
	}
	return thickness
}
