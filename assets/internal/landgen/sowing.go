package main

import (
	"math"
	"math/rand/v2"
)

// sow calls grow at one point in each square of a grid, wherever plants take root. What grows there depends
// only on the place, so two stretches with the same ground at an edge have the same trees there.
func (l *land) sow(seed noise, spacing float64, grow func(x, y float64)) {
	defer func(shared *rand.Rand) { l.random = shared }(l.random)
	source, rows := rand.NewPCG(0, 0), int(length/spacing)
	l.random, spacing = rand.New(source), length/float64(rows)
	for row := range rows {
		for column := range int(math.Ceil(width / spacing)) {
			source.Seed(uint64(seed.hash(column, row)), uint64(seed))
			x, y := (float64(column)+l.random.Float64())*spacing, (float64(row)+l.random.Float64())*spacing
			if l.random.Float64() < l.at(x, y).growth {
				grow(x, y)
			}
		}
	}
}

// leafyTree is a tree whose crown is broken into clumps of leaves, for trees too large to pass as smooth.
func (l *land) leafyTree(x, y, radius float64, color rgb) {
	floor := l.at(x, y).height
	l.around(x, y, radius*1.3, func(s *spot, dx, dy float64) {
		clump := noise(90).at(x+dx, y+dy, 13) + 0.5*noise(91).at(x+dx, y+dy, 6)
		inside := radius*(1+0.22*clump) - math.Hypot(dx, dy)
		top := floor + radius*0.6 + 0.55*math.Sqrt(max(inside*(2*radius-inside), 0)) + 1.3*clump
		if cover := clamp(inside + 0.5); cover > 0 && top > s.height {
			s.color, s.height, s.growth = s.color.mix(color, cover), lerp(s.height, top, cover), 0
		}
	})
}

// overpaint visits every spot with its place.
func (l *land) overpaint(visit func(s *spot, x, y float64)) {
	for i := range l.spots {
		visit(&l.spots[i], float64(i%width), float64(i/width))
	}
}

// veiled hides a spot behind something that takes no shadow, such as mist or spray.
func (s *spot) veiled(color rgb, cover float64) {
	const bloomed = 1.55 // what glows is seen once more in the bloom
	s.color, s.glow = s.color.times(1-cover), s.glow.times(1-cover).plus(color.times(cover/bloomed))
}
