package render

import "wingmates/world"

// drawFittings draws what refits add to an aircraft: its drones, and its guard while that is ready.
func (ac *aircraft) drawFittings(c *canvas, slot world.Slot, a *world.Aircraft) {
	l, livery, clock := ac.look(slot), rgbaOf(ac.now.view.Color(slot)), ac.now.clock
	opacity := lerp(1, l.emphasis, ac.now.crowding())
	for nth := range l.handling.Drones {
		// They swing a little wide in a turn, and bob out of step.
		sway := vec{-5 * l.bank, 2.5*sine(clock*0.9+0.37*float64(nth)) + 4*l.thrust}
		at := l.pose.moved(point(world.DroneOffset(nth)).plus(sway)).turned(0.03 * l.bank)
		c.picture(ac.art.picture("fx-flame"), at.ahead(-9).scaled(0.4), white.semiAdditive(opacity))
		c.sprite(ac.art.sprite("sidekick"), 0, at, white.faded(opacity), livery.faded(opacity))
	}
	if l.handling.Guards && a.GuardIn == 0 {
		const radius, span = 46, 0.1
		for i := range 2 {
			from := float32(wrap(clock*0.45, 1)) + float32(i)/2
			c.arc(thinCircle(l.pose.at, radius, 5), from, from+span, black.faded(0.5*opacity))
			c.arc(thinCircle(l.pose.at, radius, 3.5), from, from+span, mint.lit(1.3).faded(opacity))
		}
	}
}
