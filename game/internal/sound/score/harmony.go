package score

import (
	"fmt"
	"strconv"
	"strings"
)

const octave = 12

// chord is a root, in semitones above C, and its tones in semitones above that.
type chord struct {
	root  int
	tones []int
}

// qualities gives a chord's tones by what follows its letter: root, third, fifth and any seventh.
var qualities = map[string][]int{
	"":     {0, 4, 7},
	"m":    {0, 3, 7},
	"7":    {0, 4, 7, 10},
	"m7":   {0, 3, 7, 10},
	"maj7": {0, 4, 7, 11},
	"sus2": {0, 2, 7},
	"sus4": {0, 5, 7},
	"dim":  {0, 3, 6},
}

// cutLetter reads a note letter and any sharp or flat, as semitones above C.
func cutLetter(word string) (semitones int, rest string, ok bool) {
	if word == "" || word[0] == '.' {
		return 0, "", false
	}
	semitones = strings.Index("c.d.ef.g.a.b", strings.ToLower(word[:1]))
	if rest, sharp := strings.CutPrefix(word[1:], "#"); sharp {
		return semitones + 1, rest, semitones >= 0
	}
	if rest, flat := strings.CutPrefix(word[1:], "b"); flat {
		return semitones - 1, rest, semitones >= 0
	}
	return semitones, word[1:], semitones >= 0
}

// readPitch turns a note such as c4 (middle C) into its MIDI number.
func readPitch(word string) (int, error) {
	semitones, rest, ok := cutLetter(word)
	number, err := strconv.Atoi(rest)
	if !ok || err != nil || number < 1 || number > 7 {
		return 0, fmt.Errorf("%q is not a note: write one like c4, f#5 or bb2, in octaves 1 to 7", word)
	}
	return (number+1)*octave + semitones, nil
}

func readChord(word string) (chord, error) {
	root, quality, ok := cutLetter(word)
	if !ok || qualities[quality] == nil {
		return chord{}, fmt.Errorf("%q is not a chord: write a letter, then nothing, m, 7, m7, maj7, sus2, sus4 or dim", word)
	}
	return chord{root, qualities[quality]}, nil
}

// degree returns how many semitones above the root a degree such as "5" lies.
func (c chord) degree(name string) (semitones int, ok bool) {
	const flatSeventh, ninth = 10, 14
	switch name {
	case "1":
		return 0, true
	case "3":
		return c.tones[1], true
	case "5":
		return c.tones[2], true
	case "7":
		if len(c.tones) > 3 {
			return c.tones[3], true
		}
		return flatSeventh, true
	case "8":
		return octave, true
	case "9":
		return ninth, true
	case "10":
		return octave + c.tones[1], true
	case "12":
		return octave + c.tones[2], true
	case "15":
		return 2 * octave, true
	}
	return 0, false
}

// atOrAbove returns the first pitch from lowest upwards that has the same letter as pitch.
func atOrAbove(lowest, pitch int) int { return lowest + ((pitch-lowest)%octave+octave)%octave }
