package cards

import (
	"math"

	"wingmates/game/internal/cast"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

const (
	talkGap    = 6
	twoAbreast = 680 // the least width for two columns of lines
)

// Talk shows lines of the story, each with its speaker's portrait.
type Talk struct {
	Art     *art.Art
	Cast    []world.Speaker
	Lines   []world.Line
	Seconds float64 // for which it has been on show
}

// talkSize is how large the lines are. The smallest have no room for names.
type talkSize struct{ portrait, name, text float64 }

var talkSizes = [...]talkSize{{88, 16, 19}, {68, 15, 17}, {54, 0, 17}, {42, 0, 15}}

// Show fits the lines into r, as large as it can. If even the smallest are too many, they take turns.
func (t Talk) Show(k *ui.Kit, r ui.Rect) {
	if len(t.Lines) == 0 {
		return
	}
	columns := 1
	if r.W >= twoAbreast && len(t.Lines) > 1 {
		columns = 2
	}
	size, pitch, rows := t.fit(k, r, columns)
	speaker, since := t.turn()
	first := speaker - speaker%(rows*columns)
	opacity := k.Opacity
	for i, line := range t.Lines[first:min(len(t.Lines), first+rows*columns)] {
		k.Opacity = opacity * min(max(4*t.Seconds-float64(i), 0), 1)
		column := r.Column(i/rows, columns)
		talking := first+i == speaker && cast.MouthOpen(line.Say, since)
		t.line(k, ui.Box(column.X, r.Y+float64(i%rows)*pitch, column.W, pitch-talkGap), line, size, talking)
	}
	k.Opacity = opacity
}

func (t Talk) fit(k *ui.Kit, r ui.Rect, columns int) (size talkSize, pitch float64, rows int) {
	rows = (len(t.Lines) + columns - 1) / columns
	for _, size = range talkSizes {
		pitch = 0
		for _, line := range t.Lines {
			pitch = max(pitch, size.portrait+talkGap, size.height(k, line, r.Column(0, columns).W)+talkGap)
		}
		if spare := r.H + talkGap - pitch*float64(rows); spare >= 0 {
			return size, pitch + min(spare/float64(rows), 14), rows
		}
	}
	return size, pitch, max(1, int((r.H+talkGap)/pitch))
}

// turn returns whose turn it is to speak, and for how long it has been. The lines come round again.
func (t Talk) turn() (index int, seconds float64) {
	round := 0.0
	for _, line := range t.Lines {
		round += cast.ReadingTime(line.Say)
	}
	seconds = math.Mod(t.Seconds, round)
	for ; index < len(t.Lines)-1 && seconds >= cast.ReadingTime(t.Lines[index].Say); index++ {
		seconds -= cast.ReadingTime(t.Lines[index].Say)
	}
	return index, seconds
}

func (s talkSize) style() ui.Style { return ui.Body.Sized(s.text).Shadowed() }

// indent returns the room that a line's portrait takes. A narrator has none.
func (s talkSize) indent(line world.Line) float64 {
	if line.Who == "" {
		return 0
	}
	return s.portrait + math.Round(s.text/2)
}

func (s talkSize) nameRow(line world.Line) float64 {
	if line.Who == "" {
		return 0
	}
	return math.Round(1.3 * s.name)
}

func (s talkSize) height(k *ui.Kit, line world.Line, width float64) float64 {
	return s.nameRow(line) + k.ParagraphHeight(line.Say, width-s.indent(line), s.style())
}

func (t Talk) line(k *ui.Kit, r ui.Rect, line world.Line, size talkSize, talking bool) {
	t.Art.Portrait(k, line.Who, talking, ui.Box(r.X, r.CenterY()-size.portrait/2, size.portrait, size.portrait))
	text := ui.Box(r.X+size.indent(line), r.CenterY()-size.height(k, line, r.W)/2, r.W-size.indent(line), 0)
	for _, speaker := range t.Cast {
		if speaker.ID == line.Who && size.name > 0 {
			k.Text(speaker.Name, text.X, text.Y+size.name*0.65, size.style().Sized(size.name).Bolder().In(cast.Tint(speaker.ID)))
		}
	}
	k.Paragraph(line.Say, text.Moved(0, size.nameRow(line)), size.style())
}
