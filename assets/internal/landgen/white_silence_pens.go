package main

import "math"

var polarConcrete = hex(0x828c94)

// polarListeningPost is a station on a rock in the glacier, above the icefall that ends in the fjord.
func polarListeningPost(p *plan) *land {
	sea := p.lane("sea")
	l := newLand(48, polarSky, func(x, y float64) spot {
		inland := math.Hypot(x-middle, max(y-170, 0)) - 350
		return polarFjordGround(x, y, inland, sea, func() spot {
			ice := polarGlacier(x, y, step(1080, 820, y)*step(200, 420, y))
			rock := 300 - math.Hypot((x-middle)*0.72, y-1300)
			ice = polarCrags(ice, x, y, min(rock, 75))
			yard := step(55, 95, rock)
			return spot{color: ice.color.mix(hex(0xa4b6c2).times(1+0.1*noise(59).rough(x, y, 40, 4)), yard), height: lerp(ice.height, 22, yard)}
		})
	})
	post := l.site(middle, 1290, 0)
	for _, pad := range append(l.sites(p, "battery"), l.sites(p, "mast")...) {
		post.spar(0, 0, pad.x-post.x, pad.y-post.y, 3, hex(0x687480))
		pad.tower(38, 2, 0, polarConcrete)
	}
	post.gabled(170, 13, 8, hex(0x687884), polarSnow)
	polarRadome(post.moved(0, -20), 92)
	polarRadome(post.moved(-185, -30), 56)
	polarRadome(post.moved(185, -30), 56)
	for _, u := range []float64{-130, -85, 85, 130} {
		post.moved(u, 92).turned(math.Pi/2).gabled(34, 16, 8, hex(0x845448), polarSnow)
	}
	return l
}

func polarRadome(s site, radius float64) {
	s.tower(radius+8, 8, 0, hex(0x5c6874))
	s.buildPainted(radius, func(u, v float64) (float64, float64, rgb) {
		r := math.Hypot(u, v) + 0.01
		over := math.Asin(clamp(r/radius)) * radius / r // the struts crowd together towards the rim
		strut := radius
		for i := range 3 {
			sin, cos := math.Sincos(float64(i) * math.Pi / 3)
			strut = min(strut, offLine((u*cos+v*sin)*over, 24))
		}
		return radius - r, 10 + 0.75*math.Sqrt(max(radius*radius-r*r, 0)), hex(0xb8c4c8).times(1 - 0.3*step(1.4, 0.4, strut))
	})
}

// polarPens is the head of the fjord: two moles, a basin, and six pens under one roof.
func polarPens(p *plan) *land {
	sea := p.lane("sea")
	l := newLand(49, polarSky, func(x, y float64) spot {
		inland := max(math.Abs(x-middle)-350-290*step(1800, 1250, y), 470-y)
		return polarFjordGround(x, y, inland, sea, func() spot { return polarGlacier(x, y, 0) })
	})
	paved := func(s site, a, b, tall float64) {
		s.floor = 0
		s.buildPainted(math.Hypot(a, b), func(u, v float64) (float64, float64, rgb) {
			inside := min(a-math.Abs(u), b-math.Abs(v))
			drift := step(0.2, 0.4, noise(60).rough((s.x+u)*0.5, s.y+v, 70, 4))
			return inside, tall + 2*step(5, 4, inside), slabbed(s.x+u, s.y+v, 40, polarConcrete).mix(polarSnow, drift*0.7)
		})
	}
	for _, head := range l.sites(p, "mole") {
		side := math.Copysign(1, head.x-middle)
		head.floor = 0
		paved(head.moved(side*175, 0), 175, 22, 10)
		head.tower(52, 12, 0, polarConcrete.times(0.85))
		head.ring(48, 7, 16, polarConcrete)
	}
	for _, quay := range l.sites(p, "quay") {
		side := math.Copysign(1, quay.x-middle)
		paved(quay.moved(side*25, -150), 90, 400, 10)
		quay.floor = 10
		quay.ring(36, 5, 4, polarConcrete.times(0.8))
		quay.moved(side*30, 150).turned(math.Pi/2).gabled(70, 34, 12, hex(0x5c7078), polarSnow)
		polarOilTank(quay.moved(side*35, -110), 38, hex(0x6c7c84))
		polarCrane(quay.moved(-side*30, -210).turned(math.Pi/2 + side*1.1))
	}
	for i := range 7 {
		paved(l.site(middle+160*float64(i-3), 760, 0), 17, 130, 9)
	}
	polarPenRoof(site{land: l, x: middle, y: 520})
	return l
}

func polarCrane(s site) {
	paint := hex(0x8c7c50)
	s.box(18, 18, 12, hex(0x4c545c))
	for u := -20.0; u < 120; u += 14 {
		s.spar(u, -6, u+7, 6, 1, paint)
		s.spar(u+7, 6, u+14, -6, 1, paint)
	}
	s.spar(-30, -7, 122, -6, 1.8, paint)
	s.spar(-30, 7, 122, 6, 1.8, paint)
	s.moved(-8, 0).box(16, 11, 26, paint)
}

// polarPenRoof is seen a little from the front, so that the mouths of the pens show.
func polarPenRoof(s site) {
	const across, deep, front = 530.0, 170.0, 62.0
	s.buildPainted(math.Hypot(across, deep), func(u, v float64) (float64, float64, rgb) {
		inside, bay := min(across-math.Abs(u), deep-math.Abs(v)), offLine(u-80, 160)
		if up := (deep - v) / front; up < 1 {
			arch := 1 - math.Hypot(bay/62, up/0.78)
			if math.Abs(u) < 480 && arch > 0 {
				return inside, 0, hex(0x1f5064).mix(hex(0x1c2c3c), up*2.5)
			}
			return inside, 9 + 44*up, polarConcrete.times(0.9 + 0.2*noise(61).rough(u*3, v, 60, 3) + 0.25*step(-0.14, -0.1, arch))
		}
		color, tall := slabbed(u, v, 80, polarConcrete.times(1.1)), 53+5*step(9, 7, min(inside, deep-front-v))
		if v < 60 {
			tall += 9 * step(66, 60, bay) * math.Sqrt(clamp(1-math.Pow(offLine(v, 24)/9, 2))) * step(14, 16, inside)
		}
		color = color.mix(hex(0x844448), 0.8*step(11, 10, math.Abs(v-84))*step(44, 43, bay))
		drift := step(0, 0.25, noise(62).rough(u*0.5, v+u*0.2, 90, 5)-v/330-0.12)
		return inside, tall + 2*drift, color.mix(polarSnow, drift*0.9)
	})
}
