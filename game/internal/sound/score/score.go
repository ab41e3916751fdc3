// Package score reads the text files in which the music is written, and lays each out as a list of
// notes in time. docs/sound.md describes the format.
package score

import (
	"fmt"
	"io/fs"
	"strings"

	"wingmates/game/internal/sound/synth"
)

// Step is a position or a length in the score's smallest unit, usually a sixteenth note.
type Step int

// Score is a piece of music, ready to play.
type Score struct {
	StepSeconds float64
	Swing       float64 // how late every second step falls, as a share of a step
	Echo        Step    // the time between echoes
	Level       float64 // of the whole piece
	Parts       []Part
	Notes       []Note // in order of time
	Length      Step
	Loops       bool
	LoopStart   Step // where the piece goes on from after its last step, if it loops
}

// Part is one player in the band. It has an Instrument or a Drum.
type Part struct {
	Name             string
	Instrument       *synth.Instrument
	Drum             *synth.Drum
	Level, Pan, Echo float64
	Hold             float64 // the share of a note's length for which it is held
	lowest           int     // the pitch from which chords are built upwards
}

// Note is one note or drum hit.
type Note struct {
	At, Length Step
	Part       int // an index into Parts
	Pitch      int // a MIDI note number; 0 for a drum
	Level      float64
}

// Seconds returns the time at which a step falls.
func (s *Score) Seconds(at Step) float64 {
	return (float64(at) + float64(at%2)*s.Swing) * s.StepSeconds
}

const extension = ".score"

// Names lists the NAME of every NAME.score in a folder.
func Names(files fs.FS) ([]string, error) {
	names, err := fs.Glob(files, "*"+extension)
	if err != nil {
		return nil, fmt.Errorf("list the scores: %w", err)
	}
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, extension)
	}
	return names, nil
}

// Load reads the score of that name.
func Load(files fs.FS, name string) (*Score, error) {
	source, err := fs.ReadFile(files, name+extension)
	if err != nil {
		return nil, fmt.Errorf("read a score: %w", err)
	}
	return Parse(name+extension, string(source))
}
