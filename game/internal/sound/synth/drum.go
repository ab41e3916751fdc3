package synth

import (
	"maps"
	"slices"
	"sync"
)

// Drum is one piece of the kit, with its own level and place.
type Drum struct {
	level, pan float64
	// Echo is how much of the drum is sent to the Room.
	Echo float32
	// Clip returns the drum's sound, which the first call bakes.
	Clip func() Clip
}

func drum(level, pan float64, echo float32, recipe Recipe) *Drum {
	return &Drum{level: level, pan: pan, Echo: echo, Clip: sync.OnceValue(recipe.Bake)}
}

var drums = map[string]*Drum{
	"kick": drum(2.9, 0, 0, Recipe{
		{Wave: Sine, Length: 0.09, From: 190, To: 55, Level: 1, Hold: 0.3},
		{Wave: Sine, Attack: 0.015, Length: 0.28, From: 68, To: 47, Level: 0.8, Hold: 0.2},
		{Wave: Rush, Length: 0.02, From: 3000, Level: 0.25},
	}),
	"snare": drum(3.8, 0.05, 0.12, Recipe{
		{Wave: Triangle, Length: 0.14, From: 250, To: 175, Level: 1},
		{Wave: Rush, Length: 0.26, From: 3200, To: 2200, Level: 0.8},
		{Wave: Hiss, Length: 0.18, From: 5000, Level: 0.3},
	}),
	"clap": drum(3, -0.1, 0.25, Recipe{
		{Wave: Rush, Length: 0.025, From: 1200, Level: 0.9},
		{Wave: Rush, At: 0.011, Length: 0.025, From: 1500, Level: 0.9},
		{Wave: Rush, At: 0.022, Length: 0.22, From: 1500, Level: 1},
	}),
	"rim": drum(2.3, -0.3, 0.25, Recipe{
		{Wave: Triangle, Length: 0.06, From: 830, Level: 1},
		{Wave: Rush, Length: 0.03, From: 2400, Level: 0.7},
	}),
	"hat": drum(1.6, 0.35, 0.03, Recipe{{Wave: Hiss, Length: 0.07, From: 7500, Level: 1}}),
	"open": drum(1.2, 0.35, 0.06, Recipe{
		{Wave: Hiss, Length: 0.32, From: 7000, Level: 1},
		{Wave: Rush, Length: 0.25, From: 9000, Level: 0.6},
	}),
	"shaker": drum(1.2, -0.45, 0.05, Recipe{{Wave: Rush, Attack: 0.012, Length: 0.09, From: 7000, Level: 1}}),
	"crash": drum(2, -0.3, 0.15, Recipe{
		{Wave: Hiss, Length: 1.9, From: 4500, To: 6000, Level: 0.7},
		{Wave: Rush, Length: 1.4, From: 5200, To: 3800, Level: 1},
	}),
	"tom": drum(2.2, 0.35, 0.12, Recipe{
		{Wave: Sine, Length: 0.26, From: 240, To: 150, Level: 1},
		{Wave: Rush, Length: 0.04, From: 1400, Level: 0.25},
	}),
	"floor": drum(2.6, -0.3, 0.12, Recipe{
		{Wave: Sine, Length: 0.42, From: 150, To: 82, Level: 1},
		{Wave: Rumble, Length: 0.09, From: 900, Level: 0.35},
	}),
	"gust": drum(1.5, 0.2, 0.3, Recipe{
		{Wave: Rush, Attack: 1.1, Length: 2.6, From: 350, To: 1300, Level: 1, Hold: 0.5},
		{Wave: Rush, At: 0.6, Attack: 0.7, Length: 2, From: 4200, To: 2400, Level: 0.45},
	}),
	"thunder": drum(3.4, -0.1, 0.2, Recipe{
		{Wave: Rush, Length: 0.3, From: 1800, To: 400, Level: 0.6, Flutter: 31},
		{Wave: Rumble, Attack: 0.04, Length: 2.4, From: 420, To: 90, Level: 1, Hold: 0.15, Flutter: 7},
	}),
	"anvil": drum(1.9, 0.45, 0.3, Recipe{
		{Wave: Sine, Length: 0.4, From: 1130, Level: 1},
		{Wave: Sine, Length: 0.3, From: 2710, Level: 0.8},
		{Wave: Sine, Length: 0.2, From: 4390, Level: 0.6},
		{Wave: Hiss, Length: 0.04, From: 3000, Level: 0.8},
	}),
}

// Hit strikes the drum.
func (d *Drum) Hit(level float64) Playback { return d.Clip().Play(1, Pan(d.level*level, d.pan)) }

// DrumNamed returns a drum, or nil if there is none of that name.
func DrumNamed(name string) *Drum { return drums[name] }

// DrumNames lists the drums in alphabetical order.
func DrumNames() []string { return slices.Sorted(maps.Keys(drums)) }
