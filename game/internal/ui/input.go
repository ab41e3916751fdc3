package ui

import (
	"time"

	"wingmates/input"
)

// Commands is a set of input.Command.
type Commands uint32

// CommandsOf returns the set of those commands.
func CommandsOf(commands ...input.Command) (set Commands) {
	for _, c := range commands {
		set |= 1 << c
	}
	return set
}

// Has reports whether the set holds c.
func (s Commands) Has(c input.Command) bool { return s&(1<<c) != 0 }

// Input is all that the player did in one frame.
type Input struct {
	Pressed Commands
	Pad     bool // the device used last is a gamepad
	Pointer input.Pointer
	Elapsed time.Duration

	Erased    int    // characters before the caret that an input method takes back, before Typed
	Typed     string // or pasted
	Composing string // what an input method shows at the caret, and has yet to type
}

// Read gathers one frame's Input.
func Read(controls *input.Controls, clipboard *Clipboard, elapsed time.Duration) Input {
	in := Input{
		Pad:     controls.LastDevice().Kind == input.Gamepad,
		Pointer: controls.Pointer(),
		Typed:   string(controls.Typed()) + clipboard.pasted(),
		Elapsed: elapsed,
	}
	for c := input.Up; c <= input.SelectAll; c++ {
		if controls.Pressed(c) {
			in.Pressed |= CommandsOf(c)
		}
	}
	if in.Pressed.Has(input.Paste) {
		clipboard.request()
	}
	return in
}
