package render

// particleLayer is the height at which a particle is drawn.
type particleLayer uint8

const (
	decalLayer particleLayer = iota // scorches and ripples on the ground
	smokeLayer                      // under everything that flies
	glowLayer                       // blurred light over the largest enemies
	fireLayer                       // sharp pictures over that light
	particleLayers
)

// scrollShare is how much of the ground's scroll each layer follows.
var scrollShare = [particleLayers]float32{decalLayer: 1, smokeLayer: 1, glowLayer: 0.5, fireLayer: 0.5}

// particle is a picture that drifts, grows and fades. With neither animation nor picture it is a ring.
type particle struct {
	animation  *sprite  // played once over its life
	picture    *picture // used if animation is nil
	at, vel    vec      // units, and units a second
	drag       float32  // the share of its speed that it loses in a second
	age, life  float32  // seconds; a negative age is a wait before it appears
	from, to   float32  // its width at the start and the end
	turn, spin float32  // turns, and turns a second
	stretch    float32  // if not 0, it points the way that it flies, and starts this many times as long
	hold       float32  // the share of its life before it starts to fade
	color      rgba
}

// particles is the pool of living particles. Its storage stops growing at the limit.
type particles struct {
	layers [particleLayers][]particle
	limit  int // for each layer
}

func (ps *particles) clear() {
	for i := range ps.layers {
		ps.layers[i] = ps.layers[i][:0]
	}
}

func (ps *particles) add(l particleLayer, p particle) {
	if len(ps.layers[l]) < ps.limit {
		ps.layers[l] = append(ps.layers[l], p)
	}
}

// nearlyFull reports whether minor effects should be skipped, to leave room for those that matter.
func (ps *particles) nearlyFull(l particleLayer) bool { return len(ps.layers[l]) > ps.limit*2/3 }

func (ps *particles) update(dt, scrolled float32) {
	for l, layer := range ps.layers {
		living := layer[:0]
		for _, p := range layer {
			p.age += dt
			if p.age >= p.life {
				continue
			}
			if p.age > 0 {
				p.at = p.at.plus(p.vel.times(dt))
				p.vel = p.vel.times(1 / (1 + p.drag*dt))
				p.turn += p.spin * dt
			}
			p.at.y += scrollShare[l] * scrolled
			living = append(living, p)
		}
		ps.layers[l] = living
	}
}

func (ps *particles) draw(c *canvas, l particleLayer) {
	for i := range ps.layers[l] {
		if p := &ps.layers[l][i]; p.age >= 0 {
			p.draw(c)
		}
	}
}

func (p *particle) draw(c *canvas) {
	t := p.age / p.life
	width, color := lerp(p.from, p.to, easeOut(t)), p.color.faded(clamp((1-t)/(1-p.hold)))
	art := p.picture
	if p.animation != nil {
		art = p.animation.frame(int(t * float32(len(p.animation.frames))))
	}
	if art == nil {
		c.ring(circle{p.at, width / 2, min(3+width*0.09, 30), 2}, color.faded(1-t))
		return
	}
	at := facing(p.at, north).scaled(art.scaleFor(width))
	if p.stretch != 0 {
		at.up = p.vel.direction()
		at.scale.y *= lerp(p.stretch, 1, t)
	} else if p.turn != 0 {
		at.up = toward(p.turn)
	}
	c.picture(art, at, color)
}
