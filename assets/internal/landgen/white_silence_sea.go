package main

import "math"

// polarBank says how far a point lies within the pack ice. It is negative over open water.
type polarBank func(x, y float64) float64

func polarOpenSea(p *plan) *land {
	sea := p.lane("sea")
	l := newLand(41, polarSky, func(x, y float64) spot { return polarPack(x, y, sea, polarDrift) })
	polarIceberg(l.site(1110, 1130, 0), 125)
	polarIceberg(l.site(215, 1620, 1), 85)
	polarIceberg(l.site(200, 560, 2), 110)
	polarIceberg(l.site(1060, 380, 3), 50)
	return l
}

func polarLead(p *plan) *land {
	sea := p.lane("sea")
	return newLand(42, polarSky, func(x, y float64) spot { return polarPack(x, y, sea, polarBanks(sea)) })
}

// polarDrift is the open sea's ice: belts of floes that never close up.
func polarDrift(x, y float64) float64 {
	return -125 + 0.1*math.Abs(x-middle) + 70*noise(1).at(x, y+x*0.5, 420)
}

func polarBanks(sea lane) polarBank {
	return func(x, y float64) float64 { return sea.outside(x, y) - 30 + 40*noise(2).at(x, y, 200) }
}

// polarWater is just light enough for a submarine to show dark beneath it.
func polarWater(x, y, inland float64) spot {
	color := ramp{0x1e5270, 0x256480, 0x2e788c}.at(0.3 + 0.55*noise(6).rough(x, y, 340, 4) + 0.5*step(-170, 0, inland))
	u, v := noise(7).warp(x, y, 300, 150, 2)
	slush := step(0.1, 0, math.Abs(noise(8).rough(u*1.4, v, 340, 3))) * step(-0.4, 0.4, noise(9).rough(x, y, 9, 2))
	return spot{color: color.mix(hex(0x6c9cb0), slush*0.2), height: 0.9 * noise(10).rough(x*0.5, y-x*0.15, 16, 3), wet: true}
}

// polarPack is water with floes, which close up into solid pack where bank says. Only brash floats in the lane.
func polarPack(x, y float64, sea lane, bank polarBank) spot {
	u, v := noise(3).warp(x, y, 70, 11, 4)
	inland := bank(x, y)
	s := polarWater(x, y, inland)
	for i, size := range [...]float64{170, 76, 40, 22} {
		floe := noise(11+i).cell(u, v, size)
		within := bank(floe.x, floe.y)
		packed := step(-150-8*float64(i), 40, within)
		brash := i >= 2
		if floe.roll > packed*(1.02-0.2*float64(i)) || !brash && sea.outside(floe.x, floe.y) < size*0.62 {
			continue
		}
		inside := floe.edge - size*lerp(0.15, 0.03, packed)
		if i == 0 {
			inside += 13 * step(70, 230, inland+90*noise(18).at(x, y, 240))
		}
		s.color = s.color.mix(hex(0x4098a8), 0.5*step(-4-size*0.05, 0, inside))
		if inside <= 0 {
			continue
		}
		top := hex(0x78a2b8).mix(polarSnow, 1-0.24*float64(i)-0.4*floe.roll+0.3*noise(16).rough(u, v, 60, 3))
		if brash { // awash and dim, so that it is not taken for a bullet
			top = top.mix(s.color, 0.25+0.4*(1-packed))
		}
		height := size/36 + 1 + 1.3*noise(17).rough(x*0.4, y+x*0.45, 22, 3)
		if i == 0 {
			// Where plates meet, they heap up a ridge of rubble.
			ridge := step(11, 2, floe.edge) * step(60, 200, inland)
			height += ridge*(3+7*noise(19).ridged(x, y, 15, 2)) + 7*noise(20).at(x, y, 90)*step(0, 40, floe.edge)
			pond := step(0.36, 0.41, noise(21).rough(u, v, 76, 3)) * step(14, 26, floe.edge)
			top, height = top.mix(hex(0x6cacc0), pond*0.75), height-pond
		}
		return spot{color: s.color.mix(top, inside), height: step(0, 2.5, inside) * height, wet: brash}
	}
	return s
}

// polarIceberg builds a berg of tilted facets, with its foot showing green under the water.
func polarIceberg(s site, radius float64) {
	s.around(s.x, s.y, radius*1.9, func(p *spot, dx, dy float64) {
		x, y := s.x+dx, s.y+dy
		inside := radius*(1+0.4*noise(4).rough(x, y, radius, 3)) - math.Hypot(dx, dy)
		if p.wet {
			p.color = p.color.mix(hex(0x48a8b4), 0.7*step(-radius*0.45, 2, inside+14*noise(5).rough(x, y, 40, 2)))
		}
		if inside > 0 {
			facet := noise(6).cell(x, y, radius*0.55)
			height := 12*step(0, 7, inside) + inside*0.34 + facet.edge*(0.15+0.6*facet.roll)*step(0, 24, inside)
			*p = spot{color: p.color.mix(polarBlue.at(0.55).mix(polarSnow, inside/20), inside), height: height + noise(7).rough(x, y, 14, 2)}
		}
	})
}
