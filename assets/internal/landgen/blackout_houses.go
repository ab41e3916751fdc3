package main

import "math"

// A karskFront says how a point lies to the nearest street. Houses are shaped from it, so they line
// whatever the street follows.
type karskFront struct {
	depth, along float64 // behind the kerb, and beside it
	street       int
}

// or returns the nearer of two.
func (f karskFront) or(g karskFront) karskFront {
	if g.depth < f.depth {
		return g
	}
	return f
}

// karskSquare is the edge of a rectangle of open ground, placed as the plans place things.
func karskSquare(x, y, centreX, centreAlong, a, b, corner float64) karskFront {
	u, v := math.Abs(x-margin-centreX)-a+corner, math.Abs(length-y-centreAlong)-b+corner
	f := karskFront{depth: math.Hypot(max(u, 0), max(v, 0)) + min(max(u, v), 0) - corner, along: x}
	switch {
	case u > 0 && v > 0:
		f.along = math.Atan2(u, v) * corner
	case u > v:
		f.along = y
	}
	return f
}

// karskBlock finds the block of houses in which a point lies, and the row of its centre.
func karskBlock(x, y float64) (front karskFront, centreY float64) {
	const rows, kerb, jitter = 9, 9, 0.5
	const size = float64(length) / rows
	y += size / 2 // or a street would lie along the edge of every picture
	var centres [9]struct{ x, y float64 }
	own, least := 0, math.MaxFloat64
	column, row := int(math.Floor(x/size)), int(math.Floor(y/size))
	for k := range centres {
		i, j := column+k%3-1, row+k/3-1
		h, c := noise(40).hash(i, wrap(j, rows)), &centres[k]
		c.x, c.y = (float64(i)+0.5+jitter*(float64(h&255)/255-0.5))*size-x, (float64(j)+0.5+jitter*(float64(h>>8&255)/255-0.5))*size-y
		if d := c.x*c.x + c.y*c.y; d < least {
			own, least = k, d
		}
	}
	a := centres[own]
	front.depth = size
	for k, b := range centres {
		if k == own {
			continue
		}
		dx, dy := b.x-a.x, b.y-a.y
		span := math.Sqrt(dx*dx + dy*dy)
		front = front.or(karskFront{depth: ((a.x+b.x)*dx+(a.y+b.y)*dy)/2/span - kerb, along: (a.x*dy-a.y*dx)/span + span*7})
	}
	front.street = int(noise(41).hash(column+own%3-1, wrap(row+own/3-1, rows)) >> 8)
	return front, a.y + y - size/2
}

// plot divides a street into plots, and returns the distance from the middle of this one, and its lot.
func (f karskFront) plot(frontage float64) (off float64, lot uint32) {
	number := math.Floor(f.along / frontage)
	return f.along - (number+0.5)*frontage, noise(42).hash(int(number), f.street)
}

func karskStreet(x, y float64) spot {
	return spot{color: karskPaving.times(1 + 0.08*noise(1).at(x, y, 60))}
}

func karskGrass(x, y, trees float64) spot {
	return spot{color: karskLawn.times(1 + 0.12*noise(2).rough(x, y, 70, 2)), growth: trees}
}

var karskSlates = ramp{0x607ca4, 0x7c98b8, 0x9ca8b4, 0x689c98, 0x78b094, 0xa8a48c, 0xb88c6c}

// karskTerrace is a block of tall houses about a courtyard.
func karskTerrace(x, y float64, f karskFront) spot {
	const frontage = 42
	off, lot := f.plot(frontage)
	deep, ground := 38+float64(lot&3)*3, karskStreet(x, y)
	if f.depth > deep+6 && f.street%3 != 0 {
		ground = karskGrass(x, y, 0.45*step(deep+10, deep+16, f.depth))
	}
	inside := min(f.depth, deep-f.depth)
	if inside < -0.5 {
		return ground
	}
	roof := karskSlates.at(0.45*float64(f.street%100)/100 + 0.55*float64(lot>>8&255)/255)
	tall := 11 + float64(lot>>4&3)*2.5 + 0.62*inside
	switch dormer := math.Abs(math.Abs(off) - 9); {
	case math.Abs(off) > frontage/2-2.5 && inside > 12:
		roof, tall = hex(0x98948c), tall+4
	case math.Abs(off) > frontage/2-1:
		roof = roof.times(0.82)
	case lot>>16&1 == 0 && dormer < 4 && f.depth > 4:
		tall = max(tall, tall-0.62*(f.depth-10)-0.5*dormer-100*step(12, 13, f.depth))
	}
	cover := clamp(inside + 0.5)
	return spot{color: ground.color.mix(roof, cover), height: tall * cover}
}

// karskVilla is a block of houses that stand in their own gardens.
func karskVilla(x, y float64, f karskFront) spot {
	const frontage = 66
	if f.depth < 0 {
		return karskStreet(x, y)
	}
	off, lot := f.plot(frontage)
	s := karskGrass(x, y, 0.4*step(52, 66, f.depth))
	s.color = s.color.mix(hex(0x849468), float64(lot>>20&7)/12)
	if hedge := step(3, 1.5, min(f.depth, frontage/2-math.Abs(off))); f.depth < 64 {
		s.color, s.height = s.color.mix(hex(0x48745c), hedge), 3*hedge
	}
	inside := min(19+float64(lot&3)*2-math.Abs(off), 15-math.Abs(f.depth-25))
	if lot>>4&1 == 0 {
		inside = max(inside, min(10-math.Abs(off-8), 16-math.Abs(f.depth-35)))
	}
	if cover := clamp(inside + 0.5); cover > 0 && lot>>5&7 != 0 {
		roof := ramp{0x7088a4, 0x90a0ac, 0xa08c7c, 0xa4806c}.at(float64(lot>>8&255) / 255)
		return spot{color: s.color.mix(roof, cover), height: (8 + 0.7*inside) * cover}
	}
	return s
}

// karskShed is a long building with a row of ridges, which run along its second axis.
func karskShed(s site, a, b, pitch, tall float64, roof rgb) {
	s.box(a+2, b+2, tall, karskStone.times(0.85))
	s.build(math.Hypot(a, b), roof, func(u, v float64) (float64, float64) {
		return min(a-math.Abs(u), b-math.Abs(v)), tall + 0.55*(pitch/2-math.Abs(math.Mod(u+a, pitch)-pitch/2))
	})
}

// karskDome is a dome with ribs.
func karskDome(s site, radius, tall float64, ribs int, color rgb) {
	s.build(radius, color, func(u, v float64) (float64, float64) {
		r := math.Hypot(u, v)
		rib := math.Abs(math.Remainder(math.Atan2(v, u), 2*math.Pi/float64(ribs))) * r
		return radius - r, tall + 0.7*math.Sqrt(max(radius*radius-r*r, 0)) + 2*step(3, 1, rib)
	})
}
