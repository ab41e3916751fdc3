package workbench

import (
	"slices"

	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/input"
	"wingmates/world"
)

const instructions = "Open this file in any text editor. Each time you save it, the mission goes on from the same moment with your change."

var shortcuts = map[input.Kind]string{
	input.Keyboard: "Keys: Space pauses, comma and full stop step, Page Up and Page Down go from phase to phase, T flies, and H hides the timeline.",
	input.Gamepad:  "Pad: Start pauses, the triggers step, and the shoulders go from phase to phase.",
}

// Options says where the file is, and has what the workshop's bar has no room for.
type Options struct {
	Bench                *Screen
	OpenFolder, CopyPath func()
}

// Update implements ui.Screen.
func (o *Options) Update(k *ui.Kit) (done bool) {
	const width = screen.DialogWidth - 56
	shop, path := o.Bench.Workshop, ui.Body.Bolder().In(ui.Sky).InEnglish()
	keys := shortcuts[o.Bench.Controls.LastDevice().Kind]
	heights := [...]float64{
		k.ParagraphHeight(instructions, width, ui.Body), k.ParagraphHeight(o.Bench.Path, width, path) + ui.Gap,
		k.ParagraphHeight(keys, width, cards.Note),
	}
	inside := k.Window(ui.Centered(screen.DialogWidth, screen.WindowFrame+heights[0]+heights[1]+heights[2]+4*ui.RowHeight+7*ui.Gap), "WORKSHOP")
	k.Paragraph(instructions, inside.CutTop(heights[0]), ui.Body)
	k.Paragraph(o.Bench.Path, inside.CutTop(heights[1]), path)
	row := inside.Row()
	if k.Button(row.Column(0, 2), "open-folder", "Open folder") {
		o.OpenFolder()
	}
	if k.Button(row.Column(1, 2), "copy-path", "Copy the path") {
		o.CopyPath()
	}
	o.beginAt(k, inside.Row())
	k.Toggle(inside.Row(), "repeat", "Repeat this phase or part", &shop.Repeat)
	k.Paragraph(keys, inside.CutTop(heights[2]), cards.Note)
	return k.BackButton(inside.CutBottom(ui.RowHeight).Column(2, 3), "Back")
}

func (o *Options) beginAt(k *ui.Kit, r ui.Rect) {
	shop := o.Bench.Workshop
	starts, at, name := shop.Starts(), 0, "The beginning"
	if len(starts) > 1 {
		at = slices.IndexFunc(starts, func(s world.StartInfo) bool { return s.Start == shop.World().Setup.Start })
	}
	if at > 0 {
		name = words.Start(starts[at])
	}
	k.Disable(len(starts) < 2)
	if steps := k.Stepper(r, "begin-at", "Begin at", name); steps != 0 {
		shop.BeginAt(starts[screen.CycleNumber(0, len(starts)-1, at, steps)].Start)
	}
	k.Disable(false)
}
