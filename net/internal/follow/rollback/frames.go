package rollback

import (
	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// Frames holds what the server has said of one epoch, in whatever order it came.
// It fills before the snapshot does, which is slower on a lossy link.
type Frames struct {
	deltas [wire.History]stampedDelta // a ring, by tick
	hashes [wire.History / wire.HashEvery]stampedHash
	newest world.Tick
}

type stampedDelta struct {
	tick  world.Tick
	delta wire.Delta
}

type stampedHash struct {
	tick world.Tick
	hash uint32
}

// Add takes in a datagram of the epoch.
func (f *Frames) Add(down *wire.Down) {
	f.newest = max(f.newest, down.Tick)
	f.put(down.RepairFrom, down.Repair)
	f.put(down.Tick+1-world.Tick(len(down.Fresh)), down.Fresh)
	if down.HasHash {
		tick := down.Tick - down.Tick%wire.HashEvery
		f.hashes[hashIndex(tick)] = stampedHash{tick, down.Hash}
	}
}

func (f *Frames) put(tick world.Tick, deltas []wire.Delta) {
	for _, delta := range deltas {
		if tick > max(f.newest-wire.History, 0) {
			f.deltas[tick%wire.History] = stampedDelta{tick, delta}
		}
		tick++
	}
}

func (f *Frames) at(tick world.Tick) (*wire.Delta, bool) {
	held := &f.deltas[uint32(tick)%uint32(wire.History)]
	return &held.delta, held.tick == tick
}

func hashIndex(tick world.Tick) int {
	return int(uint32(tick/wire.HashEvery) % uint32(wire.History/wire.HashEvery))
}
