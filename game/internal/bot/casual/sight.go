package casual

import (
	"slices"

	"wingmates/world"
)

// A danger is a bullet or a flying enemy that the pilot has seen, and takes to fly straight.
type danger struct {
	pos, vel world.Vec
	radius   world.Fixed
}

// A seenBeam is an enemy's beam. The pilot takes it to stay where it is.
type seenBeam struct {
	world.Beam
	seenFor world.Tick
}

// watch times the things that have no age of their own.
func (p *Pilot) watch() {
	attack := p.w.TeamAttack()
	p.gaugeFor = countWhile(attack.Ready, p.gaugeFor)
	p.callFor = countWhile(attack.AnswerLeft > 0 && attack.Joined&(1<<p.slot) == 0, p.callFor)
	for i := range p.w.Aircraft {
		a := &p.w.Aircraft[i]
		p.downFor[i] = countWhile(a.ID != 0 && !a.Parked && a.State == world.Downed, p.downFor[i])
	}

	ringed := false
	for ring := range p.w.Sensors {
		ringed = ringed || !ring.Light && ring.Pos.Inside(ring.Radius)
	}
	p.ringsFor = countWhile(ringed, p.ringsFor)

	old := len(p.beams)
	for _, b := range p.w.Beams {
		if b.Friendly {
			continue
		}
		seen := seenBeam{Beam: b}
		if i := slices.IndexFunc(p.beams[:old], func(was seenBeam) bool { return was.ID == b.ID }); i >= 0 {
			seen.seenFor = p.beams[i].seenFor + 1
		}
		p.beams = append(p.beams, seen)
	}
	p.beams = slices.Delete(p.beams, 0, old)
}

func countWhile(holds bool, ticks world.Tick) world.Tick {
	if holds {
		return ticks + 1
	}
	return 0
}

// look lists the dangers that have been in sight for as long as the pilot takes to react.
func (p *Pilot) look() {
	was := p.trail[p.clock%reaction]
	p.dangers = p.dangers[:0]
	for i := range p.w.Bullets {
		b := &p.w.Bullets[i]
		if b.Pos.Within(p.me.Pos, sight) && b.Age >= reaction && after(b.Pos, b.Vel, -reaction).Within(was, sight) && !p.misses(b) {
			p.dangers = append(p.dangers, danger{b.Pos, b.Vel, b.Radius})
		}
	}
	for i := range p.w.Enemies {
		if e := &p.w.Enemies[i]; noticed(e) && e.Layer == world.Air && e.Health > 0 && !e.Dormant && e.Pos.Within(p.me.Pos, sight+e.Radius) {
			p.dangers = append(p.dangers, danger{e.Pos, e.Vel, e.Radius})
		}
	}
}

func (p *Pilot) misses(b *world.Bullet) bool {
	const golden = 0x9e3779b1
	return ((b.ID^p.salt)*golden>>16)%missedOne == 0
}

func noticed(e *world.Enemy) bool {
	return e.Age >= reaction && after(e.Pos, e.Vel, -reaction).Inside(e.Radius)
}
