package world

import "wingmates/world/internal/script"

// Speaker is one of the cast, who talk on the radio.
type Speaker struct{ ID, Name string }

// Line is one line of a briefing. Who is a Speaker's ID, or "".
type Line struct{ Who, Say string }

// Cast lists the speakers. A Caption's Value is an index into it, plus one.
func (m *Mission) Cast() (cast []Speaker) {
	for _, s := range m.rules.library.Cast {
		cast = append(cast, Speaker{s.ID, s.Name})
	}
	return cast
}

func (r *Rules) lines(compiled []script.Line) (lines []Line) {
	for _, line := range compiled {
		who := ""
		if line.Who != 0 {
			who = r.library.Cast[line.Who-1].ID
		}
		lines = append(lines, Line{who, line.Say})
	}
	return lines
}

func (w *World) say(id, serial uint32, line script.Line) {
	if line.Say != "" {
		w.report(id, serial, Event{Kind: Caption, Pos: centre, Slot: NoSlot, By: NoSlot, Value: int32(line.Who), Text: line.Say})
	}
}
