package main

import (
	"math"
	"math/rand/v2"
)

func blackout() map[string]painting {
	return map[string]painting{
		"karsk-suburbs":       {karskSuburbs, 25},
		"karsk-yards":         {karskYards, 42},
		"karsk-roofs":         {karskRoofs, 30},
		"karsk-docks":         {karskDocks, 55},
		"karsk-river":         {karskRiver, 43},
		"karsk-cathedral":     {karskCathedral, 44},
		"karsk-stadium":       {karskStadium, 32},
		"karsk-power-station": {karskPowerStation, 52},
		"karsk-citadel":       {karskCitadel, 40},
	}
}

// Karsk is painted in a cool, full light, which the mission's sky turns into night.
var karskSky = sky{sun: rgb{0.7, 0.69, 0.64}, shade: rgb{0.43, 0.52, 0.6}, haze: hex(0x84a0a8), thickness: 0.04, steepness: 1}

var (
	karskPaving = hex(0x747a80)
	karskStone  = hex(0xd4ccb4)
	karskCopper = hex(0x68b89c)
	karskLead   = hex(0x8498b0)
	karskLawn   = hex(0x60905c)
	karskIron   = hex(0x56626c)
)

// A karskMap says where the houses must leave room, and what lies there.
type karskMap struct {
	room    func(x, y float64) karskFront // the nearest edge of open ground
	open    func(x, y float64) spot       // that ground; paving if nil
	suburbs float64                       // blocks this far up the picture, or less, have gardens
}

func (m karskMap) land() *land {
	l := newLand(5, karskSky, func(x, y float64) spot {
		room := m.room(x, y)
		if room.depth < 0 && m.open != nil {
			return m.open(x, y)
		}
		front, blockY := karskBlock(x, y)
		if room.depth < front.depth {
			front.depth, front.along = room.depth, room.along
		}
		if length-blockY < m.suburbs {
			return karskVilla(x, y, front)
		}
		return karskTerrace(x, y, front)
	})
	return l
}

// karskFinish plants the trees and lays a gun platform on each site. Every tree has a seed of its
// own, so that two pictures agree wherever their ground does.
func karskFinish(l *land, p *plan) *land {
	const pitch = 16
	for i := range width / pitch * length / pitch {
		l.random = rand.New(rand.NewPCG(uint64(noise(3).hash(i, 0)), 5))
		x, y := float64(i%(width/pitch)*pitch)+l.between(0, pitch), float64(i/(width/pitch)*pitch)+l.between(0, pitch)
		if l.random.Float64() < l.at(x, y).growth {
			l.tree(x, y, l.between(9, 17), ramp{0x387850, 0x509058, 0x70a060}.at(l.random.Float64()))
		}
	}
	for _, name := range []string{"lamp", "battery", "gate"} {
		for _, s := range l.sites(p, name) {
			s.floor = max(s.floor+3, 22*step(6, 12, s.floor))
			s.build(50, hex(0x98a0a0), karskOctagon(42, 3))
			s.build(50, hex(0x78848a), karskOctagon(37, 1))
		}
	}
	return l
}

func karskOctagon(radius, tall float64) shape {
	return func(u, v float64) (float64, float64) {
		u, v = math.Abs(u), math.Abs(v)
		return radius - max(u, v, (u+v)/math.Sqrt2), tall
	}
}

func karskAvenue(x, y float64) karskFront {
	return karskFront{depth: math.Abs(x-middle) - 66, along: y}
}

// karskPave lays the avenue and its two rows of trees between two distances up the picture.
func karskPave(l *land, from, to float64) {
	for along := from; along < to; along++ {
		y := length - 1 - along
		for off := -62.0; off <= 62; off++ {
			s, out := l.at(middle+off, y), math.Abs(off)
			*s = karskStreet(middle+off, y)
			s.color = s.color.times(1-0.14*step(40, 38, out)).mix(karskLawn, step(42, 44, out)*step(60, 58, out))
			s.color = s.color.mix(karskStone, 0.35*step(2, 1, out)*step(0, 0.3, wave(y, 32, 0)))
			if out <= 40 {
				s.way = roadway
			}
		}
	}
	for along := 16 + 32*math.Ceil(from/32); along < to-12; along += 32 {
		l.random = rand.New(rand.NewPCG(uint64(along), 6))
		l.tree(middle-54, length-along, 13, hex(0x548468))
		l.tree(middle+54, length-along, 13, hex(0x548468))
	}
}

func karskRoofs(p *plan) *land {
	l := karskMap{room: karskAvenue}.land()
	karskPave(l, 0, length)
	return karskFinish(l, p)
}

func karskBeside(way lane, verge, x, y float64) karskFront {
	return karskFront{depth: way.outside(x, y) - verge, along: y}
}

func karskSuburbs(p *plan) *land {
	line, street := p.lane("main-line"), p.lane("high-street")
	l := karskMap{suburbs: 2 * length, room: func(x, y float64) karskFront {
		return karskBeside(line, 34, x, y).or(karskBeside(street, 2, x, y))
	}, open: func(x, y float64) spot { return karskGrass(x, y, 0.25) }}.land()
	l.road(street, karskPaving)
	l.rails(line, karskBallast)
	return karskFinish(l, p)
}
