package bot

import "wingmates/world"

// sight is what the bot has noticed. Bullets and enemies tell their own age. Whatever does not,
// the bot knows from a glance that is a reaction time old.
type sight struct {
	glances [reaction/glanceEvery + 1]glance
	newest  int
	salt    uint32 // decides which bullets this bot overlooks

	threats []threat
	rays    []ray
	cover   []obstacle
	mates   []contact // the nearby wingmates that it makes way for
}

// A glance is the field at one moment.
type glance struct {
	aircraft   [world.MaxAircraft]contact
	beams      []world.Beam
	objectives [len(world.Versus{}.Objectives)]world.Objective
}

// A contact is another aircraft as it was seen.
type contact struct {
	pos, vel       world.Vec
	flying, downed bool
	shielded       bool
}

// now is where the contact is, if it has held its course since.
func (c *contact) now() world.Vec { return after(c.pos, c.vel, reaction).Clamp(0) }

// A threat is something to keep clear of, which is assumed to fly straight.
type threat struct {
	pos, vel world.Vec
	radius   world.Fixed // within which it hurts
	cuttable bool        // a sweep gets rid of it
	notional bool        // only a place where fire is likely
}

// A ray is a hostile beam, and how it moves in a tick.
type ray struct {
	world.Beam
	vel  world.Vec
	turn int32
}

const (
	wingspan    = 60 * unit
	muzzleRoom  = 70 * unit // nobody can dodge what is fired from nearer
	mateNotice  = 220 * unit
	mostThreats = 96 // a person does not track more either

	// How many bullets in 256 it overlooks: a few, and more for each threat that it is watching.
	absentMinded   = 8
	perDistraction = 2
)

// newSight has room for a busy sky, so that flying seldom allocates.
func newSight(salt uint32) sight {
	const few = 32
	s := sight{salt: salt, threats: make([]threat, 0, mostThreats), rays: make([]ray, 0, few), mates: make([]contact, 0, few)}
	for i := range s.glances {
		s.glances[i].beams = make([]world.Beam, 0, few)
	}
	return s
}

func (s *sight) forget() {
	for i := range s.glances {
		s.glances[i] = glance{beams: s.glances[i].beams[:0]}
	}
}

// known returns the newest glance that the bot has had time to take in.
func (s *sight) known() *glance { return &s.glances[(s.newest+1)%len(s.glances)] }

func (s *sight) glance(w *world.World) {
	s.newest = (s.newest + 1) % len(s.glances)
	g := &s.glances[s.newest]
	for i := range w.Aircraft {
		a := &w.Aircraft[i]
		g.aircraft[i] = contact{a.Pos, a.Vel, a.OnField(), a.ID != 0 && !a.Parked && a.State == world.Downed, a.Shield > 2*reaction}
	}
	g.beams, g.objectives = append(g.beams[:0], w.Beams...), w.Versus.Objectives
}

// survey lists what could touch an aircraft before the horizon.
func (s *sight) survey(w *world.World, slot world.Slot, h world.Handling) {
	me := &w.Aircraft[slot]
	crowd := len(s.threats)
	s.threats, s.rays, s.cover, s.mates = s.threats[:0], s.rays[:0], s.cover[:0], s.mates[:0]
	reach := h.Speed*world.Fixed(longDash) + comfort
	for i := range w.Enemies {
		s.surveyEnemy(&w.Enemies[i], me.Pos, reach)
	}
	for i := range w.Bullets {
		if b := &w.Bullets[i]; b.Age >= reaction && !s.overlooks(b.ID, crowd) {
			s.note(threat{pos: b.Pos, vel: b.Vel, radius: b.Radius + world.HitRadius, cuttable: true}, me.Pos, reach)
		}
	}
	for i := range w.Beams {
		if b := &w.Beams[i]; !b.Friendly {
			s.surveyBeam(b, 0)
		}
	}
	if h.Foes != 0 {
		s.surveyFoes(w, h.Foes, me.Pos, reach, crowd)
	}
	for i := range w.Aircraft {
		if c := &s.known().aircraft[i]; c.flying && h.Foes&(1<<i) == 0 && senior(w, world.Slot(i), slot) && c.pos.Within(me.Pos, mateNotice) {
			s.mates = append(s.mates, *c)
		}
	}
}

// overlooks reports whether a bullet escapes the bot's attention. A bot that saw them all would
// never be hit, and so could not tell a hard mission from an easy one.
func (s *sight) overlooks(id uint32, crowd int) bool {
	const golden = 0x9e3779b1
	return int((id^s.salt)*golden>>24) < absentMinded+crowd*perDistraction
}

// senior reports whether the pilot in slot has right of way over a bot. If both gave way, they
// would dither like people in a corridor.
func senior(w *world.World, slot, bot world.Slot) bool {
	if w.Aircraft[slot].Bot != w.Aircraft[bot].Bot {
		return !w.Aircraft[slot].Bot
	}
	return slot < bot
}

// noticed reports whether an enemy has been in view for long enough.
func noticed(e *world.Enemy) bool {
	return e.Age >= reaction && after(e.Pos, e.Vel, -reaction).Inside(e.Radius)
}

func (s *sight) surveyEnemy(e *world.Enemy, from world.Vec, reach world.Fixed) {
	if e.Cover {
		s.cover = append(s.cover, obstacle{e.Pos, e.Radius})
	}
	if e.Cover || !noticed(e) {
		return
	}
	if e.Layer == world.Air && e.Health > 0 && !e.Dormant {
		s.note(threat{pos: e.Pos, vel: e.Vel, radius: e.Radius + world.HitRadius}, from, reach)
	}
	if e.WindUp > 0 || e.Boss || e.Health == 0 && !e.Part {
		s.note(threat{pos: e.Pos, vel: e.Vel, radius: e.Radius + muzzleRoom, notional: true}, from, reach)
	}
}

// note keeps a threat if its path comes within reach. In a crowd the nearest are kept.
func (s *sight) note(t threat, from world.Vec, reach world.Fixed) {
	start := t.pos.Sub(from)
	end, reach := after(start, t.vel, horizon), reach+t.radius
	if min(start.X, end.X) > reach || max(start.X, end.X) < -reach || min(start.Y, end.Y) > reach || max(start.Y, end.Y) < -reach {
		return
	}
	if square, _ := closest(start, t.vel, horizon); square > int64(reach)*int64(reach) {
		return
	}
	if len(s.threats) < mostThreats {
		s.threats = append(s.threats, t)
		return
	}
	furthest, most := -1, span(start)
	for i := range s.threats {
		if d := distance(s.threats[i].pos, from); d > most {
			furthest, most = i, d
		}
	}
	if furthest >= 0 {
		s.threats[furthest] = t
	}
}

// surveyFoes lists other pilots' fire, which hurts an aircraft's whole body and not just its core.
func (s *sight) surveyFoes(w *world.World, foes uint32, from world.Vec, reach world.Fixed, crowd int) {
	const shotRadius, nose = 10 * unit, 24 * unit
	for i := range w.Shots {
		if shot := &w.Shots[i]; foes&(1<<shot.Owner) != 0 && shot.Age >= reaction && !s.overlooks(shot.ID, crowd) {
			s.note(threat{pos: shot.Pos, vel: shot.Vel, radius: bodyRadius + shotRadius, cuttable: true}, from, reach)
		}
	}
	for i := range w.Beams {
		for slot := range w.Aircraft {
			if b := &w.Beams[i]; b.Friendly && foes&(1<<slot) != 0 && b.Pos.Within(w.Aircraft[slot].Pos, nose) {
				s.surveyBeam(b, bodyRadius)
			}
		}
	}
}

func (s *sight) surveyBeam(b *world.Beam, margin world.Fixed) {
	for i := range s.known().beams {
		if was := &s.known().beams[i]; was.ID == b.ID {
			s.rays = append(s.rays, ray{*b, b.Pos.Sub(was.Pos).Scale(1, int32(reaction)), int32(was.Heading.To(b.Heading)) / int32(reaction)})
			s.rays[len(s.rays)-1].Width += 2 * margin
			return
		}
	}
}

// closest returns the square of the least distance from the origin of a point that flies
// straight for so many ticks, and when that is.
func closest(pos, vel world.Vec, ticks world.Tick) (square int64, when world.Tick) {
	closing := -int64(pos.X)*int64(vel.X) - int64(pos.Y)*int64(vel.Y)
	if closing <= 0 {
		return pos.Square(), 0
	}
	speed := vel.Square()
	if when = ticks; closing < speed*int64(ticks) {
		when = world.Tick((closing + speed/2) / speed)
	}
	return after(pos, vel, when).Square(), when
}
