package main

import "math"

// trace visits every spot within verge of a lane, with its distance to the right of the centre line.
func (l *land) trace(way lane, verge float64, visit func(s *spot, off, half, y float64)) {
	for row := range length {
		y := float64(row)
		centre, half, beyond := way.at(y)
		for x := max(0, math.Floor(centre-half-verge)); beyond == 0 && x < min(width, centre+half+verge); x++ {
			visit(l.at(x, y), x-centre, half, y)
		}
	}
}

// road paves a lane, with wheel ruts and soft verges. It follows the ground, which should be level there.
func (l *land) road(way lane, paving rgb) {
	const verge = 9
	l.trace(way, verge, func(s *spot, off, half, y float64) {
		worn := noise(21).rough(off, y, 18, 3)
		ruts := step(4, 1, math.Abs(math.Abs(off)-half*0.45))
		s.color = s.color.mix(paving.times(1+0.1*worn-0.09*ruts), step(half+3, half-2, math.Abs(off)+3*worn))
		s.growth = 0
		if math.Abs(off) <= half+2 {
			s.wet, s.way = false, roadway
		}
	})
}

// rails lays a track along a lane, as wide as the lane.
func (l *land) rails(way lane, ballast rgb) {
	const verge = 8
	l.trace(way, verge, func(s *spot, off, half, y float64) {
		off = math.Abs(off)
		bed := step(half+verge, half, off)
		s.color = s.color.mix(ballast.times(1+0.15*noise(22).at(off, y, 4)), bed*0.85)
		s.color = s.color.mix(ballast.times(0.55), step(half*0.86, half*0.8, off)*step(0, 0.5, wave(y, 192, 0))*0.8)
		s.color = s.color.mix(hex(0x6c686c), clamp(1.7-math.Abs(off-half*0.55)))
		s.height += 1.6 * bed
		s.growth = 0
		if off <= half+2 {
			s.wet, s.way = false, trackway
		}
	})
}
