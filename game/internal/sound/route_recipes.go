package sound

import (
	"slices"

	"wingmates/game/internal/sound/synth"
)

var (
	// squelchBurst is a microphone being keyed: a click, a breath of static and a chirp.
	squelchBurst = synth.Recipe{
		{Wave: synth.Rush, Length: 0.015, From: 3600, Level: 1},
		{Wave: synth.Rush, At: 0.02, Attack: 0.008, Length: 0.13, From: 1500, To: 2300, Level: 0.7, Hold: 0.6, Flutter: 55},
		{Wave: synth.Triangle, At: 0.12, Attack: 0.003, Length: 0.06, From: 1320, Level: 0.6, Hold: 0.4},
	}
	// laurels is the opening of the Wingmates' march, with a glint on its last note.
	laurels = slices.Concat(jingle(synth.Pulse, 0.075, 0.22, 81, 81, 86, 88), after(0.3, 1, jingle(synth.Triangle, 0.04, 0.8, 90, 93, 98)))
	// struckHull ends in a falling pair of notes, so that it is not taken for a hit on an enemy.
	struckHull = slices.Concat(ping(196, 0.5), after(0, 0.8, explosion(0.35, 95)), after(0.12, 0.45, jingle(synth.Square, 0.13, 0.22, 70, 64)))
	// whoop is shorter and higher than a boss's klaxon.
	whoop = synth.Recipe{
		{Wave: synth.Triangle, Attack: 0.02, Length: 0.3, From: 520, To: 1240, Level: 1, Hold: 0.75},
		{Wave: synth.Saw, Attack: 0.02, Length: 0.3, From: 524, To: 1250, Level: 0.35, Hold: 0.75},
	}
	searchSiren = slices.Concat(whoop, after(0.3, 1, whoop))
	ringFilled  = slices.Concat(jingle(synth.Sine, 0.05, 0.55, 81, 86, 90, 93), synth.Recipe{
		{Wave: synth.Rush, Attack: 0.08, Length: 0.35, From: 1200, To: 6000, Level: 0.3},
	})
)
