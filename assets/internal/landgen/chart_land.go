package main

import "math"

var (
	chartCoast = chartTrace{
		160, 578, 118, 525, 140, 445, 100, 385, 165, 318, 235, 292, 330, 262, 395, 215, 430, 140, 520, 92, 640, 118, 720, 62,
		860, 66, 950, 125, 1000, 205, 1090, 228, 1190, 262, 1340, 290, 1340, 650, 1180, 660, 1080, 636, 980, 604, 900, 566,
		822, 540, 778, 485, 768, 420, 705, 378, 620, 384, 562, 425, 540, 500, 524, 575, 474, 640, 408, 644, 356, 592, 290, 572, 222, 616, 160, 578,
	}
	chartRivers = []chartTrace{
		{735, 200, 650, 230, 575, 262, 520, 300, 470, 370, 478, 440, 440, 510, 440, 560, 445, 660},
		{440, 530, 405, 585, 380, 640}, {440, 550, 480, 590, 505, 640}, {440, 590, 415, 660},
		{835, 205, 830, 270, 850, 340, 825, 400, 835, 460, 805, 545},
	}
	chartGorge = chartTrace{215, 530, 262, 492, 292, 462, 318, 415, 372, 385}
	chartRange = chartTrace{660, 175, 760, 160, 800, 230, 870, 190, 900, 290, 975, 330}
)

// chartRegion returns from 1 at the middle of a region to 0 beyond its ragged edge.
func chartRegion(x, y, middleX, middleY, wide, high float64) float64 {
	return step(1.1, 0.82, math.Hypot((x-middleX)/wide, (y-middleY)/high)+0.5*noise(5).rough(x, y, 62, 4))
}

func chartInland(x, y float64) float64 {
	wx, wy := noise(1).warp(x, y, 75, 26, 5)
	inland := max(chartCoast.depth(wx, wy), 60-math.Hypot(wx-660, wy-486))
	for _, isle := range [][3]float64{{66, 470, 13}, {288, 640, 13}, {322, 662, 7}, {580, 610, 12}, {606, 640, 7}, {960, 664, 10}, {74, 300, 15}} {
		inland = max(inland, isle[2]-math.Hypot(wx-isle[0], wy-isle[1]))
	}
	return inland
}

// chartRelief returns the ground's height, for its shading.
func chartRelief(x, y float64) float64 {
	height := 7*noise(2).rough(x, y, 70, 3) + 26*step(110, 10, chartRange.distance(x, y))*noise(3).ridged(x, y, 60, 3)
	if canyon := chartRegion(x, y, 285, 455, 125, 105); canyon > 0 {
		wx, wy := noise(4).warp(x, y, 34, 13, 3)
		rise := min(chartGorge.distance(wx, wy), 44)/13 + 1.1*noise(6).rough(x, y, 48, 2)
		height += canyon * 4.2 * (math.Floor(rise) + step(0.62, 1, rise-math.Floor(rise)))
	}
	if desert := chartRegion(x, y, 1130, 520, 170, 150); desert > 0 {
		phase := (y + 0.45*x + 24*noise(8).rough(x, y, 70, 2)) / 21
		phase -= math.Floor(phase)
		height += desert * 3.4 * min(phase/0.72, (1-phase)/0.28) * step(-0.5, 0.2, noise(9).at(x, y, 50))
	}
	return height
}

// wash tints the land and the sea.
func (c *chart) wash() {
	heights := make([]float64, len(c.pixels))
	c.each(640, 360, 640, func(i int, x, y float64) {
		c.inland[i] = chartInland(x, y)
		if c.inland[i] > -3 {
			heights[i] = chartRelief(x, y)
		}
	})
	c.each(640, 360, 640, func(i int, x, y float64) {
		inland := c.inland[i]
		tint := chartSea(x, y, -inland)
		if inland > 0 {
			slope := heights[i] - heights[max(0, i-chartWidth-1)]
			tint = chartGround(x, y, inland).times(1 + 0.2*max(-1.5, min(0.8, slope)))
			tint = chartRiver(tint, x, y)
		}
		c.pixels[i] = tint.mix(chartInk, 0.85*chartPen(inland, 1.5))
	})
}

func chartSea(x, y, offshore float64) rgb {
	tint := ramp{0xa8d8cc, 0x6cb0bc, 0x5096ae, 0x4486a4, 0x3e7c9e}.at(offshore / 90)
	for ring, at := range [...]float64{5, 11, 19, 30} {
		tint = tint.mix(hex(0x2c5c7c), (0.34-0.07*float64(ring))*chartPen(offshore-at, 0.9))
	}
	if math.Hypot(x-300, y-130) > 400 {
		return tint
	}
	floe := noise(10).cell(x, y, 24)
	if cold := chartRegion(floe.x, floe.y, 345, 130, 200, 145); cold > 0.08+0.5*floe.roll {
		ice := floe.edge - lerp(3.6, 0.5, cold)
		tint = tint.mix(hex(0xf4f8f8).mix(hex(0xc8e0ec), floe.roll*0.7), clamp(ice+0.5)).mix(hex(0x4a7c9c), 0.55*chartPen(ice, 0.8))
	}
	return tint
}

func chartGround(x, y, inland float64) rgb {
	tint := ramp{0x9cb86c, 0xb8c47c, 0xd0cc90}.at(0.5 + 0.8*noise(11).rough(x, y, 130, 3))
	tint = tint.mix(hex(0xecdcaa), step(8, 2, inland))
	tint = tint.mix(hex(0xd48c58).mix(hex(0x9c5038), step(22, 2, chartGorge.distance(x, y))), chartRegion(x, y, 285, 455, 125, 105))
	tint = tint.mix(hex(0x5c9c5c), chartRegion(x, y, 450, 560, 90, 110))
	tint = tint.mix(hex(0xf0f4f4), chartRegion(x, y, 380, 170, 200, 125))
	tint = tint.mix(hex(0xa8a8a0), 0.8*step(90, 20, chartRange.distance(x, y)))
	tint = tint.mix(hex(0xf0cc84), chartRegion(x, y, 1140, 510, 190, 185))
	tint = tint.mix(hex(0x6c5c5c), step(74, 52, math.Hypot(x-660, y-486)))
	tint = tint.mix(hex(0x9c9ca0), 0.8*chartRegion(x, y, 520, 288, 62, 46))

	const fieldWidth, fieldHeight = 23, 14
	u, v := (x+0.3*y)/fieldWidth, (y-0.22*x)/fieldHeight
	u += float64(noise(12).hash(0, int(math.Floor(v)))&7) / 8
	roll := noise(13).hash(int(math.Floor(u)), int(math.Floor(v)))
	if farm := chartRegion(x, y, 875, 465, 115, 105); farm > 0.15+float64(roll>>8&15)/24 && inland > 5 {
		crop := hex([...]uint32{0xe8c860, 0xdcb450, 0x98b458, 0xb8c468, 0xc09860, 0xecd888}[roll%6])
		hedge := max(chartPen(math.Remainder(u, 1)*fieldWidth, 1), chartPen(math.Remainder(v, 1)*fieldHeight, 1))
		tint = crop.mix(hex(0x587040), 0.7*hedge)
	}
	return tint
}

func chartRiverDistance(x, y float64) float64 {
	wx, wy := noise(14).warp(x, y, 36, 11, 2)
	least := math.MaxFloat64
	for _, river := range chartRivers {
		least = min(least, river.distance(wx, wy))
	}
	return least
}

func chartRiver(ground rgb, x, y float64) rgb {
	away, breadth := chartRiverDistance(x, y), lerp(2, 5, clamp((y-200)/400))
	return ground.mix(hex(0x2c5064), 0.8*chartPen(away, breadth+1.6)).mix(hex(0x84c4cc), chartPen(away, breadth))
}
