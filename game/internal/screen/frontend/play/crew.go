package play

import "wingmates/input"

// crew is the people who will fly, and what each steers with.
type crew struct {
	pair     [2]input.Device // the zero Device is a seat's own keys
	paired   bool
	choosing int // the seat whose aircraft is on show
}

func (c *crew) size() int {
	if c.paired {
		return 2
	}
	return 1
}

// devices lists the people's devices by seat, or none for a lone pilot, who flies with whatever launches.
func (c *crew) devices() []input.Device {
	if c.paired {
		return c.pair[:]
	}
	return nil
}

// add seats player 2 at the keys, and gives the first seat to the device that asked.
func (c *crew) add(controls *input.Controls) {
	*c = crew{pair: [2]input.Device{controls.LastDevice()}, paired: true, choosing: 1}
	c.seat(controls)
}

// noticePad gives a pad that has just been touched to whichever of a pair has none, player 2 first.
func (c *crew) noticePad(controls *input.Controls) (seated bool) {
	pad := controls.LastDevice()
	if !c.paired || pad.Kind != input.Gamepad || pad == c.pair[0] || pad == c.pair[1] {
		return false
	}
	for _, seat := range [...]int{1, 0} {
		if c.pair[seat].Kind != input.Gamepad {
			c.pair[seat] = pad
			c.seat(controls)
			return true
		}
	}
	return false
}

// seat tells the controls, which can then name each pilot's keys.
func (c *crew) seat(controls *input.Controls) {
	controls.Stand(1)
	controls.Sit(0, c.pair[0])
	controls.Sit(1, c.pair[1])
}
