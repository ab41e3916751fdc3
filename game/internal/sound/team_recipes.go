package sound

import (
	"slices"

	"wingmates/game/internal/sound/synth"
)

// bugle is a call of a few notes over a rush that swells for as long as the team attack winds up.
func bugle(pitches ...int) synth.Recipe {
	return slices.Concat(jingle(synth.Saw, 0.1, 0.45, pitches...), synth.Recipe{
		{Wave: synth.Rush, Attack: 0.45, Length: 0.56, From: 300, To: 5000, Level: 0.8},
		{Wave: synth.Sine, Attack: 0.4, Length: 0.56, From: 70, To: 290, Level: 0.7},
	})
}

var (
	coinChime = synth.Recipe{
		{Wave: synth.Triangle, Length: 0.05, From: synth.Hertz(81), Level: 0.7},
		{Wave: synth.Sine, At: 0.035, Length: 0.24, From: synth.Hertz(86), Level: 1},
		{Wave: synth.Sine, At: 0.035, Length: 0.1, From: synth.Hertz(98), Level: 0.25},
	}
	goldShower = slices.Concat(explosion(0.6, 120), after(0.02, 0.4, jingle(synth.Sine, 0.04, 0.3, 98, 93, 90, 95, 86, 93, 90, 86)))
	readyCall  = slices.Concat(jingle(synth.Pulse, 0.11, 0.22, 74, 74), after(0.22, 1, beep(81, 0.5)), after(0.22, 0.6, beep(86, 0.5)))
	powerDown  = synth.Recipe{
		{Wave: synth.Saw, Attack: 0.01, Length: 0.7, From: 440, To: 70, Level: 1, Hold: 0.3, Flutter: 22},
		{Wave: synth.Rush, Attack: 0.01, Length: 0.5, From: 3000, To: 400, Level: 0.5},
	}
	beamRoar = synth.Recipe{
		{Wave: synth.Saw, Attack: 0.1, Length: 2.6, From: synth.Hertz(38), Level: 1, Hold: 0.7, Flutter: 19},
		{Wave: synth.Saw, Attack: 0.1, Length: 2.6, From: synth.Hertz(57), Level: 0.5, Hold: 0.7, Flutter: 23},
	}
	shieldClang = slices.Concat(ping(590, 0.6), after(0, 0.7, armourThud), after(0.05, 0.5, jingle(synth.Sine, 0.05, 0.35, 86, 93)))
	knell       = slices.Concat(ping(147, 1.5), after(0, 0.6, jingle(synth.Triangle, 0.22, 0.7, 62, 58, 55)))
	ratchet     = slices.Concat(gunfire(1100, 0.03), after(0.045, 0.7, gunfire(1300, 0.03)))
	boltedOn    = slices.Concat(ratchet, after(0.1, 1, ratchet), after(0.2, 1, armourThud), after(0.26, 0.7, jingle(synth.Pulse, 0.06, 0.45, 74, 78, 81, 86)))
	heartbeat   = synth.Recipe{
		{Wave: synth.Sine, Length: 0.18, From: 130, To: 55, Level: 1},
		{Wave: synth.Sine, At: 0.2, Length: 0.2, From: 110, To: 50, Level: 0.8},
		{Wave: synth.Square, Attack: 0.004, Length: 0.14, From: synth.Hertz(82), Level: 0.3, Hold: 0.5},
	}
)
