package typeset

import (
	"slices"
	"strings"
)

// Style is what decides the shape of a text.
type Style struct {
	Size int // pixels
	Bold bool
}

// Direction says which way a line runs as a whole. Each word runs its own way within it.
type Direction uint8

// The directions.
const (
	AsItBegins  Direction = iota // that of its first letter
	LeftToRight                  // for an English sentence, which may begin with an Arabic name
)

// Character is one character of a Line. Lengths are in pixels.
type Character struct {
	End         int // in bytes
	Left, Width float64
	RightToLeft bool
}

// Piece is a part of a Line that is drawn in one go.
type Piece struct {
	Left float64
	Text string
	Run  *Run // nil for a Text in the game's own font
}

// Line is a text that has been laid out.
type Line struct {
	Width       float64
	RightToLeft bool        // it begins at the right
	Characters  []Character // in the order of typing
	Pieces      []Piece     // from left to right
}

// Fit returns how many bytes of whole characters fit in a width.
func (l *Line) Fit(width float64) (bytes int) {
	for _, c := range l.Characters {
		width -= c.Width
		if width < 0 {
			break
		}
		bytes = c.End
	}
	return bytes
}

// Caret returns where the caret stands after that many bytes: at the far edge of the last character.
func (l *Line) Caret(bytes int) float64 {
	if len(l.Characters) == 0 {
		return 0
	}
	at, _ := slices.BinarySearchFunc(l.Characters, bytes, func(c Character, bytes int) int { return c.End - bytes })
	c := l.Characters[min(at, len(l.Characters)-1)]
	if c.RightToLeft == (bytes == 0) {
		return c.Left + c.Width
	}
	return c.Left
}

// The caches are emptied when they reach these sizes, which are far more than a screen shows.
const (
	maxLines = 2048
	maxRuns  = 4096
)

// Setter lays out lines in one font and size, and remembers them.
type Setter struct {
	Style Style
	// Advance returns a rune's width in the game's font, and whether that font has it.
	Advance func(rune) (float64, bool)

	lines map[lineKey]*Line
	runs  map[runKey]*Run
}

type lineKey struct {
	text      string
	direction Direction
}

type runKey struct {
	text        string
	rightToLeft bool
}

// Line lays out a text. It never waits: until a font has been read from the disk, the characters
// that need it are blank.
func (s *Setter) Line(text string, d Direction) *Line {
	if line, ok := s.lines[lineKey{text, d}]; ok {
		return line
	}
	kept := strings.Clone(text) // so that a caller's text can stay on its stack
	line, complete := s.set(kept, d)
	if s.lines == nil || len(s.lines) >= maxLines {
		s.lines = map[lineKey]*Line{}
	}
	if complete {
		s.lines[lineKey{kept, d}] = line
	}
	return line
}

func (s *Setter) set(text string, d Direction) (line *Line, complete bool) {
	characters, rightToLeft := s.characters(text, d)
	line, complete = &Line{RightToLeft: rightToLeft, Characters: make([]Character, len(characters))}, true
	for _, span := range inVisualOrder(spans(characters)) {
		first, last := span[0], span[len(span)-1]
		piece := Piece{Left: line.Width, Text: text[first.end-len(first.text) : last.end]}
		widths := make([]float64, len(span))
		if first.source == gameFont {
			for i, c := range span {
				widths[i] = c.width
			}
		} else {
			piece.Run = s.run(piece.Text, span)
			widths, complete = piece.Run.widths, complete && piece.Run.Ready()
		}
		for i := range span {
			if first.rightToLeft() {
				i = len(span) - 1 - i
			}
			line.Characters[span[i].index] = Character{span[i].end, line.Width, widths[i], first.rightToLeft()}
			line.Width += widths[i]
		}
		line.Pieces = append(line.Pieces, piece)
	}
	return line, complete
}

func (s *Setter) run(text string, span []character) *Run {
	key := runKey{text, span[0].rightToLeft()}
	if run, ok := s.runs[key]; ok {
		return run
	}
	run := &Run{Emoji: span[0].source == emojiFont, style: s.Style, rightToLeft: key.rightToLeft}
	for _, c := range span {
		run.characters = append(run.characters, c.text)
	}
	run.shape()
	if s.runs == nil || len(s.runs) >= maxRuns {
		s.runs = map[runKey]*Run{}
	}
	if run.Ready() {
		s.runs[key] = run
	}
	return run
}
