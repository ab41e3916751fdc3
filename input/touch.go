package input

import (
	"image"
	"math"
	"slices"

	"wingmates/world"
)

const (
	buttonSize  = 0.085 // a touch button's radius, as a share of the screen's shorter side
	buttonReach = 1.25  // how far from its centre a finger still hits it, in radii
	maxDragLead = 220.0 // how far, in field units, the aircraft may trail a drag
)

// dragThresholds are distances from the aircraft to where it is being dragged, in field units. The
// aircraft slows as it arrives, and stops further out than one slow step, so it cannot dither.
var dragThresholds = thresholds{start: 6, stop: 4, full: 16, half: 9}

// TouchButton is a round button on a touch screen, in screen pixels.
type TouchButton struct {
	Label  string
	Centre Point
	Radius float64
	Down   bool
	Lit    bool // a press is wanted now: the team attack can be called or answered, or a hit taken back
}

// role is what a finger does, decided by where it lands.
type role uint8

const (
	specialButton role = iota
	sweepButton
	focusButton
	pauseButton
	teamButton
	restartButton
	rewindButton
	touchButtonCount

	dragging
	idle
)

// touchRoles holds the actions that have a button on the screen.
var touchRoles = map[Action]role{Special: specialButton, Sweep: sweepButton, Focus: focusButton, TeamAttack: teamButton}

var touchCommands = map[Command]role{Pause: pauseButton, Restart: restartButton, Rewind: rewindButton}

type finger struct {
	Finger
	role  role
	fresh bool // it landed in this frame
}

type touchScreen struct {
	fingers []finger
	buttons [touchButtonCount]TouchButton
	shown   []TouchButton
	drag    drag

	hasTeam, teamLit bool // as of the last tick
}

// TouchButtons returns the buttons to draw: none unless the first seat is flying by touch. They
// are valid until the next Update.
func (c *Controls) TouchButtons() []TouchButton {
	t := &c.touch
	t.shown = t.shown[:0]
	for r := range touchButtonCount {
		if c.shows(r) {
			t.shown = append(t.shown, t.buttons[r])
		}
	}
	return t.shown
}

func (c *Controls) shows(button role) bool {
	switch {
	case !c.flying || c.seats[0].using != Touch:
		return false
	case button == teamButton:
		return c.touch.hasTeam
	case button == restartButton:
		return c.trainer.on
	case button == rewindButton:
		return c.trainer.rewinds
	}
	return true
}

// watch notes whether the mode has a team attack, and whether the pilot in slot can join it now.
func (t *touchScreen) watch(w *world.World, slot world.Slot) {
	t.hasTeam, t.teamLit = !w.Setup.Mode.Versus(), false
	if w.Aircraft[slot].OnField() {
		attack := w.TeamAttack()
		t.teamLit = attack.Ready || attack.AnswerLeft > 0 && attack.Joined&(1<<slot) == 0
	}
}

// layOut puts the buttons under the right thumb. They follow the screen rather than the field,
// so that a phone has them in its margins and at a size that a thumb can hit.
func (t *touchScreen) layOut(screen image.Rectangle) {
	r := buttonSize * float64(min(screen.Dx(), screen.Dy()))
	right, top, bottom := float64(screen.Max.X), float64(screen.Min.Y), float64(screen.Max.Y)
	t.buttons = [...]TouchButton{
		specialButton: {Label: "Special", Centre: Point{right - 1.5*r, bottom - 1.9*r}, Radius: r},
		sweepButton:   {Label: "Sweep", Centre: Point{right - 3.9*r, bottom - 1.4*r}, Radius: r},
		focusButton:   {Label: "Focus", Centre: Point{right - 1.4*r, bottom - 4.3*r}, Radius: r},
		pauseButton:   {Label: "Pause", Centre: Point{right - r, top + 2.5*r}, Radius: 0.65 * r},
		teamButton:    {Label: "Team", Centre: Point{right - 3.75*r, bottom - 3.85*r}, Radius: r, Lit: t.teamLit},
		restartButton: {Label: "Restart", Centre: Point{right - r, top + 4.2*r}, Radius: 0.65 * r},
		rewindButton:  {Label: "Rewind", Centre: Point{right - 3.1*r, top + 4.2*r}, Radius: r, Lit: true},
	}
}

func (c *Controls) updateTouch() {
	t := &c.touch
	t.layOut(c.screen)
	t.fingers = slices.DeleteFunc(t.fingers, func(f finger) bool {
		return !slices.ContainsFunc(c.raw.Fingers, func(raw Finger) bool { return raw.ID == f.ID })
	})
	t.drag.on = t.state(dragging).Down
	for _, raw := range c.raw.Fingers {
		i := slices.IndexFunc(t.fingers, func(f finger) bool { return f.ID == raw.ID })
		if i < 0 {
			c.addFinger(raw)
			continue
		}
		f := &t.fingers[i]
		if f.role == dragging {
			t.drag.pull(c.toField(f.At), c.toField(raw.At))
		}
		f.Finger, f.fresh = raw, false
	}
	for r := range touchButtonCount {
		t.buttons[r].Down = t.state(r).Down
	}
}

// addFinger gives a new finger its role.
func (c *Controls) addFinger(raw Finger) {
	t := &c.touch
	c.last = Device{Kind: Touch}
	f := finger{Finger: raw, role: idle, fresh: true}
	for r, b := range t.buttons {
		if c.shows(role(r)) && math.Hypot(raw.At.X-b.Centre.X, raw.At.Y-b.Centre.Y) <= b.Radius*buttonReach {
			f.role = role(r)
		}
	}
	if c.flying && f.role == idle && !t.drag.on {
		f.role, t.drag = dragging, drag{on: true}
	}
	t.fingers = append(t.fingers, f)
}

func (t *touchScreen) ignoreHeld() {
	for i := range t.fingers {
		t.fingers[i].role, t.fingers[i].fresh = idle, false
	}
	t.drag.on = false
}

func (t *touchScreen) state(r role) (s Switch) {
	for _, f := range t.fingers {
		s = s.or(Switch{true, f.fresh}.when(f.role == r))
	}
	return s
}

func (t *touchScreen) button(a Action) Switch {
	r, onScreen := touchRoles[a]
	return t.state(r).when(onScreen)
}

func (t *touchScreen) command(cmd Command) Switch {
	r, onScreen := touchCommands[cmd]
	return t.state(r).when(onScreen)
}

// drag moves the aircraft as far as the finger moves, wherever the finger is, so that a thumb
// need never cover the aircraft. It steers with an ordinary stick: touch is no faster than keys.
type drag struct {
	on, anchored bool
	pulled       Point // since the last tick
	target       Point
	stick        quantiser
}

func (d *drag) pull(from, to Point) {
	d.pulled = Point{d.pulled.X + to.X - from.X, d.pulled.Y + to.Y - from.Y}
}

func (d *drag) steer(aircraft world.Vec) world.Stick {
	if !d.on {
		return 0
	}
	units := func(f world.Fixed) float64 { return float64(f) / float64(world.Unit) }
	at := Point{units(aircraft.X), units(aircraft.Y)}
	if !d.anchored {
		d.target, d.anchored = at, true
	}
	gap := Point{
		X: min(max(d.target.X+d.pulled.X, 0), units(world.Width)) - at.X,
		Y: min(max(d.target.Y+d.pulled.Y, 0), units(world.Height)) - at.Y,
	}
	if length := math.Hypot(gap.X, gap.Y); length > maxDragLead {
		gap = Point{gap.X * maxDragLead / length, gap.Y * maxDragLead / length}
	}
	d.target, d.pulled = Point{at.X + gap.X, at.Y + gap.Y}, Point{}
	return d.stick.quantise(gap, dragThresholds)
}
