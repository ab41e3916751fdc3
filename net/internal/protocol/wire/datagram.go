package wire

import "wingmates/world"

// Stamp heads every datagram. From it each end learns the round trip and the loss.
type Stamp struct {
	Sequence uint16
	Sent     uint16 // the sender's clock, in milliseconds
	Echo     uint16 // Sent of the newest datagram that the sender has received
	Held     uint16 // milliseconds since it received that one, or NoEcho
	Loss     uint8  // of what comes to the sender, in 1/LossScale
}

// NoEcho in Stamp.Held says that there is nothing recent to echo.
const NoEcho = 1<<10 - 1

// LossScale is the Stamp.Loss of a link that loses everything.
const LossScale = 1<<6 - 1

func (s *Stamp) code(c *coder) {
	field(c, &s.Sequence, 16)
	field(c, &s.Sent, 16)
	field(c, &s.Echo, 16)
	field(c, &s.Held, 10)
	field(c, &s.Loss, 6)
}

// Up is a client's datagram. It names seats and not aircraft, so there is no way to say
// anything for somebody else's.
type Up struct {
	Stamp
	Flying bool       // the client holds the world and has set its clock; else the rest is absent
	Epoch  uint8      // the low bits of the match's epoch
	Ack    world.Tick // it has every frame up to this one
	Tick   world.Tick // the tick of the last of each seat's Inputs
	Inputs [MaxSeats][]world.Input
}

// Encode returns the datagram's bytes.
func (u *Up) Encode() []byte {
	var c coder
	u.code(&c)
	return c.data
}

// DecodeUp reads a client's datagram.
func DecodeUp(data []byte) (Up, error) {
	c := coder{data: data, reading: true}
	var up Up
	up.code(&c)
	return up, c.finish()
}

func (u *Up) code(c *coder) {
	u.Stamp.code(c)
	if !c.flag(&u.Flying) {
		return
	}
	field(c, &u.Epoch, 8)
	bounded(c, &u.Ack, 32, maxTick)
	bounded(c, &u.Tick, 32, maxTick)
	for seat := range u.Inputs {
		codeSeatInputs(&u.Inputs[seat], c)
	}
}

// codeSeatInputs spends one bit on an input that equals the one before.
func codeSeatInputs(inputs *[]world.Input, c *coder) {
	count := len(*inputs)
	bounded(c, &count, 6, int(MaxPrediction))
	if c.reading && count > 0 {
		*inputs = make([]world.Input, count)
	}
	var last world.Input
	for i, input := range *inputs {
		if c.when(input != last) {
			last = input
			codeInput(&last, c)
		}
		(*inputs)[i] = last
	}
}

// Down is a server's datagram.
type Down struct {
	Stamp
	Ping        Ping // one member's, each in turn
	Playing     bool // there is a world; else the rest is absent
	Epoch       uint8
	ClockResets uint8 // changes, modulo ClockResetRange, whenever ticks slip against the clock, as in a pause
	Paused      bool
	Tick        world.Tick // the server has just stepped this tick
	HasHash     bool
	Hash        uint32 // the low bits of the world's hash at the last multiple of HashEvery

	Fresh      []Delta    // the frames that end at Tick
	Repair     []Delta    // older frames that are still owed
	RepairFrom world.Tick // the tick of the first of those
}

// ClockResetRange is the modulus of Down.ClockResets.
const ClockResetRange = 1 << 4

// Ping is the round trip of the member whose first seat has the slot.
type Ping struct {
	Slot         world.Slot
	Milliseconds uint16 // at most MaxPing
}

// MaxPing is the longest ping that can be told, in milliseconds.
const MaxPing = 1<<11 - 1

// Encode returns the datagram's bytes.
func (d *Down) Encode() []byte {
	const usualSize = 32
	c := coder{data: make([]byte, 0, usualSize)}
	d.code(&c)
	return c.data
}

// DecodeDown reads a server's datagram.
func DecodeDown(data []byte) (Down, error) {
	c := coder{data: data, reading: true}
	var down Down
	down.code(&c)
	return down, c.finish()
}

func (d *Down) code(c *coder) {
	d.Stamp.code(c)
	field(c, &d.Ping.Slot, 5)
	field(c, &d.Ping.Milliseconds, 11)
	if !c.flag(&d.Playing) {
		return
	}
	field(c, &d.Epoch, 8)
	field(c, &d.ClockResets, 4)
	c.flag(&d.Paused)
	bounded(c, &d.Tick, 32, maxTick)
	if c.flag(&d.HasHash) {
		field(c, &d.Hash, 32)
	}
	list(c, &d.Fresh, int(History), (*Delta).code)
	list(c, &d.Repair, int(History), (*Delta).code)
	if len(d.Repair) > 0 {
		age := d.Tick - d.RepairFrom
		field(c, &age, 10)
		d.RepairFrom = d.Tick - age
		c.broken = c.broken || len(d.Repair) > int(age)
	}
}
