package main

import "math"

func greenDelta() map[string]painting {
	return map[string]painting{
		"rainforest":    {deltaRainforest, 46},
		"lost-temple":   {deltaLostTemple, 48},
		"great-falls":   {deltaGreatFalls, 52},
		"jade-river":    {deltaJadeRiver, 50},
		"prison-wharf":  {deltaPrisonWharf, 52},
		"stilt-village": {deltaStiltVillage, 54},
		"rice-terraces": {deltaRiceTerraces, 46},
		"mangroves":     {deltaMangroves, 52},
		"reef-shallows": {deltaReefShallows, 70},
	}
}

var (
	deltaSky    = sky{sun: rgb{0.60, 0.56, 0.41}, shade: rgb{0.43, 0.52, 0.55}, haze: hex(0x78a894), thickness: 0.14, steepness: 1.1}
	deltaJade   = ramp{0x9c9c6c, 0x6c9474, 0x468474, 0x306c68}
	deltaLeaves = ramp{0x1c5440, 0x286840, 0x3c803c, 0x74983c}
	deltaEarth  = hex(0x948458)
)

// deltaShore returns the distance from a lane's ragged bank, which is negative on the water and all over the lane.
func deltaShore(way lane, x, y float64) float64 {
	return way.outside(x, y) - 20 - 26*noise(1).rough(x, y, 130, 4)
}

// deltaWater is the river, at some distance from its bank.
func deltaWater(x, y, offshore float64, tones ramp) spot {
	current := noise(2).rough(x*2.4+70*wave(y, 3, 2), y, 110, 4)
	depth := 1 - math.Exp(-offshore/46) + 0.28*current - 0.45*step(0.15, 0.6, noise(3).rough(x*1.6, y, 260, 3))
	lilies := step(0.25, 0.4, noise(4).at(x, y, 70)) * step(36, 14, offshore) * step(0.05, 0.3, noise(5).at(x, y, 7))
	return spot{color: tones.at(depth).mix(hex(0x68984c), lilies), height: 0.9 * noise(6).rough(x*0.45, y+14*current, 16, 2), wet: true}
}

// deltaLowland is the ground at some distance from the great river: mud, reeds, and then forest.
func deltaLowland(x, y, bank float64) spot {
	if bank < 0 {
		return deltaWater(x, y, -bank, deltaJade)
	}
	forest := step(30, 90, bank+110*noise(7).rough(x, y, 210, 3))
	reeds := ramp{0x4c7c40, 0x6c9448, 0x94a054}.at(0.5 + noise(8).rough(x, y, 80, 4))
	color := hex(0xa09868).mix(reeds, step(4, 20, bank+14*noise(9).rough(x, y, 50, 3))).mix(hex(0x245038), forest*step(10, 30, bank)*0.9)
	height := 3*step(0, 14, bank) + step(20, 300, bank)*44*noise(10).ridged(x, y, 400, 2)
	return spot{color: color, height: height, growth: step(10, 24, bank) * max(forest, 0.07)}
}

// deltaForest grows the canopy: a few giants, the common trees, and palms where there is light.
func deltaForest(l *land) {
	shade := func(x, y float64) float64 { return 0.45 + 0.55*noise(77).at(x, y, 200) + l.between(-0.25, 0.25) }
	l.sow(1, 150, func(x, y float64) {
		if l.at(x, y).growth > 0.9 {
			deltaGiant(l, x, y, l.between(32, 56), ramp{0x24604c, 0x306c44, 0x447c3c, 0x64883c}.at(l.random.Float64()))
		}
	})
	l.sow(2, 44, func(x, y float64) {
		if l.at(x, y).growth < 0.8 {
			deltaPalm(l.site(x, y, l.between(0, 6)), l.between(15, 22))
		}
	})
	l.sow(3, 15, func(x, y float64) { l.leafyTree(x, y, l.between(11, 23), deltaLeaves.at(shade(x, y))) })
}

// deltaGiant is a tree that stands above the canopy, with a crown of many boughs.
func deltaGiant(l *land, x, y, radius float64, color rgb) {
	floor := l.at(x, y).height
	for range 34 {
		out := math.Sqrt(l.random.Float64())
		sin, cos := math.Sincos(l.between(0, 2*math.Pi))
		size, base, tint := radius*l.between(0.24, 0.36), floor+20+radius*0.45*(1-out*out), color.times(l.between(0.92, 1.08))
		l.around(x+cos*out*radius*0.8, y+sin*out*radius*0.8, size*1.3, func(s *spot, dx, dy float64) {
			r := math.Hypot(dx, dy) * (1 + 0.3*noise(90).at(dx+base*40, dy, 8))
			if cover, top := clamp(size-r+0.5), base+0.6*math.Sqrt(max(size*size-r*r, 0)); cover > 0 && top > s.height {
				s.color, s.height, s.growth = s.color.mix(tint, cover), lerp(s.height, top, cover), 0
			}
		})
	}
}

func deltaPalm(s site, radius float64) {
	s.build(radius, hex(0x5c9444).times(s.between(0.85, 1.15)), func(u, v float64) (float64, float64) {
		r, frond := math.Hypot(u, v), math.Abs(math.Sin(4*math.Atan2(v, u)))
		return (radius*(1-0.8*frond) - r) * 0.6, 17 - 5*r*r/(radius*radius) - 2*frond
	})
}

// deltaClearings makes room for guns at the named sites.
func deltaClearings(l *land, p *plan, names ...string) {
	for _, name := range names {
		for _, s := range l.sites(p, name) {
			s.clearing(62, deltaEarth)
		}
	}
}

func deltaJadeRiver(p *plan) *land {
	river := p.lane("river")
	l := newLand(30, deltaSky, func(x, y float64) spot { return deltaLowland(x, y, deltaShore(river, x, y)) })
	deltaClearings(l, p, "bank", "far-bank")
	deltaForest(l)
	return l
}
