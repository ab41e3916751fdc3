package main

import "math"

// alpineCascade drops the whole river over a ledge. It is seen a little from the front, as a curtain so many rows tall,
// and falls up the picture if that is negative.
func alpineCascade(l *land, y, tall float64) {
	for i := range l.spots {
		s, px, py := &l.spots[i], float64(i%width), float64(i/width)
		if math.Abs(py-y) > 3*math.Abs(tall) {
			continue
		}
		down := (py - y + tall*(0.45*math.Cos((px-middle)/150)+0.25*noise(53).rough(px, 0, 70, 3))) / tall
		if s.wet {
			strand := noise(54).rough(px*11, py, 150, 3)
			curtain := ramp{0x205868, 0x58a8b0, 0xc8e0e4}.at(0.35 + 0.5*down + 1.1*strand)
			s.color = s.color.mix(hex(0x68c4b4), 0.6*step(-0.5, 0, down)*step(0.1, 0, down)).mix(curtain, step(0, 0.05, down)*step(1.1, 0.95, down))
		}
		mist := step(0.65, 1, down) * step(1.9, 1, down+0.7*noise(55).rough(px, py, 50, 4)) * step(400, 240, math.Abs(px-middle))
		s.color = s.color.mix(alpineFoam, 0.8*mist)
	}
}

// alpineSideFall pours a stream over the rim and down each step of one wall.
func alpineSideFall(l *land, side, y float64) {
	l.around(middle+side*430, y, 260, func(s *spot, dx, dy float64) {
		out := 430 + side*dx
		if out > middle-1 {
			return
		}
		off := math.Abs(dy+26*noise(56).at(out, y, 130)) - lerp(44, 15, step(280, 600, out))
		strand := noise(57).rough(out, (y+dy)*9, 110, 3)
		stream := ramp{0x309ca0, 0x88c8c8, 0xd0e4e8}.at(0.15 + 0.6*step(580, 520, out) + strand)
		s.color = s.color.times(1-0.3*step(18, 0, off)*step(260, 300, out)).mix(stream, step(3, -5, off+10*strand)*step(235, 280, out))
		s.color = s.color.mix(alpineFoam, 0.75*step(95, 15, math.Hypot(out-270, dy)+50*noise(58).rough(out, y+dy, 36, 3)))
		s.growth *= step(14, 26, off)
	})
}

// alpineMouth is where the gorge opens on the pastures and its river ends in a lake. inside runs from the meadow's end of the picture.
func alpineMouth(p *plan, inside func(y float64) float64) *land {
	torrent := p.lane("torrent")
	return newLand(98, alpineSky, func(x, y float64) spot {
		far := inside(y)
		ragged := far + 90*noise(34).rough(x, y, 180, 4)
		s := alpinePasture(x, y, 0.7*step(300, 700, ragged))
		if far < 420 {
			s = alpineBrook(s, x, y)
		}
		if gorge := step(560, 700, ragged); gorge > 0 {
			rock := alpineCliffs(x, y, alpineWall(x, y, torrent)-260*step(950, 560, far))
			s = spot{color: s.color.mix(rock.color, gorge), height: lerp(s.height, rock.height, gorge), growth: lerp(s.growth, rock.growth, gorge)}
		}
		lake := (math.Hypot((x-middle-60)/430, (far-520)/250)-1)*250 + 40*noise(59).rough(x, y, 200, 3)
		river := math.Abs(x-middle) - 260 + max(0, 560-far)
		return alpineTorrent(s, x, y, softMin(lake, river, 50))
	})
}

func alpineGorgeFalls(p *plan) *land {
	l := alpineMouth(p, func(y float64) float64 { return length - y })
	alpineCascade(l, 1230, 170)
	alpineSideFall(l, -1, 560)
	alpineSideFall(l, 1, 640)
	alpineRoad(l, p.lane("road"))
	return alpineFortified(l, p, func(y float64) float64 { return step(1800, 1400, y) })
}

func alpineFloodPlain(p *plan) *land {
	l := alpineMouth(p, func(y float64) float64 { return y })
	alpineChurn(l, 480, length+200)
	alpineRoad(l, p.lane("road"))
	return alpineFortified(l, p, func(y float64) float64 { return step(250, 650, y) })
}

// alpineWhiteWater is the gorge in flood.
func alpineWhiteWater(p *plan) *land {
	torrent := p.lane("torrent")
	l := newLand(100, alpineSky, func(x, y float64) spot { return alpineRavine(x, y, torrent) })
	alpineChurn(l, -200, length+200)
	alpineCascade(l, 1010, -90)
	return alpineFortified(l, p, alpineGolden)
}

// alpineSpillway is the concrete chute down which the sluices empty the reservoir.
func alpineSpillway(p *plan) *land {
	torrent := p.lane("torrent")
	l := newLand(99, alpineSky, func(x, y float64) spot {
		lip := 1640 + 0.0004*(x-middle)*(x-middle)
		if y > lip {
			s := alpineHighWater(x, y)
			if y < lip+44 && math.Abs(x-middle) > 290 {
				return spot{color: slabbed(x, y, 22, alpineConcrete), height: max(s.height, 30)}
			}
			return s
		}
		if out := math.Abs(x - middle); y > 330 && out < 340 {
			if out < 290 {
				return alpineTorrent(spot{}, x, y, -60-0.5*(290-out))
			}
			return spot{color: slabbed(x, y, 25, alpineConcrete), height: 34 + 12*step(14, 10, offLine(y, 110))}
		}
		return alpineRavine(x, y, torrent)
	})
	alpineChurn(l, -200, 1750)
	alpineCascade(l, 1660, -130)
	return alpineFortified(l, p, func(y float64) float64 { return step(1750, 1600, y) })
}

// alpineChurn streaks the water between two rows with the foam of a flood.
func alpineChurn(l *land, from, to float64) {
	for i := range l.spots {
		if s, x, y := &l.spots[i], float64(i%width), float64(i/width); s.wet {
			u, _ := noise(60).warp(x, y, 200, 24, 2)
			foam := step(-0.25, 0.6, noise(61).rough(u*8, y, 260, 4))
			s.color = s.color.mix(hex(0x38a4ac).mix(alpineFoam, 0.8*foam), 0.85*step(from, from+200, y)*step(to, to-200, y))
		}
	}
}
