// Package battle owns the server's side of a match: it decides each frame from the inputs that
// have come in time, steps the world that counts, and remembers frames until clients have them.
package battle

import (
	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// Place says who should have a slot.
type Place struct {
	Seat    *wire.Seat // nil for nobody
	Present bool       // its pilot is in touch and holds the world
	Loadout world.Loadout
	Inputs  *Inputs
}

// Roster is the places, by slot.
type Roster [world.MaxAircraft]Place

// Battle is one match on the server.
type Battle struct {
	World     *world.World
	Epoch     uint32
	Recording *world.Recording

	frame   world.Frame
	history [wire.History]remembered
	hash    uint32
	hashed  world.Tick
}

type remembered struct {
	delta wire.Delta
	bits  int
}

// New takes over a world, and the recording that leads to it. A world that has not yet moved gets its first
// frame, with everybody in it: no snapshot is older than that frame, so it never has to fit a datagram.
func New(w *world.World, recording *world.Recording, epoch uint32, roster *Roster) *Battle {
	b := &Battle{World: w, Epoch: epoch, Recording: recording}
	if w.Tick == 0 {
		b.step(roster, world.MaxAircraft)
	}
	return b
}

// Step advances one tick. It never waits for an input.
func (b *Battle) Step(roster *Roster) { b.step(roster, wire.MaxChanges) }

func (b *Battle) step(roster *Roster, maxChanges int) {
	tick, before := b.World.Tick+1, b.frame.Inputs
	b.frame = world.Frame{}
	for slot, place := range roster {
		change, differs := changeFor(&b.World.Aircraft[slot], world.Slot(slot), place)
		if differs && len(b.frame.Changes) == maxChanges {
			continue
		}
		if differs {
			b.frame.Changes = append(b.frame.Changes, change)
		}
		if place.Present && (!differs || change.Kind != world.Leave) {
			b.frame.Inputs[slot] = place.Inputs.at(tick)
		}
	}
	b.World.Step(&b.frame)
	b.Recording.Add(&b.frame, b.World)

	delta := wire.Diff(&before, &b.frame)
	b.history[tick%wire.History] = remembered{delta, delta.Bits()}
	if tick%wire.HashEvery == 0 {
		b.hash, b.hashed = uint32(b.World.Hash()), tick
	}
}

// changeFor returns the change that brings a slot of the world closer to its place.
// Comparing the two, rather than queueing changes, also mends whatever a change of host left half done.
func changeFor(a *world.Aircraft, slot world.Slot, place Place) (world.Change, bool) {
	change, seat := world.Change{Slot: slot, Aircraft: a.ID}, place.Seat
	switch {
	case a.ID == 0 && place.Present:
		return world.Change{
			Kind: world.Join, Slot: slot, Aircraft: seat.Aircraft,
			Craft: seat.Craft, Team: seat.Team, Assist: seat.Assist, Bot: seat.Bot, Loadout: place.Loadout,
		}, true
	case a.ID == 0:
		return change, false
	case seat == nil || seat.Aircraft != a.ID:
		change.Kind = world.Leave
	case !place.Present && !a.Parked:
		change.Kind = world.Park
	case place.Present && a.Parked:
		change.Kind = world.Resume
	case seat.Assist != a.Assist:
		change.Kind, change.Assist = world.Reassist, seat.Assist
	default:
		return change, false
	}
	return change, true
}

// Snapshot returns the world as it is now.
func (b *Battle) Snapshot() *wire.Snapshot {
	snapshot := wire.NewSnapshot(b.World, b.Recording, 0)
	snapshot.Epoch, snapshot.Inputs = b.Epoch, b.frame.Inputs
	return snapshot
}
