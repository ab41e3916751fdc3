package main

import "math"

var (
	snow     = hex(0xc4d6e4)
	blueIce  = hex(0x74b4d0)
	icebergs = []struct{ x, y, radius float64 }{{300, 1480, 46}, {1030, 1120, 54}, {285, 560, 36}, {1040, 260, 40}}
)

func glacier() *land {
	l := newLand(4, sky{sun: rgb{0.52, 0.45, 0.36}, shade: rgb{0.47, 0.56, 0.70}, haze: hex(0x7c9cb8), thickness: 0.08, steepness: 0.7}, glacierGround)
	station(l.site(1200, 1700, 0.3))
	station(l.site(95, 930, -0.5))
	trapped := l.site(1120, 690, 1.9)
	trapped.boat(52, hex(0x54484c), hex(0x9ca4ac))
	trapped.moved(-8, 0).tower(4, 16, 0, hex(0x7c4c40))
	trapped.moved(20, 0).box(6, 6, 4, hex(0x68646c))
	l.plant(30000, 2.5, 4.5, ramp{0x30505c, 0x587880})
	return l
}

// shelfEdge returns how far a point lies within the ice shelves at the sides.
func shelfEdge(x, y float64) float64 {
	return math.Abs(x-middle) - 470 + 75*noise(1).rough(x, y, 330, 2)
}

func glacierGround(x, y float64) spot {
	u, v := noise(2).warp(x, y, 56, 9, 4)
	slab := noise(3).cell(u, v, 64)
	shelf := shelfEdge(u, v)
	if shelfEdge(slab.x, slab.y) > 0 {
		return iceShelf(x, y, shelf, slab)
	}
	s := polarSea(x, y, shelf)
	for _, b := range icebergs {
		if r := distance(u, v, b.x, b.y); r < b.radius*2.2 {
			inside := b.radius*(1+0.45*noise(4).rough(x, y, 50, 2)) - r
			s.color = s.color.mix(hex(0x3898ac), 0.7*step(-26, 2, inside))
			if inside > 0 {
				height := 5*step(0, 3, inside) + inside*(0.2+0.7*noise(5).ridged(x, y, 48, 2))
				return spot{color: s.color.mix(blueIce.mix(snow, inside/7), inside), height: height}
			}
		}
	}
	return packIce(s, u, v, slab)
}

func polarSea(x, y, shelf float64) spot {
	color := ramp{0x0e2c48, 0x144060, 0x1c5874}.at(0.35 + 0.6*noise(6).rough(x, y, 300, 4) + 0.6*step(-200, 0, shelf))
	u, v := noise(7).warp(x, y, 260, 130, 3)
	slush := step(0.11, 0, math.Abs(noise(8).rough(u*1.4, v, 300, 3))) * step(-0.3, 0.4, noise(9).rough(x, y, 9, 2))
	return spot{color: color.mix(hex(0x6c9cb8), slush*0.3), height: 0.9 * noise(10).rough(x*0.5, y-x*0.15, 16, 3), wet: true}
}

// packIce floats floes of three sizes on the water, ever fewer towards the middle.
func packIce(water spot, u, v float64, large cell) spot {
	for i, size := range []float64{64, 27, 11} {
		floe := large
		if i > 0 {
			floe = noise(11+i).cell(u, v, size)
		}
		drift := 150 * noise(15).at(floe.x, floe.y, 190)
		packed := step(-120-70*float64(i), 30, shelfEdge(floe.x, floe.y)+drift*0.6)
		if floe.roll > packed*(0.95-0.2*float64(i)) {
			continue
		}
		inside := floe.edge - size*lerp(0.17, 0.025, packed)
		water.color = water.color.mix(hex(0x3084a0), 0.5*step(-size*0.08, 0, inside))
		if inside > 0 {
			top := hex(0x7ca4c0).mix(snow, 0.85-0.28*float64(i)-0.6*floe.roll+0.3*noise(16).rough(u, v, 30, 3))
			return spot{color: water.color.mix(top, inside), height: step(0, 2, inside) * (size/24 + noise(17).rough(u, v, 20, 2))}
		}
	}
	return water
}

func iceShelf(x, y, inland float64, slab cell) spot {
	crags := noise(20).ridged(x, y, 190, 5)
	mountains := step(45, 190, inland) * step(-0.5, 0.2, noise(21).at(x, y, 500))
	crevasse := step(2.6, 0.4, slab.edge) * step(75, 10, inland+50*noise(22).at(x, y, 70))
	drifts := noise(23).rough(x*0.4, y+x*0.5, 24, 3)
	height := 12 + mountains*125*crags + 1.8*drifts - 6*crevasse
	color := snow.mix(blueIce, 0.45*step(0, 0.5, noise(24).rough(x, y, 110, 4))*(1-mountains)).mix(hex(0x3c88b0), crevasse)
	rock := step(0.52, 0.62, mountains*crags+0.22*noise(25).rough(x, y, 18, 3))
	return spot{color: color.mix(hex(0x586478), rock*0.85), height: height, growth: step(0.12, 0.2, mountains*crags) * step(0.36, 0.26, mountains*crags) * step(0, 0.3, noise(26).at(x, y, 90))}
}

func station(s site) {
	s.clearing(52, hex(0xb0c0d0))
	s.box(34, 1.5, 2, hex(0x687484))
	for i := range 4 {
		s.moved(float64(i)*19-28, 16).house(6, 12, 5, ramp{0x9c5c4c, 0x607c94}.at(float64(i%2)))
	}
	s.moved(-16, -18).tower(13, 6, 12, hex(0xdce4ec))
	s.moved(14, -14).tower(6, 7, 1, hex(0x88909c))
	s.moved(29, -14).tower(6, 7, 1, hex(0x88909c))
}
