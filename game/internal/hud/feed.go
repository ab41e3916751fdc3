package hud

import (
	"image/color"

	"wingmates/game/internal/modes"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

const feedTime = 5 // seconds

// feed is the kill feed of a versus match.
type feed struct {
	now  *moment
	mode *modes.Info

	lines [4]feedLine // the newest first
}

// feedLine says who did what, and to whom.
type feedLine struct {
	message   message
	who, whom coloredText
}

type coloredText struct {
	text string
	tint color.RGBA
}

// name returns a pilot's name in their colour, or no text for an empty slot.
func (f *feed) name(slot world.Slot) coloredText {
	if p := f.now.player(slot); p != nil {
		return coloredText{p.Name, f.now.view.Color(slot)}
	}
	return coloredText{}
}

// react adds a line for a kill, or for news of an objective.
func (f *feed) react(e *world.Event) {
	if !f.now.setup.Mode.Versus() {
		return
	}
	pilot, killer := f.name(e.Slot), f.name(e.By)
	switch {
	case e.Kind != world.AircraftDowned:
		f.add(pilot, f.mode.News(e.Kind, pilot.text != ""), coloredText{})
	case killer.text != "" && e.By != e.Slot:
		f.add(killer, "shot down", pilot)
	default:
		f.add(pilot, "went down", coloredText{})
	}
}

// add puts a line at the top, unless it has no text.
func (f *feed) add(who coloredText, text string, whom coloredText) {
	if text != "" {
		copy(f.lines[1:], f.lines[:])
		f.lines[0] = feedLine{newMessage(text, f.now.clock, feedTime), who, whom}
	}
}

func (f *feed) draw(c *ui.Canvas) {
	defer restoreOpacity(c)
	const row, padding, space = 23, 8, 5
	style := strong.Sized(13)
	for i, line := range f.lines {
		c.Opacity = line.message.opacity(f.now.clock)
		if c.Opacity == 0 {
			continue
		}
		words, width := [...]coloredText{line.who, {line.message.text, ui.Cream}, line.whom}, 2.0*padding-space
		for _, word := range words {
			if word.text != "" {
				width += c.Width(word.text, style) + space
			}
		}
		r := ui.Box(ui.Width-margin-width, 10+float64(i)*row, width, row-2)
		c.Round(r, 4, ui.Fade(ui.Ink, 0.66))
		x := r.X + padding
		for _, word := range words {
			if word.text != "" {
				x += c.Text(word.text, x, r.CenterY(), style.In(word.tint)) + space
			}
		}
	}
}
