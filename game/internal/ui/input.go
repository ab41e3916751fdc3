package ui

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Nav is one frame of menu navigation. Each field is a press or a repeat, never a hold.
type Nav struct {
	Up, Down, Left, Right bool
	Confirm, Back         bool
	Pad                   bool // it came from a gamepad
}

// Pointer is the mouse or the first finger, in the layout space.
type Pointer struct {
	X, Y                    float64
	Held, Pressed, Released bool
	Moved                   bool
	Wheel                   float64 // notches, upwards
	Touch                   bool
}

// Keys is a set of the keys that edit text.
type Keys uint16

// The editing keys.
const (
	KeyLeft Keys = 1 << iota
	KeyRight
	KeyUp
	KeyDown
	KeyHome
	KeyEnd
	KeyBackspace
	KeyDelete
	KeyEnter
	KeyEscape
	KeyTab
	KeyPageUp
	KeyPageDown
	KeySelectAll
)

// Input is all that the player did in one frame.
type Input struct {
	Nav
	Pointer Pointer
	Keys    Keys   // pressed or repeating
	Typed   string // typed or pasted
	Elapsed time.Duration
}

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 35 * time.Millisecond
)

var editingKeys = [...]struct {
	key     ebiten.Key
	means   Keys
	repeats bool
}{
	{ebiten.KeyArrowLeft, KeyLeft, true}, {ebiten.KeyArrowRight, KeyRight, true},
	{ebiten.KeyArrowUp, KeyUp, false}, {ebiten.KeyArrowDown, KeyDown, false},
	{ebiten.KeyHome, KeyHome, false}, {ebiten.KeyEnd, KeyEnd, false},
	{ebiten.KeyBackspace, KeyBackspace, true}, {ebiten.KeyDelete, KeyDelete, true},
	{ebiten.KeyEnter, KeyEnter, false}, {ebiten.KeyNumpadEnter, KeyEnter, false},
	{ebiten.KeyEscape, KeyEscape, false}, {ebiten.KeyTab, KeyTab, false},
	{ebiten.KeyPageUp, KeyPageUp, true}, {ebiten.KeyPageDown, KeyPageDown, true},
}

// Reader reads the pointer, typed text and the clipboard. The zero value is ready.
type Reader struct {
	clipboard  Clipboard
	cursor     image.Point
	seenCursor bool
	area       image.Rectangle
	pointer    Pointer
	finger     ebiten.TouchID
	fingers    []ebiten.TouchID
	runes      []rune
	repeating  int // index into editingKeys
	nextRepeat time.Duration
}

// Clipboard returns the clipboard that the Reader pastes from.
func (r *Reader) Clipboard() *Clipboard { return &r.clipboard }

// Read completes one frame's Input. The area is the 16:9 part of the screen.
func (r *Reader) Read(nav Nav, area image.Rectangle, elapsed time.Duration) Input {
	r.runes = ebiten.AppendInputChars(r.runes[:0])
	in := Input{Nav: nav, Pointer: r.readPointer(area), Keys: r.readKeys(elapsed), Elapsed: elapsed}
	// AltGr arrives as Control and Alt together, and types characters.
	command := (ebiten.IsKeyPressed(ebiten.KeyControl) && !ebiten.IsKeyPressed(ebiten.KeyAlt)) || ebiten.IsKeyPressed(ebiten.KeyMeta)
	if command {
		r.runes = r.runes[:0]
	}
	if (command && letterPressed("v", ebiten.KeyV)) || (ebiten.IsKeyPressed(ebiten.KeyShift) && inpututil.IsKeyJustPressed(ebiten.KeyInsert)) {
		r.clipboard.request()
	}
	if command && letterPressed("a", ebiten.KeyA) {
		in.Keys |= KeySelectAll
	}
	in.Typed = string(r.runes) + r.clipboard.pasted()
	return in
}

// letterPressed finds a shortcut by the key's label, or by its usual place where no key has that label.
func letterPressed(letter string, usual ebiten.Key) bool {
	var buffer [8]ebiten.Key
	for _, key := range inpututil.AppendJustPressedKeys(buffer[:0]) {
		if name := ebiten.KeyName(key); name == letter || (key == usual && len(name) != 1) {
			return true
		}
	}
	return false
}

func (r *Reader) readKeys(elapsed time.Duration) (keys Keys) {
	r.nextRepeat -= elapsed
	for i, k := range editingKeys {
		switch {
		case inpututil.IsKeyJustPressed(k.key):
			keys |= k.means
			r.repeating, r.nextRepeat = i, repeatDelay
		case k.repeats && r.repeating == i && r.nextRepeat <= 0 && ebiten.IsKeyPressed(k.key):
			keys |= k.means
			r.nextRepeat = repeatInterval
		}
	}
	if ebiten.IsKeyPressed(ebiten.KeyAlt) {
		keys &^= KeyEnter | KeyTab // these belong to the window
	}
	return keys
}

func (r *Reader) readPointer(area image.Rectangle) Pointer {
	last := r.pointer
	p := Pointer{X: last.X, Y: last.Y, Touch: last.Touch}
	moveTo := func(x, y int) {
		scale := Width / float64(max(1, area.Dx()))
		p.X, p.Y = float64(x-area.Min.X)*scale, float64(y-area.Min.Y)*scale
	}
	r.fingers = inpututil.AppendJustPressedTouchIDs(r.fingers[:0])
	switch {
	case last.Touch && last.Held && inpututil.TouchPressDuration(r.finger) == 0:
		p.Released = true
	case last.Touch && last.Held:
		p.Held = true
		moveTo(ebiten.TouchPosition(r.finger))
	case len(r.fingers) > 0:
		r.finger, p.Touch, p.Held, p.Pressed = r.fingers[0], true, true, true
		moveTo(ebiten.TouchPosition(r.finger))
	default:
		cursor := image.Pt(ebiten.CursorPosition())
		p.Held, p.Pressed = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft), inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
		p.Released = inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)
		_, p.Wheel = ebiten.Wheel()
		// A mouse that merely rests where the window opened, or was resized, has chosen nothing.
		p.Moved = r.seenCursor && cursor != r.cursor && area == r.area
		if p.Moved || p.Pressed || p.Wheel != 0 {
			p.Touch = false
			moveTo(cursor.X, cursor.Y)
		}
		r.cursor, r.seenCursor, r.area = cursor, true, area
	}
	r.pointer = p
	return p
}
