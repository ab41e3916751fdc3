package input

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
)

func TestAHeldArrowRepeatsByTheClockAndReturnDoesNot(t *testing.T) {
	b := inMenu()
	b.hold(ebiten.KeyArrowDown, ebiten.KeyEnter)
	var downs []time.Duration
	confirms := 0
	for at := time.Duration(0); at < 600*time.Millisecond; at += frameTime {
		if b.Pressed(Down) {
			downs = append(downs, at/time.Millisecond)
		}
		if b.Pressed(Confirm) {
			confirms++
		}
		b.frame()
	}
	assert.Equal(t, []time.Duration{0, 400, 470, 540}, downs)
	assert.Equal(t, 1, confirms)
}

func TestEitherReturnConfirmsButAltReturnGoesFullscreen(t *testing.T) {
	for _, key := range []ebiten.Key{ebiten.KeyEnter, ebiten.KeyNumpadEnter} {
		b := inMenu()
		b.tap(key)
		assert.Equal(t, []bool{true, false}, []bool{b.Pressed(Confirm), b.Pressed(Fullscreen)})
		b.tap(ebiten.KeyAltRight, key)
		assert.Equal(t, []bool{false, true}, []bool{b.Pressed(Confirm), b.Pressed(Fullscreen)})
	}
}

func TestANewScreenIgnoresWhatWasAlreadyHeld(t *testing.T) {
	b := inMenu()
	b.plug(PadState{Buttons: South.bit(), Stick: Point{X: 1}})
	b.hold(ebiten.KeyArrowDown, ebiten.KeyY)
	b.NewScreen()
	for range 100 {
		assert.False(t, b.Pressed(Down) || b.Pressed(Right) || b.Pressed(Confirm) || b.Held(Chat))
		b.devices.Typed = []rune("y")
		b.frame()
		assert.Empty(t, b.Typed())
	}
	b.letGo()
	b.devices.Typed = []rune("y")
	b.hold(ebiten.KeyArrowDown, ebiten.KeyY)
	assert.True(t, b.Pressed(Down))
	assert.Equal(t, "y", string(b.Typed()))
}

func TestAWobblingStickMovesOneRowOfAMenu(t *testing.T) {
	b := inMenu()
	b.plug(PadState{})
	steps := 0
	for _, y := range []float64{0.3, 0.62, 0.55, 0.65, 0.5, 0.7, 0.1} {
		b.tilt(0.1, y)
		if b.Pressed(Down) {
			steps++
		}
	}
	assert.Equal(t, 1, steps)
	assert.Equal(t, Gamepad, b.LastDevice().Kind)
}

func TestShortcutsFollowTheLayout(t *testing.T) {
	azerty, russian, polish := inMenu(), inMenu(), inMenu()
	azerty.layout = map[ebiten.Key]string{ebiten.KeyQ: "a", ebiten.KeyA: "q"}
	azerty.tap(ebiten.KeyControlLeft, ebiten.KeyA)
	assert.False(t, azerty.Pressed(SelectAll))
	azerty.tap(ebiten.KeyControlLeft, ebiten.KeyQ)
	assert.True(t, azerty.Pressed(SelectAll))

	russian.layout = map[ebiten.Key]string{ebiten.KeyV: "м"}
	russian.tap(ebiten.KeyMetaLeft, ebiten.KeyV)
	assert.True(t, russian.Pressed(Paste))

	polish.tap(ebiten.KeyControlLeft, ebiten.KeyAltRight, ebiten.KeyA)
	assert.False(t, polish.Pressed(SelectAll), "AltGr+A types a letter")
}

func TestAClickWithinOneFrameIsAPressAndThenARelease(t *testing.T) {
	b := inMenu()
	b.devices.Cursor, b.devices.Mouse = Point{200, 300}, Switch{Down: true, Pressed: true}
	b.frame()
	assert.Equal(t, Pointer{At: Point{100, 100}, Moved: true, Pressed: true, Down: true}, b.Pointer())
	b.devices.Mouse = Switch{}
	b.frame()
	assert.Equal(t, Pointer{At: Point{100, 100}, Released: true}, b.Pointer())
}

func TestAFingerIsReleasedWhereItLastWasAndOnlyOnItsOwnScreen(t *testing.T) {
	b := inMenu()
	b.fingers(Finger{7, Point{200, 300}})
	b.fingers()
	assert.Equal(t, Pointer{At: Point{100, 100}, Released: true, Finger: true}, b.Pointer())
	assert.Equal(t, Touch, b.LastDevice().Kind)

	b.fingers(Finger{8, Point{200, 300}})
	b.NewScreen()
	b.frame()
	b.fingers()
	assert.False(t, b.Pointer().Released)
}

func TestTheSecondHalfOfADoubleClickDoesNotLandOnANewScreen(t *testing.T) {
	b := inMenu()
	clicks := func(at Point) bool {
		b.devices.Cursor, b.devices.Mouse = at, Switch{Pressed: true}
		b.frame()
		b.frame()
		return b.Pointer().Released
	}
	here, there := Point{500, 500}, Point{900, 500}
	assert.True(t, clicks(here))
	assert.True(t, clicks(here), "on one screen, every click counts")
	b.NewScreen()
	assert.False(t, clicks(here))
	assert.True(t, clicks(there))
	b.NewScreen()
	b.clock = b.clock.Add(doubleClickTime)
	assert.True(t, clicks(there))
}

func TestTheSecondHalfOfADoubleTapDoesNotLandOnANewScreen(t *testing.T) {
	b := inMenu()
	for id, counts := range []bool{true, false} {
		b.fingers(Finger{ID: id, At: Point{500, 500}})
		b.fingers()
		assert.Equal(t, counts, b.Pointer().Released)
		b.NewScreen()
	}
}
