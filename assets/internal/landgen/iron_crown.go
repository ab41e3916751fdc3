package main

import "math"

func ironCrown() map[string]painting {
	return map[string]painting{
		"cinder-sea":  {func(*plan) *land { return crownLand(crownSea) }, 60},
		"ash-slope":   {func(*plan) *land { return crownLand(crownAsh) }, 56},
		"lava-canyon": {func(*plan) *land { return crownLand(crownCanyon) }, 56},
		"black-shore": {crownShore, 60},
		"ore-railway": {crownRailway, 56},
		"crater-rim":  {crownRim, 56},
		"hull-slips":  {crownSlips, 54},
		"crown-forge": {crownForge, 56},
		"lava-falls":  {crownFalls, 58},
	}
}

// Ash is a middling grey and lava a dull brick, so that violet and orange bullets both show.
var (
	crownGrey  = ramp{0x505052, 0x686664, 0x84807a}
	crownHeat  = ramp{0x504a46, 0x58403a, 0x68382c, 0x7e3a24, 0x8e4422}
	crownBeds  = ramp{0x5a4c46, 0x7a5c4c, 0x605852, 0x8a705a, 0x68564e, 0x847868, 0x6a625c, 0x8a8276}
	crownGlare = rgb{0.2, 0.03, 0}
)

func crownLand(ground func(x, y float64) spot) *land {
	light := sky{sun: rgb{0.72, 0.66, 0.56}, shade: rgb{0.42, 0.46, 0.5}, haze: hex(0x7c746c), thickness: 0.04, steepness: 0.95}
	return newLand(6, light, ground)
}

// crownBlend is a, where t is 0, turning into b.
func crownBlend(a, b spot, t float64) spot {
	return spot{
		color: a.color.mix(b.color, t), height: lerp(a.height, b.height, t), glow: a.glow.mix(b.glow, t), lamp: a.lamp.mix(b.lamp, t),
		wet: a.wet && t < 0.5 || b.wet && t >= 0.5,
	}
}

// crownAsh is the mountain's flank: rain gullies, and tongues of lava that have not quite cooled.
func crownAsh(x, y float64) spot {
	u, v := noise(61).warp(x, y, 240, 60, 3)
	gullies := noise(62).ridged(u*2.6, v, 340, 4)
	clinker := noise(63).rough(x, y, 14, 2)
	flow := noise(64).rough(u*1.5, v, 700, 4) + 0.02*clinker
	tongue := step(0.1, 0.14, flow)
	color := crownGrey.at(0.25 + 0.6*gullies + 0.35*noise(65).at(u, v, 300))
	color = color.mix(hex(0x866450), 0.5*step(0.1, 0.7, noise(66).at(u*1.5, v, 400)))
	s := spot{
		color:  color.mix(hex(0x504c4a).times(1+0.2*clinker), tongue*0.8),
		height: 20*gullies*(1-0.6*tongue) + tongue*(10+2.6*clinker) + 0.35*clinker,
	}
	if flow > 0.19 {
		return crownBlend(s, crownLava(x, y, 2, 0.95), step(0.19, 0.24, flow))
	}
	return s
}

// crownFlank is the ash at its two ends, and another part of the mountain between them.
func crownFlank(x, y, aside float64) spot {
	switch own := step(150, 260, min(y, length-y)); own {
	case 0:
		return crownAsh(x, y)
	case 1:
		return crownAsh(x+aside, y)
	default:
		return crownBlend(crownAsh(x, y), crownAsh(x+aside, y), own)
	}
}

func crownSea(x, y float64) spot {
	swell := noise(67).rough(x*0.4+20*wave(y, 4, x/170), y+x*0.2, 22, 3) * (0.7 + 0.5*noise(68).at(x, y, 300))
	color := ramp{0x22586c, 0x2c6c7c, 0x3c8088}.at(0.5 + 0.7*noise(69).rough(x, y, 420, 3))
	return spot{color: color.mix(hex(0xa4ccd0), 0.25*step(0.2, 0.8, swell)), height: 1.4 * swell, wet: true}
}

// crownSurf is the sea at some distance from a shore.
func crownSurf(x, y, offshore float64) spot {
	s, broken := crownSea(x, y), noise(70).rough(x, y, 26, 3)
	breakers := step(0.55, 1, math.Sin(offshore/7+2.5*broken)) * step(85, 10, offshore) * step(-0.4, 0.3, noise(71).at(x, y, 90))
	s.color = s.color.mix(hex(0x4c9088), 0.7*step(170, 0, offshore)).mix(hex(0xdce8e0), 0.55*breakers+0.8*step(10, 2, offshore+9*broken))
	return s
}

// crownLava is crust that floats in plates, drawn out along the flow by some factor.
func crownLava(x, y, drawn, heat float64) spot {
	u, v := noise(72).warp(x, y, 128, 26, 3)
	plate, skin := noise(73).cell(u*drawn, v, 120*drawn), noise(74).cell(u*drawn, v, 34*drawn)
	open := clamp(0.5 + 0.9*noise(75).rough(u, v, 400, 2))
	seam := step(6+70*open*open*drawn, -4, plate.edge+7*noise(63).rough(x, y, 28, 3))
	ropes := math.Sin(math.Hypot(u*drawn-plate.x, v-plate.y+70) / 2.4)
	heat *= 0.02 + 0.2*plate.roll + 0.2*open + seam*(0.25+0.35*open) + 0.16*step(6, 0, skin.edge)*(1-seam) - 0.12*skin.roll*seam
	color := crownHeat.at(heat)
	return spot{color: color.times(0.72), glow: color.times(0.17), height: (1-seam)*(6+0.45*ropes) + (1.5-seam)*step(0, 5, skin.edge)}
}

// crownCliff is bedded rock at some distance from its foot.
func crownCliff(x, y, wall float64) spot {
	wall += 22 * (noise(76).ridged(x, y, 60, 3) - 0.5)
	height := 0.0
	for _, ledge := range [...]float64{6, 40, 84, 130, 190} {
		height += 15*step(ledge, ledge+12, wall) + 7*step(ledge-30, ledge, wall)
	}
	grain := noise(77).rough(x, y, 30, 3)
	return spot{color: crownBeds.at(height/110 + 0.07*grain), height: height + 2*grain, lamp: crownGlare.times(step(120, 0, wall))}
}

// crownBanked is lava where wall is negative, between cliffs.
func crownBanked(x, y, wall, drawn float64) spot {
	switch {
	case wall < -14:
		return crownLava(x, y, drawn, 0.6+0.4*step(0, -110, wall))
	case wall < 0:
		return crownBlend(crownLava(x, y, drawn, 0.6), crownCliff(x, y, wall), step(-14, 0, wall))
	}
	return crownCliff(x, y, wall)
}

func crownCanyonWall(x, y float64) float64 {
	u, v := noise(78).warp(x, y, 256, 70, 4)
	return math.Abs(u-middle-30*wave(v, 2, 1)) - 440 - 30*wave(v, 3, 0)
}

func crownCanyon(x, y float64) spot { return crownBanked(x, y, crownCanyonWall(x, y), 2) }

// crownSteam drifts a plume away to the upper right.
func crownSteam(l *land, x, y, reach float64) {
	l.around(x+reach*0.4, y-reach*0.4, reach, func(s *spot, dx, dy float64) {
		downwind, aside := (dx-dy)*0.707+reach*0.57, (dx+dy)*0.707
		billow := noise(79).rough(x+dx, y+dy, 46, 4)
		t := step(reach*0.1+downwind*0.4, 0, math.Abs(aside+billow*reach*0.3)) * step(-12, 10, downwind)
		t *= step(reach, reach*0.3, math.Hypot(dx, dy)) * (0.62 + 0.4*billow)
		s.color, s.glow = s.color.times(1-t), s.glow.mix(hex(0xc8c8c0).times(0.62), t)
	})
}
