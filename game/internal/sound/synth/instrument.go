package synth

import (
	"maps"
	"slices"
)

// Instrument is two oscillators, each through a low-pass filter, under one envelope.
// Times are in seconds; decays and releases are the time to fall to 1/e.
type Instrument struct {
	wave  Wave
	level float64

	ratio  float64 // the second oscillator's pitch against the first; just off 1 gives a chorus
	second float64 // its level
	fade   float64 // its own decay, for the clang of something struck; 0 for none
	width  float64 // how far apart the two stand, from 0 to 1

	attack, decay, sustain, release float64

	// The cutoff, as a multiple of the note's frequency, settles from bright to dark.
	bright, dark, settle, resonance float64

	vibrato float64 // depth in semitones, once a note has been held a moment
	scoop   float64 // semitones off pitch at which a note starts
}

var instruments = map[string]*Instrument{
	"trumpet": {
		wave: Saw, level: 1, ratio: 1.003, second: 0.45, width: 0.25,
		attack: 0.025, decay: 0.25, sustain: 0.75, release: 0.06,
		bright: 9, dark: 4.5, settle: 0.25, resonance: 0.15, vibrato: 0.16, scoop: -0.5,
	},
	"horn": {
		wave: Saw, level: 1, ratio: 0.997, second: 0.6, width: 0.4,
		attack: 0.05, decay: 0.4, sustain: 0.8, release: 0.1,
		bright: 4.5, dark: 2.8, settle: 0.3, vibrato: 0.06, scoop: -0.25,
	},
	"lead": {
		wave: Pulse, level: 1, ratio: 1.005, second: 0.5, width: 0.35,
		attack: 0.006, decay: 0.2, sustain: 0.7, release: 0.05,
		bright: 12, dark: 6, settle: 0.15, resonance: 0.25, vibrato: 0.22,
	},
	"reed": {
		wave: Square, level: 0.95, ratio: 2.002, second: 0.25, width: 0.2,
		attack: 0.025, decay: 0.3, sustain: 0.8, release: 0.06,
		bright: 6, dark: 4, settle: 0.2, resonance: 0.3, vibrato: 0.17, scoop: -0.7,
	},
	"flute": {
		wave: breathy, level: 0.9, ratio: 2.01, second: 0.35, fade: 0.05,
		attack: 0.035, decay: 0.4, sustain: 0.85, release: 0.08,
		bright: 8, dark: 6, settle: 0.2, vibrato: 0.18, scoop: -0.3,
	},
	"fiddle": {
		wave: Saw, level: 0.95, ratio: 2.003, second: 0.3, width: 0.2,
		attack: 0.018, decay: 0.12, sustain: 0.75, release: 0.05,
		bright: 8, dark: 5.5, settle: 0.08, resonance: 0.4, vibrato: 0.24, scoop: -0.35,
	},
	"accordion": {
		wave: Pulse, level: 0.75, ratio: 1.008, second: 0.9, width: 0.45,
		attack: 0.03, decay: 0.3, sustain: 0.9, release: 0.05,
		bright: 6, dark: 7, settle: 0.1, resonance: 0.1,
	},
	"choir": {
		wave: sung, level: 0.7, ratio: 1.007, second: 1, width: 0.8,
		attack: 0.2, decay: 1, sustain: 0.95, release: 0.25,
		bright: 3, dark: 6, settle: 0.3, resonance: 0.25, vibrato: 0.14, scoop: -0.3,
	},
	"harpsichord": {
		wave: plucked, level: 1.4, ratio: 2.002, second: 0.6, width: 0.4,
		attack: 0.002, decay: 0.4, sustain: 0.15, release: 0.05,
		bright: 20, dark: 10, settle: 0.15,
	},
	"strings": {
		wave: Saw, level: 0.65, ratio: 1.006, second: 1, width: 0.9,
		attack: 0.16, decay: 1, sustain: 0.9, release: 0.22,
		bright: 5, dark: 7, settle: 0.5, vibrato: 0.07,
	},
	"pad": {
		wave: Pulse, level: 0.6, ratio: 1.005, second: 1, width: 1,
		attack: 0.35, decay: 1, sustain: 1, release: 0.35,
		bright: 1.5, dark: 4, settle: 0.8, resonance: 0.2,
	},
	"organ": {
		wave: drawbars, level: 0.65, ratio: 1.003, second: 0.8, width: 0.8,
		attack: 0.012, decay: 0.2, sustain: 0.9, release: 0.07,
		bright: 16, dark: 12, settle: 0.1,
	},
	"guitar": {
		wave: plucked, level: 1.5, ratio: 1.002, second: 0.5, width: 0.4,
		attack: 0.003, decay: 0.45, sustain: 0.15, release: 0.06,
		bright: 18, dark: 5, settle: 0.2, resonance: 0.35, vibrato: 0.2, scoop: 0.25,
	},
	"harp": {
		wave: Saw, level: 1.4, ratio: 1.003, second: 0.6, width: 0.7,
		attack: 0.003, decay: 0.22, release: 0.14,
		bright: 9, dark: 1.8, settle: 0.07, resonance: 0.1,
	},
	"keys": {
		wave: breathy, level: 1.2, ratio: 7, second: 0.18, fade: 0.08, width: 0.4,
		attack: 0.003, decay: 0.6, sustain: 0.1, release: 0.09,
		bright: 14, dark: 5, settle: 0.3,
	},
	"marimba": {
		wave: Sine, level: 1.8, ratio: 4, second: 0.55, fade: 0.05, width: 0.3,
		attack: 0.002, decay: 0.16, release: 0.16,
		bright: 12, dark: 12, settle: 1,
	},
	"bell": {
		wave: Sine, level: 1.2, ratio: 3.005, second: 0.5, fade: 0.35, width: 0.5,
		attack: 0.002, decay: 0.7, release: 0.35,
		bright: 12, dark: 12, settle: 1,
	},
	"bass": {
		wave: Saw, level: 1.15, ratio: 2, second: 0.25,
		attack: 0.004, decay: 0.25, sustain: 0.6, release: 0.03,
		bright: 16, dark: 5, settle: 0.08, resonance: 0.2,
	},
	"growl": {
		wave: Saw, level: 1.1, ratio: 2.008, second: 0.55, width: 0.15,
		attack: 0.003, decay: 0.15, sustain: 0.65, release: 0.025,
		bright: 32, dark: 8, settle: 0.07, resonance: 0.5,
	},
	"timpani": {
		wave: Triangle, level: 1.6, ratio: 1.5, second: 0.6, fade: 0.25, width: 0.2,
		attack: 0.002, decay: 0.35, release: 0.3,
		bright: 20, dark: 3, settle: 0.05, scoop: 2,
	},
}

// InstrumentNamed returns an instrument, or nil if there is none of that name.
func InstrumentNamed(name string) *Instrument { return instruments[name] }

// InstrumentNames lists the instruments in alphabetical order.
func InstrumentNames() []string { return slices.Sorted(maps.Keys(instruments)) }
