package main

import "math"

// What painters use to lay a picture out, in the coordinates of the plans.

// flatSite is a site at height 0, at a place on the field.
func (l *land) flatSite(x, along float64) site {
	return site{land: l, x: x + margin, y: length - along}
}

// uprightSite is a site at a place on the field, facing up the picture: u is ahead, and v to the right.
func (l *land) uprightSite(x, along float64) site { return l.site(x+margin, length-along, -math.Pi/2) }

// brush visits the spots within reach of a site, on its own axes.
func (s site) brush(reach float64, visit func(p *spot, u, v float64)) {
	sin, cos := math.Sincos(s.turn)
	s.around(s.x, s.y, reach, func(p *spot, dx, dy float64) { visit(p, dx*cos+dy*sin, dy*cos-dx*sin) })
}

// insideBox returns how far a point lies inside a box that reaches a and b either way.
func insideBox(u, v, a, b float64) float64 { return min(a-math.Abs(u), b-math.Abs(v)) }

// ruled returns how much of a pixel is covered by lines of a thickness, drawn at every pitch.
func ruled(v, pitch, thickness float64) float64 {
	return clamp(thickness/2 + 0.5 - math.Abs(v-pitch*math.Round(v/pitch)))
}

// tileRoll returns a number from 0 to 1 for the tile of a grid in which a point lies.
func tileRoll(u, v, a, b float64) float64 {
	return float64(noise(40).hash(int(math.Floor(u/a)), int(math.Floor(v/b)))>>16) / 65536
}

// insideOval returns roughly how far a pixel lies inside an oval on the field.
func insideOval(x, y, atX, along, across, tall float64) float64 {
	dx, dy := (x-margin-atX)/across, (length-y-along)/tall
	return (1 - math.Sqrt(dx*dx+dy*dy)) * min(across, tall)
}

// awayFromEnds is 0 at both ends of a picture, where it must be like its neighbours, and 1 between.
func awayFromEnds(y float64) float64 { return step(110, 340, min(y, length-y)) }

// blended goes a share of the way from one ground to another, which is worked out only if it shows.
func blended(from spot, share float64, other func() spot) spot {
	if share <= 0 {
		return from
	}
	to := other()
	return spot{
		color: from.color.mix(to.color, share), height: lerp(from.height, to.height, share),
		growth: lerp(from.growth, to.growth, share), wet: share < 0.5 && from.wet || share >= 0.5 && to.wet,
	}
}
