package playback

import "wingmates/world"

const (
	firstSpacing = 2 * world.TicksPerSecond
	// With more keyframes than this, every other one goes. So memory does not grow with a match's length.
	mostKeyframes = 512
)

// keyframes holds the world at every so many ticks, from tick 0. They are encoded, which takes
// a fraction of the room of a copy, and never stored.
type keyframes struct {
	every  world.Tick
	states [][]byte
}

// offer is shown the world at each tick in turn.
func (k *keyframes) offer(w *world.World) {
	if w.Tick%k.every != 0 {
		return
	}
	k.states = append(k.states, w.Encode(nil))
	if len(k.states) <= mostKeyframes {
		return
	}
	kept := make([][]byte, 0, mostKeyframes+1)
	for i := 0; i < len(k.states); i += 2 {
		kept = append(kept, k.states[i])
	}
	k.every, k.states = 2*k.every, kept
}

// before returns the tick of the last keyframe that is not after a tick.
func (k *keyframes) before(tick world.Tick) world.Tick { return tick - tick%k.every }

// restore returns the world at that keyframe. Rules from a file may drive a world beyond what
// Decode accepts, and then it is an earlier one.
func (k *keyframes) restore(tick world.Tick, setup world.Setup) *world.World {
	for i := int(tick / k.every); i > 0; i-- {
		if w, err := world.Decode(setup.Mission, k.states[i]); err == nil {
			return w
		}
	}
	return world.New(setup)
}
