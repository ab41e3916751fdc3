package main

import "math"

// The enamel is kept short of white, so that the pilots' pale shots show on it.
var (
	zenithEnamel    = hex(0xc4c4b8)
	zenithBrass     = hex(0xac8c50)
	zenithVerdigris = hex(0x548c84)
	zenithWorks     = hex(0x3c545c)
)

// zenithSpokeReach is how far each of the two spokes lies from the middle.
const zenithSpokeReach = 370

// zenithPanels returns the shade of a panel in a grid, darker at the joints.
func zenithPanels(u, v, across, along float64) float64 {
	joint := min(math.Abs(math.Remainder(u, across)), math.Abs(math.Remainder(v, along)))
	roll := float64(noise(135).hash(int(math.Floor(u/across)), int(math.Floor(v/along)))&255) / 255
	return 0.95 + 0.08*roll - 0.2*step(1.5, 0.3, joint)
}

// zenithPlate is the section of every deck, from its edge inwards: a brass rail, a green gutter, and enamel.
func zenithPlate(p *spot, inside, floor, shade float64) {
	cover := clamp(inside + 0.5)
	if cover == 0 {
		return
	}
	color := zenithBrass.mix(zenithVerdigris, step(6, 7, inside)).mix(zenithEnamel.times(shade), step(15, 16, inside))
	height := floor + 4*math.Sin(math.Pi*clamp(inside/7)) + 7*step(13, 34, inside)
	*p = spot{color: p.color.mix(color, cover), height: lerp(p.height, height, cover), glow: p.glow.times(1 - cover)}
}

// zenithRing lays a round deck. It does not wrap, so its centre may be far off the picture.
func zenithRing(s site, radius, half float64) {
	for y := max(0, math.Floor(s.y-radius-half)); y < min(length, s.y+radius+half+1); y++ {
		for x := max(0, math.Floor(s.x-radius-half)); x < min(width, s.x+radius+half+1); x++ {
			r := math.Sqrt((x-s.x)*(x-s.x) + (y-s.y)*(y-s.y))
			if inside := min(radius+half-r, r-radius+half+99*step(1, 0, radius-half)); inside > -1 {
				sector := 2 * math.Pi * radius / math.Round(radius/10)
				zenithPlate(s.at(x, y), inside, s.floor, zenithPanels(math.Atan2(x-s.x, y-s.y)*radius, r-radius, sector, 44))
			}
		}
	}
}

func zenithDisc(s site, radius float64) { zenithRing(s, radius/2, radius/2) }

// zenithBeam lays a straight deck that reaches a and b either way.
func zenithBeam(s site, a, b float64) {
	sin, cos := math.Sincos(s.turn)
	s.around(s.x, s.y, math.Hypot(a, b), func(p *spot, dx, dy float64) {
		u, v := dx*cos+dy*sin, dy*cos-dx*sin
		if inside := min(a-math.Abs(u), b-math.Abs(v)); inside > -1 {
			zenithPlate(p, inside, s.floor, zenithPanels(u, v, 64, 64))
		}
	})
}

// zenithVane is a feather of enamel on a brass quill, which points along the site's second axis.
func zenithVane(s site, long, half float64) {
	s = s.moved(0, long/2)
	blade := func(u, v float64) float64 {
		t := clamp(v/long + 0.5)
		return min(half*math.Sin(math.Pi*math.Pow(t, 0.62))-math.Abs(u), long/2-math.Abs(v))
	}
	s.build(long/2+half, zenithBrass, func(u, v float64) (float64, float64) { return blade(u, v), 0 })
	s.build(long/2+half, zenithVerdigris, func(u, v float64) (float64, float64) { return blade(u, v) - 3, 1 + blade(u, v)*0.3 })
	s.build(long/2+half, zenithEnamel, func(u, v float64) (float64, float64) {
		return min(blade(u, v)-3, long*0.22-v-math.Abs(u)), 2 + blade(u, v)*0.3 - 0.9*step(2, 0, math.Abs(math.Remainder(v-math.Abs(u), 26)))
	})
	s.box(2, long*0.46, 3+half*0.3, zenithBrass)
}

// zenithTurbine is a well with a wheel of curved blades in it.
func zenithTurbine(s site, radius, blades float64) {
	s.around(s.x, s.y, radius, func(p *spot, dx, dy float64) {
		if r := math.Hypot(dx, dy); r < radius {
			_, across := math.Modf(64 + (math.Atan2(dy, dx)+0.9*r/radius)*blades/(2*math.Pi))
			blade := step(0, 0.05, across) * step(0.8, 0.74, across)
			*p = spot{color: zenithWorks.mix(zenithVerdigris.times(0.8+0.55*across), blade), height: s.floor - 8 + blade*(3+8*across)}
		}
	})
	zenithHoop(s, radius, 9, zenithBrass)
	zenithHoop(s, radius*0.62, 2.5, zenithBrass)
	s.tower(radius*0.27, 8, 3, zenithEnamel)
	zenithHoop(s.raised(4), radius*0.27, 4, zenithBrass)
}

// zenithHoop is a ring of round pipe.
func zenithHoop(s site, radius, half float64, color rgb) {
	s.build(radius+half, color, func(u, v float64) (float64, float64) {
		off := math.Sqrt(u*u+v*v) - radius
		return half - math.Abs(off), 6 + math.Sqrt(max(half*half-off*off, 0))
	})
}

// zenithSpokes lays the two spokes between two rows, with their tracks, ribs and trailing vanes.
func zenithSpokes(l *land, from, to float64) {
	for _, side := range []float64{-1, 1} {
		x := middle + side*zenithSpokeReach
		for y := 128.0; y < length; y += 256 {
			if y > from+60 && y < to-130 {
				rib := site{l, x, y, 0, 4}
				zenithVane(rib.turned(-side*1.05), 250, 34)
				zenithVane(rib.turned(side*0.9), 130, 20)
			}
		}
		for y := from; y < to; y++ {
			for u := -63.0; u <= 63; u++ {
				p := l.at(x+u, y)
				zenithPlate(p, 62-math.Abs(u), 14, zenithPanels(u+200, y, 400, 64))
				p.color = p.color.mix(zenithWorks.times(1.25+0.25*step(0, 0.5, wave(y, 128, 0))), step(21, 20, math.Abs(u)))
				p.color = p.color.mix(zenithBrass, clamp(2.4-math.Abs(math.Abs(u)-12)))
				if math.Abs(u) < 24 {
					p.way = trackway
				}
			}
		}
	}
}

// zenithOver starts a picture high over a region of the world.
func zenithOver(region noise) *land {
	return zenithBackdrop(func(x, y float64) rgb { return zenithWorld(region, x, y) })
}

func zenithSpokesAlone(*plan) *land {
	l := zenithOver(0)
	zenithSpokes(l, 0, length)
	return zenithLit(l)
}

func zenithFooting(s site) {
	s.tower(40, 2, 0, zenithWorks.times(1.4))
	zenithHoop(s.raised(-3), 40, 4, zenithBrass)
}
