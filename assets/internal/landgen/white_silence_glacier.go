package main

import "math"

// polarGlacier is ice that flows up the picture, striped with moraines and split by bowed crevasses.
// broken, from 0 to 1, breaks it up into seracs.
func polarGlacier(x, y, broken float64) spot {
	across := x - middle - 60*wave(y, 1, 0.8) - 16*wave(y, 3, 2)
	u, v := noise(30).warp(x, y, 50, 7, 3)
	bowed := v - 0.00075*across*across

	field := step(-0.35, 0.25, noise(31).at(x, y, 400)+broken)
	gap := (0.2*field+0.1*broken)*step(-0.45, 0.35, noise(32).at(u*0.6, bowed, 110)) - math.Abs(noise(33).at(u*0.13, bowed, 74))
	depth := step(0, 0.13, gap)

	bare := step(-0.1, 0.5, noise(34).rough(across*2.2, y, 420, 4))
	color := polarSnow.mix(hex(0x84b8cc), bare*0.6).times(0.96 + 0.05*noise(35).rough(across*9, y, 260, 3))
	dirt := noise(36).rough(across*3, y, 46, 4)
	moraine := step(24, 4, min(math.Abs(across+270), math.Abs(across-330)*1.4)+24*dirt)
	color = color.mix(hex(0x76828c).times(1+0.5*dirt), moraine*0.7)
	height := 16*noise(37).at(x, y, 260) + 1.6*noise(38).rough(x*0.4, y+x*0.5, 26, 3) + 4*moraine

	if broken > 0 {
		block := noise(39).cell(u*0.5, bowed, 52)
		depth = max(depth, broken*step(6, 0, block.edge)*(0.45+0.5*noise(49).at(x, y, 60)))
		height += broken * (block.roll*14 + min(block.edge, 9)*0.5)
	}
	color = color.mix(polarBlue.at(0.85-0.75*depth), step(0, 0.25, depth))
	return polarCrags(spot{color: color, height: height - 11*depth}, x, y, math.Abs(across)-560)
}

// polarCrags raises rock through the ice, where inland is positive.
func polarCrags(s spot, x, y, inland float64) spot {
	if inland < -90 {
		return s
	}
	inland += 80 * noise(43).rough(x, y, 200, 3)
	crags, rise := noise(44).ridged(x, y, 170, 5), step(-10, 110, inland)
	rock := step(0.36, 0.46, rise*crags+0.2*noise(45).rough(x, y, 20, 3))
	s.color = s.color.mix(polarSnow, step(-10, 15, inland)).mix(hex(0x5c6c78), rock*0.85)
	s.height = lerp(s.height, 4, step(-10, 30, inland)) + rise*85*crags
	return s
}

// polarCliff sets ice on top of a wall that stands in the water. inland is measured from its foot.
func polarCliff(water, top spot, x, y, inland, face float64) spot {
	if inland < 0 {
		return water
	}
	up := inland / face
	flutes := noise(46).ridged(x, y, 34, 3)
	wall := polarBlue.at(0.4+0.5*up+0.4*(flutes-0.5)+0.07*math.Sin(inland*0.55)).mix(polarSnow, 0.2).times(0.84)
	height := 46*clamp(up) + 9*(flutes-0.5)*step(0, 0.2, up)*step(1.1, 0.8, up) + top.height*step(0.8, 1.3, up)
	within := rgb{0.1, 0.16, 0.16}.times(step(1.05, 0.85, up)) // ice is lit from inside, even in shadow
	return spot{color: water.color.mix(wall.mix(top.color, step(0.9, 1.02, up)), inland), height: height, lamp: within}
}

// polarJagged is how far a wall's foot strays from its line, in angular bays and buttresses.
func polarJagged(x, y float64) float64 {
	return 34*noise(47).rough(x, y, 190, 2) + 30*(noise(48).ridged(x, y, 80, 2)-0.5)
}

func polarCrevasses(*plan) *land {
	return newLand(43, polarSky, func(x, y float64) spot { return polarGlacier(x, y, 0) })
}

// polarSnout is the bay into which the glacier calves, and the rift where the Narwhal hides.
func polarSnout(p *plan) *land {
	sea := p.lane("sea")
	l := newLand(44, polarSky, func(x, y float64) spot {
		front := 668 + 0.00042*(x-middle)*(x-middle) - y
		rift := math.Abs(x-middle) - (y-370)*0.42
		inland := softMin(front, rift, 50) + polarJagged(x, y)*0.8
		var below, top spot
		if inland < 2 {
			below = polarPack(x, y, sea, func(x, y float64) float64 {
				return max(polarBanks(sea)(x, y)-110*step(1500, 1000, y), -40-math.Abs(y-700)*0.75)
			})
		}
		if inland >= 0 {
			top = polarGlacier(x, y, step(380, 90, front))
		}
		return polarCliff(below, top, x, y, inland, 66)
	})
	polarIceberg(l.site(120, 1060, 0), 70)
	polarIceberg(l.site(1200, 1180, 0), 84)
	return l
}

// polarFjordGround is still water between walls of ice, whose foot is where inland is 0.
func polarFjordGround(x, y, inland float64, sea lane, ice func() spot) spot {
	inland += polarJagged(x, y)
	var below, top spot
	if inland < 2 {
		below = polarPack(x, y, sea, func(_, _ float64) float64 { return inland*0.9 - 75 })
		below.color = below.color.mix(hex(0x3c94a0), 0.35*step(-70, 0, inland))
	}
	if inland >= 0 {
		top = ice()
	}
	return polarCliff(below, top, x, y, inland, 74)
}

func polarFjord(p *plan) *land {
	sea := p.lane("sea")
	return newLand(45, polarSky, func(x, y float64) spot {
		return polarFjordGround(x, y, sea.outside(x, y)-70, sea, func() spot { return polarGlacier(x, y, 0) })
	})
}
