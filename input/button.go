package input

import (
	"fmt"
	"strconv"
	"strings"
)

// Button is a gamepad button, named by its place on a standard pad.
type Button uint8

// The buttons, in the order of the standard layout. Unusual pads have more, up to 32 in all.
const (
	South Button = iota
	East
	West
	North
	LeftShoulder
	RightShoulder
	LeftTrigger
	RightTrigger
	Select
	Start
	LeftStick
	RightStick
	PadUp
	PadDown
	PadLeft
	PadRight

	buttonCount Button = 32
)

var buttonNames = [...]string{
	"South", "East", "West", "North", "Left shoulder", "Right shoulder", "Left trigger", "Right trigger",
	"Select", "Start", "Left stick", "Right stick", "D-pad up", "D-pad down", "D-pad left", "D-pad right",
}

// String returns the button's name, as players see it and ParseButton reads it.
func (b Button) String() string {
	if int(b) < len(buttonNames) {
		return buttonNames[b]
	}
	return "Button " + strconv.Itoa(int(b)+1)
}

// ParseButton reads the name of a button that can be bound, whatever its case and spacing.
func ParseButton(name string) (Button, error) {
	for b := range buttonCount {
		if normaliseName(b.String()) == normaliseName(name) {
			return b, b.bindable()
		}
	}
	return 0, fmt.Errorf("%q is not a pad button, such as \"South\" or \"Left shoulder\"", name)
}

func (b Button) bindable() error {
	if b == Start || b >= buttonCount {
		return fmt.Errorf("the %s button is kept for joining and pausing", b)
	}
	return nil
}

func (b Button) bit() uint32 { return 1 << b }

// normaliseName drops what people vary when they type a name.
func normaliseName(name string) string {
	return separators.Replace(strings.ToLower(name))
}

var separators = strings.NewReplacer(" ", "", "-", "", "_", "")
