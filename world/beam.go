package world

import (
	"wingmates/world/internal/geom"
	"wingmates/world/internal/script"
)

// Beam is a line of fire from Pos. It follows whoever fires it, and goes out with them.
type Beam struct {
	ID            uint32
	Pos           Vec
	Heading       Angle
	Length, Width Fixed
	Warning       Tick // until it hurts
	Friendly      bool
	Team          bool // it is part of the team attack

	owner  uint32 // an enemy's id, a pilot's slot, or 0 for an enemy beam that stands alone
	muzzle Vec    // from its owner
	left   Tick
	turn   geom.Arc
	damage script.Health // each second, if Friendly

	pattern script.Ref // of an enemy's beam
	flipped bool
	age     Tick
	bend    geom.Arc
}

// BeamSegment is a straight piece of a beam.
type BeamSegment struct {
	From    Vec
	Heading Angle
	Length  Fixed
}

// Segments iterates over a beam from its source. A straight one has a single segment.
func (b *Beam) Segments(yield func(BeamSegment) bool) {
	const length = 50 * Unit
	if b.bend == 0 {
		yield(BeamSegment{b.Pos, b.Heading, b.Length})
		return
	}
	turn := b.bend / geom.Arc(script.BendLength/length)
	s := BeamSegment{b.Pos, b.Heading.Plus(turn / 2), length}
	for left := b.Length; left > 0 && yield(s); left -= length {
		s.From, s.Heading = s.From.Add(s.Heading.Vec(length)), s.Heading.Plus(turn)
	}
}

// Pilot returns the slot that fires a Friendly beam, and NoSlot for an enemy's.
func (b *Beam) Pilot() Slot {
	if !b.Friendly {
		return NoSlot
	}
	return Slot(b.owner % MaxAircraft)
}

const (
	beamLength = 1500 * Unit
	beamPulse  = 6 // ticks between a friendly beam's impacts
	beamSoak   = 8 // a pilot takes one part in this many of each: a beam arrives at once
)

func (w *World) fireEnemyBeam(spec *script.Beam, v *volley, id uint32, pos Vec, heading Angle) {
	b := Beam{
		ID: id, Pos: pos, Heading: heading, Length: beamLength, Width: spec.Width,
		Warning: spec.Warning, left: spec.Time, turn: mirror(spec.Turn, v.flipped),
		pattern: v.pattern, flipped: v.flipped, bend: mirror(spec.Bend, v.flipped),
	}
	if v.shooter != nil {
		b.owner, b.muzzle = v.shooter.ID, pos.Sub(v.shooter.Pos)
	}
	w.Beams = append(w.Beams, b)
}

// firePilotBeam lights a beam ahead of an aircraft.
func (w *World) firePilotBeam(slot Slot, b Beam) {
	b.Length, b.Warning, b.Friendly, b.owner = beamLength, w.modeRules.beamWarning, true, uint32(slot)
	if len(w.Beams) < maxBeams {
		w.Beams = append(w.Beams, b)
	}
}

func (w *World) stepBeams() {
	w.Beams = keep(w.Beams, func(b *Beam) bool {
		if b.Friendly {
			return w.stepPilotBeam(b)
		}
		return w.stepEnemyBeam(b)
	})
}

func (w *World) stepEnemyBeam(b *Beam) bool {
	if b.owner != 0 {
		owner := w.enemy(b.owner)
		if owner == nil || owner.Health == 0 || !owner.level() {
			return false
		}
		b.Pos, owner.Aim = owner.Pos.Add(b.muzzle), b.Heading
	}
	if b.Warning > 0 {
		b.Warning--
		if b.Warning == 0 {
			w.report(b.ID, 0, Event{Kind: BeamFired, Pos: b.Pos, Heading: b.Heading, Slot: NoSlot, By: NoSlot, Size: b.Width})
		}
		return true
	}
	spec := &w.script.Patterns[b.pattern].Beam
	b.age++
	b.Heading = b.Heading.Plus(b.turn)
	b.bend = mirror(spec.Bend+geom.Arc(oscillation(b.age, spec.Period).Sin(Fixed(spec.Sway))), b.flipped)
	pilots := w.exposedPilots()
	for s := range b.Segments {
		for near := pilots; near != 0; near &= near - 1 {
			// The glow at a beam's edge is harmless, as at a bullet's.
			if slot := lowest(near); s.touches(w.Aircraft[slot].Pos, b.Width, 0) {
				w.hurtByEnemy(slot, b.ID)
			}
		}
	}
	b.left--
	return b.left > 0
}

func (w *World) stepPilotBeam(b *Beam) bool {
	slot := b.Pilot()
	a := &w.Aircraft[slot]
	if b.Warning > 0 {
		b.Warning--
	} else {
		b.left--
	}
	if b.left <= 0 || !a.OnField() {
		return false
	}
	b.Pos, b.Heading = a.Pos.Add(a.Heading.Vec(noseLength)), a.Heading
	b.Length = w.clearRange(b)
	if b.Warning > 0 || b.left%beamPulse != 0 {
		return true
	}
	hit := impact{damage: b.damage / (TicksPerSecond / beamPulse), by: slot, source: childID(b.ID, uint32(b.left)), heading: b.Heading, piercing: true, special: !b.Team}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.solid() && b.touches(e.Pos, e.Radius) {
			hit.pos = e.Pos
			w.damageEnemy(e, hit)
		}
	}
	for foes := w.referee.foes(w, slot); foes != 0; foes &= foes - 1 {
		if foe := lowest(foes); b.touches(w.Aircraft[foe].Pos, BodyRadius) {
			w.hurtByPilot(foe, hit.damage/beamSoak, hit.source, slot)
		}
	}
	return true
}

// clearRange returns how far a beam gets before cover stops it.
func (w *World) clearRange(b *Beam) Fixed {
	length := beamLength
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Cover {
			if ahead, right := e.Pos.Sub(b.Pos).Along(b.Heading); ahead > 0 && right.Abs() < e.Radius {
				length = min(length, max(0, ahead-e.Radius/2))
			}
		}
	}
	return length
}

// touches is for a straight beam.
func (b *Beam) touches(pos Vec, radius Fixed) bool {
	return BeamSegment{b.Pos, b.Heading, b.Length}.touches(pos, b.Width, radius)
}

func (s BeamSegment) touches(pos Vec, width, radius Fixed) bool {
	ahead, right := pos.Sub(s.From).Along(s.Heading)
	return ahead >= -radius && ahead <= s.Length+radius && right.Abs() <= width/2+radius
}

// exposedPilots returns a bit for each aircraft that can be hit.
func (w *World) exposedPilots() (slots uint32) {
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.OnField() && a.Shield == 0 {
			slots |= 1 << i
		}
	}
	return slots
}

func (w *World) enemy(id uint32) *Enemy {
	for i := range w.Enemies {
		if w.Enemies[i].ID == id {
			return &w.Enemies[i]
		}
	}
	return nil
}

func (b *Beam) describe(c *codec) {
	c.row()
	number(c, &b.ID)
	c.vec(&b.Pos)
	number(c, &b.Heading)
	bounded(c, &b.Length, 0, beamLength)
	bounded(c, &b.Width, 0, Height)
	c.ticks(&b.Warning)
	c.flag(&b.Friendly)
	c.flag(&b.Team)
	number(c, &b.owner)
	c.vec(&b.muzzle)
	c.ticks(&b.left)
	number(c, &b.turn)
	bounded(c, &b.damage, 0, mostHealth)
	index(c, &b.pattern, len(c.tables.Patterns))
	c.flag(&b.flipped)
	c.ticks(&b.age)
	number(c, &b.bend)
}
