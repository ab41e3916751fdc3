package input

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Command is something that a player tells a screen, by whichever device.
type Command uint8

// The commands. One press may give several: Escape is both Back and Pause.
// Those that move through a menu or erase text repeat while held.
const (
	Up Command = iota // arrow keys, d-pad or stick
	Down
	Left
	Right
	Next      // Tab
	Previous  // Shift+Tab
	PageUp    // also the left shoulder
	PageDown  // also the right shoulder
	Backspace // also the west button
	Delete
	Confirm    // Return or keypad Enter without Alt, or the south button
	Back       // Escape or the east button
	Pause      // as bound, Escape, Start on a seated pad, or the touch button
	Chat       // as bound
	Players    // as bound; ask Held
	Figures    // F3
	Fullscreen // F11 or Alt+Return
	Home
	End
	Paste     // Ctrl+V, Cmd+V or Shift+Insert
	SelectAll // Ctrl+A or Cmd+A
	Restart   // as bound, or the touch button; for the trainer
	Rewind    // likewise

	commandCount
)

// repeats says of every command whether it comes again while it is held.
var repeats = map[Command]bool{
	Up: true, Down: true, Left: true, Right: true, Next: true, Previous: true,
	PageUp: true, PageDown: true, Backspace: true, Delete: true,

	Confirm: false, Back: false, Pause: false, Chat: false, Players: false, Figures: false,
	Fullscreen: false, Home: false, End: false, Paste: false, SelectAll: false, Restart: false, Rewind: false,
}

// How a held command repeats.
const (
	repeatDelay = 400 * time.Millisecond
	repeatEvery = 70 * time.Millisecond
)

type command struct {
	held, fired bool
	repeatAt    time.Time
}

// Pressed reports whether the command was given in this frame, by a press or by a repeat.
func (c *Controls) Pressed(cmd Command) bool { return c.commands[cmd].fired }

// Held reports whether the command's key or button is down.
func (c *Controls) Held(cmd Command) bool { return c.commands[cmd].held }

func (c *Controls) updateCommands() {
	for cmd := range commandCount {
		s := c.keyCommand(cmd).or(c.touch.command(cmd))
		for _, p := range c.pads {
			s = s.or(c.padCommand(p, cmd))
		}
		state := &c.commands[cmd]
		state.fired = s.Pressed
		switch {
		case s.Pressed || !state.held:
			state.repeatAt = c.now.Add(repeatDelay)
		case s.Down && repeats[cmd] && !c.now.Before(state.repeatAt):
			state.fired, state.repeatAt = true, c.now.Add(repeatEvery)
		}
		state.held = s.Down
	}
}

// boundCommands holds those that are nothing but their binding.
var boundCommands = map[Command]Action{Chat: OpenChat, Players: ListPlayers, Restart: TrainerRestart, Rewind: TrainerRewind}

// plainKeys holds the commands that are one key, whatever else is held.
var plainKeys = map[Command]ebiten.Key{
	Up: ebiten.KeyArrowUp, Down: ebiten.KeyArrowDown, Left: ebiten.KeyArrowLeft, Right: ebiten.KeyArrowRight,
	PageUp: ebiten.KeyPageUp, PageDown: ebiten.KeyPageDown, Home: ebiten.KeyHome, End: ebiten.KeyEnd,
	Backspace: ebiten.KeyBackspace, Delete: ebiten.KeyDelete,
	Back: ebiten.KeyEscape, Figures: ebiten.KeyF3,
}

func (c *Controls) keyCommand(cmd Command) Switch {
	alt, shift := c.altDown(), c.eitherDown(ebiten.KeyShiftLeft, ebiten.KeyShiftRight)
	switch cmd {
	case Next:
		return c.keys[ebiten.KeyTab].when(!shift && !alt)
	case Previous:
		return c.keys[ebiten.KeyTab].when(shift && !alt)
	case Confirm:
		return c.returnKey().when(!alt)
	case Fullscreen:
		return c.returnKey().when(alt).or(c.keys[ebiten.KeyF11].Switch)
	case Pause:
		return c.keys[ebiten.KeyEscape].or(c.keys[c.Bindings.Key(Use{Action: OpenPause})].Switch)
	case Chat, Players, Restart, Rewind:
		return c.keys[c.Bindings.Key(Use{Action: boundCommands[cmd]})].Switch
	case Paste:
		return c.shortcut("V", ebiten.KeyV).or(c.keys[ebiten.KeyInsert].when(shift))
	case SelectAll:
		return c.shortcut("A", ebiten.KeyA)
	default:
		key, ok := plainKeys[cmd]
		return c.keys[key].when(ok)
	}
}

func (c *Controls) returnKey() Switch {
	return c.keys[ebiten.KeyEnter].or(c.keys[ebiten.KeyNumpadEnter].Switch)
}

// shortcut reads Ctrl or Cmd with the key that types letter. A layout with no Latin letters,
// such as Russian, has its shortcuts where a US keyboard does.
func (c *Controls) shortcut(letter string, usKey ebiten.Key) Switch {
	held := c.eitherDown(ebiten.KeyControlLeft, ebiten.KeyControlRight) || c.eitherDown(ebiten.KeyMetaLeft, ebiten.KeyMetaRight)
	if !held || c.altDown() { // Windows reports AltGr as Ctrl+Alt
		return Switch{}
	}
	for key := range keyCount {
		if !c.keys[key].Pressed {
			continue
		}
		if label := c.KeyLabel(key); label == letter || key == usKey && len(label) > 1 {
			return c.keys[key].Switch
		}
	}
	return Switch{}
}

// plainButtons holds the commands that are the same button on every pad.
var plainButtons = map[Command]Button{
	Up: PadUp, Down: PadDown, Left: PadLeft, Right: PadRight,
	Confirm: South, Back: East, Backspace: West, PageUp: LeftShoulder, PageDown: RightShoulder,
}

func (c *Controls) padCommand(p *pad, cmd Command) Switch {
	seat, seated := c.seatOf(p)
	switch cmd {
	case Up, Down, Left, Right:
		return p.buttons(plainButtons[cmd].bit()).or(p.menuStick.toward(cmd))
	case Pause:
		return p.buttons(Start.bit() | c.buttonsFor(Use{seat, OpenPause})).when(seated)
	case Chat, Players, Restart, Rewind:
		return p.buttons(c.buttonsFor(Use{seat, boundCommands[cmd]}))
	default:
		button, ok := plainButtons[cmd]
		return p.buttons(button.bit()).when(ok)
	}
}
