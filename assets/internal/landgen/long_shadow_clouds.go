package main

import (
	"math"
	"math/rand/v2"
)

// A cloudCover is above zero where cumulus forms.
type cloudCover func(x, y float64) float64

func cloudSeaCover(x, y float64) float64 { return 0.46 + noise(50).at(x, y, 420) }
func cloudBrokenCover(x, y float64) float64 {
	return noise(51).at(x, y, 400) - 0.3 + math.Abs(x-middle)/950
}

func cloudShaded(c rgb, by float64) rgb {
	return c.mix(c.mix(hex(0x7494ac), 0.4).under(rgb{0.68, 0.75, 0.81}), by)
}

// cloudscape is cumulus seen from above, with the land far below. It is lit here, more softly than
// rock would be. Each variety has other clouds in its middle, and the same at its ends.
func cloudscape(variety uint64, cover cloudCover) *land {
	tops := cloudTops(variety, cover)
	fine, medium, broad := blur(tops, 1), blur(blur(tops, 4), 4), blur(blur(tops, 16), 16)
	shadows := blur(blur(castShadows(fine, 0.62), 4), 4)
	return newLand(0, sky{shade: rgb{1, 1, 1}, steepness: 1}, func(x, y float64) spot {
		column, row := int(x), int(y)
		i := index(column, row)
		sunward := func(heights []float64) float64 {
			return math.Tanh((heights[index(column+1, row+1)] - heights[index(column-1, row-1)]) / 3)
		}
		lit := 0.44 + 0.09*sunward(fine) + 0.2*sunward(medium) + 0.22*sunward(broad) - 0.2*shadows[i] + medium[i]/400 + (fine[i]-medium[i])/90
		cloud := ramp{0x6c90b0, 0x88a8c0, 0xaac0d0, 0xccd6d8, 0xe2e0d4}.at(lit)
		body := max(step(2, 34, 0.5*fine[i]+0.5*medium[i]), 0.55*step(0, 50, broad[i]+10*noise(52).rough(x*0.6, y, 50, 3)))
		if body >= 1 {
			return spot{color: cloud}
		}
		below := cloudFarLand(x, y).times(1 - 0.2*step(5, 30, broad[index(column-70, row-70)]))
		return spot{color: below.mix(cloud, body)}
	})
}

// cloudTops heaps puffs on puffs, and returns the height of each pixel.
func cloudTops(variety uint64, cover cloudCover) []float64 {
	const columns, rows = 15, 20
	heap := make([]float64, width*length)
	var puff func(random *rand.Rand, x, y, z, radius float64)
	puff = func(random *rand.Rand, x, y, z, radius float64) {
		for row := int(y - radius - 1); row <= int(y+radius); row++ {
			for column := max(int(x-radius), 0); column <= min(int(x+radius), width-1); column++ {
				dx, dy := float64(column)-x, float64(row)-y
				if rise := radius*radius - dx*dx - dy*dy; rise > 0 {
					i := index(column, row)
					heap[i] = max(heap[i], z+0.8*math.Sqrt(rise))
				}
			}
		}
		for n := 0; n < 8 && radius > 15; n++ {
			sin, cos := math.Sincos(random.Float64() * 2 * math.Pi)
			out := radius * lerp(0.35, 0.92, math.Sqrt(random.Float64()))
			puff(random, x+cos*out, y+sin*out, z+0.66*math.Sqrt(radius*radius-out*out), radius*lerp(0.26, 0.48, random.Float64()))
		}
	}
	for i := range columns * rows {
		seed := uint64(noise(53).hash(i, 0))
		if row := i / columns; row > 2 && row < rows-3 {
			seed += variety
		}
		random := rand.New(rand.NewPCG(seed, 7))
		x, y := (float64(i%columns-1)+random.Float64())*length/rows, (float64(i/columns)+random.Float64())*length/rows
		if thick := cover(x, y); thick > 0 {
			puff(random, x, y, 60*min(thick, 1)*random.Float64()-6, lerp(34, 125, clamp(thick*1.6)*lerp(0.45, 1, random.Float64())))
		}
	}
	tops := make([]float64, len(heap))
	for i := range tops {
		u, v := noise(54).warp(float64(i%width), float64(i/width), 26, 7, 2)
		tops[i] = heap[index(int(u), int(math.Floor(v)))]
	}
	return tops
}

// cloudFarLand is fields, woods and rivers under a mile of blue air.
func cloudFarLand(x, y float64) rgb {
	field := noise(55).cell(x, y, 26)
	c := ramp{0x4c7c48, 0x78984c, 0xb0a868, 0x5c8850}.at(field.roll).times(0.9 + 0.1*step(0, 1.5, field.edge))
	c = c.mix(hex(0x2c5840), step(0.12, 0.2, noise(56).rough(x, y, 150, 4)))
	c = c.mix(hex(0x78b4d8), step(0.03, 0.015, math.Abs(noise(57).rough(x, y, 500, 3))))
	return c.mix(hex(0x4c8cac), 0.62)
}
