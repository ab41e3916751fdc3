// Package rollback owns a client's two worlds: the confirmed one, stepped with the server's
// frames, and the predicted one, derived from it afresh with the pilot's own newer inputs.
package rollback

import (
	"errors"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// Why a timeline needs the world again.
var (
	ErrDisagrees = errors.New("the world's hash differs from the server's")
	ErrUnknown   = errors.New("a frame names an unknown aircraft")
	ErrBehind    = errors.New("too many frames are missing")
)

// Missing frames normally come with the next few datagrams. A snapshot is the quicker way back
// when too many are missing, or when a gap that stalls prediction has lasted.
const (
	maxBehind = 5 * world.TicksPerSecond
	maxStall  = world.TicksPerSecond
)

// Seat is a local pilot's part of one tick.
type Seat struct {
	Slot     world.Slot
	Aircraft world.AircraftID // 0 if nobody sits here
	Input    world.Input
}

// Local is every local pilot's part of one tick.
type Local [wire.MaxSeats]Seat

// Timeline is one match on a client.
type Timeline struct {
	Confirmed, Predicted *world.World
	Recording            *world.Recording // takes the confirmed frames, unless it is nil

	frames    *Frames
	frame     world.Frame // the last confirmed
	guessed   world.Frame // kept here so that guessing allocates nothing
	local     [2 * wire.MaxPrediction]stampedLocal
	hashes    [wire.History / wire.HashEvery]stampedHash // our own, until the server's have come
	stalledAt world.Tick                                 // the server's tick when such a gap opened, or 0
	fault     error

	events *Events
	tally  *Tally
}

type stampedLocal struct {
	tick  world.Tick
	seats Local
}

// New starts from a snapshot's world and inputs. Events and tally outlive a timeline, so that
// fetching the world again repeats no sound. The tally may be nil.
func New(w *world.World, inputs wire.Inputs, frames *Frames, events *Events, tally *Tally) *Timeline {
	t := &Timeline{Confirmed: w, Predicted: new(world.World), frames: frames, events: events, tally: tally}
	t.frame.Inputs = inputs
	t.Predicted.CopyFrom(w)
	return t
}

// Succeed takes over from an earlier timeline of the same epoch, and keeps its local inputs and its tick.
func (t *Timeline) Succeed(old *Timeline) {
	t.local = old.local
	t.confirm(func(*world.World) {})
	t.rederive(old.Predicted.Tick)
}

// Reconcile steps the confirmed world through the frames that have come, and then rolls the
// predicted world back to it and forward again to the tick where it was. It shows each
// confirmed tick to each.
func (t *Timeline) Reconcile(each func(*world.World)) {
	if t.confirm(each) {
		t.rederive(t.Predicted.Tick)
		t.tally.afterRollback(t.Predicted)
	}
}

func (t *Timeline) confirm(each func(*world.World)) (moved bool) {
	for t.confirmNext(each) {
		moved = true
	}
	t.Check()
	return moved
}

// confirmNext steps the confirmed world one tick, if that frame has come.
func (t *Timeline) confirmNext(each func(*world.World)) bool {
	delta, ok := t.frames.at(t.Confirmed.Tick + 1)
	if !ok {
		return false
	}
	delta.Apply(&t.frame)
	if !knows(t.Confirmed, delta) {
		t.fault = ErrUnknown
	}
	t.Confirmed.Step(&t.frame)
	if t.Recording != nil {
		t.Recording.Add(&t.frame, t.Confirmed)
	}
	each(t.Confirmed)
	t.events.add(t.Confirmed, true)
	t.tally.confirmed(t.Confirmed, &t.frame, t.localAt(t.Confirmed.Tick))
	if tick := t.Confirmed.Tick; tick%wire.HashEvery == 0 {
		t.hashes[hashIndex(tick)] = stampedHash{tick, uint32(t.Confirmed.Hash())}
	}
	return true
}

func (t *Timeline) rederive(tick world.Tick) {
	t.Predicted.CopyFrom(t.Confirmed)
	for t.Predicted.Tick < tick && t.CanPredict() {
		t.guess()
		t.tally.guessed(t.Predicted, t.localAt(t.Predicted.Tick), false)
	}
}

// CanPredict reports whether the predicted world may go a tick further.
func (t *Timeline) CanPredict() bool { return t.Predicted.Tick-t.Confirmed.Tick < wire.MaxPrediction }

// Predict advances the predicted world one tick, with the local pilots' inputs for it.
func (t *Timeline) Predict(local Local) {
	tick := t.Predicted.Tick + 1
	t.local[uint32(tick)%uint32(len(t.local))] = stampedLocal{tick, local}
	t.guess()
	t.tally.guessed(t.Predicted, local, true)
	t.tally.predicted(t.Predicted)
}

// guess steps the predicted world with our own real inputs and everybody else's last known ones.
func (t *Timeline) guess() {
	t.guessed = world.Frame{Inputs: t.frame.Inputs, Guess: true}
	for _, seat := range t.localAt(t.Predicted.Tick + 1) {
		if seat.flies(t.Predicted) {
			t.guessed.Inputs[seat.Slot] = seat.Input
		}
	}
	t.Predicted.Step(&t.guessed)
	t.events.add(t.Predicted, false)
}

func (s Seat) flies(w *world.World) bool {
	return s.Aircraft != 0 && w.Aircraft[s.Slot].ID == s.Aircraft && !w.Aircraft[s.Slot].Parked
}

func (t *Timeline) localAt(tick world.Tick) Local {
	if held := &t.local[uint32(tick)%uint32(len(t.local))]; held.tick == tick {
		return held.seats
	}
	return Local{}
}

// Fill puts into a datagram the local inputs for every tick that is not yet confirmed.
func (t *Timeline) Fill(up *wire.Up) {
	up.Flying, up.Ack, up.Tick = true, t.Confirmed.Tick, t.Predicted.Tick
	for seat := range up.Inputs {
		first := up.Tick + 1
		for first > up.Ack+1 && t.localAt(first - 1)[seat].Aircraft != 0 {
			first--
		}
		for tick := first; tick <= up.Tick; tick++ {
			up.Inputs[seat] = append(up.Inputs[seat], t.localAt(tick)[seat].Input)
		}
	}
}
