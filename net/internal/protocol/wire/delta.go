package wire

import "wingmates/world"

// MaxChanges is the most roster changes in one frame on the wire. More wait for the next tick,
// so that any one frame fits a datagram.
const MaxChanges = 2

// maxTick leaves room to add to any tick without overflow. It is over 200 days.
const maxTick world.Tick = 1 << 30

// Inputs is every slot's input at one tick.
type Inputs = [world.MaxAircraft]world.Input

type change = world.Change

// Move says that a slot's input differs from the frame before.
type Move struct {
	Slot  world.Slot
	Input world.Input
}

// Delta is a frame, told as what changed since the frame before. Most are empty.
type Delta struct {
	Moves   []Move
	Changes []world.Change
}

// Diff returns the delta that turns the inputs before into frame.
func Diff(before *Inputs, frame *world.Frame) Delta {
	delta := Delta{Changes: frame.Changes}
	for slot, input := range frame.Inputs {
		if input != before[slot] {
			delta.Moves = append(delta.Moves, Move{world.Slot(slot), input})
		}
	}
	return delta
}

// Apply turns the frame before into the one that d tells of.
func (d *Delta) Apply(frame *world.Frame) {
	frame.Changes = d.Changes
	for _, move := range d.Moves {
		frame.Inputs[move.Slot] = move.Input
	}
}

// Bits returns the room that d takes in a datagram.
func (d *Delta) Bits() int {
	var c coder
	c.when(true)
	d.code(&c)
	return c.at
}

func (d *Delta) code(c *coder) {
	if c.when(len(d.Moves)+len(d.Changes) > 0) {
		list(c, &d.Moves, world.MaxAircraft, (*Move).code)
		list(c, &d.Changes, MaxChanges, codeChange)
	}
}

func (m *Move) code(c *coder) {
	field(c, &m.Slot, 5)
	codeInput(&m.Input, c)
}

func codeInput(input *world.Input, c *coder) {
	bounded(c, &input.Stick, 6, world.MaxStick)
	field(c, &input.Buttons, 5)
}

func codeChange(change *world.Change, c *coder) {
	bounded(c, &change.Kind, 3, world.Reassist)
	field(c, &change.Slot, 5)
	field(c, &change.Aircraft, 32)
	c.flag(&change.Assist)
	if change.Kind != world.Join {
		return
	}
	c.flag(&change.Bot)
	field(c, &change.Craft, 4)
	bounded(c, &change.Team, 2, world.Blue)
	field(c, &change.Loadout.Spread, 8)
	field(c, &change.Loadout.FireRate, 8)
	field(c, &change.Loadout.Missiles, 8)
	refits := change.Loadout.Refits
	if high, low := uint32(refits>>32), uint32(refits); c.when(refits != 0) {
		field(c, &high, 32)
		field(c, &low, 32)
		change.Loadout.Refits = world.Refits(high)<<32 | world.Refits(low)
	}
}
