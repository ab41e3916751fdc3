package world

import (
	"math/bits"

	"wingmates/world/internal/script"
)

// signals are a mission's named switches. Pilots work them only through the delayed view, or by a
// kill that is script.EnemyDelay ticks old, so enemies may act on them.
type signals struct {
	on   script.Signals
	each [script.MaxSignals + 1]signal
}

type signal struct {
	count         int32
	left          Tick // never, if it stays on
	steady, fresh Tick // since it was switched, and since it was last counted
	seen          Slot // the pilot whom a light has caught, or who works a mirror, plus one
}

// aloneFactor is how much longer a signal lasts for a lone pilot, who must do both halves of a job.
const aloneFactor = 3

func (s *signals) step() {
	for i := 1; i < len(s.each); i++ {
		one := &s.each[i]
		one.steady, one.fresh = min(maxTicks, one.steady+1), min(maxTicks, one.fresh+1)
		if one.left == 0 || one.left == never {
			continue
		}
		one.left--
		if one.left == 0 {
			s.on &^= 1 << i
			one.steady, one.seen = 0, 0
		}
	}
}

// raise counts a signal and switches it on.
func (w *World) raise(id script.Signal, lasts Tick) {
	if id == 0 {
		return
	}
	s := &w.signals.each[id]
	s.count, s.fresh = min(s.count+1, int32(maxTicks)), 0
	w.keepOn(id, lasts)
}

// keepOn switches a signal on for so long, or with 0 for good.
func (w *World) keepOn(id script.Signal, lasts Tick) {
	switch {
	case lasts == 0:
		lasts = never
	case w.delayed.targetCount <= 1:
		lasts *= aloneFactor
	}
	s := &w.signals.each[id]
	if s.left == 0 {
		w.signals.on |= 1 << id
		s.steady = 0
	}
	s.left = max(s.left, lasts)
}

func (s *signals) isOn(id script.Signal) bool { return s.on&(1<<id) != 0 }

func (s *signals) holds(c script.Condition) bool {
	if s.on&c.On != c.On || s.on&c.Off != 0 {
		return false
	}
	for set := c.On; set != 0 && c.Times > 1; set &= set - 1 {
		if s.each[bits.TrailingZeros32(uint32(set))].count < c.Times {
			return false
		}
	}
	return true
}

// heldFor returns how long a condition that holds has done so, and a pilot whom it has in a light.
func (s *signals) heldFor(c script.Condition) (time Tick, seen Slot) {
	time = never
	for set := c.On | c.Off; set != 0; set &= set - 1 {
		one := &s.each[bits.TrailingZeros32(uint32(set))]
		time, seen = min(time, one.steady), max(seen, one.seen)
		if c.Times > 1 {
			time = min(time, one.fresh)
		}
	}
	return time, seen
}

func (s *signals) describe(c *codec) {
	number(c, &s.on)
	c.require(!s.isOn(0))
	for i := range s.each {
		one := &s.each[i]
		c.row()
		bounded(c, &one.count, 0, int32(maxTicks))
		for _, timer := range [...]*Tick{&one.left, &one.steady, &one.fresh} {
			c.ticks(timer)
		}
		bounded(c, &one.seen, 0, MaxAircraft)
	}
}
