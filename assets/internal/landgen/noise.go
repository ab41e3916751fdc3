package main

import "math"

// noise is a seed for patterns that repeat every length pixels down the picture.
type noise uint32

func (n noise) hash(x, y int) uint32 {
	h := uint32(n)*0x9e3779b9 ^ uint32(x)*0x85ebca6b ^ uint32(y)*0xc2b2ae35
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return h ^ h>>15
}

// lattice returns how many cells of about size fit the picture's length, and (x, y) in cells.
func lattice(x, y, size float64) (rows int, u, v float64) {
	rows = max(1, int(length/size+0.5))
	scale := float64(rows) / length
	return rows, x * scale, y * scale
}

func wrap(i, n int) int {
	if i >= 0 && i < n {
		return i
	}
	return (i%n + n) % n
}

// at returns gradient noise with features of about size, within about ±1.
func (n noise) at(x, y, size float64) float64 {
	rows, u, v := lattice(x, y, size)
	fu, fv := math.Floor(u), math.Floor(v)
	i, top := int(fu), wrap(int(fv), rows)
	bottom := wrap(top+1, rows)
	u, v = u-fu, v-fv
	slope := func(h uint32, dx, dy float64) float64 {
		return (float64(int8(h))*dx + float64(int8(h>>8))*dy) / 72
	}
	s, t := u*u*u*(u*(u*6-15)+10), v*v*v*(v*(v*6-15)+10)
	return lerp(
		lerp(slope(n.hash(i, top), u, v), slope(n.hash(i+1, top), u-1, v), s),
		lerp(slope(n.hash(i, bottom), u, v-1), slope(n.hash(i+1, bottom), u-1, v-1), s), t)
}

// rough sums octaves of noise, each half the size and strength of the last.
func (n noise) rough(x, y, size float64, octaves int) float64 {
	sum, strength := 0.0, 0.66
	for o := range octaves {
		sum += strength * (n+noise(o*101)).at(x+float64(o)*37, y+float64(o)*59, size)
		size, strength = size/2, strength/2
	}
	return sum
}

// ridged returns mountain crests, from 0 in the valleys to about 1.
func (n noise) ridged(x, y, size float64, octaves int) float64 {
	sum, strength, above := 0.0, 0.55, 1.0
	for o := range octaves {
		crest := 1 - math.Abs((n+noise(o*101)).at(x+float64(o)*37, y+float64(o)*59, size))
		crest *= crest
		sum += strength * crest * above
		size, strength, above = size/2, strength/2, clamp(crest*1.5)
	}
	return sum
}

// warp pushes a point about by up to reach, which makes regular shapes look natural.
func (n noise) warp(x, y, size, reach float64, octaves int) (float64, float64) {
	return x + reach*n.rough(x, y, size, octaves), y + reach*(n+7).rough(x, y, size, octaves)
}

// cell is the tile of a crazy paving in which a point lies.
type cell struct {
	x, y float64 // its centre
	edge float64 // the point's distance from its rim, with the corners rounded
	roll float64 // from 0 to 1, the same all over the tile
}

// cell returns the tile at (x, y) in a paving with tiles of about size.
func (n noise) cell(x, y, size float64) cell {
	rows, u, v := lattice(x, y, size)
	size = length / float64(rows)
	var sites [9]cell
	nearest, least := 0, math.MaxFloat64
	for k := range sites {
		i, j := int(math.Floor(u))+k%3-1, int(math.Floor(v))+k/3-1
		h := n.hash(i, wrap(j, rows))
		s := cell{x: float64(i) + 0.1 + float64(h&255)/320, y: float64(j) + 0.1 + float64(h>>8&255)/320, roll: float64(h>>16) / 65536}
		if d := (s.x-u)*(s.x-u) + (s.y-v)*(s.y-v); d < least {
			nearest, least = k, d
		}
		sites[k] = s
	}
	own, edge := sites[nearest], 1.0
	for k, s := range sites {
		if dx, dy := s.x-own.x, s.y-own.y; k != nearest {
			edge = softMin(edge, (((s.x+own.x)/2-u)*dx+((s.y+own.y)/2-v)*dy)/math.Sqrt(dx*dx+dy*dy), 0.08)
		}
	}
	return cell{own.x * size, own.y * size, edge * size, own.roll}
}

// wave is a sine that fits the picture's length a whole number of times.
func wave(y float64, times int, phase float64) float64 {
	return math.Sin(2*math.Pi*float64(times)*y/length + phase)
}

// apart returns y - from by the shorter way round the picture.
func apart(y, from float64) float64 {
	d := y - from
	return d - length*math.Floor(d/length+0.5)
}

// distance is measured by the shorter way round the picture.
func distance(x, y, fromX, fromY float64) float64 {
	dx, dy := x-fromX, apart(y, fromY)
	return math.Sqrt(dx*dx + dy*dy)
}

func lerp(a, b, t float64) float64 { return a + (b-a)*t }

func clamp(v float64) float64 {
	switch {
	case v < 0:
		return 0
	case v > 1:
		return 1
	}
	return v
}

// step eases from 0 where v is from to 1 where v is to.
func step(from, to, v float64) float64 {
	t := clamp((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

func softMin(a, b, softness float64) float64 {
	h := clamp(1 - math.Abs(a-b)/softness)
	return min(a, b) - h*h*softness/4
}
