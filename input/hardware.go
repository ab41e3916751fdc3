package input

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Hardware is the devices of one machine.
type Hardware interface {
	// Read overwrites s with the state of the devices in this frame. It may reuse s's slices.
	Read(s *Snapshot)
	// KeyName returns what the key types in the player's layout, or "" if that is not known.
	KeyName(key ebiten.Key) string
}

// Switch is the state of a key or a mouse button in one frame.
type Switch struct {
	Down    bool // it was down in this frame, however briefly
	Pressed bool // it went down in this frame
}

// Point is a position. Y grows downwards.
type Point struct{ X, Y float64 }

// Snapshot is the state of every device in one frame. Positions are in screen pixels.
type Snapshot struct {
	Keys    [keyCount]Switch
	Typed   []rune
	Cursor  Point
	Mouse   Switch // the left button
	Wheel   float64
	Pads    []PadState
	Fingers []Finger

	cancelled []int // fingers that are gone because the system took them, and not because they lifted
}

// PadState is the state of one connected gamepad.
type PadState struct {
	ID      int
	Model   string // the same after replugging, which ID need not be
	Stick   Point  // each axis from -1 to 1
	Buttons uint32 // bit n is set while Button n is down
}

// Finger is one touch on the screen.
type Finger struct {
	ID int
	At Point
}

// keyCount leaves out the four keys such as KeyAlt that stand for a left and a right one.
const keyCount = ebiten.KeyAlt

// Window returns the Hardware of the Ebitengine window, whose layout must be its real pixels.
func Window() Hardware { return &window{fingers: newFingerReader()} }

type window struct {
	pads    []ebiten.GamepadID
	fingers *fingerReader
}

func (w *window) KeyName(key ebiten.Key) string { return ebiten.KeyName(key) }

func (w *window) Read(s *Snapshot) {
	// Ebitengine stamps key and mouse events with their frame, so a tap within one frame shows.
	for key := range keyCount {
		s.Keys[key] = Switch{ebiten.IsKeyPressed(key), inpututil.IsKeyJustPressed(key)}
	}
	s.Typed = ebiten.AppendInputChars(s.Typed[:0])
	s.Cursor.X, s.Cursor.Y = ebiten.CursorPositionF()
	s.Mouse = Switch{
		Down:    ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Pressed: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
	}
	_, s.Wheel = ebiten.Wheel()

	s.Pads, w.pads = s.Pads[:0], ebiten.AppendGamepadIDs(w.pads[:0])
	for _, id := range w.pads {
		s.Pads = append(s.Pads, readPad(id))
	}
	w.fingers.read(s)
}

func readPad(id ebiten.GamepadID) PadState {
	pad := PadState{ID: int(id), Model: ebiten.GamepadSDLID(id)}
	if !ebiten.IsStandardGamepadLayoutAvailable(id) {
		pad.Stick = Point{ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1)}
		count := min(ebiten.GamepadButtonCount(id), int(buttonCount))
		for i := range count {
			if ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(i)) {
				pad.Buttons |= guessButton(i, count).bit()
			}
		}
		return pad
	}
	pad.Stick = Point{
		ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
		ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical),
	}
	for b := range ebiten.StandardGamepadButtonMax + 1 {
		if ebiten.IsStandardGamepadButtonPressed(id, b) {
			pad.Buttons |= Button(b).bit()
		}
	}
	return pad
}

// guessButton places button i of a pad with no standard layout. Such pads mostly number their
// buttons as the standard does up to Start, and report a hat as four more at the end. Every
// button gets a place of its own, so rebinding mends a wrong guess.
func guessButton(i, count int) Button {
	hat := [...]Button{PadUp, PadRight, PadDown, PadLeft}
	firstHat := count - len(hat)
	switch {
	case count <= int(Start) && i == count-1:
		return Start // even the smallest pad must be able to join and pause
	case firstHat <= int(Start):
		return Button(i)
	case i >= firstHat:
		return hat[i-firstHat]
	case i >= int(PadUp):
		return Button(i + len(hat))
	}
	return Button(i)
}
