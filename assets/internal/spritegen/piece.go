package main

import "math"

// piece is one solid of a model. Its methods decorate what shows of it. They can be chained, up to a
// finish of ribs or rivets.
type piece struct {
	model   *model
	id      int
	outline shape
}

const (
	seamWidth   = .42
	rivetRadius = .55
)

func (c piece) each(visit func(s *sample, p vec)) piece {
	c.model.scan(c.outline, func(i int, p vec) {
		if s := &c.model.samples[i]; s.piece == c.id {
			visit(s, p)
		}
	})
	return c
}

// paint covers an area. Seams are painted over, so paint comes first.
func (c piece) paint(area shape, with material) piece {
	return c.each(func(s *sample, p vec) {
		if area.distance(p) < 0 {
			s.material = with
		}
	})
}

// border paints a strip along the outline.
func (c piece) border(width float64, with material) piece {
	return c.paint(c.outline.edge(2*width), with)
}

// groove cuts the sample if it is near enough to a seam.
func (s *sample) groove(gap float64) {
	if cut := 1 - math.Abs(gap)/seamWidth; cut > 0 {
		s.relief -= .22 * cut
		s.colour = s.colour.times(1 - .66*ease(0, .7, cut))
	}
}

// rivet raises the sample if it is near enough to a rivet's centre.
func (s *sample) rivet(gap float64) {
	if gap < rivetRadius {
		s.relief += .8 * math.Sqrt(rivetRadius*rivetRadius-gap*gap)
		s.colour = s.colour.times(1.2)
	}
}

// seam scribes the outline of a shape.
func (c piece) seam(along shape) piece {
	return c.each(func(s *sample, p vec) { s.groove(along.distance(p)) })
}

// hoops scribes lines across the piece at the given values of y, and spars along it at those of ±x.
func (c piece) hoops(ys ...float64) piece {
	return c.each(func(s *sample, p vec) {
		for _, y := range ys {
			s.groove(p.y - y)
		}
	})
}

func (c piece) spars(xs ...float64) piece {
	return c.each(func(s *sample, p vec) {
		for _, x := range xs {
			s.groove(math.Abs(p.x) - x)
		}
	})
}

// spokes scribes lines that spread from the origin.
func (c piece) spokes(count int) piece {
	return c.each(func(s *sample, p vec) {
		s.groove(offGrid(math.Atan2(p.x, p.y), 2*math.Pi/float64(count)) * p.length())
	})
}

// plates covers the piece in staggered panels of slightly different shades, riveted if they are large.
func (c piece) plates(width, height float64) piece {
	return c.each(func(s *sample, p vec) {
		column := math.Round(math.Abs(p.x) / width)
		y := p.y + height*chance(int(column), 0, 3)
		row := math.Round(y / height)
		dx, dy := width/2-offGrid(p.x, width), height/2-offGrid(y, height)
		s.colour = s.colour.times(.78 + .4*chance(int(math.Copysign(column, p.x)), int(row), c.id))
		s.groove(min(dx, dy) * 1.25)
		if min(width, height) >= 10 {
			s.rivet(vec{dx - 1.8, dy - 1.8}.length())
		}
	})
}

// ribs corrugates the piece in the given direction: 0 makes ridges that run from side to side.
func (c piece) ribs(pitch, degrees float64) {
	across := polar(1, degrees)
	c.each(func(s *sample, p vec) {
		crest := ease(.5, .1, offGrid(p.dot(across), pitch)/pitch)
		s.relief += .16 * pitch * crest
		s.colour = s.colour.times(.45 + .65*crest)
	})
}

// riveted sets a row of rivets some way inside the outline.
func (c piece) riveted(inset, pitch float64) {
	const step = .05
	distance := c.outline.distance
	c.each(func(s *sample, p vec) {
		if math.Abs(distance(p)+inset) > rivetRadius {
			return
		}
		// Spacing them along the axis that the edge follows most closely saves measuring the edge.
		along := p.x
		if math.Abs(distance(p.plus(vec{step, 0}))-distance(p)) > .72*step {
			along = p.y
		}
		s.rivet(vec{offGrid(along, pitch), distance(p) + inset}.length())
	})
}

// inset scribes a line some way inside the outline.
func (c piece) inset(by float64) piece { return c.seam(c.outline.grown(-by)) }

// hot turns a lamp white towards its middle.
func (c piece) hot(reach float64) piece {
	return c.each(func(s *sample, p vec) {
		t := ease(0, reach, -c.outline.distance(p))
		s.colour = s.colour.times(.55+.45*t).toward(hex(0xfff8e0), t*t*.8)
	})
}
