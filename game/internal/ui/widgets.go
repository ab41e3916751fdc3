package ui

import (
	"image/color"
	"math"
	"strconv"

	"wingmates/input"
)

// Screen is a page of widgets. Update runs once a frame, and reports whether the player has left it.
type Screen interface {
	Update(k *Kit) (done bool)
}

// Plate draws the background of a widget's row, for widgets built on Area.
func (k *Kit) Plate(r Rect, s State) {
	switch {
	case s.Disabled:
		k.Round(r, Radius, Fade(Steel, 0.22))
	case s.Focused:
		k.Shade(r, Radius, Mix(Steel, Sky, 0.2), Steel)
		k.Outline(r, Radius, 2, Gold)
	default:
		k.Shade(r, Radius, Mix(Navy, Steel, 0.7), Mix(Navy, Steel, 0.45))
		k.Outline(r, Radius, 1, Mix(Steel, Sky, 0.12))
	}
}

func (s State) ink() color.RGBA {
	if s.Disabled {
		return Fade(Muted, 0.75)
	}
	return Cream
}

// Button reports whether it was chosen.
func (k *Kit) Button(r Rect, id ID, label string) bool {
	s := k.Area(r, id)
	k.drawButton(r, label, s)
	return s.Chosen
}

// BackID is the ID of a screen's BackButton.
const BackID ID = "back"

// BackButton is a Button that Escape and a pad's back button also choose.
func (k *Kit) BackButton(r Rect, label string) bool {
	if k.Button(r, BackID, label) {
		k.cue = Cancelled
		return true
	}
	return k.Back()
}

// CancelButton is a BackButton that Return does not choose, for a screen that only waits. A Return
// there was meant for the form before it.
func (k *Kit) CancelButton(r Rect, label string) bool {
	s := k.Area(r, BackID)
	k.drawButton(r, label, State{Held: s.Held})
	if s.Clicked {
		k.cue = Cancelled
		return true
	}
	return k.Back()
}

func (k *Kit) drawButton(r Rect, label string, s State) {
	text := Style{Size: min(max(15, math.Round(r.H*0.43)), 24), Color: s.ink(), Font: Bold, Align: Center, MaxWidth: r.W - 12}
	if s.Held {
		r = r.Moved(0, 1)
	}
	if s.Focused {
		k.Outline(r.Inset(-3), Radius+3, 3, Fade(Gold, 0.2+0.1*math.Sin(4*k.clock.Seconds())))
		k.Shade(r, Radius, Gold, Brass)
		k.Outline(r, Radius, 1, Mix(Gold, White, 0.5))
		text.Color = Navy
	} else {
		k.Plate(r, s)
	}
	k.Text(label, r.CenterX(), r.CenterY(), text)
}

// labelled draws a row with its label, and returns the part that is left for the value.
func (k *Kit) labelled(r Rect, label string, s State) Rect {
	return k.labelledBy(r, label, s, labelShare)
}

// labelShare is how much of a row its label takes at least, which lines up the values in a form.
const labelShare = 0.36

func (k *Kit) labelledBy(r Rect, label string, s State, share float64) Rect {
	k.Plate(r, s)
	value := Rect{r.X + padding, r.Y, r.W - 2*padding, r.H}
	if label != "" {
		text := Body.In(s.ink())
		name := value.CutLeft(min(max(k.Width(label, text)+padding, share*value.W), 0.7*value.W))
		k.Text(label, name.X, name.CenterY(), text.Within(name.W))
	}
	return value
}

// step uses up Left or Right on a focused widget, and returns -1, 0 or +1.
func (k *Kit) step(s State) int {
	switch {
	case k.inRow:
	case s.Focused && k.take(input.Left, Changed):
		return -1
	case s.Focused && k.take(input.Right, Changed):
		return +1
	}
	return 0
}

// Stepper shows a value between two arrows, and returns the way that the player turned it: -1, 0 or +1.
func (k *Kit) Stepper(r Rect, id ID, label, value string) int {
	s := k.Area(r, id)
	place, tint := k.labelled(r, label, s), Brass
	if s.Focused {
		tint = Gold
	}
	if s.Disabled {
		k.Text(value, place.Right(), place.CenterY(), Body.Bolder().Aligned(Right).Within(place.W))
		return 0
	}
	k.Icon(ArrowLeft, place.X+6, place.CenterY(), 16, tint)
	k.Icon(ArrowRight, place.Right()-6, place.CenterY(), 16, tint)
	k.Text(value, place.CenterX(), place.CenterY(), Body.Bolder().Aligned(Center).Within(place.W-32))
	if !s.Chosen {
		return k.step(s)
	}
	k.cue = Changed
	if x := k.in.Pointer.At.X; s.Clicked && x > place.X-2*padding && x < place.X+place.W/3 {
		return -1
	}
	return +1
}

// Chooser cycles index through options, and reports whether it changed.
func (k *Kit) Chooser(r Rect, id ID, label string, options []string, index *int) bool {
	if len(options) == 0 {
		return false
	}
	*index = min(max(*index, 0), len(options)-1)
	before := *index
	*index = (before + k.Stepper(r, id, label, options[before]) + len(options)) % len(options)
	return *index != before
}

// Toggle switches on, and reports whether it changed.
func (k *Kit) Toggle(r Rect, id ID, label string, on *bool) bool {
	s := k.Area(r, id)
	changed := s.Chosen || k.step(s) != 0
	if changed {
		*on, k.cue = !*on, Changed
	}
	k.Plate(r, s)
	track := Rect{r.Right() - padding - 46, r.CenterY() - 12, 46, 24}
	k.Text(label, r.X+padding, r.CenterY(), Body.In(s.ink()).Within(track.X-r.X-padding-40))
	fill, knob, word := Ink, track.X+12, "Off"
	if *on {
		fill, knob, word = Mix(Sky, Navy, 0.25), track.Right()-12, "On"
	}
	k.Round(track, 12, fill)
	k.Disc(knob, track.CenterY(), 9, s.ink())
	k.Text(word, track.X-Gap, r.CenterY(), Small.Aligned(Right))
	return changed
}

const sliderSteps = 20

// Slider sets value between 0 and 1, and reports whether it changed.
func (k *Kit) Slider(r Rect, id ID, label string, value *float64) bool {
	s := k.Area(r, id)
	track := k.labelled(r, label, s)
	number := track.CutRight(56)
	wanted := *value + float64(k.step(s))/sliderSteps
	if x := k.in.Pointer.At.X; s.Held && x > track.X-2*padding {
		wanted = (x - track.X) / track.W
	}
	before := *value
	if wanted != before {
		*value = min(max(math.Round(wanted*sliderSteps)/sliderSteps, 0), 1)
	}
	if *value != before {
		k.cue = Changed
	}
	k.Round(Rect{track.X, track.CenterY() - 3, track.W, 6}, 3, Ink)
	k.Round(Rect{track.X, track.CenterY() - 3, track.W * *value, 6}, 3, Sky)
	k.Disc(track.X+track.W**value, track.CenterY(), 9, s.ink())
	k.Text(strconv.Itoa(int(math.Round(*value*100)))+"%", number.Right(), number.CenterY(), Body.Aligned(Right))
	return *value != before
}

// Spinner shows that something is being waited for.
func (k *Kit) Spinner(x, y float64) {
	const dots = 8
	for i := range dots {
		turn := float64(i) / dots
		_, age := math.Modf(k.clock.Seconds() + 1 - turn)
		sin, cos := math.Sincos(2 * math.Pi * turn)
		k.Disc(x+9*sin, y-9*cos, 2, Fade(Sky, 1-0.85*age))
	}
}
