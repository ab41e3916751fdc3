package render

import "math/rand/v2"

// layer is where in the picture a particle is drawn.
type layer uint8

const (
	onGround layer = iota // scorches and wakes, which scroll with the ground
	inSmoke               // below what flies
	inGlow                // soft light over the enemy
	inFire                // sharp things over the enemy
	layerCount
)

// particle is a picture that drifts, grows and fades. One with no art is a shock wave.
type particle struct {
	art        *sprite
	still      *picture // used if art is nil
	at, vel    vec      // units, and units a second
	drag       float32  // the share of its speed that it loses in a second
	age, life  float32  // seconds; a negative age is a wait before it appears
	from, to   float32  // its width at the start and the end
	turn, spin float32  // turns, and turns a second
	streak     float32  // if not 0, it points the way that it flies, and is this many times as long
	hold       float32  // the share of its life before it starts to fade
	color      paint
}

// effects holds the particles, in storage that stops growing at the limit.
type effects struct {
	layers [layerCount][]particle
	limit  int
	dice   rand.PCG
	calm   float32 // seconds since the last flash
}

func (e *effects) clear() {
	for i := range e.layers {
		e.layers[i] = e.layers[i][:0]
	}
	e.calm = flashGap
}

func (e *effects) add(l layer, p particle) {
	if len(e.layers[l]) < e.limit {
		e.layers[l] = append(e.layers[l], p)
	}
}

// crowded reports whether a layer should keep its remaining room for what matters.
func (e *effects) crowded(l layer) bool { return len(e.layers[l]) > e.limit*2/3 }

func (e *effects) between(low, high float32) float32 {
	return lerp(low, high, float32(e.dice.Uint64()>>40)/(1<<24))
}

// outward returns a displacement in any direction.
func (e *effects) outward(low, high float32) vec {
	return toward(e.between(0, 1)).times(e.between(low, high))
}

// times rounds an expected number up or down at random.
func (e *effects) times(expected float32) int { return int(expected + e.between(0, 1)) }

func (e *effects) advance(dt, scrolled float32) {
	e.calm += dt
	for l, particles := range e.layers {
		// Smoke hangs in the air, and so falls behind.
		carried := [layerCount]float32{onGround: 1, inSmoke: 1, inGlow: 0.5, inFire: 0.5}[l] * scrolled
		living := particles[:0]
		for _, p := range particles {
			if p.age += dt; p.age >= p.life {
				continue
			}
			if p.age > 0 {
				p.at, p.vel, p.turn = p.at.plus(p.vel.times(dt)), p.vel.times(1/(1+p.drag*dt)), p.turn+p.spin*dt
			}
			p.at.y += carried
			living = append(living, p)
		}
		e.layers[l] = living
	}
}

func (b *Battle) drawParticles(l layer) {
	for i := range b.effects.layers[l] {
		if p := &b.effects.layers[l][i]; p.age >= 0 {
			b.drawParticle(p)
		}
	}
}

func (b *Battle) drawParticle(p *particle) {
	t := p.age / p.life
	width, color := lerp(p.from, p.to, easeOut(t)), p.color.faded(clamp((1-t)/(1-p.hold)))
	art := p.still
	if p.art != nil {
		art = p.art.frame(int(t * float32(len(p.art.frames))))
	}
	if art == nil {
		b.ring(circle{p.at, width / 2, min(3+width*0.09, 30), 2}, color.faded(1-t))
		return
	}
	at := facing(p.at, north).scaled(art.across(width))
	if p.streak != 0 {
		at.up, at.scale.y = p.vel.direction(), at.scale.y*lerp(p.streak, 1, t)
	} else if p.turn != 0 {
		at.up = toward(p.turn)
	}
	b.batch.stamp(art, at, color)
}
