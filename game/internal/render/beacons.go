package render

import "wingmates/world"

// beacons draws the downed pilots' beacons, and the lines that winch them in.
type beacons struct {
	now      *moment
	art      *spriteCache
	aircraft *aircraft

	allowed [world.MaxAircraft]world.Tick // the time that each beacon began with
	flight  [world.MaxAircraft]float32    // from 0, at rest, to 1 while it is being thrown
}

func (bs *beacons) update(dt float32) {
	const rate = 7
	for slot := range bs.allowed {
		a, thrown := &bs.now.view.World.Aircraft[slot], float32(0)
		if a.State != world.Downed {
			bs.allowed[slot], bs.flight[slot] = 0, 0
			continue
		}
		if a.Vel != (world.Vec{}) {
			thrown = 1
		}
		bs.allowed[slot], bs.flight[slot] = max(bs.allowed[slot], a.BeaconLeft), lerp(bs.flight[slot], thrown, clamp(rate*dt))
	}
}

func (bs *beacons) draw(c *canvas) {
	view := bs.now.view
	for slot := range world.Slot(world.MaxAircraft) {
		if a := &view.World.Aircraft[slot]; bs.aircraft.look(slot).shown && !a.OnField() && view.Shows(slot) {
			bs.drawOne(c, slot, a)
		}
	}
}

func (bs *beacons) drawOne(c *canvas, slot world.Slot, a *world.Aircraft) {
	view, clock, flight := bs.now.view, bs.now.clock, bs.flight[slot]
	at, livery := bs.aircraft.look(slot).pose.at, rgbaOf(view.Color(slot))
	ping := float32(wrap(clock*0.9, 1))
	c.ring(circle{at, lerp(16, 80, easeOut(ping)), 9, 2}, livery.faded(0.8*(1-ping)))
	c.streak(at.plus(vec{0, 70 * flight}), north, vec{26, 190 * flight}, livery.mixed(white, 0.5).semiAdditive(flight))
	if view.AwaitsRescue(slot) {
		timer := gold
		if view.World.Lives == 0 {
			timer = alarm.mixed(white, 0.7*bs.now.pulse(2))
		}
		c.dashedRing(at, bs.reach(), clock, mint.faded(1-flight))
		c.dial(at, 39, 3.5, float32(a.BeaconLeft)/float32(max(bs.allowed[slot], a.BeaconLeft, 1)), timer)
	}
	if rescuer := bs.rescuer(at); rescuer != nil && a.Revive > 0 {
		drawWinchLine(c, rescuer.pose.at, at, clock)
	}
	c.sprite(bs.art.sprite("beacon"), 0, facing(at, toward(0.3*flight)).scaled(1+0.35*flight), white, livery)
	if a.Revive > 0 {
		c.dial(at, 28, 5.5, float32(a.Revive)/1000, mint)
	}
}

// reach returns from how far the best placed local pilot can winch a beacon in.
func (bs *beacons) reach() float32 {
	reach := world.RescueReach
	for slot := range world.Slot(world.MaxAircraft) {
		if l := bs.aircraft.look(slot); l.local && bs.now.view.World.Aircraft[slot].OnField() {
			reach = max(reach, l.handling.RescueReach)
		}
	}
	return units(reach)
}

// rescuer returns the nearest aircraft that is winching and has a beacon in reach, or nil.
func (bs *beacons) rescuer(beacon vec) (nearest *aircraftLook) {
	const slack = 40 // an aircraft is not drawn exactly where it is simulated
	least := fieldWidth
	for slot := range world.Slot(world.MaxAircraft) {
		l := bs.aircraft.look(slot)
		d := l.pose.at.minus(beacon).length()
		if l.shown && bs.now.view.World.Aircraft[slot].Winching && d < min(least, units(l.handling.RescueReach)+slack) {
			nearest, least = l, d
		}
	}
	return nearest
}

// drawWinchLine draws a rope whose marks run towards the aircraft.
func drawWinchLine(c *canvas, aircraft, beacon vec, clock float64) {
	const pitch, speed = 16, 60
	rope := aircraft.minus(beacon)
	along := rope.direction()
	c.bar(beacon, aircraft, 6, black.faded(0.75))
	c.bar(beacon, aircraft, 3, white)
	for d := float32(wrap(clock*speed, pitch)); d+pitch/2 < rope.length(); d += pitch {
		c.bar(beacon.plus(along.times(d)), beacon.plus(along.times(d+pitch/2)), 3, mint.lit(0.8))
	}
}
