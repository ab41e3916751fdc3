package main

import "math"

func rustCanyon() map[string]painting {
	return map[string]painting{
		"badlands":        {rustBadlands, 56},
		"red-canyon":      {rustRedCanyon, 62},
		"flooded-canyon":  {rustFloodedCanyon, 66},
		"rail-yard":       {rustRailYard, 56},
		"fort-crossing":   {rustFortCrossing, 58},
		"canyon-gate":     {rustCanyonGate, 60},
		"great-viaduct":   {rustViaduct, 62},
		"canyon-refinery": {rustRefinery, 58},
		"iron-pit":        {rustIronPit, 60},
	}
}

var (
	rustSky     = sky{sun: rgb{0.66, 0.59, 0.47}, shade: rgb{0.42, 0.42, 0.48}, haze: hex(0xa08c7c), thickness: 0.13, steepness: 0.9}
	rustBallast = hex(0x74706c)
	rustDirt    = hex(0x80746c)
)

// rustLand models a stretch's ground, and lays its railways and roads.
func rustLand(p *plan, ground func(x, y float64) spot) *land {
	l := newLand(2, rustSky, ground)
	for _, way := range p.Lanes {
		if way.Terrain == "road" {
			l.road(way, rustDirt)
		}
	}
	for i := range p.Lanes { // the main line last, so that it lies over its sidings
		if way := p.Lanes[len(p.Lanes)-1-i]; way.Terrain == "rail" {
			rustTrack(l, way)
		}
	}
	return l
}

// rustTrack lays a track without heaping ballast on ballast where it joins another.
func rustTrack(l *land, way lane) {
	l.rails(way, rustBallast)
	l.trace(way, 8, func(s *spot, off, half, _ float64) {
		rail := clamp(2.2 - math.Abs(math.Abs(off)-half*0.55))
		s.height = min(s.height, 1.6) + 1.2*rail
		s.color = s.color.mix(hex(0xa8a4a4), rail*0.8)
	})
}

func rustScrub(l *land) *land {
	l.plant(30000, 2.6, 8, ramp{0x48603c, 0x68784a, 0x8c8c5c})
	return l
}

// rustClearance is how far a pixel is from the nearest of a plan's lanes and sites.
func rustClearance(p *plan, x, y float64) float64 {
	nearest := math.MaxFloat64
	for _, way := range p.Lanes {
		nearest = min(nearest, way.outside(x, y))
	}
	for _, place := range p.Places {
		px, py := place.pixel()
		nearest = min(nearest, distance(x, y, px, py)-36)
	}
	return nearest
}

// rustBadlandsGround is sagebrush between banded clay hills, which keep some clearance from what is built.
func rustBadlandsGround(x, y, clearance float64) spot {
	u, v := noise(41).warp(x, y, 150, 40, 3)
	rise := step(-0.16, 0.5, noise(42).rough(u, v, 400, 3)+0.34*step(260, 620, math.Abs(x-middle))-0.04) * step(14, 170, clearance)
	hills := rise * (24 + 58*noise(43).ridged(lerp(x, u, 0.4), lerp(y, v, 0.4), 170, 4))
	bands := ramp{0xa08c6c, 0x986c50, 0xc0b094, 0x8c5844, 0xa89478, 0x747478, 0xc0b498, 0x98604c, 0xb49c7c}.at(hills / 78)
	soil := ramp{0x988c64, 0xb09c74, 0xc0a87c}.at(0.5 + 0.9*noise(44).rough(x, y, 190, 5))
	sage := step(-0.05, 0.4, noise(45).rough(x, y, 130, 3)) * step(12, 2, hills)
	wash := step(0.07, 0.01, math.Abs(noise(46).at(u, v, 330))) * step(10, 0, hills) * step(0, 30, clearance)
	color := soil.mix(hex(0x688058), sage*0.7).mix(bands, step(2, 9, hills)).mix(hex(0xccb890), wash*0.7)
	height := hills - 2.5*wash + 2.2*noise(47).rough(x, y, 44, 3)*step(0, 40, clearance)
	return spot{color: color, height: height, growth: (0.03 + 0.36*sage) * (1 - wash) * step(4, 14, clearance) * step(30, 8, hills)}
}

// rustCliffs stacks beds of red rock behind the foot of a wall.
func rustCliffs(x, y, wall float64) (height float64, color rgb) {
	wall += 17 * (noise(2).ridged(x, y, 52, 3) - 0.5)
	height = 16 * math.Pow(clamp((wall+60)/60), 2)
	for _, cliff := range [...]struct{ at, tall float64 }{{0, 26}, {30, 10}, {66, 28}, {116, 12}, {164, 26}, {236, 14}, {300, 12}} {
		height += cliff.tall * (0.75*step(cliff.at, cliff.at+12, wall) + 0.25*step(cliff.at-26, cliff.at, wall))
	}
	beds := ramp{0x9c6048, 0x844030, 0xa86044, 0x904834, 0xbc8860, 0x9c5038, 0xac6848, 0x94543c, 0xc09468}
	return height, beds.at(height/144 + 0.045*noise(3).rough(x, y, 60, 3))
}

// rustCanyonCentre is the middle of the canyon's floor, which swings with the railway.
func rustCanyonCentre(y float64) float64 { return middle + 95*wave(y, 1, 0) }

// rustCanyonWall is how far a pixel lies behind the foot of the canyon's walls.
func rustCanyonWall(x, y float64) float64 {
	u, v := noise(1).warp(x, y, 230, 92, 5)
	return math.Abs(u-rustCanyonCentre(y)) - 275 - 36*wave(v, 3, 1)
}

// rustCanyonGround is red sand between cliffs, with a creek that flows where it has some water.
func rustCanyonGround(x, y, wall, clearance, water float64) spot {
	height, rock := rustCliffs(x, y, wall)
	floor := step(-14, -90, wall+30*noise(12).rough(x, y, 60, 3))
	sand := ramp{0x786458, 0x8c7868, 0x9c8c78}.at(0.5 + 0.8*noise(4).rough(x, y, 240, 5))
	creek := math.Abs(x-rustCanyonCentre(y)+178-26*wave(y, 5, 0.5)-16*noise(6).rough(x, y, 70, 3)) - 13 - 6*noise(5).at(x, y, 120)
	creek += 70*(1-water) + 60*step(-24, 10, wall)
	height += floor*7*noise(8).rough(x, y, 110, 5)*step(10, 60, creek) - 3*step(30, 20, creek) - 2*step(5, -3, creek)
	color := rock.mix(sand, floor).mix(hex(0xb49470), step(34, 20, creek)*0.6).mix(hex(0x6c7848), step(20, 2, creek)*0.7)
	color = color.mix(ramp{0x6c9884, 0x387474}.at(-creek/12), step(1, -1, creek))
	growth := (0.025 + 0.9*step(30, 8, creek) + 0.16*step(0.2, 0.5, noise(11).at(x, y, 90))) * step(2, 4, creek)
	return spot{color: color, height: height * step(6, 50, clearance), growth: growth * step(6, 16, clearance), wet: creek < 0}
}

// rustFlood fills a canyon's floor with a lake, to a share of its depth, and leaves the railway a causeway.
func rustFlood(s spot, x, y, wall, clearance, share float64) spot {
	stacks := 75 - 190*noise(13).rough(x, y, 150, 4)
	shore := min(-wall-14, clearance-20+6*noise(14).rough(x, y, 22, 2), stacks) - 150*(1-share)
	if island := -stacks * step(30, 70, clearance) * step(-20, -60, wall) * share; island > 0 {
		s.height, s.color = rustCliffs(x, y, island*2.4-26)
	}
	s.color = s.color.mix(hex(0xc4b8a0), 0.8*step(-11, -5, shore)) // the mark of higher water
	if shore <= 0 {
		return s
	}
	lake := ramp{0x74a898, 0x40908c, 0x2c7484, 0x245c74}.at(1 - math.Exp(-shore/42) + 0.1*noise(15).rough(x, y, 120, 3))
	return spot{color: s.color.mix(lake, step(0, 2, shore)), height: 0.6*noise(16).rough(x*0.5, y, 12, 2) - 5*step(0, 4, shore), wet: true}
}

// rustBlend goes over from one ground to another, and models only what shows.
func rustBlend(t float64, from, to func() spot) spot {
	if t <= 0 {
		return from()
	}
	b := to()
	if t >= 1 {
		return b
	}
	a := from()
	return spot{color: a.color.mix(b.color, t), height: lerp(a.height, b.height, t), growth: lerp(a.growth, b.growth, t), wet: b.wet && t > 0.9 || a.wet && t < 0.1}
}

func rustBadlands(p *plan) *land {
	return rustScrub(rustLand(p, func(x, y float64) spot { return rustBadlandsGround(x, y, rustClearance(p, x, y)) }))
}

func rustRedCanyon(p *plan) *land {
	return rustScrub(rustLand(p, func(x, y float64) spot {
		return rustCanyonGround(x, y, rustCanyonWall(x, y), rustClearance(p, x, y), 1)
	}))
}

// rustLakeWall stands further back than the dry canyon's.
func rustLakeWall(x, y float64) float64 { return rustCanyonWall(x, y) - 90 }

func rustFloodedCanyon(p *plan) *land {
	return rustScrub(rustLand(p, func(x, y float64) spot {
		wall, clearance := rustLakeWall(x, y), rustClearance(p, x, y)
		return rustFlood(rustCanyonGround(x, y, wall, clearance, 0), x, y, wall, clearance, 1)
	}))
}

// rustCanyonGate has two buttes with guns on top, and behind them the walls close in.
func rustCanyonGate(p *plan) *land {
	rail, road := p.lane("rail"), p.lane("road")
	l := rustLand(p, func(x, y float64) spot {
		along, clearance := length-y, min(rail.outside(x, y), road.outside(x, y))
		wall := rustCanyonWall(x, y) - 520*step(1650, 650, along)
		u, v := noise(48).warp(x, y, 110, 46, 4)
		for _, place := range p.Places {
			if px, py := place.pixel(); place.Name == "butte" {
				wall = max(wall, min(232, (172-distance(u, v, px, py))*2.1))
			}
		}
		red := max(step(350, 1150, along+200*noise(49).rough(x, y, 260, 4)), step(-170, -50, wall)*step(200, 400, along))
		return rustBlend(red,
			func() spot { return rustBadlandsGround(x, y, clearance) },
			func() spot { return rustCanyonGround(x, y, wall, clearance, step(1500, 1750, along)) })
	})
	for _, s := range append(l.sites(p, "butte"), l.sites(p, "checkpoint")...) {
		rustGunPad(s)
	}
	post := l.flatSite(550, 1520)
	post.box(54, 44, 0.5, hex(0x9c9080))
	rustShed(post.moved(-6, -8), 38, 24, hex(0x78808c))
	return rustScrub(l)
}
