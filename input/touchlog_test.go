package input

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/world"
)

// phone is a rig whose fingers come from a page's events.
type phone struct {
	*rig
	touchLog
}

func (p *phone) show() {
	p.read(&p.devices, 1)
	p.frame()
}

var interruptions = map[string]func(p *phone){
	"touchcancel":         func(p *phone) { p.cancel(0); p.cancel(1) },
	"a blur, or a hiding": (*phone).cancelAll,
}

func TestNothingStaysHeldWhenTheSystemTakesTheFingers(t *testing.T) {
	for name, interrupt := range interruptions {
		p := &phone{rig: inFlight()}
		p.land(0, Point{100, 900})
		p.show()
		p.move(0, Point{300, 900})
		p.land(1, p.TouchButtons()[focusButton].Centre)
		p.show()
		assert.Equal(t, world.Input{Stick: stickRight, Buttons: world.Fire | world.Focus}, p.input(0), name)

		interrupt(p)
		p.move(0, Point{500, 900})
		p.show()
		assert.Equal(t, world.Input{Buttons: world.Fire}, p.input(0), name)
	}
}

func TestAFingerThatTheSystemTakesChoosesNothing(t *testing.T) {
	for name, interrupt := range interruptions {
		p := &phone{rig: inMenu()}
		p.land(0, Point{200, 300})
		p.show()
		assert.True(t, p.Pointer().Down, name)
		interrupt(p)
		p.show()
		assert.Equal(t, Pointer{At: Point{100, 100}, Finger: true}, p.Pointer(), name)
	}
}

func TestASwipeBetweenTwoFramesKeepsBothItsEnds(t *testing.T) {
	p := &phone{rig: inMenu()}
	p.land(0, Point{200, 300})
	p.lift(0, Point{600, 300})
	p.show()
	assert.Equal(t, Pointer{At: Point{100, 100}, Moved: true, Pressed: true, Down: true, Finger: true}, p.Pointer())
	p.show()
	p.show()
	assert.Equal(t, Pointer{At: Point{300, 100}, Released: true, Finger: true}, p.Pointer())
}

func TestAFingerThatReusesAnotherOnesNumberIsANewFinger(t *testing.T) {
	p := &phone{rig: inFlight()}
	p.Begin(Device{Kind: Touch})
	buttons := p.TouchButtons()
	p.land(0, buttons[focusButton].Centre)
	p.show()
	assert.Equal(t, world.Fire|world.Focus, p.input(0).Buttons)
	p.lift(0, buttons[focusButton].Centre)
	p.land(0, buttons[sweepButton].Centre)
	p.show()
	assert.Equal(t, world.Fire|world.Sweep, p.input(0).Buttons)
}
