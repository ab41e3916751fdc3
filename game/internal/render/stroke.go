package render

// stroke is a line through several points, which is drawn with no gap or overlap at its bends.
type stroke []joint

// joint is a point of a stroke, and the direction to its right there.
type joint struct{ at, side vec }

// through returns the stroke carried on to one more point.
func (s stroke) through(at vec) stroke {
	if len(s) == 0 {
		return append(s, joint{at: at})
	}
	last := &s[len(s)-1]
	side := at.minus(last.at).direction().right()
	last.side = last.side.plus(side).direction()
	return append(s, joint{at, side})
}

// strip fills the band between two distances from a stroke.
func (c *canvas) strip(s stroke, from float32, a rgba, to float32, b rgba) {
	for i := 1; i < len(s); i++ {
		p, q := s[i-1], s[i]
		c.band(p.at.plus(p.side.times(from)), q.at.plus(q.side.times(from)), a, p.at.plus(p.side.times(to)), q.at.plus(q.side.times(to)), b)
	}
}

// bentLine is like line, so far to the right of a stroke.
func (c *canvas) bentLine(s stroke, aside, width float32, color rgba) {
	c.strip(s, aside, color, aside+width/2, rgba{})
	c.strip(s, aside, color, aside-width/2, rgba{})
}

// bentBar is like bar, along a stroke.
func (c *canvas) bentBar(s stroke, width float32, color rgba) {
	inner, outer := width/2-0.5, width/2+0.5
	c.strip(s, -inner, color, inner, color)
	c.strip(s, inner, color, outer, rgba{})
	c.strip(s, -inner, color, -outer, rgba{})
}
