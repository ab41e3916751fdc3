package main

import "math"

// What the Armada has built along the ore line.

var (
	rustConcrete = hex(0xa09888)
	rustIron     = hex(0x5c5858)
	rustRoofs    = ramp{0x78808c, 0x8c5c48, 0x98948c, 0x6c7c78}
)

func rustGunPad(s site) {
	s.clearing(40, hex(0xa08868))
	s.tower(34, 1, 0, rustConcrete.times(0.85))
}

// rustShed has a ridged roof of corrugated iron, with a row of skylights.
func rustShed(s site, a, b float64, roof rgb) {
	if b > a {
		s, a, b = s.turned(math.Pi/2), b, a
	}
	s.build(math.Hypot(a, b), roof, func(u, v float64) (float64, float64) {
		return min(a-math.Abs(u), b-math.Abs(v)), 12 + 0.45*(b-math.Abs(v)) + 0.35*math.Sin(u*1.1)
	})
	for u := 14 - a; u < a-10; u += 24 {
		s.moved(u, 0).box(7, 3.5, 14+0.45*b, hex(0x98acb4))
	}
}

// rustTank is a storage tank with a ribbed roof.
func rustTank(s site, radius float64, color rgb) {
	s.ring(radius+9, 4, 3, rustConcrete.times(0.85))
	s.tower(radius, 26, 0, color.times(0.8))
	s.build(radius, color, func(u, v float64) (float64, float64) {
		r := math.Hypot(u, v)
		return radius - 3 - r, 26 + 0.22*(radius-r) + 0.7*step(0.85, 1, math.Cos(14*math.Atan2(v, u)))
	})
	s.tower(5, 28+0.22*radius, 1, rustIron)
	s.turned(s.between(0, 6)).moved(radius/2, 0).box(radius/2, 2, 28+0.2*radius, rustIron)
}

func rustChimney(s site, radius, tall float64) {
	s.tower(radius+4, 10, 0, rustConcrete)
	s.tower(radius, tall, 0, hex(0x94604c))
	s.tower(radius*0.6, tall-6, 0, hex(0x484040))
}

// rustPipes is a rack of pipes that reaches a either way.
func rustPipes(s site, a float64) {
	for i, color := range []rgb{hex(0x98948c), hex(0x8c6448), hex(0x70808c)} {
		s.moved(0, 6*float64(i-1)).build(a+3, color, func(u, v float64) (float64, float64) {
			return min(a-math.Abs(u), 2.4-math.Abs(v)), 7 + math.Sqrt(max(6-v*v, 0))
		})
	}
	for u := 10 - a; u < a; u += 44 {
		s.moved(u, 0).box(1.5, 11, 10, rustIron)
	}
}

func rustHeap(s site, radius float64, color rgb) {
	s.build(radius*1.3, color, func(u, v float64) (float64, float64) {
		inside := radius - math.Hypot(u, v) + 0.22*radius*noise(51).rough(s.x+u, s.y+v, 40, 4)
		return inside, inside * 0.6
	})
}

func rustCrates(s site, columns, rows int) {
	for i := range columns * rows {
		if s.random.IntN(5) > 0 {
			crate := s.moved(float64(i%columns)*21, float64(i/columns)*29)
			crate.box(8.5, 12.5, float64(6+5*s.random.IntN(3)), ramp{0x8c6c48, 0x84483c, 0x68747c, 0xa08c64}.at(s.random.Float64()))
		}
	}
}

// rustApron is trodden, oily ground, to a share t.
func rustApron(s spot, x, y, t float64, color rgb) spot {
	stains := noise(52).rough(x, y*0.5, 70, 4)
	s.color, s.height, s.growth = s.color.mix(color.times(1+0.22*stains), t*0.9), s.height*(1-t), s.growth*clamp(1-2*t)
	return s
}

// rustWithin is 1 inside a ragged rectangle between two values each of x and along.
func rustWithin(x, y, left, right, near, far float64) float64 {
	inside := min(x-margin-left, right+margin-x, length-y-near, far-length+y)
	return step(-40, 30, inside+36*noise(53).rough(x, y, 120, 4))
}

func rustRailYard(p *plan) *land {
	l := rustLand(p, func(x, y float64) spot {
		yard := rustWithin(x, y, 120, 1160, 270, 1740)
		return rustApron(rustBadlandsGround(x, y, rustClearance(p, x, y)), x, y, yard, hex(0x7c7870))
	})
	rustRoundhouse(l.flatSite(640, 480))
	rustShed(l.flatSite(335, 1150), 46, 130, rustRoofs.at(0))
	rustShed(l.flatSite(1050, 1400), 56, 150, rustRoofs.at(0.33))
	rustShed(l.flatSite(120, 1000), 36, 70, rustRoofs.at(1))
	rustCrates(l.flatSite(295, 1520), 5, 7)
	rustCrates(l.flatSite(1000, 1190), 6, 4)
	rustCrates(l.flatSite(90, 1400), 4, 8)
	for i, along := range []float64{990, 900, 820} {
		rustHeap(l.flatSite(1070+22*float64(i), along), 62-8*float64(i), hex(0x7c5444))
	}
	rustTank(l.flatSite(1050, 1650), 34, hex(0x9c9488))
	for _, s := range l.sites(p, "gun") {
		rustGunPad(s)
	}
	return rustScrub(l)
}

// rustRoundhouse is two crescents of engine stalls about a turntable, which carries the main line.
func rustRoundhouse(s site) {
	const pit, doors, back, stall = 96, 205, 345, math.Pi / 14
	for i := range 28 {
		ray := s.turned(stall * float64(i))
		if math.Abs(math.Cos(ray.turn)) < 0.6 {
			continue
		}
		ray.moved(155, 0).build(70, rustBallast.times(0.7), func(u, v float64) (float64, float64) {
			return min(60-math.Abs(u), 11-math.Abs(v), 3*math.Sin(u*0.7)), 0.6
		})
		ray.moved(155, 7).box(60, 1, 1.6, hex(0xa8a4a4))
		ray.moved(155, -7).box(60, 1, 1.6, hex(0xa8a4a4))
		const mid = (doors + back) / 2
		ray.moved(mid, 0).build(90, hex(0x70787c).mix(hex(0x8c604c), s.between(0, 0.7)), func(u, v float64) (float64, float64) {
			eaves := (u+mid)*math.Tan(stall/2) - math.Abs(v)
			return min(eaves+0.5, (back-doors)/2-math.Abs(u)), 20 + 0.4*eaves + 0.3*math.Sin(u)
		})
		ray.moved(mid+12, 0).box(30, 4, 35, hex(0x98acb4))
		rustChimney(ray.moved(doors+22, 0).raised(20), 4, 20)
	}
	s.build(pit+8, rustConcrete, func(u, v float64) (float64, float64) {
		return min(5-math.Abs(math.Hypot(u, v)-pit), math.Abs(u)-44), 2
	})
	s.build(pit, hex(0x6c645c), func(u, v float64) (float64, float64) {
		r := math.Hypot(u, v)
		return min(pit-5-r, math.Abs(u)-44), -12 + 2*step(3, 1, math.Abs(r-72))
	})
	s.moved(45, 0).box(4, pit-10, 7, hex(0x84483c))
	s.moved(-45, 0).box(4, pit-10, 7, hex(0x84483c))
}

func rustFortCrossing(p *plan) *land {
	river := p.lane("river")
	l := rustLand(p, func(x, y float64) spot {
		bank := river.outside(x, y) - 6 + 7*noise(54).rough(x, y, 60, 3)
		s := rustBadlandsGround(x, y, min(rustClearance(p, x, y), bank-30))
		s = rustApron(s, x, y, rustWithin(x, y, 0, 450, 880, 1360), hex(0xb49c78))
		s.color = s.color.mix(hex(0x6c8450), step(85, 15, bank+30*noise(55).rough(x, y, 70, 3))*0.75).mix(hex(0xb8ac88), step(12, 4, bank))
		s.height -= 9 * step(14, -2, bank)
		s.growth = max(s.growth, step(70, 25, bank)*step(6, 20, rustClearance(p, x, y))) * step(10, 16, bank)
		depth := -bank/70 + 0.25*noise(56).rough(x, y*0.5, 60, 4)
		s.color = s.color.mix(ramp{0x84a48c, 0x4c8884, 0x346c74}.at(depth), step(1, -1, bank))
		if bank < 0 {
			s.wet, s.height = true, s.height+0.7*noise(57).rough(x, y*0.5, 12, 2)
		}
		return s
	})
	for _, approach := range [][2]float64{{-20, 480}, {700, 800}} {
		rustCrossroad(l, approach[0], approach[1], 940)
	}
	for _, x := range []float64{484, 696} {
		l.flatSite(x, 940).box(18, 38, 2, rustConcrete)
	}
	rustFort(l.flatSite(255, 1180))
	for _, s := range append(l.sites(p, "gun"), l.sites(p, "bridgehead")...) {
		rustGunPad(s)
	}
	return rustScrub(l)
}

// rustCrossroad paves a road across the picture.
func rustCrossroad(l *land, left, right, along float64) {
	l.around((left+right)/2+margin, length-along, (right-left)/2, func(s *spot, dx, dy float64) {
		if off := math.Abs(dy); off < 33 {
			worn := noise(21).rough(dx, dy, 18, 3)
			s.color = s.color.mix(rustDirt.times(1+0.1*worn-0.1*step(4, 1, math.Abs(off-13))), step(32, 27, off+3*worn))
			s.height, s.growth, s.way = 0, 0, roadway
		}
	})
}

// rustFort is a square of mud-brick walls with a bastion at each corner.
func rustFort(s site) {
	const a, b = 130, 120
	brick := hex(0xbc9468)
	s.box(a, b, 0, hex(0xa88c68))
	s.build(200, brick, func(u, v float64) (float64, float64) {
		inside := min(a-math.Abs(u), b-math.Abs(v))
		battlement := step(-5, -7, inside) * step(-0.2, 0.2, math.Sin((u+v)*0.45))
		return min(10-math.Abs(inside), max(math.Abs(u)-22, -v)), 18 + 4*battlement
	})
	for _, corner := range [][2]float64{{a, b}, {-a, b}, {a, -b}, {-a, -b}} {
		s.moved(corner[0], corner[1]).tower(38, 22, 0, brick.times(0.92))
		s.moved(corner[0], corner[1]).ring(37, 5, 27, brick)
	}
	rustShed(s.moved(0, -80), 76, 20, rustRoofs.at(0.33))
	rustShed(s.moved(-90, 6), 18, 56, rustRoofs.at(0))
	rustCrates(s.moved(72, -30), 2, 4)
	s.box(40, 40, 12, rustConcrete)
}

func rustRefinery(p *plan) *land {
	l := rustLand(p, func(x, y float64) spot {
		along, clearance := length-y, rustClearance(p, x, y)
		wall := rustLakeWall(x, y) - 180*step(200, 620, along) - 400*step(1000, 1700, along)
		s := rustBlend(step(1100, 1750, along),
			func() spot {
				return rustFlood(rustCanyonGround(x, y, wall, clearance, 0), x, y, wall, clearance, step(580, 220, along))
			},
			func() spot { return rustBadlandsGround(x, y, clearance) })
		return rustApron(s, x, y, rustWithin(x, y, 150, 1130, 580, 1680), hex(0x70747c))
	})
	for _, farm := range []site{l.flatSite(870, 770), l.flatSite(330, 1340)} {
		farm.box(160, 150, 4, rustConcrete)
		farm.box(154, 144, 0, hex(0x5c6468))
		rustPipes(farm.moved(0, 90), 100)
		rustPipes(farm.moved(0, -90), 100)
	}
	rustPipes(l.flatSite(325, 1050), 175)
	rustPipes(l.flatSite(910, 1050), 210)
	rustPipes(l.flatSite(715, 1250).turned(math.Pi/2), 300)
	for i, at := range [][2]float64{{240, 760}, {400, 780}, {230, 925}, {395, 940}} {
		rustTank(l.flatSite(at[0], at[1]), 62, hex(0xb0b8bc).mix(hex(0x986c50), 0.25*float64(i%3)))
	}
	rustCracker(l.flatSite(920, 1270))
	for i := range 4 {
		s := l.flatSite(220+75*float64(i), 1130)
		s.tower(31, 4, 0, rustIron)
		s.tower(27, 12, 27, hex(0xb4b0a8))
	}
	rustShed(l.flatSite(980, 1570), 110, 38, rustRoofs.at(0))
	for _, s := range l.sites(p, "silo") {
		rustGunPad(s)
	}
	return rustScrub(l)
}

// rustCracker is the heart of the refinery: columns and chimneys in a thicket of pipes.
func rustCracker(s site) {
	s.box(170, 190, 1, hex(0x948c80))
	for i := range 5 {
		rustPipes(s.moved(0, float64(i-2)*76), 165)
	}
	for i := range 3 {
		rustPipes(s.moved(float64(i-1)*110+30, 0).turned(math.Pi/2).raised(4), 180)
	}
	for i := range 12 {
		at := s.moved(float64(i%3-1)*110-24, float64(i/3)*76-114)
		switch i % 5 {
		case 0, 3:
			at.tower(27, 34, 0, rustIron)
			at.ring(26, 2, 37, hex(0xa8905c))
			at.tower(19, at.between(60, 100), 12, hex(0xa8a8a4))
		case 1:
			rustChimney(at, 14, 120)
		case 2:
			rustShed(at, 34, 22, rustRoofs.at(at.random.Float64()))
		default:
			for _, v := range []float64{-13, 13} {
				at.moved(0, v).build(40, hex(0x98a0a0), func(u, v float64) (float64, float64) {
					r := math.Hypot(max(math.Abs(u)-22, 0), v)
					return 11 - r, 8 + math.Sqrt(max(121-r*r, 0))
				})
			}
		}
	}
}
