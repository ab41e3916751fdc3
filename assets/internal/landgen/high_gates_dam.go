package main

import "math"

// The dam is an arch about a point downstream. It is seen a little from the front, so that its face shows.
const (
	alpineArchY     = 1800.0
	alpineArchFoot  = 930.0
	alpineArchCrest = 1235.0
	alpineArchBack  = 1290.0
	alpineDamHeight = 150.0
)

// alpineHighWater is the reservoir between snow peaks.
func alpineHighWater(x, y float64) spot {
	inland := math.Abs(x-middle-50*wave(y, 1, 0)) - 400 + 110*noise(36).rough(x, y, 340, 4)
	if inland < 0 {
		return alpineLakeWater(x, y, -inland, ramp{0x60a09c, 0x308c94, 0x227088, 0x1c5c78})
	}
	crags := step(0, 170, inland) * noise(37).ridged(x, y, 240, 5)
	color := hex(0x949890).mix(alpineRock.at(0.5+noise(38).rough(x, y, 50, 3)), step(10, 18, inland))
	snow := step(0.2, 0.3, crags+0.3*noise(39).rough(x, y, 46, 4)) * step(0.86, 0.7, noise(43).ridged(x, y, 60, 3))
	return spot{color: color.mix(alpineSnow, snow), height: 8*step(0, 18, inland) + 150*crags, growth: 0.5 * step(24, 34, inland) * step(0.16, 0.08, crags)}
}

func alpineReservoir(*plan) *land {
	l := newLand(96, alpineSky, alpineHighWater)
	alpinePines(l, alpineEvergreen)
	return l
}

func alpineDam(p *plan) *land {
	torrent := p.lane("torrent")
	l := newLand(97, alpineSky, func(x, y float64) spot {
		radius, around := math.Hypot(x-middle, alpineArchY-y), math.Atan2(x-middle, alpineArchY-y)*alpineArchCrest
		if y < 1000 && radius > alpineArchBack {
			s := alpineHighWater(x, y)
			s.height += alpineDamHeight - 10
			return s
		}
		pool := (math.Hypot((x-middle)/300, (y-1090)/230) - 1) * 230
		s := alpineCliffs(x, y, alpineWall(x, y, torrent)-130*step(1850, 1450, y))
		s = alpineTorrent(s, x, y, min(torrent.outside(x, y), pool))
		if y < 1200 && radius > alpineArchFoot {
			if face := alpineDamFace(radius, around); face.height > s.height-25 || radius > alpineArchCrest {
				return face
			}
		}
		return s
	})
	for _, side := range []float64{-1, 1} {
		for _, u := range []float64{50, 110, 170} {
			alpinePenstock(l, middle+side*u)
		}
		intake := site{land: l, x: middle + side*250, y: 470, floor: alpineDamHeight}
		intake.moved(0, 44).box(8, 36, 0, alpineConcrete)
		intake.tower(38, 12, 0, alpineConcrete)
		intake.tower(28, 20, 14, hex(0x5c9484))
		alpineSwitchyard(l.site(middle+side*350, 1338, 0))
	}
	house := site{land: l, x: middle, y: 935}
	house.buildPainted(300, func(u, v float64) (float64, float64, rgb) {
		if v > 62 && offLine(u-30, 60) < 20 { // the tailraces
			return min(96-v, 250-math.Abs(u)), 1, hex(0x34606c).mix(alpineFoam, (v-66)/26+0.5*noise(44).at(u*5, v, 30))
		}
		return min(262-math.Abs(u), 96-v, v+62), 16, slabbed(u, v, 30, alpineConcrete.times(0.9))
	})
	house.gabled(240, 52, 34, hex(0x5c8c80), hex(0x74a090))
	for i := range 8 {
		house.moved(60*float64(i)-210, 0).turned(math.Pi/2).gabled(30, 13, 58, hex(0x7c98a4), hex(0x8ca8b0))
	}
	alpinePines(l, func(y float64) float64 { return step(500, 800, y) })
	return l
}

// alpineDamFace is the ribbed wall with its two spillways, and the road along its crest.
func alpineDamFace(radius, around float64) spot {
	if radius > alpineArchCrest {
		kerb := step(19, 21, math.Abs(radius-(alpineArchCrest+alpineArchBack)/2))
		return spot{color: hex(0x84847e).mix(alpineConcrete.times(1.15), kerb), height: alpineDamHeight + 5*kerb}
	}
	up := (radius - alpineArchFoot) / (alpineArchCrest - alpineArchFoot)
	height := alpineDamHeight * up * (0.6 + 0.4*up)
	chute := math.Abs(math.Abs(around)-370) - 52
	if chute < 0 {
		foam := 0.35 + 0.6*(1-up) + 0.9*noise(45).rough(around*9, radius, 130, 3)
		return spot{color: hex(0x58a8b0).mix(hex(0xc4dce0), foam), height: height - 3}
	}
	rib := max(step(8, 5, offLine(around-40, 80)), step(13, 10, chute)*1.6)
	stain := step(0, 0.6, noise(46).rough(around*7, radius, 220, 4)) * (0.3 + 0.7*up)
	color := alpineConcrete.times(1 + 0.22*up - 0.22*stain - 0.12*step(1.5, 0.4, offLine(radius, 34)))
	return spot{color: color, height: height + 7*rib}
}

func alpinePenstock(l *land, x float64) {
	const half = 17
	l.around(x, 790, 110, func(s *spot, dx, dy float64) {
		if inside := min(half-math.Abs(dx), dy+105); inside > -0.5 {
			hoop := step(3, 2, offLine(dy, 30))
			s.color = s.color.mix(hex(0x60747c).times(1-0.2*hoop), inside+0.5)
			s.height += math.Sqrt(max(half*half-dx*dx, 0))*step(-105, -85, dy) + hoop
		}
	})
}

func alpineSwitchyard(s site) {
	s.floor = 14
	s.around(s.x, s.y, 170, func(p *spot, _, _ float64) { p.growth = 0 })
	s.buildPainted(180, func(u, v float64) (float64, float64, rgb) {
		inside := min(88-math.Abs(u), 140-math.Abs(v))
		return inside, 4 * step(5, 4, inside), slabbed(u+22, v, 44, alpineConcrete.times(0.82))
	})
	steel := hex(0x5c646c)
	for _, u := range []float64{-66, -54, 54, 66} {
		s.spar(u, -125, u, 125, 1, steel)
	}
	for _, v := range []float64{-122, 0, 122} {
		s.spar(-76, v, 76, v, 3, steel)
	}
}
