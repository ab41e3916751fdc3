package main

import "math"

// zenithPuffs is a bed of round billows of about some size, from 0 in the creases to about 1.
func zenithPuffs(n noise, x, y, size float64) float64 {
	rows, u, v := lattice(x, y, size)
	column, row, top := int(math.Floor(u)), int(math.Floor(v)), 0.0
	for k := range 9 {
		i, j := column+k%3-1, row+k/3-1
		h := n.hash(i, wrap(j, rows))
		dx, dy := float64(i)+float64(h&255)/255-u, float64(j)+float64(h>>8&255)/255-v
		top = max(top, (0.6+float64(h>>16&255)/640)*(1-dx*dx-dy*dy))
	}
	return top
}

// zenithBillows is the height of cumulus, heaped up by some factor.
func zenithBillows(x, y, heaped float64) float64 {
	u, v := noise(120).warp(x, y, 64, 12, 3)
	return heaped*(70*zenithPuffs(121, u, v, 170)+34*zenithPuffs(122, u, v, 70)-60) + (0.3+0.7*heaped)*(13*zenithPuffs(123, u, v, 30)+4*zenithPuffs(124, u, v, 13))
}

// zenithClouds shades a field of heights softly, as light passes through cloud and not round it.
func zenithClouds(height func(x, y float64) float64) func(x, y float64) (color rgb, top float64) {
	tops := make([]float64, width*length)
	for i := range tops {
		tops[i] = height(float64(i%width), float64(i/width))
	}
	near, far, shadows := blur(tops, 5), blur(tops, 26), blur(blur(castShadows(tops, 0.75), 7), 5)
	return func(x, y float64) (rgb, float64) {
		column, row := int(x), int(y)
		i := index(column, row)
		lit := 0.6 + 0.04*(tops[i]-tops[index(column-2, row-2)]-0.6*(far[i]-far[index(column-2, row-2)])) + 0.09*math.Tanh(0.14*(near[i]-near[index(column-9, row-9)]))
		lit += 0.008*(tops[i]-far[i]) + 0.0011*tops[i] - 0.2*shadows[i]
		return ramp{0x34485c, 0x4c647c, 0x6c849c, 0x94a8b8, 0xb8c4cc, 0xd4d8d4}.at(0.5 + 0.56*math.Tanh(1.9*(lit-0.5))), tops[i]
	}
}

// zenithDeck is the top of the storm, in rows that the wind has combed.
func zenithDeck(x, y float64) float64 {
	rows := wave(y+0.45*x+110*noise(125).at(x, y, 400), 4, 0)
	return 26*rows + zenithBillows(x, y, 0.6+0.3*rows)
}

func zenithCloudscape(region noise, height func(x, y float64) float64) *land {
	clouds := zenithClouds(height)
	return zenithLit(zenithBackdrop(func(x, y float64) rgb {
		// The sea shows where the cloud is thinnest.
		color, top := clouds(x, y)
		if top > -170 {
			return color
		}
		return color.mix(zenithWorld(region, x, y), step(-170, -235, top))
	}))
}

func zenithCloudTops(*plan) *land { return zenithCloudscape(0, zenithDeck) }

// zenithSwirl returns how far a point is from a storm's centre, its arms from -1 to 1, and the streaks along them.
func zenithSwirl(dx, dy, arms, tightness float64) (r, arm, streaks float64) {
	r = math.Hypot(dx, dy) + 1
	turn := math.Atan2(dy, dx) + tightness*math.Log(r)
	sin, cos := math.Sincos(turn)
	streaks = noise(126).rough(cos*300+dx*0.3, sin*300+dy*0.3, 150, 3)
	return r, math.Sin(arms*turn + 0.9*streaks), streaks
}

// zenithSpiralWall is the storm's outer arms, with chasms between them.
func zenithSpiralWall(*plan) *land {
	return zenithCloudscape(1, func(x, y float64) float64 {
		_, arm, streaks := zenithSwirl(x-1250, y+350, 5, 3.6)
		chasm := 0.5 - arm/2
		wall := 40 - 270*chasm*chasm + 20*streaks + zenithBillows(x, y, 0.95+0.3*arm)
		return lerp(zenithDeck(x, y), wall, step(120, 420, min(y, length-y)))
	})
}

func zenithEye(*plan) *land {
	return zenithCloudscape(1, func(x, y float64) float64 {
		r, arm, streaks := zenithSwirl(x-middle, y-950, 3, 3.2)
		wall := step(130, 560, r+34*arm)
		bowl := -275 + 315*wall + (36*arm+16*streaks)*step(120, 300, r) + zenithBillows(x, y, 0.4+(0.3+0.25*arm)*step(260, 640, r))
		return lerp(zenithDeck(x, y), bowl, step(120, 380, min(y, length-y)))
	})
}

// zenithWorld is the earth from very high up: sea, coasts and flecks of cloud, all blued by the air.
// Its two ends are the same in every picture, and what lies between them is the region's.
func zenithWorld(region noise, x, y float64) rgb {
	u, v := noise(127).warp(x, y, 256, 70, 3)
	own := step(140, 420, min(y, length-y))
	shore := lerp(noise(128).at(u, v, 512), (region+200).at(u, v, 512), own)*0.55 + 0.42*noise(128).rough(u, v, 200, 6) - 0.24
	weather := lerp(noise(130).at(u*0.7, v+x*0.3, 300), (region+300).at(u*0.7, v+x*0.3, 300), own)
	color := ramp{0x20548c, 0x28649c, 0x3884ac}.at(1 + shore*3.4)
	if shore > 0 {
		color = color.mix(ramp{0x6c9494, 0x4c8484, 0x588488, 0x7c949c}.at(shore*3+0.4*noise(129).rough(x, y, 30, 3)), step(0, 0.012, shore))
	}
	cover := func(x, y float64) float64 {
		return step(0.12, 0.6, 0.7*weather+0.6*noise(131).rough(x, y, 36, 4))
	}
	return color.times(1-0.16*cover(u-5, v-5)).mix(hex(0xa8c4dc), 0.62*cover(u, v))
}

// zenithSky is the air above the horizon, hung with faint curtains of aurora.
func zenithSky(x, y float64) rgb {
	color := hex(0x24487c).mix(hex(0x2c5888), 0.5+noise(132).at(x, y, 700))
	fold := y + 150*noise(133).at(x, y, 512) + 60*math.Sin(x/130+2*wave(y, 1, 0)) + x*0.2
	_, rise := math.Modf(8 - fold*3/length)
	rays := 0.7 + 0.5*noise(134).rough(x*14, y, 400, 3)
	fade := 1 - rise
	return color.mix(hex(0x48a898), 0.6*step(0, 0.16, rise)*fade*fade*fade*rays*(1.1+0.8*noise(136).at(x, y, 400)))
}

// zenithHorizon bends the world away to its edge, which crosses the picture near the top.
func zenithHorizon(x, y float64) rgb {
	const apex, radius, bend = 250.0, 1350.0, 620.0
	within := radius - math.Hypot(x-middle, y-apex-radius)
	if y > apex+radius {
		within = bend
	}
	aside := (x - middle) / 420
	sunrise := math.Exp(-aside * aside)
	limb := hex(0x98c8e0).mix(hex(0xe0d4b0), sunrise)
	if within < 0 {
		return zenithSky(x, y).mix(hex(0x5c9ccc), 0.8*math.Exp(within/70)).mix(limb, math.Exp(within/(10+12*sunrise)))
	}
	far := math.Pow(clamp(1-within/bend), 3)
	color := zenithWorld(5, middle+(x-middle)*(1+0.7*far), y-520*far*far-260*far)
	return color.mix(hex(0x78acd4), 0.7*math.Exp(-within/130)).mix(limb, math.Exp(-within/16))
}
