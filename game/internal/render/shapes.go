package render

// Lines and rings are meshes rather than pictures: they stay sharp at any size, and a wide ring
// costs only the pixels on its rim.

// quad draws the colours of four corners, which come in reading order, blending into each other.
func (b *Battle) quad(corners [4]vec, colors [4]paint) {
	patch := b.art.solid.pieces[0].source
	white := patch.from.plus(patch.to).times(0.5)
	b.batch.use(b.art.solid.texture)
	for i, at := range corners {
		b.batch.corner(b.batch.pixel(at), white, colors[i])
	}
}

// band draws a quad from the edge a0-a1, in colour a, to the edge b0-b1, in colour c.
func (b *Battle) band(a0, a1 vec, a paint, b0, b1 vec, c paint) {
	b.quad([4]vec{a0, a1, b0, b1}, [4]paint{a, a, c, c})
}

// line draws a stroke that is strongest along its middle and fades out at width.
func (b *Battle) line(from, to vec, width float32, c paint) {
	side := to.minus(from).direction().right().times(width / 2)
	b.band(from, to, c, from.plus(side), to.plus(side), paint{})
	b.band(from, to, c, from.minus(side), to.minus(side), paint{})
}

// bar draws an even stroke with smooth sides.
func (b *Battle) bar(from, to vec, width float32, c paint) {
	side := to.minus(from).direction().right()
	inner, outer := side.times(width/2-0.5), side.times(width/2+0.5)
	b.band(from.minus(inner), to.minus(inner), c, from.plus(inner), to.plus(inner), c)
	b.band(from.plus(inner), to.plus(inner), c, from.plus(outer), to.plus(outer), paint{})
	b.band(from.minus(inner), to.minus(inner), c, from.minus(outer), to.minus(outer), paint{})
}

// circle is a rim that fades out over inside towards its centre, and over outside away from it.
type circle struct {
	at                      vec
	radius, inside, outside float32
}

func thinCircle(at vec, radius, width float32) circle { return circle{at, radius, width, width} }

func (b *Battle) ring(c circle, color paint) { b.arc(c, 0, 1, color) }

// arc draws a part of a circle, clockwise between two directions in turns.
func (b *Battle) arc(c circle, from, to float32, color paint) {
	if to <= from || !c.at.onField(c.radius+c.outside) {
		return
	}
	steps := 1 + int((to-from)*min(16+c.radius*0.45, 96))
	inner, outer := max(c.radius-c.inside, 0), c.radius+c.outside
	last := toward(from)
	for i := 1; i <= steps; i++ {
		next := toward(lerp(from, to, float32(i)/float32(steps)))
		a, z := c.at.plus(last.times(c.radius)), c.at.plus(next.times(c.radius))
		b.band(a, z, color, c.at.plus(last.times(inner)), c.at.plus(next.times(inner)), paint{})
		b.band(a, z, color, c.at.plus(last.times(outer)), c.at.plus(next.times(outer)), paint{})
		last = next
	}
}

// glow draws a round light, width across.
func (b *Battle) glow(at vec, width float32, c paint) {
	b.batch.stamp(b.art.light, facing(at, north).scaled(b.art.light.across(width)), c)
}

// effect draws the sprite of that name, width across.
func (b *Battle) effect(name string, at pose, width float32, c paint) {
	p := b.art.picture(name)
	b.batch.stamp(p, at.scaled(p.across(width)), c)
}

// machine draws a sprite whole: a step of its animation, its livery and its lamps.
func (b *Battle) machine(s *sprite, step int, at pose, body, livery paint) {
	b.batch.stamp(s.frame(step), at, body)
	b.batch.stamp(s.tint, at, livery)
	b.batch.stamp(s.glow, at, plain.light(body.a*lerp(0.75, 1, b.pulse(0.8))))
}
