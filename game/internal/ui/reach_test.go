package ui

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func byFinger(inputs ...Input) []Input {
	for i := range inputs {
		inputs[i].Pointer.Finger = true
	}
	return inputs
}

func TestAFingerThatJustMissesChoosesTheNearestButton(t *testing.T) {
	for name, c := range map[string]struct {
		inputs []Input
		want   []string
	}{
		"in the gap, nearer the first":  {byFinger(press(10, 46), release(10, 46)), []string{"Play"}},
		"in the gap, nearer the second": {byFinger(press(10, 50), release(10, 50)), []string{"Quit"}},
		"below the last":                {byFinger(press(10, 115), release(10, 115)), []string{"Quit"}},
		"rolling off as it lifts":       {byFinger(press(10, 40), drag(10, 55), release(10, 55)), []string{"Play"}},
		"sliding well away":             {byFinger(press(10, 40), drag(300, 40), release(300, 40)), nil},
		"far from all":                  {byFinger(press(10, 130), release(10, 130)), nil},
		"a mouse, which is exact":       {[]Input{press(10, 46), release(10, 46)}, nil},
	} {
		var chosen []string
		k := NewKit()
		play(k, menu(k, &chosen, "Play", "Quit"), c.inputs...)
		assert.Equal(t, c.want, chosen, name)
	}
}

func TestAFingerDoesNotReachARowThatIsScrolledOutOfSight(t *testing.T) {
	k, scroll, chosen := NewKit(), Scroll{}, []int{}
	list := func() {
		k.List(Box(0, 0, 200, 90), &scroll, 9, RowHeight, func(i int, r Rect) {
			if k.Button(r, ID("row").Nth(i), "Row") {
				chosen = append(chosen, i)
			}
		})
	}
	play(k, list, byFinger(press(10, 105), release(10, 105))...)
	assert.Equal(t, []int{1}, chosen)
}

func TestAFingerOnAGreyedButtonDoesNotChooseItsNeighbour(t *testing.T) {
	k, chosen := NewKit(), false
	screen := func() {
		chosen = k.Button(Box(0, 0, 200, RowHeight), "leave", "Leave") || chosen
		k.Disable(true)
		k.Button(Box(0, RowHeight+Gap, 200, RowHeight), "launch", "Launch")
	}
	play(k, screen, byFinger(press(10, 55), release(10, 55))...)
	assert.False(t, chosen)
}
