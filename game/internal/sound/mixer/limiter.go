package mixer

import "wingmates/game/internal/sound/synth"

// Ceiling is the largest sample that a Mixer gives: 1 dB under full scale.
const Ceiling = 0.89

// recovery is the share of its reduction that the limiter gives back each block.
const recovery = float32(synth.BlockSeconds / 0.15)

// limiter turns the mix down just before a peak. It holds one block back, so that the gain has
// already slid low enough when the peak arrives, and no wave is ever flattened.
type limiter struct {
	held      synth.Block
	heldNeeds float32 // the reduction that the held block needs
	reduction float32 // 0 leaves the sound alone, 1 silences it
}

func (l *limiter) render(out, in *synth.Block) {
	needs := 1 - Ceiling/max(in.Peak(), Ceiling)
	from := l.reduction
	l.reduction = max(from*(1-recovery), l.heldNeeds, needs)
	if l.reduction < 1e-6 {
		l.reduction = 0
	}
	*out = synth.Block{}
	out.Add(&l.held, 1-from, 1-l.reduction)
	l.held, l.heldNeeds = *in, needs
}
