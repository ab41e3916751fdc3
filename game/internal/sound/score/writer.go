package score

import (
	"fmt"
	"strconv"
	"strings"
)

// How hard a drum is struck, by the letter that marks it.
var strokes = map[rune]float64{'X': 1, 'x': 0.68, 'o': 0.36}

// offbeatLevel softens notes between the eighths a little, as a player would.
const offbeatLevel = 0.85

// writer appends one part's notes for one section to the score, bar by bar.
type writer struct {
	score  *Score
	part   int
	chords []chord // one for each step of the section
	shift  int     // semitones
	at     Step    // from the start of the section
	length Step    // of a note that gives none: that of the one before
	tied   int     // the index of the first of the notes that a tie would lengthen
}

func (w *writer) bar(words []string, steps Step) error {
	start := w.at
	if len(words) == 1 && words[0] == "-" {
		w.at, w.tied = start+steps, len(w.score.Notes)
		return nil
	}
	write := w.note
	if w.score.Parts[w.part].Drum != nil {
		write = w.strokes
	}
	for _, word := range words {
		if err := write(word); err != nil {
			return err
		}
	}
	if w.at-start != steps {
		return fmt.Errorf("it has %d steps, not %d", w.at-start, steps)
	}
	return nil
}

func (w *writer) strokes(word string) error {
	for _, letter := range word {
		if level, struck := strokes[letter]; struck {
			w.add(0, 1, level)
		} else if letter != '.' {
			return fmt.Errorf("%q is not a drum stroke: use X, x, o or a dot", letter)
		}
		w.at++
	}
	return nil
}

func (w *writer) note(word string) error {
	name, length, hasLength := strings.Cut(word, ":")
	if hasLength {
		steps, err := strconv.ParseUint(length, 10, 8)
		if err != nil || steps == 0 {
			return fmt.Errorf("%q needs a number of steps after its colon", word)
		}
		w.length = Step(steps)
	}
	var err error
	if name == "~" {
		for i := w.tied; i < len(w.score.Notes); i++ {
			w.score.Notes[i].Length += w.length
		}
	} else {
		w.tied = len(w.score.Notes)
		err = w.sound(name)
	}
	w.at += w.length
	return err
}

func (w *writer) sound(name string) error {
	level := 1.0
	if w.at%2 == 1 {
		level = offbeatLevel
	}
	lowest := w.score.Parts[w.part].lowest
	c := w.chords[int(w.at)%len(w.chords)] // an overfull last bar is reported by the caller
	switch interval, isDegree := c.degree(name); {
	case name == "r":
	case name == "*":
		for _, tone := range c.tones {
			w.add(atOrAbove(lowest, c.root+tone)+w.shift, w.length, level)
		}
	case isDegree:
		w.add(atOrAbove(lowest, c.root)+interval+w.shift, w.length, level)
	default:
		pitch, err := readPitch(name)
		if err != nil {
			return err
		}
		w.add(pitch+w.shift, w.length, level)
	}
	return nil
}

func (w *writer) add(pitch int, length Step, level float64) {
	note := Note{At: w.score.Length + w.at, Length: length, Part: w.part, Pitch: pitch, Level: level}
	w.score.Notes = append(w.score.Notes, note)
}
