package battle

import (
	"slices"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

const (
	// Frames get this many bits of a datagram. With the header that is under 200 bytes,
	// beyond which QUIC's congestion control delays datagrams on a lossy link.
	budget = 8 * 160
	// When more is owed than fits, the newest frames get this much and repairs the rest.
	freshBudget = budget * 6 / 10
	// A hash rides on the datagrams of this many ticks, so that one gets through.
	hashFor = 4
	// A client whose acknowledgement is older than this is not yet with the battle.
	caughtUp = 2 * world.TicksPerSecond
)

// Feed is one client's traffic with a battle. The zero Feed suits a new one.
type Feed struct {
	Seats [wire.MaxSeats]Inputs

	flown  world.Tick // the client has given its inputs up to this tick
	has    world.Tick // the client has every frame up to this one, or a snapshot of it
	repair world.Tick // where the sweep over older frames goes on
}

// Restart notes that the client is being sent the world as it is now.
func (f *Feed) Restart(b *Battle) { f.has = b.World.Tick }

// Ahead reports whether the client has given its inputs for the battle's next tick.
func (f *Feed) Ahead(b *Battle) bool { return f.flown > b.World.Tick }

// Read takes in a client's datagram, and reports whether that client is with the battle.
func (f *Feed) Read(b *Battle, up *wire.Up) bool {
	now := b.World.Tick
	if !up.Flying || up.Epoch != uint8(b.Epoch) || up.Ack > now {
		return false
	}
	f.has, f.flown = max(f.has, up.Ack), max(f.flown, up.Tick)
	for seat, inputs := range up.Inputs {
		first := up.Tick + 1 - world.Tick(len(inputs))
		for i, input := range inputs {
			f.Seats[seat].put(first+world.Tick(i), input, now)
		}
	}
	return now-up.Ack < caughtUp
}

// Fill puts into a datagram every frame that the client has not acknowledged. When they do not
// all fit, it takes the newest, and sweeps over the older ones a stretch at a time.
func (f *Feed) Fill(b *Battle, down *wire.Down) {
	now := b.World.Tick
	down.Playing, down.Epoch, down.Tick = true, uint8(b.Epoch), now
	if b.hashed > 0 && now-b.hashed < hashFor {
		down.HasHash, down.Hash = true, b.hash
	}

	oldest := max(f.has+1, now-wire.History+1)
	fresh, _ := b.reachBack(oldest, budget)
	if fresh > oldest {
		var used int
		fresh, used = b.reachBack(oldest, freshBudget)
		if f.repair < oldest || f.repair >= fresh {
			f.repair = oldest
		}
		down.RepairFrom = f.repair
		// The first repair may overrun the budget, or the largest frames could never be repaired.
		for ; f.repair < fresh && (down.Repair == nil || used+b.at(f.repair).bits <= budget); f.repair++ {
			used += b.at(f.repair).bits
			down.Repair = append(down.Repair, b.at(f.repair).delta)
		}
	}
	down.Fresh = slices.Grow(down.Fresh, int(max(now+1-fresh, 0)))
	for tick := fresh; tick <= now; tick++ {
		down.Fresh = append(down.Fresh, b.at(tick).delta)
	}
}

// reachBack returns the first of the newest frames that fit in bits, and the bits that they use.
func (b *Battle) reachBack(oldest world.Tick, bits int) (first world.Tick, used int) {
	for first = b.World.Tick + 1; first > oldest && used+b.at(first-1).bits <= bits; first-- {
		used += b.at(first - 1).bits
	}
	return first, used
}

func (b *Battle) at(tick world.Tick) *remembered { return &b.history[tick%wire.History] }
