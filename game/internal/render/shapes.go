package render

// Lines and rings are meshes rather than pictures: they stay sharp at any size, and a wide ring
// costs only the pixels on its rim.

// quad fills four corners with a gradient: top left, top right, bottom left, bottom right.
func (c *canvas) quad(corners [4]vec, colors [4]rgba) {
	patch := c.art.solid.tiles[0].source
	texel := patch.from.plus(patch.to).times(0.5)
	c.batch.use(c.art.solid.texture)
	for i, at := range corners {
		c.batch.corner(c.batch.pixel(at), texel, colors[i])
	}
}

// wash is like quad, for shapes that cover much of the screen. It takes a draw call of its own, and half the time a pixel.
func (c *canvas) wash(corners [4]vec, colors [4]rgba) {
	c.batch.extend(run{})
	for i, at := range corners {
		c.batch.corner(c.batch.pixel(at), vec{}, colors[i])
	}
}

// band draws a quad from the edge a0-a1, in colour a, to the edge b0-b1, in colour b.
func (c *canvas) band(a0, a1 vec, a rgba, b0, b1 vec, b rgba) {
	c.quad([4]vec{a0, a1, b0, b1}, [4]rgba{a, a, b, b})
}

// line draws a stroke that is strongest along its middle and fades out at width.
func (c *canvas) line(from, to vec, width float32, color rgba) {
	side := to.minus(from).direction().right().times(width / 2)
	c.band(from, to, color, from.plus(side), to.plus(side), rgba{})
	c.band(from, to, color, from.minus(side), to.minus(side), rgba{})
}

// bar draws an even stroke with smooth sides.
func (c *canvas) bar(from, to vec, width float32, color rgba) {
	side := to.minus(from).direction().right()
	inner, outer := side.times(width/2-0.5), side.times(width/2+0.5)
	c.band(from.minus(inner), to.minus(inner), color, from.plus(inner), to.plus(inner), color)
	c.band(from.plus(inner), to.plus(inner), color, from.plus(outer), to.plus(outer), rgba{})
	c.band(from.minus(inner), to.minus(inner), color, from.minus(outer), to.minus(outer), rgba{})
}

// circle is a soft rim. Its inside and outside are the distances over which it fades on each side.
type circle struct {
	at                      vec
	radius, inside, outside float32
}

func thinCircle(at vec, radius, width float32) circle { return circle{at, radius, width, width} }

func (c *canvas) ring(rim circle, color rgba) { c.arc(rim, 0, 1, color) }

// arc draws a part of a circle, clockwise between two directions in turns.
func (c *canvas) arc(rim circle, from, to float32, color rgba) {
	if to <= from || !rim.at.onField(rim.radius+rim.outside) {
		return
	}
	steps := 1 + int((to-from)*min(16+rim.radius*0.45, 96))
	inner, outer := max(rim.radius-rim.inside, 0), rim.radius+rim.outside
	last := toward(from)
	for i := 1; i <= steps; i++ {
		next := toward(lerp(from, to, float32(i)/float32(steps)))
		a, z := rim.at.plus(last.times(rim.radius)), rim.at.plus(next.times(rim.radius))
		c.band(a, z, color, rim.at.plus(last.times(inner)), rim.at.plus(next.times(inner)), rgba{})
		c.band(a, z, color, rim.at.plus(last.times(outer)), rim.at.plus(next.times(outer)), rgba{})
		last = next
	}
}

// disc fills a circle with one colour in the middle and another at the rim.
func (c *canvas) disc(at vec, radius float32, middle, rim rgba) {
	const steps = 32
	for i := range steps {
		c.band(at, at, middle, at.plus(toward(float32(i)/steps).times(radius)), at.plus(toward(float32(i+1)/steps).times(radius)), rim)
	}
}

// dashedRing marks out a place that a pilot must fly into. It turns slowly with the clock.
func (c *canvas) dashedRing(at vec, radius float32, clock float64, color rgba) {
	dashes := min(round(radius/6), 48)
	for i := range int(dashes) {
		from := float32(i)/dashes + float32(wrap(clock/40, 1))
		c.arc(thinCircle(at, radius, 4), from, from+0.55/dashes, black.faded(0.5*color.a))
		c.arc(thinCircle(at, radius, 2.4), from, from+0.55/dashes, color)
	}
}

// dial is a round gauge on a dark track. It is filled clockwise from the top, to a share from 0 to 1.
func (c *canvas) dial(at vec, radius, width, share float32, color rgba) {
	c.ring(thinCircle(at, radius, width+3.5), black.faded(color.a))
	c.arc(thinCircle(at, radius, width), 0, clamp(share), color.lit(1.25))
}
