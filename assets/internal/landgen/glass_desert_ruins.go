package main

import (
	"math"
	"slices"
)

// The city that the dunes have taken, and its king.

var (
	desertStone = hex(0xc4b4a0)
	desertTile  = hex(0x389ca4)
)

// desertBury builds, and then lets the sand lie over whatever is lower than it.
func desertBury(l *land, build func()) {
	sand := slices.Clone(l.spots)
	build()
	for i, was := range sand {
		s := &l.spots[i]
		x, y := float64(i%width), float64(i/width)
		if s.height != was.height {
			weathered := s.color.times(1 + 0.13*noise(21).rough(x, y, 26, 3))
			s.color = weathered.mix(was.color, step(5, 0, s.height-was.height+2*noise(22).rough(x, y, 20, 2)))
			s.height = max(s.height, was.height)
		}
	}
}

// desertObelisks stand under the sprites of that name, and cast the shadows that show how tall they are.
func desertObelisks(l *land, p *plan) {
	for _, s := range l.sites(p, "obelisk") {
		s.box(44, 44, 5, desertStone.times(0.9))
		s.house(26, 26, 120, desertStone.times(0.7))
	}
}

func desertBuriedCity(p *plan) *land {
	l := desertLand(func(x, y float64) spot {
		return desertDunes(x, y, 1-0.7*step(900, 620, math.Abs(y-1024))*step(760, 380, math.Abs(x-middle)))
	})
	desertBury(l, func() {
		for row := range 14 {
			for column := range 12 {
				x, along := 40+float64(column)*109, 330+float64(row)*106
				if noise(28).at(x, along, 330) > -0.22 && math.Abs(x-640) > 90 && max(math.Abs(x-640), math.Abs(along-1300)) > 265 {
					desertHouse(l.flatSite(x, along).turned(l.between(-0.04, 0.04)))
				}
			}
		}
		l.flatSite(640, 740).build(460, hex(0x708c90), func(u, v float64) (float64, float64) {
			return min(72-math.Abs(u), 440-math.Abs(v)), 13 - 0.8*step(2, 0, min(math.Abs(math.Mod(u+72, 24)-12), math.Abs(math.Mod(v+440, 32)-16)))
		})
		desertTheatre(l.flatSite(1010, 590))
		desertDome(l.flatSite(290, 600), 84)
		desertDome(l.flatSite(1000, 1700), 56)
		desertZiggurat(l.flatSite(640, 1300))
	})
	desertObelisks(l, p)
	return l
}

// desertHouse is a roofless court, or now and then a whole house with a dome.
func desertHouse(s site) {
	a, b, tall := s.between(32, 46), s.between(30, 44), s.between(15, 30)
	split := s.between(-14, 14)
	color := desertStone.mix(hex(0xd8d4c8), s.between(0, 0.7))
	if s.random.IntN(8) == 0 {
		s.box(a-4, b-4, tall, color)
		s.tower(22, tall, 18, color.mix(desertTile, s.between(0, 1)))
		return
	}
	s.build(math.Hypot(a, b), color, func(u, v float64) (float64, float64) {
		inside := min(a-math.Abs(u), b-math.Abs(v))
		wall := max(7-inside, 3-math.Abs(u-split), min(3-math.Abs(v+split), u-split))
		return min(inside, wall), tall - 22*step(0.1, 0.5, noise(23).rough(s.x+u, s.y+v, 50, 2))
	})
}

func desertDome(s site, radius float64) {
	s.box(radius+14, radius+14, 38, desertStone)
	s.tower(radius+5, 48, 0, hex(0xd8d4c8))
	s.build(radius, desertTile, func(u, v float64) (float64, float64) {
		r := math.Hypot(u, v)
		fallen := math.Hypot(u-radius*0.45, v+radius*0.3) - radius*(0.36+0.3*noise(24).rough(u, v, 30, 2))
		return min(radius-r, fallen), 48 + 0.7*math.Sqrt(max(radius*radius-r*r, 0)) + 1.2*math.Abs(math.Sin(10*math.Atan2(v, u)))
	})
}

func desertTheatre(s site) {
	s.build(160, hex(0xc4bcac), func(u, v float64) (float64, float64) {
		r := math.Hypot(u, v)
		aisle := step(4, 2, math.Abs(math.Sin(4*math.Atan2(v, u)))*r/4)
		return 150 - r, 4 + 5*math.Floor(max(r-44, 0)/12) - 3*aisle
	})
}

// desertZiggurat has six terraces, and a stair up each side.
func desertZiggurat(s site) {
	const base, terrace, rise = 216, 32, 17
	for i := range 6 {
		half := base - terrace*float64(i)
		s.box(half, half, 24+rise*float64(i), desertStone.mix(hex(0xd8d0c0), float64(i)/6))
		s.build(half*1.5, desertTile.mix(desertStone, 0.3), func(u, v float64) (float64, float64) {
			return min(6-math.Abs(half-12-max(math.Abs(u), math.Abs(v))), 30*(noise(25).rough(u, v, 50, 2)+0.25)), 24.2 + rise*float64(i)
		})
	}
	for side := range 4 {
		s.turned(float64(side)*math.Pi/2).build(base+50, hex(0xdcd8cc), func(u, v float64) (float64, float64) {
			return min(24-math.Abs(v), u-50, base+36-u), 112 - 3.6*math.Floor((u-50)/7) + 4*step(17, 19, math.Abs(v))
		})
	}
}

func desertFallenKing(p *plan) *land {
	l := desertLand(func(x, y float64) spot {
		along := length - y
		size := lerp(1, 0.5, step(200, 700, along)) * step(1900, 1250, along)
		floor := desertGlassGround(x, y, -200*step(1800, 1400, along))
		return desertDrift(floor, x, y, size)
	})
	desertBury(l, func() { desertFace(l.flatSite(640, 1230).turned(-0.3)) })
	desertObelisks(l, p)
	return l
}

// desertFace is the head of a colossus, which lies looking at the sky.
func desertFace(s site) {
	mound := func(u, v, x, y, rx, ry float64) float64 {
		return math.Exp(-(u-x)*(u-x)/(rx*rx) - (v-y)*(v-y)/(ry*ry))
	}
	for ray := -4; ray <= 4; ray++ { // the crown
		s.turned(float64(ray)*0.3).moved(0, -330).build(130, hex(0xb89858).mix(desertTile, float64(ray&1)*0.9), func(u, v float64) (float64, float64) {
			inside := min((v+110-14*math.Abs(float64(ray)))*0.26-math.Abs(u), 110-v)
			return inside, 34 + 0.7*inside
		})
	}
	s.build(340, hex(0xb8b4a8), func(u, v float64) (float64, float64) {
		side := math.Abs(u)
		r := math.Hypot(u/(205-52*step(20, 290, v)), v/280)
		tall := 16 + 92*math.Sqrt(clamp(1-r*r))
		tall += 15*mound(side, v, 80, -88+0.004*(side-80)*(side-80), 72, 17) - 27*mound(side, v, 80, -44, 54, 30) + 12*mound(side, v, 104, 46, 52, 50)
		lid := 19*(1-(side-82)*(side-82)/(48*48)) - math.Abs(v+42)
		tall += step(0, 4, lid)*(7+0.3*lid) - 5*step(3, 0, math.Abs(lid)) - 8*step(15, 12, math.Hypot(side-82, v+44))
		tall += step(76, 60, v)*step(-110, 56, v)*42*math.Exp(-u*u/math.Pow(15+14*step(-40, 60, v), 2)) + 17*mound(side, v, 32, 54, 15, 15)
		mouth := 132 - 0.0012*u*u
		tall += 15*mound(side, v, 14, mouth-13, 44, 11) + 17*mound(u, v, 0, mouth+16, 48, 14) - 13*mound(u, v, 0, mouth, 70, 4) + 15*mound(u, v, 0, 218, 56, 36)
		crack := step(3.5, 0, math.Abs(u-130+0.5*v+34*noise(26).rough(u, v, 70, 4))) * step(110, 20, v)
		return (1 - r) * 200, tall - 7*crack + 0.9*noise(27).rough(u, v, 18, 3)
	})
	s.build(340, desertTile.mix(desertStone, 0.25), func(u, v float64) (float64, float64) { // the diadem
		r := math.Hypot(u/214, v/286)
		off := v + 178 - 0.0011*u*u
		return min((1-r)*200, 24-math.Abs(off)), 26 + 92*math.Sqrt(clamp(1-r*r)) + 4*step(13, 9, math.Hypot(math.Mod(u+240, 40)-20, off))
	})
}
