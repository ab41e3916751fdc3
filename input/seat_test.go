package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world"
)

func TestTwoPeopleShareAKeyboardWithAutoFire(t *testing.T) {
	b := inFlight()
	b.hold(ebiten.KeyArrowUp, ebiten.KeyArrowRight, ebiten.KeyM, ebiten.KeyA, ebiten.KeyQ)
	assert.Equal(t, world.Input{Stick: world.StickToward(2, false), Buttons: world.Special}, b.input(0))
	assert.Zero(t, b.input(1))

	b.tap(ebiten.KeyEnter)
	require.Equal(t, 1, b.joined())
	b.frame()
	assert.Equal(t, world.Special|world.Fire, b.input(0).Buttons)
	assert.Equal(t, world.Input{Stick: stickLeft, Buttons: world.Focus | world.Fire}, b.input(1))

	b.Bindings.AutoFire[1] = AutoFireOff
	assert.Equal(t, world.Focus, b.input(1).Buttons)
	b.Stand(1)
	assert.Equal(t, world.Special, b.input(0).Buttons)
}

func TestOppositeKeysCancel(t *testing.T) {
	b := inFlight()
	b.hold(ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp)
	assert.Equal(t, stickUp, b.input(0).Stick)
}

func TestATapBetweenTwoTicksCountsOnce(t *testing.T) {
	b := inFlight()
	b.tap(ebiten.KeyN)
	b.frame()
	b.frame()
	assert.Equal(t, world.Sweep, b.input(0).Buttons)
	assert.Zero(t, b.input(0))
}

func TestReturnAddsOnlyPlayerTwo(t *testing.T) {
	b := inMenu()
	b.hold(ebiten.KeyEnter)
	assert.Equal(t, -1, b.joined(), "in a menu")
	b.SetFlying(true)
	assert.Equal(t, -1, b.joined(), "the Return that chose Play")
	b.letGo()
	b.tap(ebiten.KeyAltLeft, ebiten.KeyEnter)
	assert.Equal(t, -1, b.joined(), "Alt+Return")
	b.tap(ebiten.KeyNumpadEnter)
	assert.Equal(t, 1, b.joined())
	b.tap(ebiten.KeyEnter)
	assert.Equal(t, -1, b.joined(), "a second press")
}

func TestAMenuReleasesKeysAndAutoFire(t *testing.T) {
	b := inFlight()
	b.Bindings.AutoFire[0] = AutoFireOn
	b.hold(ebiten.KeyArrowUp)
	b.SetFlying(false)
	b.tap(ebiten.KeyM)
	assert.Zero(t, b.input(0))
	b.SetFlying(true)
	b.letGo()
	assert.Equal(t, world.Input{Buttons: world.Fire}, b.input(0))
}

func TestKeysHeldAsAMenuClosesSteerFireAndFocusButSpendNothing(t *testing.T) {
	b := inMenu()
	b.hold(ebiten.KeyArrowUp, ebiten.KeySpace, ebiten.KeyB, ebiten.KeyM, ebiten.KeyN)
	b.SetFlying(true)
	b.frame()
	assert.Equal(t, world.Input{Stick: stickUp, Buttons: world.Fire | world.Focus}, b.input(0))
	b.letGo()
	assert.Zero(t, b.input(0))
}

func TestThePadButtonThatClosesAMenuLaunchesNoSpecial(t *testing.T) {
	b := byPad(1)
	b.SetFlying(false)
	b.plug(PadState{Model: "acme", Buttons: East.bit() | South.bit() | PadLeft.bit()})
	b.SetFlying(true)
	b.frame()
	assert.Equal(t, world.Input{Stick: stickLeft, Buttons: world.Fire}, b.input(0))
}

func TestPauseHasASecondKeyAndButtonThatCanBeBound(t *testing.T) {
	b := byPad(1)
	assert.NoError(t, b.Bindings.BindKey(Use{Action: OpenPause}, ebiten.KeyG))
	for key, pauses := range map[ebiten.Key]bool{ebiten.KeyG: true, ebiten.KeyEscape: true, ebiten.KeyBackspace: false} {
		b.tap(key)
		assert.Equal(t, pauses, b.Pressed(Pause), key)
	}
	b.push(0, RightStick)
	assert.True(t, b.Pressed(Pause))
}

// byPad returns a game that the first of some identical pads has begun.
func byPad(pads int) *rig {
	b := inMenu()
	for id := range pads {
		b.devices.Pads = append(b.devices.Pads, PadState{ID: id, Model: "acme"})
	}
	b.push(0, South)
	b.Begin(b.LastDevice())
	b.SetFlying(true)
	return b
}

func TestStartPausesOnASeatedPadAndJoinsOnAnyOther(t *testing.T) {
	b := byPad(5)
	b.push(0, Start)
	assert.True(t, b.Pressed(Pause))
	assert.Equal(t, -1, b.joined())
	for nth, want := range []int{1, 2, 3, -1} {
		b.push(nth+1, Start)
		assert.False(t, b.Pressed(Pause))
		assert.Equal(t, want, b.joined())
	}
	b.push(2, East)
	assert.Equal(t, world.Special, b.input(2).Buttons)
	assert.Zero(t, b.input(1))
}

func TestAJoinerSkipsABotsSeatAndPrefersTheOneItLeft(t *testing.T) {
	b := byPad(2)
	b.push(1, Start)
	seat, _ := b.Join(func(seat int) bool { return seat != 1 })
	require.Equal(t, 2, seat)
	b.Stand(2)
	b.push(1, Start)
	assert.Equal(t, 2, b.joined())
}

func TestUnpluggingReleasesTheControlsAndRepluggingRegainsTheSeat(t *testing.T) {
	b := byPad(1)
	b.Bindings.AutoFire[0] = AutoFireOn
	b.tilt(1, 0)
	require.Equal(t, stickRight, b.input(0).Stick)

	b.plug(PadState{ID: 0, Model: "another", Stick: Point{X: 1}})
	assert.True(t, b.Seat(0).Unplugged())
	assert.Zero(t, b.input(0))

	b.plug(PadState{ID: 9, Model: "acme", Stick: Point{Y: -1}})
	assert.Equal(t, world.Input{Stick: stickUp, Buttons: world.Fire}, b.input(0))
}

func TestAnotherPadReplacesALostOneWithStart(t *testing.T) {
	b := byPad(1)
	b.plug(PadState{ID: 1, Model: "spare"})
	b.push(0, Start)
	assert.Equal(t, -1, b.joined())
	b.tilt(-1, 0)
	assert.Equal(t, stickLeft, b.input(0).Stick)
}

func TestAnySpareShoulderFocuses(t *testing.T) {
	b := byPad(1)
	require.NoError(t, b.Bindings.BindButton(Use{0, Fire}, RightTrigger))
	for button, want := range map[Button]world.Buttons{LeftShoulder: world.Focus, RightShoulder: world.Focus, RightTrigger: world.Fire} {
		b.push(0, button)
		assert.Equal(t, want, b.input(0).Buttons, button)
	}
}

func TestHintsNameTheDeviceInUseInThePlayersLayout(t *testing.T) {
	b := byPad(1)
	b.layout = map[ebiten.Key]string{ebiten.KeyW: "z", ebiten.KeyA: "q", ebiten.KeyM: ",", ebiten.KeyNumpad8: "8"}
	assert.Equal(t, "East", b.Seat(0).Label(Special))
	b.tap(ebiten.KeyArrowUp)
	assert.Equal(t, ",", b.Seat(0).Label(Special))
	assert.Equal(t, "Arrows", b.Seat(0).MoveLabel())
	assert.Equal(t, "Z Q S D", b.Seat(1).MoveLabel())
	assert.Equal(t, "Keypad 8", b.Seat(3).Label(MoveUp))
}

func TestAFrameAllocatesNothing(t *testing.T) {
	b := byPad(2)
	b.hold(ebiten.KeySpace)
	b.fingers(Finger{1, Point{5, 5}})
	assert.Zero(t, testing.AllocsPerRun(20, func() {
		b.frame()
		b.input(0)
	}))
}
