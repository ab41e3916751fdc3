package render

import "wingmates/world"

// pods draws the refits on offer after a boss, in endless mode and boss rushes.
type pods struct {
	now *moment
	sky *sky
	art *spriteCache

	status   world.PodStatus // as last seen while there was an offer
	presence float32         // from 0, off the top of the screen, to 1
}

// OfferedPods returns the refit pods, and reports whether anybody at this machine has yet to choose.
// For a spectator they stay until the offer ends.
func (v View) OfferedPods() (world.PodStatus, bool) {
	status, locals := v.World.Pods(), v.Locals()
	offered := status.Left > 0 && status.Pods[0].Pos != world.Vec{}
	return status, offered && (locals == 0 || locals&^status.Served != 0)
}

func (ps *pods) update(dt float32) {
	const travelTime = 0.8 // seconds
	if status, offered := ps.now.view.OfferedPods(); offered {
		ps.status, ps.presence = status, clamp(ps.presence+dt/travelTime)
	} else {
		ps.presence = clamp(ps.presence - dt/travelTime)
	}
}

func (ps *pods) draw(c *canvas) {
	if ps.presence == 0 {
		return
	}
	s := ps.art.sprite("refit-pod")
	for i, pod := range ps.status.Pods {
		place, phase := point(pod.Pos), ps.now.clock*0.5+0.3*float64(i)
		at := facing(vec{place.x, lerp(-80, place.y, easeOut(ps.presence)) + 3*sine(phase)}, toward(0.01*sine(0.7*phase)))
		c.picture(s.shadow, at.moved(airShadow).scaled(airShadowScale), black.faded(ps.sky.shadow))
		c.glow(at.at, 170, cyan.semiAdditive(0.7))
		c.dashedRing(place, units(world.PodReach), ps.now.clock, gold.faded(clamp(4*ps.presence-3)))
		c.sprite(s, 0, at, white, white)
	}
}
