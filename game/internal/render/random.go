package render

import "math/rand/v2"

// random is the effects' own source of chance. It has nothing to do with the world's.
type random struct{ source rand.PCG }

func (r *random) between(low, high float32) float32 {
	return lerp(low, high, float32(r.source.Uint64()>>40)/(1<<24))
}

// outward returns a displacement in any direction, with a length from low to high.
func (r *random) outward(low, high float32) vec {
	return toward(r.between(0, 1)).times(r.between(low, high))
}

// round rounds up or down at random, so that the results average to expected.
func (r *random) round(expected float32) int { return int(expected + r.between(0, 1)) }

// sign returns -1 or 1.
func (r *random) sign() float32 { return float32(r.source.Uint64()&1)*2 - 1 }

func (r *random) pick(names []string) string { return names[r.source.Uint64()%uint64(len(names))] }
