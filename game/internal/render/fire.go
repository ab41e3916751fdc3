package render

import (
	"math"
	"strings"

	"wingmates/world"
)

// driftTicks is how long a shot takes to get from the muzzle as drawn onto its simulated path.
const driftTicks = 10

// shotPlace returns where a shot is drawn. A remote aircraft is drawn a little off its simulated
// place, and its shots must leave from there.
func (b *Battle) shotPlace(s *world.Shot) vec {
	at, c := b.place(s.Pos, s.Vel), &b.crews[s.Owner%world.MaxAircraft]
	if !c.shown {
		return at
	}
	return at.plus(c.drift.times(clamp(1 - (float32(s.Age)-b.behind)/driftTicks)))
}

// threats returns a bit for each slot whose shots can hurt a person at this machine.
func (b *Battle) threats() (slots uint32) {
	for slot := range world.Slot(world.MaxAircraft) {
		if b.view.threatens(slot) {
			slots |= 1 << slot
		}
	}
	return slots
}

// drawShots draws the fire of the aircraft in some slots, but for that which threatens a local pilot.
func (b *Battle) drawShots(slots uint32) {
	slots &^= b.threats()
	for i := range b.view.World.Shots {
		s := &b.view.World.Shots[i]
		owner := s.Owner % world.MaxAircraft
		if slots&(1<<owner) == 0 {
			continue
		}
		strength := plain.faded(max(b.crews[owner].prominence, 0.2))
		at := facing(b.shotPlace(s), point(s.Vel).direction())
		b.machine(b.sprite(s.Sprite), int(s.Age/ticksPerFrame), at, strength, paintOf(b.view.Color(owner)).faded(strength.a))
	}
}

// drawBullets draws all that a pilot must dodge, over everything else.
func (b *Battle) drawBullets() {
	w := b.view.World
	if threats := b.threats(); threats != 0 {
		for i := range w.Shots {
			if s := &w.Shots[i]; threats&(1<<s.Owner) != 0 {
				b.batch.stamp(b.art.picture("needle"), facing(b.shotPlace(s), point(s.Vel).direction()), plain)
			}
		}
	}
	const growTicks = 5 // a bullet is harmless for longer than this
	for i := range w.Bullets {
		bullet := &w.Bullets[i]
		at := facing(b.place(bullet.Pos, bullet.Vel), point(bullet.Vel).direction())
		b.batch.stamp(b.sprite(bullet.Sprite).body, at.scaled(lerp(0.5, 1, clamp((float32(bullet.Age)+1-b.behind)/growTicks))), plain)
	}
}

// drawBloom spreads the light of bullets and of the local pilots' shots into the air about them.
// The more bullets, the less each glows, so a dense pattern stays sharp and costs no more.
func (b *Battle) drawBloom() {
	w := b.view.World
	strength := clamp(2 - 2*float32(len(w.Bullets))/float32(b.detail.glows+1))
	if strength == 0 || b.detail.glows == 0 {
		return
	}
	for i := range w.Bullets {
		bullet := &w.Bullets[i]
		s := b.sprite(bullet.Sprite)
		b.glow(b.place(bullet.Pos, bullet.Vel), (9+s.body.size.x)*b.detail.glowReach, bulletLight(s.name).blazing(0.55*strength))
	}
	for i := range w.Shots {
		if s := &w.Shots[i]; b.crews[s.Owner%world.MaxAircraft].local {
			b.batch.stamp(b.art.light, pose{b.shotPlace(s), point(s.Vel).direction(), vec{20, 52}.times(b.art.light.across(1))}, cool.light(0.38))
		}
	}
}

func bulletLight(name string) paint {
	switch {
	case strings.HasSuffix(name, "-orange"):
		return flame
	case strings.HasSuffix(name, "-violet"):
		return paint{0.65, 0.3, 1, 1}
	}
	return menace
}

// foreground returns a bit for each slot whose shots are drawn sharp and over explosions: all in a
// small team, and in a crowd only the local pilots'.
func (b *Battle) foreground() uint32 {
	if b.crowding() == 0 {
		return math.MaxUint32
	}
	return b.view.Locals()
}
