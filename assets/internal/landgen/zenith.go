package main

func zenith() map[string]painting {
	return map[string]painting{
		"cloud-tops":     {zenithCloudTops, 62},
		"spiral-wall":    {zenithSpiralWall, 62},
		"hurricane-eye":  {zenithEye, 62},
		"engine-rim":     {zenithRim, 60},
		"engine-spokes":  {zenithSpokesAlone, 60},
		"conductor-walk": {zenithConductors, 58},
		"glass-gardens":  {zenithGardens, 54},
		"engine-heart":   {zenithHeart, 60},
		"thin-air":       {func(*plan) *land { return zenithLit(zenithBackdrop(zenithSky)) }, 78},
	}
}

// zenithBackdrop starts a picture with something far below, which is lit already.
func zenithBackdrop(view func(x, y float64) rgb) *land {
	const dark = 0.002 // not black, so that zenithLit can divide by it
	light := sky{sun: rgb{0.50, 0.46, 0.38}, shade: rgb{0.44, 0.50, 0.58}, haze: hex(0x7ca0c0), thickness: 0.08, steepness: 1}
	return newLand(12, light, func(x, y float64) spot {
		return spot{color: rgb{dark, dark, dark}, glow: view(x, y), height: -4}
	})
}

// zenithLit turns what still shows of the backdrop into lamplight, which takes no shadow and gives no bloom.
func zenithLit(l *land) *land {
	for i := range l.spots {
		s := &l.spots[i]
		s.lamp, s.glow = rgb{s.glow.r / s.color.r, s.glow.g / s.color.g, s.glow.b / s.color.b}, rgb{}
	}
	return l
}
