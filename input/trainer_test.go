package input

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestRewindsShoulderFocusesOnlyOutsideTheTrainer(t *testing.T) {
	b := inFlight()
	assert.NotZero(t, b.buttonsFor(Use{Action: Focus})&LeftShoulder.bit())
	b.SetTrainer(true, false)
	assert.Zero(t, b.buttonsFor(Use{Action: Focus})&LeftShoulder.bit())
	b.plug(PadState{ID: 1})
	b.push(0, LeftShoulder)
	assert.True(t, b.Pressed(Rewind))
}

func TestATouchScreenHasTheTrainersButtonsWhileTheyAreOfUse(t *testing.T) {
	b := inFlight()
	b.Begin(Device{Kind: Touch})
	find := func(label string) int {
		return slices.IndexFunc(b.TouchButtons(), func(button TouchButton) bool { return button.Label == label })
	}
	assert.Negative(t, find("Restart"))
	b.SetTrainer(true, false)
	assert.Positive(t, find("Restart"))
	assert.Negative(t, find("Rewind"))
	b.SetTrainer(true, true)
	b.devices.Fingers = []Finger{{ID: 1, At: b.TouchButtons()[find("Rewind")].Centre}}
	b.frame()
	assert.True(t, b.Pressed(Rewind))
	assert.False(t, b.Pressed(Restart))
}
