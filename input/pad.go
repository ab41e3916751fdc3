package input

import (
	"math"
	"slices"
)

// How far a stick must be pushed to move through a menu, and how far it must come back.
const (
	menuStickOn  = 0.6
	menuStickOff = 0.4
)

// pad is a connected gamepad as the present screen sees it.
type pad struct {
	PadState
	down, pressed, stale uint32
	menuStick            menuStick
}

func (p *pad) buttons(mask uint32) Switch { return Switch{p.down&mask != 0, p.pressed&mask != 0} }

func (p *pad) update(state PadState) {
	p.pressed = state.Buttons &^ p.Buttons
	p.stale &= state.Buttons
	p.down = state.Buttons &^ p.stale
	p.PadState = state
	p.menuStick.update(state.Stick)
}

func (p *pad) ignoreHeld() {
	p.stale, p.down, p.pressed = p.Buttons, 0, 0
	p.menuStick.stale, p.menuStick.began = p.menuStick.on, false
}

// is tells a pad from another model that was given its ID after it was unplugged.
func (p *pad) is(state PadState) bool { return p.ID == state.ID && p.Model == state.Model }

func (p *pad) device() Device { return Device{Gamepad, p.ID} }

func (c *Controls) updatePads() {
	c.pads = slices.DeleteFunc(c.pads, func(p *pad) bool {
		gone := !slices.ContainsFunc(c.raw.Pads, p.is)
		if seat, seated := c.seatOf(p); gone && seated {
			c.seats[seat].pad = nil
		}
		return gone
	})
	for _, state := range c.raw.Pads {
		p := c.padFor(state)
		p.update(state)
		if p.pressed != 0 || p.menuStick.began {
			c.last = p.device()
		}
	}
}

// padFor finds a known pad, or adds a new one and gives it the seat that its model lost.
func (c *Controls) padFor(state PadState) *pad {
	for _, p := range c.pads {
		if p.is(state) {
			return p
		}
	}
	p := &pad{PadState: PadState{ID: state.ID, Model: state.Model}}
	c.pads = append(c.pads, p)
	for i := range c.seats {
		if s := &c.seats[i]; s.Unplugged() && s.model == p.Model {
			s.pad = p
			break
		}
	}
	return p
}

// seatOf returns the seat that a pad flies, or the first seat and false.
func (c *Controls) seatOf(p *pad) (int, bool) {
	for i := range c.seats {
		if c.seats[i].taken && c.seats[i].pad == p {
			return i, true
		}
	}
	return 0, false
}

// menuStick is a stick read as four arrow keys.
type menuStick struct {
	way              Command
	on, began, stale bool
}

func (l *menuStick) update(stick Point) {
	along := [...]float64{Up: -stick.Y, Down: stick.Y, Left: -stick.X, Right: stick.X}
	l.began = false
	if l.on && along[l.way] > menuStickOff {
		return
	}
	*l = menuStick{}
	if most := math.Max(math.Abs(stick.X), math.Abs(stick.Y)); most > menuStickOn {
		*l = menuStick{way: Command(slices.Index(along[:], most)), on: true, began: true}
	}
}

func (l *menuStick) toward(way Command) Switch {
	return Switch{l.on, l.began}.when(l.way == way && !l.stale)
}
