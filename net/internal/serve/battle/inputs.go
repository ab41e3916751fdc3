package battle

import (
	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// repeatFor is how long a missing input is taken to be the last one. After that the stick counts
// as released, so that a cut-off aircraft does not fly on into the bullets.
const repeatFor world.Tick = 15

// Inputs holds one seat's inputs until their ticks come.
type Inputs struct {
	ahead [wire.MaxAhead + 1]stamped // a ring, by tick
	last  stamped                    // the newest whose tick has come
	until world.Tick                 // last stands in until this tick
}

type stamped struct {
	tick  world.Tick
	input world.Input
}

// put takes a pilot's input for tick, when the world stands at now.
func (in *Inputs) put(tick world.Tick, input world.Input, now world.Tick) {
	switch {
	case tick > now+wire.MaxAhead:
	case tick > now:
		in.ahead[int(tick)%len(in.ahead)] = stamped{tick, input}
	case tick > in.last.tick: // too late for its tick, but the best guess for the next
		in.last, in.until = stamped{tick, input}, now+repeatFor
	}
}

func (in *Inputs) at(tick world.Tick) world.Input {
	if given := in.ahead[int(tick)%len(in.ahead)]; given.tick == tick {
		in.last, in.until = given, tick+repeatFor
	}
	if tick > in.until {
		return world.Input{}
	}
	return in.last.input
}
