package hud

import (
	"image/color"

	"wingmates/game/internal/ui"
	"wingmates/world"
)

const feedTime = 5 // seconds

// name is a pilot's name in their colour, as they were when something happened.
type name struct {
	text string
	tint color.RGBA
}

// deed is a line of the kill feed: who did what, and to whom.
type deed struct {
	message
	who, whom name
}

// feed holds the newest deeds, the newest first.
type feed [4]deed

func (h *HUD) name(slot world.Slot) name {
	if p := h.player(slot); p != nil {
		return name{p.Name, h.view.Color(slot)}
	}
	return name{}
}

// report adds a versus match's event to the feed, if it is news.
func (h *HUD) report(e *world.Event) {
	if !h.setup.Mode.Versus() || !e.Kind.NeedsConfirmation() {
		return
	}
	d := deed{who: h.name(e.Slot)}
	text := objectiveNews(e.Kind, h.setup.Mode, d.who.text != "")
	if e.Kind == world.AircraftDowned {
		text = "went down"
		if killer := h.name(e.By); killer.text != "" && e.By != e.Slot {
			d.who, text, d.whom = killer, "shot down", d.who
		}
	}
	if text != "" {
		d.message = h.say(text, feedTime)
		copy(h.feed[1:], h.feed[:])
		h.feed[0] = d
	}
}

// objectiveNews words an event about an objective, to follow a pilot's name or to stand alone.
func objectiveNews(kind world.EventKind, mode world.Mode, named bool) string {
	for _, n := range news {
		if n.kind == kind && n.mode == mode && named {
			return n.named
		} else if n.kind == kind && n.mode == mode {
			return n.alone
		}
	}
	return ""
}

var news = [...]struct {
	mode         world.Mode
	kind         world.EventKind
	named, alone string
}{
	{world.CaptureTheFlag, world.ObjectiveTaken, "took the flag", "A flag was taken"},
	{world.CaptureTheFlag, world.ObjectiveDropped, "dropped the flag", "A flag was dropped"},
	{world.CaptureTheFlag, world.ObjectiveReturned, "returned the flag", "A flag went home"},
	{world.CaptureTheFlag, world.ObjectiveScored, "captured the flag!", "A flag was captured!"},
	{world.Demolition, world.ObjectiveTaken, "took the charge", "The charge was taken"},
	{world.Demolition, world.ObjectiveDropped, "dropped the charge", "The charge was dropped"},
	{world.Demolition, world.ObjectiveReturned, "returned the charge", "The charge went home"},
	{world.Demolition, world.ObjectiveScored, "won the round!", "The round is over"},
	{world.Demolition, world.ChargeArmed, "armed the charge!", "The charge is armed!"},
	{world.Demolition, world.ChargeDisarmed, "disarmed the charge!", "The charge is disarmed!"},
}

func (h *HUD) drawFeed() {
	defer h.done()
	const row, padding, space = 23, 8, 5
	style := strong.Sized(13)
	for i, d := range h.feed {
		if h.canvas.Opacity = d.opacity(h.clock); h.canvas.Opacity == 0 {
			continue
		}
		words, width := [...]name{d.who, {d.text, ui.Cream}, d.whom}, 2.0*padding-space
		for _, word := range words {
			if word.text != "" {
				width += h.canvas.Width(word.text, style) + space
			}
		}
		r := ui.Box(ui.Width-margin-width, 10+float64(i)*row, width, row-2)
		h.canvas.Round(r, 4, ui.Fade(ui.Ink, 0.66))
		x := r.X + padding
		for _, word := range words {
			if word.text != "" {
				x += h.canvas.Text(word.text, x, r.CenterY(), style.In(word.tint)) + space
			}
		}
	}
}
