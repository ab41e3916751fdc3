package render

import "wingmates/world"

const (
	domeRate   = 9  // how quickly a dome swells and shrinks to its size
	domeWaning = 45 // ticks before the attack's end in which the domes grow faint
)

// teamAttack draws the call, the wind-ups and the domes. The beams are left to beams.
type teamAttack struct {
	now      *moment
	aircraft *aircraft

	motion     motionTracker
	domes      [world.MaxAircraft]float32 // their radii, as drawn
	longest    world.Tick                 // the most time that this attack has had left
	answerTime world.Tick                 // likewise, for answers
}

func (ta *teamAttack) trackMotion() {
	w := ta.now.view.World
	if !ta.motion.advance(w.Tick) {
		return
	}
	for slot := range world.Slot(world.MaxAircraft) {
		if w.Aircraft[slot].OnField() {
			ta.motion.record(uint32(slot), motion{pos: w.DelayedPos(slot)})
		}
	}
}

func (ta *teamAttack) update(dt float32) {
	status := &ta.now.attack
	if status.Caller == world.NoSlot {
		ta.longest = 0
	}
	ta.longest, ta.answerTime = max(ta.longest, status.Left), max(ta.answerTime, status.AnswerLeft)
	for slot := range ta.domes {
		radius := float32(0)
		if status.Members&(1<<slot) != 0 {
			radius = units(status.Dome)
		}
		ta.domes[slot] = lerp(ta.domes[slot], radius, clamp(domeRate*dt))
	}
}

// centre returns where a slot's dome is: it trails the aircraft.
func (ta *teamAttack) centre(slot world.Slot) vec {
	return point(ta.now.view.World.DelayedPos(slot)).minus(ta.motion.of(uint32(slot)).velocity.times(ta.now.behind))
}

func (ta *teamAttack) draw(c *canvas) {
	status := &ta.now.attack
	for slot := range world.Slot(world.MaxAircraft) {
		l, a := ta.aircraft.look(slot), &ta.now.view.World.Aircraft[slot]
		if !l.shown || !a.OnField() {
			continue
		}
		if ta.domes[slot] > 20 {
			ta.drawDome(c, slot)
		}
		switch {
		case a.RallyIn > 0:
			ta.drawWindUp(c, slot, 1-clamp((float32(a.RallyIn)+ta.now.behind)/float32(world.TeamAttackWindUp)))
		case !l.local:
		case status.Ready:
			c.ring(circle{l.pose.at, lerp(44, 49, ta.now.pulse(1.5)), 13, 3}, gold.semiAdditive(lerp(0.6, 0.95, ta.now.pulse(1.5))))
		case status.AnswerLeft > 0 && status.Joined&(1<<slot) == 0:
			ta.drawSummons(c, l.pose.at)
		}
	}
}

// drawWindUp draws light into an aircraft, from progress 0 to 1.
func (ta *teamAttack) drawWindUp(c *canvas, slot world.Slot, progress float32) {
	const streaks = 12
	l := ta.aircraft.look(slot)
	color, strength := rgbaOf(ta.now.view.Color(slot)).mixed(white, 0.5), clamp(4*progress)*lerp(0.5, 1, l.emphasis)
	c.ring(circle{l.pose.at, lerp(230, 26, progress*progress), 3, 16}, color.semiAdditive(strength))
	for i := range streaks {
		along, near := toward((float32(i)+noise(i, 0))/streaks), float32(wrap(float64(2*progress+noise(i, 1)), 1))
		c.streak(l.pose.at.plus(along.times(lerp(190, 30, near))), along, vec{7, 60}, white.semiAdditive(strength*near*1.3))
	}
	c.glow(l.pose.ahead(26).at, lerp(20, 130, progress), cyan.mixed(white, 0.6).additive(strength))
}

// drawSummons runs arrowheads from the caller to a local pilot, round whom the time to answer runs out.
func (ta *teamAttack) drawSummons(c *canvas, to vec) {
	const pitch, speed, clearance = 44, 260, 56
	from := ta.aircraft.look(ta.now.attack.Caller).pose.at
	along, length := to.minus(from).direction(), to.minus(from).length()
	for d := clearance + float32(wrap(ta.now.clock*speed, pitch)); d < min(length-clearance, 2*fieldWidth); d += pitch {
		tip := from.plus(along.times(d))
		for _, side := range [...]float32{-8, 8} {
			c.line(tip, tip.minus(along.times(10)).plus(along.right().times(side)), 6, white.semiAdditive(1.2))
		}
	}
	c.dial(to, 50, 5, float32(ta.now.attack.AnswerLeft)/float32(max(ta.answerTime, 1)), gold)
}

// drawDome draws a bubble with a clear middle. The bright part of a local pilot's rim is the time that is left.
func (ta *teamAttack) drawDome(c *canvas, slot world.Slot) {
	const ribs = 6
	status, l := &ta.now.attack, ta.aircraft.look(slot)
	at, radius := ta.centre(slot), ta.domes[slot]
	strength := lerp(0.35, 1, clamp(float32(status.Left)/domeWaning)) * lerp(0.4, 1, l.emphasis)
	if !l.local && ta.now.crowding() > 0 { // so many bubbles would add up to a fog
		c.ring(thinCircle(at, radius, 2.5), cyan.faded(strength*lerp(1.2, 0.6, ta.now.crowding())))
		return
	}
	color := cyan.mixed(rgbaOf(ta.now.view.Color(slot)), 0.35)
	c.ring(circle{at, radius, radius * 0.3 * l.emphasis, 3}, color.semiAdditive(0.6*strength))
	c.ring(thinCircle(at, radius, 2.5), white.faded(0.9*strength))
	if !l.local {
		return
	}
	for i := range ribs {
		from := float32(i)/ribs - float32(wrap(ta.now.clock*0.2, 1))
		c.arc(thinCircle(at, radius*0.88, 2), from, from+0.09, white.additive(0.55*strength))
	}
	c.arc(thinCircle(at, radius, 7), 0, float32(status.Left)/float32(max(ta.longest, 1)), gold.lit(1.3))
}
