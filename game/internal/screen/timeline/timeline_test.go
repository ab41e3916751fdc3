package timeline

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/world"
)

// The track runs from x 100 to 1100, at six ticks to the unit.
var (
	place  = ui.Box(90, 600, 1020, Height)
	battle = Bar{At: 3000, Length: 6000, Ready: 6000, Marks: []Mark{{Tick: 1200}, {Tick: 4800, Lead: 180}}}
)

func after(b Bar, inputs ...ui.Input) (last Move) {
	k := ui.NewKit()
	for _, in := range append([]ui.Input{{}}, inputs...) {
		k.Begin(image.Rect(0, 0, ui.Width, ui.Height), in)
		last = b.Show(k, place, "bar")
		k.End()
	}
	return last
}

func press(x, y float64) ui.Input {
	return ui.Input{Pointer: input.Pointer{At: input.Point{X: x, Y: y}, Pressed: true, Down: true}}
}

func TestKeysGoAStrideToAMarkOrToAnEnd(t *testing.T) {
	for command, want := range map[input.Command]world.Tick{
		input.Left: 2700, input.Right: 3300, input.PageUp: 1200, input.PageDown: 4620, input.Home: 0, input.End: 6000,
	} {
		assert.Equal(t, Move{To: want, Sought: true}, after(battle, ui.Input{Pressed: ui.CommandsOf(command)}))
	}
	assert.False(t, after(battle).Sought)
}

func TestPreviousSkipsTheMarkThatHasJustBeenPassed(t *testing.T) {
	b := battle
	b.At = 4650
	assert.EqualValues(t, 1200, b.Previous())
}

func TestNextGoesNoFurtherThanMarksAreKnown(t *testing.T) {
	assert.EqualValues(t, 500, Bar{At: 100, Ready: 500, Length: 6000}.Next())
}

func TestADragGoesOnOutsideTheBarAndStopsAtItsEnds(t *testing.T) {
	drag := ui.Input{Pointer: input.Pointer{At: input.Point{X: 1270, Y: 100}, Moved: true, Down: true}}
	assert.Equal(t, Move{To: 600, Sought: true, Held: true}, after(battle, press(200, 628)))
	assert.Equal(t, Move{To: 6000, Sought: true, Held: true}, after(battle, press(200, 628), drag))
}

func TestAClickOnAMarksIconLandsJustBeforeIt(t *testing.T) {
	assert.EqualValues(t, 4620, after(battle, press(904, 610)).To)
	assert.EqualValues(t, 4824, after(battle, press(904, 628)).To, "the track itself is exact")
}

func TestAFingerMayLandBesideTheBar(t *testing.T) {
	finger := press(200, 655)
	finger.Pointer.Finger = true
	assert.EqualValues(t, 600, after(battle, finger).To)
}
