package input

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Kind is a kind of device.
type Kind uint8

// The kinds of device. The mouse counts as the keyboard that it stands beside.
const (
	Keyboard Kind = iota
	Gamepad
	Touch
)

// Device is one device. The zero value is the keyboard.
type Device struct {
	Kind Kind
	pad  int
}

// Controls is the state of one machine's devices and seats. Use it from the game loop only.
type Controls struct {
	// Bindings may be changed between frames.
	Bindings Bindings

	hardware Hardware
	raw      Snapshot
	now      time.Time
	screen   image.Rectangle
	field    image.Rectangle

	keys     [keyCount]heldKey
	pads     []*pad
	touch    touchScreen
	pointer  pointer
	commands [commandCount]command
	typed    []rune
	last     Device

	seats   [Seats]Seat
	flying  bool
	trainer struct{ on, rewinds bool }

	labels     map[ebiten.Key]string
	labelsFrom time.Time
}

// heldKey is a key as the present screen sees it.
type heldKey struct {
	Switch
	stale bool // held since an earlier screen, and so ignored
}

// New returns Controls with the keyboard in the first seat, not yet flying.
func New(hardware Hardware, bindings Bindings) *Controls {
	c := &Controls{Bindings: bindings, hardware: hardware, labels: map[ebiten.Key]string{}}
	c.Begin(Device{})
	return c
}

// Update reads the devices. Call it once at the start of every frame, with the bounds of the
// screen and of the part of it that shows the field, in pixels.
func (c *Controls) Update(now time.Time, screen, field image.Rectangle) {
	c.now, c.screen, c.field = now, screen, field
	if now.Sub(c.labelsFrom) > labelLife {
		clear(c.labels)
		c.labelsFrom = now
	}
	c.hardware.Read(&c.raw)
	c.updateKeys()
	c.updatePads()
	c.updateTouch()
	c.updatePointer()
	c.updateCommands()
	for i := range c.seats {
		c.seats[i].update()
	}
}

func (c *Controls) updateKeys() {
	var fresh, stale bool
	for key, raw := range c.raw.Keys {
		k := &c.keys[key]
		k.stale = k.stale && raw.Down && !raw.Pressed
		k.Switch = Switch{Down: (raw.Down || raw.Pressed) && !k.stale, Pressed: raw.Pressed}
		fresh, stale = fresh || k.Down, stale || k.stale
		if k.Pressed {
			c.last = Device{}
		}
	}
	// The system goes on typing a held key, such as the one that opened the chat.
	c.typed = c.raw.Typed
	if stale && !fresh {
		c.typed = nil
	}
}

// NewScreen makes every key, button and finger that is down now count for nothing until it has
// been released, from this moment of the frame on. So does the rest of a double click. Only steering,
// Fire and Focus go on working in flight. Call it whenever a screen or dialog opens or closes.
func (c *Controls) NewScreen() {
	for key, raw := range c.raw.Keys {
		c.keys[key] = heldKey{stale: raw.Down}
	}
	for _, p := range c.pads {
		p.ignoreHeld()
	}
	c.touch.ignoreHeld()
	c.pointer.ignoreHeld()
	c.commands = [commandCount]command{}
	c.typed = nil
	for i := range c.seats {
		c.seats[i].release()
	}
}

// SetFlying says whether the devices fly aircraft. While they do not (in a menu, in the chat, or
// with the window unfocused) every seat is released. A change counts as a new screen.
func (c *Controls) SetFlying(flying bool) {
	if flying != c.flying {
		c.flying = flying
		c.NewScreen()
	}
}

// SetTrainer says whether the trainer is in use, and whether it offers a rewind now. A touch screen has buttons for those.
func (c *Controls) SetTrainer(on, rewinds bool) { c.trainer.on, c.trainer.rewinds = on, on && rewinds }

// LastDevice returns the device that was used last. Just after a menu item is chosen, that is
// the device that chose it.
func (c *Controls) LastDevice() Device { return c.last }

// Typed returns the characters typed in this frame. They are valid until the next Update.
func (c *Controls) Typed() []rune { return c.typed }

// PressedKey returns a key that went down in this frame, for rebinding.
func (c *Controls) PressedKey() (ebiten.Key, bool) {
	for key := range keyCount {
		if c.keys[key].Pressed {
			return key, true
		}
	}
	return 0, false
}

// PressedButton returns a button of any pad that went down in this frame, for rebinding.
func (c *Controls) PressedButton() (Button, bool) {
	for _, p := range c.pads {
		for b := range buttonCount {
			if p.pressed&b.bit() != 0 {
				return b, true
			}
		}
	}
	return 0, false
}

// eitherDown reads a pair of modifiers, which count even when held since an earlier screen.
func (c *Controls) eitherDown(left, right ebiten.Key) bool {
	return c.raw.Keys[left].Down || c.raw.Keys[right].Down
}

func (c *Controls) altDown() bool { return c.eitherDown(ebiten.KeyAltLeft, ebiten.KeyAltRight) }

func (s Switch) or(t Switch) Switch { return Switch{s.Down || t.Down, s.Pressed || t.Pressed} }

func (s Switch) when(condition bool) Switch {
	return Switch{s.Down && condition, s.Pressed && condition}
}
