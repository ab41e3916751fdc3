package main

import (
	"math"
	"slices"
)

// furnish draws the symbols, from the far ones to the near.
func (c *chart) furnish() {
	c.railway(chartTrace{160, 570, 215, 535, 262, 497, 296, 466, 325, 418, 380, 385, 440, 335, 500, 305})
	const pitch = 7
	for row := range 720 / pitch {
		for column := range 1280 / pitch {
			h := noise(20).hash(column, row)
			c.scatter(float64(column*pitch)+float64(h&7), float64(row*pitch)+float64(h>>3&3), float64(h>>8&1023)/1024, float64(h>>20&255)/255)
		}
	}
	c.volcano(660, 478)
	c.ship(70, 664)
	c.compass(92, 104, 60)
	c.whirl(790, 640, 62, 0.75)
	c.cloudBank(1100, 300)
	c.whirl(1130, 104, 150, 1)
}

// scatter puts down whatever belongs at a place, if the roll allows.
func (c *chart) scatter(x, y, roll, size float64) {
	inland := c.inlandAt(x, y)
	if inland < -38 && roll < 0.012 && chartRegion(x, y, 290, 130, 270, 190) == 0 {
		c.ripple(x, y)
	}
	if inland < 7 || chartRiverDistance(x, y) < 6 {
		return
	}
	high, city, port := step(72, 10, chartRange.distance(x, y)), chartRegion(x, y, 520, 290, 58, 40), chartRegion(x, y, 168, 562, 30, 20)
	open := max(chartRegion(x, y, 285, 455, 140, 120), chartRegion(x, y, 1140, 510, 215, 205), chartRegion(x, y, 875, 465, 115, 105))
	switch cold := chartRegion(x, y, 380, 170, 200, 125); {
	case city > 0.3:
		if roll < 0.62 {
			c.house(x, y, 3.4+size, 5+17*city*size*size, hex(0x707c94), hex(0x444c64))
		}
	case port > 0.3:
		if roll < 0.6 {
			c.house(x, y, 3.4, 5, chartPaper, hex(0xc4583c))
		}
	case roll < 0.085*high && chartRiverDistance(x, y-8) > 15:
		c.peak(x, y, 12+20*high*(0.4+0.6*size), hex(0xb4b0a8))
	case roll < 0.035 && chartRegion(x, y, 285, 455, 125, 105) > 0.8 && chartGorge.distance(x, y-5) > 24:
		c.mesa(x, y, 8+8*size)
	case high > 0.1, math.Hypot(x-660, y-486) < 80:
	case cold > 0.5:
		if roll < 0.03 {
			c.peak(x, y, 9+8*size, hex(0xdce8f0))
		}
	case roll < 0.55*chartRegion(x, y, 450, 555, 80, 95):
		c.tree(x, y, 3.6+1.6*size, hex(0x3c8450))
	case open < 0.1 && roll < 0.6*step(0, 0.3, noise(21).rough(x, y, 85, 2)):
		c.tree(x, y, 3.2+1.2*size, hex(0x6c9450))
	}
}

// symbol fills a closed trace about a point, and inks its edge.
func (c *chart) symbol(x, y, reach float64, outline chartTrace, tint func(x, y float64) rgb) {
	c.each(x, y, reach, func(i int, px, py float64) {
		depth := outline.depth(px-x, py-y)
		c.pixels[i] = c.pixels[i].mix(tint(px-x, py-y), clamp(depth*chartScale+0.5)).mix(chartInk, 0.85*chartPen(depth, 0.9))
	})
}

func (c *chart) peak(x, y, size float64, rock rgb) {
	flanks := chartTrace{-size, 0, -0.45 * size, -0.62 * size, 0, -1.25 * size, 0.36 * size, -0.72 * size, 0.5 * size, -0.66 * size, size, 0}
	closed := slices.Concat(flanks, chartTrace{0, 0.3 * size, -size, 0})
	c.each(x, y, 1.3*size+2, func(i int, px, py float64) {
		dx, dy, tint := px-x, py-y, rock
		if dy < -15+2.5*math.Sin(dx*0.9+x) {
			tint = hex(0xfcfcf8)
		}
		if dx > 0.1*size*math.Sin(dy*7/size+x)+0.14*(dy+1.25*size) {
			tint = tint.under(rgb{0.6, 0.63, 0.76})
		}
		cover := clamp(closed.depth(dx, dy)*chartScale+0.5) * step(0.25*size, -0.15*size, dy)
		c.pixels[i] = c.pixels[i].mix(tint, cover).mix(chartInk, 0.85*chartPen(flanks.distance(dx, dy), 1.1))
	})
}

func (c *chart) mesa(x, y, size float64) {
	outline := chartTrace{-size, 0, -0.65 * size, -4, -0.55 * size, -12, 0.55 * size, -12, 0.65 * size, -4, size, 0, 0, 2, -size, 0}
	c.symbol(x, y, size+12, outline, func(dx, dy float64) rgb {
		if dy < -9 {
			return hex(0xf0b880)
		}
		return hex(0xc4643c).times(1 - 0.3*step(0, 2, dx-0.2*size) - 0.12*chartPen(dy+5, 1))
	})
}

func (c *chart) tree(x, y, radius float64, leaf rgb) {
	c.each(x, y, radius+2, func(i int, px, py float64) {
		depth := radius - math.Hypot(px-x, py-y)
		tint := leaf.times(1.05 - 0.22*(px-x+py-y)/radius)
		c.pixels[i] = c.pixels[i].mix(tint, clamp(depth*chartScale+0.5)).mix(hex(0x284030), 0.7*chartPen(depth, 0.8))
	})
}

func (c *chart) house(x, y, half, tall float64, wall, roof rgb) {
	c.symbol(x, y, tall+6, chartTrace{-half, 0, -half, -tall, 0, -tall - 3.4, half, -tall, half, 0, -half, 0}, func(dx, dy float64) rgb {
		switch {
		case dy < -tall+0.6:
			return roof
		case dx > 1:
			return wall.times(0.7)
		case math.Abs(dx+1) < 0.8 && math.Mod(-dy, 4) > 2:
			return hex(0xffdc80)
		}
		return wall
	})
}

func (c *chart) ripple(x, y float64) {
	c.each(x, y, 9, func(i int, px, py float64) {
		c.pixels[i] = c.pixels[i].mix(hex(0xc0e0e4), 0.5*chartPen(py-y-2.4*math.Abs(math.Sin((px-x)*0.35)), 0.9))
	})
}

func (c *chart) railway(line chartTrace) {
	c.each(330, 440, 190, func(i int, x, y float64) {
		away := line.distance(x, y)
		c.pixels[i] = c.pixels[i].mix(chartInk, chartPen(away, 3.2))
		if math.Mod(x-y+720, 16) < 8 {
			c.pixels[i] = c.pixels[i].mix(chartPaper, chartPen(away, 1.5))
		}
	})
}

func (c *chart) volcano(x, y float64) {
	for n := 6.0; n > 0; n-- {
		c.puff(x+1.3*n*n, y-42-8*n, 4+2*n, hex(0x8c8490))
	}
	c.symbol(x, y, 60, chartTrace{-48, 30, -24, -2, -11, -38, 11, -38, 25, 0, 50, 30, 22, 40, -20, 40, -48, 30}, func(dx, dy float64) rgb {
		fan := dx / max(dy+58, 1)
		rock := hex(0x8a7070).times(1 - 0.36*step(0.02, 0.1, fan) + 0.1*math.Sin(26*fan))
		lava := step(0.35, 0.6, math.Sin(15*fan+1+0.7*math.Sin(dy/5))-(dy+38)/110) + step(-33, -35, dy)
		return rock.mix(hex(0xf47c2c).mix(hex(0xffd860), step(-20, -38, dy)), lava)
	})
}

func (c *chart) puff(x, y, radius float64, tint rgb) {
	c.each(x, y, radius+2, func(i int, px, py float64) {
		depth := radius - math.Hypot(px-x, py-y)
		shaded := tint.mix(tint.under(rgb{0.76, 0.8, 0.92}), step(-0.2, 0.7, (py-y+0.4*(px-x))/radius))
		c.pixels[i] = c.pixels[i].mix(shaded, clamp(depth*chartScale+0.5)).mix(chartInk, 0.5*chartPen(depth, 0.9)*step(0.6*radius, 0, py-y))
	})
}

// cloudBank is where the flagship flies, with the flagship.
func (c *chart) cloudBank(x, y float64) {
	for row := range 4 {
		count := [...]int{4, 7, 8, 5}[row]
		for n := range count {
			h := noise(22).hash(n, row)
			c.puff(x+24*(float64(n)-float64(count-1)/2)+float64(h&7), y-22+15*float64(row)+float64(h>>3&7), 13+float64(h>>6&7), hex(0xfcfaf4))
		}
	}
	x, y = x+62, y-26
	c.symbol(x, y, 50, chartTrace{-20, 0, -38, -14, -42, -14, -38, 0, -42, 14, -38, 14, -20, 0}, func(float64, float64) rgb { return hex(0xac1a28) })
	var hull chartTrace
	for n := range 33 {
		sin, cos := math.Sincos(float64(n) * math.Pi / 16)
		hull = append(hull, 38*cos, (11+2*cos)*sin)
	}
	c.symbol(x, y, 50, chartTrace{-6, 8, 16, 8, 13, 17, -3, 17, -6, 8}, func(float64, float64) rgb { return hex(0xb88a40) })
	c.symbol(x, y, 50, hull, func(_, dy float64) rgb {
		return hex(0x707a8c).times(1 - dy/28 - 0.14*chartPen(math.Remainder(dy, 5), 0.8))
	})
}

// whirl is a storm, seen from above.
func (c *chart) whirl(x, y, radius, strength float64) {
	c.each(x, y, 1.3*radius, func(i int, px, py float64) {
		dx, dy := px-x, (py-y)*1.3
		out := math.Hypot(dx, dy) / radius
		turn := (4*math.Atan2(dy, dx)+24*math.Sqrt(out))/(2*math.Pi) + 0.12*noise(23).rough(px, py, 20, 2)
		arm := turn - math.Floor(turn)
		cover := step(1.02, 0.96, out+0.42*math.Abs(arm-0.3)) * strength
		tint := ramp{0xe4e0f0, 0x9894bc, 0x605c8c, 0x403c68}.at(arm).mix(hex(0x282444), step(0.3, 0.05, out))
		c.pixels[i] = c.pixels[i].mix(tint, cover).mix(chartInk, 0.6*cover*chartPen(math.Remainder(turn, 1)*out*radius*1.2, 1))
	})
	for _, at := range [...][2]float64{{-0.5, 0.3}, {0.42, 0.36}} {
		bolt := chartTrace{2, -14, -7, 2, -1, 2, -5, 16, 8, -3, 2, -3, 8, -14, 2, -14}
		c.symbol(x+at[0]*radius, y+at[1]*radius, 20, bolt, func(float64, float64) rgb { return hex(0xffdc60) })
	}
}

// ship is the Halcyon.
func (c *chart) ship(x, y float64) {
	c.symbol(x, y, 40, chartTrace{2, -4, 2, -13, 6, -13, 6, -19, 8, -19, 8, -11, 13, -11, 13, -4, 2, -4}, func(float64, float64) rgb { return chartPaper })
	c.symbol(x, y, 40, chartTrace{-30, -5, 32, -5, 24, 7, -25, 7, -30, -5}, func(_, dy float64) rgb { return chartPaper.mix(hex(0x22355c), step(-2, -1, dy)) })
}

func (c *chart) compass(x, y, radius float64) {
	c.each(x, y, radius, func(i int, px, py float64) {
		out := math.Hypot(px-x, py-y)
		c.pixels[i] = c.pixels[i].mix(chartPaper, 0.85*chartPen(out-0.62*radius, 7))
		c.pixels[i] = c.pixels[i].mix(chartInk, chartPen(math.Abs(out-0.62*radius)-3.5, 0.9))
	})
	for _, eighth := range [...]int{1, 3, 5, 7, 2, 4, 6, 0} {
		sin, cos := math.Sincos(float64(eighth) * math.Pi / 4)
		long, wide, dark := radius*(1-0.42*float64(eighth%2)), radius/8, hex(0x22355c)
		if eighth == 0 {
			dark = hex(0xac1a28)
		}
		point := chartTrace{0, 0, wide * (sin - cos), -wide * (cos + sin), long * sin, -long * cos, wide * (sin + cos), wide * (sin - cos), 0, 0}
		c.symbol(x, y, radius+2, point, func(dx, dy float64) rgb { return chartPaper.mix(dark, dx*cos+dy*sin+0.5) })
	}
}
