package main

import "math"

// The envelope's half-width, and the height of its back.
const (
	flagshipBeam = 380
	flagshipBack = 0.42 * flagshipBeam
)

var (
	flagshipFabric = hex(0x929ca4)
	flagshipPlate  = hex(0x7c8690)
	flagshipFrame  = hex(0x58626e)
	flagshipRed    = hex(0x7c3e3e)
	flagshipBone   = hex(0xbcb8a4)
	flagshipBrass  = hex(0xa08c5c)
)

// flagshipAir marks where there is no ship. Building fades a spot's lamplight by as much as it covers
// it, so what is left of this says how much sky shows through.
const flagshipAir = 1e-4

// A flagship is one stretch of the airship, to be built on and then set above the clouds.
type flagship struct {
	*land
	plan   *plan
	screws []site
}

// newFlagship stretches the envelope, whose half-width depends on the distance up the picture.
func newFlagship(p *plan, beam func(along float64) float64) *flagship {
	return &flagship{plan: p, land: newLand(11, cloudSunlight, func(x, y float64) spot {
		air := spot{color: hex(0x303844), lamp: rgb{r: flagshipAir}}
		radius, off := beam(length-y), x-middle
		cover := clamp(radius - math.Abs(off))
		if cover == 0 {
			return air
		}
		s := flagshipSkin(off/radius, radius, x, y)
		s.color, s.lamp = air.color.mix(s.color, step(0, 4, radius-math.Abs(off))), air.lamp.times(1-cover)
		return s
	})}
}

func flagshipParallel(float64) float64 { return flagshipBeam }

// flagshipSkin is fabric that sags between girders and ring frames. Across runs from -1 to 1.
func flagshipSkin(across, radius, x, y float64) spot {
	const girders, bay = 17, 128
	round := math.Asin(across) / math.Pi * girders
	girder, frame := math.Abs(round-math.Floor(round)-0.5), math.Abs(math.Remainder(y, bay))
	sag := math.Sqrt(math.Sin(math.Pi*girder)) * step(0, 22, frame)
	patch := float64(noise(60).hash(int(math.Round(round)), wrap(int(y/bay), length/bay))&255) / 255
	c := flagshipFabric.times(0.93 + 0.1*patch + 0.07*noise(61).rough(x*5, y, 130, 3))
	if band := math.Abs(round); band > 4.5 && band < 5.5 {
		c = flagshipRed.times(0.95 + 0.1*patch)
	}
	c = c.times(1 + 0.2*step(0.3, 0, math.Abs(across+0.42)) - 0.16*across)
	c = c.mix(flagshipFrame, 0.5*max(step(2, 0.6, girder*radius*math.Pi/girders*math.Sqrt(1-across*across)), step(2, 0.6, frame)))
	height := 0.42*radius*math.Sqrt(1-across*across) - 2.6*sag
	if hoop := step(9, 8, math.Abs(math.Remainder(y-256, 512))); hoop > 0 {
		c, height = c.mix(flagshipPlate, hoop), height+3*hoop+step(3, 1, math.Hypot(math.Remainder(round*70, 14), frame))
	}
	return spot{color: c, height: height}
}

// place is a site at the height of the ship's back, given as the plans give theirs.
func (f *flagship) place(x, along float64) site {
	return site{land: f.land, x: x + margin, y: length - along, floor: flagshipBack}
}

// flagshipBlock is a rectangle with its corners cut off.
func flagshipBlock(a, b, cut float64) func(u, v float64) float64 {
	return func(u, v float64) float64 {
		u, v = a-math.Abs(u), b-math.Abs(v)
		return min(u, v, (u+v-cut)/math.Sqrt2)
	}
}

// flagshipPlating lays a deck of staggered plates, each a by b, within a parapet.
func flagshipPlating(s site, reach float64, outline func(u, v float64) float64, a, b float64, color rgb) {
	s.build(reach, flagshipFrame, func(u, v float64) (float64, float64) {
		inside := outline(u, v)
		return inside, min(inside, 5) - 2
	})
	s.build(reach, color, func(u, v float64) (float64, float64) { return outline(u, v) - 10, 0 })
	flagshipPaint(s, reach, func(u, v float64, c rgb) rgb {
		if outline(u, v) < 10 {
			return c
		}
		column := math.Round(u / a)
		v += b * float64(noise(62).hash(int(math.Abs(column)), 0)&3) / 4
		seam := min(a/2-math.Abs(u-column*a), b/2-math.Abs(math.Remainder(v, b)))
		shade := float64(noise(63).hash(int(column), int(math.Round(v/b)))&255) / 255
		return c.times(0.92 + 0.14*shade - 0.2*step(1.4, 0.3, seam) + 0.09*noise(64).rough(s.x+u, s.y+v, 90, 3))
	})
}

// flagshipPaint recolours what is already there.
func flagshipPaint(s site, reach float64, paint func(u, v float64, c rgb) rgb) {
	s.around(s.x, s.y, reach, func(p *spot, u, v float64) { p.color = paint(u, v, p.color) })
}

// flagshipStencil paints a shape, through which the seams still show.
func flagshipStencil(s site, reach float64, color rgb, inside func(u, v float64) float64) {
	flagshipPaint(s, reach, func(u, v float64, c rgb) rgb { return c.mix(color.times(0.55+0.8*c.g), 0.88*clamp(inside(u, v)+0.5)) })
}

// flagshipBadge is the Armada's arrowhead within a broken ring.
func flagshipBadge(s site, size float64, color rgb) {
	flagshipStencil(s, size*1.2, color, func(u, v float64) float64 {
		u = math.Abs(u)
		arrow := min((v+size*1.15)*0.33-u*0.94, (size*0.2+u*0.68-v)*0.83)
		return max(arrow, min(size*0.13-math.Abs(math.Hypot(u, v)-size*0.8), -arrow-size*0.1))
	})
}

// spine lays the catwalk and its track between two distances up the picture.
func (f *flagship) spine(from, to float64) {
	for along := from; along < to; along++ {
		for off := -38.0; off <= 38; off++ {
			s, out := f.at(middle+off, length-1-along), math.Abs(off)
			rail := step(33, 35, out)
			*s = spot{color: flagshipPlate.times(1-0.15*step(1.5, 0.5, math.Abs(math.Remainder(along, 32)))).mix(flagshipFrame, rail), height: flagshipBack + 3 + 3*rail}
		}
	}
	f.rails(lane{Points: []struct{ Along, X, Width float64 }{{from, 640, 40}, {to, 640, 40}}}, flagshipPlate)
}

// mounts builds a platform under each site of these names.
func (f *flagship) mounts(radius float64, names ...string) {
	for _, name := range names {
		for _, s := range f.sites(f.plan, name) {
			s.floor += 8
			s.tower(radius+9, 2, 0, flagshipFrame)
			s.tower(radius+4, 4, 0, flagshipBrass)
			s.tower(radius, 3, 0, flagshipPlate)
		}
	}
}

// flagshipTruss is a lattice girder that reaches a either way along the site's first axis.
func flagshipTruss(s site, a, b float64) {
	s.build(a+b, flagshipFrame.times(1.15), func(u, v float64) (float64, float64) {
		chord, brace := 5-math.Abs(math.Abs(v)-b), 3-0.7*math.Abs(math.Abs(math.Remainder(u, 2*b))-math.Abs(v))
		return min(max(chord, brace), a-math.Abs(u), b+5-math.Abs(v)), max(chord, brace)
	})
}

// flagshipPod is a streamlined body that reaches b ahead and astern.
func flagshipPod(s site, a, b float64, color rgb) {
	s.build(b, color, func(u, v float64) (float64, float64) {
		radius := a * math.Sqrt(clamp(1-math.Pow(math.Abs(v)/b, 2.8)))
		return min(radius-math.Abs(u), b-math.Abs(v)), 0.7*math.Sqrt(max(radius*radius-u*u, 0)) - step(2, 0.5, math.Abs(math.Remainder(v, 36)))
	})
}

func flagshipVent(s site, a, b float64) {
	s.box(a+3, b+3, 7, flagshipPlate.times(1.15))
	s.build(a+b, flagshipFrame, func(u, v float64) (float64, float64) {
		return min(a-math.Abs(u), b-math.Abs(v)), 6 + 1.3*math.Sin(v)
	})
}

// aloft lights the ship, and sets it and its shadow on the clouds.
func (f *flagship) aloft(variety uint64, cover cloudCover) *land {
	const east, south, screwRadius = 170, 70, 128
	l, picture := cloudscape(variety, cover), f.picture()
	solid, shadow := make([]float64, len(f.spots)), make([]float64, len(f.spots))
	for i, s := range f.spots {
		solid[i] = 1 - s.lamp.r/flagshipAir
	}
	for i := range shadow {
		lift := int(90 * (l.spots[i].color.r - 0.6)) // it climbs the brighter, higher clouds
		shadow[i] = solid[index(i%width-east+lift, max(i/width-south, 0))]
	}
	shadow = blur(blur(shadow, 5), 5)
	for i := range l.spots {
		s := &l.spots[i]
		s.color, s.way = cloudShaded(s.color, shadow[i]).mix(cloudPixel(picture, i), solid[i]), f.spots[i].way
	}
	for _, screw := range f.screws {
		l.around(screw.x, screw.y, screwRadius, func(s *spot, u, v float64) {
			disc := step(1, 0.8, math.Hypot(u/screwRadius, v/15))
			s.color = s.color.mix(flagshipFrame.times(0.8).mix(flagshipRed, step(92, 100, math.Abs(u))), disc*(0.5+0.1*math.Cos(u/7)))
		})
	}
	return l
}
