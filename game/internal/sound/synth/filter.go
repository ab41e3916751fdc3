package synth

import "math"

// filter is a two-pole state-variable filter in its trapezoidal form, which stays stable however
// quickly the cutoff moves.
type filter struct{ s1, s2 float32 }

// tuning is a filter's coefficients for one cutoff.
type tuning struct{ a1, a2, a3, damping float32 }

const highestCutoff = 16000

// tune takes a resonance from 0 (flat) to just under 1 (ringing).
func tune(cutoff, resonance float64) tuning {
	g := math.Tan(math.Pi * min(cutoff, highestCutoff) / Rate)
	damping := math.Sqrt2 * (1 - resonance)
	a1 := 1 / (1 + g*(g+damping))
	return tuning{float32(a1), float32(g * a1), float32(g * g * a1), float32(damping)}
}

// next returns the filter by value so that callers' loops keep it in registers.
func (f filter) next(in float32, t *tuning) (after filter, low, band float32) {
	in -= f.s2
	band = t.a1*f.s1 + t.a2*in
	low = f.s2 + t.a2*f.s1 + t.a3*in
	return filter{2*band - f.s1, 2*low - f.s2}, low, band
}
