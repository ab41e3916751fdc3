package main

import "math"

// buildPainted is build for a shape whose colour varies.
func (s site) buildPainted(reach float64, form func(u, v float64) (inside, tall float64, color rgb)) {
	sin, cos := math.Sincos(s.turn)
	s.around(s.x, s.y, reach, func(p *spot, dx, dy float64) {
		inside, tall, color := form(dx*cos+dy*sin, dy*cos-dx*sin)
		if cover := clamp(inside + 0.5); cover > 0 {
			*p = spot{color: p.color.mix(color, cover), height: lerp(p.height, s.floor+tall, cover)}
		}
	})
}

// spar lays a pole, pipe or rope between two points on a site's axes. It lies a little above
// whatever is there, since anything taller would cast the shadow of a wall.
func (s site) spar(u0, v0, u1, v1, half float64, color rgb) {
	a, b := s.moved(u0, v0), s.moved(u1, v1)
	reach := math.Hypot(b.x-a.x, b.y-a.y) / 2
	cos, sin := (b.x-a.x)/reach/2, (b.y-a.y)/reach/2
	s.around((a.x+b.x)/2, (a.y+b.y)/2, reach+half, func(p *spot, dx, dy float64) {
		inside := half - math.Hypot(max(math.Abs(dx*cos+dy*sin)-reach, 0), dy*cos-dx*sin)
		if cover := clamp(inside + 0.5); cover > 0 {
			p.color, p.height, p.growth = p.color.mix(color, cover), p.height+math.Sqrt(max(inside, 0)*half)*1.3, 0
		}
	})
}

// gabled builds a house whose ridge runs along u. Its roof is ribbed, and streaked with a second colour.
func (s site) gabled(a, b, tall float64, roof, streaks rgb) {
	s.buildPainted(math.Hypot(a, b), func(u, v float64) (float64, float64, rgb) {
		worn := step(0.05, 0.4, noise(40).rough(s.x+u, s.y+v*0.3, 26, 3))
		color := roof.mix(streaks, worn).times(1 + 0.07*math.Sin(u*1.3) - 0.25*step(1.6, 0.4, math.Abs(v)))
		return min(a-math.Abs(u), b-math.Abs(v)), tall + (b-math.Abs(v))*0.5, color
	})
}

// offLine returns how far v is from the nearest multiple of pitch.
func offLine(v, pitch float64) float64 { return math.Abs(v - pitch*math.Round(v/pitch)) }

// slabbed returns weathered concrete, cast in slabs of a size.
func slabbed(x, y, size float64, color rgb) rgb {
	own := float64(noise(41).hash(int(math.Floor(x/size)), int(math.Floor(y/size)))&255) / 255
	joint := step(1.3, 0.3, min(offLine(x, size), offLine(y, size)))
	return color.times(0.95 + 0.1*own + 0.12*noise(42).rough(x, y, 50, 4) - 0.2*joint)
}
