package sound

import (
	"slices"

	"wingmates/game/internal/sound/synth"
)

func gunfire(hertz, seconds float64) synth.Recipe {
	return synth.Recipe{
		{Wave: synth.Triangle, Length: seconds, From: hertz, To: hertz / 5, Level: 1},
		{Wave: synth.Rush, Length: seconds * 0.7, From: hertz * 3.5, To: hertz, Level: 0.7},
	}
}

// ping is struck metal: two partials that are no octave or fifth apart.
func ping(hertz, seconds float64) synth.Recipe {
	return synth.Recipe{
		{Wave: synth.Sine, Length: seconds, From: hertz, Level: 1},
		{Wave: synth.Sine, Length: seconds * 0.7, From: hertz * 1.57, Level: 0.6},
		{Wave: synth.Hiss, Length: 0.02, From: 4000, Level: 0.4},
	}
}

// explosion is a crack, a thump at the given frequency, a roar that darkens, and falling debris.
func explosion(seconds, thump float64) synth.Recipe {
	return synth.Recipe{
		{Wave: synth.Rush, Length: 0.07, From: 2600, To: 900, Level: 0.7},
		{Wave: synth.Sine, Length: seconds * 0.6, From: thump, To: 40, Level: 1},
		{Wave: synth.Rumble, Length: seconds, From: thump * 22, To: thump * 1.6, Level: 1, Hold: 0.08},
		{Wave: synth.Rush, At: 0.06, Attack: 0.04, Length: seconds * 0.9, From: 3200, To: 1300, Level: 0.2, Flutter: 27},
	}
}

// jingle is MIDI pitches one after another, each ringing on into the next.
func jingle(wave synth.Wave, gap, ring float64, pitches ...int) synth.Recipe {
	var r synth.Recipe
	for i, pitch := range pitches {
		note := synth.Layer{Wave: wave, At: float64(i) * gap, Attack: 0.003, Length: ring, From: synth.Hertz(pitch), Level: 1}
		r = append(r, note)
	}
	return r
}

func beep(pitch int, seconds float64) synth.Recipe {
	return synth.Recipe{
		{Wave: synth.Triangle, Attack: 0.004, Length: seconds, From: synth.Hertz(pitch), Level: 1, Hold: 0.5},
		{Wave: synth.Square, Attack: 0.004, Length: seconds, From: synth.Hertz(pitch), Level: 0.3, Hold: 0.4},
	}
}

// after delays a recipe and scales its level.
func after(seconds, level float64, r synth.Recipe) synth.Recipe {
	r = slices.Clone(r)
	for i := range r {
		r[i].At += seconds
		r[i].Level *= level
	}
	return r
}

var (
	waveGunfire = synth.Recipe{
		{Wave: synth.Triangle, Length: 0.14, From: 1200, To: 420, Level: 1, Flutter: 60},
		{Wave: synth.Rush, Length: 0.05, From: 2800, Level: 0.4},
	}
	needleGunfire = synth.Recipe{
		{Wave: synth.Sine, Length: 0.07, From: 2300, To: 760, Level: 1},
		{Wave: synth.Triangle, Length: 0.06, From: 380, To: 190, Level: 0.6},
		{Wave: synth.Hiss, Length: 0.03, From: 5500, Level: 0.4},
	}
	discGunfire = synth.Recipe{
		{Wave: synth.Triangle, Length: 0.16, From: 340, To: 920, Level: 1, Flutter: 45},
		{Wave: synth.Rush, Length: 0.04, From: 1900, Level: 0.6},
	}
	distantGunfire = synth.Recipe{
		{Wave: synth.Sine, Length: 0.08, From: 520, To: 160, Level: 1},
		{Wave: synth.Rumble, Length: 0.07, From: 1800, To: 600, Level: 0.6},
	}
	missileLaunch = synth.Recipe{
		{Wave: synth.Sine, Length: 0.14, From: 210, To: 70, Level: 1},
		{Wave: synth.Rush, Attack: 0.04, Length: 0.65, From: 500, To: 2800, Level: 0.7, Hold: 0.2},
		{Wave: synth.Saw, Attack: 0.04, Length: 0.45, From: 140, To: 520, Level: 0.2},
	}
	sweepSwish = synth.Recipe{
		{Wave: synth.Rush, Attack: 0.06, Length: 0.3, From: 450, To: 4200, Level: 1, Hold: 0.3},
		{Wave: synth.Triangle, Attack: 0.05, Length: 0.28, From: 330, To: 1320, Level: 0.35, Hold: 0.3},
	}
	grazeZip = synth.Recipe{
		{Wave: synth.Rush, Attack: 0.015, Length: 0.12, From: 7000, To: 2600, Level: 1},
		{Wave: synth.Sine, Attack: 0.01, Length: 0.1, From: 3400, To: 2100, Level: 0.5},
	}
	enemyGunfire = synth.Recipe{
		{Wave: synth.Square, Length: 0.12, From: 480, To: 210, Level: 0.6},
		{Wave: synth.Sine, Length: 0.13, From: 320, To: 130, Level: 1},
	}
	broadsideThud = synth.Recipe{
		{Wave: synth.Triangle, Length: 0.3, From: 260, To: 75, Level: 1},
		{Wave: synth.Rush, Length: 0.25, From: 1300, To: 350, Level: 0.7, Flutter: 40},
	}
	beamBuzz = synth.Recipe{
		{Wave: synth.Saw, Attack: 0.01, Length: 0.9, From: 150, To: 110, Level: 1, Hold: 0.45, Flutter: 31},
		{Wave: synth.Square, Attack: 0.01, Length: 0.8, From: 1900, To: 445, Level: 0.35, Hold: 0.3},
		{Wave: synth.Hiss, Attack: 0.02, Length: 0.8, From: 5000, Level: 0.2, Hold: 0.3},
	}
	hitTick = synth.Recipe{
		{Wave: synth.Rush, Length: 0.05, From: 2200, To: 1200, Level: 1},
		{Wave: synth.Triangle, Length: 0.05, From: 620, To: 380, Level: 0.7},
	}
	armourThud = slices.Concat(after(0, 0.7, hitTick), after(0, 0.25, ping(730, 0.1)), synth.Recipe{
		{Wave: synth.Sine, Length: 0.12, From: 190, To: 70, Level: 1},
	})
	hurtCrunch = slices.Concat(explosion(0.3, 190), synth.Recipe{
		{Wave: synth.Square, Length: 0.32, From: 740, To: 185, Level: 0.8, Hold: 0.3, Flutter: 34},
	})
	tornMetal = slices.Concat(explosion(0.9, 120), after(0, 0.5, ping(410, 0.7)), after(0.13, 0.3, ping(655, 0.5)))

	// The great blast comes first, with the flash. The rest is its pieces blowing up as they fall.
	bossCollapse = slices.Concat(
		explosion(2.8, 85), after(0, 0.35, ping(233, 1.8)),
		after(0.35, 0.5, explosion(0.6, 170)), after(0.62, 0.55, explosion(0.8, 115)),
		after(1.05, 0.35, explosion(0.5, 190)), after(1.5, 0.3, explosion(0.9, 130)),
	)
	spiralDown = slices.Concat(explosion(1, 115), synth.Recipe{
		{Wave: synth.Saw, At: 0.05, Attack: 0.05, Length: 1.4, From: 880, To: 130, Level: 0.4, Hold: 0.45, Flutter: 13},
	})
	teamBlast = slices.Concat(
		synth.Recipe{{Wave: synth.Rush, Attack: 0.1, Length: 0.6, From: 400, To: 6000, Level: 0.6, Hold: 0.3}},
		after(0.05, 1, explosion(1.8, 95)), after(0.05, 0.3, jingle(synth.Saw, 0.03, 1.5, 62, 69, 74, 81, 86)), after(0.1, 0.22, beamRoar),
	)
	bossRoar = slices.Concat(explosion(0.8, 100), synth.Recipe{
		{Wave: synth.Saw, Attack: 0.1, Length: 1.4, From: 62, To: 124, Level: 0.7, Hold: 0.55, Flutter: 17},
		{Wave: synth.Saw, Attack: 0.1, Length: 1.4, From: 88, To: 175, Level: 0.5, Hold: 0.55},
	})

	reloadClack = slices.Concat(hitTick, after(0.09, 1, gunfire(700, 0.07)), after(0.14, 0.5, jingle(synth.Pulse, 0.05, 0.25, 76, 83)))
	engineRev   = synth.Recipe{
		{Wave: synth.Saw, Attack: 0.15, Length: 0.9, From: 60, To: 165, Level: 1, Hold: 0.4, Flutter: 26},
		{Wave: synth.Rush, Attack: 0.25, Length: 0.9, From: 300, To: 2000, Level: 0.5, Hold: 0.35},
	}
	klaxon = synth.Recipe{
		{Wave: synth.Saw, Attack: 0.04, Length: 0.7, From: 260, To: 494, Level: 1, Hold: 0.7},
		{Wave: synth.Square, Attack: 0.04, Length: 0.7, From: 309, To: 587, Level: 0.6, Hold: 0.7},
	}
	sirenWail = slices.Concat(klaxon, after(0.8, 1, klaxon), after(1.6, 1, klaxon))
	radioCall = slices.Concat(
		synth.Recipe{{Wave: synth.Rush, Length: 0.09, From: 2200, Level: 0.5, Hold: 0.5, Flutter: 70}},
		after(0.07, 1, beep(86, 0.06)), after(0.15, 1, beep(86, 0.1)),
	)
	cymbalSwell = synth.Recipe{
		{Wave: synth.Hiss, Attack: 0.15, Length: 1.6, From: 2500, To: 6000, Level: 0.6},
		{Wave: synth.Sine, Length: 0.9, From: 110, To: 55, Level: 1},
	}
	ringsideBell = slices.Concat(ping(880, 0.8), after(0.18, 1, ping(880, 1.2)))
)
