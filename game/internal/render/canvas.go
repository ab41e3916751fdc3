package render

import "image"

// ticksPerFrame is the speed of every sprite's animation.
const ticksPerFrame = 3

// canvas is what the parts draw on, in field units. It records pictures and shapes into a batch.
type canvas struct {
	batch batch
	art   *spriteCache

	warm          bool
	filterBlurred bool
	lamps         float32 // how bright sprites' lamps are in this frame
}

func (c *canvas) begin(area image.Rectangle, now *moment) {
	c.batch.begin(area)
	c.batch.thrifty = !now.detail.filterAll
	c.filterBlurred, c.lamps = now.detail.filterAll, lerp(0.75, 1, now.pulse(0.8))
}

// warmUp draws a clear wash in the first frame, so that no frame of a battle waits for its shader.
func (c *canvas) warmUp() {
	if !c.warm {
		c.warm = true
		c.wash([4]vec{{0, 0}, {8, 0}, {0, 8}, {8, 8}}, [4]rgba{})
	}
}

// beginBlurred starts a layer of blurred pictures, which look the same unfiltered and cost far less.
func (c *canvas) beginBlurred() { c.batch.filtered = c.filterBlurred }

// beginSharp starts a layer of sharp pictures, which are always filtered.
func (c *canvas) beginSharp() { c.batch.filtered = true }

// picture draws a picture. A nil one draws nothing.
func (c *canvas) picture(p *picture, at pose, color rgba) { c.batch.addPicture(p, at, color) }

// sprite draws a frame of a sprite's animation, then its livery, then its lamps.
func (c *canvas) sprite(s *sprite, frame int, at pose, body, livery rgba) {
	c.picture(s.frame(frame), at, body)
	c.picture(s.tint, at, livery)
	c.picture(s.glow, at, white.additive(body.a*c.lamps))
}

// fitted draws a picture scaled to a width.
func (c *canvas) fitted(p *picture, at pose, width float32, color rgba) {
	c.picture(p, at.scaled(p.scaleFor(width)), color)
}

// outline draws a blurred rim, which shows once the sprite is drawn over it.
func (c *canvas) outline(s *sprite, at pose, width float32, color rgba) {
	if color != (rgba{}) {
		at.scale = vec{at.scale.x * (1 + width/max(s.bounds.to.x, 1)), at.scale.y * (1 + width/max(s.bounds.to.y, 1))}
		c.picture(s.fringe, at, color)
	}
}

// glow draws a round light, width across.
func (c *canvas) glow(at vec, width float32, color rgba) {
	c.fitted(c.art.light, facing(at, north), width, color)
}

// streak draws an oval light that points along up.
func (c *canvas) streak(at, up, size vec, color rgba) {
	c.picture(c.art.light, pose{at, up, size.times(c.art.light.scaleFor(1))}, color)
}
