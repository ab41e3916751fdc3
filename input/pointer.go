package input

import (
	"math"
	"slices"
	"time"

	"wingmates/world"
)

// A press this soon after a click, and this near it, makes a double click.
const (
	doubleClickTime  = 500 * time.Millisecond
	doubleClickReach = 24 // field units
)

// Pointer is the mouse, or the first finger on a touch screen.
type Pointer struct {
	At       Point   // in field units; beyond 1280 × 720 in the margins of the window
	Moved    bool    // in this frame
	Pressed  bool    // the button or finger went down in this frame
	Down     bool    // it went down on this screen, and still is
	Released bool    // it went down on this screen, and came up in this frame
	Wheel    float64 // notches turned, positive upwards
	Finger   bool    // it is a finger, which cannot hover
}

type pointer struct {
	Pointer
	cursor Point // where the mouse was, in pixels
	seen   bool  // cursor has been set
	finger int
	click  click // the last
}

// click is a press that has been released.
type click struct {
	at       Point
	when     time.Time
	outdated bool // its screen has gone
}

// doubledBy reports whether a press makes the click a double one.
func (c click) doubledBy(at Point, now time.Time) bool {
	return now.Sub(c.when) < doubleClickTime && math.Hypot(at.X-c.at.X, at.Y-c.at.Y) < doubleClickReach
}

// Pointer returns the state of the pointer in this frame.
func (c *Controls) Pointer() Pointer { return c.pointer.Pointer }

func (p *pointer) ignoreHeld() {
	p.Pointer = Pointer{At: p.At, Finger: p.Finger}
	p.click.outdated = true
}

func (c *Controls) updatePointer() {
	p := &c.pointer
	if p.Finger && slices.Contains(c.raw.cancelled, p.finger) {
		p.ignoreHeld()
	}
	was := p.Pointer
	p.Pointer = Pointer{At: was.At, Finger: was.Finger, Wheel: c.raw.Wheel}
	mouseMoved := p.seen && c.raw.Cursor != p.cursor
	p.cursor, p.seen = c.raw.Cursor, true

	if f := c.pointingFinger(was); f != nil {
		p.finger, p.Finger = f.ID, true
		p.At, p.Pressed, p.Down = c.toField(f.At), f.fresh, true
		p.Moved = p.At != was.At
	} else if fingerLifted := was.Finger && was.Down; !fingerLifted && (mouseMoved || c.raw.Mouse.Pressed || !was.Finger) {
		p.At, p.Moved, p.Finger = c.toField(p.cursor), mouseMoved, false
		p.Pressed = c.raw.Mouse.Pressed
		p.Down = p.Pressed || was.Down && c.raw.Mouse.Down
		if p.Pressed {
			c.last = Device{}
		}
	}
	if p.Pressed && p.click.outdated && p.click.doubledBy(p.At, c.now) {
		p.Pressed, p.Down = false, false // it was aimed at the last screen
	}
	p.Released = was.Down && !p.Down
	if p.Released {
		p.click = click{at: p.At, when: c.now}
	}
}

// pointingFinger returns the finger that the pointer follows, or else one that just landed.
func (c *Controls) pointingFinger(was Pointer) *finger {
	following := was.Finger && was.Down
	for i := range c.touch.fingers {
		f := &c.touch.fingers[i]
		if following && f.ID == c.pointer.finger || !following && f.fresh {
			return f
		}
	}
	return nil
}

// toField converts screen pixels to field units.
func (c *Controls) toField(p Point) Point {
	scale := float64(world.Width/world.Unit) / float64(max(c.field.Dx(), 1))
	return Point{(p.X - float64(c.field.Min.X)) * scale, (p.Y - float64(c.field.Min.Y)) * scale}
}
