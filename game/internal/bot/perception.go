package bot

import "wingmates/world"

// perception is what the bot has noticed. It must not answer anything faster than a person could, so it
// ignores bullets and enemies that are younger than its reaction time. Aircraft, beams and
// objectives have no age, so it reads them from an observation that old.
type perception struct {
	observations [reaction/thinkEvery + 1]observation
	newest       int
	salt         uint32 // decides which bullets this bot overlooks

	threats []threat
	rays    []ray
	cover   []obstacle
	mates   []contact // the nearby wingmates that it makes way for
}

// An observation is the field at one moment.
type observation struct {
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
	pos, vel   world.Vec
	radius     world.Fixed // within which it hurts
	cuttable   bool        // a sweep gets rid of it
	dangerZone bool        // not a thing, but a place where fire is likely to start
}

// A ray is a hostile beam, and how it moves in a tick.
type ray struct {
	world.Beam
	vel  world.Vec
	turn int32
}

const (
	spacing     = 60 * unit // the room that it gives a wingmate
	muzzleRoom  = 70 * unit // nobody can dodge what is fired from nearer
	mateNotice  = 220 * unit
	mostThreats = 96 // a person does not track more either

	// How many bullets in 256 it overlooks: a few, and one more for every few threats that it is watching.
	alwaysOverlooked = 4
	threatsPerMiss   = 2
)

// newPerception has room for a busy sky, so that flying seldom allocates.
func newPerception(salt uint32) perception {
	const few = 32
	s := perception{salt: salt, threats: make([]threat, 0, mostThreats), rays: make([]ray, 0, few), mates: make([]contact, 0, few)}
	for i := range s.observations {
		s.observations[i].beams = make([]world.Beam, 0, few)
	}
	return s
}

func (s *perception) forget() {
	for i := range s.observations {
		s.observations[i] = observation{beams: s.observations[i].beams[:0]}
	}
}

// known returns the newest observation that the bot has had time to take in.
func (s *perception) known() *observation { return &s.observations[(s.newest+1)%len(s.observations)] }

func (s *perception) observe(w *world.World) {
	s.newest = (s.newest + 1) % len(s.observations)
	g := &s.observations[s.newest]
	for i := range w.Aircraft {
		a := &w.Aircraft[i]
		g.aircraft[i] = contact{
			pos: a.Pos, vel: a.Vel, flying: a.OnField(), shielded: a.Shield > 2*reaction,
			downed: a.ID != 0 && !a.Parked && a.State == world.Downed,
		}
	}
	g.beams, g.objectives = append(g.beams[:0], w.Beams...), w.Versus.Objectives
}

// scan lists what could touch an aircraft before the horizon.
func (s *perception) scan(w *world.World, slot world.Slot, h world.Handling) {
	me := &w.Aircraft[slot]
	crowd := len(s.threats)
	s.threats, s.rays, s.cover, s.mates = s.threats[:0], s.rays[:0], s.cover[:0], s.mates[:0]
	reach := h.Speed*world.Fixed(longDash) + comfort
	for i := range w.Enemies {
		s.scanEnemy(&w.Enemies[i], me.Pos, reach)
	}
	for i := range w.Bullets {
		if b := &w.Bullets[i]; b.Age >= reaction && !s.overlooks(b.ID, crowd) {
			s.addThreat(threat{pos: b.Pos, vel: b.Vel, radius: b.Radius + world.HitRadius, cuttable: true}, me.Pos, reach)
		}
	}
	for i := range w.Beams {
		if b := &w.Beams[i]; !b.Friendly {
			s.scanBeam(b, 0, me.Pos)
		}
	}
	if h.Foes != 0 {
		s.scanFoes(w, h.Foes, me.Pos, reach, crowd)
	}
	for i := range w.Aircraft {
		if c := &s.known().aircraft[i]; c.flying && h.Foes&(1<<i) == 0 && hasRightOfWay(w, world.Slot(i), slot) && c.pos.Within(me.Pos, mateNotice) {
			s.mates = append(s.mates, *c)
		}
	}
}

// overlooks reports whether a bullet escapes the bot's attention. A bot that saw them all would
// never be hit, and so could not tell a hard mission from an easy one.
func (s *perception) overlooks(id uint32, crowd int) bool {
	const golden = 0x9e3779b1
	return int((id^s.salt)*golden>>24) < alwaysOverlooked+crowd/threatsPerMiss
}

// hasRightOfWay reports whether the bot must make way for the pilot in slot: a person, or a bot in an
// earlier slot. If both gave way, neither would get past.
func hasRightOfWay(w *world.World, slot, bot world.Slot) bool {
	if w.Aircraft[slot].Bot != w.Aircraft[bot].Bot {
		return !w.Aircraft[slot].Bot
	}
	return slot < bot
}

// noticed reports whether an enemy has been in view for long enough.
func noticed(e *world.Enemy) bool {
	return e.Age >= reaction && after(e.Pos, e.Vel, -reaction).Inside(e.Radius)
}

func (s *perception) scanEnemy(e *world.Enemy, from world.Vec, reach world.Fixed) {
	if e.Cover {
		s.cover = append(s.cover, obstacle{e.Pos, e.Radius})
	}
	if e.Cover || !noticed(e) {
		return
	}
	if e.Layer == world.Air && e.Health > 0 && !e.Dormant {
		s.addThreat(threat{pos: e.Pos, vel: e.Vel, radius: e.Radius + world.HitRadius}, from, reach)
	}
	if e.WindUp > 0 || e.Boss || e.Health == 0 && !e.Part && !e.Ruin {
		s.addThreat(threat{pos: e.Pos, vel: e.Vel, radius: e.Radius + muzzleRoom, dangerZone: true}, from, reach)
	}
}

// addThreat keeps a threat if its path comes within reach. In a crowd the nearest are kept.
func (s *perception) addThreat(t threat, from world.Vec, reach world.Fixed) {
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
	furthest, most := -1, length(start)
	for i := range s.threats {
		if d := distance(s.threats[i].pos, from); d > most {
			furthest, most = i, d
		}
	}
	if furthest >= 0 {
		s.threats[furthest] = t
	}
}

// scanFoes lists other pilots' fire, which hurts an aircraft's whole body and not just its core.
func (s *perception) scanFoes(w *world.World, foes uint32, from world.Vec, reach world.Fixed, crowd int) {
	for i := range w.Shots {
		if shot := &w.Shots[i]; foes&(1<<shot.Owner) != 0 && shot.Age >= reaction && !s.overlooks(shot.ID, crowd) {
			s.addThreat(threat{pos: shot.Pos, vel: shot.Vel, radius: world.BodyRadius + w.ShotRadius(shot), cuttable: true}, from, reach)
		}
	}
	for i := range w.Beams {
		if b := &w.Beams[i]; b.Friendly && foes&(1<<b.Pilot()) != 0 {
			s.scanBeam(b, world.BodyRadius, from)
		}
	}
}

func (s *perception) scanBeam(b *world.Beam, margin world.Fixed, from world.Vec) {
	for i := range s.known().beams {
		if was := &s.known().beams[i]; was.ID == b.ID {
			s.addRays(b, was, margin, from)
			return
		}
	}
}

// addRays lists a beam, or the nearby segments of one that curves.
func (s *perception) addRays(b, was *world.Beam, margin world.Fixed, from world.Vec) {
	const near, mostSegments = 260 * unit, 32
	before := make([]world.BeamSegment, 0, mostSegments)
	for segment := range was.Segments {
		before = append(before, segment)
	}
	nth := 0
	for segment := range b.Segments {
		old := segment
		if nth < len(before) && before[nth].Length == segment.Length || segment.Length == b.Length {
			old = before[nth]
		}
		nth++
		if segment.Length == b.Length || segment.From.Within(from, near) {
			r := ray{*b, segment.From.Sub(old.From).Scale(1, int32(reaction)), int32(old.Heading.To(segment.Heading)) / int32(reaction)}
			r.Pos, r.Heading, r.Length, r.Width = segment.From, segment.Heading, segment.Length, b.Width+2*margin
			s.rays = append(s.rays, r)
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
	when = ticks
	if closing < speed*int64(ticks) {
		when = world.Tick((closing + speed/2) / speed)
	}
	return after(pos, vel, when).Square(), when
}
