package render

import "wingmates/world"

var pickupLooks = [...]struct {
	sprite string
	color  rgba
}{
	world.Repair:   {"pickup-repair", mint},
	world.Missiles: {"pickup-missiles", rgba{0.4, 0.6, 1, 1}},
	world.Spread:   {"pickup-spread", cyan},
	world.FireRate: {"pickup-fire-rate", gold},
}

// pickups draws what the pilots can collect.
type pickups struct {
	now *moment
	art *spriteCache
}

func (pk *pickups) draw(c *canvas) {
	locals := pk.now.view.Locals()
	for i := range pk.now.view.World.Pickups {
		p := &pk.now.view.World.Pickups[i]
		if isCollected(p, locals) {
			continue
		}
		look, at := pickupLooks[int(p.Kind)%len(pickupLooks)], pk.now.position(p.Pos, p.Vel)
		beat := float32(wrap(pk.now.clock+float64(p.ID%8)/8, 1))
		c.glow(at, 84, look.color.semiAdditive(0.75))
		c.ring(thinCircle(at, lerp(18, 34, easeOut(beat)), 2), look.color.semiAdditive(1-beat))
		c.sprite(pk.art.sprite(look.sprite), 0, facing(at, toward(0.015*sine(float64(beat)))), white, white)
	}
}

// isCollected reports whether every local pilot has taken a pickup, which then waits only for the
// others. For a spectator, it is collected once anyone has.
func isCollected(p *world.Pickup, locals uint32) bool {
	if locals == 0 {
		return p.Taken != 0
	}
	return p.Taken&locals == locals
}
