package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Seats is how many people can play at one machine.
const Seats = 4

// Action is something that a key or a pad button can be bound to.
type Action uint8

// The actions. All seats share one key for OpenChat and one for ListPlayers.
const (
	MoveUp Action = iota
	MoveDown
	MoveLeft
	MoveRight
	Fire
	Special
	Sweep
	Focus
	OpenChat
	ListPlayers

	// ActionCount lets a caller range over the actions.
	ActionCount
)

var actionNames = [ActionCount]string{"up", "down", "left", "right", "fire", "special", "sweep", "focus", "chat", "players"}

// String returns the action's name: one word in lower case.
func (a Action) String() string { return actionNames[a] }

// Shared reports whether all seats have the same key for the action.
func (a Action) Shared() bool { return a >= OpenChat }

// Use is one action of one seat.
type Use struct {
	Seat   int
	Action Action
}

// forKeys files a shared action under the first seat.
func (u Use) forKeys() Use {
	if u.Action.Shared() {
		u.Seat = 0
	}
	return u
}

// AutoFire says when a seat's gun fires by itself.
type AutoFire uint8

// The choices of auto-fire.
const (
	AutoFireWhenNeeded AutoFire = iota // on a touch screen, and when two people share the keyboard
	AutoFireOn
	AutoFireOff
)

// Bindings is every seat's keys and pad buttons. Start from DefaultBindings. Every action always
// has a key and a button, no key has two uses, and no button has two on one seat's pad.
type Bindings struct {
	AutoFire [Seats]AutoFire

	keys    [Seats][ActionCount]ebiten.Key
	buttons [Seats][ActionCount]Button
}

// DefaultBindings returns the controls that the game comes with.
func DefaultBindings() Bindings {
	pad := [ActionCount]Button{PadUp, PadDown, PadLeft, PadRight, South, East, West, RightShoulder, North, Select}
	return Bindings{
		keys: [Seats][ActionCount]ebiten.Key{
			{
				ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight,
				ebiten.KeySpace, ebiten.KeyM, ebiten.KeyN, ebiten.KeyB, ebiten.KeyY, ebiten.KeyTab,
			},
			{ebiten.KeyW, ebiten.KeyS, ebiten.KeyA, ebiten.KeyD, ebiten.KeyF, ebiten.KeyR, ebiten.KeyE, ebiten.KeyQ},
			{ebiten.KeyI, ebiten.KeyK, ebiten.KeyJ, ebiten.KeyL, ebiten.KeySemicolon, ebiten.KeyP, ebiten.KeyO, ebiten.KeyU},
			{
				ebiten.KeyNumpad8, ebiten.KeyNumpad5, ebiten.KeyNumpad4, ebiten.KeyNumpad6,
				ebiten.KeyNumpad0, ebiten.KeyNumpadAdd, ebiten.KeyNumpad9, ebiten.KeyNumpad7,
			},
		},
		buttons: [Seats][ActionCount]Button{pad, pad, pad, pad},
	}
}

// Key returns the physical key of a use.
func (b *Bindings) Key(u Use) ebiten.Key { return b.keys[u.forKeys().Seat][u.Action] }

// Button returns the pad button of a use.
func (b *Bindings) Button(u Use) Button { return b.buttons[u.Seat][u.Action] }

// KeyClash returns the other use that has key, if there is one.
func (b *Bindings) KeyClash(u Use, key ebiten.Key) (Use, bool) {
	for seat := range Seats {
		for action := range ActionCount {
			if other := (Use{seat, action}).forKeys(); other != u.forKeys() && b.Key(other) == key {
				return other, true
			}
		}
	}
	return Use{}, false
}

// ButtonClash returns the other use that has button on the same seat's pad, if there is one.
func (b *Bindings) ButtonClash(u Use, button Button) (Use, bool) {
	i := slices.Index(b.buttons[u.Seat][:], button)
	if i < 0 || Action(i) == u.Action {
		return Use{}, false
	}
	return Use{u.Seat, Action(i)}, true
}

// BindKey gives key to u. A use that had the key gets u's old one, so ask KeyClash first and
// tell the player. It refuses the keys that the game keeps for itself.
func (b *Bindings) BindKey(u Use, key ebiten.Key) error {
	if err := bindable(key); err != nil {
		return err
	}
	if other, clash := b.KeyClash(u, key); clash {
		b.keys[other.Seat][other.Action] = b.Key(u)
	}
	b.keys[u.forKeys().Seat][u.Action] = key
	return nil
}

// BindButton gives button to u, swapping as BindKey does. It refuses Start.
func (b *Bindings) BindButton(u Use, button Button) error {
	if err := button.bindable(); err != nil {
		return err
	}
	if other, clash := b.ButtonClash(u, button); clash {
		b.buttons[other.Seat][other.Action] = b.Button(u)
	}
	b.buttons[u.Seat][u.Action] = button
	return nil
}

// buttonsFor returns the buttons that do u. While focus is on a shoulder or a trigger, the
// spare ones focus too.
func (b *Bindings) buttonsFor(u Use) uint32 {
	const shoulders = 1<<LeftShoulder | 1<<RightShoulder | 1<<LeftTrigger | 1<<RightTrigger
	own := b.Button(u).bit()
	if u.Action != Focus || own&shoulders == 0 {
		return own
	}
	spare := uint32(shoulders)
	for _, taken := range b.buttons[u.Seat] {
		spare &^= taken.bit()
	}
	return own | spare
}
