package ui

import (
	"image"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/input"
)

var window = image.Rect(0, 0, Width, Height)

// play shows a screen for one idle frame, and then for one frame of each input.
func play(k *Kit, screen func(), inputs ...Input) {
	for _, in := range append([]Input{{}}, inputs...) {
		k.Begin(window, in)
		screen()
		k.End()
	}
}

func key(c input.Command) Input { return Input{Pressed: CommandsOf(c)} }
func pad(c input.Command) Input { return Input{Pressed: CommandsOf(c), Pad: true} }
func typed(text string) Input   { return Input{Typed: text} }

func press(x, y float64) Input {
	return Input{Pointer: input.Pointer{At: input.Point{X: x, Y: y}, Pressed: true, Down: true}}
}

func drag(x, y float64) Input {
	return Input{Pointer: input.Pointer{At: input.Point{X: x, Y: y}, Moved: true, Down: true}}
}

func release(x, y float64) Input {
	return Input{Pointer: input.Pointer{At: input.Point{X: x, Y: y}, Released: true}}
}

// menu returns a column of buttons, 52 apart, that notes which were chosen.
func menu(k *Kit, chosen *[]string, labels ...string) func() {
	return func() {
		column := Box(0, 0, 200, 700)
		for i, label := range labels {
			if k.Button(column.Row(), ID("entry").Nth(i), label) {
				*chosen = append(*chosen, label)
			}
		}
	}
}

func TestArrowsWalkAMenuAndWrapAround(t *testing.T) {
	k, chosen := NewKit(), []string{}
	play(k, menu(k, &chosen, "Play", "Host", "Quit"),
		key(input.Confirm), key(input.Down), key(input.Confirm), key(input.Up), key(input.Up), key(input.Confirm))
	assert.Equal(t, []string{"Play", "Host", "Quit"}, chosen)
}

func TestAClickMustBeginAndEndOnOneButton(t *testing.T) {
	k, chosen := NewKit(), []string{}
	play(k, menu(k, &chosen, "Play", "Quit"), press(10, 10), release(10, 60), press(10, 60), release(12, 62))
	assert.Equal(t, []string{"Quit"}, chosen)
}

func TestFocusStaysOnAButtonThatChangesItsLabel(t *testing.T) {
	k, chosen := NewKit(), []string{}
	play(k, menu(k, &chosen, "Leave", "Ready"), key(input.Down))
	play(k, menu(k, &chosen, "Leave", "Not ready"), key(input.Confirm))
	assert.Equal(t, []string{"Not ready"}, chosen)
}

type button struct {
	id    ID
	label string
}

// buttons is menu, for buttons whose IDs do not follow from their order.
func buttons(k *Kit, chosen *[]ID, all ...button) func() {
	return func() {
		column := Box(0, 0, 200, 700)
		for _, b := range all {
			if k.Button(column.Row(), b.id, b.label) {
				*chosen = append(*chosen, b.id)
			}
		}
	}
}

func TestTwoButtonsWithOneLabelAreToldApart(t *testing.T) {
	k, chosen := NewKit(), []ID{}
	first, second, third := button{"first", "Remove"}, button{"second", "Remove"}, button{"third", "Remove"}
	k.SetFocus(FocusOn(second.id))
	play(k, buttons(k, &chosen, first, second, third), key(input.Confirm))
	play(k, buttons(k, &chosen, second, third), key(input.Confirm), press(10, 60), release(10, 60))
	assert.Equal(t, []ID{"second", "second", "third"}, chosen)
}

func TestFocusFollowsAButtonThatIsRewordedAndMoved(t *testing.T) {
	k, chosen := NewKit(), []ID{}
	play(k, buttons(k, &chosen, button{"leave", "Leave"}, button{"launch", "Launch"}), key(input.Down))
	play(k, buttons(k, &chosen, button{"launch", "Take off"}, button{"leave", "Launch"}), key(input.Confirm))
	assert.Equal(t, []ID{"launch"}, chosen)
}

func TestRowsThatShareAnIDCanEachTakeTheFocus(t *testing.T) {
	k, chosen := NewKit(), []ID{}
	play(k, buttons(k, &chosen, button{"room", "A"}, button{"room", "A"}, button{BackID, "Back"}),
		key(input.Down), key(input.Confirm), key(input.Down), key(input.Confirm))
	assert.Equal(t, []ID{"room", BackID}, chosen)
}

func TestDownLeadsOutOfAColumnOfChoosers(t *testing.T) {
	k, index, launched := NewKit(), 0, false
	play(k, func() {
		k.Chooser(Box(0, 0, 300, 44), "mode", "Mode", []string{"a", "b", "c"}, &index)
		launched = k.Button(Box(400, 100, 200, 44), "launch", "Launch")
	}, key(input.Left), key(input.Down), key(input.Confirm))
	assert.Equal(t, 2, index)
	assert.True(t, launched)
}

func TestDisabledWidgetsTakeNoInput(t *testing.T) {
	k, on := NewKit(), false
	play(k, func() {
		k.Disable(true)
		k.Toggle(Box(0, 0, 300, 44), "assist", "Assist", &on)
	}, key(input.Confirm))
	assert.False(t, on)
}

func TestASliderFollowsKeysAndDragsWithinItsRange(t *testing.T) {
	k, volume := NewKit(), 0.5
	slider := func() { k.Slider(Box(0, 0, 500, 44), "music", "Music", &volume) }
	play(k, slider, key(input.Left))
	assert.InDelta(t, 0.45, volume, 1e-9)
	play(k, slider, press(300, 20), drag(900, 300))
	assert.InDelta(t, 1, volume, 1e-9)
}

func TestAListScrollsToItsFocusAndADragChoosesNothing(t *testing.T) {
	k, chosen := NewKit(), []int{}
	var scroll Scroll
	list := func() {
		k.List(Box(0, 0, 300, 100), &scroll, 10, 44, func(i int, r Rect) {
			if k.Button(r, ID("row").Nth(i), strconv.Itoa(i)) {
				chosen = append(chosen, i)
			}
		})
		k.Button(Box(0, 110, 300, 44), BackID, "Back")
	}
	down := key(input.Down)
	play(k, list, down, down, down, down, key(input.Confirm), press(10, 70), release(10, 70))
	assert.Equal(t, []int{4, 4}, chosen)
	before := scroll.offset
	play(k, list, press(10, 80), drag(10, 50), release(10, 50))
	assert.Len(t, chosen, 2)
	assert.InDelta(t, before+30, scroll.offset, 1e-9)
}

func TestArrowsEnterAListThatLiesBetweenTwoButtons(t *testing.T) {
	k := NewKit()
	var scroll Scroll
	screen := func() {
		k.Button(Box(0, 0, 300, 44), "new", "New")
		k.List(Box(0, 52, 300, 100), &scroll, 10, 44, func(i int, r Rect) { k.Area(r, ID("row").Nth(i)) })
		k.Button(Box(0, 160, 300, 44), BackID, "Back")
	}
	play(k, screen, key(input.Down))
	assert.Equal(t, ID("row/0"), k.Focus().ID())
	k.SetFocus(FocusOn(BackID))
	play(k, screen, key(input.Up))
	assert.Equal(t, ID("row/1"), k.Focus().ID(), "the last that is in sight")
}

func TestACircleThatShrinksFillsNoAtlas(t *testing.T) {
	k, radius := NewKit(), 300.0
	play(k, func() {
		k.Circle(640, 360, radius, 4, Gold)
		radius--
	}, make([]Input, 100)...)
	assert.Empty(t, k.atlas.regions)
}

func TestALogFollowsItsEndUntilScrolledBack(t *testing.T) {
	k, log, height := NewKit(), Scroll{Follow: true}, 300.0
	screen := func() { k.Scroll(Box(0, 0, 300, 100), &log, height, func(Rect) {}) }
	play(k, screen)
	height = 400
	play(k, screen)
	assert.InDelta(t, 300, log.offset, 1e-9)
	play(k, screen, key(input.PageUp))
	height = 500
	play(k, screen)
	assert.InDelta(t, 250, log.offset, 1e-9)
}
