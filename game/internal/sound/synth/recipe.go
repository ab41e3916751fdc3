package synth

import "math"

// Layer is one tone or noise in a Recipe. It rises over Attack and then dies away by the end of
// Length, while its frequency glides from From to To. Times are in seconds.
type Layer struct {
	Wave               Wave
	At, Attack, Length float64
	From, To           float64 // hertz; a To of 0 holds the frequency
	Level              float64
	Hold               float64 // the share of Length spent at full level before dying away
	Flutter            float64 // hertz at which the level trembles; 0 for none
}

// Recipe describes a drum hit or a sound effect.
type Recipe []Layer

const (
	shortestAttack = 0.001
	layerDecay     = 4.5 // how many times a layer falls by 1/e on its way out
	glideExponent  = 3   // a glide does most of its travel early, as a drum skin does
	rushResonance  = 0.5
	rumbleCutoff   = 28 // hertz; below this is only offset and wasted headroom
)

// Bake renders the recipe, scaled to a peak of 1. The same recipe always gives the same clip.
func (r Recipe) Bake() Clip {
	var seconds float64
	for _, layer := range r {
		seconds = max(seconds, layer.At+layer.Length)
	}
	clip := make(Clip, int(seconds*Rate)+2*BlockFrames)
	for i, layer := range r {
		layer.render(clip[int(layer.At*Rate):], noise(i+1)*0x9e3779b9)
	}
	clip.removeRumble()
	clip.normalise()
	return clip
}

func (l Layer) render(out Clip, random noise) {
	var (
		phase uint32
		f     filter
		level float32
	)
	for start := 0; start < int(l.Length*Rate); start += BlockFrames {
		var block [BlockFrames]float32
		hertz := l.hertz(float64(start) / Rate)
		if !l.Wave.isNoise() {
			wave, step := l.Wave.table(hertz), phaseStep(hertz)
			for i := range block {
				block[i] = wave.at(phase)
				phase += step
			}
		} else {
			f = random.fill(&block, f, l.Wave, hertz)
		}
		slope := (float32(l.level(float64(start+BlockFrames)/Rate)) - level) / BlockFrames
		for i, sample := range block {
			level += slope
			out[start+i] += sample * level
		}
	}
}

func (l Layer) hertz(seconds float64) float64 {
	if l.To == 0 {
		return l.From
	}
	travelled := 1 - math.Pow(1-seconds/l.Length, glideExponent)
	return l.From * math.Pow(l.To/l.From, travelled)
}

func (l Layer) level(seconds float64) float64 {
	attack := max(l.Attack, shortestAttack)
	full := max(attack, l.Hold*l.Length)
	gone := min(max(seconds-full, 0)/(l.Length-full), 1)
	level := l.Level * min(seconds/attack, 1) * math.Exp(-layerDecay*gone) * (1 - gone*gone)
	return level * (0.65 + 0.35*math.Cos(2*math.Pi*l.Flutter*seconds))
}

// noise is the state of a xorshift generator.
type noise uint32

// fill writes filtered noise, at about the power of a full sine however narrow its band.
func (n *noise) fill(block *[BlockFrames]float32, f filter, kind Wave, hertz float64) filter {
	t, bandwidth := tune(hertz, 0), hertz
	switch kind {
	case Rush:
		t = tune(hertz, rushResonance)
		bandwidth *= 2
	case Hiss:
		bandwidth = Rate/2 - hertz
	}
	gain := float32(math.Sqrt(Rate / 2 / bandwidth))
	for i := range block {
		*n ^= *n << 13
		*n ^= *n >> 17
		*n ^= *n << 5
		white := float32(int32(*n)) * (gain / (1 << 31))
		var low, band float32
		f, low, band = f.next(white, &t)
		switch kind {
		case Rumble:
			block[i] = low
		case Rush:
			block[i] = band
		default:
			block[i] = white - t.damping*band - low
		}
	}
	return f
}
