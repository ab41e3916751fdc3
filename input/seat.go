package input

import "wingmates/world"

// Seat is one person's place at this machine. Its keys always work; a pad is added to them when
// it sits down, and the touch screen belongs to the first seat.
type Seat struct {
	controls *Controls
	index    int
	taken    bool
	using    Kind // what its pilot touched last

	byPad bool // a pad sat down here, even if it is unplugged now
	pad   *pad
	model string

	held   actions
	tapped actions // pressed since the last tick: a fast screen has frames with no tick
	stick  quantiser
}

// Seat returns seat 0 to 3. The pointer stays good for the life of c.
func (c *Controls) Seat(index int) *Seat { return &c.seats[index] }

// Begin empties every seat and gives the first to a device. Call it with LastDevice when a
// player chooses to play. That device then counts as the one used last.
func (c *Controls) Begin(first Device) {
	for i := range c.seats {
		c.seats[i] = Seat{controls: c, index: i}
	}
	c.last = first
	c.Sit(0, first)
}

// Sit gives a seat to a device. A pad that has a seat already keeps that one, and the new seat
// is flown by its keys.
func (c *Controls) Sit(index int, device Device) {
	s := &c.seats[index]
	*s = Seat{controls: c, index: index, taken: true}
	if device.Kind == Touch && index == 0 {
		s.using = Touch
	}
	for _, p := range c.pads {
		if _, seated := c.seatOf(p); p.device() == device && !seated {
			s.using, s.byPad, s.pad, s.model = Gamepad, true, p, p.Model
		}
	}
}

// Stand frees a seat.
func (c *Controls) Stand(index int) { c.seats[index].taken = false }

// Join seats whoever asked to join in this frame, and returns the seat. An unseated pad asks with
// Start. The keyboard asks with Return, in flight, unless it already has a second pilot. Free says
// which seats no bot has. If a seat has lost its pad, the new pad takes that one and nobody joins.
func (c *Controls) Join(free func(seat int) bool) (int, bool) {
	for _, p := range c.pads {
		if _, seated := c.seatOf(p); seated || !p.buttons(Start.bit()).Pressed {
			continue
		}
		for i := range c.seats {
			if c.seats[i].Unplugged() {
				c.Sit(i, p.device())
				return 0, false
			}
		}
		return c.sitAnywhere(p, free)
	}
	if c.flying && c.returnKey().Pressed && !c.altDown() && c.ReturnJoins() {
		return c.sitAnywhere(nil, free)
	}
	return 0, false
}

// ReturnJoins reports whether Return would add a player, given a free seat.
func (c *Controls) ReturnJoins() bool {
	for i := 1; i < Seats; i++ {
		if c.seats[i].taken && !c.seats[i].byPad {
			return false
		}
	}
	return true
}

// sitAnywhere seats a pad, or the keyboard if p is nil. It prefers the seat that the device
// left, so that its pilot comes back to the same aircraft.
func (c *Controls) sitAnywhere(p *pad, free func(seat int) bool) (int, bool) {
	choice := 0
	for i := 1; i < Seats; i++ {
		s := &c.seats[i]
		if !s.taken && free(i) && (choice == 0 || s.wasLeftBy(p) && !c.seats[choice].wasLeftBy(p)) {
			choice = i
		}
	}
	if choice == 0 {
		return 0, false
	}
	var device Device
	if p != nil {
		device = p.device()
	}
	c.Sit(choice, device)
	return choice, true
}

func (s *Seat) wasLeftBy(p *pad) bool { return s.pad == p && s.byPad == (p != nil) }

// Taken reports whether a person has the seat.
func (s *Seat) Taken() bool { return s.taken }

// Using returns the kind of device that the seat's pilot used last.
func (s *Seat) Using() Kind { return s.using }

// Unplugged reports whether the seat is waiting for its pad to come back.
func (s *Seat) Unplugged() bool { return s.taken && s.byPad && s.pad == nil }

// AutoFires reports whether the seat's gun fires by itself.
func (s *Seat) AutoFires() bool {
	if choice := s.controls.Bindings.AutoFire[s.index]; choice != AutoFireWhenNeeded {
		return choice == AutoFireOn
	}
	// Keyboards report only a few keys at once, and two pilots holding fire would use them up.
	sharing := 0
	for i := range s.controls.seats {
		if other := &s.controls.seats[i]; other.taken && other.using == Keyboard {
			sharing++
		}
	}
	return s.using == Touch || s.using == Keyboard && sharing > 1
}

// Label names the key or button for an action, on the device that the seat is using.
func (s *Seat) Label(action Action) string {
	use := Use{s.index, action}
	switch s.using {
	case Gamepad:
		return s.controls.Bindings.Button(use).String()
	case Touch:
		return actionTable[action].touchLabel
	default:
		return s.controls.KeyLabel(s.controls.Bindings.Key(use))
	}
}

// MoveLabel names what moves the seat's aircraft, such as "Arrows", "W A S D" or "Stick".
func (s *Seat) MoveLabel() string {
	if s.using != Keyboard {
		return map[Kind]string{Gamepad: "Stick", Touch: "Drag"}[s.using]
	}
	keys := s.Label(MoveUp) + " " + s.Label(MoveLeft) + " " + s.Label(MoveDown) + " " + s.Label(MoveRight)
	if keys == "↑ ← ↓ →" {
		return "Arrows"
	}
	return keys
}

// Pressed reports whether the seat's own pilot gave a command in this frame, for a screen that several
// work at once. Its steering keys give the directions and its Fire key gives Confirm, and its pad
// works as in any menu. Nothing repeats.
func (s *Seat) Pressed(cmd Command) bool {
	c := s.controls
	if action, ok := menuActions[cmd]; ok && c.keys[c.Bindings.Key(Use{s.index, action})].Pressed {
		return true
	}
	return s.taken && s.pad != nil && c.padCommand(s.pad, cmd).Pressed
}

var menuActions = map[Command]Action{Up: MoveUp, Down: MoveDown, Left: MoveLeft, Right: MoveRight, Confirm: Fire}

// Fly returns the seat's input for the tick that follows w, for the aircraft in slot.
// A press since the last call counts once, even if it is already over.
func (s *Seat) Fly(w *world.World, slot world.Slot) world.Input {
	held := s.held | s.tapped
	s.tapped = 0
	if s.index == 0 {
		s.controls.touch.watch(w, slot)
	}
	if !s.taken || !s.controls.flying || s.Unplugged() && s.using == Gamepad {
		return world.Input{}
	}
	held.add(Fire, s.AutoFires())
	stick := digitalStick(held)
	if stick == 0 && s.pad != nil {
		stick = s.stick.quantise(s.pad.Stick, padThresholds)
	}
	if stick == 0 && s.index == 0 {
		stick = s.controls.touch.drag.steer(w.Aircraft[slot].Pos)
	}
	return world.Input{Stick: stick, Buttons: held.buttons()}
}

func (s *Seat) release() { s.held, s.tapped = 0, 0 }

func (s *Seat) update() {
	c := s.controls
	if !s.taken || !c.flying {
		return
	}
	s.held = 0
	for action := range ActionCount {
		if action.Shared() {
			continue
		}
		use := Use{s.index, action}
		key, steady := c.Bindings.Key(use), actionTable[action].steady
		s.note(action, Keyboard, c.keys[key].Switch)
		s.held.add(action, steady && c.keys[key].stale)
		if s.pad != nil {
			buttons := c.buttonsFor(use)
			s.note(action, Gamepad, s.pad.buttons(buttons))
			s.held.add(action, steady && s.pad.stale&buttons != 0)
		}
		if s.index == 0 {
			s.note(action, Touch, c.touch.button(action))
		}
	}
	if s.pad != nil && s.pad.menuStick.began {
		s.using = Gamepad
	}
	if s.index == 0 && c.touch.drag.on {
		s.using = Touch
	}
}

func (s *Seat) note(action Action, kind Kind, state Switch) {
	s.held.add(action, state.Down)
	s.tapped.add(action, state.Pressed)
	if state.Pressed {
		s.using = kind
	}
}
