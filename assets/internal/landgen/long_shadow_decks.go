package main

import "math"

var flagshipSides = [...]float64{-1, 1}

func flagshipHull(p *plan) *land {
	f := newFlagship(p, flagshipParallel)
	flagshipStencil(f.place(640, 1080), 420, flagshipRed, func(u, v float64) float64 {
		v -= 0.7*math.Abs(u) - 90
		return min(290-math.Abs(u), 150-math.Abs(v), 30-math.Abs(math.Remainder(v, 120)))
	})
	f.spine(0, length)
	f.mounts(44, "hatch")
	return f.aloft(0, cloudSeaCover)
}

func flagshipTail(p *plan) *land {
	const stern, full = 340, 1800
	beam := func(along float64) float64 {
		return flagshipBeam * math.Pow(math.Sin(clamp((along-stern)/(full-stern))*math.Pi/2), 0.85)
	}
	f := newFlagship(p, beam)
	fins := f.place(640, 800)
	fins.floor = 22
	fin := func(u, v float64) float64 { // less the envelope, which stands above it
		u = math.Abs(u)
		return min(610-u, (v+520-0.62*u)*0.85, 330-0.1*u-v, u-beam(800-v)+5, math.Hypot(u-390, v-40)-150)
	}
	flagshipPlating(fins, 820, fin, 44, 150, flagshipFabric)
	flagshipStencil(fins, 820, flagshipRed, func(u, v float64) float64 {
		return min(fin(u, v)-10, max(min(v-235+0.1*math.Abs(u), 33-math.Abs(math.Remainder(u, 88))), 60-(v+520-0.62*math.Abs(u))))
	})
	for _, side := range flagshipSides {
		duct := fins.moved(side*390, 40)
		for i := range 3 {
			flagshipTruss(duct.turned(float64(i)*math.Pi/3).raised(-14), 150, 7)
		}
		duct.build(185, flagshipPlate, func(u, v float64) (float64, float64) {
			off := math.Hypot(u, v) - 162
			return 15 - math.Abs(off), 6 + math.Sqrt(max(225-off*off, 0))
		})
		duct.tower(44, 6, 0, flagshipFrame)
		pod := fins.moved(side*200, 300).raised(4)
		flagshipPod(pod, 34, 110, flagshipPlate)
		f.screws = append(f.screws, pod.moved(0, 100))
	}
	rudder := f.place(640, 830)
	rudder.build(340, flagshipRed, func(u, v float64) (float64, float64) {
		half := 15 * (1 - v*v/(330*330))
		return half - math.Abs(u), 70 + 110*step(-330, 60, v) - 2*math.Abs(u) - 0.12*v
	})
	f.spine(1600, length)
	battery := f.place(640, 1450).raised(6)
	flagshipPlating(battery, 380, flagshipBlock(290, 210, 120), 58, 70, flagshipPlate)
	battery.ring(150, 10, 3, flagshipBrass)
	battery.tower(140, 1, 0, flagshipFrame)
	for i := range 4 {
		flagshipTruss(battery.turned(float64(i)*math.Pi/4).raised(2), 136, 8)
	}
	for _, side := range flagshipSides {
		flagshipVent(battery.moved(side*225, 0), 26, 60)
	}
	f.mounts(32, "mount")
	return f.aloft(2, cloudSeaCover)
}

func flagshipEngines(p *plan) *land {
	f := newFlagship(p, flagshipParallel)
	flagshipStencil(f.place(640, 1040), 290, flagshipBone, func(u, v float64) float64 { return 270 - math.Hypot(u, v) })
	flagshipBadge(f.place(640, 1040), 225, flagshipRed)
	f.spine(0, 700)
	f.spine(1380, length)
	for _, s := range f.sites(p, "engine") {
		side := math.Copysign(1, s.x-middle)
		s.floor = 96
		flagshipTruss(s.moved(-side*110, 70).turned(-side*0.35), 110, 12)
		flagshipTruss(s.moved(-side*110, -70).turned(side*0.35), 110, 12)
		flagshipPlating(s.moved(-side*110, 0).raised(14), 130, flagshipBlock(100, 36, 16), 30, 80, flagshipPlate)
		flagshipPod(s.raised(10), 66, 180, flagshipPlate)
		flagshipStencil(s, 190, flagshipRed, func(u, v float64) float64 { return min(62-math.Abs(u), -v-108) })
		f.screws = append(f.screws, s.moved(0, 166))
	}
	for _, along := range []float64{520, 1560} {
		gantry := f.place(640, along).raised(8)
		flagshipPlating(gantry, 320, flagshipBlock(290, 72, 40), 48, 62, flagshipPlate)
		flagshipVent(gantry.moved(-108, 0), 22, 38)
		flagshipVent(gantry.moved(108, 0), 22, 38)
	}
	f.mounts(32, "mount")
	f.mounts(44, "hatch")
	return f.aloft(3, cloudSeaCover)
}

func flagshipDeck(p *plan) *land {
	f := newFlagship(p, flagshipParallel)
	f.spine(0, length)
	deck := f.place(640, 1040).raised(22)
	for _, s := range f.sites(p, "mount") {
		s.floor = deck.floor - 10
		flagshipPlating(s, 110, flagshipBlock(84, 62, 40), 40, 40, flagshipPlate)
	}
	flagshipPlating(deck, 780, flagshipBlock(280, 700, 110), 13, 170, hex(0x8c8068))
	flagshipStencil(deck, 780, flagshipBone.times(1.05), func(u, v float64) float64 {
		u = math.Abs(u)
		edge, centre := min(3-math.Abs(u-232), 600-math.Abs(v)), min(4-u, 26-math.Abs(math.Remainder(v, 90)), 560-math.Abs(v))
		keys := min(180-u, 32-math.Abs(v-640), 11-math.Abs(math.Remainder(u, 42)))
		arrows := min(150-u, 45-math.Abs(v+630-0.5*u), 9-math.Abs(math.Remainder(v+630-0.5*u, 36)))
		return max(edge, centre, keys, arrows)
	})
	for _, s := range f.sites(p, "lift") {
		s.box(78, 70, 0, flagshipFrame)
		flagshipStencil(s, 110, flagshipBrass.times(1.2), func(u, v float64) float64 {
			return min(78-math.Abs(u), 70-math.Abs(v), 6-math.Abs(math.Remainder(u+v, 24)))
		})
		s.box(66, 58, 0, flagshipPlate)
	}
	island := f.place(985, 1040).raised(40)
	flagshipPlating(island, 260, flagshipBlock(78, 230, 50), 34, 50, flagshipPlate)
	flagshipPlating(island.moved(0, -60).raised(26), 150, flagshipBlock(56, 120, 36), 30, 40, flagshipBone)
	for _, v := range []float64{100, 170} {
		island.moved(0, v).tower(29, 50, 0, flagshipRed)
		island.moved(0, v).tower(19, 40, 0, flagshipFrame.times(0.8))
	}
	f.mounts(32, "mount", "island")
	return f.aloft(4, cloudSeaCover)
}

func flagshipGuns(p *plan) *land {
	f := newFlagship(p, flagshipParallel)
	f.spine(0, length)
	deck := f.place(640, 1040).raised(14)
	for _, s := range f.sites(p, "mount") {
		s.floor = deck.floor - 14
		flagshipPlating(s.moved(math.Copysign(50, middle-s.x), 0), 170, flagshipBlock(120, 90, 70), 40, 46, flagshipRed)
	}
	flagshipPlating(deck, 800, flagshipBlock(310, 720, 70), 62, 90, hex(0x78847f))
	flagshipPlating(deck.raised(14), 740, flagshipBlock(180, 690, 80), 45, 70, flagshipPlate.times(1.12))
	for _, way := range p.Lanes {
		x := way.Points[0].X // the track runs on a little past the buffers
		f.rails(lane{Points: []struct{ Along, X, Width float64 }{{356, x, 40}, {1710, x, 40}}}, flagshipPlate)
	}
	for i, s := range f.sites(p, "barbette") {
		s.build(125, flagshipFrame, func(u, v float64) (float64, float64) {
			return 112 + 3*math.Tanh(3*math.Sin(40*math.Atan2(v, u))) - math.Hypot(u, v), 6
		})
		s.tower(102, 12, 0, flagshipRed)
		s.tower(88, 14, 0, flagshipPlate)
		side := float64(1 - i%2*2)
		flagshipVent(s.moved(side*110, -175), 30, 24)
		if i < 2 {
			flagshipVent(s.moved(0, -225), 36, 60)
		}
	}
	f.mounts(32, "mount", "magazine")
	return f.aloft(5, cloudSeaCover)
}

func flagshipBow(p *plan) *land {
	const shoulder, nose = 700, 1720
	f := newFlagship(p, func(along float64) float64 {
		return flagshipBeam * math.Pow(clamp(1-math.Pow(clamp((along-shoulder)/(nose-shoulder)), 2.3)), 0.62)
	})
	prow := f.place(640, 1480)
	flagshipStencil(prow, 420, flagshipRed, func(u, v float64) float64 { return 60 + 0.6*math.Abs(u) - v })
	flagshipStencil(prow, 420, flagshipBrass.times(1.15), func(u, v float64) float64 { return 12 - math.Abs(84+0.6*math.Abs(u)-v) })
	flagshipBadge(prow.moved(0, -30), 84, flagshipBone.times(1.5))
	spike := f.place(640, 1730)
	spike.floor = 40
	flagshipPod(spike, 15, 110, flagshipBrass)
	f.spine(0, 500)
	bridge := f.place(640, 800).raised(12)
	flagshipPlating(bridge.moved(0, 320), 340, flagshipBlock(300, 70, 50), 48, 62, flagshipPlate)
	flagshipPlating(bridge.raised(14), 520, func(u, v float64) float64 {
		return min(flagshipBlock(235, 440, 90)(u, v), (v+470-1.1*math.Abs(u))*0.67)
	}, 46, 66, flagshipBone.times(0.9))
	hall := bridge.moved(0, 230).raised(20)
	flagshipPod(hall, 92, 170, flagshipFrame)
	flagshipStencil(hall, 170, hex(0x78a4b4).times(1.25), func(u, v float64) float64 {
		return min(66-math.Abs(u), 126-math.Abs(v), 15-math.Abs(math.Remainder(v-18, 36)), 9.5-math.Abs(math.Remainder(u, 22)))
	})
	for _, side := range flagshipSides {
		flagshipVent(hall.moved(side*160, -30).raised(-6), 26, 70)
	}
	for _, cradle := range f.sites(p, "cradle") {
		cradle.ring(150, 18, 10, flagshipRed)
		cradle.tower(141, -24, 0, flagshipFrame)
		for i := range 4 {
			flagshipTruss(cradle.turned(float64(i)*math.Pi/4).raised(-16), 138, 8)
		}
		cradle.ring(56, 12, -6, flagshipBrass)
	}
	f.mounts(32, "mount", "clamp")
	return f.aloft(6, func(x, y float64) float64 {
		return lerp(cloudBrokenCover(x, y), cloudSeaCover(x, y), step(400, 1400, y))
	})
}
