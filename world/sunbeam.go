package world

import (
	"wingmates/world/internal/geom"
	"wingmates/world/internal/script"
)

// Sunbeam is the light of a mirror, which pilots work by holding its ring.
type Sunbeam struct {
	ID       uint32 // of the mirror
	Pos, Vel Vec
	Heading  Angle
	Length   Fixed // 0 while it is dark
	Lands    bool  // it ends on something
	Relayed  bool
}

const (
	maxMirrors  = 8 // that shine at once
	mirrorRate  = geom.Turn / 200
	mirrorSwing = geom.Turn / 5 // to each side, for a pilot at that edge of the ring
	sunWidth    = 30 * Unit
	afterglow   = second / 2 // for which a plate stays open
)

// Sunbeams iterates over the mirrors that are at work, lit or not.
func (w *World) Sunbeams(yield func(Sunbeam) bool) {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if spec := w.mirrorOf(e); spec != nil && !yield(Sunbeam{e.ID, e.Pos, e.Vel, e.Aim, e.ray, e.ray > 0 && e.ray < beamLength, spec.Relay}) {
			return
		}
	}
}

// Plated reports whether only sunlight opens an enemy to fire.
func (w *World) Plated(e *Enemy) bool { return w.script.Enemies[e.kind].Plated }

// mirrorOf returns the ring of a mirror that is at work on the field, or nil.
func (w *World) mirrorOf(e *Enemy) *script.Sensor {
	if spec := &w.script.Enemies[e.kind].Sensor; spec.Sunbeam != 0 && w.senses(e, spec) && e.Pos.Inside(0) {
		return spec
	}
	return nil
}

// stepSunbeams swings the mirrors. They know pilots only from the delayed view, and what they burn counts as a pilot's hit.
func (w *World) stepSunbeams() {
	mirrors := 0
	for i := range w.Enemies {
		e := &w.Enemies[i]
		e.sunned, e.ray = max(0, e.sunned-1), 0
		spec := &w.script.Enemies[e.kind].Sensor
		if spec.Sunbeam == 0 || mirrors == maxMirrors || w.mirrorOf(e) == nil {
			continue
		}
		mirrors++
		if seen := w.signals.each[spec.Raises].seen; seen != 0 && (!spec.Relay || e.sunned > 0) {
			w.shine(e, spec, seen-1)
		} else {
			e.Aim = e.Aim.Toward(geom.Up, mirrorRate)
		}
	}
}

func (w *World) shine(e *Enemy, spec *script.Sensor, holder Slot) {
	lean := max(-spec.Radius, min(spec.Radius, w.delayed.pos[holder].X-e.Pos.X))
	aim := geom.Up.Plus(geom.Arc(int64(mirrorSwing) * int64(lean) / int64(max(1, spec.Radius))))
	mark := w.sunMark(e, spec, aim)
	if mark != nil {
		aim = mark.Pos.Sub(e.Pos).Heading()
	}
	e.Aim, e.ray = e.Aim.Toward(aim, mirrorRate), beamLength
	if mark != nil && e.Aim == aim {
		ahead, _ := mark.Pos.Sub(e.Pos).Along(aim)
		e.ray, mark.sunned = max(Unit, min(ahead, beamLength)), afterglow
	}
	if w.Tick%beamPulse != 0 {
		return
	}
	light := BeamSegment{e.Pos, e.Aim, e.ray}
	// One pilot works it however many fly, so it keeps up with the toughness that a team larger than a pair meets.
	pair, team := w.team.Sizes[2].Toughness, w.team.Sizes[w.scaling.pilots].Toughness
	damage := int64(spec.Sunbeam) * int64(max(pair, team)) / int64(max(1, pair)) / (TicksPerSecond / beamPulse)
	hit := impact{damage: script.Health(min(damage, mostHealth)), by: holder, source: childID(e.ID, uint32(w.Tick)), heading: e.Aim, piercing: true}
	for i := range w.Enemies {
		if other := &w.Enemies[i]; other != e && other.solid() && light.touches(other.Pos, sunWidth, other.Radius) {
			other.sunned, hit.pos = afterglow, other.Pos
			w.damageEnemy(other, hit)
		}
	}
}

// sunMark returns what a mirror settles on: a relay, or else the plated enemy that is nearest to its aim.
func (w *World) sunMark(e *Enemy, spec *script.Sensor, aim Angle) (mark *Enemy) {
	var least Angle
	for i := range w.Enemies {
		other := &w.Enemies[i]
		if relay := w.mirrorOf(other); relay != nil && relay.Relay && !spec.Relay {
			return other
		}
		if other == e || !w.Plated(other) || other.Dormant || other.deadFor >= script.EnemyDelay-1 || !other.Pos.Inside(0) {
			continue
		}
		off := other.Pos.Sub(e.Pos).Heading() - aim
		off = min(off, -off)
		if mark == nil || off < least {
			mark, least = other, off
		}
	}
	return mark
}
