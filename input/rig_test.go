package input

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/world"
)

// rig is a machine whose devices a test works by hand. Each of its actions runs one frame.
type rig struct {
	*Controls
	devices Snapshot
	layout  map[ebiten.Key]string
	world   world.World
	clock   time.Time
}

// The window is twice the field's size, with a margin above and below.
var (
	rigScreen = image.Rect(0, 0, 2560, 1640)
	rigField  = image.Rect(0, 100, 2560, 1540)
)

const frameTime = 10 * time.Millisecond

func inMenu() *rig {
	b := &rig{clock: time.Unix(0, 0)}
	b.Controls = New(b, DefaultBindings())
	b.frame()
	return b
}

func inFlight() *rig {
	b := inMenu()
	b.SetFlying(true)
	return b
}

func (b *rig) KeyName(key ebiten.Key) string { return b.layout[key] }

func (b *rig) Read(s *Snapshot) {
	*s = b.devices
	for key := range b.devices.Keys {
		b.devices.Keys[key].Pressed = false
	}
	b.devices.Mouse.Pressed, b.devices.Typed = false, nil
}

func (b *rig) frame() {
	b.clock = b.clock.Add(frameTime)
	b.Update(b.clock, rigScreen, rigField)
}

func (b *rig) hold(keys ...ebiten.Key) {
	for _, key := range keys {
		b.devices.Keys[key] = Switch{Down: true, Pressed: true}
	}
	b.frame()
}

func (b *rig) letGo() {
	clear(b.devices.Keys[:])
	b.frame()
}

// tap presses and releases keys within one frame.
func (b *rig) tap(keys ...ebiten.Key) {
	b.hold(keys...)
	for _, key := range keys {
		b.devices.Keys[key] = Switch{}
	}
}

func (b *rig) plug(pads ...PadState) {
	b.devices.Pads = pads
	b.frame()
}

// push presses a button of the nth plugged pad afresh, and keeps it down.
func (b *rig) push(nth int, button Button) {
	b.devices.Pads[nth].Buttons = 0
	b.frame()
	b.devices.Pads[nth].Buttons = button.bit()
	b.frame()
}

func (b *rig) tilt(x, y float64) {
	b.devices.Pads[0].Stick = Point{x, y}
	b.frame()
}

func (b *rig) fingers(fingers ...Finger) {
	b.devices.Fingers = fingers
	b.frame()
}

func (b *rig) input(seat int) world.Input { return b.Seat(seat).Fly(&b.world, 0) }

// joined returns the seat that was taken in this frame, or -1.
func (b *rig) joined() int {
	if seat, ok := b.Join(func(int) bool { return true }); ok {
		return seat
	}
	return -1
}

var (
	stickUp    = world.StickToward(0, false)
	stickRight = world.StickToward(4, false)
	stickLeft  = world.StickToward(12, false)
)
