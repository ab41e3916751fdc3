package synth

import (
	"math"
	"sync"
)

// Wave is a tone colour.
type Wave uint8

// The waves. Only a Layer can use a noise.
const (
	Sine Wave = iota
	Triangle
	Square
	Saw
	Pulse
	breathy
	drawbars
	plucked
	sung
	Rumble // noise below the frequency
	Rush   // noise around the frequency
	Hiss   // noise above the frequency

	waveCount
)

func (w Wave) isNoise() bool { return w == Rumble || w == Rush || w == Hiss }

const (
	tableBits = 11
	tableSize = 1 << tableBits
	// Each wave has a table with 1 harmonic, one with 2, with 4 and so on. A note uses the richest
	// whose top harmonic is below highestHertz, so nothing folds back as an out-of-tune whistle.
	tablesPerWave = 8
	highestHertz  = 20000
)

// table is one cycle, with the first sample repeated at the end for interpolation.
type table [tableSize + 1]float32

// at reads the table at a phase, for which 2³² is a whole cycle.
func (t *table) at(phase uint32) float32 {
	const fractionBits = 32 - tableBits
	i := phase >> fractionBits
	fraction := float32(int32(phase&(1<<fractionBits-1))) * (1.0 / (1 << fractionBits))
	return t[i] + (t[i+1]-t[i])*fraction
}

func phaseStep(hertz float64) uint32 { return uint32(min(hertz, highestHertz) * (1 << 32) / Rate) }

// harmonic returns the strength of the wave's nth harmonic.
func (w Wave) harmonic(n int) float64 {
	x, odd := float64(n), float64(n%2)
	switch w {
	case Triangle:
		return math.Sin(x*math.Pi/2) / (x * x)
	case Square:
		return odd / x
	case Saw:
		return 1 / x
	case Pulse:
		return math.Sin(x*math.Pi*0.3) / x
	case plucked:
		return math.Sin(x*math.Pi*0.14) / math.Pow(x, 1.25)
	case breathy:
		return listed(n, 1, 0.35, 0.18, 0.06, 0.03, 0.012)
	case sung:
		return listed(n, 1, 0.75, 0.6, 0.15, 0.05, 0.04, 0.1, 0.12, 0.04)
	case drawbars:
		return listed(n, 1, 0.8, 0.55, 0.4, 0, 0.25, 0, 0.2, 0, 0, 0, 0.08, 0, 0, 0, 0.06)
	default:
		return listed(n, 1)
	}
}

func listed(n int, strengths ...float64) float64 {
	if n > len(strengths) {
		return 0
	}
	return strengths[n-1]
}

// table returns the wave's richest table that is safe at a frequency.
func (w Wave) table(hertz float64) *table {
	i := 0
	for i+1 < tablesPerWave && hertz*float64(int(2)<<i) < highestHertz {
		i++
	}
	return &tables()[w][i]
}

var tables = sync.OnceValue(func() *[waveCount][tablesPerWave]table {
	var sine table
	for i := range sine {
		sine[i] = float32(math.Sin(2 * math.Pi * float64(i) / tableSize))
	}
	all := new([waveCount][tablesPerWave]table)
	for w := range waveCount {
		if !w.isNoise() {
			w.fill(&all[w], &sine)
		}
	}
	return all
})

// fill sums the wave's harmonics, scaled so that every wave has the power of a full sine.
func (w Wave) fill(set *[tablesPerWave]table, sine *table) {
	var power float64
	for n := 1; n <= 1<<(tablesPerWave-1); n++ {
		power += w.harmonic(n) * w.harmonic(n)
	}
	var sum table
	n := 1
	for i := range set {
		for ; n <= 1<<i; n++ {
			strength := float32(w.harmonic(n) / math.Sqrt(power))
			for j := range sum {
				sum[j] += strength * sine[j*n%tableSize]
			}
		}
		set[i] = sum
	}
}
