package main

import "math"

// The two great holes on the ore line: the gorge under the viaduct, and the pit.

const (
	rustGorgeDepth = 210
	rustDeckHalf   = 54 // half the viaduct's width
	rustArchSpan   = 160
	rustFirstPier  = 380 // along
	rustLastPier   = 1660
)

func rustViaduct(p *plan) *land {
	rail := p.lane("rail")
	l := newLand(2, rustSky, func(x, y float64) spot {
		u, v := noise(61).warp(x, y, 260, 80, 5)
		off := math.Abs(length - v - 1020 - 70*math.Sin(u/260+2.4))
		wall := lerp(rustCanyonWall(x, y), rustLakeWall(x, y), step(1024, 900, y)) - 420*step(840, 600, math.Abs(length-y-1020))
		rim := rustCanyonGround(x, y, wall, rail.outside(x, y), step(260, 160, length-y))
		if y < 400 {
			rim = rustFlood(rim, x, y, wall, rail.outside(x, y), step(350, 170, y))
		}
		return rustBlend(step(640, 600, off), func() spot { return rim }, func() spot { return rustGorge(x, y, off) })
	})
	rustScrub(l)
	rustArchLight(l)
	stone := hex(0xbca888)
	for along := float64(rustFirstPier); along <= rustLastPier; along += rustArchSpan {
		pier := l.flatSite(640, along)
		pier.box(rustDeckHalf+22, 15, -16, stone.times(0.8))
		pier.box(rustDeckHalf+12, 11, 5, stone)
	}
	for _, place := range p.Places {
		bastion := l.flatSite(place.X, place.Along)
		bastion.tower(38, 0, 0, stone.times(0.9))
		bastion.ring(37, 5, 5, stone)
	}
	deck, half := l.flatSite(640, (rustFirstPier+rustLastPier)/2), float64(rustLastPier-rustFirstPier)/2+30
	deck.box(rustDeckHalf, half, 5, stone)
	deck.box(rustDeckHalf-6, half, 0, stone.times(0.8))
	rustTrack(l, rail)
	return l
}

// rustGorge falls in steps to a river, and grows blue with depth.
func rustGorge(x, y, off float64) spot {
	height, color := rustCliffs(x, y, (off-215)*0.8)
	height = height*rustGorgeDepth/144 - rustGorgeDepth
	bank := off - 78
	color = color.mix(hex(0x5c7c4c), step(120, 40, bank+40*noise(62).rough(x, y, 50, 3))*0.85).mix(hex(0xb8a884), step(16, 6, bank))
	rapids := step(0.25, 0.7, noise(63).rough(x*0.3, y, 14, 3)) * step(0, 0.4, noise(64).at(x, y, 200))
	color = color.mix(ramp{0x70a498, 0x3c8488, 0x2c6c7c}.at(-bank/60).mix(hex(0xc8dcd8), rapids*0.55), step(1, -1, bank))
	color = color.mix(hex(0x7c94a0), -0.3*height/rustGorgeDepth)
	return spot{color: color, height: height, growth: 0.02*step(10, 14, bank) + 0.9*step(110, 50, bank)*step(14, 22, bank), wet: bank < 0}
}

// rustArchLight lets the sun through the viaduct's arches. The model has no holes, so it would cast a wall's shadow.
func rustArchLight(l *land) {
	const crown, radius = -16, rustArchSpan/2 - 17
	heights := make([]float64, len(l.spots))
	for i := range heights {
		heights[i] = l.spots[i].height
	}
	shadows := blur(castShadows(heights, l.sky.steepness), 1)
	for y := range length {
		for x := middle + rustDeckHalf; x < width; x++ {
			i, run := index(x, y), float64(x-middle-rustDeckHalf)
			along, ray := length-float64(y)+run, heights[i]+run*l.sky.steepness
			if along < rustFirstPier || along > rustLastPier || ray > 0 {
				continue
			}
			off := math.Mod(along-rustFirstPier, rustArchSpan) - rustArchSpan/2
			opening := step(1.5, -1.5, math.Hypot(off, max(ray-crown+radius, 0))-radius)
			facing := diffuse(heights[index(x+1, y)]-heights[index(x-1, y)], heights[index(x, y+1)]-heights[index(x, y-1)])
			l.spots[i].lamp = l.sky.sun.times(0.88 * facing * opening * (1 - shadows[i]))
		}
	}
}

// rustIronPit is an open mine, cut in benches that spiral down to a floor as wide as the Juggernaut's beat.
func rustIronPit(p *plan) *land {
	const floor, bench, benches = 330, 46, 7
	l := rustLand(p, func(x, y float64) spot {
		u, v := noise(65).warp(x, y, 300, 40, 4)
		dx, dy := (u-middle)/1.12, (length-v-1250)*1.1
		r := math.Hypot(dx, dy)
		level := (r-floor)/bench + 0.5*math.Sin(math.Atan2(dy, dx))
		s := rustBadlandsGround(x, y, min(rustClearance(p, x, y), (level-benches)*bench*1.6))
		s = rustApron(s, x, y, rustWithin(x, y, 200, 1120, 290, 700), hex(0x947c68))
		if level > benches+0.6 {
			return s
		}
		whole, part := math.Modf(max(level, 0))
		height := 17*(min(whole+step(0.55, 1, part+0.1*noise(66).rough(x, y, 16, 2)), benches)-benches) + 1.2*noise(67).rough(x, y, 30, 3)
		ore := ramp{0x607888, 0x687078, 0x845c50, 0x68808c, 0xa06c4c, 0xb08c64, 0x9c7458, 0xb8a07c}.at(level/benches + 0.1*noise(68).rough(x, y, 140, 4))
		ruts := step(0.5, 0.9, math.Sin(r*0.42+5*noise(69).at(x, y, 200))) * step(-0.2, 0.3, noise(70).at(x, y, 130)) * step(0.55, 0.4, part)
		sump := step(0.2, 0.22, noise(71).rough(x, y, 210, 4)*step(-0.1, -0.7, level)*step(130, 240, r))
		pit := spot{color: ore.times(1-0.12*ruts).mix(hex(0x389ca8), sump), height: lerp(height, -17*benches-2, sump)}
		return rustBlend(step(benches+0.6, benches, level), func() spot { return s }, func() spot { return pit })
	})
	rustShed(l.flatSite(640, 590), 70, 52, rustRoofs.at(0.33))
	rustHeadframe(l.flatSite(850, 440))
	for i := range 3 {
		rustTank(l.flatSite(510, 330+84*float64(i)), 28, rustConcrete)
	}
	rustHeap(l.flatSite(220, 390), 92, hex(0x7c5444))
	rustHeap(l.flatSite(1110, 400), 74, hex(0x6c6468))
	for _, s := range l.sites(p, "rim") {
		rustGunPad(s)
	}
	for _, at := range [][3]float64{{215, 1130, -0.4}, {1070, 1400, 2.8}, {1010, 1040, 3.7}} {
		rustExcavator(l.site(at[0]+margin, length-at[1], at[2]+math.Pi))
	}
	return rustScrub(l)
}

// rustHeadframe is the tower over the shaft, with its winding wheels and engine house.
func rustHeadframe(s site) {
	red := hex(0x8c483c)
	s.box(96, 130, 1, rustConcrete.times(0.9))
	rustShed(s.moved(0, 88), 76, 34, rustRoofs.at(0))
	for _, side := range []float64{-1, 1} {
		s.moved(side*40, 0).turned(side*-0.2).build(70, red, func(u, v float64) (float64, float64) {
			return min(5-math.Abs(u), 56-math.Abs(v)), 50 - 0.6*v
		})
		s.moved(side*14, 10).box(1, 60, 44, rustIron)
	}
	s.moved(0, -70).build(70, red, func(u, v float64) (float64, float64) {
		frame := max(math.Abs(u), math.Abs(v))
		return min(44-frame, max(frame-37, 3-math.Abs(math.Abs(u)-math.Abs(v)))), 86
	})
	for _, u := range []float64{-14, 14} {
		s.moved(u, -70).build(40, hex(0xa8a4a0), func(u, v float64) (float64, float64) {
			return min(4-math.Abs(u), 32-math.Abs(v)), 86 + math.Sqrt(max(1024-v*v, 0))
		})
	}
	rustChimney(s.moved(110, 90), 12, 110)
}

// rustExcavator is a steam shovel with its boom against the face.
func rustExcavator(s site) {
	s.moved(0, 17).box(30, 6, 5, rustIron)
	s.moved(0, -17).box(30, 6, 5, rustIron)
	s.house(24, 15, 14, hex(0xa08c54))
	s.moved(52, 0).box(34, 3.5, 30, rustIron)
	s.moved(90, 0).box(9, 11, 28, hex(0x84807c))
}
