package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/world"
)

// Seats is how many people can play at one machine.
const Seats = 4

// Action is something that a key or a pad button can be bound to.
type Action uint8

// The actions. All seats share one key for each of OpenChat, ListPlayers, OpenPause and the trainer's two.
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
	OpenPause  // besides Escape and Start, which always pause
	TeamAttack // calls it, or answers a call
	TrainerRestart
	TrainerRewind

	// ActionCount lets a caller range over the actions.
	ActionCount
)

type actionTraits struct {
	name       string
	shared     bool
	steady     bool          // it spends nothing, so it counts even if held since a menu
	gives      world.Buttons // what it holds in the world's input, if anything
	touchLabel string
	padButton  Button // by default
}

var actionTable = [ActionCount]actionTraits{
	MoveUp:      {name: "up", steady: true, touchLabel: "Drag", padButton: PadUp},
	MoveDown:    {name: "down", steady: true, touchLabel: "Drag", padButton: PadDown},
	MoveLeft:    {name: "left", steady: true, touchLabel: "Drag", padButton: PadLeft},
	MoveRight:   {name: "right", steady: true, touchLabel: "Drag", padButton: PadRight},
	Fire:        {name: "fire", steady: true, gives: world.Fire, touchLabel: "Automatic", padButton: South},
	Special:     {name: "special", gives: world.Special, touchLabel: "Special", padButton: East},
	Sweep:       {name: "sweep", gives: world.Sweep, touchLabel: "Sweep", padButton: West},
	Focus:       {name: "focus", steady: true, gives: world.Focus, touchLabel: "Focus", padButton: RightShoulder},
	OpenChat:    {name: "chat", shared: true, touchLabel: "Pause", padButton: North},
	ListPlayers: {name: "players", shared: true, touchLabel: "Pause", padButton: Select},
	OpenPause:   {name: "pause", shared: true, touchLabel: "Pause", padButton: RightStick},
	TeamAttack:  {name: "team_attack", gives: world.Rally, touchLabel: "Team", padButton: LeftTrigger},

	TrainerRestart: {name: "restart", shared: true, touchLabel: "Restart", padButton: LeftStick},
	TrainerRewind:  {name: "rewind", shared: true, touchLabel: "Rewind", padButton: LeftShoulder},
}

// String returns the action's name: lower case, with no spaces.
func (a Action) String() string { return actionTable[a].name }

// Shared reports whether all seats have the same key for the action.
func (a Action) Shared() bool { return a < ActionCount && actionTable[a].shared }

// Use is one action of one seat.
type Use struct {
	Seat   int
	Action Action
}

// forKeys returns the use under which the key is kept: a shared action has its key in the first seat.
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

// defaultKeys is by seat. The shared actions are kept with the first.
var defaultKeys = [Seats][ActionCount]ebiten.Key{
	{
		MoveUp: ebiten.KeyArrowUp, MoveDown: ebiten.KeyArrowDown, MoveLeft: ebiten.KeyArrowLeft, MoveRight: ebiten.KeyArrowRight,
		Fire: ebiten.KeySpace, Special: ebiten.KeyM, Sweep: ebiten.KeyN, Focus: ebiten.KeyB, TeamAttack: ebiten.KeyV,
		OpenChat: ebiten.KeyY, ListPlayers: ebiten.KeyTab, OpenPause: ebiten.KeyBackspace,
		TrainerRestart: ebiten.KeyC, TrainerRewind: ebiten.KeyX,
	},
	{
		MoveUp: ebiten.KeyW, MoveDown: ebiten.KeyS, MoveLeft: ebiten.KeyA, MoveRight: ebiten.KeyD,
		Fire: ebiten.KeyF, Special: ebiten.KeyR, Sweep: ebiten.KeyE, Focus: ebiten.KeyQ, TeamAttack: ebiten.KeyG,
	},
	{
		MoveUp: ebiten.KeyI, MoveDown: ebiten.KeyK, MoveLeft: ebiten.KeyJ, MoveRight: ebiten.KeyL,
		Fire: ebiten.KeySemicolon, Special: ebiten.KeyP, Sweep: ebiten.KeyO, Focus: ebiten.KeyU, TeamAttack: ebiten.KeyH,
	},
	{
		MoveUp: ebiten.KeyNumpad8, MoveDown: ebiten.KeyNumpad5, MoveLeft: ebiten.KeyNumpad4, MoveRight: ebiten.KeyNumpad6,
		Fire: ebiten.KeyNumpad0, Special: ebiten.KeyNumpadAdd, Sweep: ebiten.KeyNumpad9, Focus: ebiten.KeyNumpad7,
		TeamAttack: ebiten.KeyNumpad1,
	},
}

// DefaultBindings returns the controls that the game comes with.
func DefaultBindings() Bindings {
	b := Bindings{keys: defaultKeys}
	for seat := range Seats {
		for action := range ActionCount {
			b.buttons[seat][action] = actionTable[action].padButton
		}
	}
	return b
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
// spare ones focus too. The trainer's are spare outside it.
func (c *Controls) buttonsFor(u Use) uint32 {
	b := &c.Bindings
	const shoulders = 1<<LeftShoulder | 1<<RightShoulder | 1<<LeftTrigger | 1<<RightTrigger
	own := b.Button(u).bit()
	if u.Action != Focus || own&shoulders == 0 {
		return own
	}
	spare := uint32(shoulders)
	for action, taken := range b.buttons[u.Seat] {
		if c.trainer.on || Action(action) != TrainerRestart && Action(action) != TrainerRewind {
			spare &^= taken.bit()
		}
	}
	return own | spare
}
