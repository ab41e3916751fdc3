package main

import (
	"math"
	"slices"
)

// vec is a point or a direction in field units. Y grows downwards.
type vec struct{ x, y float64 }

func (a vec) plus(b vec) vec      { return vec{a.x + b.x, a.y + b.y} }
func (a vec) minus(b vec) vec     { return vec{a.x - b.x, a.y - b.y} }
func (a vec) times(k float64) vec { return vec{a.x * k, a.y * k} }
func (a vec) dot(b vec) float64   { return a.x*b.x + a.y*b.y }
func (a vec) length() float64     { return math.Sqrt(a.dot(a)) }

// polar is the point at a distance from the origin, some degrees clockwise from +y.
func polar(distance, degrees float64) vec {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return vec{-sin * distance, cos * distance}
}

// shape is an outline: a signed distance that is negative inside, and the corners of a box around it.
type shape struct {
	distance  func(vec) float64
	low, high vec
}

// everywhere covers any model.
var everywhere = box(0, 0, 2000, 2000, 0)

func circle(x, y, radius float64) shape {
	return shape{
		func(p vec) float64 { return p.minus(vec{x, y}).length() - radius },
		vec{x - radius, y - radius}, vec{x + radius, y + radius},
	}
}

func ring(x, y, radius, width float64) shape { return circle(x, y, radius).edge(width) }

func ellipse(x, y, rx, ry float64) shape {
	return shape{func(p vec) float64 {
		q := vec{(p.x - x) / rx, (p.y - y) / ry}
		k := q.length()
		if k < 1e-6 {
			return -min(rx, ry)
		}
		return k * (k - 1) / vec{q.x / rx, q.y / ry}.length()
	}, vec{x - rx, y - ry}, vec{x + rx, y + ry}}
}

// box is a rectangle given by its centre and size, with rounded corners.
func box(x, y, width, height, corner float64) shape {
	return shape{func(p vec) float64 {
		dx, dy := math.Abs(p.x-x)-width/2+corner, math.Abs(p.y-y)-height/2+corner
		return vec{max(dx, 0), max(dy, 0)}.length() + min(max(dx, dy), 0) - corner
	}, vec{x - width/2, y - height/2}, vec{x + width/2, y + height/2}}
}

// block is a rectangle with its corners cut off.
func block(x, y, width, height, cut float64) shape {
	s := box(x, y, width, height, 0)
	s.distance = func(p vec) float64 {
		dx, dy := math.Abs(p.x-x)-width/2, math.Abs(p.y-y)-height/2
		return max(dx, dy, (dx+dy+cut)/math.Sqrt2)
	}
	return s
}

// band is everything between two values of y, and lane between two of x.
func band(from, to float64) shape { return box(0, (from+to)/2, 2000, math.Abs(to-from), 0) }
func lane(from, to float64) shape { return box((from+to)/2, 0, math.Abs(to-from), 2000, 0) }

func pairs(xy []float64) []vec {
	points := make([]vec, len(xy)/2)
	for i := range points {
		points[i] = vec{xy[2*i], xy[2*i+1]}
	}
	return points
}

// mirrored adds the left half to the right half of an outline.
func mirrored(xy []float64) []vec {
	points := pairs(xy)
	for _, p := range slices.Backward(pairs(xy)) {
		if p.x != 0 {
			points = append(points, vec{-p.x, p.y})
		}
	}
	return points
}

// poly joins x, y pairs with straight edges, and sym does so for one half of a symmetric outline.
func poly(xy ...float64) shape { return polygon(pairs(xy)) }
func sym(xy ...float64) shape  { return polygon(mirrored(xy)) }

// curve and symCurve are poly and sym with the corners smoothed away.
func curve(xy ...float64) shape    { return polygon(smoothed(smoothed(pairs(xy)))) }
func symCurve(xy ...float64) shape { return polygon(smoothed(smoothed(mirrored(xy)))) }

// smoothed is one round of Chaikin's corner cutting.
func smoothed(points []vec) []vec {
	var cut []vec
	for i, a := range points {
		step := points[(i+1)%len(points)].minus(a)
		cut = append(cut, a.plus(step.times(.25)), a.plus(step.times(.75)))
	}
	return cut
}

// star has points that alternate between two radii. One tip is at +y.
func star(tips int, outer, inner float64) shape {
	var points []vec
	for i := range tips {
		step := 360 / float64(tips)
		points = append(points, polar(outer, step*float64(i)), polar(inner, step*(float64(i)+.5)))
	}
	return polygon(points)
}

// regular is a regular polygon with a flat side towards +y.
func regular(sides int, radius float64) shape {
	var points []vec
	for i := range sides {
		points = append(points, polar(radius, 360/float64(sides)*(float64(i)+.5)))
	}
	return polygon(points)
}

func polygon(points []vec) shape {
	s := around(points)
	s.distance = func(p vec) float64 {
		nearest, sign, a := math.MaxFloat64, 1.0, points[len(points)-1]
		for _, b := range points {
			if d := squaredGap(p, a, b); d < nearest {
				nearest = d
			}
			if (a.y > p.y) != (b.y > p.y) && p.x < a.x+(p.y-a.y)/(b.y-a.y)*(b.x-a.x) {
				sign = -sign
			}
			a = b
		}
		return sign * math.Sqrt(nearest)
	}
	return s
}

// line is a stroke through x, y pairs.
func line(width float64, xy ...float64) shape {
	points := pairs(xy)
	s := around(points)
	s.distance = func(p vec) float64 {
		nearest := math.MaxFloat64
		for i := range len(points) - 1 {
			nearest = min(nearest, squaredGap(p, points[i], points[i+1]))
		}
		return math.Sqrt(nearest)
	}
	return s.grown(width / 2)
}

func around(points []vec) shape {
	s := shape{low: points[0], high: points[0]}
	for _, p := range points {
		s.low, s.high = vec{min(s.low.x, p.x), min(s.low.y, p.y)}, vec{max(s.high.x, p.x), max(s.high.y, p.y)}
	}
	return s
}

// squaredGap is the squared distance from p to the segment ab.
func squaredGap(p, a, b vec) float64 {
	along, to := b.minus(a), p.minus(a)
	gap := to.minus(along.times(clamp(to.dot(along) / (along.dot(along) + 1e-9))))
	return gap.dot(gap)
}

func (s shape) grown(by float64) shape {
	return shape{func(p vec) float64 { return s.distance(p) - by }, s.low.minus(vec{by, by}), s.high.plus(vec{by, by})}
}

// edge is a stroke along the outline.
func (s shape) edge(width float64) shape {
	return shape{func(p vec) float64 { return math.Abs(s.distance(p)) }, s.low, s.high}.grown(width / 2)
}

func (s shape) moved(x, y float64) shape {
	by := vec{x, y}
	return shape{func(p vec) float64 { return s.distance(p.minus(by)) }, s.low.plus(by), s.high.plus(by)}
}

func (s shape) with(t shape) shape {
	both := around([]vec{s.low, s.high, t.low, t.high})
	both.distance = func(p vec) float64 { return min(s.distance(p), t.distance(p)) }
	return both
}

func (s shape) without(t shape) shape {
	return shape{func(p vec) float64 { return max(s.distance(p), -t.distance(p)) }, s.low, s.high}
}

func (s shape) within(t shape) shape {
	return shape{func(p vec) float64 { return max(s.distance(p), t.distance(p)) }, s.low, s.high}
}

// paired adds the shape's mirror image, for a shape that lies to the right of the centre line.
func (s shape) paired() shape {
	return shape{
		func(p vec) float64 { return s.distance(vec{math.Abs(p.x), p.y}) },
		vec{-s.high.x, s.low.y}, s.high,
	}
}

// striped keeps alternate stripes of the shape, which follow each other in the given direction.
func (s shape) striped(pitch, degrees float64) shape {
	across := polar(1, degrees)
	return s.within(shape{distance: func(p vec) float64 { return offGrid(p.dot(across), pitch) - pitch/4 }})
}

// sector is a wedge from the origin, centred on +y.
func sector(radius, degrees float64) shape {
	side := polar(1, -degrees/2-90)
	return circle(0, 0, radius).within(shape{distance: func(p vec) float64 { return vec{math.Abs(p.x), p.y}.dot(side) }})
}

// offGrid is the distance from v to the nearest multiple of pitch.
func offGrid(v, pitch float64) float64 { return math.Abs(v - pitch*math.Round(v/pitch)) }
